#pragma once

#include "curriculum/deck.h"
#include "curriculum/task.h"
#include "drills/memory/policy.h"

namespace ridgepoint {

struct ReviewCandidate {
    std::string card;
    double seconds = 0;
    VisitReason reason = VisitReason::Due;
    double recallOnTheDay = 0;  // with no more reviews
};

// The day that reviews on `day` aim at: the next interview, or a fortnight on where there is none.
[[nodiscard]] Day reviewTarget(const Progress& progress, Day day);

// Puts the user's deck to the policy, on one day or on each day of a plan from that day on.
class ReviewChooser {
public:
    // `ownCards` are the keys of the user's own cards, oldest first. They and the curriculum must outlive it.
    ReviewChooser(const Curriculum& curriculum, const Progress& progress, Day day,
                  std::span<const std::string> ownCards = {});

    // In the policy's order. Of the own cards it holds only enough to fill the day twice over.
    // Weighing the early reviews is most of the work, so a day that has no time for them may do without.
    [[nodiscard]] std::vector<ReviewCandidate> candidates(const Progress& progress, Day day, bool withEarly = true);
    // The cards that reviews could have begun and have not, as one task. Empty if there is none.
    [[nodiscard]] std::optional<Task> neverBegun(const Progress& progress, Day day);

private:
    struct OwnCard {
        const std::string* key;
        std::optional<Day> lastDay;  // when the chooser was made
    };
    class Hand;

    [[nodiscard]] const std::vector<DeckCard>& deckOn(const Progress& progress, Day day);
    void rankOwnCards(const Progress& progress, Day day, std::span<const std::string> keys);
    void dealOwnCards(const std::vector<OwnCard>& ranked, const Progress& progress, Day day, Hand& hand) const;

    const Curriculum& m_curriculum;
    std::map<Day, std::vector<DeckCard>> m_decks;  // by the first interview ahead, as the weights follow from it
    DeckCard m_ownCard;
    std::vector<OwnCard> m_ownSeen;  // the due ones in the policy's order, then as they fall due
    std::vector<OwnCard> m_ownUnseen;
};

// Adds to `review` those of the cards that it lacks and that fit in `minutes` with it, in order.
void fillReview(Task& review, const std::vector<ReviewCandidate>& candidates, int minutes);

}  // namespace ridgepoint
