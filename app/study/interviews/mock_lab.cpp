#include "app/study/interviews/mock_lab.h"

#include "app/study/interviews/mock_steps.h"
#include "app/study/labs/lab_diagnosis.h"
#include "base/files.h"
#include "base/is_there.h"
#include "labs/grade/lab_steps.h"

namespace ridgepoint {

MockLab mockLab(Study& study, const Mock& mock) {
    const labs::Lab& lab = findLab(study, mock.subjectInHand(EvidenceKind::Lab));
    const auto file = mockFolder(study, mock) / fmt::format("{}{}", lab.id, sourceExtension(lab.language));
    if (!isThere(file)) writeFile(file, lab.starter);
    return {&lab, file};
}

std::optional<std::filesystem::path> handedInFile(const Study& study, const Mock& mock, const MockStep& step) {
    if (!step.result || step.subject.kind != EvidenceKind::Lab) return std::nullopt;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(mockFolder(study, mock), unreadable))
        if (entry.path().stem() == step.subject.id) return entry.path();
    return std::nullopt;
}

LabRunRequest prepareMockLab(Study& study, const Mock& mock) {
    const MockLab copy = mockLab(study, mock);
    return prepareLabRunOfFile(study, copy.lab->id, copy.file);
}

Mock recordMockLab(Study& study, const Mock& mock, const LabRunRequest& request, const labs::Grade& grade,
                   double seconds) {
    // A starter that is right and slow has earned nothing.
    const bool isUntouched = grade.correct() && codeFingerprint(request.source, request.lab.language) ==
                                                    codeFingerprint(request.lab.starter, request.lab.language);
    StepResult result{seconds, grade.correct() && !isUntouched ? 1 : 0};
    if (!grade.correct()) result.missed.push_back(grade.headline);
    if (isUntouched) result.missed.emplace_back("The starter was handed in unchanged.");
    const labs::Grade shown = gradeToShow(study, request.lab, grade);
    for (const labs::GoalGrade& goal : shown.goals) {
        if (!goal.required) continue;
        if (goal.met && isUntouched)
            result.missed.push_back(goal.text + " (counts only in your own code)");
        else if (goal.met)
            ++result.made;
        else if (!grade.correct())  // its figure may well meet the goal, and would read as the cause
            result.missed.push_back(goal.text + " (counts only in a correct run)");
        else
            result.missed.push_back(goal.text + (goal.shown.empty() ? "" : " (" + goal.shown + ")"));
    }
    return recordStep(study, mock, result, labRunEntry(study, request, grade));
}

}  // namespace ridgepoint
