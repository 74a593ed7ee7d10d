#include "app/study/cards/own_notes.h"

#include "base/text.h"
#include "cards/note_json.h"

#include <algorithm>
#include <random>

namespace ridgepoint {
namespace {

constexpr const char* documentKind = "note";
constexpr std::string_view keyPrefix = "own:";

struct View {
    OwnNotes notes;
    bool carriesDues = false;
    std::vector<std::pair<int, std::int64_t>> writtenBy{};  // each note's number and action, in the order of the notes
    // These also follow the reviews and the day, so they are worked out when asked for.
    mutable std::vector<std::string> activeKeys{};
    mutable std::optional<Freshness> activeAsOf{};

    [[nodiscard]] const cards::Note* version(const Logged<Document>& document) const {
        const std::pair wanted(parseNumber<int>(document.id).value_or(0), document.action);
        const auto found = std::ranges::lower_bound(writtenBy, wanted);
        return found != writtenBy.end() && *found == wanted ? &notes.all->at(found - writtenBy.begin()) : nullptr;
    }
};

// Parsing is most of the cost, so a note that is still the same version is taken from the view before.
View viewFrom(const std::vector<Logged<Document>>& documents, const View* before) {
    auto notes = std::make_shared<std::vector<cards::Note>>();
    notes->reserve(documents.size());
    for (const Logged<Document>& document : documents) {
        const cards::Note* known = before != nullptr ? before->version(document) : nullptr;
        notes->push_back(known != nullptr ? *known : cards::noteOfJson(document.body));
    }
    View view{{notes}, std::ranges::any_of(*notes, [](const auto& note) { return !note.carriedDues.empty(); })};
    for (std::size_t index = 0; index < documents.size(); ++index)
        view.writtenBy.emplace_back((*notes)[index].number, documents[index].action);
    if (!std::ranges::is_sorted(view.writtenBy)) {
        std::ranges::sort(view.writtenBy);
        std::ranges::sort(*notes, {}, &cards::Note::number);
    }
    return view;
}

const View& viewOf(Study& study) {
    return study.fromDocuments(documentKind, [&](const std::vector<Logged<Document>>& documents) {
        return viewFrom(documents, study.outdatedView<View>(documentKind));
    });
}

// The day that Anki set, while it lies ahead and neither a review nor an interview has come between.
std::optional<Day> awaitedDay(const cards::Note& note, int ordinal, const Progress& progress, Day today) {
    const auto carried = note.carriedDues.find(ordinal);
    if (carried == note.carriedDues.end() || carried->second.due <= today) return std::nullopt;
    for (const Interview& interview : progress.interviews)
        if (interview.date >= today && interview.date <= carried->second.due) return std::nullopt;
    const CardState* state = progress.card(ownCardKey(note.number, ordinal));
    if (state != nullptr && state->lastDay != carried->second.lastReview) return std::nullopt;
    return carried->second.due;
}

}  // namespace

std::vector<OwnCard> OwnNotes::cardsOf(const cards::Note& note) const {
    std::vector<OwnCard> found;
    for (const int ordinal : cards::ordinalsOf(note)) found.push_back({{all, &note}, ordinal});
    return found;
}

std::vector<OwnCard> OwnNotes::lookUp(std::string_view id) const {
    const std::size_t dot = id.find('.');
    const int number = parseNumber<int>(id.substr(0, dot)).value_or(0);
    const auto note = std::ranges::lower_bound(*all, number, {}, &cards::Note::number);
    std::vector<OwnCard> found = note != all->end() && note->number == number ? cardsOf(*note) : std::vector<OwnCard>();
    if (dot != std::string_view::npos) std::erase_if(found, [&](const OwnCard& card) { return card.id() != id; });
    return found;
}

bool OwnNotes::isInUse(std::string_view id) const { return !std::ranges::all_of(lookUp(id), &OwnCard::isSuspended); }

std::vector<OwnCard> OwnNotes::cardsNamed(std::string_view id) const {
    std::vector<OwnCard> found = lookUp(id);
    if (found.empty()) throw badInput("You have no card \"{}\". The list of your cards gives their ids.", id);
    return found;
}

OwnNotes ownNotes(Study& study) { return viewOf(study).notes; }

std::string ownCardKey(int note, int ordinal) { return fmt::format("{}{}.{}", keyPrefix, note, ordinal + 1); }

const std::vector<std::string>& activeOwnCardKeys(Study& study) {
    const View& view = viewOf(study);
    const Freshness now = view.carriesDues ? freshness(study) : Freshness{};
    if (view.activeAsOf == now) return view.activeKeys;
    const Progress& progress = study.progress();
    view.activeKeys.clear();
    for (const cards::Note& note : *view.notes.all)
        for (const int ordinal : cards::ordinalsOf(note))
            if (!note.suspended.contains(ordinal) && !awaitedDay(note, ordinal, progress, now.day))
                view.activeKeys.push_back(ownCardKey(note.number, ordinal));
    view.activeAsOf = now;
    return view.activeKeys;
}

std::optional<Day> OwnCard::dueDay(const Progress& progress, Day today) const {
    if (const auto awaited = awaitedDay(*note, ordinal, progress, today)) return awaited;
    const CardState* state = progress.card(key());
    return state == nullptr ? std::nullopt : std::optional(state->due());
}

int freshNoteNumber(Study& study) {
    const OwnNotes notes = ownNotes(study);
    int highest = notes.all->empty() ? 0 : notes.all->back().number;
    for (const auto& [key, state] : study.progress().cards) {
        if (!key.starts_with(keyPrefix)) continue;
        const std::string_view id = std::string_view(key).substr(keyPrefix.size());
        highest = std::max(highest, parseNumber<int>(id.substr(0, id.find('.'))).value_or(0));
    }
    return highest + 1;
}

// It starts with a letter, so that a spreadsheet never takes it for a number.
std::string freshGuid() {
    thread_local std::random_device source;
    return fmt::format("r{:08x}{:08x}", source(), source());
}

Document documentOf(const cards::Note& note) {
    return {documentKind, std::to_string(note.number), cards::noteJson(note)};
}

void saveNotes(Study& study, const std::string& summary, const std::function<void(Action&)>& fill) {
    study.store().record(study.now(), summary, fill);
}

}  // namespace ridgepoint
