#include "app/study/interviews/gaps.h"

#include "curriculum/task.h"
#include "drills/memory/fsrs.h"

#include <algorithm>
#include <ranges>

namespace ridgepoint {
namespace {

constexpr const char* gapKind = "gap";

}  // namespace

Document gapDocument(const std::string& task) { return {gapKind, task, "{}"}; }

std::map<std::string, Day> openGaps(const Store& store, const Log& log) {
    std::map<std::string, Logged<Document>> gaps;
    for (const Logged<Document>& gap : store.documents(gapKind)) gaps[gap.id] = gap;
    if (gaps.empty()) return {};

    const auto close = [&](const std::string& task, std::int64_t action) {
        if (const auto gap = gaps.find(task); gap != gaps.end() && action > gap->second.action) gaps.erase(gap);
    };
    const std::int64_t oldest = std::ranges::min(gaps | std::views::values, {}, &Logged<Document>::action).action;
    const auto isLateEnough = [&](const Logged<Review>& review) { return review.action > oldest; };
    // As on a day's list, a question needs only to be answered: the reviews take it from there.
    for (const auto& review : log.reviews | std::views::reverse | std::views::take_while(isLateEnough))
        if (review.rating != static_cast<int>(Rating::Again) || review.card.starts_with(kindName(TaskKind::Question)))
            close(review.card, review.action);
    for (const auto& run : log.labRuns)
        if (run.passed) close(taskKey(TaskKind::Lab, run.lab), run.action);
    for (const auto& mark : log.taskMarks)
        if (mark.finishes) close(mark.task, mark.action);

    std::map<std::string, Day> open;
    for (const auto& [task, gap] : gaps) open[task] = gap.when.studyDay;
    return open;
}

}  // namespace ridgepoint
