#include "cards/text/preamble.h"

#include "base/error.h"
#include "base/text.h"
#include "cards/limits.h"
#include "cards/note.h"

namespace ridgepoint::cards {
namespace {

constexpr int mostLines = 100;

// A spreadsheet pads these lines with separators, like any other row.
std::string_view withoutPadding(std::string_view value) {
    const std::size_t last = value.find_last_not_of(",;\t ");
    return last == std::string_view::npos ? value.substr(0, 1) : value.substr(0, last + 1);
}

std::size_t columnIndex(std::string_view value, int line) {
    const auto number = parseNumber<std::size_t>(value);
    if (!number || *number < 1 || *number > limit::columns)
        throw badInput("Line {}: \"{}\" is not a column. They count from 1.", line, excerpt(value, 20));
    return *number - 1;
}

// It is given to every row.
std::string_view shortValue(std::string_view value, int line) {
    if (value.size() > limit::nameBytes) throw badInput("Line {} holds more than {} bytes.", line, limit::nameBytes);
    return value;
}

// False for a key that Anki does not have.
bool obey(const std::string& key, std::string_view written, Preamble& preamble) {
    static const std::map<std::string, Column> named{
        {"tags", Column::Tags}, {"deck", Column::Deck}, {"notetype", Column::NoteType}, {"guid", Column::Guid}};
    const std::string_view value = trimmed(withoutPadding(written));
    const auto column = named.find(key.substr(0, key.find(" column")));
    if (key == "separator")
        preamble.separator = separatorNamed(withoutPadding(written));
    else if (key == "html")
        preamble.isHtml = lowercase(value) == "true";
    else if (key == "columns")
        preamble.columnNames = written;
    else if (column != named.end() && key.ends_with(" column"))
        preamble.columns[column->second] = columnIndex(value, preamble.lines + 1);
    else if (column != named.end())
        preamble.forEveryRow[column->second] = shortValue(value, preamble.lines + 1);
    else
        return key == "if matches" || key == "match scope";
    return true;
}

}  // namespace

Preamble readPreamble(std::string_view text) {
    Preamble read{text};
    Preamble ahead = read;  // other lines that start with # belong to it only if a known one follows
    while (!ahead.rest.empty()) {
        const std::string_view whole = ahead.rest.substr(0, ahead.rest.find('\n'));
        std::string_view line = withoutPadding(whole);
        line = line.starts_with('"') && line.find('"', 1) == line.size() - 1 ? line.substr(1, line.size() - 2) : whole;
        const std::size_t colon = line.find(':');
        bool isKnown = true;
        if (lowercase(line.substr(0, 4)) == "sep=") {
            ahead.separator = separatorNamed(withoutPadding(line.substr(4)));
        } else if (ahead.lines == 0 && line.starts_with("tags:") && line.find_first_of("\t,;") == std::string::npos) {
            obey("tags", line.substr(colon + 1), ahead);
        } else if (line.starts_with('#') && colon != std::string_view::npos) {
            isKnown = obey(lowercase(trimmed(line.substr(1, colon - 1))), line.substr(colon + 1), ahead);
            ahead.isAnki = ahead.isAnki || isKnown;
        } else if (line.starts_with('#') || line.find_first_not_of(",;\t ") == std::string_view::npos) {
            isKnown = false;
        } else {
            break;
        }
        ahead.rest.remove_prefix(std::min(whole.size() + 1, ahead.rest.size()));
        if (++ahead.lines > mostLines) break;
        if (isKnown) read = ahead;
    }
    return read;
}

}  // namespace ridgepoint::cards
