#include "app/cli/command_groups.h"
#include "app/cli/reply_parts.h"
#include "app/study/library/content_check.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

Json toJson(const Topic& topic) {
    Json json{{"id", topic.id},         {"title", topic.title},
              {"core", topic.core},     {"builds_on", textsOf(topic.buildsOn)},
              {"items", Json::array()}, {"resources", listOf(topic.resources, resourceJson)}};
    for (const Item& item : topic.items) json["items"].push_back({{"id", item.id}, {"text", item.text}});
    return json;
}

Json toJson(const Question& question) {
    std::vector<std::string> companies = textsOf(question.reportedAt);
    for (const PlacedText& company : question.fits) companies.push_back(company.text);
    return {{"id", question.id},
            {"topic", question.topic.text},
            {"title", question.title},
            {"companies", companies},
            {"reported_at", textsOf(question.reportedAt)},
            {"must_know", question.mustKnow}};
}

Json toJson(const Company& company) {
    Json tracks = Json::array();
    for (const Track& track : company.tracks) tracks.push_back(track.id);
    return {{"id", company.id}, {"name", company.name}, {"tracks", tracks}};
}

template <class DrillOrLab>
Json toJson(const DrillOrLab& thing) {
    return {{"id", thing.id}, {"topic", thing.topic.text}, {"title", thing.title}};
}

Json inventory(const Curriculum& all, const std::vector<ExplainerPage>& explainers) {
    return {{"topics", listOf(all.topics, toJson)},       {"questions", listOf(all.questions, toJson)},
            {"companies", listOf(all.companies, toJson)}, {"drills", listOf(all.drills, toJson)},
            {"labs", listOf(all.labs, toJson)},           {"explainers", listOf(explainers, toJson)},
            {"chains", listOf(all.chains, toJson)},       {"recall_cards", listOf(all.recallCards, toJson)}};
}

Reply list(const Call& call) {
    const Curriculum& all = call.study.curriculum();
    const std::vector<ExplainerPage> explainers = listExplainers(call.study);
    std::vector<Row> rows;
    for (const Topic* topic : allTopicsInOrder(all)) {
        rows.push_back(
            {call.console.paint(Tone::Strong, "topic"), call.console.paint(Tone::Strong, topic->id), topic->title});
        for (const Resource& resource : topic->resources) rows.push_back({"  resource", resource.id, resource.title});
        for (const ExplainerPage* page : ofTopic(explainers, *topic))
            rows.push_back({"  explainer", page->id, page->title});
        for (const Drill* drill : ofTopic(all.drills, *topic)) rows.push_back({"  drill", drill->id, drill->title});
        for (const Chain* chain : ofTopic(all.chains, *topic)) rows.push_back({"  chain", chain->id, chain->title});
        for (const Drill* card : ofTopic(all.recallCards, *topic)) rows.push_back({"  recall", card->id, card->title});
        for (const LabOutline* lab : ofTopic(all.labs, *topic)) rows.push_back({"  lab", lab->id, lab->title});
        for (const Question* asked : ofTopic(all.questions, *topic))
            rows.push_back({"  question", asked->id, asked->title});
        rows.emplace_back();
    }
    for (const Company& company : all.companies)
        for (const Track& track : company.tracks)
            rows.push_back({"company", company.id + " --track " + track.id, company.name + ", " + track.name});
    return {inventory(all, explainers), table(rows) + "\n" + contentCounts(all) + ".\n"};
}

Reply check(const Call& call) {
    const StudySetup& setup = call.study.setup();
    const std::vector<std::filesystem::path> folders =
        call.arguments.has("DIR") ? foldersToCheck(call.arguments.text("DIR"), setup.shippedData)
                                  : setup.contentFolders();
    const auto [content, explainers, found] = checkFolders(folders);
    Reply reply{inventory(content.curriculum, explainers)};
    Json problems = Json::array();
    for (const ContentError& problem : found) {
        problems.push_back(
            {{"file", problem.place().file.string()}, {"line", problem.place().line}, {"message", problem.problem()}});
        reply.text += std::string(problem.what()) + "\n";
    }
    reply.json["problems"] = problems;
    if (!problems.empty()) {
        reply.json["error"] = trimmed(reply.text);
        reply.exit = Exit::FellShort;
    }
    reply.text +=
        fmt::format("{} in {}.\n", counted(std::ssize(problems), "problem"), contentCounts(content.curriculum));
    return reply;
}

}  // namespace

Commands contentCommands() {
    return {
        {"content", "List or check topics, drills, questions, labs and companies", {}, list},
        {"content list", "List all the content", {}, list},
        {"content check",
         "Find broken links, cycles, unit mismatches and items without evidence",
         {{"DIR", "a content folder; by default the shipped content and your own", Parameter::Use::Optional}},
         check},
    };
}

}  // namespace ridgepoint::cli
