#pragma once

#include "app/study/labs/labs.h"
#include "labs/grade/grade.h"

// In a lab with causes, the user reads the starter's profile and names why it is slow before being told.
namespace ridgepoint {

struct LabDiagnosis {
    // The cause is still the user's to find: they have not named it, passed, or seen the solution.
    bool isOpen = false;
    std::vector<labs::SuspectedCause> named;  // in the order of naming
};

[[nodiscard]] LabDiagnosis diagnosisOf(Study& study, const labs::Lab& lab);

// `cause` is an id, or a number from 1. It is refused until a run has given a profile to name it from.
labs::SuspectedCause nameCause(Study& study, std::string_view lab, std::string_view cause);

// While the diagnosis is open, the grade without the findings, measures and advice that name the cause.
// The verdict, the counters and each line's costs stay.
[[nodiscard]] labs::Grade gradeToShow(Study& study, const labs::Lab& lab, labs::Grade grade);

}  // namespace ridgepoint
