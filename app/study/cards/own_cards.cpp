#include "app/study/cards/own_cards.h"

#include "app/study/cards/own_notes.h"
#include "app/study/written.h"
#include "base/text.h"
#include "cards/cloze.h"
#include "cards/merge.h"
#include "cards/search.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using cards::Note;
using cards::NoteKind;

std::vector<std::string> typedTags(std::string_view tags) { return wordsOf(tags, " ,\t\n"); }

std::string cardsText(std::size_t count) { return counted(static_cast<std::int64_t>(count), "card"); }

std::string titled(std::string_view verb, const Note& note) {
    return fmt::format("{} \"{}\"", verb,
                       cards::excerpt(cards::faceOf(note, cards::ordinalsOf(note).front()).front, 40));
}

// By note: the ordinals that are named.
std::map<const Note*, std::set<int>> notesNamed(const OwnNotes& notes, std::span<const std::string> ids) {
    std::map<const Note*, std::set<int>> named;
    for (const std::string& id : ids)
        for (const OwnCard& card : notes.cardsNamed(id)) named[card.note.get()].insert(card.ordinal);
    return named;
}

// `change` alters a note, and says how many of its cards that concerns.
std::size_t changeNotes(Study& study, std::span<const std::string> ids, std::string_view verb,
                        const std::function<std::size_t(Note&, const std::set<int>&)>& change) {
    return study.alone([&] {
        const OwnNotes notes = ownNotes(study);
        const std::int64_t now = study.now().unixSeconds;
        std::vector<Document> documents;
        std::size_t count = 0;
        for (const auto& [before, ordinals] : notesNamed(notes, ids)) {
            Note after = *before;
            const std::size_t concerned = change(after, ordinals);
            after = cards::edited(*before, std::move(after), now);
            if (after == *before) continue;
            count += concerned;
            documents.push_back(documentOf(after));
        }
        if (count == 0) return count;
        saveNotes(study, fmt::format("{} {}", verb, cardsText(count)), [&](Action& action) {
            for (const Document& document : documents) action.add(document);
        });
        return count;
    });
}

std::vector<OwnCard> cardsNow(Study& study, const Note& note) {
    return ownNotes(study).cardsNamed(std::to_string(note.number));
}

}  // namespace

std::string OwnCard::id() const { return fmt::format("{}.{}", note->number, ordinal + 1); }

std::vector<OwnCard> searchOwnCards(Study& study, std::string_view query) {
    const OwnNotes notes = ownNotes(study);
    const cards::Search search(query);
    std::vector<OwnCard> found;
    for (const Note& note : *notes.all) {
        if (!search.finds(note)) continue;
        for (OwnCard& card : notes.cardsOf(note))
            if (search.allows(card.isSuspended())) found.push_back(std::move(card));
    }
    return found;
}

OwnCard ownCard(Study& study, std::string_view id) { return ownNotes(study).cardsNamed(id).front(); }

std::optional<OwnCard> cardIfThere(Study& study, std::string_view id) {
    const std::vector<OwnCard> found = ownNotes(study).lookUp(id);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

CardDraft draftOf(const Note& note) {
    return {note.front, note.back, joined(note.tags, " "), note.kind == NoteKind::Reversed};
}

Note noteOf(const CardDraft& draft) {
    Note note{.front = draft.front, .back = draft.back, .tags = typedTags(draft.tags)};
    if (draft.isReversed) note.kind = NoteKind::Reversed;
    if (cards::hasCloze(draft.front)) {
        if (draft.isReversed) throw badInput("A cloze cannot be asked from the back. Make it one or the other.");
        note.kind = NoteKind::Cloze;
    }
    return cards::tidied(std::move(note));
}

std::vector<OwnCard> addOwnCard(Study& study, const CardDraft& draft) {
    Note note = noteOf(draft);
    note.guid = freshGuid();
    note.modified = study.now().unixSeconds;
    return study.alone([&] {
        const OwnNotes notes = ownNotes(study);
        for (const Note& known : *notes.all)
            if (known.front == note.front && known.back == note.back)
                throw badInput("You have that card already, as {}.", notes.cardsOf(known).front().id());
        note.number = freshNoteNumber(study);
        saveNotes(study, titled("Added", note), [&](Action& action) {
            action.add(documentOf(note));
            action.add(cardsAddedDocument());
        });
        return cardsNow(study, note);
    });
}

std::vector<OwnCard> editOwnCard(Study& study, std::string_view id, CardDraft draft,
                                 const std::optional<CardDraft>& basis) {
    return study.alone([&] {
        const Note before = *ownCard(study, id).note;
        const CardDraft saved = draftOf(before);
        if (basis)
            keepUnedited(draft, *basis, saved, &CardDraft::front, &CardDraft::back, &CardDraft::tags,
                         &CardDraft::isReversed);
        const Note written = noteOf(draft);
        Note after = before;
        std::tie(after.kind, after.front, after.back) = std::tie(written.kind, written.front, written.back);
        if (draft.tags != saved.tags) after.tags = written.tags;  // one from Anki may hold a comma
        after = cards::edited(before, std::move(after), study.now().unixSeconds);
        if (after != before)
            saveNotes(study, titled("Edited", after), [&](Action& action) { action.add(documentOf(after)); });
        return cardsNow(study, after);
    });
}

std::size_t tagOwnCards(Study& study, std::span<const std::string> ids, std::string_view tags, bool areWanted) {
    const std::vector<std::string> named = typedTags(tags);
    if (named.empty()) throw badInput("No tag is named. Give one or more, with spaces between.");
    return changeNotes(study, ids, areWanted ? "Tagged" : "Untagged", [&](Note& note, const std::set<int>&) {
        for (const std::string& tag : named) {
            if (areWanted)
                note.tags.push_back(tag);
            else
                std::erase_if(note.tags, [&](const std::string& own) { return lowercase(own) == lowercase(tag); });
        }
        return cards::ordinalsOf(note).size();
    });
}

std::size_t suspendOwnCards(Study& study, std::span<const std::string> ids, bool isSuspended) {
    return changeNotes(study, ids, isSuspended ? "Suspended" : "Resumed",
                       [&](Note& note, const std::set<int>& ordinals) {
                           std::size_t count = 0;
                           for (const int ordinal : ordinals)
                               count += isSuspended ? static_cast<std::size_t>(note.suspended.insert(ordinal).second)
                                                    : note.suspended.erase(ordinal);
                           return count;
                       });
}

std::size_t removeOwnCards(Study& study, std::span<const std::string> ids) {
    return study.alone([&] {
        const OwnNotes notes = ownNotes(study);
        const auto named = notesNamed(notes, ids);
        std::size_t count = 0;
        for (const auto& [note, ordinals] : named) count += cards::ordinalsOf(*note).size();
        if (count == 0) return count;
        saveNotes(study, "Removed " + cardsText(count), [&](Action& action) {
            for (const auto& [note, ordinals] : named) {
                Document document = documentOf(*note);
                document.removed = true;
                action.add(document);
            }
        });
        return count;
    });
}

}  // namespace ridgepoint
