#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/plan/topic_choices.h"
#include "app/study/readiness/topic_standing.h"
#include "base/percent.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

Json toJson(const TopicStanding& standing) {
    const Topic& topic = *standing.view.topic;
    return {{"id", topic.id},
            {"title", topic.title},
            {"core", topic.core},
            {"builds_on", textsOf(topic.buildsOn)},
            {"minutes", standing.view.minutes},
            {"standing", lowercase(stageName(standing.stage))},
            {"added", standing.isAdded},
            {"fraction", standing.fraction()}};
}

Reply list(const Call& call) {
    Reply reply{{{"topics", Json::array()}}};
    std::vector<Row> rows{{"topic", "ticked", "", "builds on"}};
    for (const TopicStanding& standing : listStandings(call.study)) {
        const Topic& topic = *standing.view.topic;
        reply.json["topics"].push_back(toJson(standing));
        const Tone tone = standing.stage == Stage::Ready ? Tone::Good : Tone::Muted;
        rows.push_back({call.console.paint(Tone::Strong, topic.id), standing.tickedText(),
                        call.console.paint(tone, stageName(standing.stage)), joined(textsOf(topic.buildsOn), ", ")});
    }
    reply.text =
        table(rows, "lr") + "\n\"ridgepoint topic show ID\" opens one, and \"topic add ID\" puts it in your plan.\n";
    return reply;
}

void addSection(Reply& reply, const Console& console, std::string_view title, const std::string& body) {
    if (!body.empty()) reply.text += fmt::format("\n{}\n{}", console.paint(Tone::Strong, title), body);
}

template <class Thing>
void addPractice(Reply& reply, std::vector<Row>& rows, const std::string& kind, const std::string& key,
                 const std::vector<const Thing*>& things) {
    reply.json[key] = Json::array();
    for (const Thing* thing : things) {
        reply.json[key].push_back({{"id", thing->id}, {"title", thing->title}});
        rows.push_back({"  " + kind, thing->id, thing->title});
    }
}

void addReadingAndItems(Reply& reply, const Console& console, const TopicView& view) {
    std::vector<Row> reading{
        {"  lesson", view.topic->id, durationText(view.topic->lessonMinutes), view.lessonRead ? "read" : ""}};
    reply.json["resources"] = Json::array();
    reply.json["items"] = Json::array();
    for (const Resource& resource : view.topic->resources) {
        reply.json["resources"].push_back(resourceJson(resource));
        reading.push_back({"  resource", resource.id, durationText(resource.minutes),
                           view.resourcesRead.contains(resource.id) ? "read" : std::string(roleName(resource.role))});
    }
    addSection(reply, console, "Read", table(reading, "llr"));
    std::string items;
    for (const ItemStatus& item : view.items) {
        reply.json["items"].push_back({{"id", item.id}, {"text", item.text}, {"ticked", item.ticked()}});
        items += wrapped(item.text, 6).replace(2, 3, item.ticked() ? "[x]" : "[ ]");
    }
    addSection(reply, console, "You're ready when you can", items);
}

Reply show(const Call& call) {
    const TopicStanding standing = standingIn(call.study, call.arguments.text("TOPIC"));
    const TopicView& view = standing.view;
    const Topic& topic = *view.topic;
    Reply reply{toJson(standing),
                fmt::format("{}\n{}{}; {} ticked; {} in all.\n", call.console.paint(Tone::Strong, topic.title),
                            wrapped(topic.summary), stageName(standing.stage), standing.tickedText(),
                            durationText(view.minutes))};
    std::vector<std::string> later;
    for (const Topic* next : topicsAfter(call.study, topic)) later.push_back(next->id);
    reply.json["leads_to"] = later;
    if (!topic.buildsOn.empty()) reply.text += wrapped("Builds on: " + joined(textsOf(topic.buildsOn), ", "));
    if (!later.empty()) reply.text += wrapped("Leads to: " + joined(later, ", "));
    addReadingAndItems(reply, call.console, view);

    std::vector<Row> practice;
    addPractice(reply, practice, "drill", "drills", view.drills);
    addPractice(reply, practice, "chain", "chains", ofTopic(call.study.curriculum().chains, topic));
    addPractice(reply, practice, "recall", "recall_cards", ofTopic(call.study.curriculum().recallCards, topic));
    addPractice(reply, practice, "question", "questions", view.questions);
    addPractice(reply, practice, "lab", "labs", view.labs);
    addSection(reply, call.console, "Practise", table(practice));

    std::vector<Row> testers;
    reply.json["companies"] = Json::array();
    for (const Tester& tester : testersOf(call.study, topic)) {
        reply.json["companies"].push_back(
            {{"id", tester.company}, {"track", tester.track}, {"share", tester.share}, {"reported", tester.reported}});
        testers.push_back({"  " + tester.title, percentText(tester.share),
                           tester.reported > 0 ? counted(tester.reported, "reported question") : ""});
    }
    addSection(reply, call.console, "Tested most at (estimated share of the loop)", table(testers, "lr"));
    reply.text += fmt::format("\nNext: \"ridgepoint lesson {0}\", \"mock test {0}\" or \"topic {1} {0}\".\n", topic.id,
                              standing.isAdded ? "remove" : "add");
    return reply;
}

template <std::string (*Change)(Study&, std::string_view)>
Reply choose(const Call& call) {
    const std::string said = Change(call.study, call.arguments.text("TOPIC"));
    Reply reply{toJson(standingIn(call.study, call.arguments.text("TOPIC"))), wrapped(said)};
    reply.json["message"] = said;
    return reply;
}

}  // namespace

Commands topicCommands() {
    const Parameter topic{"TOPIC", "such as roofline"};
    return {
        {"topic", "Browse the topics, and add one to your plan", {}, list},
        {"topic list", "List the topics, what each builds on, and where you stand", {}, list},
        {"topic show", "Show a topic's reading, items, practice and companies", {topic}, show},
        {"topic add", "Put a topic, with what it builds on, first in your plan", {topic}, choose<addToPlan>},
        {"topic remove", "Take a topic that you added out of your plan", {topic}, choose<takeOutOfPlan>},
        {"topic drop", "Plan none of a topic's work", {topic}, choose<dropTopic>},
        {"topic known",
         "Plan none of a topic's work, and count its items as self-reported",
         {topic},
         choose<markTopicKnown>},
        {"topic reset", "Let the interviews decide on a topic again", {topic}, choose<resetTopic>},
    };
}

}  // namespace ridgepoint::cli
