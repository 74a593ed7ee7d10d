#include "cards/cloze.h"

#include "base/error.h"
#include "base/text.h"
#include "cards/html.h"
#include "cards/limits.h"
#include "cards/note.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>

namespace ridgepoint::cards {
namespace {

using enum ClozePiece::Kind;
constexpr auto none = std::string_view::npos;

struct Marks {
    std::string_view open;
    std::string_view colons;
    std::string_view close;
};
constexpr Marks writtenMarks{"{{c", "::", "}}"};
constexpr Marks privateMarks{"\U0010FFF0", "\U0010FFF1", "\U0010FFF2"};

constexpr std::array<std::pair<char, std::string_view>, 4> escapes{
    {{':', "&#58;"}, {'{', "&#123;"}, {'}', "&#125;"}, {'&', "&#38;"}}};

bool isWordCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

// Whether the :: at `at` lies within a name such as std::chrono::seconds.
bool isScope(std::string_view text, std::size_t at) {
    constexpr std::array<std::string_view, 11> namespaces{
        "std", "cuda", "cub", "thrust", "cute", "cutlass", "nvcuda", "wmma", "cg", "cooperative_groups", "torch"};
    constexpr std::size_t longestName = 100;
    if (at + 2 >= text.size() || !isWordCharacter(text[at + 2])) return false;
    std::size_t start = at;
    while (start > 0 && at - start < longestName && (isWordCharacter(text[start - 1]) || text[start - 1] == ':'))
        --start;
    return std::ranges::find(namespaces, text.substr(start, text.find(':', start) - start)) != namespaces.end();
}

// The "1,2" of text that starts with an opening mark; else empty.
std::string_view openingNumbers(std::string_view text, const Marks& marks) {
    if (!text.starts_with(marks.open)) return {};
    text.remove_prefix(marks.open.size());
    const std::string_view numbers = text.substr(0, text.find_first_not_of("0123456789,"));
    const bool isOpening =
        numbers.find_first_of("123456789") != none && text.substr(numbers.size()).starts_with(marks.colons);
    return isOpening ? numbers : std::string_view();
}

std::vector<int> ordinalsIn(const ClozePiece& opening) {
    std::vector<int> ordinals;
    for (const std::string& digits : wordsOf(opening.text, ",")) {
        const int number = parseNumber<int>(digits).value_or(limit::clozeNumber + 1);
        if (number > limit::clozeNumber) throw badInput("A cloze's number is over {}.", limit::clozeNumber);
        if (number > 0) ordinals.push_back(number - 1);
    }
    return ordinals;
}

void addText(ClozeText& cloze, std::string_view text) {
    if (cloze.empty() || cloze.back().kind != Text) cloze.push_back({Text});
    cloze.back().text += text;
}

void closeWithHint(ClozeText& cloze, const Marks& marks) {
    const std::string text = cloze.back().kind == Text ? cloze.back().text : "";
    std::size_t at = text.find(marks.colons);
    while (at != none && marks.colons == writtenMarks.colons && isScope(text, at)) at = text.find(marks.colons, at + 2);
    if (at != none) {
        cloze.back().text.resize(at);
        cloze.push_back({Hint, text.substr(at + marks.colons.size())});
    }
    cloze.push_back({Close});
}

// The pieces, with their text as it is written.
ClozeText cut(std::string_view source, const Marks& marks) {
    ClozeText cloze;
    std::vector<std::size_t> unclosed;
    while (!source.empty()) {
        std::size_t length = 1;
        if (const std::string_view numbers = openingNumbers(source, marks); !numbers.empty()) {
            if (unclosed.size() == limit::clozeDepth)
                throw badInput("Clozes are nested more than {} deep.", limit::clozeDepth);
            unclosed.push_back(cloze.size());
            cloze.push_back({Open, std::string(numbers)});
            length = marks.open.size() + numbers.size() + marks.colons.size();
        } else if (!unclosed.empty() && source.starts_with(marks.close)) {
            unclosed.pop_back();
            closeWithHint(cloze, marks);
            length = marks.close.size();
        } else {
            addText(cloze, source.substr(0, 1));
        }
        source.remove_prefix(length);
    }
    for (const std::size_t index : unclosed) cloze[index] = {Text, "{{c" + cloze[index].text + "::"};

    ClozeText merged;
    for (ClozePiece& piece : cloze) {
        if (piece.kind == Text)
            addText(merged, piece.text);
        else
            merged.push_back(std::move(piece));
    }
    return merged;
}

enum class Where { Outside, Inside, BeforeHint };

std::string written(const ClozeText& cloze, const Marks& marks,
                    const std::function<std::string(const std::string&, Where)>& spell) {
    std::string source;
    int depth = 0;
    for (std::size_t index = 0; index < cloze.size(); ++index) {
        const ClozePiece& piece = cloze[index];
        depth += static_cast<int>(piece.kind == Open) - static_cast<int>(piece.kind == Close);
        Where where = Where::Outside;
        if (depth > 0) where = cloze.at(index + 1).kind == Hint ? Where::BeforeHint : Where::Inside;
        if (piece.kind == Open) source.append(marks.open).append(piece.text);
        if (piece.kind == Open || piece.kind == Hint) source += marks.colons;
        if (piece.kind == Text || piece.kind == Hint) source += spell(piece.text, where);
        if (piece.kind == Close) source += marks.close;
    }
    return source;
}

auto escapeStarting(std::string_view text) {
    return std::ranges::find_if(escapes, [&](const auto& escape) { return text.starts_with(escape.second); });
}

std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto* escape = text.front() == '&' ? escapeStarting(text) : escapes.end();
        plain += escape == escapes.end() ? text.front() : escape->first;
        text.remove_prefix(escape == escapes.end() ? 1 : escape->second.size());
    }
    return plain;
}

