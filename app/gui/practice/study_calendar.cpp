#include "app/gui/practice/study_calendar.h"

#include "app/gui/qt_text.h"
#include "app/gui/widgets/drawing.h"
#include "base/text.h"

#include <cmath>

namespace ridgepoint::gui {
namespace {

constexpr int pitch = 20;
constexpr int side = 16;
constexpr int radius = 4;
constexpr int namesWidth = 36;

void paintDay(QPainter& painter, const QRectF& box, double share, bool isToday) {
    constexpr double faintest = 0.25;
    paintBox(painter, box, radius, Tone::Hover);
    if (share > 0) {
        painter.setOpacity(faintest + (1 - faintest) * std::sqrt(share));
        paintBox(painter, box, radius, Tone::Accent);
        painter.setOpacity(1);
    }
    if (isToday) paintFocusRing(painter, box, radius, Tone::Text);
}

void paintCalendar(QPainter& painter, qreal width, const std::map<Day, int>& work, Day today) {
    const int weeks = std::max(1, (static_cast<int>(width) - namesWidth) / pitch);
    const Day first = today - Days(weekdayIndex(today) + 7 * (weeks - 1));
    int most = 1;
    for (auto day = work.lower_bound(first); day != work.end(); ++day) most = std::max(most, day->second);

    for (const int weekday : {0, 2, 4, 6})
        paintText(painter, QRectF(0, pitch * (weekday + 1), namesWidth, side), qt(weekdayName(weekday).substr(0, 3)),
                  Type::Caption, Tone::Muted);
    for (Day day = first; day <= today; day += Days(1)) {
        const int week = daysBetween(first, day) / 7;
        const QRectF box(namesWidth + week * pitch, pitch * (weekdayIndex(day) + 1), side, side);
        const auto done = work.find(day);
        paintDay(painter, box, done != work.end() ? 1.0 * done->second / most : 0, day == today);
        if (std::chrono::year_month_day(day).day() == std::chrono::day(1))
            paintText(painter, QRectF(std::min(box.left(), width - namesWidth), 0, namesWidth, side),
                      qt(split(shortDate(day), ' ').back()), Type::Caption, Tone::Muted);
    }
}

}  // namespace

QWidget* studyCalendar(const std::vector<StudyDay>& days, Day today) {
    std::map<Day, int> work;
    for (const StudyDay& day : days) work[day.day] = day.reviews + day.otherWork;
    return drawing("A calendar of " + counted(std::ssize(days), "day") + " of study", 8 * pitch,
                   [work, today](QPainter& painter, qreal width) { paintCalendar(painter, width, work, today); });
}

}  // namespace ridgepoint::gui
