#include "app/gui/workbench/inspector.h"

#include "app/gui/widgets/meters.h"
#include "app/gui/workbench/listing_view.h"
#include "app/gui/workbench/profile_views.h"
#include "app/gui/workbench/timing_views.h"

#include <QEvent>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

int costliestLine(const labs::Profile& profile) {
    const auto rank = [](const labs::LineCost& cost) { return std::pair(cost.wasteful, cost.share); };
    return profile.lineCosts.empty() ? 0 : std::ranges::max(profile.lineCosts, {}, rank).line;
}

Pieces nothingRun() {
    return {emptyState(emblem("play", Tone::Accent), "Nothing to show yet",
                       "This fills in once a kernel has run to its end.")};
}

}  // namespace

void Inspector::ListingPane::showListing(std::vector<labs::ListingLine> listing, int runLine) const {
    excuse->hide();
    view->show();
    view->present(std::move(listing));
    view->follow(runLine);
}

void Inspector::ListingPane::showExcuse(QWidget* picture, std::string_view headline, std::string_view detail) const {
    view->hide();
    excuse->fill(padded(column({emptyState(picture, headline, detail), spring()}), space::card, space::card));
    excuse->show();
}

Inspector::Inspector(QWidget* result, CodeEditor& editor)
    : m_editor(editor), m_ptx(listingPane("ptx")), m_sass(listingPane("sass")) {
    add("Result", result);
    add("Timing", m_timing);
    add("Warp", m_warp);
    add("Roofline", m_profile);
    add("PTX", m_ptx.whole);
    add("SASS", m_sass.whole);
    present({});
    for (QWidget* pane : m_stale) pane->installEventFilter(this);
    connect(&editor, &CodeEditor::lineEntered, this, &Inspector::followLine);
    connect(&editor, &CodeEditor::gutterClicked, this, &Inspector::inspectLine);
    connect(&m_disassembly, &Worker::failed, this,
            [this](const std::string& reason) { m_sass.showExcuse(emblem("info", Tone::Warn), "No SASS", reason); });
}

Inspector::ListingPane Inspector::listingPane(std::string_view name) {
    auto* view = named(name, new ListingView([this](int runLine) {
                           m_editor.goToLine(runLine);
                           followLine(runLine);
                       }));
    auto* excuse = new Slot;
    return {view, excuse, group(column({view, excuse}, 0))};
}

void Inspector::present(RunFacts facts) {
    m_facts = std::move(facts);
    m_line = m_facts.profile ? costliestLine(*m_facts.profile) : 0;
    m_disassembly.cancel();
    m_gpu = {};
    redraw({m_timing, m_warp, m_profile, m_ptx.whole, m_sass.whole});
}

void Inspector::presentGpu(GpuResults report) {
    const bool countersChange = report.nsight || m_gpu.nsight;
    m_gpu = std::move(report);
    redraw({m_timing});
    if (countersChange) redraw({m_profile});
}

void Inspector::importNsight(const std::filesystem::path& csv) {
    m_gpu.nsight = importNsightReport(csv, m_facts.profile ? &*m_facts.profile : nullptr);
    redraw({m_profile});
    select(m_profile);
    m_profile->scrollToTop();
}

QWidget* Inspector::timingSummary() {
    return timingLink(m_gpu, [this] { select(m_timing); });
}

void Inspector::redraw(const std::set<QWidget*>& panes) {
    m_stale.insert(panes.begin(), panes.end());
    for (QWidget* pane : panes)
        if (pane->isVisible()) drawIfStale(pane);
}

Pieces Inspector::countersView() const {
    Pieces pieces = m_gpu.nsight ? nsightView(*m_gpu.nsight) : Pieces{};
    if (!m_facts.profile) return pieces.empty() ? nothingRun() : pieces;
    const Pieces simulated = profileView(*m_facts.profile);
    if (!pieces.empty()) pieces.emplace_back(rule());
    pieces.insert(pieces.end(), simulated.begin(), simulated.end());
    return pieces;
}

void Inspector::setHasKernels(bool hasKernels) {
    for (QWidget* pane : std::initializer_list<QWidget*>{m_timing, m_warp, m_profile, m_ptx.whole, m_sass.whole})
        setOffered(pane, hasKernels);
}

void Inspector::inspectLine(int runLine) {
    m_editor.goToLine(runLine);
    followLine(runLine);
    if (m_facts.profile) select(m_warp);
}

bool Inspector::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) drawIfStale(static_cast<QWidget*>(watched));
    return false;
}

void Inspector::followLine(int runLine) {
    if (std::exchange(m_line, runLine) == runLine) return;
    m_ptx.view->follow(runLine);
    m_sass.view->follow(runLine);
    m_stale.insert(m_warp);
    m_warp->scrollToTop();
    if (m_warp->isVisible()) drawIfStale(m_warp);
}

void Inspector::drawIfStale(QWidget* pane) {
    if (m_stale.erase(pane) == 0) return;
    const std::optional<labs::Profile>& profile = m_facts.profile;
    const ListingPane& listing = pane == m_ptx.whole ? m_ptx : m_sass;
    if (pane == m_warp)
        m_warp->fill(profile ? warpView(*profile, m_line, [this](int runLine) { inspectLine(runLine); }) : nothingRun(),
                     space::card);
    else if (pane == m_timing)
        m_timing->fill(timingView(m_gpu), space::card);
    else if (pane == m_profile)
        m_profile->fill(countersView(), space::section);
    else if (!m_facts.program.compiled())
        listing.showExcuse(emblem("lab", Tone::Accent), "Nothing to show yet",
                           "This fills in once the source compiles.");
    else if (pane == m_ptx.whole)
        m_ptx.showListing(labs::ptxListing(m_facts.program), m_line);
    else
        disassemble();
}

void Inspector::disassemble() {
    m_sass.showExcuse(spinner(), "Disassembling", "");
    m_disassembly.submit([this, program = m_facts.program](const std::stop_token& stop) -> Worker::Sequel {
        return [this, listing = labs::sassListing(program, stop)] { m_sass.showListing(listing, m_line); };
    });
}

}  // namespace ridgepoint::gui
