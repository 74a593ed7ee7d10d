#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/library/explainer_pages.h"
#include "app/study/library/library.h"
#include "app/study/library/link_check.h"

namespace ridgepoint::cli {
namespace {

Reply lesson(const Call& call) {
    const Topic& topic = *openTopic(call.study, call.arguments.text("TOPIC")).topic;
    return {{{"topic", topic.id}, {"title", topic.title}, {"minutes", topic.lessonMinutes}, {"markdown", topic.lesson}},
            fmt::format("{}\n\n{}", call.console.paint(Tone::Strong, topic.title),
                        illustratedText(withExplainersNamed(topic.lesson), topic.folder))};
}

Reply resource(const Call& call) {
    Resource found = findResource(call.study, call.arguments.text("ID"));
    found.seen = lastSeen(call.study, found);
    Reply reply{resourceJson(found),
                fmt::format("{}\n{}; {}; {}\n{}\n\n", call.console.paint(Tone::Strong, found.title), found.author,
                            durationText(found.minutes), found.cost, found.url)};
    for (const auto& [label, text] :
         {std::pair{"Why", found.why}, {"Read", found.read}, {"Skip", found.skip}, {"Last seen", found.seen}})
        if (!text.empty()) reply.text += wrapped(fmt::format("{}: {}", label, text));
    return reply;
}

}  // namespace

Commands readingCommands() {
    return {
        {"lesson", "Read a topic's lesson", {{"TOPIC", "such as roofline"}}, lesson},
        {"resource", "Show where a resource is, and what to read and skip", {{"ID", "from the plan"}}, resource},
    };
}

}  // namespace ridgepoint::cli
