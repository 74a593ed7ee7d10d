#include "app/study/readiness/topic_standing.h"

#include "app/study/interviews/companies.h"
#include "curriculum/planning/backlog.h"
#include "curriculum/topic_choice.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::set<std::string> topicsWithWork(Study& study) {
    std::set<std::string> topics;
    for (const Pending& pending : backlog(study.curriculum(), study.progress(), study.studyDay()))
        if (!pending.optional) topics.insert(pending.task.topic);
    return topics;
}

TopicStanding standingOf(Study& study, const TopicView& view, const std::set<std::string>& withWork) {
    TopicStanding result{.view = view,
                         .ticked = static_cast<int>(std::ranges::count_if(view.items, &ItemStatus::ticked)),
                         .hasWorkInPlan = withWork.contains(view.topic->id),
                         .isAdded = choiceOf(study.progress(), view.topic->id) == TopicChoice::Pinned};
    if (result.hasWorkInPlan) result.stage = Stage::Planned;
    if (view.lessonRead || result.ticked > 0) result.stage = Stage::Begun;
    if (result.ticked > 0 && result.ticked == std::ssize(view.items)) result.stage = Stage::Ready;
    return result;
}

}  // namespace

double TopicStanding::fraction() const {
    return ticked / static_cast<double>(std::max<std::size_t>(1, view.items.size()));
}

std::string TopicStanding::tickedText() const { return fmt::format("{} of {}", ticked, view.items.size()); }

std::string_view stageName(Stage stage) {
    constexpr std::array names{"Not in your plan", "In your plan", "Begun", "Ready"};
    return names.at(static_cast<std::size_t>(stage));
}

std::vector<TopicStanding> listStandings(Study& study) {
    const std::set<std::string> withWork = topicsWithWork(study);
    std::vector<TopicStanding> standings;
    for (const TopicView& view : listTopics(study)) standings.push_back(standingOf(study, view, withWork));
    return standings;
}

TopicStanding standingIn(Study& study, std::string_view topic) {
    return standingOf(study, openTopic(study, topic), topicsWithWork(study));
}

std::vector<const Topic*> topicsAfter(Study& study, const Topic& topic) {
    std::vector<const Topic*> later = allTopicsInOrder(study.curriculum());
    std::erase_if(
        later, [&](const Topic* one) { return std::ranges::count(one->buildsOn, topic.id, &PlacedText::text) == 0; });
    return later;
}

std::vector<Tester> testersOf(Study& study, const Topic& topic) {
    constexpr std::size_t most = 5;
    const Curriculum& curriculum = study.curriculum();
    std::vector<Tester> testers;
    for (const Company& company : curriculum.companies) {
        Tester best{company.id};
        for (const Track& track : company.tracks)
            if (const double share = topicShares(track.rounds)[topic.id]; share > best.share)
                best = {company.id, track.id, loopTitle(company, track), share};
        for (const Question* question : ofTopic(curriculum.questions, topic))
            best.reported += static_cast<int>(std::ranges::count(question->reportedAt, company.id, &PlacedText::text));
        if (best.share > 0) testers.push_back(best);
    }
    std::ranges::stable_sort(testers, std::greater{}, &Tester::share);
    testers.resize(std::min(testers.size(), most));
    return testers;
}

}  // namespace ridgepoint
