#include "curriculum/planning/planner.h"

#include "curriculum/planning/likely_answers.h"
#include "curriculum/planning/reviews.h"
#include "curriculum/planning/upkeep.h"
#include "curriculum/planning/work_queue.h"
#include "curriculum/readiness.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int finalDays = 3;  // before an interview, when a card that would be weak on the day is reviewed early
constexpr double firmRecall = 0.95;
constexpr int leastForEarly = 10;  // minutes left over, for any other early review
// One run through the days.
class Layout {
public:
    Layout(const Curriculum& curriculum, Progress progress, const PlanStart& start, double luck)
        : m_start(start), m_progress(std::move(progress)), m_answers(curriculum, luck) {
        for (const Task& task : start.open) m_answers.play(task, start.today, m_progress);
    }

    [[nodiscard]] const Progress& progress() const { return m_progress; }

    // The first of `days`.
    PlanDay lay(std::span<const TimetableDay> days, WorkQueue& queue, ReviewChooser& chooser) {
        const TimetableDay& study = days.front();
        const bool isToday = study.date == m_start.today;
        PlanDay day{study.date, m_progress.availability.minutesOn(study.date), {}, study.note};
        WorkQueue::Opening opening{days, day.budgetMinutes, study.freeMinutes};
        if (isToday) {
            day.tasks = m_start.kept;
            opening.closedTo = m_start.skipped;
            for (const Task& task : day.tasks) opening.closedTo.insert(task.key());
        }
        if (study.mock) place(*study.mock, day);
        if (study.freeMinutes > 0) fill(day, opening, queue, chooser);
        return day;
    }

private:
    // The pressing cards get up to half of a day that has new work too, and the others what that work leaves.
    void fill(PlanDay& day, WorkQueue::Opening& opening, WorkQueue& queue, ReviewChooser& chooser) {
        const TimetableDay& study = opening.days.front();
        Task review{.kind = TaskKind::Review, .subject = isoDate(day.date)};
        const bool takesReview = !opening.closedTo.contains(review.key());
        const bool takesWork = study.takesNewWork && queue.hasWorkFor(day.date);
        const bool withEarly = !takesWork || isNearInterview(day.date);
        auto cards = takesReview ? chooser.candidates(m_progress, day.date, withEarly) : std::vector<ReviewCandidate>{};
        if (!study.takesNewWork) std::erase_if(cards, isNew);
        std::vector<Task> work;
        if (takesWork) {
            const int share = static_cast<int>(study.freeMinutes * mostForReviews);
            fillReview(review, pressingOf(cards, day.date),
                       std::min(share, study.freeMinutes - queue.minutesHeld(opening.days)));
            opening.freeMinutes -= review.minutes;
            opening.hasPractice = review.minutes > 0 || !std::ranges::all_of(day.tasks, &Task::isReading);
            work = queue.take(opening);
        }
        const int left = study.freeMinutes - PlanDay{.tasks = work}.plannedMinutes();
        if (takesReview && !withEarly && left - review.minutes >= leastForEarly)
            cards = chooser.candidates(m_progress, day.date);
        fillReview(review, cards, left);
        if (!review.cards.empty()) place(std::move(review), day);
        for (Task& task : work) place(std::move(task), day);
    }

    static bool isNew(const ReviewCandidate& card) {
        return card.reason == VisitReason::Quota || card.reason == VisitReason::MoreNew;
    }

    [[nodiscard]] bool isNearInterview(Day date) const {
        return daysBetween(date, reviewTarget(m_progress, date)) <= finalDays;
    }

    [[nodiscard]] std::vector<ReviewCandidate> pressingOf(const std::vector<ReviewCandidate>& cards, Day date) const {
        const bool isNear = isNearInterview(date);
        double secondsForNew = mostForNewCards * 60 * m_progress.availability.minutesOn(date);
        std::vector<ReviewCandidate> pressing;
        for (const ReviewCandidate& card : cards) {
            const bool canWait = card.reason == VisitReason::MoreNew || card.reason == VisitReason::Early;
            if (canWait && !(isNear && card.recallOnTheDay < firmRecall)) continue;
            const bool isRationed = isNew(card) && !card.card.starts_with("own:");
            if (isRationed && card.seconds > secondsForNew) continue;
            if (isRationed) secondsForNew -= card.seconds;
            pressing.push_back(card);
        }
        return pressing;
    }

