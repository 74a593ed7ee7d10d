#include "curriculum/planning/workload.h"

#include "base/names.h"
#include "curriculum/planning/behavioural.h"
#include "curriculum/planning/upkeep.h"
#include "curriculum/planning/work.h"
#include "curriculum/readiness.h"
#include "curriculum/topic_choice.h"

#include <algorithm>
#include <unordered_map>

namespace ridgepoint {
namespace {

// Readiness alone would buy only short questions and drills. These are worth, in items of the task's topic, what the
// figure does not see: a passed lab is the firmest proof, and a must-know question is the likeliest to be asked.
constexpr double labItemWorth = 2;
constexpr double expectedQuestionWorth = 0.7;
constexpr double proofWorth = 0.5;  // of a lab, for each such question that it proves
constexpr double lessonWorth = 1;
constexpr double resourceWorth = 0.8;
constexpr double resourceWorthAMinute = 0.02;
constexpr double practiceWorth = 0.1;
// A task's own worth is counted as if its topic had this many items, or one that is cut finer would lose by it.
constexpr double usualItems = 6;

constexpr double usableShare = 0.97;  // of a day: tasks do not fill it to the minute

class WorkloadBuilder {
public:
    WorkloadBuilder(const Curriculum& curriculum, const Progress& progress, const PlanStart& start)
        : m_curriculum(curriculum), m_progress(progress), m_start(start), m_upkeep(curriculum, progress, start),
          m_load{backlog(curriculum, progress, start.today), deadlines(curriculum, progress, start.today)} {}

    PlanWorkload build(const std::vector<TimetableDay>& days) {
        forgetTopicsPassedOver();
        for (const Question& question : m_curriculum.questions)
            if (isExpected(question, m_progress, m_start.today))
                for (const Evidence& proof : question.provedBy) m_proofs.insert(proof.subjectKey());
        for (Pending& pending : m_load.work) addTask(pending);
        for (const Topic& topic : m_curriculum.topics)
            for (const Item& item : topic.items) addItem(topic, item);
        for (const Deadline& deadline : m_load.deadlines)
            m_load.core.capacities.push_back(capacityTo(deadline.date, days));
        keepPromises();
        return std::move(m_load);
    }

private:
    // Today's list is fixed, so a topic that its lessons pass over cannot come later without breaking the order.
    void forgetTopicsPassedOver() {
        if (m_load.deadlines.empty()) return;
        Deadline& first = m_load.deadlines.front();
        const bool hasPinned = !pinnedTopics(m_curriculum, m_progress).empty();
        for (const Task& task : m_start.open) {
            const auto listed = std::ranges::find(first.order, task.subject, &Topic::id);
            if (hasPinned || task.kind != TaskKind::Lesson || listed == first.order.end()) continue;
            for (auto topic = first.order.begin(); topic != listed; ++topic)
                if (first.shares.contains((*topic)->id) && isPassedOver(**topic)) first.shares[(*topic)->id] = 0;
        }
    }

    [[nodiscard]] bool isPassedOver(const Topic& topic) const {
        return !isFinished(m_progress, TaskKind::Lesson, topic.id) && !isSetAside(m_progress, topic.id) &&
               !m_start.skipped.contains(taskKey(TaskKind::Lesson, topic.id));
    }

    // For each date, that part of the topic's share.
    [[nodiscard]] std::vector<double> valuesOf(const Topic& topic, double part) const {
        std::vector<double> values;
        for (const Deadline& deadline : m_load.deadlines) {
            const auto share = deadline.shares.find(topic.id);
            values.push_back(share != deadline.shares.end() ? part * share->second : 0);
        }
        return values;
    }

    [[nodiscard]] double ownWorth(const Pending& pending) const {
        const Task& task = pending.task;
        if (pending.optional) return 0;
        if (task.kind == TaskKind::Lesson) return lessonWorth;
        if (task.kind == TaskKind::Resource) return resourceWorth + resourceWorthAMinute * task.minutes;
        if (task.kind == TaskKind::Lab)
            return practiceWorth + proofWorth * static_cast<double>(m_proofs.count(task.key()));
        const Question* question =
            task.kind == TaskKind::Question ? findById(m_curriculum.questions, task.subject) : nullptr;
        return question != nullptr && isExpected(*question, m_progress, m_start.today) ? expectedQuestionWorth
                                                                                       : practiceWorth;
    }

    void addNeed(CoreTask& task, const std::string& key) const {
        if (const auto found = m_indexOf.find(key); found != m_indexOf.end()) task.needs.push_back(found->second);
    }

