#include "app/cli/parse.h"

#include "base/names.h"
#include "base/text.h"

#include <CLI/CLI.hpp>

namespace ridgepoint::cli {
namespace {

void declare(CLI::App& parser, const Parameter& parameter) {
    if (parameter.use == Parameter::Use::Flag) {
        parser.add_flag(parameter.name)->description(parameter.help);
        return;
    }
    CLI::Option* option = parser.add_option(parameter.name)->description(parameter.help);
    if (parameter.name.starts_with('-')) option->type_name("VALUE");
    option->required(parameter.use == Parameter::Use::Required);
    if (parameter.use == Parameter::Use::Repeated) option->expected(1, -1)->allow_extra_args();
}

// The deepest command that the first words name. A word that should name one and does not gets suggestions.
const Command* namedCommand(const Commands& commands, const std::vector<std::string>& words) {
    const Command* named = nullptr;
    for (const std::string& word : words) {
        const std::string group = named != nullptr ? named->name : "";
        const std::string name = group.empty() ? word : group + " " + word;
        std::vector<Names> choices;
        for (const Command& command : commands) {
            if (groupOf(command.name) == group) choices.push_back({split(command.name, ' ').back()});
            if (command.name == name) named = &command;
        }
        if (choices.empty() || word.starts_with('-')) break;
        if (named != nullptr && named->name == name) continue;
        const std::string next = suggestion(word, choices);
        throw badInput("Unknown command \"{}\". {}", name, next.empty() ? "See \"ridgepoint --help\"." : next);
    }
    return named;
}

}  // namespace

std::string groupOf(const std::string& name) {
    const auto space = name.rfind(' ');
    return space == std::string::npos ? "" : name.substr(0, space);
}

Parsed parse(const Commands& commands, const std::vector<std::string>& words) {
    CLI::App root(about, "ridgepoint");
    root.set_version_flag("--version", "ridgepoint " RIDGEPOINT_VERSION);
    root.require_subcommand(0, 1);
    std::map<std::string, CLI::App*> parsers{{"", &root}};
    for (const Command& command : commands) {
        CLI::App* parser =
            parsers.at(groupOf(command.name))->add_subcommand(split(command.name, ' ').back(), command.help);
        for (const Parameter& parameter : command.parameters) declare(*parser, parameter);
        parsers[command.name] = parser;
    }

    const Command* command = namedCommand(commands, words);
    const std::string name = command != nullptr ? command->name : "";
    try {
        root.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForVersion& version) {
        return {.helpOrVersion = {{{"version", RIDGEPOINT_VERSION}}, fmt::format("{}\n", version.what())}};
    } catch (const CLI::Success& request) {
        std::ostringstream help;
        root.exit(request, help);
        return {.helpOrVersion = {{{"help", help.str()}}, help.str()}};
    } catch (const CLI::ParseError& error) {
        throw badInput("{}. See \"{} --help\".", error.what(), trimmed("ridgepoint " + name));
    }
    if (command == nullptr || !command->run)
        throw badInput("A command is missing. See \"{} --help\".", trimmed("ridgepoint " + name));

    Parsed parsed{command};
    for (const Parameter& parameter : command->parameters)
        if (const CLI::Option* option = parsers.at(name)->get_option(parameter.name); option->count() > 0)
            parsed.arguments.set(parameter.name, option->results());
    return parsed;
}

}  // namespace ridgepoint::cli
