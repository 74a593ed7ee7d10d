#pragma once

#include "base/names.h"
#include "curriculum/planning/reviews.h"
#include "curriculum/planning/work.h"
#include "curriculum/topic_choice.h"
#include "tests/support/catch.h"

#include <algorithm>

namespace ridgepoint::test {

// What every plan promises, checked from the plan and its inputs alone.
struct Promises {
    const Curriculum& curriculum;
    const Progress& progress;
    const Plan& plan;

    static bool isNew(const Task& task) { return task.kind != TaskKind::Review && task.kind != TaskKind::Mock; }

    void forNewWork(const auto& check) const {
        for (const PlanDay& day : plan.days)
            for (const Task& task : day.tasks) {
                INFO(isoDate(day.date) << " " << task.id());
                if (isNew(task)) check(day, task);
            }
    }

    [[nodiscard]] int daysToInterview(Day day) const {
        return daysBetween(day, progress.nextInterviewDay(day).value_or(day + Days(99)));
    }

    void noDayOverflows() const {
        for (const PlanDay& day : plan.days) REQUIRE(day.plannedMinutes() <= progress.availability.minutesOn(day.date));
    }

    void prerequisitesComeFirst() const {
        std::set<std::string> read;
        const auto isRead = [&](const std::string& topic) {
            return read.contains(topic) || isSetAside(progress, topic) || isFinished(progress, TaskKind::Lesson, topic);
        };
        forNewWork([&](const PlanDay&, const Task& task) {
            if (task.kind != TaskKind::Lesson) REQUIRE(isRead(task.topic));
            if (task.kind != TaskKind::Lesson) return;
            for (const PlacedText& earlier : findById(curriculum.topics, task.topic)->buildsOn)
                REQUIRE(isRead(earlier.text));
            if (task.isLastPart) read.insert(task.topic);
        });
    }

    // The last day on which a round needs each topic. One that no round needs goes by its interview's date.
    [[nodiscard]] std::map<std::string, Day> lastNeeded() const {
        std::map<std::string, Day> last;
        for (const Interview& interview : progress.interviews) {
            const Track& track = *curriculum.track(interview.company, interview.track);
            std::map<std::string, Day> here;
            for (const Round& round : track.rounds)
                for (const auto& asked : round.topics)
                    for (const Topic* topic : withPrerequisites(curriculum, {asked.topic.text}))
                        here[topic->id] = std::max(here[topic->id], interview.dateOf(round.id));
            for (const Topic* topic : topicsOf(curriculum, track))
                last[topic->id] = std::max(last[topic->id], here.try_emplace(topic->id, interview.date).first->second);
        }
        return last;
    }

    void workComesBeforeItsRound() const {
        const std::map<std::string, Day> last = lastNeeded();
        forNewWork([&](const PlanDay& day, const Task& task) { REQUIRE(day.date < last.at(task.topic)); });
    }

    void nothingIsLearntTwice() const {
        std::set<std::string> over;
        forNewWork([&](const PlanDay& day, const Task& task) {
            const bool wasFailed = task.kind == TaskKind::Lab && progress.lab(task.subject).lastFailed == day.date;
            REQUIRE_FALSE(over.contains(task.key()));
            if (task.isLastPart && !wasFailed) over.insert(task.key());
        });
        for (const LeftOut& left : plan.leftOut) REQUIRE_FALSE(over.contains(left.task.key()));
    }

    // Up to the first date, among the topics of its rounds.
    void orderOfPreparationHolds() const {
        const Day first = progress.nextInterviewDay(plan.days.front().date).value();
        const auto interview = std::ranges::find_if(progress.interviews,
                                                    [&](const Interview& one) { return one.nextDate(first) == first; });
        const Track& track = *curriculum.track(interview->company, interview->track);
        std::set<std::string> asked;
        for (const Round& round : track.rounds)
            for (const auto& entry : round.topics)
                if (interview->dateOf(round.id) == first) asked.insert(entry.topic.text);
        const std::vector<const Topic*> order = topicsOf(curriculum, track);
        std::ptrdiff_t reached = 0;
        forNewWork([&](const PlanDay& day, const Task& task) {
            if (task.kind != TaskKind::Lesson || day.date >= first || !asked.contains(task.topic) || task.part > 1)
                return;
            const std::ptrdiff_t place = std::ranges::find(order, task.topic, &Topic::id) - order.begin();
            REQUIRE(place >= reached);
            reached = place;
        });
    }

