#include "app/cli/command_groups.h"
#include "app/study/interviews/stories.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Reply storyReply(const Call& call, const Story& story) {
    std::string text = call.console.paint(Tone::Strong, fmt::format("{}. {}", story.id, story.title)) + "\n";
    for (const std::string& part : {story.situation, story.action, story.measurement})
        if (!part.empty()) text += wrapped(part, 2);
    if (!story.lack().empty())
        text += wrapped(fmt::format("{} {}\nridgepoint story edit {} --measurement TEXT",
                                    call.console.paint(Tone::Warning, story.lack()), measurementPrompt, story.id),
                        2);
    return {{{"id", story.id},
             {"title", story.title},
             {"situation", story.situation},
             {"action", story.action},
             {"measurement", story.measurement},
             {"measured", story.lack().empty()}},
            text};
}

Reply saveOver(const Call& call, const Story& basis) {
    const Arguments& given = call.arguments;
    const Story edited{basis.id, given.text("--title", basis.title), given.text("--situation", basis.situation),
                       given.text("--action", basis.action), given.text("--measurement", basis.measurement)};
    return storyReply(call, saveStory(call.study, edited, basis));
}

Reply add(const Call& call) { return saveOver(call, {.title = call.arguments.text("TITLE")}); }

Reply edit(const Call& call) { return saveOver(call, findStory(call.study, call.arguments.number("ID"))); }

Reply remove(const Call& call) {
    const int id = call.arguments.number("ID");
    removeStory(call.study, id);
    return {{{"id", id}}, fmt::format("Removed story {}. \"ridgepoint undo\" brings it back.\n", id)};
}

Reply list(const Call& call) {
    Reply reply{{{"stories", Json::array()}}};
    for (const Story& story : listStories(call.study)) {
        const Reply one = storyReply(call, story);
        reply.json["stories"].push_back(one.json);
        reply.text += one.text + "\n";
    }
    reply.text += "Write a story: ridgepoint story add TITLE --situation TEXT --action TEXT --measurement TEXT\n";
    return reply;
}

std::vector<Parameter> withParts(std::vector<Parameter> first) {
    first.insert(first.end(), {{"--situation", std::string(situationPrompt), Optional},
                               {"--action", std::string(actionPrompt), Optional},
                               {"--measurement", std::string(measurementPrompt), Optional}});
    return first;
}

}  // namespace

Commands storyCommands() {
    const Parameter id{"ID", "from \"story list\""};
    return {
        {"story", "Keep your own stories for behavioural rounds", {}, list},
        {"story list", "List your stories", {}, list},
        {"story add", "Write a story", withParts({{"TITLE", "a few words"}}), add},
        {"story edit", "Change a story", withParts({id, {"--title", "a few words", Optional}}), edit},
        {"story remove", "Remove a story", {id}, remove},
    };
}

}  // namespace ridgepoint::cli
