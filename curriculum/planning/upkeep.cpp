#include "curriculum/planning/upkeep.h"

#include "curriculum/planning/work.h"
#include "drills/memory/policy.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr double withLapses = 1.4;  // a lapse is slower than a pass, and brings the card back sooner
constexpr double mostUpkeep = 1.5;  // times a task's own minutes: what reviews cannot reach costs nothing
constexpr std::size_t enoughOwnCards = 2000;  // to fill the reviews' share of any plan that is short of time

int reviewsBefore(const CardState& card, Day today, Day end) {
    int count = 0;
    Memory memory = card.memory;
    for (Day last = card.lastDay, due = std::max(card.due(), today); due < end; ++count) {
        memory = nextMemory(memory, daysBetween(last, due), Rating::Good);
        last = due;
        due += Days(std::max(1L, std::lround(memory.stability)));
    }
    return count;
}

}  // namespace

Upkeep::Upkeep(const Curriculum& curriculum, const Progress& progress, const PlanStart& start) : m_today(start.today) {
    const auto add = [&](const std::string& key, const DeckCard& card) {
        const CardState* state = progress.card(key);
        const double minutes = card.passSeconds(state) / 60;
        const bool isOutOfReach = firstVisitSeconds(minutes) > mostForNewCards * progress.availability.usualMinutes;
        if (state == nullptr && card.kind == EvidenceKind::Chain && isOutOfReach) return;
        if (state != nullptr)
            m_seen.push_back({state, minutes});
        else if (card.isBegunAsTask())
            m_minutesBehind[key] = minutes;
        else if (card.kind == EvidenceKind::Own || isFinished(progress, TaskKind::Lesson, card.topic))
            m_openMinutes += minutes;
        else
            m_minutesBehind[taskKey(TaskKind::Lesson, card.topic)] += minutes;
    };
    for (const DeckCard& card : curriculumDeck(curriculum, progress, start.today))
        if (card.isAsked) add(card.key, card);
    const DeckCard own = ownDeckCard(start.ownCards.size());
    for (std::size_t index = 0; index < std::min(start.ownCards.size(), enoughOwnCards); ++index)
        add(start.ownCards[index], own);
}

// Intervals grow by a factor, so a card begun on a day between now and then has visits by the logarithm.
double Upkeep::visitsUntil(Day day) const {
    constexpr double visitsPerFold = 0.65;
    return visitsPerFold * std::log(std::max(1, daysBetween(m_today, day) - 2));
}

double Upkeep::reserveUntil(Day day) const {
    double minutes = m_openMinutes * (firstVisitSeconds(1) + visitsUntil(day));
    for (const SeenCard& card : m_seen)
        minutes += card.minutes * withLapses * reviewsBefore(*card.state, m_today, day - Days(1));
    return minutes;
}

double Upkeep::addedBy(const Task& task, Day day) const {
    const auto behind = m_minutesBehind.find(task.key());
    const double visits = visitsUntil(day);
    if (behind == m_minutesBehind.end() || visits == 0) return 0;
    const double minutes = behind->second * (visits + (task.kind == TaskKind::Lesson ? firstVisitSeconds(1) : 0));
    return std::min(minutes, mostUpkeep * task.minutes);
}

}  // namespace ridgepoint
