#include "app/cli/shell/completion.h"

#include "app/cli/parse.h"
#include "app/cli/shell/known_values.h"
#include "app/cli/shell/usage.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::cli {
namespace {

// Where the words before the cursor have led.
struct Position {
    const Command* command = nullptr;
    const Parameter* openOption = nullptr;  // named, and waiting for its value
    std::size_t operandsGiven = 0;
};

template <class Thing>
const Thing* findByName(const std::vector<Thing>& things, const std::string& name) {
    const auto found = std::ranges::find(things, name, &Thing::name);
    return found == things.end() ? nullptr : &*found;
}

const Parameter* optionWithValue(const Command& command, const std::string& name) {
    const Parameter* option = findByName(command.parameters, name);
    return option != nullptr && option->use != Parameter::Use::Flag ? option : nullptr;
}

Position positionAfter(const Commands& commands, const Command& program, const std::vector<std::string>& words) {
    Position at{&program};
    for (const std::string& word : words) {
        const Command* deeper = findByName(commands, std::string(trimmed(at.command->name + " " + word)));
        if (at.openOption != nullptr)
            at.openOption = nullptr;
        else if (word.starts_with("--"))
            at.openOption = optionWithValue(*at.command, word);
        else if (deeper != nullptr && at.operandsGiven == 0)
            at.command = deeper;
        else
            ++at.operandsGiven;
    }
    return at;
}

const Parameter* nextOperand(const Position& at) {
    std::size_t index = 0;
    for (const Parameter& parameter : at.command->parameters)
        if (!isOption(parameter) && (index++ == at.operandsGiven || parameter.use == Parameter::Use::Repeated))
            return &parameter;
    return nullptr;
}

std::vector<Candidate> optionsOf(const Command& command) {
    std::vector<Candidate> options;
    for (const auto& parameters : {command.parameters, commonOptions()})
        for (const Parameter& parameter : parameters)
            if (isOption(parameter)) options.push_back({parameter.name, parameter.help});
    return options;
}

std::vector<Candidate> commandsUnder(const Command& group, const Commands& commands) {
    std::vector<Candidate> found;
    for (const Command& command : commands)
        if (groupOf(command.name) == group.name) found.push_back({split(command.name, ' ').back(), command.help});
    return found;
}

}  // namespace

std::vector<Candidate> completions(const Commands& commands, std::vector<std::string> words, Study& study) {
    if (words.empty()) words.emplace_back();
    const std::string typed = words.back();
    words.pop_back();
    const Command program{"", "", {versionOption()}};
    const Position at = positionAfter(commands, program, words);
    const auto valuesOf = [&](const Parameter* parameter) {
        return parameter != nullptr ? knownValues(*at.command, *parameter, words, study) : std::vector<Candidate>{};
    };

    std::vector<Candidate> candidates;
    if (at.openOption != nullptr) {
        candidates = valuesOf(at.openOption);
    } else if (const auto equals = typed.find('='); typed.starts_with("--") && equals != std::string::npos) {
        candidates = valuesOf(optionWithValue(*at.command, typed.substr(0, equals)));
        for (Candidate& candidate : candidates) candidate.word.insert(0, typed, 0, equals + 1);
    } else if (typed.starts_with('-')) {
        candidates = optionsOf(*at.command);
    } else {
        if (at.operandsGiven == 0) candidates = commandsUnder(*at.command, commands);
        if (candidates.empty()) candidates = valuesOf(nextOperand(at));
    }
    std::erase_if(candidates, [&](const Candidate& candidate) { return !candidate.word.starts_with(typed); });
    return candidates;
}

}  // namespace ridgepoint::cli
