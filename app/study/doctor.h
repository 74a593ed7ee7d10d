#pragma once

#include "app/study/study.h"
#include "labs/runner/remote/backend.h"

#include <stop_token>

namespace ridgepoint {

struct Diagnosis {
    std::string id;  // "store", "backups", "content", "cuda", "triton", "compiler", "nvdisasm", "gpu" or "backend"
    bool ok = false;
    std::string text;  // what was found, or what to do
    bool isNeeded = true;  // backups, Triton, nvdisasm and a GPU are extras, unless they were asked about
};

// Of the part named, or of all for an empty name. `backend` stands in for the chosen one. Long where it tries a GPU.
// Throws Cancelled.
[[nodiscard]] std::vector<Diagnosis> diagnose(Study& study, std::string_view part = {},
                                              const std::optional<labs::Backend>& backend = {},
                                              const std::function<void(const std::string&)>& progress = {},
                                              const std::stop_token& stop = {});

// Long, for any thread. Throws Cancelled.
[[nodiscard]] Diagnosis diagnoseBackend(const labs::Backend& backend, const std::stop_token& stop,
                                        const std::function<void(const std::string&)>& progress);

}  // namespace ridgepoint
