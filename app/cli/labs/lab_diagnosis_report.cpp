#include "app/cli/labs/lab_diagnosis_report.h"

#include "base/names.h"

namespace ridgepoint::cli {
namespace {

std::string verdictText(const labs::SuspectedCause& cause, const Console& console) {
    return fmt::format("{} {}",
                       cause.isRight ? console.paint(Tone::Good, "Right.") : console.paint(Tone::Bad, "Ruled out."),
                       cause.because);
}

}  // namespace

Reply causesReply(const labs::Lab& lab, const LabDiagnosis& diagnosis, const Console& console) {
    Reply reply{{{"open", diagnosis.isOpen}, {"causes", Json::array()}},
                console.paint(Tone::Strong, "Why is the starter slow?") + "\n"};
    int number = 0;
    for (const labs::SuspectedCause& cause : lab.causes) {
        const bool isNamed = findById(diagnosis.named, cause.id) != nullptr;
        reply.json["causes"].push_back({{"id", cause.id},
                                        {"text", cause.text},
                                        {"right", isNamed ? Json(cause.isRight) : Json()},
                                        {"because", isNamed ? Json(cause.because) : Json()}});
        reply.text += wrapped(fmt::format("{}. {}", ++number, cause.text), 2);
        if (isNamed) reply.text += wrapped(verdictText(cause, console), 5);
    }
    if (diagnosis.isOpen) reply.text += fmt::format("Name it: ridgepoint lab diagnose {} NUMBER\n", lab.id);
    return reply;
}

Reply diagnoseLab(const Call& call) {
    const labs::Lab& lab = findLab(call.study, call.arguments.text("ID"));
    if (!call.arguments.has("CAUSE") && !lab.causes.empty())
        return causesReply(lab, diagnosisOf(call.study, lab), call.console);
    const labs::SuspectedCause cause = nameCause(call.study, lab.id, call.arguments.text("CAUSE"));
    const std::string next =
        cause.isRight ? fmt::format("Now mend it. The findings and advice are in: ridgepoint lab run {}", lab.id)
                      : fmt::format("Read the profile again, then: ridgepoint lab diagnose {} NUMBER", lab.id);
    return {{{"cause", cause.id}, {"right", cause.isRight}, {"because", cause.because}},
            fmt::format("{}{}\n{}\n", wrapped(cause.text), wrapped(verdictText(cause, call.console)), next),
            cause.isRight ? Exit::Done : Exit::FellShort};
}

}  // namespace ridgepoint::cli