    void addTask(Pending& pending) {
        CoreTask task{.minutes = static_cast<double>(pending.task.minutes),
                      .values = valuesOf(*pending.topic, ownWorth(pending) / usualItems),
                      .isGate = pending.task.kind == TaskKind::Lesson};
        addNeed(task, taskKey(TaskKind::Lesson, pending.topic->id));
        if (task.isGate)
            for (const PlacedText& earlier : pending.topic->buildsOn)
                addNeed(task, taskKey(TaskKind::Lesson, earlier.text));

        const auto asks = [&](const Deadline& deadline) { return deadline.shares.contains(pending.topic->id); };
        if (const auto first = std::ranges::find_if(m_load.deadlines, asks); first != m_load.deadlines.end())
            task.minutes += m_upkeep.addedBy(pending.task, first->date);
        m_indexOf[pending.task.key()] = m_load.core.tasks.size();
        m_load.core.tasks.push_back(std::move(task));
    }

    // Evidence that is no task of the backlog must hold already, or be a card, which the reviews see to.
    void addItem(const Topic& topic, const Item& item) {
        if (m_progress.selfReportedItems.contains(item.id)) return;
        CoreTask task;
        bool needsLab = false;
        for (const Evidence& evidence : item.evidence) {
            const bool isLab = evidence.kind == EvidenceKind::Lab;
            if (isLab && holds(evidence, m_progress, m_start.today)) continue;
            if (isLab && !m_indexOf.contains(evidence.subjectKey())) return;
            needsLab = needsLab || isLab;
            addNeed(task, evidence.subjectKey());
        }
        if (task.needs.empty()) return;
        task.values = valuesOf(topic, (needsLab ? labItemWorth : 1) / static_cast<double>(topic.items.size()));
        m_load.core.tasks.push_back(std::move(task));
    }

    [[nodiscard]] double capacityTo(Day date, const std::vector<TimetableDay>& days) const {
        double minutes = 0;
        for (const TimetableDay& day : days)
            if (day.date <= date) minutes += day.minutesForWork();
        const double forWork = minutes - std::min(m_upkeep.reserveUntil(date), mostForReviews * minutes);
        return std::max(usableShare * forWork, m_load.core.capacities.empty() ? 0 : m_load.core.capacities.back());
    }

    [[nodiscard]] std::size_t promiseFor(std::size_t index) const {
        const Pending& pending = m_load.work[index];
        const std::vector<Deadline>& dates = m_load.deadlines;
        if (pending.isUrgent) return 0;
        if (const auto moved = m_progress.movedTasks.find(pending.task.key()); moved != m_progress.movedTasks.end())
            return static_cast<std::size_t>(std::ranges::upper_bound(dates, moved->second, {}, &Deadline::date) -
                                            dates.begin());
        if (!isBehaviouralCore(m_curriculum, pending.task)) return dates.size();
        const auto asks = [&](const Deadline& deadline) { return deadline.shares.contains(pending.topic->id); };
        return static_cast<std::size_t>(std::ranges::find_if(dates, asks) - dates.begin());
    }

    void keepPromises() {
        std::vector<double>& capacities = m_load.core.capacities;
        DoneBy& promised = m_load.promisedBy;
        promised.assign(m_load.work.size(), capacities.size());
        for (std::size_t index = promised.size(); index-- > 0;) {
            CoreTask& task = m_load.core.tasks[index];
            promised[index] = std::min(promised[index], promiseFor(index));
            for (const std::size_t needed : task.needs) promised[needed] = std::min(promised[needed], promised[index]);
            for (std::size_t date = promised[index]; date < capacities.size(); ++date)
                capacities[date] = std::max(0.0, capacities[date] - task.minutes);
            if (promised[index] < capacities.size()) task.minutes = 0;
        }
    }

    const Curriculum& m_curriculum;
    const Progress& m_progress;
    const PlanStart& m_start;
    Upkeep m_upkeep;
    PlanWorkload m_load;
    std::multiset<std::string> m_proofs;  // tasks, once for each expected question that they prove
    std::unordered_map<std::string, std::size_t> m_indexOf;  // of the tasks added so far, so a cycle is cut
};

}  // namespace

PlanWorkload workload(const Curriculum& curriculum, const Progress& progress, const PlanStart& start,
                      const std::vector<TimetableDay>& days) {
    return WorkloadBuilder(curriculum, progress, start).build(days);
}

}  // namespace ridgepoint
