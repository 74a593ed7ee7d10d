#include "app/cli/run.h"

#include "app/cli/cards/card_commands.h"
#include "app/cli/interview_groups.h"
#include "app/cli/labs/backend_command.h"
#include "app/cli/labs/timing_commands.h"
#include "app/cli/library_commands.h"
#include "app/cli/parse.h"
#include "app/cli/plan/plan_commands.h"
#include "app/cli/practice/stats_command.h"

#include <algorithm>
#include <ostream>

namespace ridgepoint::cli {
namespace {

Commands allCommands() {
    Commands all;
    for (const auto& group :
         {interviewCommands,  dayCommands,      readingCommands, topicCommands,   planCommands,   referenceCommands,
          drillCommands,      questionCommands, labCommands,     profileCommands, cardCommands,   cardFileCommands,
          cardReviewCommands, readyCommands,    companyCommands, mockCommands,    storyCommands,  statsCommands,
          calcCommands,       contentCommands,  doctorCommands,  timingCommands,  backendCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

// Taken out before parsing, so that it may stand anywhere and a parse error is JSON too.
bool takeJsonFlag(std::vector<std::string>& words) {
    const auto end = std::ranges::find(words, "--");
    const auto kept = std::remove(words.begin(), end, "--json");
    const bool wasThere = kept != end;
    words.erase(kept, end);
    return wasThere;
}

// A file of the user's own that cannot be read is left out, which would otherwise show only as an unknown name.
void warnOfOwnContent(Study& study, const Console& console) {
    std::error_code unreadable;
    if (!std::filesystem::exists(study.setup().contentFolders().back(), unreadable)) return;
    for (const ContentError& problem : study.content().problems)
        console.note(fmt::format("Left out: {}", problem.what()));
}

Reply replyTo(const std::vector<std::string>& words, const std::function<StudySetup()>& setup, Console& console) {
    const Commands commands = allCommands();
    const Parsed parsed = parse(commands, words.empty() ? std::vector<std::string>{"today"} : words);
    if (parsed.command == nullptr) return {{{"help", parsed.help}}, parsed.help};
    Study study(setup());
    if (parsed.command->name != "content check") warnOfOwnContent(study, console);
    return parsed.command->run({study, parsed.arguments, console});
}

int fail(const Console& console, const std::string& message, Exit exit) {
    if (console.json)
        console.out << jsonText({{"error", message}}) << '\n';
    else
        console.errors << message << '\n';
    return static_cast<int>(exit);
}

}  // namespace

int runCommandLine(std::vector<std::string> words, const std::function<StudySetup()>& setup, Console console) {
    console.json = takeJsonFlag(words);
    console.colour = console.colour && !console.json;
    try {
        const Reply reply = replyTo(words, setup, console);
        console.out << (console.json ? jsonText(reply.json) + "\n" : reply.text) << std::flush;
        return static_cast<int>(reply.exit);
    } catch (const Error& error) {
        return fail(console, error.what(), error.kind() == ErrorKind::BadInput ? Exit::BadInput : Exit::Missing);
    } catch (const std::exception& error) {
        return fail(console, fmt::format("Ridgepoint could not go on: {}", error.what()), Exit::Missing);
    }
}

}  // namespace ridgepoint::cli
