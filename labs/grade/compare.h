#pragma once

#include "labs/grade/grade.h"
#include "labs/grade/lab.h"
#include "labs/runner/gpu/gpu_job.h"

namespace ridgepoint::labs {

// `expected` holds a value and a tolerance, as doubles, for each element. Empty if every element is within its
// tolerance; NaN never is.
// After a run that read garbage, garbage in the output may have been copied there, so it counts as written.
[[nodiscard]] std::optional<Mismatch> compare(const CaseArgument& argument, const Bytes& output, const Bytes& expected,
                                              bool readGarbage = false);

// Of an output that was compared on a GPU. It has no map.
[[nodiscard]] Mismatch mismatchOf(const CaseArgument& argument, const WrongElement& wrong);

// The first wrong element, as "out[3][17]".
[[nodiscard]] std::string wrongElementName(const Mismatch& mismatch);

}  // namespace ridgepoint::labs
