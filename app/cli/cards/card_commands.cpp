#include "app/cli/command_groups.h"
#include "app/study/cards/own_cards.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

std::string stateText(const OwnCard& card, const Progress& progress, Day today) {
    if (card.isSuspended()) return "suspended";
    const std::optional<Day> due = card.dueDay(progress, today);
    return due ? "due " + isoDate(std::max(*due, today)) : "new";
}

Json cardsJson(Study& study, const std::vector<OwnCard>& listed) {
    const Progress& progress = study.progress();
    const Day today = study.studyDay();
    Json json = Json::array();
    for (const OwnCard& card : listed) {
        const cards::Face face = card.face();
        const std::optional<Day> due = card.dueDay(progress, today);
        Json& entry = json.emplace_back(Json::object());
        entry["id"] = card.id();
        entry["front"] = face.front;
        entry["back"] = face.back;
        entry["tags"] = card.note->tags;
        entry["deck"] = card.note->deck;
        entry["kind"] = kindName(card.note->kind);
        entry["guid"] = card.note->guid;
        entry["suspended"] = card.isSuspended();
        entry["due"] = due ? Json(isoDate(*due)) : Json();
        if (card.note->kind == cards::NoteKind::Cloze) entry["cloze"] = card.note->front;
    }
    return json;
}

// Only the form that is printed is made: there may be 100,000 cards.
Reply listing(const Call& call, const std::vector<OwnCard>& listed, const std::string& closing) {
    Reply reply;
    if (call.console.json) {
        reply.json["cards"] = cardsJson(call.study, listed);
        return reply;
    }
    const Progress& progress = call.study.progress();
    const Day today = call.study.studyDay();
    std::vector<Row> rows;
    for (const OwnCard& card : listed) {
        const cards::Face face = card.face();
        rows.push_back({card.id(), cards::excerpt(face.front, 40), cards::excerpt(face.back, 28),
                        stateText(card, progress, today),
                        call.console.paint(Tone::Muted, joined(card.note->tags, " "))});
    }
    reply.text = table(rows, "r") + closing + "\n";
    return reply;
}

Reply list(const Call& call) {
    const std::string query = joined(call.arguments.texts("WORDS"), " ");
    const std::vector<OwnCard> found = searchOwnCards(call.study, query);
    const char* nothing = query.empty()
                              ? "You have no cards yet. Next: ridgepoint cards add FRONT BACK, or cards import FILE"
                              : "No card matches. Try fewer words.";
    return listing(call, found, found.empty() ? nothing : counted(std::ssize(found), "card") + ".");
}

Reply show(const Call& call) {
    const OwnCard card = ownCard(call.study, call.arguments.text("ID"));
    const cards::Note& note = *card.note;
    const auto part = [&](std::string_view title, const std::string& text) {
        return text.empty() ? "" : call.console.paint(Tone::Strong, title) + "\n" + indented(text, 2);
    };
    return {cardsJson(call.study, {card}).front(),
            fmt::format("Card {}: {}, {}\n", card.id(), kindName(note.kind),
                        stateText(card, call.study.progress(), call.study.studyDay())) +
                part("Front", card.face().front) + part("Back", card.face().back) +
                part("Written as", note.kind == cards::NoteKind::Cloze ? note.front : "") +
                part("Tags", joined(note.tags, " ")) + part("Deck", note.deck)};
}

Reply saved(const Call& call, const std::vector<OwnCard>& written) {
    Reply reply = listing(call, written, "Saved.");
    reply.json["id"] = written.front().id();
    return reply;
}

Reply add(const Call& call) {
    const Arguments& given = call.arguments;
    return saved(call, addOwnCard(call.study, {given.text("FRONT"), given.text("BACK"), given.text("--tags"),
                                               given.has("--reversed")}));
}

Reply edit(const Call& call) {
    const Arguments& given = call.arguments;
    const CardDraft now = draftOf(*ownCard(call.study, given.text("ID")).note);
    if (std::ranges::none_of(std::array{"--front", "--back", "--tags", "--reversed", "--one-way"},
                             [&](const char* name) { return given.has(name); }))
        throw badInput("Nothing to change is named. Give --front, --back, --tags, --reversed or --one-way.");
    const CardDraft draft{given.text("--front", now.front), given.text("--back", now.back),
                          given.text("--tags", now.tags),
                          given.has("--reversed") || (now.isReversed && !given.has("--one-way"))};
    return saved(call, editOwnCard(call.study, given.text("ID"), draft, now));
}

std::vector<std::string> idsNamed(const Call& call) {
    std::vector<std::string> ids = call.arguments.texts("IDS");
    const std::string query(trimmed(call.arguments.text("--matching")));
    if (ids.empty() == query.empty()) throw badInput("Name the cards either by their ids or with --matching WORDS.");
    if (!query.empty())
        for (const OwnCard& card : searchOwnCards(call.study, query)) ids.push_back(card.id());
    return ids;
}

Reply changed(std::size_t count, std::string_view verb) {
    return {{{"changed", count}},
            count == 0 ? "No card changed.\n"
                       : fmt::format("{} {}. To take it back: ridgepoint undo\n", verb,
                                     counted(static_cast<std::int64_t>(count), "card"))};
}

Reply tag(const Call& call) {
    return changed(tagOwnCards(call.study, idsNamed(call), call.arguments.text("TAGS"), true), "Tagged");
}
Reply untag(const Call& call) {
    return changed(tagOwnCards(call.study, idsNamed(call), call.arguments.text("TAGS"), false), "Untagged");
}
Reply suspend(const Call& call) { return changed(suspendOwnCards(call.study, idsNamed(call), true), "Suspended"); }
Reply resume(const Call& call) { return changed(suspendOwnCards(call.study, idsNamed(call), false), "Resumed"); }
Reply remove(const Call& call) { return changed(removeOwnCards(call.study, idsNamed(call)), "Removed"); }

}  // namespace

Commands cardCommands() {
    const Parameter id{"ID", "from \"cards list\""};
    const Parameter ids{"IDS", "12.1 is one card, and 12 all those of its note", Repeated};
    const Parameter matching{"--matching", "instead of ids: the cards that this search finds", Optional};
    const Parameter tags{"--tags", "with spaces or commas between", Optional};
    const Parameter tagsNamed{"TAGS", "with commas between"};
    const Parameter reversed{"--reversed", "also ask it from the back", Flag};
    const Parameter words{"WORDS", "also tag:NAME, deck:NAME, is:suspended and is:active", Repeated};
    return {
        {"cards", "Your own flashcards", {}, list},
        {"cards list", "List them, oldest first", {words}, list},
        {"cards search", "List those with all these words", {words}, list},
        {"cards show", "Show one in full", {id}, show},
        {"cards add",
         "Add one",
         {{"FRONT", "plain text; {{c1::this}} makes a cloze"},
          {"BACK", "a cloze needs none", Optional},
          tags,
          reversed},
         add},
        {"cards edit",
         "Change one, and keep its history",
         {id,
          {"--front", "the new front", Optional},
          {"--back", "the new back", Optional},
          tags,
          reversed,
          {"--one-way", "no longer ask it from the back", Flag}},
         edit},
        {"cards tag", "Add tags", {tagsNamed, ids, matching}, tag},
        {"cards untag", "Take tags off", {tagsNamed, ids, matching}, untag},
        {"cards suspend", "Keep cards out of reviews", {ids, matching}, suspend},
        {"cards resume", "Bring suspended cards back", {ids, matching}, resume},
        {"cards remove", "Remove cards, with the others of their notes", {ids, matching}, remove},
    };
}

}  // namespace ridgepoint::cli
