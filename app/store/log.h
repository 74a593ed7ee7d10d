#pragma once

#include "base/day.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ridgepoint {

// The study day is kept with the instant, so that a move to another zone does not move history.
struct Moment {
    std::int64_t unixSeconds = 0;
    Day studyDay;
};

struct InterviewChange {
    int interview = 0;
    std::string company;
    std::string track;
    Day date;
    bool removed = false;
};

struct HoursChange {
    std::string appliesTo;  // empty for every day, or a weekday's name, or a date
    int minutes = 0;
};

struct Review {
    std::string card;
    int rating = 0;
    double seconds = 0;  // 0 if untimed
    std::string problem{};
    std::string answer{};
    std::string mistake{};
};

struct TaskMark {
    std::string task;  // without its part
    bool skipped = false;
    int part = 0;
    int minutes = 0;
    bool finishes = false;
};

struct ItemTick {
    std::string item;
    bool ticked = false;
};

struct LabRun {
    std::string lab;
    std::string backend;
    bool correct = false;
    bool passed = false;
    std::vector<std::string> goalsMet;
};

// Kept with a run, but read only on request.
struct LabRunDetail {
    std::string source;
    std::string report;
};

// Anything else that a user did in a lab: a prediction, a hint taken, a look at the solution.
struct LabNote {
    static constexpr std::string_view solutionKind = "solution";

    std::string lab;
    std::string kind;
    std::string value;
};

// Something that a user writes and edits: a card, a story, a company. Each entry replaces the last of its kind and id.
struct Document {
    std::string kind;
    std::string id;
    std::string body;  // JSON
    bool removed = false;
};

template <class Entry>
struct Logged : Entry {
    std::int64_t action = 0;
    Moment when;
};

// All that happened and was not undone, each list oldest first.
struct Log {
    std::vector<Logged<InterviewChange>> interviewChanges;
    std::vector<Logged<HoursChange>> hoursChanges;
    std::vector<Logged<Review>> reviews;
    std::vector<Logged<TaskMark>> taskMarks;
    std::vector<Logged<ItemTick>> itemTicks;
    std::vector<Logged<LabRun>> labRuns;
    std::vector<Logged<LabNote>> labNotes;
    std::int64_t lastAction = 0;  // how far the store was read
    int generation = 0;  // the store's, when it was read
};

}  // namespace ridgepoint
