#pragma once

#include "base/day.h"

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

enum class TaskKind { Review, Lesson, Resource, Drill, Question, Lab, Mock };

struct Task {
    TaskKind kind = TaskKind::Review;
    std::string subject;  // the id of its topic (for a lesson), resource, drill, question or lab; a review's date
    std::string topic;
    std::string title;
    int minutes = 0;
    int part = 0;  // from 1 where the task is split over days
    bool isLastPart = true;
    std::vector<std::string> cards{};  // what a review covers

    // "lab:transpose".
    [[nodiscard]] std::string key() const;
    // The key, with "/2" added for a second part.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] bool isReading() const { return kind == TaskKind::Lesson || kind == TaskKind::Resource; }
};

[[nodiscard]] std::string taskKey(TaskKind kind, std::string_view subject);
[[nodiscard]] std::string_view kindName(TaskKind kind);
[[nodiscard]] TaskKind taskKindNamed(std::string_view name);

struct PlanDay {
    Day date;
    int budgetMinutes = 0;
    std::vector<Task> tasks;
    std::string note{};  // "The eve of an interview: nothing new."

    [[nodiscard]] int plannedMinutes() const;
};

enum class CutReason { WorthLess, TopicCut, NoDayLeft, FurtherReading, Dropped, AfterThisPlan };

// "Other work adds more readiness a minute", with no full stop.
[[nodiscard]] std::string_view reasonText(CutReason reason);

struct LeftOut {
    Task task;
    bool optional = false;  // more hours are not called for: it is further reading, dropped, or can wait
    CutReason reason = CutReason::NoDayLeft;
};

struct Plan {
    std::vector<PlanDay> days;  // from today to the eve of the last interview
    std::vector<LeftOut> leftOut;
};

}  // namespace ridgepoint
