#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// As the user typed it: names are matched loosely, and an empty track is the company's first.
struct InterviewRequest {
    std::string company;
    std::string track;
    std::string date;
    std::string gpu{};  // that the team works on
};

struct InterviewView {
    Interview interview;
    std::string companyName;
    std::string trackName;
    int daysLeft = 0;  // negative once it is past
};

// Matched loosely; the company's first for an empty name.
[[nodiscard]] const Track& findTrack(const Company& company, std::string_view track);

[[nodiscard]] Interview interviewWithId(Study& study, int id);

// True until the user has named an interview.
[[nodiscard]] bool isFirstStart(Study& study);
// The interview and the hours, as one action: both are saved or neither.
void beginStudy(Study& study, const InterviewRequest& request, std::string_view hours);

InterviewView addInterview(Study& study, const InterviewRequest& request);
InterviewView moveInterview(Study& study, int id, std::string_view date);
void removeInterview(Study& study, int id);
[[nodiscard]] std::vector<InterviewView> listInterviews(Study& study);

}  // namespace ridgepoint
