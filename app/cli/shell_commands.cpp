#include "app/cli/command_groups.h"
#include "app/cli/shell/completion.h"
#include "app/cli/shell/completion_scripts.h"
#include "app/cli/shell/man_page.h"

namespace ridgepoint::cli {
namespace {

Reply verbatim(const std::string& text) { return {{{"text", text}}, text}; }

Reply complete(const Call& call) {
    Reply reply{{{"words", Json::array()}}};
    for (const Candidate& candidate : completions(allCommands(), call.arguments.texts("WORDS"), call.study)) {
        reply.json["words"].push_back({{"word", candidate.word}, {"help", candidate.help}});
        reply.text += fmt::format("{}\t{}\n", candidate.word, candidate.help.substr(0, candidate.help.find('\n')));
    }
    return reply;
}

}  // namespace

Commands shellCommands() {
    return {
        {"completion", "Print a script that completes commands and ids in your shell"},
        {"completion bash", "Print the script for bash", {}, [](const Call&) { return verbatim(bashCompletion); }},
        {"completion zsh", "Print the script for zsh", {}, [](const Call&) { return verbatim(zshCompletion); }},
        {"completion fish", "Print the script for fish", {}, [](const Call&) { return verbatim(fishCompletion); }},
        {"completion words",
         "List what the last word of a command line may become, as those scripts ask",
         {{"WORDS", "after --, the line up to the cursor, without \"ridgepoint\"", Parameter::Use::Repeated}},
         complete},
        {"man-page", "Print the man page, in roff", {}, [](const Call&) { return verbatim(manPage(allCommands())); }},
    };
}

}  // namespace ridgepoint::cli
