#include "app/gui/interviews/mock_views.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/passages.h"
#include "app/gui/widgets/meters.h"
#include "app/study/interviews/mock_lab.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ridgepoint::gui {
namespace {

std::string_view purposeOf(const Mock& mock) {
    if (mock.address == mustKnowAddress)
        return "The questions that every loop draws on: the quickest way to find your gaps.";
    if (mock.address.starts_with(testPrefix)) return "Drawn from this topic, with more of what is weak or unseen.";
    return "Drawn from the company's bank, with more of what is weak, unseen or reported there. "
           "Ridgepoint is independent of the company, and your recruiter knows the real format.";
}

QBoxLayout* handedInRow(const std::filesystem::path& file) {
    const auto copyPath = [file] { QGuiApplication::clipboard()->setText(qt(file.string())); };
    return row({grown(paragraph("Your code: " + file.string(), Type::Caption, Tone::Muted)),
                quietButton("Copy path", copyPath)});
}

QWidget* stepCard(Session& session, const Mock& mock, const MockStep& step) {
    const bool isQuestion = step.subject.kind == EvidenceKind::Question;
    Entry entry{kindName(step.subject.kind), step.title, step.scoreText()};
    if (step.result) entry.trailing = {step.isGap() ? badge("Gap", Tone::Warn) : badge("All made", Tone::Pass)};
    Pieces details;
    for (const std::string& line : step.result.value_or(StepResult{}).missed)
        details.emplace_back(row({atTop(iconView("cross", Tone::Warn, "Missed", 16)),
                                  grown(isQuestion ? prose(session, line) : paragraph(line))},
                                 space::apart));
    if (const auto file = handedInFile(session.study(), mock, step)) details.emplace_back(handedInRow(*file));
    return listCard({linkRow(session, step.subject.subjectKey(), entry),
                     details.empty() ? nullptr : padded(column(details), space::apart, space::near)});
}

}  // namespace

Pieces mockBriefing(Session& session, const Mock& mock) {
    std::vector<std::string> rules{
        "Answer each question aloud, give its numbers, then tick the points that you made and take its follow-up.",
        "The clock runs while the mock is on show. Leave it or close the window, and it waits where you were.",
        "Every answer counts for your reviews and readiness. Whatever you miss goes into your plan."};
    if (mock.steps.back().subject.kind == EvidenceKind::Lab)
        rules.insert(rules.begin() + 1,
                     "The lab comes last: a fresh copy of its starter, no hints, and one run at the end.");
    return {
        row({backButton(session), spring()}), pageHeader(mock.title, purposeOf(mock)),
        card({row({emblem("mock", Tone::Accent), grown(column({paragraph(durationText(mock.minutes), Type::Heading),
                                                               paragraph(mock.contentsText(), Type::Body, Tone::Muted)},
                                                              space::hair))},
                  space::card),
              rule(), numberedSteps(rules)},
             space::card)};
}

Pieces mockReport(Session& session, const Mock& mock) {
    const StepResult total = mock.total();
    const double score = total.possible() > 0 ? 1.0 * total.made / total.possible() : 0;
    Pieces steps;
    for (const MockStep& step : mock.steps) steps.emplace_back(stepCard(session, mock, step));
    return {row({backButton(session), spring()}), pageHeader(mock.title, "Report of " + shortDate(mock.saved.studyDay)),
            card({paragraph(mock.standingText(), Type::Section), progressBar(score),
                  paragraph(mock.gapsText(), Type::Body, Tone::Muted)}),
            column(steps)};
}

}  // namespace ridgepoint::gui
