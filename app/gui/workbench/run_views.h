#pragma once

#include "app/gui/session.h"
#include "app/gui/workbench/code_editor.h"
#include "app/study/labs/lab_attempts.h"

// The parts of a run's report. Each is null where it has nothing to say.
namespace ridgepoint::gui {

using LineChooser = std::function<void(int runLine)>;

// Compiler errors and warnings, and faults, each with a button for every line that it names.
[[nodiscard]] QBoxLayout* problemsView(const RunFacts& facts, const LineChooser& choose);
[[nodiscard]] QBoxLayout* findingsView(const RunFacts& facts, const LineChooser& choose);
[[nodiscard]] QBoxLayout* trafficView(const RunFacts& facts);
[[nodiscard]] QBoxLayout* outputView(const RunFacts& facts);

[[nodiscard]] Notice* outcomeNotice(const labs::Grade& grade);
[[nodiscard]] QBoxLayout* goalsView(const std::vector<labs::GoalGrade>& goals, bool wereJudged);
[[nodiscard]] QBoxLayout* mismatchView(const labs::Grade& grade);
[[nodiscard]] QBoxLayout* casesView(const labs::Grade& grade);
[[nodiscard]] QBoxLayout* changesView(const std::vector<CostChange>& changes);

// A name, with its value at the right.
[[nodiscard]] QBoxLayout* factRow(std::string_view name, std::string_view value, Tone tone = Tone::Text);
[[nodiscard]] QBoxLayout* titledIfAny(std::string_view title, const Pieces& rows, int spacing = space::near);

}  // namespace ridgepoint::gui
