#pragma once

#include "app/study/study.h"
#include "cards/note.h"

#include <memory>
#include <span>

// The cards that a user wrote or imported. A card's id is its note's number and its own, as in "12.1".
// Where several cards may be named, "12" names all those of that note.
namespace ridgepoint {

// A copy stays valid, and stays as it was, whatever is changed later.
struct OwnCard {
    std::shared_ptr<const cards::Note> note;
    int ordinal = 0;

    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::string key() const { return "own:" + id(); }
    [[nodiscard]] cards::Face face() const { return cards::faceOf(*note, ordinal); }
    [[nodiscard]] bool isSuspended() const { return note->suspended.contains(ordinal); }
    // Empty for a new card.
    [[nodiscard]] std::optional<Day> dueDay(const Progress& progress, Day today) const;
};

// The keys of those that may be reviewed, oldest first: not suspended, and not waiting for a day that Anki set.
// Cheap. The reference is good until the next call.
[[nodiscard]] const std::vector<std::string>& activeOwnCardKeys(Study& study);

// Oldest first; all of them for an empty query. See cards/search.h for what a query may hold.
[[nodiscard]] std::vector<OwnCard> searchOwnCards(Study& study, std::string_view query = {});
// "12" gives that note's first card.
[[nodiscard]] OwnCard ownCard(Study& study, std::string_view id);
// Empty if it has been removed.
[[nodiscard]] std::optional<OwnCard> cardIfThere(Study& study, std::string_view id);

struct CardDraft {
    std::string front;
    std::string back{};
    std::string tags{};  // with spaces or commas between
    bool isReversed = false;  // also asked from the back
    bool operator==(const CardDraft&) const = default;
};

[[nodiscard]] CardDraft draftOf(const cards::Note& note);
// A front with {{c1::…}} in it makes a cloze. Throws if it gives no card.
[[nodiscard]] cards::Note noteOf(const CardDraft& draft);

// These two return the note's cards.
std::vector<OwnCard> addOwnCard(Study& study, const CardDraft& draft);
// `basis` is the draft that the user began from: a part that they left alone keeps another program's change to it.
std::vector<OwnCard> editOwnCard(Study& study, std::string_view id, CardDraft draft,
                                 const std::optional<CardDraft>& basis = {});

// These return how many cards changed, and record nothing if none did. Tags and removal concern a card's whole note.
std::size_t tagOwnCards(Study& study, std::span<const std::string> ids, std::string_view tags, bool areWanted);
std::size_t suspendOwnCards(Study& study, std::span<const std::string> ids, bool isSuspended);
std::size_t removeOwnCards(Study& study, std::span<const std::string> ids);

}  // namespace ridgepoint
