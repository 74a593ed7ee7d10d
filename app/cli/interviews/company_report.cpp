#include "app/cli/interviews/company_report.h"

#include "app/study/interviews/asked.h"
#include "base/percent.h"
#include "base/text.h"
#include "curriculum/bank.h"

namespace ridgepoint::cli {
namespace {

std::string heading(const Call& call, std::string_view title) {
    return "\n" + call.console.paint(Tone::Strong, title) + "\n";
}

Json toJson(const Statement& statement) {
    return {{"text", statement.text}, {"basis", statement.basis}, {"url", statement.url}};
}

std::string sourced(const Statement& statement, std::size_t indent) {
    return wrapped(trimmed(fmt::format("[{}] {} {}", statement.basis, statement.text, statement.url)), indent);
}

void addStatements(const Call& call, const Loop& loop, bool onWeights, Reply& reply) {
    const std::vector<Statement> statements = loop.statements(onWeights);
    if (!statements.empty()) reply.text += heading(call, onWeights ? "What is weighted" : "What is known of the loop");
    for (const Statement& statement : statements) {
        reply.json["statements"].push_back(toJson(statement));
        reply.text += sourced(statement, 4).replace(2, 1, "-");
    }
}

void addOrder(const Call& call, const Loop& loop, Reply& reply) {
    auto shares = topicShares(loop.track.rounds);
    std::vector<Row> rows;
    for (const Topic* topic : topicsOf(call.study.curriculum(), loop.track)) {
        const double share = shares[topic->id];
        reply.json["order"].push_back({{"topic", topic->id}, {"share", share}});
        rows.push_back({fmt::format("  {}", rows.size() + 1), topic->id, share > 0 ? percentText(share) : "",
                        topic->title + (share > 0 ? "" : " (others build on it)")});
    }
    reply.text += heading(call, "The order to prepare in, with each topic's share") + table(rows, "rlr");
}

}  // namespace

Reply roundsReply(const Call& call, const Loop& loop) {
    Reply reply{{{"id", loop.company.id},
                 {"name", loop.company.name},
                 {"track", loop.track.id},
                 {"edited", loop.track.isEdited},
                 {"rounds", Json::array()}},
                heading(call, loop.track.isEdited ? "Rounds, as you edited them" : "Rounds, with inferred weights")};
    for (const Round& round : loop.track.rounds) {
        Json json{{"id", round.id},           {"name", round.name},       {"weight", round.weight},
                  {"minutes", round.minutes}, {"coding", round.isCoding}, {"topics", Json::object()}};
        json.update(toJson(round.about));
        std::vector<std::string> topics;
        for (const auto& [topic, weight] : round.topics) {
            json["topics"][topic.text] = weight;
            topics.push_back(fmt::format("{}={}", topic.text, weight));
        }
        reply.json["rounds"].push_back(json);
        reply.text +=
            fmt::format("  {}: {}; weight {}; a {}mock takes {}\n{}{}", round.id, round.name, round.weight,
                        round.isCoding ? "coding " : "", durationText(round.minutes), sourced(round.about, 4),
                        wrapped(topics.empty() ? "No topic here prepares you for it." : joined(topics, " "), 4));
    }
    return reply;
}

Reply loopReply(const Call& call, const Loop& loop) {
    const Reply rounds = roundsReply(call, loop);
    Reply reply{rounds.json, call.console.paint(Tone::Strong, loop.title()) + "\n" + wrapped(loop.track.summary) +
                                 wrapped(loop.caveat())};
    reply.json["statements"] = Json::array();
    addStatements(call, loop, false, reply);
    reply.text += rounds.text;
    addStatements(call, loop, true, reply);
    addOrder(call, loop, reply);
    const Reply asked = askedReply(call, loop.company);
    reply.json.update(bankReply(call, loop).json);
    reply.json.update(asked.json);
    if (!asked.json["asked"].empty()) reply.text += heading(call, "You were asked") + asked.text;
    reply.text += fmt::format("\nIts {2}: ridgepoint company bank {0} --track {1}\n"
                              "A timed round: ridgepoint mock start {0} --track {1} [--round ROUND]\n",
                              loop.company.id, loop.track.id, counted(std::ssize(reply.json["bank"]), "question"));
    return reply;
}

Reply bankReply(const Call& call, const Loop& loop) {
    Json bank = Json::array();
    std::vector<Row> rows;
    for (const auto& [question, standing] : bankOf(call.study.curriculum(), loop.company, loop.track)) {
        bank.push_back({{"id", question->id},
                        {"title", question->title},
                        {"standing", standingName(standing)},
                        {"difficulty", question->difficulty}});
        rows.push_back({std::string(standingName(standing)), std::string(difficultyName(*question)), question->id,
                        question->title});
    }
    return {{{"bank", bank}}, table(rows) + "Answer one: ridgepoint question --question ID\n"};
}

Reply askedReply(const Call& call, const Company& company) {
    Reply reply{{{"asked", Json::array()}}};
    for (const AskedQuestion& asked : listAsked(call.study, company.id)) {
        reply.json["asked"].push_back({{"id", asked.id}, {"text", asked.text}, {"date", isoDate(asked.notedOn)}});
        reply.text += wrapped(fmt::format("{}. {} ({})", asked.id, asked.text, shortDate(asked.notedOn)), 2);
    }
    if (reply.text.empty())
        reply.text = fmt::format("None noted. Add one: ridgepoint company asked {} TEXT\n", company.id);
    return reply;
}

}  // namespace ridgepoint::cli
