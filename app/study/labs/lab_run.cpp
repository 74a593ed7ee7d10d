#include "app/study/labs/lab_run.h"

#include "app/study/labs/lab_diagnosis.h"
#include "base/files.h"
#include "labs/grade/gpu/gpu_grader.h"

namespace ridgepoint {

LabRunRequest prepareLabRunOfFile(Study& study, std::string_view name, const std::filesystem::path& file,
                                  std::string_view backend) {
    const labs::Lab& lab = findLab(study, name);
    const labs::Backend named = labs::parseBackend(backend);
    const labs::Backend where = lab.language == labs::Language::Cpp ? labs::Backend{} : named;
    const std::filesystem::path chosen = file.empty() ? startLab(study, lab.id).file : file;
    return {.lab = lab,
            .facts = study.content().facts,
            .file = chosen,
            .source = readTextFile(chosen, labs::largestSource),
            .backend = where.text,
            .cache = study.setup().home / "cache"};
}

labs::Grade gradeLabRun(const LabRunRequest& request, const std::stop_token& stop,
                        const std::function<void(const std::string&)>& progress) {
    return labs::gradeOn(labs::parseBackend(request.backend), request.lab, request.source, request.facts,
                         {stop, progress}, request.cache);
}

std::function<void(Action&)> labRunEntry(Study& study, const LabRunRequest& request, const labs::Grade& grade) {
    LabRun run{.lab = request.lab.id, .backend = request.backend, .correct = grade.correct(), .passed = grade.passed()};
    for (const labs::GoalGrade& goal : grade.goals)
        if (goal.met) run.goalsMet.push_back(goal.id);
    const LabRunDetail detail{request.source, attemptReport(gradeToShow(study, request.lab, grade))};
    return [run, detail](Action& action) { action.add(run, detail); };
}

RecordedRun recordLabRun(Study& study, const LabRunRequest& request, const labs::Grade& grade) {
    const labs::Lab& lab = request.lab;
    if (!grade.counts) return {.status = labSummary(study, lab).status};
    return study.alone([&] {
        RecordedRun recorded{.changes = changesSinceLastRun(study, lab, grade)};
        recorded.ticked = study.record(fmt::format("{} {}", grade.passed() ? "Passed" : "Ran", lab.title),
                                       labRunEntry(study, request, grade));
        const LabSummary summary = labSummary(study, lab);
        recorded.attempt = summary.attempts;
        recorded.status = summary.status;
        return recorded;
    });
}

}  // namespace ridgepoint
