#include "app/cli/command_groups.h"
#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/cli/reply_parts.h"
#include "app/study/plan/placement.h"
#include "base/text.h"

#include <cmath>

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Json placementJson(const Placement& now) {
    constexpr std::array<std::string_view, 4> stages{"not_begun", "asking", "deciding", "decided"};
    Json json{{"stage", stages.at(static_cast<std::size_t>(now.stage))},
              {"problem", now.problem ? Json(now.problem->id) : Json()},
              {"answered", now.answered},
              {"seconds_left", std::lround(now.secondsLeft)},
              {"summary", now.summary()},
              {"topics", Json::array()}};
    if (now.problem)
        json.update({{"drill", now.problem->drill}, {"prompt", now.problem->prompt}, {"unit", now.problem->key.unit}});
    for (const PlacedTopic& topic : now.topics)
        json["topics"].push_back({{"id", topic.id},
                                  {"result", placingName(topic.placing)},
                                  {"right", topic.right},
                                  {"asked", topic.asked},
                                  {"minutes", topic.minutes},
                                  {"skipped", topic.isSkipped}});
    return json;
}

std::string resultText(const Placement& now, const Console& console) {
    std::vector<Row> rows;
    for (const PlacedTopic& topic : now.topics) {
        const bool isShown = topic.placing == Placing::Shown;
        const char* mark = isShown ? "shown" : "";
        rows.push_back({topic.id, console.paint(Tone::Good, topic.isSkipped ? "skipped" : mark),
                        durationText(topic.minutes),
                        console.paint(topic.asked > 0 ? Tone::Strong : Tone::Muted, topic.evidenceText())});
    }
    return table(rows, "llr") + "\n" + wrapped(now.summary() + " " + std::string(placementCaveat));
}

std::string askText(const Placement& now, const Problem& problem, const Console& console) {
    return console.paint(Tone::Strong, now.progressText()) + "\n" + promptText(problem, console);
}

Reply replyOf(const Placement& now, const Console& console) {
    if (now.problem)
        return {placementJson(now), fmt::format("{}\nNext: ridgepoint placement answer {} ANSWER\n",
                                                askText(now, *now.problem, console), now.problem->id)};
    if (now.stage == PlacementStage::NotBegun)
        return {placementJson(now), now.summary() + " Next: ridgepoint placement\n"};
    const char* next = now.stage == PlacementStage::Decided ? "today" : "placement skip [TOPIC...] [--none]";
    return {placementJson(now), resultText(now, console) + fmt::format("Next: ridgepoint {}\n", next)};
}

// A result that waits is shown, not replaced by a new sitting.
Placement begun(const Call& call) {
    const Placement now = placement(call.study);
    return now.stage == PlacementStage::NotBegun || call.arguments.has("--again") ? startPlacement(call.study) : now;
}

// False if the user stopped.
bool ask(const Call& call, const Placement& now, const Problem& problem) {
    call.console.say(askText(now, problem, call.console));
    PlacementOutcome outcome;
    const auto judgement = askUntilRead(call.console, [&](const std::optional<std::string>& typed, double seconds) {
        outcome = answerPlacement(call.study, problem, typed, seconds);
        return outcome.judgement;
    });
    if (!judgement) return false;
    call.console.say(judgement->verdict == Verdict::Right
                         ? call.console.paint(Tone::Good, "Right.") + "\n" + tickedText(outcome.ticked, call.console)
                         : wrapped(fmt::format("The answer is {}. {}", judgement->expected, judgement->mistake)));
    call.console.say("\n");
    return true;
}

