#pragma once

#include "curriculum/planning/backlog.h"

// What mocks add to a plan: one before each interview, and the gaps that earlier ones showed.
namespace ridgepoint {

struct PlannedMock {
    std::string subject;  // "nvidia-libraries-2027-01-25": an interview that is moved gets a new mock
    std::string address;  // "COMPANY/TRACK", or "COMPANY/TRACK/ROUND"
    std::string title;
    Day date;  // of what it rehearses
    int minutes = 0;
};

// One for each interview, and a shorter one for the weightiest round of each earlier date. By date.
[[nodiscard]] std::vector<PlannedMock> plannedMocks(const Curriculum& curriculum, const Progress& progress);
// That of the track's weightiest round.
[[nodiscard]] int mockMinutes(const Track& track);

// The mock to put on `day`, cut to `freeMinutes`: from four days before its date, and never on an eve.
[[nodiscard]] std::optional<Task> mockTask(const Curriculum& curriculum, const Progress& progress, Day day,
                                           int freeMinutes);

// Names each open gap in the queue, for the day after its mock. The gaps go to the front, each after the
// unread lessons that it needs.
[[nodiscard]] std::vector<Pending> withGaps(std::vector<Pending> queue, const Curriculum& curriculum,
                                            const Progress& progress, Day day);

}  // namespace ridgepoint
