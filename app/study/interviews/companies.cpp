#include "app/study/interviews/companies.h"

#include "app/study/interviews/company_edits.h"
#include "app/study/plan/interviews.h"
#include "app/study/written.h"
#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

CompanyEdits editsOf(Study& study, const std::string& company) {
    for (const Document& document : study.store().documents(companyKind))
        if (document.id == company) return companyEditsOf(document);
    return {};
}

void save(Study& study, const std::string& summary, const std::string& company, const CompanyEdits& edits) {
    study.record(summary, [&](Action& action) { action.add(toDocument(company, edits)); });
}

std::vector<Round> roundsNow(Study& study, const Loop& loop) {
    return findLoop(study, loop.company.id, loop.track.id).track.rounds;
}

void saveRounds(Study& study, const Loop& loop, const std::string& summary, const std::vector<Round>& rounds) {
    if (topicShares(rounds).empty())
        throw badInput("That would leave nothing to prepare for. Give another round a topic first.");
    CompanyEdits edits = editsOf(study, loop.company.id);
    edits.rounds[loop.track.id] = rounds;
    save(study, fmt::format("{} at {}", summary, loop.company.name), loop.company.id, edits);
}

// From the name's ASCII letters and digits, and unlike that of any of `things`.
template <class Thing>
std::string freshId(std::string_view name, std::string_view fallback, const std::vector<Thing>& things) {
    std::string stem;
    for (const char letter : lowercase(name)) {
        const bool isKept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (isKept || (!stem.empty() && stem.back() != '-')) stem += isKept ? letter : '-';
    }
    if (stem.ends_with('-')) stem.pop_back();
    // A bare number, and the must-know run, are the addresses of other mocks.
    if (stem.empty() || parseNumber<int>(stem) || stem == "must-know")
        stem = stem.empty() ? std::string(fallback) : fmt::format("{}-{}", fallback, stem);
    std::string id = stem;
    for (int number = 2; findById(things, id) != nullptr; ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

template <class Thing>
void requireNewName(std::string_view what, const std::string& name, const std::vector<Thing>& things) {
    for (const Thing& thing : things)
        if (lowercase(thing.name) == lowercase(name) || thing.id == lowercase(name))
            throw badInput("There is a {} called {} already. Edit that one, or choose another name.", what, thing.name);
}

double readWeight(std::string_view typed, bool mayBeZero) {
    const auto weight = parseNumber<double>(replaced(std::string(trimmed(typed)), ",", "."));
    if (weight && ((mayBeZero && *weight == 0) || (*weight >= Round::leastWeight && *weight <= Round::mostWeight)))
        return *weight;
    throw badInput("A weight is a number from {} to {}, such as 2 or 0.5, not \"{}\".", Round::leastWeight,
                   Round::mostWeight, typed);
}

int readRoundMinutes(std::string_view typed) {
    const auto minutes = parseNumber<int>(trimmed(typed));
    if (minutes && *minutes >= Round::leastMinutes && *minutes <= Round::mostMinutes) return *minutes;
    throw badInput("A round lasts from {} to {} minutes, not \"{}\".", Round::leastMinutes, Round::mostMinutes, typed);
}

void weighTopic(Round& round, const std::string& topic, double weight) {
    const auto known =
        std::ranges::find_if(round.topics, [&](const Round::TopicWeight& one) { return one.topic.text == topic; });
    if (known != round.topics.end())
        known->weight = weight;
    else
        round.topics.push_back({{topic}, weight});
    std::erase_if(round.topics, [](const Round::TopicWeight& one) { return one.weight == 0; });
}

Round changed(Study& study, Round round, const RoundChange& change) {
    const std::string name = writtenName("The round's name", change.name.value_or(round.name));
    const std::string text = writtenText("What is said of the round", change.text.value_or(round.about.text));
    // A source vouches only for the words that it came with.
    if (name != round.name || text != round.about.text) round.about = {text, "yours"};
    round.name = name;
    if (change.weight) round.weight = readWeight(*change.weight, false);
    if (change.minutes) round.minutes = readRoundMinutes(*change.minutes);
    round.isCoding = change.isCoding.value_or(round.isCoding);
    for (const auto& [topic, weight] : change.topics)
        weighTopic(round, findNamed("topic", topic, study.curriculum().topics).id, readWeight(weight, true));
    return round;
}

}  // namespace

std::string loopTitle(const Company& company, const Track& track) {
    return company.tracks.size() > 1 ? company.name + ", " + track.name : company.name;
}

std::string Loop::caveat() const {
    return fmt::format(
        "Ridgepoint is independent of {}. {} Your recruiter knows the real loop: ask them.", company.name,
        track.isEdited ? "The weights are inferred, except where you changed them." : "Every weight is inferred.");
}

std::vector<Statement> Loop::statements(bool onWeights) const {
    std::vector<Statement> all = company.statements;
    all.insert(all.end(), track.statements.begin(), track.statements.end());
    std::erase_if(all, [&](const Statement& statement) { return statement.isOnWeights != onWeights; });
    return all;
}

Loop findLoop(Study& study, std::string_view company, std::string_view track) {
    const Company found = findNamed("company", company, study.curriculum().companies);
    for (const Interview& interview : study.progress().interviews) {
        const Track* ahead = findById(found.tracks, interview.track);
        if (track.empty() && interview.company == found.id && interview.date >= study.studyDay() && ahead != nullptr)
            return {found, *ahead};
    }
    return {found, findTrack(found, track)};
}

Loop loopAt(Study& study, std::string_view address) {
    const std::vector<std::string> parts = split(address, '/');
    return findLoop(study, parts.front(), parts.size() > 1 ? parts[1] : "");
}

Round addRound(Study& study, const Loop& loop, const RoundChange& change) {
    return study.alone([&] {
        std::vector<Round> rounds = roundsNow(study, loop);
        Round round = changed(study, {.weight = 1, .minutes = Round::usualMinutes}, change);
        requireNewName("round", round.name, rounds);
        round.id = freshId(round.name, "round", rounds);
        rounds.push_back(round);
        saveRounds(study, loop, "Added the round " + round.name, rounds);
        return round;
    });
}

Round editRound(Study& study, const Loop& loop, std::string_view round, const RoundChange& change) {
    return study.alone([&] {
        std::vector<Round> rounds = roundsNow(study, loop);
        Round edited = changed(study, findNamed("round", round, rounds), change);
        *std::ranges::find(rounds, edited.id, &Round::id) = edited;
        saveRounds(study, loop, "Changed the round " + edited.name, rounds);
        return edited;
    });
}

void removeRound(Study& study, const Loop& loop, std::string_view round) {
    study.alone([&] {
        std::vector<Round> rounds = roundsNow(study, loop);
        const Round removed = findNamed("round", round, rounds);
        std::erase_if(rounds, [&](const Round& one) { return one.id == removed.id; });
        saveRounds(study, loop, "Removed the round " + removed.name, rounds);
    });
}

void resetRounds(Study& study, const Loop& loop) {
    study.alone([&] {
        CompanyEdits edits = editsOf(study, loop.company.id);
        if (edits.rounds.erase(loop.track.id) > 0)
            save(study, "Reset the rounds at " + loop.company.name, loop.company.id, edits);
    });
}

Loop addCompany(Study& study, std::string_view name, std::string_view role) {
    return study.alone([&] {
        const Curriculum& curriculum = study.curriculum();
        const CompanyEdits edits{writtenName("The company's name", name), findNamed("role", role, curriculum.roles).id};
        requireNewName("company", edits.name, curriculum.companies);
        const std::string id = freshId(edits.name, "company", curriculum.companies);
        save(study, "Added " + edits.name, id, edits);
        const Company& added = *findById(study.curriculum().companies, id);
        return Loop{added, added.tracks.front()};
    });
}

void removeCompany(Study& study, std::string_view company) {
    study.alone([&] {
        const Company removed = findNamed("company", company, study.curriculum().companies);
        if (!removed.isOwn)
            throw badInput("Only a company that you added can be removed, and {} is not one.", removed.name);
        for (const Interview& interview : study.progress().interviews)
            if (interview.company == removed.id)
                throw badInput("You have an interview with {} on {}. Remove that first.", removed.name,
                               shortDate(interview.date));
        study.record("Removed " + removed.name,
                     [&](Action& action) { action.add(Document{companyKind, removed.id, "{}", true}); });
    });
}

}  // namespace ridgepoint