// Topic by topic. Empty if the user stopped.
std::optional<std::set<std::string>> askWhatToSkip(const Placement& now, const Console& console) {
    const std::set<std::string> proposed = now.toSkip();
    std::set<std::string> chosen;
    for (const PlacedTopic& topic : now.topics) {
        if (!topic.canBeSkipped()) continue;
        const bool isProposed = proposed.contains(topic.id);
        const auto typed =
            console.ask(fmt::format("Skip {} ({}, {})? [{}] ", topic.title, durationText(topic.minutes),
                                    topic.asked > 0 ? "shown" : "not asked", isProposed ? "Y/n" : "y/N"));
        if (!typed || typed == "q") return std::nullopt;
        const std::string word = lowercase(trimmed(*typed));
        if (word.empty() ? isProposed : word.starts_with('y')) chosen.insert(topic.id);
    }
    return chosen;
}

Reply sit(const Call& call) {
    Placement now = begun(call);
    if (now.stage == PlacementStage::Decided) {
        Reply reply = replyOf(now, call.console);
        reply.text += "To be asked about the other topics: ridgepoint placement --again\n";
        return reply;
    }
    if (now.problem && now.answered == 0) call.console.say(wrapped(placementIntroduction) + "\n");
    for (; now.problem; now = placement(call.study))
        if (!ask(call, now, *now.problem))
            return {placementJson(now),
                    "Saved. \"ridgepoint placement\" goes on; \"placement end\" shows the result.\n"};
    call.console.say(resultText(now, call.console) + "\n");
    const auto chosen = askWhatToSkip(now, call.console);
    if (!chosen) return {placementJson(now), "The plan is unchanged. To choose: ridgepoint placement\n"};
    saveOrRetry(call.console, "", [&] { now = skipPlacedTopics(call.study, *chosen); });
    return {placementJson(now), wrapped(now.summary()) + "Next: ridgepoint today\n"};
}

Reply answer(const Call& call) {
    const Problem problem = problemWithId(call.study, call.arguments.text("PROBLEM"));
    const std::string typed = call.arguments.text("TEXT");
    const PlacementOutcome outcome =
        answerPlacement(call.study, problem, typed == "?" ? std::nullopt : std::optional(typed), secondsGiven(call));
    const Judgement& judgement = outcome.judgement;
    Reply reply = replyOf(placement(call.study), call.console);
    reply.json.update(judgementJson(problem, judgement));
    reply.json["ticked"] = tickedJson(outcome.ticked);
    reply.text =
        verdictText(problem, judgement, call.console) + tickedText(outcome.ticked, call.console) + "\n" + reply.text;
    if (judgement.verdict == Verdict::Wrong) reply.exit = Exit::FellShort;
    if (judgement.verdict == Verdict::Unreadable) {
        reply.json["error"] = judgement.mistake;
        reply.exit = Exit::BadInput;
    }
    return reply;
}

Reply skip(const Call& call) {
    const std::vector<std::string> named = call.arguments.texts("TOPIC");
    const bool skipsNone = call.arguments.has("--none");
    if (skipsNone && !named.empty()) throw badInput("Name topics or give --none, not both.");
    const std::set<std::string> topics =
        named.empty() && !skipsNone ? placement(call.study).toSkip() : std::set(named.begin(), named.end());
    return replyOf(skipPlacedTopics(call.study, topics), call.console);
}

}  // namespace

Commands placementCommands() {
    const Parameter again{"--again", "sit it again, for the topics that were not shown", Flag};
    return {
        {"placement", "Take a 15-minute test, and skip the reading of what you show", {again}, sit},
        {"placement next",
         "Begin the test or show its problem; once it is over, show the result",
         {again},
         [](const Call& call) { return replyOf(begun(call), call.console); }},
        {"placement answer",
         "Answer the test's problem",
         {{"PROBLEM", "from \"placement next\""}, {"TEXT", "the number, or ? if you do not know"}, secondsParameter},
         answer},
        {"placement end",
         "Stop early and show the result",
         {},
         [](const Call& call) { return replyOf(endPlacement(call.study), call.console); }},
        {"placement skip",
         "Take the lessons and reading of topics off the plan",
         {{"TOPIC", "all that were shown by default", Repeated}, {"--none", "skip nothing", Flag}},
         skip},
    };
}

}  // namespace ridgepoint::cli
