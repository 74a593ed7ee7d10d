#pragma once

#include "app/gui/theme/paint.h"
#include "app/study/plan/today.h"

namespace ridgepoint::gui {

constexpr int chipHeight = 18;
constexpr int chipPitch = chipHeight + space::hair;

struct Chip {
    QRect box;
    const TodayTask* listed = nullptr;  // null for the chip that counts those with no room
    int notShown = 0;
};

// The longest tasks get a chip with their title. The others follow as icons.
[[nodiscard]] std::vector<Chip> layChips(const std::vector<TodayTask>& tasks, const QRect& area);
void paintChip(QPainter& painter, const Chip& chip);

// Cut short with an ellipsis where it does not fit.
void paintElided(QPainter& painter, const QRect& box, std::string_view text, Type type, Tone tone);

}  // namespace ridgepoint::gui
