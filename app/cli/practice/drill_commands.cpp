#include "app/cli/command_groups.h"
#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/study/practice/chains.h"
#include "app/study/practice/extra_practice.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Problem problemAskedFor(const Call& call) {
    const Arguments& given = call.arguments;
    if (!given.has("--topic")) return nextProblem(call.study, given.text("--drill"), seedGiven(call));
    if (given.has("--drill")) throw badInput("Give --drill or --topic, not both.");
    return nextProblem(call.study, topicProblem(call.study, given.text("--topic")).drill, seedGiven(call));
}

Reply next(const Call& call) {
    const Problem problem = problemAskedFor(call);
    return {
        {{"problem", problem.id},
         {"drill", problem.drill},
         {"prompt", problem.prompt},
         {"unit", problem.key.unit},
         {"tolerance", problem.key.tolerance},
         {"sources", problem.sources}},
        fmt::format("{}\nNext: ridgepoint drill answer {} ANSWER\n", promptText(problem, call.console), problem.id)};
}

Reply answer(const Call& call) {
    const Problem problem = problemWithId(call.study, call.arguments.text("PROBLEM"));
    const DrillOutcome outcome = answerProblem(call.study, problem, call.arguments.text("TEXT"), secondsGiven(call));
    const Judgement& judgement = outcome.judgement;
    Json json = judgementJson(problem, judgement);
    if (outcome.card)
        addOutcome(json, *outcome.card);
    else
        json["error"] = judgement.mistake;
    const Exit exit = judgement.verdict == Verdict::Right ? Exit::Done : Exit::FellShort;
    const std::string due = outcome.card ? outcomeText(call, *outcome.card) : "";
    return {json, verdictText(problem, judgement, call.console) + due, outcome.card ? exit : Exit::BadInput};
}

// With nothing named, the user's own cards come up where today's list has them.
bool practiseNext(const Call& call) {
    if (call.arguments.has("--drill") || call.arguments.has("--topic"))
        return practiseProblem(call, problemAskedFor(call));
    for (const Evidence& card : cardsLeftToday(call.study)) {
        if (card.kind == EvidenceKind::Own) return practiseOwnCard(call, card.id);
        if (card.kind == EvidenceKind::Drill) break;
    }
    return practiseProblem(call, problemAskedFor(call));
}

Reply practise(const Call& call) {
    int answered = 0;
    while (practiseNext(call)) ++answered;
    return practised(answered);
}

Reply sprint(const Call& call) {
    const auto minutes =
        call.arguments.has("--minutes") ? call.arguments.integer("--minutes", 1, 60) : Sprint::usualMinutes;
    Sprint run(call.study, call.arguments.text("--topic"), static_cast<int>(minutes));
    const Stopwatch clock;
    double askedAt = 0;
    const auto judged = [&](const std::optional<std::string>& typed, double seconds) {
        return typed ? run.answer(*typed, askedAt + seconds) : run.giveUp(askedAt + seconds);
    };
    for (; run.secondsLeft(askedAt) > 0; askedAt = clock.seconds()) {
        const std::string left = fmt::format("{:.0f} s left", run.secondsLeft(askedAt));
        call.console.say(call.console.paint(Tone::Strong, left) + "\n" + promptText(run.current(), call.console));
        const auto judgement = askUntilRead(call.console, judged);
        if (!judgement) break;
        const bool isRight = judgement->verdict == Verdict::Right;
        call.console.say(isRight ? call.console.paint(Tone::Good, "Right.") + "\n\n"
                                 : verdictText(run.answers().back().problem, *judgement, call.console) + "\n");
    }
    return {{{"answered", run.answers().size()}, {"right", run.rightCount()}}, run.summary() + "\n"};
}

bool practiseCard(const Call& call, const Evidence& card) {
    if (card.kind == EvidenceKind::Question) return practiseQuestion(call, nextQuestion(call.study, card.id));
    if (card.kind == EvidenceKind::Own) return practiseOwnCard(call, card.id);
    if (card.kind == EvidenceKind::Chain) return practiseChain(call, startChain(call.study, card.id));
    return practiseProblem(call, nextProblem(call.study, card.id));
}

Reply review(const Call& call) {
    int answered = 0;
    for (auto cards = reviewCardsLeft(call.study); !cards.empty(); cards = reviewCardsLeft(call.study), ++answered) {
        if (!practiseCard(call, cards.front())) return practised(answered);
    }
    call.console.say("Nothing is left to review today.\n");
    return practised(answered);
}

}  // namespace

Commands drillCommands() {
    const Parameter drill{"--drill", "only this drill or recall card; by default the most useful drill", Optional};
    const Parameter topic{"--topic", "extra practice: only this topic's drills and recall cards", Optional};
    return {
        {"review", "Review the cards on today's list at the prompt", {}, review},
        {"drill", "Practise napkin math at the prompt", {drill, topic}, practise},
        {"drill next", "Draw one problem", {drill, topic, seedParameter}, next},
        {"drill answer",
         "Answer a problem",
         {{"PROBLEM", "from \"drill next\""}, {"TEXT", "as in \"128 KiB\" or \"2*32*8*128*2\""}, secondsParameter},
         answer},
        {"sprint",
         "Answer as many short problems as you can against the clock",
         {topic, {"--minutes", "5 by default", Optional}},
         sprint},
    };
}

}  // namespace ridgepoint::cli
