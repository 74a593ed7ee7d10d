#pragma once

#include "base/day.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ridgepoint::cards {

enum class NoteKind { Basic, Reversed, Cloze };

// The day that Anki had set for a card. It stands until the card is reviewed again.
struct CarriedDue {
    Day due;
    std::optional<Day> lastReview;
    bool operator==(const CarriedDue&) const = default;
};

// What a user writes. It gives one card, or two if reversed, or one for each cloze number. All its text is plain.
// Its cards are told apart by an ordinal from 0, as in Anki.
struct Note {
    int number = 0;  // from 1, in the order of adding; 0 until it is saved
    std::string guid{};  // its identity in files
    NoteKind kind = NoteKind::Basic;
    std::string front{};
    std::string back{};  // of a cloze, a remark shown with the answer
    std::vector<std::string> tags{};
    std::string deck{};
    std::set<int> suspended{};
    std::map<int, CarriedDue> carriedDues{};
    std::int64_t modified = 0;  // Unix seconds
    std::vector<std::uint64_t> replacedHere{};  // see merge.h

    bool operator==(const Note&) const = default;
};

struct Face {
    std::string front;
    std::string back;
    bool operator==(const Face&) const = default;
};

[[nodiscard]] std::vector<int> ordinalsOf(const Note& note);
[[nodiscard]] Face faceOf(const Note& note, int ordinal);

// The one form in which a note is kept, so that it comes back equal from any file.
// Throws if it would give a blank card, or is past a limit.
[[nodiscard]] Note tidied(Note note);
// Valid UTF-8 with no control characters but tabs and line breaks, and no blank space around it.
// Text of several lines keeps the indentation of the first.
[[nodiscard]] std::string tidiedText(std::string_view text);
// The start of the text on one line, for lists and messages.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t characters = 60);

[[nodiscard]] std::string_view kindName(NoteKind kind);

}  // namespace ridgepoint::cards
