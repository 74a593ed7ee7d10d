#include "app/cli/run.h"

#include "app/cli/command_groups.h"
#include "app/cli/data_commands.h"
#include "app/cli/parse.h"
#include "app/study/data/check_store.h"
#include "app/study/data/places.h"
#include "base/is_there.h"

#include <algorithm>
#include <ostream>

namespace ridgepoint::cli {
namespace {

// Taken out before parsing, so that it may stand anywhere and a parse error is JSON too.
bool takeJsonFlag(std::vector<std::string>& words) {
    const auto end = std::ranges::find(words, "--");
    const auto kept = std::remove(words.begin(), end, "--json");
    const bool wasThere = kept != end;
    words.erase(kept, end);
    return wasThere;
}

// No words is "today", and "help lab run" is "lab run --help".
std::vector<std::string> spelledOut(std::vector<std::string> words) {
    if (words.empty()) return {"today"};
    if (words.front() != "help") return words;
    words.erase(words.begin());
    words.emplace_back("--help");
    return words;
}

// A file of the user's own that cannot be read is left out, which would otherwise show only as an unknown name.
void warnOfOwnContent(Study& study, const Console& console) {
    if (!isThere(userPlaces(study.setup()).ownContent)) return;
    for (const ContentError& problem : study.content().problems)
        console.note(fmt::format("Left out: {}", problem.what()));
}

Exit reportFailure(const Reply& reply, const Console& console) {
    if (console.json) console.out << jsonText(reply.json) << std::endl;
    if (!console.json || !console.out) console.errors << reply.text;
    return reply.exit;
}

// JSON that cannot be read may be damage in the store, for which there is a better answer than the parser's.
Reply replyTo(Study& study, const Parsed& parsed, Console& console) {
    try {
        return parsed.command->run({study, parsed.arguments, console});
    } catch (const Json::exception&) {
        checkStore(study.setup());
        throw;
    }
}

Exit runOn(Study& study, const Parsed& parsed, Console& console) {
    try {
        if (parsed.command->name != "content check") warnOfOwnContent(study, console);
        const Reply reply = replyTo(study, parsed, console);
        print(reply, console);
        backUpAfterCommand(study, console);
        return reply.exit;
    } catch (const DamagedStore& damage) {
        return reportFailure(damagedStoreReply(damage, study.setup()), console);
    }
}

Exit runWords(const std::vector<std::string>& words, const std::function<StudySetup()>& setup, Console& console) {
    try {
        const Commands commands = allCommands();
        const Parsed parsed = parse(commands, words);
        if (parsed.command == nullptr) {
            print(parsed.helpOrVersion, console);
            return Exit::Done;
        }
        Study study(setup());
        return runOn(study, parsed, console);
    } catch (const Error& error) {
        return reportFailure(failureReply(error), console);
    } catch (const std::exception& error) {
        return reportFailure(failureReply(missing("Ridgepoint could not go on: {}", error.what())), console);
    }
}

}  // namespace

int runCommandLine(std::vector<std::string> words, const std::function<StudySetup()>& setup, Console console) {
    console.json = takeJsonFlag(words);
    console.colour = console.colour && !console.json;
    return static_cast<int>(runWords(spelledOut(std::move(words)), setup, console));
}

}  // namespace ridgepoint::cli
