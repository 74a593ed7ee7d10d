#include "app/study/cards/card_import.h"

#include "app/study/cards/own_notes.h"
#include "base/text.h"

#include <algorithm>
#include <unordered_map>

namespace ridgepoint {
namespace {

using cards::Change;

constexpr std::size_t samplesOfEach = 5;
constexpr std::int64_t secondsInHour = 3600;

Day dayOf(const cards::AnkiDue& due) {
    // A study day starts at 04:00, so four hours on, it is the calendar's date.
    return momentAt(due.unixSeconds + 4 * secondsInHour).studyDay + Days(due.daysLater);
}

// Works out the entries that an import writes, and its report.
class ImportPlan {
public:
    ImportPlan(Study& study, const cards::CardFile& file)
        : m_now(study.now().unixSeconds), m_nextNumber(freshNoteNumber(study)), m_remarks(file.remarks) {
        m_report = {.format = file.format, .skipped = file.skips.size() + file.shipped, .skips = file.skips};
        for (const auto& review : study.log().reviews)
            if (review.card.starts_with("own:")) m_knownReviews[review.card].insert(review.when.unixSeconds);
        std::vector<Change> changes = cards::merge(*ownNotes(study).all, file, m_now);
        for (std::size_t index = 0; index < changes.size(); ++index) take(changes[index], file.notes[index]);

        std::ranges::stable_sort(m_report.skips, {}, &cards::Skip::line);
        if (file.shipped > 0)
            m_remarks["Ridgepoint's own drills and questions are skipped: you have them"] = file.shipped;
        for (const auto& [text, count] : m_remarks)
            m_report.remarks.push_back(
                count == 0 ? text + "."
                           : fmt::format("{} ({}).", text, withThousands(static_cast<std::int64_t>(count))));
    }

    [[nodiscard]] const ImportReport& report() const { return m_report; }

    void save(Study& study, const std::string& summary) const {
        saveNotes(study, summary, [&](Action& action) {
            for (const cards::Note& note : m_notes) action.add(documentOf(note));
            for (const auto& [review, when] : m_reviews) action.add(review, when);
            if (m_report.added > 0) action.add(cardsAddedDocument());
        });
    }

private:
    void take(Change& change, const cards::FileNote& given) {
        cards::Note& note = change.note;
        const std::vector<int> ordinals = cards::ordinalsOf(note);
        if (change.kind == Change::Kind::Repeated) {
            m_report.skipped += ordinals.size();
            m_report.skips.push_back({given.line, cards::excerpt(note.front, 40), "It repeats an earlier card."});
            return;
        }
        if (change.keepsEdit) ++m_remarks["Edits that you made here are kept, where the file has the version before"];
        const bool isAdded = change.kind == Change::Kind::Added;
        if (isAdded) note.number = m_nextNumber++;
        if (note.guid.empty()) note.guid = freshGuid();

        const auto carriedBefore = note.carriedDues;
        for (const int ordinal : ordinals) {
            const std::optional<Day> lastReview = takeReviews(given, ownCardKey(note.number, ordinal), ordinal);
            const auto due = given.dues.find(ordinal);
            if (due != given.dues.end() && (isAdded || lastReview))
                note.carriedDues[ordinal] = {dayOf(due->second), lastReview};
        }
        const bool isUnchanged = change.kind == Change::Kind::Unchanged;
        std::size_t& count = isAdded ? m_report.added : isUnchanged ? m_report.unchanged : m_report.updated;
        if (!isUnchanged && count < samplesOfEach)
            m_report.samples.push_back({change.kind, cards::faceOf(note, ordinals.front()), note.tags});
        count += ordinals.size();
        if (!isUnchanged || note.carriedDues != carriedBefore) m_notes.push_back(std::move(note));
    }

    // The day of the last one that is new here. The log is replayed in order, so none can go before a known one.
    std::optional<Day> takeReviews(const cards::FileNote& given, const std::string& key, int ordinal) {
        if (given.reviews.empty()) return std::nullopt;
        std::multiset<std::int64_t>& known = m_knownReviews[key];
        const std::int64_t latestKnown = known.empty() ? 0 : *known.rbegin();
        std::optional<Day> lastDay;
        for (const cards::PastReview& review : given.reviews) {
            if (review.ordinal != ordinal) continue;
            if (const auto same = known.find(review.unixSeconds); same != known.end()) {
                known.erase(same);
            } else if (review.unixSeconds < latestKnown) {
                ++m_remarks["Reviews from before a card's last one here are left out"];
            } else if (review.unixSeconds > m_now + 24 * secondsInHour) {
                ++m_remarks["Reviews dated in the future are left out"];
            } else {
                m_reviews.emplace_back(Review{key, review.rating, review.seconds}, momentAt(review.unixSeconds));
                lastDay = m_reviews.back().second.studyDay;
                ++m_report.reviews;
            }
        }
        return lastDay;
    }

    std::int64_t m_now;
    int m_nextNumber;
    std::map<std::string, std::size_t> m_remarks;
    std::unordered_map<std::string, std::multiset<std::int64_t>> m_knownReviews;
    std::vector<cards::Note> m_notes;
    std::vector<std::pair<Review, Moment>> m_reviews;
    ImportReport m_report;
};

}  // namespace

std::string ImportReport::countsText() const {
    const auto figure = [](std::size_t count) { return withThousands(static_cast<std::int64_t>(count)); };
    const std::string history = reviews == 0 ? "" : "; " + counted(static_cast<std::int64_t>(reviews), "past review");
    return fmt::format("{} added, {} updated, {} unchanged, {} skipped{}", figure(added), figure(updated),
                       figure(unchanged), figure(skipped), history);
}

std::vector<std::string> skipLines(const ImportReport& report, std::size_t most) {
    std::vector<std::string> lines;
    for (const cards::Skip& skip : std::span(report.skips).first(std::min(most, report.skips.size())))
        lines.push_back(fmt::format("Skipped {}\"{}\": {}", skip.line > 0 ? fmt::format("line {}, ", skip.line) : "",
                                    skip.text, skip.reason));
    if (report.skips.size() > most) lines.push_back(fmt::format("Skipped {} more.", report.skips.size() - most));
    return lines;
}

ImportReport previewImport(Study& study, const cards::CardFile& file) { return ImportPlan(study, file).report(); }

ImportReport importCards(Study& study, const cards::CardFile& file, std::string_view name) {
    return study.alone([&] {
        const ImportPlan plan(study, file);
        if (plan.report().changesAnything()) plan.save(study, "Imported " + cards::excerpt(name));
        return plan.report();
    });
}

}  // namespace ridgepoint
