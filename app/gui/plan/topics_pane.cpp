#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/plan/input_panes.h"
#include "app/study/plan/today.h"
#include "app/study/plan/topic_choices.h"

namespace ridgepoint::gui {
namespace {

struct TopicMinutes {
    int planned = 0;
    int leftOut = 0;
};

std::map<std::string, TopicMinutes> minutesByTopic(const Plan& laid) {
    std::map<std::string, TopicMinutes> minutes;
    for (const PlanDay& day : laid.days)
        for (const Task& task : day.tasks) minutes[task.topic].planned += task.minutes;
    for (const LeftOut& left : laid.leftOut)
        if (!left.optional) minutes[left.task.topic].leftOut += left.task.minutes;
    return minutes;
}

QWidget* choiceBadge(std::optional<TopicChoice> choice) {
    if (!choice) return nullptr;
    const Tone tone = choice == TopicChoice::Pinned ? Tone::Accent : Tone::Warn;
    return badge(capitalised(choiceName(*choice)), choice == TopicChoice::Known ? Tone::Pass : tone);
}

QWidget* topicRow(Session& session, const Topic& topic, TopicMinutes minutes) {
    const std::optional<TopicChoice> chosen = choiceOf(session.study().progress(), topic.id);
    // The button of the choice that stands resets it, so that the focus has a place to stay.
    const auto option = [&](TopicChoice choice, std::string_view words,
                            std::string (*choose)(Study&, std::string_view)) {
        const auto apply = chosen == choice ? resetTopic : choose;
        Button* button = quietButton(chosen == choice ? "Reset" : words, [&session, apply, id = topic.id] {
            session.commitAndSay([&] { return apply(session.study(), id); });
        });
        button->setAccessibleName(button->text() + ": " + qt(topic.title));
        named(fmt::format("{}:{}", choiceName(choice), topic.id), button);
        return withWidth(76, group(row({spring(), button, spring()}, 0)));
    };
    const std::string amounts =
        dotted({minutes.planned > 0 ? durationText(minutes.planned) + " planned" : "Not planned",
                minutes.leftOut > 0 ? durationText(minutes.leftOut) + " left out" : ""});
    QBoxLayout* line =
        row({grown(column({paragraph(topic.title), caption(amounts)}, 0)), choiceBadge(chosen),
             option(TopicChoice::Pinned, "Pin", addToPlan), option(TopicChoice::Known, "I know it", markTopicKnown),
             option(TopicChoice::Dropped, "Drop", dropTopic)},
            space::tight);
    return named("choice:" + topic.id, group(padded(line, space::apart, 6)));
}

}  // namespace

Pieces topicsPane(Session& session) {
    auto minutes = minutesByTopic(plan(session.study()));
    Pieces core;
    Pieces specialist;
    for (const Topic* topic : allTopicsInOrder(session.study().curriculum()))
        (topic->core ? core : specialist).emplace_back(topicRow(session, *topic, minutes[topic->id]));
    return {paragraph("A pinned topic goes first. One that you know or drop is not planned: a known topic's items "
                      "count as self-reported, and a dropped one's count against your readiness.",
                      Type::Body, Tone::Muted),
            listSection("Core", core), listSection("Specialist", specialist)};
}

}  // namespace ridgepoint::gui
