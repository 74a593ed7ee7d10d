#include "tests/labs/gpu/on_gpu.h"
#include "tests/support/variable.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;
namespace fs = std::filesystem;

namespace {

// Scripts that stand for the programs on a GPU's machine.
struct OwnPrograms {
    void add(const std::string& name, const std::string& commands) const {
        permissions(folder.write(name, "#!/bin/sh\n" + commands + "\n"), fs::perms::owner_all);
    }
    [[nodiscard]] std::string noted(const char* name) const {
        return std::string(trimmed(readFile(folder.path() / name)));
    }

    TemporaryFolder folder;
    Variable path{"PATH", folder.path().string() + ":" + environmentValue("PATH").value()};
};

}  // namespace

TEST_CASE_METHOD(OwnPrograms, "The Python that times a lab's peers leaves no file and no process behind") {
    add("python3", R"(setsid sleep 60 &
echo $! >"${0%/*}/child"
pwd >"${0%/*}/folder"
echo 'a warning'
echo '{"peers": [{"name": "torch", "seconds": [0.25]}]}')");
    const StandInGpu gpu("", "peers");
    const Timing timing = smallAdd().graded(addWith(plainLaunch)).onGpu.value().timing.value();
    CHECK(timing.peers.at(0).times.median == 0.25);
    CHECK_FALSE(fs::exists("/proc/" + noted("child")));
    CHECK_FALSE(fs::exists(noted("folder")));
}

TEST_CASE_METHOD(OwnPrograms, "Nsight Compute is given a runner that takes the timed call") {
    add("ncu", R"(shift $(($# - 2))
"$@" >"${0%/*}/reply"
echo "$2 $?" >"${0%/*}/ended")");
    const StandInGpu gpu("", "nsight");
    CHECK(smallAdd().graded(addWith(plainLaunch)).passed());
    CHECK(noted("ended") == "gpu-once 0");
    CHECK(noted("reply").empty());
}
