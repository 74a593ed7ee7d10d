#include "app/study/interviews/company_edits.h"

#include "app/study/written.h"
#include "base/names.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using nlohmann::json;

json encoded(const Round& round) {
    json topics = json::array();
    for (const auto& [topic, weight] : round.topics) topics.push_back({{"id", topic.text}, {"weight", weight}});
    return {
        {"id", round.id},          {"name", round.name},     {"text", round.about.text}, {"basis", round.about.basis},
        {"url", round.about.url},  {"weight", round.weight}, {"topics", topics},         {"minutes", round.minutes},
        {"coding", round.isCoding}};
}

Round decodedRound(const json& kept) {
    Round round{.id = kept.at("id"),
                .name = kept.at("name"),
                .about = {kept.at("text"), kept.at("basis"), kept.at("url")},
                .weight = kept.at("weight"),
                .minutes = kept.at("minutes"),
                .isCoding = kept.at("coding")};
    for (const json& topic : kept.at("topics"))
        round.topics.push_back({{topic.at("id").get<std::string>()}, topic.at("weight")});
    return round;
}

}  // namespace

Document toDocument(const std::string& company, const CompanyEdits& edits) {
    json tracks = json::object();
    for (const auto& [track, rounds] : edits.rounds)
        for (const Round& round : rounds) tracks[track].push_back(encoded(round));
    const json body{{"name", edits.name}, {"role", edits.role}, {"rounds", tracks}};
    return {companyKind, company, bodyOf(body)};
}

CompanyEdits companyEditsOf(const Document& document) {
    const json body = json::parse(document.body);
    CompanyEdits edits{body.at("name"), body.at("role")};
    for (const auto& track : body.at("rounds").items())
        for (const json& round : track.value()) edits.rounds[track.key()].push_back(decodedRound(round));
    return edits;
}

std::vector<Company> withEdits(std::vector<Company> companies, const std::vector<Track>& roles,
                               const std::vector<Logged<Document>>& documents) {
    for (const Document& document : documents) {
        const CompanyEdits edits = companyEditsOf(document);
        const Track* role = findById(roles, edits.role);
        if (role != nullptr && findById(companies, document.id) == nullptr)
            companies.push_back({.id = document.id, .name = edits.name, .tracks = {*role}, .isOwn = true});
        const auto company = std::ranges::find(companies, document.id, &Company::id);
        if (company == companies.end()) continue;
        for (Track& track : company->tracks)
            if (const auto rounds = edits.rounds.find(track.id); rounds != edits.rounds.end())
                track = withRounds(track, rounds->second);
    }
    return companies;
}

}  // namespace ridgepoint
