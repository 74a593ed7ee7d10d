#include "app/study/practice/history_figures.h"

#include "base/text.h"
#include "drills/slip_kinds.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <unordered_map>

namespace ridgepoint {
namespace {

// A card whose answers are typed.
struct TypedCard {
    std::string title;
    double seconds = 0;
    std::span<const Drill> parts;
};

std::map<std::string, TypedCard> typedCardsOf(const Curriculum& curriculum) {
    std::map<std::string, TypedCard> cards;
    const auto add = [&](EvidenceKind kind, const auto& card, std::span<const Drill> parts) {
        cards[Evidence{kind, card.id}.subjectKey()] = {card.title, static_cast<double>(card.seconds), parts};
    };
    for (const Drill& drill : curriculum.drills) add(EvidenceKind::Drill, drill, {&drill, 1});
    for (const Drill& card : curriculum.recallCards) add(EvidenceKind::Recall, card, {&card, 1});
    for (const Chain& chain : curriculum.chains) add(EvidenceKind::Chain, chain, chain.steps);
    return cards;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// The sentence before its numbers were filled in; as it is, if the card no longer has it.
std::string patternOf(const std::string& mistake, const TypedCard& card) {
    for (const Drill& part : card.parts)
        if (const Drill::Slip* slip = slipSaying(part, mistake)) return slip->says.text;
    return mistake;
}

template <class Map>
auto valuesOf(const Map& map) {
    const auto values = map | std::views::values;
    return std::vector(values.begin(), values.end());
}

}  // namespace

std::vector<RecallBand> recallBands(const Log& log, const Progress& progress) {
    constexpr std::array edges{0.6, 0.7, 0.8, 0.85, 0.9, 0.95};
    std::map<std::ptrdiff_t, RecallBand> bands;
    std::unordered_map<std::string_view, CardState> cards;
    for (const auto& review : log.reviews) {
        const Day day = review.when.studyDay;
        const auto rating = static_cast<Rating>(review.rating);
        const auto [card, isNew] = cards.try_emplace(review.card);
        if (!isNew && card->second.lastDay < day) {
            const double predicted = card->second.recallOn(day);
            RecallBand& band = bands[std::ranges::upper_bound(edges, predicted) - edges.begin()];
            ++band.reviews;
            band.predicted += (predicted - band.predicted) / band.reviews;
            band.actual += ((rating != Rating::Again ? 1 : 0) - band.actual) / band.reviews;
        }
        card->second =
            afterReview(isNew ? nullptr : &card->second, day, rating, 0, progress.firstStabilitiesOf(review.card));
    }
    return valuesOf(bands);
}

std::vector<DaySpeed> speedByDay(const Log& log, const Curriculum& curriculum) {
    struct Times {
        std::vector<double> seconds;
        std::vector<double> shares;
    };
    const auto cards = typedCardsOf(curriculum);
    std::map<Day, Times> days;
    for (const auto& review : log.reviews) {
        const auto card = cards.find(review.card);
        if (card == cards.end() || review.seconds <= 0 || static_cast<Rating>(review.rating) == Rating::Again) continue;
        Times& times = days[review.when.studyDay];
        times.seconds.push_back(review.seconds);
        times.shares.push_back(review.seconds / card->second.seconds);
    }
    std::vector<DaySpeed> speeds;
    for (const auto& [day, times] : days)
        speeds.push_back({day, median(times.seconds), median(times.shares), static_cast<int>(times.seconds.size())});
    return speeds;
}

std::vector<SlipCount> commonestSlips(const Log& log, const Curriculum& curriculum, std::size_t most) {
    auto cards = typedCardsOf(curriculum);
    for (const Question& question : curriculum.questions)
        cards[Evidence{EvidenceKind::Question, question.id}.subjectKey()].title = question.title;
    std::map<std::string, SlipCount> kinds;
    for (const auto& review : log.reviews) {
        const auto card = review.mistake.empty() ? cards.end() : cards.find(review.card);
        if (card == cards.end()) continue;
        for (const std::string& mistake : split(review.mistake, '\n')) {
            const std::string general(generalSlipKind(mistake));
            SlipCount& kind = kinds[general.empty() ? review.card + patternOf(mistake, card->second) : general];
            kind = {general.empty() ? card->second.title : general, review.card, mistake, kind.count + 1};
        }
    }
    std::vector<SlipCount> slips = valuesOf(kinds);
    std::ranges::stable_sort(slips, std::greater{}, &SlipCount::count);
    slips.resize(std::min(slips.size(), most));
    return slips;
}

std::vector<StudyDay> studyDays(const Log& log) {
    std::map<Day, StudyDay> days;
    const auto dayOf = [&](Moment when) -> StudyDay& {
        return days.try_emplace(when.studyDay, StudyDay{when.studyDay}).first->second;
    };
    for (const auto& review : log.reviews) {
        StudyDay& day = dayOf(review.when);
        ++day.reviews;
        day.seconds += review.seconds;
    }
    for (const auto& mark : log.taskMarks) {
        if (mark.skipped) continue;
        StudyDay& day = dayOf(mark.when);
        ++day.otherWork;
        day.seconds += mark.minutes * 60;
    }
    for (const auto& run : log.labRuns) ++dayOf(run.when).otherWork;
    return valuesOf(days);
}

int streakOf(const std::vector<StudyDay>& days, Day today) {
    const auto wasStudied = [&](Day day) { return std::ranges::binary_search(days, day, {}, &StudyDay::day); };
    int streak = 0;
    for (Day day = wasStudied(today) ? today : today - Days(1); wasStudied(day); day -= Days(1)) ++streak;
    return streak;
}

}  // namespace ridgepoint
