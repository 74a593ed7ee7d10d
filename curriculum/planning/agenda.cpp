#include "curriculum/planning/agenda.h"

#include "curriculum/planning/behavioural.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace ridgepoint {
namespace {

constexpr double firmShare = 0.85;  // of the capacity

// By stage, which is the date for chosen work; then by tier; then by the order of preparation or by value.
using Turn = std::tuple<std::size_t, Tier, std::ptrdiff_t>;

class Ordering {
public:
    Ordering(const Curriculum& curriculum, const Progress& progress, PlanWorkload load)
        : m_load(std::move(load)), m_never(m_load.deadlines.size()),
          m_valueRank(m_load.core.tasks.size(), std::ssize(m_load.core.tasks)) {
        for (Pending& pending : m_load.work) {
            AgendaEntry entry{std::move(pending)};
            entry.key = entry.task.key();
            entry.placeInBacklog = m_entries.size();
            entry.neededBy = entry.deadline;
            entry.waitsFor = m_load.core.tasks[m_entries.size()].needs;
            entry.isHeldFor = m_never > 0 && isBehaviouralCore(curriculum, entry.task);
            if (const auto moved = progress.movedTasks.find(entry.key); moved != progress.movedTasks.end())
                entry.movedTo = moved->second;
            if (m_never == 0) entry.reason = CutReason::AfterThisPlan;
            m_entries.push_back(std::move(entry));
        }
        if (m_never > 0) applyChoice();
        markUrgentAndOptional();
    }

    std::vector<AgendaEntry> sorted() {
        std::vector<Turn> turns;
        for (const AgendaEntry& entry : m_entries) turns.push_back(turnOf(entry));
        std::vector<std::size_t> order(m_entries.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return turns[index]; });
        std::vector<std::size_t> places(order.size());
        for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;

        std::vector<AgendaEntry> entries;
        for (const std::size_t index : order)
            for (std::size_t& lesson : entries.emplace_back(std::move(m_entries[index])).waitsFor)
                lesson = places[lesson];
        return entries;
    }

private:
    void applyChoice() {
        m_doneBy = choose(m_load.core);
        const std::vector<std::size_t> byValue = byValuePerMinute(m_load.core);
        for (std::size_t rank = 0; rank < byValue.size(); ++rank)
            m_valueRank[byValue[rank]] = static_cast<std::ptrdiff_t>(rank);
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            m_doneBy[index] = std::min(m_doneBy[index], m_load.promisedBy[index]);
            classify(m_entries[index], m_doneBy[index]);
        }
        for (std::size_t date = 0; date < m_never; ++date) markMarginal(date, byValue);
    }

    // Among the first `count` deadlines.
    [[nodiscard]] std::optional<Day> lastToAsk(const Topic& topic, std::size_t count) const {
        while (count-- > 0)
            if (m_load.deadlines[count].shares.contains(topic.id)) return m_load.deadlines[count].date;
        return std::nullopt;
    }

    void classify(AgendaEntry& entry, std::size_t date) const {
        const std::optional<Day> last = lastToAsk(*entry.topic, m_never);
        if (last && !entry.isUrgent && !entry.movedTo) entry.deadline = *last;
        const bool isLesson = entry.task.kind == TaskKind::Lesson;
        if (date < m_never) {
            entry.neededBy = m_load.deadlines[date].date;
            entry.deadline = std::max(entry.deadline, entry.neededBy);
            // One that lost its place in an earlier date's order of preparation waits until that is over.
            if (isLesson) entry.earliest = std::max(entry.earliest, lastToAsk(*entry.topic, date).value_or(Day{}));
            return;
        }
        const auto isCut = [&](std::size_t lesson) { return m_entries[lesson].tier == Tier::Cut; };
        const bool isTopicCut = isLesson || std::ranges::any_of(entry.waitsFor, isCut);
        entry.tier = isTopicCut || !last ? Tier::Cut : Tier::Spare;
        if (last) entry.reason = isTopicCut ? CutReason::TopicCut : CutReason::WorthLess;
    }

    // Were all in the order of preparation, an overrun would cost the last topics, whatever they are worth.
    void markMarginal(std::size_t date, const std::vector<std::size_t>& byValue) {
        double excess = -firmShare * m_load.core.capacities[date];
        for (std::size_t index = 0; index < m_entries.size(); ++index)
            if (m_doneBy[index] <= date) excess += m_load.core.tasks[index].minutes;
        for (const std::size_t index : byValue | std::views::reverse) {
            if (excess <= 0) return;
            if (index >= m_entries.size() || m_doneBy[index] != date || m_load.promisedBy[index] < m_never) continue;
            m_entries[index].tier = Tier::Marginal;
            m_entries[index].reason = CutReason::WorthLess;
            excess -= m_load.core.tasks[index].minutes;
        }
    }

    void markUrgentAndOptional() {
        for (AgendaEntry& entry : m_entries | std::views::reverse) {
            if (entry.optional) entry.reason = CutReason::FurtherReading;
            if (entry.optional && entry.tier != Tier::Cut) entry.tier = Tier::Spare;
            if (!entry.isUrgent) continue;
            entry.tier = Tier::Urgent;
            for (const std::size_t lesson : entry.waitsFor) m_entries[lesson].isUrgent = true;
        }
    }

    [[nodiscard]] Turn turnOf(const AgendaEntry& entry) const {
        const std::size_t index = entry.placeInBacklog;
        if (entry.tier == Tier::Urgent || m_never == 0) return {0, entry.tier, 0};
        if (entry.tier >= Tier::Spare) return {m_never, entry.tier, m_valueRank[index]};
        if (entry.tier == Tier::Marginal) return {m_doneBy[index], entry.tier, m_valueRank[index]};
        const std::vector<const Topic*>& order = m_load.deadlines[m_doneBy[index]].order;
        return {m_doneBy[index], entry.tier, std::ranges::find(order, entry.topic) - order.begin()};
    }

    PlanWorkload m_load;
    std::size_t m_never;
    std::vector<std::ptrdiff_t> m_valueRank;
    DoneBy m_doneBy;
    std::vector<AgendaEntry> m_entries;
};

}  // namespace

std::vector<AgendaEntry> agenda(const Curriculum& curriculum, const Progress& progress, PlanWorkload load) {
    return Ordering(curriculum, progress, std::move(load)).sorted();
}

}  // namespace ridgepoint
