#include "cards/text/columns.h"

#include "base/characters.h"
#include "base/error.h"
#include "base/text.h"
#include "cards/limits.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace ridgepoint::cards {
namespace {

constexpr std::size_t rowsAboveHeader = 10;
constexpr std::size_t cardsAboveHeader = 3;
constexpr std::size_t rowsSampled = 200;

struct Heading {
    Column column;
    std::string_view names;
};

// Of two cells that name one column, the name that stands first here wins.
// "ID" is no GUID: every spreadsheet has a row with the ID 1.
constexpr std::array<Heading, 8> headings{{
    {Column::Front, " front question questions fronttext frontside cardfront questiontext prompt term q text cloze "
                    "word concept side1 sidea vorderseite frage recto pregunta "},
    {Column::Back, " back answer answers backtext backside cardback answertext response definition a meaning "
                   "solution side2 sideb rückseite antwort verso réponse respuesta "},
    {Column::Extra, " backextra extra explanation "},
    {Column::Tags, " tags tag labels label topics topic categories category "},
    {Column::Deck, " deck deckname "},
    {Column::NoteType, " notetype "},
    {Column::Guid, " guid "},
    {Column::Suspended, " suspended "},
}};

// "Front side (required):" gives " frontside ".
std::string keyOf(std::string_view cell) {
    cell = cell.substr(0, limit::nameBytes);
    std::string key = replaced(replaced(lowercase(cell.substr(0, cell.find('('))), "\u00A0", ""), "\uFEFF", "");
    std::erase_if(key, [](unsigned char character) { return character < 0x80 && std::isalnum(character) == 0; });
    return " " + key + " ";
}

// Prose has a space after its punctuation, and numbers have commas between digits. A true separator has neither.
bool looksLikePunctuation(const std::string& before, const std::string& after, char separator) {
    if (before.empty() || after.empty()) return separator == ';' && !before.empty();
    return after.front() == ' ' || (separator == ',' && isDigit(before.back()) && isDigit(after.front()));
}

struct Fit {
    bool hasHeader = false;
    bool isTabbed = false;  // tabs are not typed inside cells, so they need not fit as well as the others
    std::ptrdiff_t score = 0;
    auto operator<=>(const Fit&) const = default;
};

// Three points for a row of the usual width, less one if cut in mid-sentence and one if cut inside quotes.
Fit fitOf(std::string_view text, const RowSyntax& syntax) {
    const std::vector<Row> rows = readRows(text, syntax, rowsSampled).rows;
    const std::size_t width = usualWidth(rows);
    Fit fit{findHeader(rows).has_value()};
    std::size_t cut = 0;
    for (const Row& row : rows) {
        // A cloze needs no second column, so its commas may be those of its sentence.
        const bool isSentence = syntax.separator != '\t' && row.cell(1).starts_with(' ') &&
                                joined(row.cells, "").find("{{c") != std::string::npos;
        if (row.filledCells() < 2 || isSentence) continue;
        ++cut;
        if (row.cells.size() != width) continue;
        const auto isBadCut = [&](const std::string& before, const std::string& after) {
            return looksLikePunctuation(before, after, syntax.separator);
        };
        const auto hasLoneQuote = [](const std::string& cell) { return std::ranges::count(cell, '"') % 2 == 1; };
        fit.score += 3 - static_cast<int>(std::ranges::adjacent_find(row.cells, isBadCut) != row.cells.end()) -
                     static_cast<int>(std::ranges::any_of(row.cells, hasLoneQuote));
    }
    fit.isTabbed = syntax.separator == '\t' && cut > 0 && 2 * cut >= rows.size();
    return fit;
}

}  // namespace

Columns columnsNamed(const Row& row) {
    std::vector<std::string> keys;
    for (const std::string& cell : row.cells) keys.push_back(keyOf(cell));
    Columns columns;
    for (const auto& [column, names] : headings) {
        const auto best =
            std::ranges::min_element(keys, {}, [known = names](const auto& key) { return known.find(key); });
        if (best != keys.end() && names.find(*best) != std::string_view::npos) columns[column] = best - keys.begin();
    }
    return columns;
}

std::optional<Columns> headerColumns(const Row& row) {
    Columns columns = columnsNamed(row);
    if (!columns.contains(Column::Front)) return std::nullopt;
    if (auto extra = columns.contains(Column::Back) ? Columns::node_type() : columns.extract(Column::Extra))
        columns[Column::Back] = extra.mapped();
    if (columns.contains(Column::Back) || columns.contains(Column::Tags)) return columns;
    return std::nullopt;
}

std::optional<std::size_t> findHeader(const std::vector<Row>& rows) {
    std::size_t cardLike = 0;
    for (std::size_t index = 0; index < std::min(rows.size(), rowsAboveHeader); ++index) {
        // After several rows that could be cards, one that reads "word, meaning" is a card too.
        if (cardLike <= cardsAboveHeader && headerColumns(rows[index])) return index;
        if (rows[index].filledCells() > 1) ++cardLike;
    }
    return std::nullopt;
}

char findSeparator(std::string_view text, RowSyntax syntax) {
    std::vector<std::pair<Fit, char>> fits;
    for (const char separator : {'\t', ',', ';', '|'}) {
        syntax.separator = separator;
        fits.emplace_back(fitOf(text, syntax), separator);
    }
    std::ranges::stable_sort(fits, std::greater(), &std::pair<Fit, char>::first);
    if (fits[0].first == Fit{}) return '\t';
    if (fits[0].first == fits[1].first)
        throw badInput("Its columns may be separated by {0}s or by {1}s. Say which, with a first line such as "
                       "#separator:{0}",
                       separatorName(fits[0].second), separatorName(fits[1].second));
    return fits[0].second;
}

}  // namespace ridgepoint::cards
