#include "app/gui/plan/task_chips.h"

#include "app/gui/plan/task_looks.h"
#include "app/gui/qt_text.h"
#include "app/gui/theme/icons.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int iconSide = 14;
constexpr int radius = 4;
constexpr int titleIndent = iconSide + 6;
constexpr int secondLine = 14;
constexpr int narrowestToWrap = 70;

// A review is on nearly every day, so its title says as little as that of what is done.
std::vector<const TodayTask*> mostTellingFirst(const std::vector<TodayTask>& tasks) {
    std::vector<const TodayTask*> order;
    for (const TodayTask& listed : tasks) order.push_back(&listed);
    std::ranges::stable_sort(order, std::greater(), [](const TodayTask* listed) {
        return listed->task.kind == TaskKind::Review || listed->state == TaskState::Done ? 0 : listed->task.minutes;
    });
    return order;
}

// Cut short, "Review 92 cards" would give a wrong number.
QString titleOf(const Task& task) { return task.kind == TaskKind::Review ? "Review" : qt(task.title); }

int titledHeight(const Task& task, int width) {
    const bool wraps = width >= narrowestToWrap && textWidth(titleOf(task), Type::Caption) > width - titleIndent;
    return wraps ? chipHeight + secondLine : chipHeight;
}

// A line is kept for the icons of those that follow.
std::ptrdiff_t titledCount(const std::vector<const TodayTask*>& order, QSize room) {
    int taken = 0;
    for (std::ptrdiff_t count = 0; count < std::ssize(order); ++count) {
        taken += titledHeight(order[count]->task, room.width()) + space::hair;
        if (taken + (count + 1 < std::ssize(order) ? chipPitch : 0) > room.height() + space::hair) return count;
    }
    return std::ssize(order);
}

// The first line has the whole words that fit beside the icon, and the second the rest.
void paintTitle(QPainter& painter, const QRect& box, const QString& title, Tone tone) {
    const QRect first(box.left() + titleIndent, box.top(), box.width() - titleIndent, chipHeight);
    if (box.height() <= chipHeight) return paintElided(painter, first, title.toStdString(), Type::Caption, tone);
    const QStringList words = title.split(' ');
    qsizetype fitting = 1;
    while (fitting < words.size() && textWidth(words.first(fitting + 1).join(' '), Type::Caption) <= first.width())
        ++fitting;
    paintElided(painter, first, words.first(fitting).join(' ').toStdString(), Type::Caption, tone);
    paintElided(painter, QRect(box.left() + space::tight, box.top() + secondLine, box.width() - 5, chipHeight),
                words.sliced(fitting).join(' ').toStdString(), Type::Caption, tone);
}

}  // namespace

std::vector<Chip> layChips(const std::vector<TodayTask>& tasks, const QRect& area) {
    std::vector<const TodayTask*> order = mostTellingFirst(tasks);
    const auto firstIcon = order.begin() + titledCount(order, area.size());
    // Each group keeps the day's order, which is that of the tasks' addresses.
    std::sort(order.begin(), firstIcon);
    std::sort(firstIcon, order.end());

    std::vector<Chip> chips;
    int top = area.top();
    for (auto listed = order.begin(); listed != firstIcon; ++listed) {
        chips.push_back({{area.left(), top, area.width(), titledHeight((*listed)->task, area.width())}, *listed});
        top += chips.back().box.height() + space::hair;
    }
    const int inLine = std::max(1, (area.width() + space::hair) / chipPitch);
    const int pitch = (area.width() + space::hair) / inLine;
    const int room = inLine * std::max(0, (area.top() + area.height() + space::hair - top) / chipPitch);
    const int icons = static_cast<int>(order.end() - firstIcon);
    for (int icon = 0; icon < std::min(icons, room); ++icon)
        chips.push_back(
            {{area.left() + icon % inLine * pitch, top + icon / inLine * chipPitch, pitch - space::hair, chipHeight},
             firstIcon[icon]});
    if (room > 0 && icons > room) chips.back() = {chips.back().box, nullptr, icons - room + 1};
    return chips;
}

void paintChip(QPainter& painter, const Chip& chip) {
    if (chip.listed == nullptr)
        return paintText(painter, chip.box, QString("+%1").arg(chip.notShown), Type::Caption, Tone::Muted,
                         Qt::AlignHCenter);
    const Task& task = chip.listed->task;
    const bool isDone = chip.listed->state == TaskState::Done;
    const Tone tone = isDone ? Tone::Muted : toneOf(task.kind);
    const qreal opacity = painter.opacity();
    painter.setOpacity(opacity * 0.13);
    paintBox(painter, chip.box, radius, tone);
    painter.setOpacity(opacity);

    const bool hasTitle = chip.box.width() >= 2 * chipPitch;
    const int inset = hasTitle ? 3 : (chip.box.width() - iconSide) / 2;
    const QRect icon(chip.box.left() + inset, chip.box.top() + (chipHeight - iconSide) / 2, iconSide, iconSide);
    paintIcon(painter, isDone ? "check" : kindName(task.kind), icon, tone);
    if (hasTitle) paintTitle(painter, chip.box, titleOf(task), isDone ? Tone::Muted : Tone::Text);
}

void paintElided(QPainter& painter, const QRect& box, std::string_view text, Type type, Tone tone) {
    paintText(painter, box, QFontMetrics(typeface(type)).elidedText(qt(text), Qt::ElideRight, box.width()), type, tone);
}

}  // namespace ridgepoint::gui
