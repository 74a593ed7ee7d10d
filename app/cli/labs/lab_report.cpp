#include "app/cli/labs/lab_report.h"

#include "app/cli/labs/gpu_report.h"
#include "app/cli/labs/lab_diagnosis_report.h"
#include "app/cli/labs/profile_report.h"
#include "app/cli/reply_parts.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"

namespace ridgepoint::cli {
namespace {

Json caseJson(const labs::CaseGrade& each) {
    Json json{{"name", each.name}, {"ran", each.ran}, {"correct", each.correct}, {"faults", faultsJson(each.faults)}};
    if (const auto& mismatch = each.mismatch)
        json["mismatch"] = {{"argument", mismatch->argument},
                            {"position", mismatch->position},
                            {"value", mismatch->value},
                            {"expected", mismatch->expected},
                            {"tolerance", mismatch->tolerance},
                            {"wrong", mismatch->wrongCount},
                            {"unwritten", mismatch->unwrittenCount},
                            {"message", mismatch->message}};
    return json;
}

Json gradeJson(const labs::Grade& grade, const RecordedRun& recorded) {
    Json json{{"correct", grade.correct()},
              {"passed", grade.passed()},
              {"goals", Json::array()},
              {"faults", faultsJson(grade.faults)},
              {"ticked", tickedJson(recorded.ticked)},
              {"message", grade.headline},
              {"next_step", grade.nextStep},
              {"ran_on", grade.ranOn},
              {"attempt", recorded.attempt},
              {"counts", grade.counts},
              {"status", labStatusName(recorded.status)},
              {"diagnostics", diagnosticsJson(grade.program.diagnostics)},
              {"cases", Json::array()},
              {"changes", Json::array()},
              {"output", grade.output}};
    for (const labs::GoalGrade& goal : grade.goals)
        json["goals"].push_back({{"id", goal.id},
                                 {"text", goal.text},
                                 {"met", goal.met},
                                 {"measured", goal.measured ? Json(*goal.measured) : Json()},
                                 {"required", goal.required},
                                 {"shown", goal.shown},
                                 {"advice", goal.advice}});
    for (const labs::CaseGrade& each : grade.cases) json["cases"].push_back(caseJson(each));
    for (const auto& [name, before, after] : recorded.changes)
        json["changes"].push_back({{"name", name}, {"before", before}, {"after", after}});
    if (grade.profile) json["profile"] = profileJson(*grade.profile);
    return json;
}

// A terminal's characters are tall, so one stands for several rows of cells.
std::string mismatchPicture(const labs::Mismatch& mismatch) {
    using Cell = labs::MismatchMap::Cell;
    constexpr int mostLines = 16;
    const labs::MismatchMap& map = mismatch.map;
    if (map.cells.size() <= 1) return "";
    std::vector<std::string> lines(std::min(map.height, mostLines), std::string(map.width, ' '));
    for (std::size_t index = 0; index < map.cells.size(); ++index) {
        char& shown = lines[index / map.width * lines.size() / map.height][index % map.width];
        const Cell cell = map.cells[index];
        if (cell == Cell::Wrong || (cell != Cell::Outside && (shown == ' ' || shown == '.')))
            shown = std::string_view(".X_").at(static_cast<std::size_t>(cell));
    }
    return fmt::format("\n{} as {} of {} (. right, X wrong, _ still garbage)\n  {}\n", mismatch.argument,
                       counted(map.rows, "row"), withThousands(map.columns), joined(lines, "\n  "));
}

std::string failureText(const labs::Grade& grade, const Console& console) {
    std::vector<Row> rows;
    for (const labs::CaseGrade& each : grade.cases)
        rows.push_back({each.correct
                            ? console.paint(Tone::Good, "  right")
                            : console.paint(each.ran ? Tone::Bad : Tone::Muted, each.ran ? "  wrong" : "  not run"),
                        each.name});
    const labs::CaseGrade* failure = grade.firstFailure();
    return "\n" + table(rows) + (failure != nullptr && failure->mismatch ? mismatchPicture(*failure->mismatch) : "");
}

std::string goalsText(const labs::Grade& grade, const Console& console) {
    std::string text = "\n";
    for (const labs::GoalGrade& goal : grade.goals) {
        const Tone missed = goal.required ? Tone::Bad : Tone::Muted;
        text +=
            fmt::format("{} {}{}\n", goal.met ? console.paint(Tone::Good, "met   ") : console.paint(missed, "missed"),
                        goal.required ? "" : "Extra: ", goal.text);
        if (!goal.shown.empty()) text += wrapped(console.paint(Tone::Muted, goal.shown), 7);
    }
    return text;
}

std::string changesText(const std::vector<CostChange>& changes) {
    std::vector<Row> rows;
    for (const auto& [name, before, after] : changes)
        rows.push_back({"  " + name, numberText(before), "->", numberText(after)});
    return rows.empty() ? "" : "\nSince the last run\n" + table(rows, "lrlr");
}

// The run's own time, or after a correct run without a GPU the recorded ones.
Reply timesReply(const Call& call, const labs::Lab& lab, const labs::Grade& grade, int attempt) {
    const GpuResults report = labGpuResults(call.study, lab, &grade, attempt);
    if (grade.onGpu) return gpuReply(*grade.onGpu, report, call.console);
    if (!grade.correct() || !report.recorded) return {};
    return {{{"recorded", timingJson(*report.recorded)}}, "\n" + timingText(*report.recorded, call.console)};
}

std::string footerText(const labs::Grade& grade, const RecordedRun& recorded) {
    if (!grade.counts) return fmt::format("Ran on {}. Not recorded, and nothing counts against you.", grade.ranOn);
    if (recorded.attempt == 0) return fmt::format("The untouched starter, not recorded, on {}.", grade.ranOn);
    return fmt::format("Attempt {}, on {}.", recorded.attempt, grade.ranOn);
}

std::string gradeText(const LabRunRequest& request, const labs::Grade& grade, const RecordedRun& recorded,
                      const std::string& times, const Console& console) {
    std::string text =
        diagnosticsText(grade.program.diagnostics, request.file, request.source) + printedText(grade.output, console);
    if (grade.verdict == labs::LabVerdict::Incorrect)
        text += failureText(grade, console) + faultsText(grade.faults, request.source, console);
    if (grade.correct() && !grade.profile) text += goalsText(grade, console);
    if (grade.correct() && grade.profile)
        text += fmt::format("\nCosts for {}\n{}{}{}{}{}", grade.profiledCase,
                            costedSource(request.source, *grade.profile, SourceLines::Costly, console),
                            request.lab.causes.empty() ? "" : "\n" + totalsText(*grade.profile),
                            findingsText(*grade.profile, console), changesText(recorded.changes),
                            goalsText(grade, console));
    text += times + "\n" + wrapped(console.paint(grade.passed() ? Tone::Good : Tone::Bad, grade.headline));
    if (!grade.nextStep.empty()) text += wrapped(grade.nextStep);
    text += tickedText(recorded.ticked, console);
    if (grade.passed() && recorded.status == LabStatus::PassedAfterLooking)
        text += wrapped("You had looked at the solution: pass it again in a few days to make it your own.");
    if (grade.passed() && !request.lab.closingQuestion.empty())
        text += wrapped(fmt::format("Answer aloud: {} (The answer is in: ridgepoint lab solution {})",
                                    request.lab.closingQuestion, request.lab.id));
    return text.substr(text.find_first_not_of('\n'));
}

}  // namespace

Reply labRunReply(const Call& call, const LabRunRequest& request, const labs::Grade& grade, const RecordedRun& recorded,
                  const std::string& notSaved) {
    const labs::Grade shown = gradeToShow(call.study, request.lab, grade);
    const Reply times = timesReply(call, request.lab, shown, recorded.attempt);
    Reply reply{gradeJson(shown, recorded), gradeText(request, shown, recorded, times.text, call.console),
                shown.passed() ? Exit::Done : Exit::FellShort};
    reply.json["fingerprint"] = codeFingerprint(request.source, request.lab.language);
    reply.json.update(times.json);
    if (notSaved.empty()) {
        reply.text += call.console.paint(Tone::Muted, footerText(shown, recorded)) + "\n";
    } else {
        reply.text += fmt::format("Ran on {}.\n{}\n", shown.ranOn, call.console.paint(Tone::Bad, notSaved));
        reply.json["error"] = notSaved;
        reply.exit = Exit::Missing;
    }
    if (request.lab.causes.empty()) return reply;
    const LabDiagnosis diagnosis = diagnosisOf(call.study, request.lab);
    const Reply causes = causesReply(request.lab, diagnosis, call.console);
    reply.json["diagnosis"] = causes.json;
    if (diagnosis.isOpen && shown.correct()) reply.text += "\n" + causes.text;
    return reply;
}

}  // namespace ridgepoint::cli
