#include "cards/card_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cards/anki/package_reader.h"
#include "cards/limits.h"
#include "cards/text/text_reader.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace ridgepoint::cards {
namespace {

constexpr std::string_view zipStart = "PK\3\4";
constexpr std::string_view emptyZipStart = "PK\5\6";
constexpr std::string_view oldWorkbookStart = "\xD0\xCF\x11\xE0";

bool isShipped(const Note& note) {
    return note.guid.starts_with(shippedGuidPrefix) || std::ranges::count(note.tags, shippedTag) > 0;
}

void remarkOnMedia(const Note& note, std::map<std::string, std::size_t>& remarks) {
    const auto holds = [&](std::string_view part) {
        return note.front.find(part) != std::string::npos || note.back.find(part) != std::string::npos;
    };
    if (holds("[image: ")) ++remarks["Pictures are not carried over; their names stand in their place"];
    if (holds("[sound:")) ++remarks["Sounds are not carried over; their names stand in their place"];
    if (holds("\\(") || holds("\\[") || holds("[latex]") || holds("[$"))
        ++remarks["Formulas are shown as their source"];
}

void checkCount(std::size_t cards) {
    if (cards > limit::cardsInFile)
        throw badInput("It holds more than {}. Import it in parts.", counted(limit::cardsInFile, "card"));
}

std::string firstBytes(const std::filesystem::path& file) {
    std::array<char, 4> bytes{};
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(file, unreadable)) std::ifstream(file).read(bytes.data(), bytes.size());
    return {bytes.data(), bytes.size()};
}

}  // namespace

void CardFile::admit(int line, std::string_view text, const std::function<std::vector<FileNote>()>& read) {
    std::vector<FileNote> found;
    try {
        found = read();
        for (FileNote& entry : found) entry.note = tidied(std::move(entry.note));
    } catch (const Error& problem) {
        return skip(line, text, problem.what());
    }
    for (FileNote& entry : found) {
        const std::size_t cards = ordinalsOf(entry.note).size();
        checkCount(m_cards += cards);
        m_textBytes += cards * (entry.note.front.size() + entry.note.back.size());
        if (m_textBytes > limit::importedTextBytes)
            throw badInput("Its cards hold more than {} MiB of text. Import it in parts.",
                           limit::importedTextBytes >> 20);
        if (isShipped(entry.note)) {
            ++shipped;
            continue;
        }
        remarkOnMedia(entry.note, remarks);
        if (entry.note.deck == ownDeck) entry.note.deck.clear();
        entry.line = line;
        notes.push_back(std::move(entry));
    }
}

void CardFile::skip(int line, std::string_view text, const std::string& reason) {
    checkCount(++m_cards);
    skips.push_back({line, excerpt(text, 40), reason});
}

CardFile readCardFile(const std::filesystem::path& file, std::string_view separator) {
    const std::string ending = lowercase(file.extension().string());
    const std::string start = firstBytes(file);
    const bool isPackage = start == zipStart || start == emptyZipStart || ending == ".apkg" || ending == ".colpkg";
    if (start == oldWorkbookStart)
        throw badInput("{} is a workbook. Save the sheet as CSV, and import that.", file.string());
    const std::string text = isPackage ? "" : readTextFile(file, limit::textFileBytes);
    try {
        CardFile read = isPackage ? readPackage(file) : readText(text, {separator, ending == ".txt"});
        if (read.notes.empty() && read.shipped == 0) {
            if (read.skips.empty()) throw badInput("It holds no cards.");
            const Skip& first = read.skips.front();
            throw badInput("It holds no cards that can be used. {}\"{}\": {}",
                           first.line > 0 ? fmt::format("Line {}, ", first.line) : "", first.text, first.reason);
        }
        return read;
    } catch (const Error& problem) {
        throw badInput("Nothing was imported from {}. {}", file.string(), problem.what());
    }
}

}  // namespace ridgepoint::cards
