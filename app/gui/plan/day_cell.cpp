#include "app/gui/plan/day_cell.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/labels.h"
#include "base/text.h"

#include <QHelpEvent>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int inset = 5;
constexpr int dateHeight = 20;
constexpr int minutesHeight = 16;
constexpr int leastBodyHeight = 88;  // two titles of two lines, and a line of icons

std::string description(const CalendarDay& day) {
    std::vector<std::string> parts{longDate(day.date)};
    for (const Appointment& one : day.appointments) parts.push_back(one.company + ": " + one.what());
    parts.push_back(loadText(day));
    if (!day.tasks.empty()) parts.push_back(counted(std::ssize(day.tasks), "task"));
    return dotted(parts);
}

}  // namespace

std::string loadText(const CalendarDay& day) {
    if (!day.isPlanned) return "";
    if (day.isOff()) return "Day off";
    return durationText(day.plannedMinutes()) + " of " + durationText(day.budgetMinutes);
}

DayCell::DayCell(const std::function<void(Day)>& pressed) : Pressable("", [this, pressed] { pressed(m_day.date); }) {
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(2 * inset + dateHeight + leastBodyHeight + minutesHeight);
}

void DayCell::present(const CalendarDay& day, Day today) {
    m_day = day;
    m_today = today;
    setObjectName(qt("day:" + isoDate(day.date)));
    setText(qt(description(day)));
    setShortcut({});  // an ampersand in a company's name is not a mnemonic
    setEnabled(day.isInUse());
    update();
}

void DayCell::setLook(const Look& look) {
    if (std::exchange(m_look, look) != look) update();
}

const TodayTask* DayCell::taskAt(QPoint place) const {
    for (const Chip& chip : chips())
        if (chip.box.contains(place)) return chip.listed;
    return nullptr;
}

bool DayCell::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const TodayTask* listed = taskAt(static_cast<QHelpEvent*>(event)->pos());
        setPlainToolTip(this, listed == nullptr ? description(m_day)
                                                : dotted({listed->task.title, capitalised(kindName(listed->task.kind)),
                                                          durationText(listed->task.minutes)}));
    }
    return Pressable::event(event);
}

QRect DayCell::body() const { return rect().adjusted(inset, inset + dateHeight, -inset, -inset - minutesHeight); }

// Each has a second line where it is the only one.
int DayCell::appointmentHeight() const { return m_day.appointments.size() == 1 ? 2 * chipPitch : chipPitch; }

std::vector<Chip> DayCell::chips() const {
    const int taken = appointmentHeight() * static_cast<int>(m_day.appointments.size());
    return layChips(m_day.tasks, body().adjusted(0, taken, 0, 0));
}

void DayCell::paintGround(QPainter& painter) const {
    Tone fill = m_day.isInUse() && !m_day.isOff() ? Tone::Surface : Tone::Canvas;
    if (m_look.isTarget) fill = m_day.takesNewWork() ? Tone::AccentSoft : Tone::FailSoft;
    const Tone border = !m_day.isInUse() ? Tone::Hover : isLit() ? Tone::Outline : Tone::Border;
    paintBox(painter, rect(), controlRadius, fill, border);
    if (m_look.isTarget)
        paintFocusRing(painter, rect(), controlRadius, m_day.takesNewWork() ? Tone::Accent : Tone::Fail);
    else if (m_look.isSelected)
        paintFocusRing(painter, rect(), controlRadius, m_look.hasKeyboard ? Tone::Accent : Tone::Muted);
}

void DayCell::paintDate(QPainter& painter) const {
    const std::vector<std::string> words = split(shortDate(m_day.date), ' ');
    const bool namesMonth = words.at(1) == "1" || weekdayIndex(m_day.date) == 0;
    const QRect line(inset + space::hair, inset, width() - 2 * (inset + space::hair), dateHeight - space::hair);
    if (m_day.date == m_today) return paintText(painter, line, "Today", Type::CaptionStrong, Tone::Accent);
    paintText(painter, line, qt(namesMonth ? words.at(1) + " " + words.at(2) : words.at(1)),
              m_day.isInUse() ? Type::CaptionStrong : Type::Caption, m_day.isInUse() ? Tone::Text : Tone::Muted);
    if (!m_day.note.empty() && m_day.appointments.empty() && line.width() > 64)
        paintText(painter, line, "Eve", Type::Caption, Tone::Muted, Qt::AlignRight);
}

void DayCell::paintAppointments(QPainter& painter) const {
    QRect box(body().topLeft(), QSize(body().width(), appointmentHeight() - space::hair));
    for (const Appointment& one : m_day.appointments) {
        if (box.bottom() > height() - inset) return;
        if (one.isLast)
            paintBox(painter, box, space::tight, Tone::Accent);
        else
            paintBox(painter, box, space::tight, Tone::AccentSoft, Tone::Accent);
        const Tone ink = one.isLast ? Tone::OnAccent : Tone::Accent;
        const bool hasTwoLines = box.height() > chipHeight;
        const QRect line(box.left() + inset, box.top() + (hasTwoLines ? 2 : 0), box.width() - inset - 2, chipHeight);
        paintElided(painter, line, one.company, Type::CaptionStrong, ink);
        if (hasTwoLines) paintElided(painter, line.translated(0, 16), one.what(), Type::Caption, ink);
        box.translate(0, appointmentHeight());
    }
}

void DayCell::paintMinutes(QPainter& painter) const {
    const QRect line(inset + space::hair, body().bottom() + 2, body().width() - space::tight, minutesHeight);
    const bool hasRoomForWords = line.width() >= textWidth("000/000", Type::Caption);
    if (m_day.isOff()) return paintText(painter, line, hasRoomForWords ? "Day off" : "Off", Type::Caption, Tone::Muted);
    const QString figures = QString("%1/%2").arg(m_day.plannedMinutes()).arg(m_day.budgetMinutes);
    const int barWidth = line.width() - (hasRoomForWords ? textWidth("000/000", Type::Caption) + space::tight : 0);
    if (hasRoomForWords) paintText(painter, line, figures, Type::Caption, Tone::Muted, Qt::AlignRight);
    if (barWidth < space::apart) return;
    QRectF bar(line.left(), line.center().y() - 1, barWidth, 4);
    paintBox(painter, bar, 2, Tone::Border);
    bar.setWidth(barWidth * std::min(1.0, 1.0 * m_day.plannedMinutes() / m_day.budgetMinutes));
    paintBox(painter, bar, 2, Tone::Accent);
}

void DayCell::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_look.isTaskInHand && !m_look.isTarget && !m_day.takesNewWork()) painter.setOpacity(0.4);
    paintGround(painter);
    paintDate(painter);
    paintAppointments(painter);
    for (const Chip& chip : chips()) paintChip(painter, chip);
    if (m_day.isPlanned) paintMinutes(painter);
}

}  // namespace ridgepoint::gui
