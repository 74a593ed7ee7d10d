#include "app/cli/command_groups.h"
#include "app/cli/practice/answer_options.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/study/practice/chains.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

std::string scenarioText(const ChainRun& run, const Console& console) {
    std::string text = console.paint(Tone::Strong, run.chain().title) + "\n" + wrapped(run.scenario());
    for (const std::string& source : run.current().sources) text += console.paint(Tone::Muted, source) + "\n";
    return text + "\n";
}

std::string stepText(const ChainRun& run, const Console& console) {
    const std::string heading = fmt::format("Step {} of {}", run.answered().size() + 1, run.chain().steps.size());
    return fmt::format("{}\n{}{}", console.paint(Tone::Strong, heading), promptText(run.current(), console),
                       run.carried().empty() ? "" : wrapped(run.carried()));
}

std::string answeredText(const ChainAnswer& step, const Console& console) {
    Problem problem = step.problem;
    problem.sources.clear();  // they stand once, under the scenario
    return verdictText(problem, step.judgement, console) + (step.carried.empty() ? "" : wrapped(step.carried));
}

std::string scoreText(const ChainRun& run) {
    return fmt::format("{} of {} steps right.\n", run.rightCount(), run.chain().steps.size());
}

Json toJson(const ChainRun& run) {
    Json json{{"problem", run.id()},        {"chain", run.chain().id},
              {"scenario", run.scenario()}, {"step_count", run.chain().steps.size()},
              {"answered", Json::array()},  {"next", nullptr}};
    for (const ChainAnswer& step : run.answered()) {
        Json entry = judgementJson(step.problem, step.judgement);
        entry["prompt"] = step.problem.prompt;
        entry["carried"] = step.carried;
        json["answered"].push_back(entry);
    }
    if (!run.isOver())
        json["next"] = {{"prompt", run.current().prompt},
                        {"unit", run.current().key.unit},
                        {"tolerance", run.current().key.tolerance},
                        {"carried", run.carried()}};
    return json;
}

Reply next(const Call& call) {
    const ChainRun run = startChain(call.study, call.arguments.text("--chain"), seedGiven(call));
    return {toJson(run), fmt::format("{}{}\nNext: ridgepoint chain answer {} ANSWER\n", scenarioText(run, call.console),
                                     stepText(run, call.console), run.id())};
}

// Nothing is kept between calls: each gives all the answers so far, and the one that gives the last records the run.
Reply answer(const Call& call) {
    const std::string id = call.arguments.text("PROBLEM");
    if (id.find('@') == std::string::npos)
        throw badInput("\"{}\" is not a drawn chain. Give the id from \"ridgepoint chain next\".", id);
    ChainRun run = startChain(call.study, id);
    std::string text;
    for (const std::string& typed : call.arguments.texts("TEXT")) {
        const Judgement judgement = typed == "?" ? run.giveUp() : run.answer(typed);
        if (judgement.verdict == Verdict::Unreadable)
            throw badInput("Step {}: {}", run.answered().size() + 1, judgement.mistake);
        text += fmt::format("Step {}. {}\n", run.answered().size(), answeredText(run.answered().back(), call.console));
    }
    Reply reply{toJson(run), text, run.rightCount() == std::ssize(run.answered()) ? Exit::Done : Exit::FellShort};
    if (!run.isOver()) {
        reply.text += stepText(run, call.console) + "\nNext: the same command, with this step's answer added\n";
        return reply;
    }
    const CardOutcome outcome = recordChain(call.study, run, secondsGiven(call));
    addOutcome(reply.json, outcome);
    reply.text += scoreText(run) + outcomeText(call, outcome);
    return reply;
}

Reply practise(const Call& call) {
    return practised(practiseChain(call, startChain(call.study, call.arguments.text("--chain"))) ? 1 : 0);
}

}  // namespace

bool practiseChain(const Call& call, ChainRun run) {
    call.console.say(scenarioText(run, call.console));
    double seconds = 0;
    while (!run.isOver()) {
        call.console.say(stepText(run, call.console));
        const Stopwatch stopwatch;
        const auto judged = [&](const std::optional<std::string>& typed, double /*seconds*/) {
            return typed ? run.answer(*typed) : run.giveUp();
        };
        if (!askUntilRead(call.console, judged)) return false;
        seconds += stopwatch.seconds();
        call.console.say(answeredText(run.answered().back(), call.console) + "\n");
    }
    call.console.say(scoreText(run));
    CardOutcome outcome;
    saveOrRetry(call.console, "", [&] { outcome = recordChain(call.study, run, seconds); });
    call.console.say(outcomeText(call, outcome) + "\n");
    return true;
}

Commands chainCommands() {
    const Parameter chain{"--chain", "this chain; by default the most useful", Optional};
    return {
        {"chain", "Size a deployment step by step, at the prompt", {chain}, practise},
        {"chain next", "Draw one chain", {chain, seedParameter}, next},
        {"chain answer",
         "Answer a chain's steps; it is saved once all are given",
         {{"PROBLEM", "from \"chain next\""},
          {"TEXT", "an answer for each step so far; ? gives one up", Repeated},
          secondsParameter},
         answer},
    };
}

}  // namespace ridgepoint::cli
