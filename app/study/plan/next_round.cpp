#include "app/study/plan/next_round.h"

#include "app/study/plan/interview_details.h"
#include "base/text.h"

namespace ridgepoint {

std::optional<NextRound> nextRound(Study& study) {
    const Day today = study.studyDay();
    const std::optional<Day> date = study.progress().nextInterviewDay(today);
    if (!date) return std::nullopt;
    for (const InterviewView& view : listInterviews(study)) {
        if (view.interview.date == *date) return std::nullopt;
        std::vector<std::string> names;
        for (const RoundDate& round : roundDates(study, view.interview))
            if (round.date == *date) names.push_back(round.name);
        if (!names.empty()) return NextRound{view.companyName, joined(names, ", "), *date, daysBetween(today, *date)};
    }
    return std::nullopt;
}

}  // namespace ridgepoint
