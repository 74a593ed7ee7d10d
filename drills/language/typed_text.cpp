#include "drills/language/typed_text.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<Spelling, 20> lookalikes{{{"\u00A0", " "}, {"\u2009", " "}, {"\u202F", " "}, {"\u3000", " "},
                                               {"\u200B", ""},  {"\u200C", ""},  {"\u200D", ""},  {"\u2060", ""},
                                               {"\uFEFF", ""},  {"\u2212", "-"}, {"\u2013", "-"}, {"×", "*"},
                                               {"·", "*"},      {"\u22C5", "*"}, {"÷", "/"},      {"\u00B5", "u"},
                                               {"\u03BC", "u"}, {"≈", "~"},      {"\u2019", "'"}, {"**", "^"}}};

constexpr std::array<Spelling, 11> superscripts{{{"⁰", "0"},
                                                 {"¹", "1"},
                                                 {"²", "2"},
                                                 {"³", "3"},
                                                 {"⁴", "4"},
                                                 {"⁵", "5"},
                                                 {"⁶", "6"},
                                                 {"⁷", "7"},
                                                 {"⁸", "8"},
                                                 {"⁹", "9"},
                                                 {"⁻", "-"}}};

template <std::size_t count>
bool takeSpelling(std::string_view& text, const std::array<Spelling, count>& spellings, std::string& out) {
    const auto found =
        std::ranges::find_if(spellings, [&](const Spelling& one) { return text.starts_with(one.first); });
    if (found == spellings.end()) return false;
    out += found->second;
    text.remove_prefix(found->first.size());
    return true;
}

// U+FF01 to U+FF5E are ASCII's printable characters, in order, at double width.
bool takeFullWidth(std::string_view& text, std::string& out) {
    if (text.size() < 3 || text[0] != '\xEF') return false;
    const int codePoint = 0xF000 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
    if (codePoint < 0xFF01 || codePoint > 0xFF5E) return false;
    out += static_cast<char>(codePoint - 0xFF01 + '!');
    text.remove_prefix(3);
    return true;
}

constexpr std::string_view marks = ".,_' ";

// The digits of a whole number whose marks, all alike, stand before groups of three.
std::optional<std::string> ungrouped(std::string_view whole) {
    const auto mark = whole.find_first_of(marks);
    if (mark == std::string_view::npos) return std::string(whole);
    const auto groups = split(whole, whole[mark]);
    const bool inThrees = std::all_of(groups.begin() + 1, groups.end(), [](const std::string& group) {
        return group.size() == 3 && group.find_first_of(marks) == std::string::npos;
    });
    if (!inThrees || mark == 0 || mark > 3 || whole[0] == '0') return std::nullopt;
    return joined(groups, "");
}

std::size_t decimalMarkIn(std::string_view digits) {
    const auto last = digits.find_last_of(".,");
    if (last == std::string_view::npos || digits.find(digits[last]) != last) return std::string_view::npos;
    return digits[last] == ',' && ungrouped(digits) ? std::string_view::npos : last;
}

}  // namespace

std::string asciiMath(std::string_view text) {
    // Every figure of the content comes through here at each start, and nearly all are plain already.
    const auto isAscii = [](char byte) { return (byte & 0x80) == 0; };
    if (std::ranges::all_of(text, isAscii) && text.find("**") == std::string_view::npos) return std::string(text);

    std::string out;
    while (!text.empty()) {
        std::string raised;
        while (takeSpelling(text, superscripts, raised)) {
        }
        if (!raised.empty()) {
            out += "^" + raised;
        } else if (!takeSpelling(text, lookalikes, out) && !takeFullWidth(text, out)) {
            out += text.front();
            text.remove_prefix(1);
        }
    }
    return out;
}

double typedNumber(std::string_view digits, std::string_view exponent) {
    const auto point = decimalMarkIn(digits);
    const auto whole = ungrouped(digits.substr(0, point));
    const std::string_view fraction = point == std::string_view::npos ? "" : digits.substr(point + 1);
    if (!whole || fraction.find_first_of(marks) != std::string_view::npos)
        throw badInput("\"{}\" is not a number", digits);
    const auto value = parseNumber<double>(fmt::format("0{}.{}0{}", *whole, fraction, exponent));
    if (!value) throw badInput("{}{} is out of range", digits, exponent);
    return *value;
}

}  // namespace ridgepoint
