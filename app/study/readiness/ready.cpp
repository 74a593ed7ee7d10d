#include "app/study/readiness/ready.h"

#include "app/study/plan/forecast.h"
#include "app/study/plan/interviews.h"
#include "base/names.h"

namespace ridgepoint {
namespace {

std::vector<CompanyReadiness> interviewsAhead(Study& study) {
    std::vector<CompanyReadiness> subjects;
    for (const Interview& interview : study.progress().interviews) {
        const Track* track = study.curriculum().track(interview.company, interview.track);
        if (track != nullptr && interview.date >= study.studyDay())
            subjects.push_back({.company = findById(study.curriculum().companies, interview.company),
                                .track = track,
                                .date = interview.date,
                                .interview = interview.id});
    }
    return subjects;
}

std::vector<CompanyReadiness> subjectsFor(Study& study, std::string_view companyName, std::string_view trackName) {
    const std::vector<Company>& companies = study.curriculum().companies;
    std::vector<CompanyReadiness> subjects = interviewsAhead(study);
    if (companyName.empty()) {
        if (!trackName.empty()) throw badInput("A track belongs to a company. Name the company too.");
        if (subjects.empty())
            for (const Company& company : companies) subjects.push_back({&company, &company.tracks.front()});
        return subjects;
    }
    const Company& company = findNamed("company", companyName, companies);
    const Track& track = findTrack(company, trackName);
    for (const CompanyReadiness& subject : subjects)
        if (subject.company == &company && (trackName.empty() || subject.track == &track)) return {subject};
    return {{&company, &track}};
}

double weightedMean(const std::map<std::string, double>& shares, const TopicFractions& topics) {
    double sum = 0;
    double total = 0;
    for (const auto& [topic, share] : shares) {
        sum += share * topics.at(topic);
        total += share;
    }
    return total > 0 ? std::min(1.0, sum / total) : 0;
}

}  // namespace

std::vector<CompanyReadiness> readiness(Study& study, std::string_view company, std::string_view track) {
    const std::vector<CompanyReadiness> subjects = subjectsFor(study, company, track);
    if (subjects.empty() || !subjects.front().date) return readiness(study, company, track, {});
    const PlanStart start = startFromTodaysList(study);
    return readiness(study, company, track, expectedProgress(study.curriculum(), study.progress(), start));
}

std::function<ExpectedProgress()> prepareForecast(Study& study) {
    PlanStart start = startFromTodaysList(study);
    return [curriculum = study.curriculum(), progress = study.progress(), start = std::move(start)] {
        return expectedProgress(curriculum, progress, start);
    };
}

std::vector<CompanyReadiness> readiness(Study& study, std::string_view company, std::string_view track,
                                        const ExpectedProgress& expected) {
    std::vector<CompanyReadiness> subjects = subjectsFor(study, company, track);
    const Curriculum& curriculum = study.curriculum();
    for (CompanyReadiness& subject : subjects) {
        subject.now = trackReadiness(curriculum, *subject.track, study.progress(), study.studyDay());
        subject.onTheDay = subject.now.fraction;
        if (subject.date) addForecast(study, expected, subject);
    }
    return subjects;
}

void addForecast(Study& study, const std::map<Day, TopicFractions>& expected, CompanyReadiness& readiness) {
    const Interview interview = interviewWithId(study, readiness.interview);
    const auto shares = roundShares(study.curriculum(), *readiness.track);
    const std::vector<RoundReadiness>& rounds = readiness.now.rounds;
    CurvePoint point{study.studyDay(), readiness.now.fraction};
    readiness.roundDates.clear();
    for (const RoundReadiness& round : rounds) {
        point.rounds.push_back(round.fraction.value_or(0));
        readiness.roundDates.push_back(interview.dateOf(round.id));
    }
    readiness.curve = {point};
    for (const auto& [date, topics] : expected) {
        if (date > interview.date) break;
        point.date = date;
        point.fraction = 0;
        for (std::size_t round = 0; round < rounds.size(); ++round) {
            // A round that is over stays where it stood on its day.
            if (date <= readiness.roundDates[round]) point.rounds[round] = weightedMean(shares[round], topics);
            point.fraction = std::min(1.0, point.fraction + rounds[round].weight * point.rounds[round]);
        }
        readiness.curve.push_back(point);
    }
    readiness.onTheDay = point.fraction;
    readiness.roundsOnTheDay = point.rounds;
}

void reportItem(Study& study, std::string_view item, bool ticked) {
    std::vector<Item> items;
    for (const Topic& topic : study.curriculum().topics)
        items.insert(items.end(), topic.items.begin(), topic.items.end());
    const Item& named = findNamed("item", item, items);
    if (study.progress().selfReportedItems.contains(named.id) == ticked) return;
    study.record(fmt::format("{} \"{}\"", ticked ? "Ticked" : "Unticked", named.text),
                 [&](Action& action) { action.add(ItemTick{named.id, ticked}); });
}

}  // namespace ridgepoint
