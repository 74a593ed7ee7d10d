#pragma once

#include "app/study/labs/lab_attempts.h"
#include "base/child_process.h"

#include <stop_token>

// A run has three steps, so that the window can give the long one to a worker: prepare, grade, record.
namespace ridgepoint {

// All that the long step needs, by value.
struct LabRunRequest {
    labs::Lab lab;
    Facts facts;
    std::filesystem::path file;
    std::string source;
    std::string backend;
    std::filesystem::path cache;
};

// Quick: reads `file`, or the working copy if it is empty, and changes neither.
[[nodiscard]] LabRunRequest prepareLabRunOfFile(Study& study, std::string_view lab, const std::filesystem::path& file,
                                                std::string_view backend = "sim");

// Long, for any thread. Whatever the user's code does is in the grade. It throws Cancelled, and an Error for what
// is not the user's doing (no NVRTC, an instruction that the simulator lacks): then there is nothing to record.
// `progress` is told of each stage in a short sentence, on the calling thread.
[[nodiscard]] labs::Grade gradeLabRun(const LabRunRequest& request, const std::stop_token& stop = {},
                                      const std::function<void(const std::string&)>& progress = {});

struct RecordedRun {
    int attempt = 0;  // from 1; 0 for a run that was not recorded
    LabStatus status = LabStatus::Started;
    std::vector<Item> ticked;
    std::vector<CostChange> changes;
};

// Quick.
RecordedRun recordLabRun(Study& study, const LabRunRequest& request, const labs::Grade& grade);
// What that adds to its action, for an action that holds more.
[[nodiscard]] std::function<void(Action&)> labRunEntry(Study& study, const LabRunRequest& request,
                                                       const labs::Grade& grade);

}  // namespace ridgepoint
