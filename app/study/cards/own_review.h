#pragma once

#include "app/study/cards/own_cards.h"
#include "app/study/practice/practice.h"

namespace ridgepoint {

// "Again", "Hard", "Good", "Easy".
[[nodiscard]] std::string_view ratingName(Rating rating);

// `seconds` is 0 where it was not timed.
CardOutcome rateOwnCard(Study& study, std::string_view id, Rating rating, double seconds = 0);

// For practice beyond today's list, of the cards that a search finds:
// those that are due, then the new ones, then those missed today. Suspended ones are left out.
[[nodiscard]] std::vector<OwnCard> ownCardsToReview(Study& study, std::string_view query = {});

}  // namespace ridgepoint
