#include "app/gui/plan/plan_panes.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/plan/day_cell.h"
#include "app/gui/plan/task_looks.h"
#include "app/gui/widgets/fields.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/move_task.h"
#include "app/study/plan/plan_edits.h"
#include "base/text.h"

#include <QShortcut>

namespace ridgepoint::gui {
namespace {

constexpr int wordsIndent = 26;  // puts a quiet button's words under a row's

Pressable* compactRow(std::string_view title, std::string_view detail, QWidget* icon, QWidget* aside, Handler pressed) {
    Pressable* made =
        listRow(title, {icon, grown(column({paragraph(title), caption(detail)}, 0)), aside}, std::move(pressed));
    made->layout()->setContentsMargins(space::apart, 5, space::hair, 5);
    made->layout()->setSpacing(space::near);
    return made;
}

// A click opens it. An open one can be dragged, or picked up with its button or M.
QWidget* planTaskRow(PlanDesk& desk, const TodayTask& listed, const std::string& remark = {}) {
    const Task& task = listed.task;
    const bool isDone = listed.state == TaskState::Done;
    const Handler pickUp = [&desk, task] { desk.calendar.pickUp(task); };
    Button* move = isDone || task.kind == TaskKind::Review
                       ? nullptr
                       : named("move:" + task.id(), iconButton("plan", "Move to another day (M)", pickUp));
    Pressable* made = compactRow(
        task.title, dotted({capitalised(kindName(task.kind)), durationText(task.minutes), isDone ? "Done" : remark}),
        iconView(isDone ? "done" : kindName(task.kind), isDone ? Tone::Pass : toneOf(task.kind), {}, 16), move,
        [&desk, task] { desk.session.openTask(task); });
    if (!isDone) desk.calendar.makeDraggable(*made, task);
    if (move != nullptr) new QShortcut(Qt::Key_M, made, pickUp, Qt::WidgetWithChildrenShortcut);
    return named("task:" + task.id(), made);
}

QBoxLayout* hoursEditor(PlanDesk& desk, const CalendarDay& day) {
    Study& study = desk.session.study();
    const Day date = day.date;
    auto* problem = named("problem", new Notice);
    auto* hours = named("hours:" + isoDate(date), new Field("Hours", hoursAsTyped(day.budgetMinutes)));
    hours->setAccessibleName(qt("Hours on " + longDate(date)));
    const auto saving = [&desk, hours, problem](const Session::Change& change) {
        const auto save = [hours, change] {
            std::string said = change();
            hours->setModified(false);
            return said;
        };
        return [&desk, save, problem] { desk.change(save, problem); };
    };
    const Handler thisDay =
        saving([&study, hours, date] { return setHoursOnDates(study, hours->typed(), isoDate(date)); });
    const Handler weekday = saving([&study, hours, date] { return setWeekdayHours(study, hours->typed(), date); });
    const Handler off = saving([&study, date] { return setHoursOnDates(study, "0", isoDate(date)); });
    const Handler usual = saving([&study, date] { return resetHoursOnDates(study, date, date); });
    hours->onEnter(thisDay);
    const std::string every = fmt::format("Every {}", weekdayName(weekdayIndex(date)).substr(0, 3));
    return column({row({label("Hours", Type::CaptionStrong, Tone::Muted), spring(),
                        day.hasOwnHours ? named("usualHours", quietButton("As usual", usual)) : nullptr,
                        day.isOff() ? nullptr : named("dayOff", quietButton("Day off", off))},
                       0),
                   row({grown(hours), named("thisDay", plainButton("This day", thisDay)),
                        named("weekday", plainButton(every, weekday))},
                       space::tight),
                   problem},
                  space::tight);
}

QBoxLayout* swapOffer(PlanDesk& desk, const Task& task) {
    Study& study = desk.session.study();
    std::vector<const Resource*> others;
    // A resource may have left the content since today's list was made.
    for (const Topic& topic : study.curriculum().topics)
        for (const Resource& resource : topic.resources)
            if (resource.id == task.subject) others = swapsFor(study, resource.id);
    if (others.empty()) return nullptr;
    const std::string key = "swap:" + task.key();
    const bool isUnfolded = desk.unfolded.contains(key);
    Pieces rows{
        row({named(key, quietButton(isUnfolded ? "Keep this one" : "Swap for another", desk.folder(key))), spring()})};
    if (!isUnfolded) others.clear();
    for (const Resource* other : others) {
        const auto swap = [&desk, &study, from = task.subject, to = other->id] {
            desk.change([&] { return swapResource(study, from, to); }, nullptr);
        };
        Pressable* choice = compactRow(other->title, dotted({other->author, durationText(other->minutes), other->cost}),
                                       iconView("right", Tone::Accent, "Read in its place", 16), nullptr, swap);
        setPlainToolTip(choice, other->why);
        rows.emplace_back(named("swapFor:" + other->id, choice));
    }
    return row({gap(wordsIndent), grown(column(rows, 0))}, 0);
}

Pieces taskRows(PlanDesk& desk, const TodayTask& listed) {
    const Task& task = listed.task;
    Study& study = desk.session.study();
    const bool isOpen = listed.state == TaskState::Open;
    const bool wasMoved = isOpen && study.progress().movedTasks.contains(task.key());
    Pieces rows{planTaskRow(desk, listed, wasMoved ? "Moved by you" : "")};
    if (wasMoved) {
        const auto release = [&desk, &study, id = task.id()] {
            desk.change([&] { return moveTask(study, id, ""); }, nullptr);
        };
        rows.emplace_back(row(
            {gap(wordsIndent), named("release:" + task.id(), quietButton("Let the planner choose", release)), spring()},
            0));
    }
    if (isOpen && task.kind == TaskKind::Resource) rows.emplace_back(swapOffer(desk, task));
    return rows;
}

Pieces leftOutTopic(PlanDesk& desk, const std::string& key, const std::vector<Task>& tasks) {
    const bool isUnfolded = desk.unfolded.contains(key);
    const Task& first = tasks.front();
    const std::string amount =
        dotted({counted(std::ssize(tasks), "task"), durationText(PlanDay{.tasks = tasks}.plannedMinutes())});
    Pieces rows{named(key, compactRow(first.topic.empty() ? first.title : topicTitle(desk.session.study(), first.topic),
                                      amount, iconView(isUnfolded ? "down" : "right", Tone::Muted, {}, 16), nullptr,
                                      desk.folder(key)))};
    if (isUnfolded)
        for (const Task& task : tasks) rows.emplace_back(row({gap(space::card), grown(planTaskRow(desk, {task}))}, 0));
    return rows;
}

void append(Pieces& pieces, const Pieces& more) { pieces.insert(pieces.end(), more.begin(), more.end()); }

}  // namespace

Handler PlanDesk::folder(const std::string& key) {
    return [this, key] {
        if (unfolded.erase(key) == 0) unfolded.insert(key);
        redraw();
    };
}

QBoxLayout* paneBlock(const Pieces& pieces) { return padded(column(pieces, space::tight), space::apart, space::near); }

Pieces dayPane(PlanDesk& desk, const CalendarDay& day) {
    Study& study = desk.session.study();
    const std::string away = capitalised(daysAwayText(daysBetween(study.studyDay(), day.date)));
    Pieces pieces{
        paneBlock({named("dayTitle", label(longDate(day.date), Type::Heading)), caption(dotted({away, loadText(day)})),
                   caption(day.note), day.isPlanned ? hoursEditor(desk, day) : nullptr}),
        gap(space::tight), rule(), gap(space::tight)};
    for (const Appointment& one : day.appointments)
        pieces.emplace_back(named("appointment:" + one.address,
                                  compactRow(one.company + (one.isLast ? " interview" : ""), joined(one.rounds, ", "),
                                             iconView("mock", Tone::Accent, {}, 16), nullptr,
                                             desk.session.opener({View::Company, one.address}))));
    std::string topic;
    for (const TodayTask& listed : day.tasks) {
        if (!listed.task.topic.empty() && std::exchange(topic, listed.task.topic) != listed.task.topic)
            pieces.emplace_back(padded(
                column({named("topicHeading", paragraph(topicTitle(study, topic), Type::CaptionStrong, Tone::Muted))}),
                space::apart, space::tight));
        append(pieces, taskRows(desk, listed));
    }
    if (day.tasks.empty() && day.takesNewWork())
        pieces.emplace_back(paneBlock({caption("Nothing is planned. Drag a task here to do it on this day.")}));
    return pieces;
}

Pieces leftOutPane(PlanDesk& desk, const Plan& plan) {
    if (plan.leftOut.empty()) return {paneBlock({paragraph("Nothing is left out.", Type::Body, Tone::Muted)})};
    std::map<CutReason, std::map<std::string, std::vector<Task>>> byReason;
    for (const LeftOut& left : plan.leftOut) byReason[left.reason][left.task.topic].push_back(left.task);
    Pieces pieces;
    for (const auto& [reason, byTopic] : byReason) {
        pieces.emplace_back(paneBlock({paragraph(reasonText(reason), Type::CaptionStrong, Tone::Muted)}));
        for (const auto& [topic, tasks] : byTopic)
            append(pieces, leftOutTopic(desk, fmt::format("cut:{}/{}", static_cast<int>(reason), topic), tasks));
    }
    return pieces;
}

}  // namespace ridgepoint::gui
