#include "app/cli/command_groups.h"
#include "app/cli/plan/task_text.h"
#include "app/study/readiness/outlook.h"
#include "base/percent.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

Json toJson(const ItemStatus& item) {
    Json evidence = Json::array();
    for (const EvidenceStatus& one : item.evidence)
        evidence.push_back({{"kind", kindName(one.evidence.kind)},
                            {"id", one.evidence.id},
                            {"goal", one.evidence.goal},
                            {"holds", one.holds},
                            {"basis", one.basis},
                            {"detail", one.detail}});
    return {{"id", item.id},
            {"topic", item.topic},
            {"text", item.text},
            {"ticked", item.ticked()},
            {"self_reported", item.selfReported && !item.proven},
            {"evidence", evidence}};
}

void addForecastJson(const CompanyReadiness& readiness, Json& json) {
    json["curve"] = Json::array();
    for (const CurvePoint& point : readiness.curve)
        json["curve"].push_back(
            {{"date", isoDate(point.date)}, {"fraction", point.fraction}, {"rounds", point.rounds}});
    for (std::size_t index = 0; index < readiness.roundDates.size(); ++index) {
        Json& round = json["rounds"][index];
        round["date"] = isoDate(readiness.roundDates[index]);
        round["on_the_day"] = round["now"].is_null() ? Json() : Json(readiness.roundsOnTheDay[index]);
    }
}

Json toJson(const CompanyReadiness& readiness, const std::vector<Boost>& boosts) {
    Json json{{"id", readiness.company->id},
              {"track", readiness.track->id},
              {"date", readiness.date ? Json(isoDate(*readiness.date)) : Json()},
              {"now", readiness.now.fraction},
              {"on_the_day", readiness.onTheDay},
              {"rounds", Json::array()},
              {"items", Json::array()}};
    for (const RoundReadiness& round : readiness.now.rounds)
        json["rounds"].push_back({{"id", round.id},
                                  {"name", round.name},
                                  {"weight", round.weight},
                                  {"now", round.fraction ? Json(*round.fraction) : Json()},
                                  {"basis", round.about.basis}});
    for (const TopicReadiness& topic : readiness.now.topics)
        for (const ItemStatus& item : topic.items) json["items"].push_back(toJson(item));
    addForecastJson(readiness, json);
    json["boosts"] = Json::array();
    for (const Boost& boost : boosts)
        json["boosts"].push_back({{"topic", boost.topic},
                                  {"gain", boost.gain},
                                  {"minutes", boost.minutes},
                                  {"start", taskJson(boost.start)}});
    return json;
}

std::string itemText(const ItemStatus& item, const Call& call) {
    const Console& console = call.console;
    const std::string suffix = item.selfReported && !item.proven ? " (self-reported)" : "";
    std::string text =
        wrapped(item.text + suffix, 6).replace(2, 3, item.ticked() ? console.paint(Tone::Good, "[x]") : "[ ]");
    if (!call.arguments.has("--evidence")) return text;
    text += console.paint(Tone::Muted, "      item " + item.id) + "\n";
    for (const EvidenceStatus& one : item.evidence)
        text += fmt::format("      {} {}{}: {} ({})\n", one.holds ? "+" : "-", one.evidence.subjectKey(),
                            one.evidence.goal.empty() ? "" : "/" + one.evidence.goal, one.detail, one.basis);
    return text;
}

std::string toText(const CompanyReadiness& readiness, const Call& call) {
    const Console& console = call.console;
    std::string text;
    for (const TopicReadiness& topic : readiness.now.topics) {
        text += fmt::format("{}  {}\n", console.paint(Tone::Strong, topic.title), percentText(topic.fraction));
        for (const ItemStatus& item : topic.items) text += itemText(item, call);
        text += "\n";
    }
    text += console.paint(Tone::Strong, fmt::format("{}, {}: {} now", readiness.company->name, readiness.track->name,
                                                    percentText(readiness.now.fraction)));
    if (readiness.date)
        text += fmt::format("; {} on {} if you follow the plan", percentText(readiness.onTheDay),
                            shortDate(*readiness.date));
    std::vector<Row> rounds;
    for (const RoundReadiness& round : readiness.now.rounds) {
        const std::size_t index = rounds.size();
        Row row{"  " + round.name, round.fraction ? percentText(*round.fraction) : "not covered", "", ""};
        if (readiness.date && round.fraction) {
            row[2] = percentText(readiness.roundsOnTheDay[index]);
            row[3] = "on " + shortDate(readiness.roundDates[index]);
        }
        row.push_back(console.paint(Tone::Muted, round.about.basis));
        rounds.push_back(row);
    }
    return text + "\n" + table(rounds, "lrr") + "\n";
}

std::string boostsText(const std::vector<Boost>& boosts) {
    std::string text;
    for (const Boost& boost : boosts)
        text += fmt::format("  {}: {} more, for {}\n    {}\n", boost.title,
                            counted(std::max(1L, std::lround(100 * boost.gain)), "point"), durationText(boost.minutes),
                            commandFor(boost.start));
    return text.empty() ? "" : "What would raise it most\n" + text + "\n";
}

Reply ready(const Call& call) {
    Reply reply{{{"companies", Json::array()}}};
    for (const CompanyReadiness& one :
         readiness(call.study, call.arguments.text("COMPANY"), call.arguments.text("--track"))) {
        const std::vector<Boost> boosts = topBoosts(call.study, one);
        reply.json["companies"].push_back(toJson(one, boosts));
        reply.text += toText(one, call) + boostsText(boosts);
    }
    reply.text +=
        wrapped("This is the weighted share of items that you have shown, not a chance of an offer. Ridgepoint "
                "is independent of every company, and your recruiter knows the real loop.");
    if (!call.arguments.has("--evidence")) reply.text += "What is behind each item: ridgepoint ready --evidence\n";
    return reply;
}

Reply tick(const Call& call) {
    const bool ticked = !call.arguments.has("--off");
    reportItem(call.study, call.arguments.text("ITEM"), ticked);
    return {{{"self_reported", ticked}},
            ticked ? "Ticked, as self-reported.\n" : "It now rests on its evidence alone.\n"};
}

}  // namespace

Commands readyCommands() {
    return {
        {"ready",
         "Show how ready you are, now and on the day",
         {{"COMPANY", "by default each one that you have an interview with", Optional},
          {"--track", "the company's track", Optional},
          {"--evidence", "show what is behind each item", Flag}},
         ready},
        {"tick",
         "Tick an item by hand",
         {{"ITEM", "from \"ready --evidence\""}, {"--off", "take the tick away", Flag}},
         tick},
    };
}

}  // namespace ridgepoint::cli
