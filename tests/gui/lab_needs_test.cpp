#include "app/gui/workbench/lab_needs.h"
#include "tests/gui/user.h"
#include "tests/support/variable.h"

#include <condition_variable>

namespace ridgepoint::test {
namespace {

using Progress = std::function<void(const std::string&)>;

// A toolkit in the usual place cannot be hidden but by RIDGEPOINT_CUDA, which rules the real fetch out.
struct UserWithoutNvrtc : User {
    void startWith(const std::function<void(const Progress&, const std::stop_token&)>& fetch) {
        start();
        const auto install = [fetch](const Progress& progress, const std::stop_token& stop) {
            fetch(progress, stop);
            return std::filesystem::path();
        };
        auto* needs = new gui::LabNeeds(window().session(), [this] { ++fetches; }, {[] { return true; }, install});
        needs->setParent(&window());
        needs->setGeometry(0, 0, 800, 200);
        needs->present(labs::Language::Cuda);
    }

    void unpackToolkit() const {
        for (const char* file :
             {"lib/libnvrtc.so.13", "include/cuda_fp16.h", "include/crt/mma.h", "include/cccl/cuda/std/type_traits"})
            toolkit.write(file, "");
    }

    TemporaryFolder toolkit;
    Variable onlyPlace{"RIDGEPOINT_CUDA", toolkit.path()};
    int fetches = 0;
};

}  // namespace

TEST_CASE_METHOD(UserWithoutNvrtc, "The notice of a lacking NVRTC fetches it and then goes") {
    startWith([this](const Progress&, const std::stop_token&) { unpackToolkit(); });
    click("fetchCuda");
    waitToRead("Labs can run now");
    CHECK_FALSE(sees("needs"));
    CHECK(fetches == 1);
}

TEST_CASE_METHOD(UserWithoutNvrtc, "The notice of a lacking NVRTC tells of the fetch and cancels it") {
    std::atomic<bool> wasStopped = false;
    startWith([&](const Progress& progress, const std::stop_token& stop) {
        progress("Half way.");
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait(lock, stop, [] { return false; });
        wasStopped = true;
    });
    click("fetchCuda");
    waitToRead("Half way.");
    click("cancelFetch");
    waitUntil([&] { return wasStopped.load(); });
    CHECK(sees("fetchCuda"));
    CHECK(fetches == 0);
}

TEST_CASE_METHOD(UserWithoutNvrtc, "The notice of a lacking NVRTC says why a fetch failed and offers another") {
    startWith([](const Progress&, const std::stop_token&) { throw missing("There is no network."); });
    click("fetchCuda");
    waitToRead("There is no network.");
    CHECK(sees("fetchCuda"));
    CHECK(fetches == 0);
}

TEST_CASE_METHOD(UserWithoutNvrtc, "The notice of a lacking NVRTC offers no fetch over the user's choice of toolkit") {
    start({gui::View::Workbench, "transpose"});
    CHECK_THAT(reads("needs"), mentions("Point RIDGEPOINT_CUDA"));
    CHECK_FALSE(sees("fetchCuda"));
}

}  // namespace ridgepoint::test
