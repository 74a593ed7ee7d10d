#include "app/study/cards/own_review.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

// How long each has waited is the order of their last reviews in the log.
void sortByLastReview(Study& study, std::vector<OwnCard>& missed) {
    std::map<std::string, std::size_t> places;
    for (const OwnCard& card : missed) places[card.key()] = 0;
    const auto& reviews = study.log().reviews;
    std::size_t unplaced = places.size();
    for (std::size_t index = reviews.size(); index > 0 && unplaced > 0; --index) {
        const auto place = places.find(reviews[index - 1].card);
        if (place == places.end() || place->second != 0) continue;
        place->second = index;
        --unplaced;
    }
    std::ranges::sort(missed, {}, [&](const OwnCard& card) { return places[card.key()]; });
}

}  // namespace

std::string_view ratingName(Rating rating) {
    constexpr std::array<std::string_view, 4> names{"Again", "Hard", "Good", "Easy"};
    return names.at(static_cast<std::size_t>(rating) - 1);
}

CardOutcome rateOwnCard(Study& study, std::string_view id, Rating rating, double seconds) {
    const OwnCard card = ownCard(study, id);
    return recordReview(study, '"' + cards::excerpt(card.face().front, 40) + '"',
                        {card.key(), static_cast<int>(rating), seconds});
}

std::vector<OwnCard> ownCardsToReview(Study& study, std::string_view query) {
    std::vector<OwnCard> found = searchOwnCards(study, query);
    const Day today = study.studyDay();
    const Progress& progress = study.progress();
    std::vector<OwnCard> due;
    std::vector<OwnCard> fresh;
    std::vector<OwnCard> missed;
    for (OwnCard& card : found) {
        if (card.isSuspended()) continue;
        const CardState* state = progress.card(card.key());
        if (state != nullptr && state->lastDay == today) {
            if (!state->lastPassed()) missed.push_back(std::move(card));
        } else if (const std::optional<Day> day = card.dueDay(progress, today); day.value_or(today) <= today) {
            (day ? due : fresh).push_back(std::move(card));
        }
    }
    sortByLastReview(study, missed);
    std::ranges::move(fresh, std::back_inserter(due));
    std::ranges::move(missed, std::back_inserter(due));
    return due;
}

}  // namespace ridgepoint
