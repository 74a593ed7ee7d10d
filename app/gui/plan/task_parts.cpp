#include "app/gui/plan/task_parts.h"

#include "app/study/plan/today.h"

namespace ridgepoint::gui {

std::string_view startVerb(TaskKind kind) {
    switch (kind) {
    case TaskKind::Review: return "Start review";
    case TaskKind::Lesson: return "Read lesson";
    case TaskKind::Resource: return "Open reading";
    case TaskKind::Drill: return "Start drill";
    case TaskKind::Question: return "Answer aloud";
    case TaskKind::Lab: return "Open lab";
    case TaskKind::Mock: return "Start mock";
    }
    return {};
}

Tone toneOf(TaskKind kind) {
    switch (kind) {
    case TaskKind::Review: return Tone::Muted;
    case TaskKind::Lesson:
    case TaskKind::Resource: return Tone::Accent;
    case TaskKind::Drill: return Tone::CodeNumber;
    case TaskKind::Lab: return Tone::CodeKeyword;
    case TaskKind::Question:
    case TaskKind::Mock: return Tone::CodeString;
    }
    return Tone::Muted;
}

std::string longDate(Day day) {
    const std::string date = shortDate(day);
    return std::string(weekdayName(weekdayIndex(day))) + date.substr(date.find(' '));
}

void openTask(Session& session, const Task& task) {
    session.attempt([&] {
        for (const TodayTask& listed : today(session.study()).tasks)
            if (listed.state == TaskState::Open && listed.task.key() == task.key())
                return session.startTask(listed.task);
        // Which cards a later review holds depends on the answers until then.
        session.open(task.kind == TaskKind::Review ? Route{View::Practice} : routeTo(session.study(), task));
    });
}

bool commitAndSay(Session& session, const Change& change, Notice* problem) {
    std::string said;
    if (!session.commit([&] { said = change(); }, problem)) return false;
    Q_EMIT session.announced(said, Tone::Pass, true);
    return true;
}

}  // namespace ridgepoint::gui
