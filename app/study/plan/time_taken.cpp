#include "app/study/plan/time_taken.h"

#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/typed_settings.h"

#include <algorithm>

namespace ridgepoint {

bool takesTimeReport(Study& study, const TodayTask& listed) {
    const TaskKind kind = listed.task.kind;
    if (kind != TaskKind::Lesson && kind != TaskKind::Resource && kind != TaskKind::Lab) return false;
    return listed.state == TaskState::Open ||
           (listed.state == TaskState::Done && study.progress().tasks.contains(listed.task.key()));
}

std::string reportTime(Study& study, std::string_view task, std::string_view took) {
    const int minutes = readMinutes(took);
    const std::vector<TodayTask> list = today(study).tasks;
    const auto listed = std::ranges::find_if(list, [&](const TodayTask& one) { return one.task.id() == task; });
    if (listed == list.end() || !takesTimeReport(study, *listed))
        throw badInput("{} is not reading or a lab on today's list, so its time cannot be given.", task);
    const std::string summary = fmt::format("\"{}\" took {}", listed->task.title, durationText(minutes));
    if (listed->state == TaskState::Open)
        finishTask(study, task, took);
    else
        study.record(summary, [&](Action& action) { action.add(timeDocument(listed->task, minutes)); });
    return summary + ". Later estimates learn from it.";
}

}  // namespace ridgepoint
