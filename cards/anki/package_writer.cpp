#include "cards/export.h"

#include "base/error.h"
#include "base/text.h"
#include "cards/anki/archive.h"
#include "cards/anki/schema.h"
#include "cards/html.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sha1.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint::cards {
namespace {

constexpr int startingEase = 2500;
// Anki's numbers for a card's type, and for its queue.
constexpr int unseen = 0;
constexpr int inReview = 2;
constexpr int suspended = -1;

// The first four bytes of the SHA-1, by which Anki finds duplicates.
std::int64_t checksum(const std::string& text) {
    std::array<char, SHA1_DIGEST_STRING_LENGTH> digits{};
    SHA1Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), digits.data());
    return std::stoll(std::string(digits.data(), 8), nullptr, 16);
}

template <class... Values>
void insert(SQLite::Statement& statement, const Values&... values) {
    statement.reset();
    SQLite::bind(statement, values...);
    statement.exec();
}

class CollectionWriter {
public:
    CollectionWriter(SQLite::Database& database, DayZero zero)
        : m_database(database), m_zero(zero), m_lastId(zero.unixSeconds * 1000) {}

    void add(const ExportedNote& entry) {
        const Note& note = entry.note;
        const Face fields = htmlFields(entry);
        const std::string sortKey = textOfHtml(fields.front);
        const std::int64_t id = ++m_lastId;
        insert(m_addNote, id, note.guid, noteTypeId(note.kind), note.modified, " " + joined(note.tags, " ") + " ",
               fields.front + '\x1F' + fields.back, sortKey, checksum(sortKey));
        ++m_position;
        for (const int ordinal : ordinalsOf(note)) addCard(entry, id, ordinal);
    }

    void finish() {
        SQLite::Statement settings(m_database, R"(INSERT INTO col VALUES (1, ?1, ?1 * 1000, ?1 * 1000, 11, 0, 0, 0,
                                                  '{"schedVer": 2}', ?, ?, ?, '{}'))");
        insert(settings, m_zero.unixSeconds, noteTypesJson(), decksJson(m_decks), deckOptionsJson());
    }

private:
    // Its parents are listed too, as Anki expects.
    std::int64_t deckId(const std::string& name) {
        for (auto end = name.find("::", 1); end != std::string::npos; end = name.find("::", end + 2))
            m_decks.try_emplace(name.substr(0, end), m_decks.size() + 1);
        return m_decks.try_emplace(name, m_decks.size() + 1).first->second;
    }

    void addCard(const ExportedNote& entry, std::int64_t noteId, int ordinal) {
        const std::int64_t id = ++m_lastId;
        int reviews = 0;
        int lapses = 0;
        for (const PastReview& review : entry.reviews) {
            if (review.ordinal != ordinal) continue;
            std::int64_t instant = review.unixSeconds * 1000;
            instant += m_reviewsInSecond[review.unixSeconds]++;
            insert(m_addReview, instant, id, review.rating, startingEase,
                   static_cast<int>(std::lround(review.seconds * 1000)), reviews == 0 ? 0 : 1);
            if (reviews++ > 0 && review.rating == 1) ++lapses;
        }
        const auto schedule = entry.schedules.find(ordinal);
        const bool isNew = schedule == entry.schedules.end();
        const int stage = isNew ? unseen : inReview;
        insert(m_addCard, id, noteId, deckId(entry.note.deck.empty() ? std::string(ownDeck) : entry.note.deck), ordinal,
               entry.note.modified, stage, entry.note.suspended.contains(ordinal) ? suspended : stage,
               isNew ? m_position : daysBetween(m_zero.day, schedule->second.due),
               isNew ? 0 : std::max(1, daysBetween(schedule->second.lastReview, schedule->second.due)),
               isNew ? 0 : startingEase, reviews, lapses);
    }

    SQLite::Database& m_database;
    DayZero m_zero;
    std::int64_t m_lastId;  // ids are instants to Anki, which orders by them
    int m_position = 0;
    std::map<std::string, std::int64_t> m_decks{{"Default", 1}};
    std::map<std::int64_t, int> m_reviewsInSecond;
    SQLite::Statement m_addNote{m_database, "INSERT INTO notes VALUES (?, ?, ?, ?, 0, ?, ?, ?, ?, 0, '')"};
    SQLite::Statement m_addCard{m_database,
                                "INSERT INTO cards VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, '')"};
    // A review's id is its millisecond, so a second has room for a thousand.
    SQLite::Statement m_addReview{m_database, "INSERT OR IGNORE INTO revlog VALUES (?, ?, 0, ?, 1, 1, ?, ?, ?)"};
};

}  // namespace

std::string writePackage(const std::vector<ExportedNote>& notes, DayZero zero) {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec(collectionTables());
    SQLite::Transaction transaction(database);
    CollectionWriter writer(database, zero);
    for (const ExportedNote& entry : notes) writer.add(entry);
    writer.finish();
    transaction.commit();

    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes) throw missing("Not saved: there is too little memory to make the collection.");
    return pack({reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)});
}

}  // namespace ridgepoint::cards