    static constexpr int warmUpMinutes = 15;

    [[nodiscard]] bool isWarmUpDay(const PlanDay& day) const {
        return daysToInterview(day.date) == 0 && !progress.availability.byDate.contains(day.date);
    }

    void anInterviewDayIsAWarmUp() const {
        for (const PlanDay& day : plan.days)
            if (isWarmUpDay(day)) REQUIRE(day.plannedMinutes() <= warmUpMinutes);
    }

    // Today's due cards get their time, or as much of half the day, or of a warm-up, as whole cards fill.
    void reviewsGetTheirTime() const {
        const PlanDay& day = plan.days.front();
        double due = 0;
        double longest = 0;
        for (const ReviewCandidate& card :
             ReviewChooser(curriculum, progress, day.date).candidates(progress, day.date)) {
            due += card.reason == VisitReason::Due ? card.seconds / 60 : 0;
            longest = std::max(longest, card.seconds / 60);
        }
        int given = 0;
        int others = 0;
        for (const Task& task : day.tasks) {
            if (task.kind == TaskKind::Review) given += task.minutes;
            if (task.kind == TaskKind::Mock || task.topic == "behavioural") others += task.minutes;
        }
        const double room =
            isWarmUpDay(day) ? std::min(day.budgetMinutes, warmUpMinutes) : (day.budgetMinutes - others - 1) / 2.0;
        REQUIRE(given >= std::min(due, room - longest));
    }

    void partsAddUp() const {
        std::map<std::string, int> minutes;
        std::map<std::string, int> parts;
        forNewWork([&](const PlanDay&, const Task& task) {
            minutes[task.key()] += task.minutes;
            if (task.part > 0) REQUIRE(task.part == ++parts[task.key()]);
        });
        for (const LeftOut& left : plan.leftOut) minutes[left.task.key()] += left.task.minutes;
        for (const auto& [id, day] : lastNeeded())
            for (const Task& task : tasksOf(curriculum, *findById(curriculum.topics, id))) {
                const bool isOwed =
                    !isFinished(progress, task.kind, task.subject) && choiceOf(progress, id) != TopicChoice::Known;
                INFO(task.key());
                REQUIRE(minutes[task.key()] == (isOwed ? task.minutes : 0));
            }
    }

    // The one exception is the first day of someone who has studied nothing yet.
    void mocksComeLateAndEvesAreQuiet() const {
        bool hasBegun = progress.habits.firstStudied.value_or(Day::max()) < plan.days.front().date;
        for (const PlanDay& day : plan.days) {
            INFO(isoDate(day.date));
            for (const Task& task : day.tasks) {
                if (task.kind == TaskKind::Mock) REQUIRE(daysToInterview(day.date) <= 4);
                if (task.kind != TaskKind::Review && hasBegun) REQUIRE(daysToInterview(day.date) > 1);
            }
            hasBegun = hasBegun || !day.tasks.empty();
        }
    }

    void alternativesAreNotPlanned() const {
        forNewWork([&](const PlanDay&, const Task& task) {
            if (task.kind != TaskKind::Resource) return;
            const Resource* resource = findById(findById(curriculum.topics, task.topic)->resources, task.subject);
            REQUIRE(resource->role != ResourceRole::Alternative);
        });
    }

    // A day of 45 minutes or more is not all reading while a drill or question of a topic that was read comes later.
    void daysMixReadingWithDoing() const {
        std::set<std::string> read;
        std::set<std::string> passedOver;
        for (const PlanDay& day : plan.days) {
            for (const Task& task : day.tasks) {
                INFO(isoDate(day.date) << " " << task.id());
                if (task.kind == TaskKind::Drill || task.kind == TaskKind::Question)
                    REQUIRE_FALSE(passedOver.contains(task.topic));
            }
            if (day.budgetMinutes >= 45 && !day.tasks.empty() && std::ranges::all_of(day.tasks, &Task::isReading))
                passedOver = read;
            for (const Task& task : day.tasks)
                if (task.kind == TaskKind::Lesson && task.isLastPart) read.insert(task.topic);
        }
    }
};

}  // namespace ridgepoint::test
