#pragma once

#include "labs/grade/grade.h"
#include "labs/grade/lab.h"
#include "labs/runner/client.h"

namespace ridgepoint::labs {

// What the simulator stands for in every lab.
[[nodiscard]] const FactSheet& gradingGpu(const Facts& facts);

// Compiles `source`, runs every case of the lab as on an H100, and judges the outputs, then the goals.
// `cache` is a folder for the expected outputs. What is not the doing of `source` is thrown, as RunnerClient says.
[[nodiscard]] Grade gradeSource(const Lab& lab, const std::string& source, const Facts& facts,
                                const RunnerClient& runner, const std::filesystem::path& cache);

// The same for a CUDA or Triton lab. `inputs` gives callsFor(lab), and is asked once `source` has compiled.
[[nodiscard]] Grade gradeKernelSource(const Lab& lab, const std::string& source,
                                      const std::function<std::vector<Call>()>& inputs, const Facts& facts,
                                      const RunnerClient& runner, const std::filesystem::path& cache);

// `expected` is the case's part of the Expectations.
[[nodiscard]] CaseGrade gradeCase(const Case& each, const CallReport& call, const std::vector<Bytes>& expected);
// What a run printed, and a note if some of it was dropped.
[[nodiscard]] std::string printedBy(const sim::RunResult& run);
// From the cases and the goals. No goal stays met in a run that is not correct.
void addVerdict(Grade& grade);

}  // namespace ridgepoint::labs
