#include "curriculum/company.h"

#include "base/content_files.h"
#include "base/names.h"
#include "base/toml_table.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr double gainToComeFirst = 1.5;

Statement readStatement(const TomlTable& table) {
    const std::vector<std::string_view> bases{"official", "official, second-hand", "candidate-reported", "inferred",
                                              "not known"};
    Statement statement{table.text("text"), std::string(bases[table.choice("basis", bases)])};
    if (!table.text("url", "").empty()) statement.url = checkedUrl(table.text("url"), table.place("url"));
    if (statement.basis.starts_with("official") && statement.url.empty())
        throw ContentError(table.place("basis"), "an official statement needs its \"url\"");
    return statement;
}

std::vector<Statement> readStatements(const TomlTable& owner) {
    std::vector<Statement> statements;
    for (const TomlTable& table : owner.tables("statements")) {
        table.allowOnly({"text", "basis", "url", "on"});
        statements.push_back(readStatement(table));
        statements.back().isOnWeights = table.has("on") && table.choice("on", {"rounds", "weights"}) == 1;
    }
    return statements;
}

Round readRound(const TomlTable& table) {
    table.allowOnly({"id", "name", "text", "basis", "url", "weight", "topics", "minutes", "coding"});
    Round round{.id = checkedId(table.text("id"), table.place("id")),
                .name = table.text("name"),
                .about = readStatement(table),
                .weight = table.number("weight", Round::leastWeight, Round::mostWeight),
                .minutes = Round::usualMinutes,
                .isCoding = table.flag("coding", false)};
    if (table.has("minutes"))
        round.minutes = static_cast<int>(table.integer("minutes", Round::leastMinutes, Round::mostMinutes));
    if (!table.has("topics")) return round;
    const TomlTable weights = table.table("topics");
    for (const std::string& topic : weights.keys())
        round.topics.push_back(
            {{topic, weights.place(topic)}, weights.number(topic, Round::leastWeight, Round::mostWeight)});
    return round;
}

// Fills in whatever the table gives, over what `track` holds.
Track readOver(Track track, const TomlTable& table) {
    track.name = track.name.empty() ? table.text("name") : table.text("name", track.name);
    track.summary = table.text("summary", track.summary);
    track.statements = readStatements(table);
    if (table.has("order")) track.order = table.placedTexts("order");
    if (table.has("rounds")) track.rounds.clear();
    for (const TomlTable& round : table.tables("rounds")) track.rounds.push_back(readRound(round));
    if (track.rounds.empty()) throw ContentError(table.place(), "a track needs at least one round");
    return track;
}

Track readTrack(const TomlTable& table, const std::vector<Track>& roles) {
    table.allowOnly({"id", "name", "summary", "role", "order", "rounds", "statements"});
    const Track* role = findById(roles, table.text("role", ""));
    if (role == nullptr && table.has("role"))
        throw ContentError(table.place("role"),
                           fmt::format("broken link: there is no role \"{}\"", table.text("role")));
    Track track = role != nullptr ? *role : Track{};
    track.id = checkedId(table.text("id"), table.place("id"));
    return readOver(std::move(track), table);
}

}  // namespace

Track readRole(const std::filesystem::path& file) {
    const TomlTable table = TomlTable::read(file);
    table.allowOnly({"name", "summary", "order", "rounds"});
    return readOver({.id = checkedId(file.stem(), {file})}, table);
}

Company readCompany(const std::filesystem::path& file, const std::vector<Track>& roles) {
    const TomlTable table = TomlTable::read(file);
    table.allowOnly({"name", "aliases", "statements", "tracks"});
    Company company{checkedId(file.stem(), {file}), table.text("name"), table.texts("aliases"), readStatements(table)};
    for (const TomlTable& track : table.tables("tracks")) company.tracks.push_back(readTrack(track, roles));
    if (company.tracks.empty()) throw ContentError(table.place(), "a company needs at least one track");
    return company;
}

std::map<std::string, double> topicWeights(const std::vector<Round>& rounds) {
    std::map<std::string, double> weights;
    for (const Round& round : rounds) {
        double total = 0;
        for (const Round::TopicWeight& entry : round.topics) total += entry.weight;
        for (const Round::TopicWeight& entry : round.topics)
            weights[entry.topic.text] += round.weight * entry.weight / total;
    }
    return weights;
}

std::map<std::string, double> topicShares(const std::vector<Round>& rounds) {
    std::map<std::string, double> shares = topicWeights(rounds);
    double total = 0;
    for (const auto& [topic, weight] : shares) total += weight;
    for (auto& [topic, weight] : shares) weight /= total;
    return shares;
}

Track withRounds(Track track, std::vector<Round> rounds) {
    std::map<std::string, double> before = topicWeights(track.rounds);
    const std::map<std::string, double> after = topicWeights(rounds);
    std::erase_if(track.order, [&](const PlacedText& topic) { return !after.contains(topic.text); });
    for (const auto& [topic, weight] : after)
        if (std::ranges::count(track.order, topic, &PlacedText::text) == 0) track.order.push_back({topic});
    std::ranges::stable_sort(track.order, std::greater(), [&](const PlacedText& topic) {
        const double weight = after.at(topic.text);
        return weight >= gainToComeFirst * before[topic.text] ? weight : 0;
    });
    track.rounds = std::move(rounds);
    track.isEdited = true;
    return track;
}

}  // namespace ridgepoint
