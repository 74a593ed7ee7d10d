#include "app/study/plan/plan_news.h"

#include "app/study/plan/interviews.h"
#include "app/study/plan/plan_inputs.h"
#include "base/text.h"
#include "curriculum/planning/work.h"
#include "curriculum/readiness.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using nlohmann::json;
using News = std::vector<std::string>;

// "a; b; c; and 4 more".
std::string firstFew(std::vector<std::string> names) {
    constexpr std::size_t few = 3;
    const std::string more = names.size() > few ? fmt::format("; and {} more", names.size() - few) : "";
    names.resize(std::min(names.size(), few));
    return joined(names, "; ") + more;
}

void addMissedDays(Study& study, const PlanBasis& before, News& news) {
    const Log& log = study.log();
    Day from = before.day;
    const auto passOver = [&](const auto& entries) {
        if (!entries.empty()) from = std::max(from, entries.back().when.studyDay + Days(1));
    };
    passOver(log.reviews);
    passOver(log.taskMarks);
    passOver(log.labRuns);
    const Progress& progress = study.progress();
    int missed = 0;
    for (const Day today = study.studyDay(); from < today; from += Days(1))
        if (progress.availability.minutesOn(from) > 0 && progress.nextInterviewDay(from) != from) ++missed;
    if (missed > 0)
        news.push_back(fmt::format("You missed {}. No day has grown to make up for it.", counted(missed, "day")));
}

void addSettings(Study& study, const PlanBasis& before, News& news) {
    for (const InterviewView& view : listInterviews(study)) {
        const auto was = before.interviews.find(view.interview.id);
        if (was != before.interviews.end() && was->second != view.interview.date)
            news.push_back(fmt::format("{} has moved from {} to {}.", view.companyName, shortDate(was->second),
                                       shortDate(view.interview.date)));
    }
    const auto& hours = study.log().hoursChanges;
    const bool wasUnderWay = study.progress().habits.firstStudied.has_value();
    // Asking for more today upsets nothing.
    const auto isNews = [&](const auto& change) {
        return change.action > before.lastAction && openTasksAfter(study.store(), change.action) != OpenTasks::Kept;
    };
    if (wasUnderWay && std::ranges::any_of(hours, isNews)) news.emplace_back("Your hours have changed.");
}

void addSetbacks(Study& study, const PlanBasis& before, News& news) {
    const Curriculum& curriculum = study.curriculum();
    const Progress& progress = study.progress();
    const Day today = study.studyDay();
    for (const LabOutline& lab : curriculum.labs) {
        const LabProgress& state = progress.lab(lab.id);
        const bool isOff = isFinished(progress, TaskKind::Lab, lab.id) || state.lastPassed;
        if (!isOff && state.lastFailed >= before.day && state.lastFailed < today)
            news.push_back(fmt::format("The lab \"{}\" has not passed yet, so it comes back.", lab.title));
    }
    std::vector<std::string> faded;
    for (const Topic& topic : curriculum.topics)
        for (const Item& item : topic.items)
            if (before.day < today && before.ticked.contains(item.id) && !isTicked(topic, item, progress, today))
                faded.push_back(item.text);
    if (!faded.empty())
        news.push_back(fmt::format("Reviews will bring back {} no longer ticked: {}.",
                                   counted(std::ssize(faded), "item"), firstFew(faded)));
}

void addTasks(std::string_view heading, const std::vector<Task>& tasks, News& news) {
    std::vector<std::string> titles;
    std::set<std::string> named;  // once, however many parts it has
    for (const Task& task : tasks)
        if (named.insert(task.key()).second)
            titles.push_back(replaced(task.title, fmt::format(" (part {})", task.part), ""));
    if (!tasks.empty())
        news.push_back(fmt::format("{} ({}): {}.", heading, durationText(PlanDay{.tasks = tasks}.plannedMinutes()),
                                   firstFew(titles)));
}

void addEffects(const PlanBasis& before, const Plan& plan, News& news) {
    std::vector<Task> lost;
    for (const LeftOut& left : plan.leftOut)
        if (!left.optional && !before.leftOut.contains(left.task.key())) lost.push_back(left.task);
    std::vector<Task> won;
    for (const PlanDay& day : plan.days)
        for (const Task& task : day.tasks)
            if (before.leftOut.contains(task.key())) won.push_back(task);
    addTasks("Now left out", lost, news);
    addTasks("Now in the plan", won, news);
    if (lost.empty() && won.empty()) news.emplace_back("The plan still holds the same work.");
}

}  // namespace

PlanBasis basisOf(Study& study, const Plan& plan) {
    PlanBasis basis{study.studyDay(), study.log().lastAction};
    for (const Interview& interview : study.progress().interviews) basis.interviews[interview.id] = interview.date;
    for (const LeftOut& left : plan.leftOut) basis.leftOut.insert(left.task.key());
    basis.ticked = tickedItems(study.curriculum(), study.progress(), basis.day);
    return basis;
}

std::string basisText(const PlanBasis& basis) {
    std::map<int, std::string> dates;
    for (const auto& [id, date] : basis.interviews) dates[id] = isoDate(date);
    return json{{"day", isoDate(basis.day)},
                {"action", basis.lastAction},
                {"interviews", dates},
                {"left_out", basis.leftOut},
                {"ticked", basis.ticked}}
        .dump();
}

PlanBasis basisFromText(const std::string& text) {
    const json kept = json::parse(text);
    PlanBasis basis{parseDay(kept.at("day").get<std::string>()).value(),
                    kept.at("action"),
                    {},
                    kept.at("left_out"),
                    kept.at("ticked")};
    for (const auto& [id, date] : kept.at("interviews").get<std::map<int, std::string>>())
        basis.interviews[id] = parseDay(date).value();
    return basis;
}

std::vector<std::string> planNews(Study& study, const PlanBasis& before, const Plan& plan) {
    News news;
    if (isFirstStart(study) && !study.progress().habits.firstStudied) return news;
    addMissedDays(study, before, news);
    addSettings(study, before, news);
    addSetbacks(study, before, news);
    if (!news.empty()) addEffects(before, plan, news);
    return news;
}

}  // namespace ridgepoint
