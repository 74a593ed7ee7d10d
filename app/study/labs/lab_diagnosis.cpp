#include "app/study/labs/lab_diagnosis.h"

#include "app/study/labs/lab_notes.h"
#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::string_view causeNote = "cause";

const labs::SuspectedCause& findCause(const labs::Lab& lab, std::string_view typed) {
    const auto number = parseNumber<std::int64_t>(trimmed(typed));
    if (!number) return findNamed("cause", typed, lab.causes);
    if (*number < 1 || *number > std::ssize(lab.causes))
        throw badInput("There is no cause {}. Pick one from 1 to {}.", *number, lab.causes.size());
    return lab.causes[static_cast<std::size_t>(*number - 1)];
}

}  // namespace

LabDiagnosis diagnosisOf(Study& study, const labs::Lab& lab) {
    if (lab.causes.empty()) return {};
    LabDiagnosis diagnosis;
    for (const LabNote& note : notesOf(study, lab, causeNote))
        if (const labs::SuspectedCause* cause = findById(lab.causes, note.value)) diagnosis.named.push_back(*cause);
    diagnosis.isOpen = std::ranges::none_of(diagnosis.named, &labs::SuspectedCause::isRight) &&
                       notesOf(study, lab, LabNote::solutionKind).empty() && !study.progress().lab(lab.id).lastPassed;
    return diagnosis;
}

labs::SuspectedCause nameCause(Study& study, std::string_view name, std::string_view typed) {
    const labs::Lab& lab = findLab(study, name);
    if (lab.causes.empty()) throw badInput("{} has no cause to name. Run it: ridgepoint lab run {}", lab.title, lab.id);
    const labs::SuspectedCause& cause = findCause(lab, typed);
    if (!study.progress().lab(lab.id).wasCorrect)
        throw badInput("Profile before you guess. Run the starter first: ridgepoint lab run {}", lab.id);
    if (findById(diagnosisOf(study, lab).named, cause.id) == nullptr)
        addNote(study, lab, "Named a cause for", causeNote, cause.id);
    return cause;
}

labs::Grade gradeToShow(Study& study, const labs::Lab& lab, labs::Grade grade) {
    if (grade.passed() || !diagnosisOf(study, lab).isOpen) return grade;
    if (grade.profile) {
        grade.profile->findings.clear();
        for (labs::LineCost& cost : grade.profile->lineCosts) cost.wasteful = false;
    }
    for (labs::GoalGrade& goal : grade.goals) {
        goal.shown.clear();
        goal.advice.clear();
    }
    if (!grade.correct()) return grade;
    grade.headline = fmt::format("Right in all {}, but slow.", counted(std::ssize(grade.cases), "case"));
    grade.nextStep = "Read the profile and name the cause. The findings and the advice wait until you have.";
    return grade;
}

}  // namespace ridgepoint
