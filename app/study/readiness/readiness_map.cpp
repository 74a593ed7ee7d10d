#include "app/study/readiness/readiness_map.h"

#include "base/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::vector<CompanyReadiness> subjectsAround(Study& study, const CompanyReadiness& first) {
    const Curriculum& curriculum = study.curriculum();
    std::vector<CompanyReadiness> subjects{{first.company, first.track, first.date}};
    for (const Interview& interview : study.progress().interviews) {
        const Track* track = curriculum.track(interview.company, interview.track);
        const bool isListed = std::ranges::count(subjects, track, &CompanyReadiness::track) > 0;
        if (track != nullptr && !isListed && interview.date >= study.studyDay())
            subjects.push_back({findById(curriculum.companies, interview.company), track, interview.date});
    }
    for (const Company& company : curriculum.companies)
        if (std::ranges::count(subjects, &company, &CompanyReadiness::company) == 0)
            subjects.push_back({&company, &company.tracks.front()});
    return subjects;
}

ReadinessMap::Row& rowOf(ReadinessMap& map, const TopicReadiness& topic, std::size_t columns) {
    for (ReadinessMap::Row& row : map.rows)
        if (row.topic.id == topic.id) return row;
    map.rows.push_back({topic, std::vector<ReadinessMap::Cell>(columns)});
    return map.rows.back();
}

}  // namespace

ReadinessMap readinessMap(Study& study, const CompanyReadiness& first) {
    const std::vector<CompanyReadiness> subjects = subjectsAround(study, first);
    const Curriculum& curriculum = study.curriculum();
    ReadinessMap map;
    for (const CompanyReadiness& subject : subjects) {
        const TrackReadiness now = trackReadiness(curriculum, *subject.track, study.progress(), study.studyDay());
        const auto shares = roundShares(curriculum, *subject.track);
        for (const TopicReadiness& topic : now.topics) {
            ReadinessMap::Cell& cell = rowOf(map, topic, subjects.size()).cells[map.columns.size()];
            cell = {true, topic.weight};
            for (std::size_t round = 0; round < shares.size(); ++round)
                if (shares[round].contains(topic.id)) cell.rounds.push_back(now.rounds[round].name);
        }
        map.columns.push_back({subject.company->id + "/" + subject.track->id, subject.company->name,
                               subject.track->name, subject.date, now.fraction});
    }
    return map;
}

std::map<std::string, int> evidenceByBasis(const TrackReadiness& readiness) {
    std::map<std::string, std::set<std::string>> held;  // one drill or lab may stand behind several items
    for (const TopicReadiness& topic : readiness.topics)
        for (const ItemStatus& item : topic.items) {
            if (item.selfReported && !item.proven) held["self-rated"].insert(item.id);
            for (const EvidenceStatus& one : item.evidence)
                if (one.holds) held[one.basis].insert(one.evidence.subjectKey());
        }
    std::map<std::string, int> counts;
    for (const auto& [basis, keys] : held) counts[basis] = static_cast<int>(keys.size());
    return counts;
}

}  // namespace ridgepoint