    void place(Task task, PlanDay& day) {
        m_answers.play(task, day.date, m_progress);
        day.tasks.push_back(std::move(task));
    }

    const PlanStart& m_start;
    Progress m_progress;
    LikelyAnswers m_answers;
};

// What is settled before the days are laid, from where the user will stand once today's open tasks are done.
struct Groundwork {
    std::vector<TimetableDay> days;
    WorkQueue queue;
    ReviewChooser chooser;

    Groundwork(const Curriculum& curriculum, const Progress& tonight, const PlanStart& start)
        : days(timetable(curriculum, tonight, start)),
          queue(agenda(curriculum, tonight, workload(curriculum, tonight, start, days))),
          chooser(curriculum, tonight, start.today, start.ownCards) {}
};

// The choice as it would be made on the first of `days`.
WorkQueue chosenAfresh(const Curriculum& curriculum, const Progress& progress, const PlanStart& first,
                       std::span<const TimetableDay> days) {
    const PlanStart start{.today = days.front().date, .ownCards = first.ownCards};
    return WorkQueue(agenda(curriculum, progress, workload(curriculum, progress, start, {days.begin(), days.end()})));
}

void addTicked(const Curriculum& curriculum, const Progress& progress, Day day, double weight,
               TopicFractions& fractions) {
    for (const Topic& topic : curriculum.topics) {
        const auto isShown = [&](const Item& item) { return isTicked(topic, item, progress, day); };
        const auto ticked = static_cast<double>(std::ranges::count_if(topic.items, isShown));
        fractions[topic.id] += weight * ticked / static_cast<double>(std::max<std::size_t>(topic.items.size(), 1));
    }
}

}  // namespace

Plan makePlan(const Curriculum& curriculum, const Progress& progress, const PlanStart& start) {
    Layout layout(curriculum, progress, start, usualLuck);
    Groundwork ground(curriculum, layout.progress(), start);
    const std::vector<Task> dropped = droppedWork(curriculum, layout.progress(), start.today);
    Plan plan;
    for (std::span<const TimetableDay> days = ground.days; !days.empty(); days = days.subspan(1))
        plan.days.push_back(layout.lay(days, ground.queue, ground.chooser));
    plan.leftOut = ground.queue.leftOut();
    for (const Task& task : dropped) plan.leftOut.push_back({task, true, CutReason::Dropped});
    if (const auto cards = ground.chooser.neverBegun(layout.progress(), start.today)) {
        const bool canWait = !progress.nextInterviewDay(start.today);
        plan.leftOut.push_back({*cards, canWait, canWait ? CutReason::AfterThisPlan : CutReason::NoDayLeft});
    }
    return plan;
}

std::map<Day, TopicFractions> expectedProgress(const Curriculum& curriculum, const Progress& progress,
                                               const PlanStart& start) {
    constexpr std::ptrdiff_t daysToPlay = 160;  // over all the runs
    constexpr std::ptrdiff_t mostRuns = 8;
    constexpr std::ptrdiff_t mostPoints = 40;
    Groundwork ground(curriculum, Layout(curriculum, progress, start, usualLuck).progress(), start);
    const std::ptrdiff_t runs = std::clamp<std::ptrdiff_t>(daysToPlay / std::ssize(ground.days), 2, mostRuns);
    const double weight = 1 / static_cast<double>(runs);
    const std::ptrdiff_t stride = std::ssize(ground.days) / mostPoints + 1;

    // A user's plan is made afresh each day, which mends what the reviews have upset.
    const int daysToReplan = std::max(7, static_cast<int>(ground.days.size()) / 4);

    std::map<Day, TopicFractions> expected;
    for (std::ptrdiff_t run = 0; run < runs; ++run) {
        Layout layout(curriculum, progress, start, (static_cast<double>(run) + 0.5) * weight);
        WorkQueue queue = ground.queue;
        for (std::span<const TimetableDay> days = ground.days; !days.empty(); days = days.subspan(1)) {
            if (const int past = daysBetween(start.today, days.front().date); past > 0 && past % daysToReplan == 0)
                queue = chosenAfresh(curriculum, layout.progress(), start, days);
            const Day morning = layout.lay(days, queue, ground.chooser).date + Days(1);
            if ((std::ssize(days) - 1) % stride == 0 || progress.nextInterviewDay(morning) == morning)
                addTicked(curriculum, layout.progress(), morning, weight, expected[morning]);
        }
    }
    return expected;
}

}  // namespace ridgepoint
