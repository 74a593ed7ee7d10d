#include "app/study/plan/plan_markdown.h"

#include "app/study/markdown_text.h"
#include "app/study/plan/interview_details.h"
#include "app/study/plan/today.h"
#include "base/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::string interviewLines(Study& study) {
    std::string text;
    for (const InterviewView& view : listInterviews(study)) {
        if (view.daysLeft < 0) continue;
        const FactSheet* gpu = findById(study.content().facts.gpus, view.interview.gpu);
        text += fmt::format("- **{}**, {}: {}, {}{}\n", shortDate(view.interview.date), daysAwayText(view.daysLeft),
                            markdownEscaped(view.companyName), markdownEscaped(view.trackName),
                            gpu != nullptr ? ", on " + markdownEscaped(gpu->name) : "");
        for (const RoundDate& round : roundDates(study, view.interview))
            if (round.isOwn) text += fmt::format("  - {}: {}\n", shortDate(round.date), markdownEscaped(round.name));
    }
    return text.empty() ? "None is ahead, so the plan goes through the core topics.\n" : text;
}

std::string taskText(const Task& task) {
    return fmt::format("{}, {}: {}", kindName(task.kind), durationText(task.minutes), markdownEscaped(task.title));
}

std::string dayText(const PlanDay& day, const Today& list) {
    std::string text = fmt::format("\n### {}: ", shortDate(day.date));
    text += day.budgetMinutes == 0 && day.tasks.empty()
                ? "day off\n"
                : fmt::format("{} of {}\n", durationText(day.plannedMinutes()), durationText(day.budgetMinutes));
    if (!day.note.empty()) text += "\n" + day.note + "\n";
    if (!day.tasks.empty()) text += "\n";
    for (const Task& task : day.tasks) {
        const auto isDone = [&](const TodayTask& listed) {
            return listed.state == TaskState::Done && listed.task.id() == task.id();
        };
        const bool isTicked = day.date == list.date && std::ranges::any_of(list.tasks, isDone);
        text += fmt::format("- [{}] {}\n", isTicked ? 'x' : ' ', taskText(task));
    }
    return text;
}

std::string leftOutText(const Curriculum& curriculum, const Plan& laid) {
    std::map<CutReason, std::map<std::string, PlanDay>> byReason;
    for (const LeftOut& left : laid.leftOut) {
        const Topic* topic = findById(curriculum.topics, left.task.topic);
        byReason[left.reason][topic != nullptr ? topic->title : "Reviews"].tasks.push_back(left.task);
    }
    std::string text = byReason.empty() ? "" : "\n## Left out\n";
    for (const auto& [reason, byTopic] : byReason) {
        text += fmt::format("\n### {}\n\n", reasonText(reason));
        for (const auto& [topic, work] : byTopic) {
            text += fmt::format("- **{}**, {}\n", markdownEscaped(topic), durationText(work.plannedMinutes()));
            for (const Task& task : work.tasks) text += fmt::format("  - {}\n", taskText(task));
        }
    }
    return text;
}

}  // namespace

std::string planMarkdown(Study& study) {
    const Today list = today(study);
    const Plan laid = plan(study);
    std::string text = fmt::format("# Study plan from {}\n\n{}\n\n## Interviews\n\n{}\n## Days\n", isoDate(list.date),
                                   fitSummary(laid), interviewLines(study));
    for (const PlanDay& day : laid.days) text += dayText(day, list);
    return text + leftOutText(study.curriculum(), laid);
}

}  // namespace ridgepoint
