#pragma once

#include "app/cli/command.h"
#include "curriculum/marking.h"

// The options that drills, chains, questions, mocks and the placement test share.
namespace ridgepoint::cli {

inline const Parameter seedParameter{"--seed", "the same seed gives the same draw", Parameter::Use::Optional};
inline const Parameter secondsParameter{"--seconds", "how long you took", Parameter::Use::Optional};

[[nodiscard]] std::optional<std::uint64_t> seedGiven(const Call& call);
// 0, which is untimed, where none are given.
[[nodiscard]] double secondsGiven(const Call& call);

// `first`, then the options that givenAnswer reads.
[[nodiscard]] std::vector<Parameter> withAnswerOptions(std::vector<Parameter> first);
[[nodiscard]] QuestionAnswer givenAnswer(const Call& call, const Question& question, const std::string& points);
// "1,3", "all" or "none", of a list that is `count` long.
[[nodiscard]] std::set<int> typedChoice(const std::string& typed, std::size_t count);

}  // namespace ridgepoint::cli
