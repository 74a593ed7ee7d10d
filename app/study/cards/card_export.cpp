#include "app/study/cards/card_export.h"

#include "app/study/cards/own_cards.h"
#include "app/study/previous_copy.h"
#include "base/files.h"
#include "base/text.h"
#include "cards/export.h"
#include "drills/answer.h"

#include <unordered_map>

namespace ridgepoint {
namespace {

using cards::ExportedNote;

constexpr std::size_t drawsOfEach = 3;
constexpr std::uint64_t seedsTried = 8;

std::vector<ExportedNote> ownNotesFor(Study& study, std::string_view query) {
    std::unordered_map<std::string, std::vector<cards::PastReview>> reviews;
    // Anki refuses a whole package for one review that lies ahead of the machine's clock.
    const std::int64_t latest = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    for (const auto& review : study.log().reviews)
        if (review.when.unixSeconds <= latest)
            reviews[review.card].push_back({0, review.when.unixSeconds, review.rating, review.seconds});

    const Progress& progress = study.progress();
    const Day today = study.studyDay();
    std::vector<ExportedNote> notes;
    for (const OwnCard& found : searchOwnCards(study, query)) {
        if (!notes.empty() && notes.back().note.number == found.note->number) continue;
        ExportedNote& entry = notes.emplace_back(ExportedNote{*found.note});
        for (const int ordinal : cards::ordinalsOf(entry.note)) {
            const OwnCard card{found.note, ordinal};
            for (const cards::PastReview& review : reviews[card.key()])
                entry.reviews.emplace_back(review).ordinal = ordinal;
            const std::optional<Day> due = card.dueDay(progress, today);
            const CardState* state = progress.card(card.key());
            if (due) entry.schedules[ordinal] = {state != nullptr ? state->lastDay : today, *due};
        }
    }
    return notes;
}

// Its GUID is the same in every export, so that Anki updates it and adds no second one.
ExportedNote shippedNote(Study& study, std::string_view id, const std::string& topic, std::string deck,
                         cards::Face face) {
    return {{.guid = std::string(cards::shippedGuidPrefix).append(id),
             .front = std::move(face.front),
             .back = std::move(face.back),
             .tags = {std::string(cards::shippedTag), topic},
             .deck = std::move(deck),
             .modified = study.now().unixSeconds}};
}

std::size_t addProblems(Study& study, const Drill& drill, std::vector<ExportedNote>& notes) {
    std::set<std::string> prompts;
    for (std::uint64_t seed = 1; seed <= seedsTried && prompts.size() < drawsOfEach; ++seed) {
        const Problem problem = drawProblem(drill, study.content().facts, seed);
        if (!prompts.insert(problem.prompt).second) continue;
        const std::string back = fmt::format("{} ({})\n\n{}", expectedText(problem.key), toleranceText(problem.key),
                                             joined(problem.steps, "\n"));
        notes.push_back(
            shippedNote(study, "drill:" + problem.id, drill.topic.text, "Ridgepoint::Drills", {problem.prompt, back}));
    }
    return prompts.size();
}

std::string exhibitMarkdown(const Exhibit& exhibit) {
    if (exhibit.isPicture()) return exhibit.caption + " *(The picture is shown only in Ridgepoint.)*";
    return fmt::format("{}\n\n~~~~\n{}\n~~~~", exhibit.caption, exhibit.text);
}

cards::Face questionFace(const Question& question) {
    cards::Face face{fmt::format("**{}**\n\n{}", question.title, question.prompt), question.answer};
    if (question.exhibit) face.front += "\n\n" + exhibitMarkdown(*question.exhibit);
    if (question.askFor)
        face.back = fmt::format("**Ask for** {}: {}\n\n{}", question.askFor->fact, question.askFor->reply, face.back);
    face.back += "\n\n**An interviewer listens for**\n\n- " + joined(question.points, "\n- ");
    face.back += "\n\n**The trap.** " + question.trap;
    for (const auto& [ask, answer] : question.followUps)
        face.back += fmt::format("\n\n**Follow-up.** {}\n\n{}", ask, answer);
    return face;
}

std::string bytesOf(const std::vector<ExportedNote>& notes, cards::Format format) {
    if (format == cards::Format::AnkiText) return cards::writeAnkiText(notes);
    if (format != cards::Format::Package) return cards::writeSheet(notes, format == cards::Format::Csv ? ',' : '\t');
    const Moment noon = localMoment("2020-01-01T12:00");
    return cards::writePackage(notes, {noon.studyDay, noon.unixSeconds});
}

}  // namespace

std::string ExportReport::text() const {
    const std::string own = counted(static_cast<std::int64_t>(ownCards), "card") + " of your own";
    if (problems + questions == 0) return own;
    return fmt::format("{}, {} and {}", own, counted(static_cast<std::int64_t>(problems), "drill problem"),
                       counted(static_cast<std::int64_t>(questions), "question"));
}

std::string ExportReport::outcome(const std::filesystem::path& file) const {
    const std::string kept =
        replacedCopy.empty() ? ""
                             : fmt::format(" The file that was there is kept as {}.", replacedCopy.filename().string());
    return fmt::format("Wrote {} to {}.{}", text(), file.string(), kept);
}

ExportReport exportCards(Study& study, const std::filesystem::path& file, const ExportChoice& choice) {
    const cards::Format format = cards::formatOf(file);
    std::vector<ExportedNote> notes = ownNotesFor(study, choice.query);
    ExportReport report;
    for (const ExportedNote& entry : notes) report.ownCards += cards::ordinalsOf(entry.note).size();

    const bool isForAnki = format == cards::Format::Package || format == cards::Format::AnkiText;
    if (choice.withShipped.value_or(isForAnki && choice.query.empty())) {
        for (const Drill& drill : study.curriculum().drills) report.problems += addProblems(study, drill, notes);
        for (const Question& question : study.curriculum().questions) {
            notes.push_back(shippedNote(study, "question:" + question.id, question.topic.text, "Ridgepoint::Questions",
                                        questionFace(question)));
            notes.back().isMarkdown = true;
            ++report.questions;
        }
    }
    if (notes.empty())
        throw badInput("There is no card to export. Add some first, or include the drills and questions.");
    const std::string bytes = bytesOf(notes, format);
    if (std::error_code unreadable; is_regular_file(file, unreadable) && file_size(file, unreadable) > 0)
        report.replacedCopy = keepPreviousCopy(file, OlderCopy::Replaced);
    writeFile(file, bytes);
    return report;
}

}  // namespace ridgepoint
