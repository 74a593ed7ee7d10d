#include "base/error.h"
#include "labs/compile/toolkit_install.h"
#include "tests/labs/compile/local_index.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

namespace {

struct EmptyCache {
    // As NVIDIA's wheels do, they share one folder.
    void publishCompiler() const {
        const std::array files{"lib/libnvrtc.so.13", "include/cuda_fp16.h", "include/crt/mma.h",
                               "include/cccl/cuda/std/type_traits"};
        for (std::size_t wheel = 0; wheel < compilerWheels.size(); ++wheel)
            index.publish(compilerWheels[wheel], {std::string("nvidia/cu13/") + files.at(wheel)});
    }

    // Returns what it told of.
    std::string fetch(const ToolkitSearch& found = {}) const {
        std::string told;
        fetchToolkit(toolkit, found, [&](const std::string& news) { told += news + "\n"; });
        return told;
    }

    LocalIndex index;
    TemporaryFolder cache;
    std::filesystem::path toolkit = cache.path() / "a $(cache)" / "cuda";
    std::filesystem::path draft = toolkit.string() + ".draft";
};

auto isMissing() {
    return Catch::Matchers::Predicate<Error>([](const Error& error) { return error.kind() == ErrorKind::Missing; });
}

}  // namespace

TEST_CASE_METHOD(EmptyCache, "NVRTC and nvdisasm are fetched once over the remains of a fetch that was cut short") {
    publishCompiler();
    index.publish(disassemblerWheel, {"nvidia/cu13/bin/nvdisasm"});
    cache.write("a $(cache)/cuda.draft/python/half", "");
    cache.write("a $(cache)/cuda/lib/half", "");
    CHECK_THAT(fetch(), mentions("Fetching NVIDIA's compiler") && mentions("Fetching nvdisasm"));
    const Variable own("RIDGEPOINT_CUDA", toolkit);
    CHECK(findToolkit().toolkit.value().nvrtc == toolkit / "lib" / "libnvrtc.so.13");
    CHECK(findToolkit().disassembler == toolkit / "bin" / "nvdisasm");
    CHECK_FALSE(exists(toolkit / "lib" / "half"));
    CHECK_FALSE(exists(draft));
    CHECK(fetch().empty());
}

TEST_CASE_METHOD(EmptyCache, "With nowhere to fetch NVRTC from the error says so and nothing is left") {
    CHECK_THROWS_WITH(fetch(), mentions("Cannot fetch NVRTC") && mentions("network") && mentions("CUDA_HOME"));
    CHECK_FALSE(exists(toolkit));
    CHECK_FALSE(exists(draft));
}

TEST_CASE_METHOD(EmptyCache, "With no Python the lack of NVRTC is an error and the lack of nvdisasm waits a day") {
    const Variable path("PATH", cache.path());
    CHECK_THROWS_MATCHES(fetch(), Error, isMissing());
    CHECK_THROWS_WITH(fetch(), mentions("apt install python3 python3-venv"));

    const ToolkitSearch compilerElsewhere{.toolkit = Toolkit{}};
    CHECK_THAT(fetch(compilerElsewhere), mentions("Only the SASS view needs it"));
    const auto mark = toolkit.parent_path() / "nvdisasm-tried";
    CHECK_THAT(fetch(compilerElsewhere), mentions("remove " + mark.string()) && !mentions("Fetching"));
    last_write_time(mark, last_write_time(mark) - std::chrono::hours(25));
    CHECK_THAT(fetch(compilerElsewhere), mentions("Fetching nvdisasm"));
}

TEST_CASE_METHOD(EmptyCache, "Nothing is fetched over the user's own choice of toolkit") {
    const Variable own("RIDGEPOINT_CUDA", cache.path());
    const Variable home("XDG_CACHE_HOME", cache.path());
    CHECK_THROWS_WITH(installToolkit({}), mentions("Point RIDGEPOINT_CUDA"));
    CHECK(is_empty(cache.path()));
}
