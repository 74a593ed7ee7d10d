#include "app/gui/workbench/run_views.h"

#include "app/gui/pages/entries.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/preformatted.h"
#include "app/gui/workbench/pictures.h"
#include "app/gui/workbench/wording.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "labs/grade/compare.h"

#include <algorithm>
#include <set>

namespace ridgepoint::gui {
namespace {

constexpr std::size_t mostProblems = 20;
constexpr std::size_t longestOutput = 4000;

QBoxLayout* iconRow(QWidget* icon, const Pieces& words) {
    return row({atTop(icon), grown(column(words, space::hair))});
}

QBoxLayout* remark(Tone tone, std::string_view title, const std::vector<int>& lines, const Pieces& words,
                   const LineChooser& choose) {
    Pieces heading{iconView(iconFor(tone), tone), grown(paragraph(title, Type::Strong))};
    for (const int line : lines)
        if (line > 0)
            heading.emplace_back(named(fmt::format("line:{}", line),
                                       quietButton(fmt::format("Line {}", line), [choose, line] { choose(line); })));
    return column({row(heading, space::tight), column(words, space::tight)}, space::hair);
}

// A fault's first sentence says what happened. The rest says what to do, and several faults may share it.
std::string withoutRepeatedAdvice(const std::string& message, std::set<std::string>& advised) {
    const std::size_t end = message.find(". ");
    const bool isRepeated = end != std::string::npos && !advised.insert(message.substr(end)).second;
    return isRepeated ? message.substr(0, end + 1) : message;
}

QBoxLayout* sectorsRow(std::string_view name, std::int64_t sectors, std::int64_t requests) {
    if (requests == 0) return nullptr;
    return factRow(name, numberText(static_cast<double>(sectors) / static_cast<double>(requests)));
}

Tone toneOf(const labs::Grade& grade) {
    if (grade.passed()) return Tone::Pass;
    return grade.correct() ? Tone::Warn : Tone::Fail;
}

// A fault's own words stand below, with its lines.
std::string outcomeText(const labs::Grade& grade) {
    const labs::CaseGrade* failure = grade.firstFailure();
    if (failure == nullptr || failure->faults.empty()) return grade.headline;
    const std::string kind = replaced(std::string(sim::faultName(failure->faults[0].kind)), "_", " ");
    return fmt::format("Wrong for {}: {}.", failure->name, kind);
}

}  // namespace

Notice* outcomeNotice(const labs::Grade& grade) { return notice(toneOf(grade), outcomeText(grade)); }

QBoxLayout* factRow(std::string_view name, std::string_view value, Tone tone) {
    return row({grown(paragraph(name, Type::Body, Tone::Muted)), atTop(label(value, Type::Body, tone))});
}

QBoxLayout* titledIfAny(std::string_view title, const Pieces& rows, int spacing) {
    return rows.empty() ? nullptr : captioned(title, column(rows, spacing));
}

QBoxLayout* problemsView(const RunFacts& facts, const LineChooser& choose) {
    Pieces rows;
    std::set<std::string> advised;
    for (const sim::Fault& fault : facts.faults)
        rows.emplace_back(remark(Tone::Fail, titleOfName(sim::faultName(fault.kind)), fault.lines,
                                 {paragraph(withoutRepeatedAdvice(fault.message, advised))}, choose));
    for (const labs::Diagnostic& diagnostic : facts.program.diagnostics)
        if (rows.size() < mostProblems)
            rows.emplace_back(remark(diagnostic.isError ? Tone::Fail : Tone::Warn,
                                     diagnostic.isError ? "Error" : "Warning", {diagnostic.line},
                                     {paragraph(diagnostic.message)}, choose));
    return rows.empty() ? nullptr : column(rows, space::apart);
}

QBoxLayout* findingsView(const RunFacts& facts, const LineChooser& choose) {
    if (!facts.profile) return nullptr;
    Pieces rows;
    std::set<std::string> advised;
    for (const labs::Finding& finding : facts.profile->findings)
        rows.emplace_back(remark(Tone::Warn, titleOfName(finding.kind), {finding.line},
                                 {paragraph(capitalised(finding.text)),
                                  advised.insert(finding.advice).second ? caption(finding.advice) : nullptr},
                                 choose));
    return titledIfAny("What costs most", rows, space::apart);
}

QBoxLayout* trafficView(const RunFacts& facts) {
    if (!facts.profile) return nullptr;
    const sim::Counters& counters = facts.profile->run.counters;
    return titledIfAny(
        "Memory, simulated",
        {sectorsRow("Sectors a load request", counters.globalLoadSectors, counters.globalLoadRequests),
         sectorsRow("Sectors a store request", counters.globalStoreSectors, counters.globalStoreRequests),
         factRow("Bank conflicts", withThousands(counters.sharedLoadConflicts + counters.sharedStoreConflicts))},
        space::tight);
}

QBoxLayout* outputView(const RunFacts& facts) {
    const bool isCut = facts.output.size() > longestOutput;
    if (facts.output.empty()) return nullptr;
    return captioned(isCut ? "Printed (the start of it)" : "Printed",
                     preformatted(facts.output.substr(0, longestOutput)));
}

QBoxLayout* goalsView(const std::vector<labs::GoalGrade>& goals, bool wereJudged) {
    Pieces rows;
    for (const labs::GoalGrade& goal : goals) {
        const bool isMissed = wereJudged && !goal.met;
        QWidget* mark =
            isMissed ? iconView("failed", goal.required ? Tone::Fail : Tone::Muted, "Missed") : tickMark(goal.met);
        rows.emplace_back(
            iconRow(named("goal:" + goal.id, mark),
                    {paragraph(capitalised(goal.text)),
                     caption(dotted({goal.required ? "" : "Optional", wereJudged ? capitalised(goal.shown) : ""})),
                     isMissed && !goal.required ? caption(goal.advice) : nullptr}));
    }
    return titledIfAny("Goals", rows);
}

QBoxLayout* mismatchView(const labs::Grade& grade) {
    const labs::CaseGrade* failure = grade.firstFailure();
    if (failure == nullptr || !failure->mismatch) return nullptr;
    const labs::Mismatch& mismatch = *failure->mismatch;
    const std::string element = labs::wrongElementName(mismatch);
    const auto number = [](double value) { return fmt::format("{:.7g}", value); };
    const bool hasMap = !mismatch.map.cells.empty();  // at the timed size, the output stays on the GPU
    const bool noneWritten = mismatch.unwrittenCount == mismatch.wrongCount;
    return titledIfAny(
        "Where the output is wrong",
        {caption(failure->name), mismatchPicture(mismatch.map),
         hasMap ? caption(fmt::format("{} from the top left: {} down, {} across", mismatch.argument,
                                      withThousands(mismatch.map.rows), withThousands(mismatch.map.columns)))
                : nullptr,
         factRow("Wrong elements", withThousands(mismatch.wrongCount)), factRow("The first", element),
         factRow("Value", noneWritten ? "never written" : number(mismatch.value), Tone::Fail),
         factRow("Expected", number(mismatch.expected)),
         factRow("Tolerance", mismatch.tolerance > 0 ? fmt::format("± {:.2g}", mismatch.tolerance) : "exact")},
        space::tight);
}

QBoxLayout* casesView(const labs::Grade& grade) {
    Pieces rows;
    for (const labs::CaseGrade& graded : grade.cases) {
        QWidget* mark = graded.correct ? iconView("check", Tone::Pass, "Right", 16)
                        : graded.ran   ? iconView("cross", Tone::Fail, "Wrong", 16)
                                       : iconView("skipped", Tone::Muted, "Not run", 16);
        rows.emplace_back(iconRow(mark, {caption(graded.name)}));
    }
    const auto right = std::ranges::count_if(grade.cases, &labs::CaseGrade::correct);
    return titledIfAny(fmt::format("Cases: {} of {} right", right, grade.cases.size()), rows, space::tight);
}

QBoxLayout* changesView(const std::vector<CostChange>& changes) {
    Pieces rows;
    for (const CostChange& change : changes) {
        const bool isBetter = change.after < change.before;
        rows.emplace_back(
            factRow(capitalised(change.name),
                    fmt::format("{} {} {}", numberText(change.before), isBetter ? "↘" : "↗", numberText(change.after)),
                    isBetter ? Tone::Pass : Tone::Warn));
    }
    return titledIfAny("Since the last run", rows, space::tight);
}

}  // namespace ridgepoint::gui