// Whether the character at `at` would be taken for a part of a mark, with what follows it or with the next mark.
bool looksLikeMark(std::string_view text, std::size_t at, bool isInside) {
    const std::string_view rest = text.substr(at);
    if (!openingNumbers(rest, writtenMarks).empty()) return true;
    return isInside && (rest == "}" || rest == ":" || rest.starts_with("}}") || rest.starts_with("::"));
}

std::string escapedForSource(const std::string& text, Where where) {
    std::string source;
    std::size_t sinceEscape = 0;  // a name is read back only as far as the last escape
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        // A hint that follows a name would be read as more of it.
        const bool isName = where == Where::Inside && rest.starts_with("::") && isScope(text, at) &&
                            isScope(std::string_view(text).substr(sinceEscape), at - sinceEscape);
        if (!isName && (looksLikeMark(text, at, where != Where::Outside) || escapeStarting(rest) != escapes.end())) {
            source += std::ranges::find(escapes, text[at], [](const auto& escape) { return escape.first; })->second;
            sinceEscape = at;
        } else {
            source += text[at];
        }
    }
    return source;
}

std::string escapedForAnki(const std::string& text, Where where) {
    const std::string html = replaced(htmlOfText(text), "{{", "&#123;&#123;");
    if (where == Where::Outside) return html;
    const std::string closed = replaced(replaced(html, "::", "&#58;&#58;"), "}", "&#125;");
    return closed.ends_with(':') ? closed.substr(0, closed.size() - 1) + "&#58;" : closed;
}

std::string hide(const ClozeText& cloze, int ordinal) {
    std::string shown;
    int hiddenDepth = 0;
    std::string hint;
    for (const ClozePiece& piece : cloze) {
        if (piece.kind == Text && hiddenDepth == 0) shown += piece.text;
        if (piece.kind == Hint && hiddenDepth == 1) hint = piece.text;
        if (piece.kind == Open && (hiddenDepth > 0 || std::ranges::count(ordinalsIn(piece), ordinal) > 0)) {
            ++hiddenDepth;
        } else if (piece.kind == Close && hiddenDepth > 0 && --hiddenDepth == 0) {
            shown += "[" + (hint.empty() ? "..." : hint) + "]";
            hint.clear();
        }
    }
    return shown;
}

}  // namespace

ClozeText parseCloze(std::string_view source) {
    ClozeText cloze = cut(source, writtenMarks);
    for (ClozePiece& piece : cloze) piece.text = unescaped(piece.text);
    return cloze;
}

std::string clozeSource(const ClozeText& cloze) { return written(cloze, writtenMarks, escapedForSource); }

std::string clozeHtml(const ClozeText& cloze) {
    const std::string html = written(cloze, writtenMarks, escapedForAnki);
    return html.starts_with(' ') ? "&nbsp;" + html.substr(1) : html;
}

std::vector<int> clozeOrdinals(const ClozeText& cloze) {
    std::set<int> ordinals;
    for (const ClozePiece& piece : cloze)
        if (piece.kind == Open) std::ranges::copy(ordinalsIn(piece), std::inserter(ordinals, ordinals.end()));
    return {ordinals.begin(), ordinals.end()};
}

bool hasCloze(std::string_view source) {
    return source.find(writtenMarks.open) != none && !clozeOrdinals(cut(source, writtenMarks)).empty();
}

std::string clozeQuestion(const ClozeText& cloze, int ordinal) { return hide(cloze, ordinal); }

std::string clozeAnswer(const ClozeText& cloze) { return hide(cloze, -1); }

std::string newCloze(std::string_view source, std::string_view selection) {
    const std::vector<int> ordinals = clozeOrdinals(parseCloze(source));
    const int number = ordinals.empty() ? 1 : ordinals.back() + 2;
    return clozeSource({{Open, std::to_string(number)}, {Text, std::string(selection)}, {Close}});
}

std::string markedTextOfHtml(std::string_view html) {
    return textOfHtml(
        written(cut(html, writtenMarks), privateMarks, [](const std::string& text, Where) { return text; }));
}

std::string clozeSourceOfMarked(std::string_view marked) { return clozeSource(cut(marked, privateMarks)); }

bool isClozeMark(char32_t character) { return character >= 0x10FFF0 && character <= 0x10FFF2; }

}  // namespace ridgepoint::cards
