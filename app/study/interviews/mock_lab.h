#pragma once

#include "app/study/interviews/mocks.h"
#include "app/study/labs/lab_run.h"

// A mock's coding step: a fresh copy of the starter, no hints, and one run at the end.
namespace ridgepoint {

struct MockLab {
    const labs::Lab* lab = nullptr;
    std::filesystem::path file;  // never the user's working copy
};

// Makes the copy, unless there is one. Throws if the step in hand is no lab.
MockLab mockLab(Study& study, const Mock& mock);
// Empty unless the step is a lab that was handed in, and its file is still there.
[[nodiscard]] std::optional<std::filesystem::path> handedInFile(const Study& study, const Mock& mock,
                                                                const MockStep& step);
// Hand it to gradeLabRun.
[[nodiscard]] LabRunRequest prepareMockLab(Study& study, const Mock& mock);
// The run is also kept among the lab's attempts.
Mock recordMockLab(Study& study, const Mock& mock, const LabRunRequest& request, const labs::Grade& grade,
                   double seconds);

}  // namespace ridgepoint
