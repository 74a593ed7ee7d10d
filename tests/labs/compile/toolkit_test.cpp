#include "labs/compile/cuda.h"
#include "labs/compile/toolkit.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/variable.h"

using namespace ridgepoint;
using namespace ridgepoint::labs;
using test::mentions;
using test::Variable;

namespace {

struct MadeUpToolkit : test::TemporaryFolder {
    MadeUpToolkit(const char* library, bool hasHeaders) {
        write(library, "not a library");
        if (!hasHeaders) return;
        for (const char* header : {"include/cuda_fp16.h", "include/crt/mma.h", "include/cccl/cuda/std/type_traits"})
            write(header, "");
    }
};

}  // namespace

TEST_CASE("A toolkit of another version or with no headers is passed over for the next") {
    const auto [library, hasHeaders, lack] = GENERATE(table<const char*, bool, const char*>(
        {{"lib64/libnvrtc.so.12", true, "has no NVRTC 13"}, {"lib64/libnvrtc.so.13", false, "has no include/"}}));
    const MadeUpToolkit unfit(library, hasHeaders);
    const MadeUpToolkit fit("lib/libnvrtc.so.13", true);
    const Variable own("RIDGEPOINT_CUDA", "");
    const Variable home("CUDA_HOME", unfit.path());
    const Variable path("CUDA_PATH", fit.path());
    const ToolkitSearch search = findToolkit();
    CHECK(search.toolkit.value().foundBy == "CUDA_PATH");
    CHECK_THAT(search.passedOver.at(0), mentions(lack));
}

TEST_CASE("RIDGEPOINT_CUDA is the only place looked in") {
    const test::TemporaryFolder empty;
    const Variable own("RIDGEPOINT_CUDA", empty.path());
    CHECK_THROWS_WITH(compileCuda({}), mentions("none was found") && mentions("Point RIDGEPOINT_CUDA"));
}

TEST_CASE("With no toolkit the advice names a command that an installed Ridgepoint has") {
    const Variable own("RIDGEPOINT_CUDA", "");
    CHECK_THAT(ToolkitSearch{}.advice(), mentions("ridgepoint install-cuda"));
}

TEST_CASE("A damaged NVRTC is named") {
    const MadeUpToolkit damaged("lib/libnvrtc.so.13", true);
    const Variable own("RIDGEPOINT_CUDA", damaged.path());
    CHECK_THROWS_WITH(compileCuda({}), mentions("Cannot load NVRTC"));
}
