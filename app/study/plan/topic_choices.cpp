#include "app/study/plan/topic_choices.h"

#include "app/study/plan/today.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/planning/backlog.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

bool hasWorkWaiting(const std::vector<Pending>& waiting, const Topic& topic) {
    return std::ranges::any_of(waiting, [&](const Pending& pending) { return pending.topic == &topic; });
}

std::vector<Pending> workWaiting(Study& study) {
    return backlog(study.curriculum(), study.progress(), study.studyDay());
}

std::string whenItBegins(Study& study, const Topic& topic) {
    for (const PlanDay& day : plan(study).days)
        if (std::ranges::count(day.tasks, topic.id, &Task::topic) > 0)
            return day.date == study.studyDay() ? "It is on today's list."
                                                : fmt::format("It begins on {}.", shortDate(day.date));
    return hasWorkWaiting(workWaiting(study), topic) ? "No day has room for it: more hours a day would make some."
                                                     : "All its work is done.";
}

void recordTopicChoice(Study& study, const Topic& topic, std::optional<TopicChoice> choice,
                       const std::string& summary) {
    nlohmann::json body = nlohmann::json::object();
    if (choice) body["choice"] = choiceName(*choice);
    study.record(summary, [&](Action& action) {
        action.add(Document{topicChoiceKind, topic.id, body.dump(), !choice.has_value()});
    });
}

const Topic& chosen(Study& study, std::string_view name, std::optional<TopicChoice> choice, std::string_view verb) {
    const Topic& topic = findNamed("topic", name, study.curriculum().topics);
    if (choiceOf(study.progress(), topic.id) != choice)
        recordTopicChoice(study, topic, choice, fmt::format("{} {}", verb, topic.title));
    return topic;
}

}  // namespace

std::map<std::string, TopicChoice> readTopicChoices(const Store& store) {
    std::map<std::string, TopicChoice> choices;
    for (const Document& document : store.documents(topicChoiceKind))
        if (const auto choice = choiceNamed(nlohmann::json::parse(document.body).value("choice", "")))
            choices.emplace(document.id, *choice);
    return choices;
}

std::string addToPlan(Study& study, std::string_view topic) {
    const Topic& added = findNamed("topic", topic, study.curriculum().topics);
    if (choiceOf(study.progress(), added.id) == TopicChoice::Pinned)
        return fmt::format("{} was added to your plan before. {}", added.title, whenItBegins(study, added));
    const std::string summary = fmt::format("Added {} to your plan", added.title);
    recordTopicChoice(study, added, TopicChoice::Pinned, summary);

    const std::vector<Pending> waiting = workWaiting(study);
    const auto earlier =
        std::ranges::count_if(withPrerequisites(study.curriculum(), {added.id}),
                              [&](const Topic* one) { return one != &added && hasWorkWaiting(waiting, *one); });
    const std::string after = earlier > 0 ? fmt::format(", after {} that it builds on", counted(earlier, "topic")) : "";
    return fmt::format("{}{}. {}", summary, after, whenItBegins(study, added));
}

std::string takeOutOfPlan(Study& study, std::string_view topic) {
    const Topic& taken = findNamed("topic", topic, study.curriculum().topics);
    if (choiceOf(study.progress(), taken.id) != TopicChoice::Pinned)
        throw badInput("You have not added {} to your plan, so there is nothing to take out.", taken.title);
    recordTopicChoice(study, taken, std::nullopt, fmt::format("Took {} out of your added topics", taken.title));
    return hasWorkWaiting(workWaiting(study), taken)
               ? fmt::format("{} is back in its usual place: your plan needs it all the same.", taken.title)
               : fmt::format("Took {} out of your plan.", taken.title);
}

std::string dropTopic(Study& study, std::string_view topic) {
    return fmt::format("Dropped {}. What builds on it goes ahead, and its items still count against your readiness.",
                       chosen(study, topic, TopicChoice::Dropped, "Dropped").title);
}

std::string markTopicKnown(Study& study, std::string_view topic) {
    return fmt::format("{} is off the plan, and its items count as self-reported.",
                       chosen(study, topic, TopicChoice::Known, "Marked as known:").title);
}

std::string resetTopic(Study& study, std::string_view topic) {
    return fmt::format("{} is planned as your interviews need it.",
                       chosen(study, topic, std::nullopt, "Left to the planner:").title);
}

}  // namespace ridgepoint
