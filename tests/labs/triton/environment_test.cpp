#include "labs/compile/triton/environment.h"

#include "base/error.h"
#include "tests/labs/compile/local_index.h"

#include <future>

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

TEST_CASE("With nowhere to fetch Triton from the error says so and nothing is left") {
    const LocalIndex index;
    const TemporaryFolder cache;
    const TritonEnvironment environment(cache.path() / "triton");
    try {
        environment.install({});
        FAIL("It was installed.");
    } catch (const Error& error) {
        CHECK(error.kind() == ErrorKind::Missing);
        CHECK_THAT(error.what(), mentions("network"));
    }
    CHECK_FALSE(exists(environment.folder()));
}

TEST_CASE("A cancelled install leaves nothing") {
    const LocalIndex index;
    const TemporaryFolder cache;
    const TritonEnvironment environment(cache.path() / "triton");
    const std::stop_source stop;
    CHECK_THROWS_AS(environment.install([&](const std::string&) { stop.request_stop(); }, stop.get_token()), Cancelled);
    CHECK_FALSE(exists(environment.folder()));
}

TEST_CASE("Two installs at once over one that was cut short make one environment") {
    const LocalIndex index;
    index.publish(fmt::format("triton=={}", tritonVersion), {"triton/__init__.py"});
    const TemporaryFolder cache;
    const auto remains = cache.write("triton/downloads/half-a-wheel", "");
    const TritonEnvironment environment(cache.path() / "triton");
    REQUIRE_FALSE(environment.isInstalled());

    std::atomic<int> started = 0;
    const auto install = [&] {
        environment.install([&](const std::string& line) { started += line.ends_with("to fetch.") ? 1 : 0; });
    };
    auto other = std::async(std::launch::async, install);
    install();
    other.get();
    CHECK(started == 1);
    CHECK(environment.isInstalled());
    CHECK_FALSE(exists(remains));
}
