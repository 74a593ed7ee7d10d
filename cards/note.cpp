#include "cards/note.h"

#include "base/error.h"
#include "base/text.h"
#include "cards/cloze.h"
#include "cards/limits.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace ridgepoint::cards {
namespace {

// Imported text is printed in terminals, which would obey these.
bool isControl(char32_t character) {
    return (character < ' ' && character != '\t' && character != '\n') || (character >= 0x7F && character < 0xA0);
}

// Text copied from a terminal has codes such as ESC [32m.
std::string::const_iterator pastColourCode(std::string::const_iterator bracket, std::string::const_iterator end) {
    const auto last = std::find_if(bracket + 1, end, [](char one) { return one < '0' || one > ';'; });
    return last != end && *last == 'm' ? last + 1 : bracket;
}

bool isNoCharacter(char32_t character) {
    return (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFE) == 0xFFFE || isClozeMark(character);
}

std::string tidiedName(std::string_view what, std::string_view text) {
    std::string name = joined(wordsOf(tidiedText(text)), " ");
    if (name.size() > limit::nameBytes) throw badInput("A {} is longer than {} bytes.", what, limit::nameBytes);
    return name;
}

std::vector<std::string> tidiedTags(const std::vector<std::string>& given) {
    std::vector<std::string> tags;
    std::set<std::string> seen;
    for (const std::string& tag : wordsOf(tidiedText(joined(given, " ")))) {
        if (seen.insert(lowercase(tag)).second) tags.push_back(tidiedName("tag", tag));
        if (tags.size() > limit::tags) throw badInput("A card may have at most {} tags.", limit::tags);
    }
    return tags;
}

void checkLength(std::string_view side, const std::string& text) {
    if (text.size() > limit::sideBytes)
        throw badInput("The {} is longer than {}.", side, counted(limit::sideBytes, "byte"));
}

}  // namespace

std::vector<int> ordinalsOf(const Note& note) {
    if (note.kind == NoteKind::Cloze) return clozeOrdinals(parseCloze(note.front));
    return note.kind == NoteKind::Reversed ? std::vector{0, 1} : std::vector{0};
}

Face faceOf(const Note& note, int ordinal) {
    if (note.kind != NoteKind::Cloze) return ordinal == 0 ? Face{note.front, note.back} : Face{note.back, note.front};
    const ClozeText cloze = parseCloze(note.front);
    return {clozeQuestion(cloze, ordinal), clozeAnswer(cloze) + (note.back.empty() ? "" : "\n\n" + note.back)};
}

Note tidied(Note note) {
    note.front = tidiedText(note.front);
    note.back = tidiedText(note.back);
    checkLength("front", note.front);
    checkLength("back", note.back);
    if (note.front.empty()) throw badInput("The front is empty.");
    if (note.kind == NoteKind::Cloze)
        note.front = clozeSource(parseCloze(note.front));
    else if (note.back.empty())
        throw badInput("The back is empty.");

    const std::vector<int> ordinals = ordinalsOf(note);
    if (ordinals.empty()) throw badInput("Nothing is hidden. Mark a part of the front as in {{{{c1::this}}}}.");
    std::erase_if(note.suspended, [&](int ordinal) { return !std::ranges::binary_search(ordinals, ordinal); });
    note.tags = tidiedTags(note.tags);
    note.deck = tidiedName("deck's name", note.deck);
    note.guid = tidiedName("GUID", note.guid);
    return note;
}

std::string tidiedText(std::string_view text) {
    constexpr char32_t noBreakSpace = 0xA0;
    const std::string valid = utf8::replace_invalid(text);
    std::string clean;
    for (auto at = valid.begin(); at != valid.end();) {
        const char32_t character = utf8::unchecked::next(at);
        if (character == '\x1B' && at != valid.end() && *at == '[')
            at = pastColourCode(at, valid.end());
        else if (character == noBreakSpace)
            clean += ' ';
        else if (!isControl(character) && !isNoCharacter(character))
            utf8::unchecked::append(character, std::back_inserter(clean));
    }
    const std::string_view core = trimmed(clean);
    if (core.find('\n') == std::string_view::npos) return std::string(core);
    const std::size_t start = core.data() - clean.data();
    const std::size_t lineStart = clean.rfind('\n', start) + 1;
    return clean.substr(lineStart, start - lineStart + core.size());
}

std::string excerpt(std::string_view text, std::size_t characters) {
    const std::string line = joined(wordsOf(tidiedText(text.substr(0, 16 * characters))), " ");
    auto end = line.begin();
    for (std::size_t count = 0; count < characters && end != line.end(); ++count) utf8::unchecked::next(end);
    return end == line.end() ? line : std::string(line.begin(), end) + "…";
}

std::string_view kindName(NoteKind kind) {
    constexpr std::array<std::string_view, 3> names{"basic", "reversed", "cloze"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace ridgepoint::cards
