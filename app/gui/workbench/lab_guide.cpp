#include "app/gui/workbench/lab_guide.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/passages.h"
#include "app/gui/pages/phrases.h"
#include "app/study/labs/lab_attempts.h"
#include "app/study/labs/lab_timing.h"
#include "app/study/library/related.h"

namespace ridgepoint::gui {
namespace {

QBoxLayout* relatedLinks(Session& session, const labs::Lab& lab) {
    const std::string title = topicTitle(session.study(), lab.topic.text);
    Pieces rows{linkRow(session, "lesson:" + lab.topic.text, {"lesson", title, "The lesson behind this lab"}),
                linkRow(session, "topic:" + lab.topic.text, {"library", "Its drills and questions"})};
    for (const Related& item : itemsShownBy(session.study(), {EvidenceKind::Lab, lab.id}))
        rows.emplace_back(
            linkRow(session, item.link, {"readiness", capitalised(item.title), "This lab counts towards it"}));
    return column(rows, 0);
}

}  // namespace

LabGuide::LabGuide(Session& session) : m_session(session) {
    add("Brief", m_brief);
    add("Hints", m_hints);
    add("Attempts", m_attempts);
    add("Solution", m_solution);
}

void LabGuide::open(const labs::Lab& lab) {
    m_lab = &lab;
    m_showsSolution = false;
    m_brief->fill({prose(m_session, lab.brief, Type::Body, lab.folder), relatedLinks(m_session, lab)}, space::card);
    m_brief->scrollToTop();
    select(m_brief);
}

void LabGuide::present(const Workbench& bench) {
    m_hints->fill(hints(bench), space::card);
    m_attempts->fill(attempts(), space::apart);
    if (!m_showsSolution) m_solution->fill(solutionOffer(bench), 0);
}

Pieces LabGuide::hints(const Workbench& bench) {
    const auto take = [this] {
        if (m_session.attempt([this] { takeHint(m_session.study(), m_lab->id); })) Q_EMIT m_session.studyChanged();
    };
    Button* more = bench.hintsLeft > 0
                       ? named("hint", plainButton(bench.hintsTaken.empty() ? "Take a hint" : "Next hint", take)
                                           ->withKey(Qt::CTRL | Qt::Key_H))
                       : nullptr;
    if (bench.hintsTaken.empty())
        return {emptyState(emblem("hint", Tone::Accent), "Stuck?", "The hints go from a nudge to the answer.", more)};
    Pieces pieces;
    for (const std::string& hint : bench.hintsTaken)
        pieces.emplace_back(captioned(fmt::format("Hint {} of {}", pieces.size() + 1, m_lab->hints.size()),
                                      prose(m_session, hint, Type::Body, m_lab->folder)));
    pieces.emplace_back(row({more, spring()}));
    return pieces;
}

Pieces LabGuide::attempts() {
    const auto restorer = [this](const std::string& source) {
        return [this, source] { Q_EMIT sourceRequested(source); };
    };
    const std::vector<Attempt> all = listAttempts(m_session.study(), m_lab->id);
    Pieces pieces;
    if (all.empty())
        pieces.emplace_back(
            emptyState(emblem("clock", Tone::Accent), "No attempts yet", "Every run is kept here, with its source."));
    for (const BestTime& best : bestTimes(all))
        pieces.emplace_back(
            notice(Tone::Accent, fmt::format("Your best: {} (run {}).", best.time.text(), best.attempt)));
    const std::size_t most = pieces.size() + m_attemptsShown;
    for (auto attempt = all.rbegin(); attempt != all.rend() && pieces.size() < most; ++attempt) {
        const Tone tone = attempt->passed ? Tone::Pass : attempt->correct ? Tone::Warn : Tone::Fail;
        pieces.emplace_back(column(
            {row({iconView(iconFor(tone), tone), label(fmt::format("Run {}", attempt->number), Type::Strong),
                  grown(caption(shortDate(attempt->when.studyDay))),
                  named(fmt::format("restore:{}", attempt->number),
                        quietButton("Restore", restorer(attempt->source)))}),
             caption(attempt->headline), attempt->time ? paragraph(attempt->time->text(), Type::Caption) : nullptr},
            0));
    }
    const auto showEarlier = [this] {
        m_attemptsShown += attemptsAtOnce;
        m_session.attempt([this] { m_attempts->fill(attempts(), space::apart); });
    };
    if (all.size() > m_attemptsShown)
        pieces.emplace_back(row({spring(), plainButton("Show earlier runs", showEarlier), spring()}));
    pieces.emplace_back(
        row({spring(), named("startOver", quietButton("Back to the starter", restorer(m_lab->starter))), spring()}));
    return pieces;
}

Pieces LabGuide::solutionOffer(const Workbench& bench) {
    const bool isFree = bench.summary.status == LabStatus::Passed;
    return {emptyState(emblem("lesson", Tone::Accent), "The solution, and why it works",
                       isFree ? "You have passed, so looking costs nothing."
                              : "A pass after looking is marked so, and the lab comes back on a later day.",
                       named("showSolution", plainButton("Show the solution", [this] { showTheSolution(); })))};
}

QBoxLayout* LabGuide::stepsView() {
    const std::vector<labs::LabStep> steps = solutionSteps(*m_lab);
    if (steps.size() < 2) return nullptr;
    Pieces rows;
    for (const labs::LabStep& step : steps)
        rows.emplace_back(named("step:" + step.file, entryRow({"right", step.name()}, [this, source = step.source] {
                                    Q_EMIT solutionShown(source);
                                })));
    return captioned("Read it step by step", column(rows, 0));
}

void LabGuide::showTheSolution() {
    m_session.attempt([this] {
        const LabSolution solution = showSolution(m_session.study(), m_lab->id);
        m_showsSolution = true;
        m_solution->fill({stepsView(), prose(m_session, solution.reasoning, Type::Body, m_lab->folder)}, space::card);
        Q_EMIT solutionShown(solution.source);
        Q_EMIT m_session.studyChanged();
    });
}

}  // namespace ridgepoint::gui
