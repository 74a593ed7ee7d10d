#pragma once

#include "base/folders.h"
#include "tests/support/variable.h"

#include <string>

namespace ridgepoint::test {

// While it lasts, the runners that this process starts find tests/labs/gpu/stand_in as their driver.
class StandInGpu {
public:
    explicit StandInGpu(const std::string& trouble = "", const std::string& extras = "")
        : m_trouble("RIDGEPOINT_STAND_IN", trouble), m_extras("RIDGEPOINT_GPU_EXTRAS", extras) {}

    [[nodiscard]] static std::filesystem::path folder() { return programFolder().parent_path() / "tests" / "stand-in"; }

private:
    Variable m_libraries{"LD_LIBRARY_PATH", folder()};
    Variable m_trouble;
    Variable m_extras;
};

}  // namespace ridgepoint::test
