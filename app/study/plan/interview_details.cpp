#include "app/study/plan/interview_details.h"

#include "app/study/plan/interviews.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/typed_settings.h"
#include "base/names.h"
#include "base/text.h"

namespace ridgepoint {
namespace {

bool meansNone(std::string_view typed) { return trimmed(typed).empty() || lowercase(trimmed(typed)) == "none"; }

std::string saved(Study& study, const Interview& interview, const std::string& summary) {
    study.record(summary, [&](Action& action) { action.add(detailDocument(interview)); });
    return summary + ".";
}

}  // namespace

std::vector<RoundDate> roundDates(Study& study, const Interview& interview) {
    std::vector<RoundDate> rounds;
    if (const Track* track = study.curriculum().track(interview.company, interview.track))
        for (const Round& round : track->rounds)
            rounds.push_back(
                {round.id, round.name, interview.dateOf(round.id), interview.roundDates.contains(round.id)});
    return rounds;
}

std::string setRoundDate(Study& study, int interview, std::string_view round, std::string_view date) {
    return study.alone([&] {
        Interview changed = interviewWithId(study, interview);
        const std::vector<RoundDate> rounds = roundDates(study, changed);
        const RoundDate& named = findNamed("round", round, rounds);
        const Day day = meansNone(date) ? changed.date : readComingDate(date, study.studyDay());
        if (day > changed.date)
            throw badInput("An interview's date is that of its last round. Move interview {} to {} first.", interview,
                           isoDate(day));
        changed.roundDates.erase(named.id);
        if (day < changed.date) changed.roundDates[named.id] = day;
        return saved(study, changed, fmt::format("Set the round \"{}\" for {}", named.name, shortDate(day)));
    });
}

std::string setTeamGpu(Study& study, int interview, std::string_view gpu) {
    return study.alone([&] {
        Interview changed = interviewWithId(study, interview);
        const FactSheet* sheet = meansNone(gpu) ? nullptr : &findNamed("GPU", gpu, study.content().facts.gpus);
        changed.gpu = sheet != nullptr ? sheet->id : "";
        return saved(study, changed,
                     sheet != nullptr ? "Set the team's GPU to the " + sheet->name : "Took the team's GPU away");
    });
}

}  // namespace ridgepoint
