#include "app/study/interviews/mock.h"

#include "app/study/written.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

using nlohmann::json;

json encoded(const MockStep& step) {
    json kept{{"subject", step.subject.subjectKey()}, {"title", step.title}, {"minutes", step.minutes}};
    if (const auto& result = step.result)
        kept["result"] = {{"seconds", result->seconds}, {"made", result->made}, {"missed", result->missed}};
    return kept;
}

MockStep decodedStep(const json& kept) {
    MockStep step{{parseEvidence({kept.at("subject").get<std::string>()}), kept.at("title"), kept.at("minutes")}};
    if (const auto result = kept.find("result"); result != kept.end())
        step.result = StepResult{result->at("seconds"), result->at("made"), result->at("missed")};
    return step;
}

}  // namespace

std::string MockStep::scoreText() const {
    if (!result) return "Not reached";
    return fmt::format("{} of {}, {}; {}", result->made, counted(result->possible(), "point"),
                       subject.kind == EvidenceKind::Question ? "self-rated" : "checked",
                       result->seconds > 0 ? clockText(result->seconds) + " of " + durationText(minutes) : "untimed");
}

std::size_t Mock::stepsDone() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(steps, [](const MockStep& step) { return step.result.has_value(); }));
}

const MockStep& Mock::current() const {
    if (isOver()) throw badInput("Mock {} is over. Read its report, or start another.", id);
    return steps[stepsDone()];
}

const std::string& Mock::subjectInHand(EvidenceKind kind) const {
    const Evidence& subject = current().subject;
    if (subject.kind != kind)
        throw badInput("The step in hand is a {}, not a {}. Look at it first.", kindName(subject.kind), kindName(kind));
    return subject.id;
}

StepResult Mock::total() const {
    StepResult sum;
    for (const MockStep& step : steps) {
        if (!step.result) continue;
        sum.seconds += step.result->seconds;
        sum.made += step.result->made;
        sum.missed.insert(sum.missed.end(), step.result->missed.begin(), step.result->missed.end());
    }
    return sum;
}

std::string Mock::contentsText() const {
    std::map<EvidenceKind, int> counts;
    for (const MockStep& step : steps) ++counts[step.subject.kind];
    std::vector<std::string> parts;
    for (const auto& [kind, count] : counts) parts.push_back(counted(count, kindName(kind)));
    return joined(parts, ", ");
}

std::string Mock::standingText() const {
    if (!isOver()) return fmt::format("{} of {} done", stepsDone(), steps.size());
    const StepResult sum = total();
    if (sum.possible() == 0) return "Ended with no answer";
    const std::string points = fmt::format("{} of {}", sum.made, counted(sum.possible(), "point"));
    if (sum.seconds == 0) return points + ", untimed";
    const double over = sum.seconds - 60.0 * minutes;
    return fmt::format("{} in {}, {} the {} allowed", points, clockText(sum.seconds),
                       over >= 1 ? clockText(over) + " over" : "of", durationText(minutes));
}

std::string Mock::gapsText() const {
    const auto gaps = std::ranges::count_if(steps, &MockStep::isGap);
    std::string text = "It showed no gaps.";
    const auto isMissedChain = [](const MockStep& step) {
        return step.isGap() && step.subject.kind == EvidenceKind::Chain;
    };
    const auto chains = std::ranges::count_if(steps, isMissedChain);
    if (gaps > chains)
        text =
            fmt::format("{} went into your plan, marked \"Gap from a mock\": first from the next day, each after its "
                        "lesson if that is unread.",
                        counted(gaps - chains, "gap"));
    if (chains > 0) text = (gaps > chains ? text + " " : "") + "The chain comes back in your reviews.";
    if (const auto left = static_cast<std::int64_t>(steps.size() - stepsDone()); left > 0)
        text += fmt::format(" You did not reach {}, which the score leaves out.", counted(left, "step"));
    return text;
}

Document toDocument(const Mock& mock) {
    json steps = json::array();
    for (const MockStep& step : mock.steps) steps.push_back(encoded(step));
    return {mockKind, std::to_string(mock.id),
            bodyOf({{"address", mock.address},
                    {"title", mock.title},
                    {"minutes", mock.minutes},
                    {"seed", mock.seed},
                    {"ended", mock.wasEnded},
                    {"steps", steps}})};
}

Mock mockOf(const Logged<Document>& document) {
    const json body = json::parse(document.body);
    Mock mock{.id = parseNumber<int>(document.id).value_or(0),
              .address = body.at("address"),
              .title = body.at("title"),
              .minutes = body.at("minutes"),
              .seed = body.at("seed"),
              .wasEnded = body.at("ended"),
              .saved = document.when};
    for (const json& step : body.at("steps")) mock.steps.push_back(decodedStep(step));
    return mock;
}

std::string clockText(double seconds) {
    const long whole = std::lround(std::floor(seconds));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace ridgepoint
