#include "app/cli/plan/task_text.h"

namespace ridgepoint::cli {

Json taskJson(const Task& task) {
    return {{"id", task.id()},
            {"kind", kindName(task.kind)},
            {"topic", task.topic},
            {"title", task.title},
            {"minutes", task.minutes}};
}

std::string commandFor(const Task& task) {
    switch (task.kind) {
    case TaskKind::Review: return "ridgepoint review";
    case TaskKind::Drill: return "ridgepoint drill --drill " + task.subject;
    case TaskKind::Question: return "ridgepoint question --question " + task.subject;
    case TaskKind::Lab: return "ridgepoint lab start " + task.subject;
    case TaskKind::Mock: return "ridgepoint mock start " + task.subject;
    default:
        return fmt::format("ridgepoint {} {}, then ridgepoint done {}", kindName(task.kind), task.subject, task.id());
    }
}

std::string newsText(const std::vector<std::string>& news) {
    std::string text;
    for (const std::string& sentence : news) text += wrapped(sentence);
    return text;
}

}  // namespace ridgepoint::cli
