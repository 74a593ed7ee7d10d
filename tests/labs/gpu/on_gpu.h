#pragma once

#include "base/text.h"
#include "labs/grade/gpu/gpu_grader.h"
#include "tests/labs/grade/grading.h"
#include "tests/support/stand_in_gpu.h"

namespace ridgepoint::test {

// A shipped lab with two cases and no goals, timed at sizes that the stand-in can manage.
class SmallTimedLab {
public:
    // `timed` replaces that line of its lab.toml, and `tables` go after the rest.
    SmallTimedLab(const std::string& id, const std::string& timed, const std::string& tables = "") {
        std::filesystem::copy(shippedDataFolder() / "labs" / id, m_folder.path() / id);
        std::vector<std::string> lines = split(readTextFile(m_folder.path() / id / "lab.toml"), '\n');
        std::erase_if(lines, [](const std::string& line) { return line.starts_with("timed"); });
        m_folder.write(id + "/lab.toml", fmt::format("timed = {}\n{}\n{}", timed, joined(lines, "\n"), tables));
        lab = labs::readLab(m_folder.path() / id, shippedFacts());
        lab.cases.resize(2);
        lab.cases[0].measured = true;
        lab.goals.clear();
    }

    [[nodiscard]] labs::Grade graded(const std::string& source) const {
        return labs::gradeOn(labs::parseBackend("gpu"), lab, source, shippedFacts(), {}, m_folder.path() / "cache");
    }

    labs::Lab lab;

private:
    TemporaryFolder m_folder;
};

inline SmallTimedLab smallAdd(const std::string& tables = "") { return {"vector-add", "{ n = 4096 }", tables}; }

// A vector add whose solve is `body`.
inline std::string addWith(const std::string& body) {
    return fmt::format(R"(__global__ void add(const float* a, const float* b, float* out, int n) {{
    for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) out[i] = a[i] + b[i];
}}
void solve(const float* a, const float* b, float* out, int n) {{ {} }})",
                       body);
}

inline const std::string plainLaunch = "add<<<4, 256>>>(a, b, out, n);";

}  // namespace ridgepoint::test
