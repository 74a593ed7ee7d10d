#pragma once

#include "base/day.h"
#include "drills/memory/card.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ridgepoint {

struct Interview {
    int id = 0;
    std::string company;
    std::string track;
    Day date;  // that of its last round, and of every round with no date of its own
    std::optional<Day> addedOn{};
    std::map<std::string, Day> roundDates{};  // by the round's id; each is before `date`
    std::string gpu{};  // the id of the one that the team works on, if known

    [[nodiscard]] Day dateOf(const std::string& round) const;
    // The first day from `day` on with one of its rounds.
    [[nodiscard]] std::optional<Day> nextDate(Day day) const;
};

struct Availability {
    static constexpr int defaultMinutes = 60;

    int usualMinutes = defaultMinutes;
    std::array<std::optional<int>, 7> byWeekday{};  // Monday first
    std::map<Day, int> byDate{};

    [[nodiscard]] int minutesOn(Day day) const;
};

struct LabProgress {
    // A pass this soon after a look at the solution shows recall of the page more than of the idea.
    static constexpr Days daysToForget{3};

    bool wasCorrect = false;
    std::set<std::string> goalsMet;  // in runs that were correct
    std::optional<Day> lastPassed;
    std::optional<Day> lastFailed;
    bool passedUnaided = false;
    bool passedOnGpu = false;
    std::optional<Day> comesBackOn;  // after a look at the solution: from this day a pass is the user's own

    void lookAtSolution(Day day);
    void pass(Day day);
};

// The parts of a task that the user has marked done.
struct TaskProgress {
    int parts = 0;
    int minutes = 0;
    bool finished = false;

    void add(int part, int partMinutes, bool isLastPart);
};

// FSRS's defaults come from flashcards, so what is worked out or told aloud is fitted apart from what is recalled.
enum class CardFamily { Problems, Facts };
[[nodiscard]] CardFamily familyOf(std::string_view card);

// How this user really works, which estimates and forecasts learn from.
struct Habits {
    std::map<std::string, double> minutesTaken;  // by lessons, resources and labs that were timed to their end
    int firstTries = 0;  // of drills and questions
    int firstTriesPassed = 0;
    std::optional<Day> firstStudied;
};

// What the user said of a topic, over what the interviews ask for.
enum class TopicChoice { Pinned, Dropped, Known };

// Where a user stands. Cards and tasks are keyed as "drill:ID", "lesson:ID" and so on.
struct Progress {
    std::vector<Interview> interviews;  // by date
    Availability availability;
    std::map<std::string, CardState> cards;
    std::map<std::string, LabProgress> labs;
    std::map<std::string, Day> gaps;  // tasks to do again, with the day on which each fell short in a mock
    std::map<std::string, TaskProgress> tasks;
    std::set<std::string> selfReportedItems;
    std::map<std::string, TopicChoice> topicChoices;  // by topic
    std::map<std::string, Day> movedTasks;  // to the day that the user chose
    std::map<std::string, std::string> swappedResources;  // the alternative's id, by the starting resource's
    Habits habits;
    std::array<FirstStabilities, 2> firstStabilities{defaultStabilities, defaultStabilities};  // by CardFamily

    // The first day from `day` on with an interview, or a round of one.
    [[nodiscard]] std::optional<Day> nextInterviewDay(Day day) const;
    [[nodiscard]] const CardState* card(const std::string& key) const;
    [[nodiscard]] const LabProgress& lab(const std::string& id) const;
    [[nodiscard]] const FirstStabilities& firstStabilitiesOf(std::string_view card) const;
    void review(const std::string& key, Day day, Rating rating, double seconds = 0);
};

}  // namespace ridgepoint
