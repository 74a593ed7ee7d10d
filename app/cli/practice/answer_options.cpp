#include "app/cli/practice/answer_options.h"

#include "base/text.h"

#include <limits>

namespace ridgepoint::cli {

std::optional<std::uint64_t> seedGiven(const Call& call) {
    if (!call.arguments.has("--seed")) return std::nullopt;
    return call.arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
}

double secondsGiven(const Call& call) {
    return call.arguments.has("--seconds") ? static_cast<double>(call.arguments.integer("--seconds", 1, 86400)) : 0;
}

std::vector<Parameter> withAnswerOptions(std::vector<Parameter> first) {
    using enum Parameter::Use;
    first.insert(first.end(), {{"--number", "each number that the question asks for, in order", Repeated},
                               {"--asked", "you asked for the missing fact", Flag},
                               {"--had", "the follow-ups that you could answer, as in 1,2", Optional},
                               {"--missed", "the follow-ups that you could not", Optional},
                               {"--notes", "kept, and shown the next time", Optional},
                               secondsParameter});
    return first;
}

QuestionAnswer givenAnswer(const Call& call, const Question& question, const std::string& points) {
    const Arguments& given = call.arguments;
    QuestionAnswer answer{.points = typedChoice(points, question.points.size()),
                          .numbers = given.texts("--number"),
                          .askedForFact = given.has("--asked"),
                          .notes = given.text("--notes"),
                          .seconds = secondsGiven(call)};
    for (const int followUp : typedChoice(given.text("--had", "none"), question.followUps.size()))
        answer.followUps[followUp] = true;
    for (const int followUp : typedChoice(given.text("--missed", "none"), question.followUps.size()))
        answer.followUps[followUp] = false;
    return answer;
}

std::set<int> typedChoice(const std::string& typed, std::size_t count) {
    std::set<int> points;
    for (int point = 1; typed == "all" && point <= static_cast<int>(count); ++point) points.insert(point);
    if (typed == "none" || typed == "all") return points;
    for (const std::string& word : split(replaced(replaced(typed, ", ", ","), " ", ","), ',')) {
        const auto point = parseNumber<int>(word);
        if (!point)
            throw badInput("Cannot read \"{}\" as points. Give their numbers as in 1,3, or all, or none.", typed);
        points.insert(*point);
    }
    return points;
}

}  // namespace ridgepoint::cli
