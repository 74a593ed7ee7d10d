#pragma once

#include "app/study/practice/history_figures.h"

class QWidget;

namespace ridgepoint::gui {

// A square for each day and a column for each week, as many weeks up to `today` as the width holds.
[[nodiscard]] QWidget* studyCalendar(const std::vector<StudyDay>& days, Day today);

}  // namespace ridgepoint::gui
