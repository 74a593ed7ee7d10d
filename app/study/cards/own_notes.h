#pragma once

#include "app/study/cards/own_cards.h"

// How own cards are kept: each note is one document.
namespace ridgepoint {

struct OwnNotes {
    std::shared_ptr<const std::vector<cards::Note>> all;  // by number

    [[nodiscard]] std::vector<OwnCard> cardsOf(const cards::Note& note) const;
    [[nodiscard]] std::vector<OwnCard> lookUp(std::string_view id) const;
    // The same, but it throws for an id that names none.
    [[nodiscard]] std::vector<OwnCard> cardsNamed(std::string_view id) const;
    // It is there, and not suspended.
    [[nodiscard]] bool isInUse(std::string_view id) const;
};

[[nodiscard]] OwnNotes ownNotes(Study& study);
[[nodiscard]] std::string ownCardKey(int note, int ordinal);

// Past every number in use, and every one that a review refers to.
[[nodiscard]] int freshNoteNumber(Study& study);
[[nodiscard]] std::string freshGuid();

// An action that adds cards also writes one document of this kind, which has today's list made again.
// An edit does not, so that the list stays still under a review.
constexpr const char* cardsAddedKind = "cards-added";
[[nodiscard]] inline Document cardsAddedDocument() { return {cardsAddedKind, "last", "{}"}; }

[[nodiscard]] Document documentOf(const cards::Note& note);
// As Study::record, without its work on today's list and the items, which writing a card does not advance.
// Read the notes and save them inside one Study::alone.
void saveNotes(Study& study, const std::string& summary, const std::function<void(Action&)>& fill);

}  // namespace ridgepoint
