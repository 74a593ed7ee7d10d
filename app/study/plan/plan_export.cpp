#include "app/study/plan/plan_export.h"

#include "app/study/plan/calendar_file.h"
#include "app/study/plan/interview_details.h"
#include "app/study/plan/interviews.h"
#include "app/study/written.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using nlohmann::json;

void addInterviews(Study& study, std::vector<AllDayEvent>& events) {
    for (const InterviewView& view : listInterviews(study)) {
        if (view.daysLeft < 0) continue;
        const std::string name = fmt::format("interview-{}-{}", view.interview.id, view.interview.company);
        events.push_back({name + "@ridgepoint", view.interview.date,
                          fmt::format("Interview: {}, {}", view.companyName, view.trackName)});
        for (const RoundDate& round : roundDates(study, view.interview))
            if (round.isOwn)
                events.push_back({fmt::format("{}-{}@ridgepoint", name, round.id), round.date,
                                  fmt::format("Interview: {}, {}", view.companyName, round.name)});
    }
}

AllDayEvent eventOf(const PlanDay& day) {
    std::vector<std::string> lines;
    for (const Task& task : day.tasks)
        lines.push_back(fmt::format("{}, {}: {}", kindName(task.kind), durationText(task.minutes), task.title));
    const Task& longest = *std::ranges::max_element(day.tasks, {}, &Task::minutes);
    return {fmt::format("study-{}@ridgepoint", isoDate(day.date)), day.date,
            fmt::format("Study {}: {}", durationText(day.plannedMinutes()), longest.title), joined(lines, "\n")};
}

// What was exported is kept apart from the log: an undo must not take a sequence number back.
void numberChanges(const std::filesystem::path& record, std::vector<AllDayEvent>& events) {
    constexpr std::size_t largestRecord = 1 << 26;
    const std::string kept = isThere(record) ? readFile(record, largestRecord) : "";
    json known = json::parse(kept, nullptr, false);
    if (!known.is_object()) known = json::object();
    for (AllDayEvent& event : events) {
        const std::string text = fmt::format("{}\n{}\n{}", isoDate(event.date), event.summary, event.description);
        json& before = known[event.uid];
        if (before.is_object())
            event.sequence = before.value("sequence", 0) + (before.value("text", "") == text ? 0 : 1);
        before = {{"sequence", event.sequence}, {"text", text}};
    }
    if (const std::string body = bodyOf(known); body != kept) writeFile(record, body);
}

}  // namespace

std::string exportCalendar(Study& study, const Plan& laid, const std::filesystem::path& file) {
    std::vector<AllDayEvent> events;
    addInterviews(study, events);
    for (const PlanDay& day : laid.days)
        if (!day.tasks.empty()) events.push_back(eventOf(day));
    numberChanges(study.setup().home / "calendar-export.json", events);
    writeFile(file, calendarText(events, study.now().unixSeconds));
    return fmt::format(
        "Wrote {} to {}. Importing it again updates them, but does not remove a day that has left the plan.",
        counted(std::ssize(events), "event"), file.string());
}

}  // namespace ridgepoint
