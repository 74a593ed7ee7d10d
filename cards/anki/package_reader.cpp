#include "cards/anki/package_reader.h"

#include "base/error.h"
#include "base/text.h"
#include "cards/anki/archive.h"
#include "cards/anki/history.h"
#include "cards/cloze.h"
#include "cards/html.h"
#include "cards/limits.h"

#include <SQLiteCpp/Column.h>

#include <algorithm>

namespace ridgepoint::cards {
namespace {

constexpr std::size_t mostRendering = 4 * limit::importedTextBytes;  // bytes and steps, kept or not

class NoteReader {
public:
    NoteReader(Collection& collection, CardFile& file)
        : m_file(file), m_catalogue(readCatalogue(collection)), m_cards(readCards(collection, m_catalogue)) {}

    void take(SQLite::Statement& row) {
        const std::string html = row.getColumn("flds").getString();
        const Note common{.guid = row.getColumn("guid").getString(),
                          .tags = {row.getColumn("tags").getString()},
                          .modified = std::clamp<std::int64_t>(row.getColumn("mod").getInt64(), 0, UINT32_MAX)};
        m_file.admit(0, std::string_view(html).substr(0, html.find('\x1F')), [&] {
            const auto type = m_catalogue.noteTypes.find(row.getColumn("mid").getInt64());
            if (type == m_catalogue.noteTypes.end() || type->second.cardTypes.empty())
                throw badInput("Its note type is not in the package.");
            if (html.size() > limit::rawNoteBytes) throw badInput("Its fields hold more than 1 MiB.");
            if (html.find("::image-occlusion:") != std::string::npos) throw badInput("It hides parts of a picture.");
            CardsByOrdinal cards = std::move(m_cards[row.getColumn("id").getInt64()]);
            if (cards.empty()) cards[0] = {};
            const std::vector<std::string> fields = fieldsOf(html, type->second);
            return type->second.isCloze ? clozeNote(common, type->second, fields, cards)
                                        : plainNotes(common, type->second, fields, cards);
        });
        if (m_rendered > mostRendering) throw badInput("Its templates give too much text. Export one deck at a time.");
    }

private:
    std::vector<std::string> fieldsOf(const std::string& html, const NoteType& type) {
        std::vector<std::string> fields = split(html, '\x1F');
        fields.resize(type.fields.size());
        bool hasUnshown = false;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const bool isCloze = type.isCloze && type.cardTypes.front().question.clozeFields().contains(index);
            fields[index] = isCloze ? markedTextOfHtml(fields[index]) : tidiedText(textOfHtml(fields[index]));
            hasUnshown = hasUnshown || (!fields[index].empty() && !type.fieldsUsed.contains(index));
        }
        if (hasUnshown) ++m_file.remarks["Fields that no template shows are left out, unless a side would be blank"];
        return fields;
    }

    std::string render(const CardTemplate& side, const std::vector<std::string>& fields) {
        if (m_rendered > mostRendering) throw badInput("Its template gives too much text.");
        std::string text = side.render(fields);
        m_rendered += text.size() + side.steps();
        return text;
    }

    // A template that works by script shows nothing here, so the fields stand in for it.
    Face faceFor(const NoteType::CardType& card, const std::vector<std::string>& fields) {
        Face face{tidiedText(render(card.question, fields)), tidiedText(render(card.answer, fields))};
        if (face.back.starts_with(face.front + "\n")) face.back = tidiedText(face.back.substr(face.front.size()));
        if (!face.front.empty() && !face.back.empty()) return face;
        std::vector<std::string> rest = fields;
        std::erase(rest, "");
        if (face.front.empty() && !rest.empty()) face.front = rest.front();
        std::erase_if(rest, [&](const std::string& text) { return face.front.find(text) != std::string::npos; });
        if (face.back.empty()) face.back = joined(rest, "\n");
        m_rendered += fields.size() * face.front.size() + face.back.size();
        return face;
    }

    void attach(FileNote& entry, int ordinal, const AnkiCard& card) const {
        if (card.isSuspended) entry.note.suspended.insert(ordinal);
        if (card.due) entry.dues[ordinal] = *card.due;
        for (const PastReview& review : card.reviews) entry.reviews.emplace_back(review).ordinal = ordinal;
        const auto deck = m_catalogue.decks.find(card.deck);
        if (entry.note.deck.empty() && deck != m_catalogue.decks.end())
            entry.note.deck = deck->second.substr(0, limit::nameBytes / 2);
    }

    std::vector<FileNote> clozeNote(const Note& common, const NoteType& type, const std::vector<std::string>& fields,
                                    const CardsByOrdinal& cards) {
        FileNote entry{common};
        entry.note.kind = NoteKind::Cloze;
        entry.note.front = clozeSourceOfMarked(render(type.cardTypes.front().question, fields));
        entry.note.back = render(type.cardTypes.front().answer, fields);
        const std::vector<int> ordinals = ordinalsOf(entry.note);
        for (const auto& [ordinal, card] : cards)
            if (std::ranges::binary_search(ordinals, ordinal)) attach(entry, ordinal, card);
        return {std::move(entry)};
    }

    // Two cards that mirror each other stay one note. Any others become a note each.
    std::vector<FileNote> plainNotes(const Note& common, const NoteType& type, const std::vector<std::string>& fields,
                                     const CardsByOrdinal& cards) {
        std::vector<FileNote> entries;
        for (const auto& [ordinal, card] : cards) {
            if (ordinal < 0 || ordinal >= std::ssize(type.cardTypes))
                throw badInput("Its template is not in the package.");
            Face face = faceFor(type.cardTypes[ordinal], fields);
            if (ordinal == 1 && !entries.empty() && face == faceOf(entries.front().note, 1)) {
                entries.front().note.kind = NoteKind::Reversed;
                attach(entries.front(), 1, card);
                continue;
            }
            FileNote& entry = entries.emplace_back(FileNote{common});
            m_rendered += common.guid.size() + common.tags.front().size();
            if (ordinal > 0 && !common.guid.empty()) entry.note.guid += fmt::format("/{}", ordinal + 1);
            entry.note.front = std::move(face.front);
            entry.note.back = std::move(face.back);
            attach(entry, 0, card);
        }
        return entries;
    }

    CardFile& m_file;
    Catalogue m_catalogue;
    std::map<std::int64_t, CardsByOrdinal> m_cards;
    std::size_t m_rendered = 0;
};

}  // namespace

CardFile readPackage(const std::filesystem::path& package) {
    Unpacked unpacked = unpack(package);
    CardFile file = readCollection(std::move(unpacked.collection));
    file.format = fmt::format("an Anki package of version {}", unpacked.version);
    return file;
}

CardFile readCollection(std::string bytes) {
    CardFile file;
    file.tellsTags = file.tellsKinds = file.tellsSuspension = true;
    try {
        Collection collection(std::move(bytes));
        NoteReader reader(collection, file);
        const auto take = [&](SQLite::Statement& row) { reader.take(row); };
        collection.forEachRow("notes", "id, guid, mid, mod, tags, flds", limit::cardsInFile, take, "id");
    } catch (const SQLite::Exception& problem) {
        throw damagedPackage(excerpt(problem.what()));
    }
    return file;
}

}  // namespace ridgepoint::cards
