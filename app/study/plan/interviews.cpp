#include "app/study/plan/interviews.h"

#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/typed_settings.h"
#include "app/study/written.h"
#include "base/names.h"
#include "base/text.h"

namespace ridgepoint {
namespace {

InterviewView viewOf(Study& study, const Interview& interview) {
    const Company* company = findById(study.curriculum().companies, interview.company);
    const Track* track = study.curriculum().track(interview.company, interview.track);
    return {interview, company != nullptr ? company->name : interview.company,
            track != nullptr ? track->name : interview.track, daysBetween(study.studyDay(), interview.date)};
}

Interview requested(Study& study, const InterviewRequest& request) {
    const Company& company = findNamed("company", request.company, study.curriculum().companies);
    return {.company = company.id,
            .track = findTrack(company, request.track).id,
            .date = readComingDate(request.date, study.studyDay()),
            .gpu = request.gpu.empty() ? "" : findNamed("GPU", request.gpu, study.content().facts.gpus).id};
}

void addTo(Action& action, Interview& interview, bool removed = false) {
    if (interview.id == 0) interview.id = action.freshInterviewId();
    action.add(InterviewChange{interview.id, interview.company, interview.track, interview.date, removed});
    if (!interview.gpu.empty()) action.add(detailDocument(interview));
}

std::string summaryOf(Study& study, std::string_view verb, const Interview& interview) {
    return fmt::format("{} the {} interview ({})", verb, viewOf(study, interview).companyName,
                       shortDate(interview.date));
}

}  // namespace

const Track& findTrack(const Company& company, std::string_view track) {
    return trimmed(track).empty() ? company.tracks.front() : findNamed("track", track, company.tracks);
}

Interview interviewWithId(Study& study, int id) { return withId("interview", id, study.progress().interviews); }

bool isFirstStart(Study& study) { return study.log().interviewChanges.empty(); }

void beginStudy(Study& study, const InterviewRequest& request, std::string_view hours) {
    Interview interview = requested(study, request);
    const int minutes = readDailyMinutes(hours);
    if (minutes == 0)
        throw badInput("With 0 hours a day there is nothing to plan. Give the time that you usually have.");
    study.record(summaryOf(study, "Added", interview), [&](Action& action) {
        addTo(action, interview);
        action.add(HoursChange{"", minutes});
    });
}

InterviewView addInterview(Study& study, const InterviewRequest& request) {
    Interview interview = requested(study, request);
    return study.alone([&] {
        for (const Interview& known : study.progress().interviews)
            if (known.company == interview.company && known.track == interview.track && known.date == interview.date)
                return viewOf(study, known);
        study.record(summaryOf(study, "Added", interview), [&](Action& action) { addTo(action, interview); });
        return viewOf(study, interview);
    });
}

InterviewView moveInterview(Study& study, int id, std::string_view date) {
    return study.alone([&] {
        Interview interview = interviewWithId(study, id);
        interview.date = readComingDate(date, study.studyDay());
        study.record(summaryOf(study, "Moved", interview), [&](Action& action) { addTo(action, interview); });
        return viewOf(study, interview);
    });
}

void removeInterview(Study& study, int id) {
    study.alone([&] {
        Interview interview = interviewWithId(study, id);
        study.record(summaryOf(study, "Removed", interview), [&](Action& action) { addTo(action, interview, true); });
    });
}

std::vector<InterviewView> listInterviews(Study& study) {
    std::vector<InterviewView> views;
    for (const Interview& interview : study.progress().interviews) views.push_back(viewOf(study, interview));
    return views;
}

}  // namespace ridgepoint
