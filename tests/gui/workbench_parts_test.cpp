#include "app/gui/workbench/warp_layout.h"
#include "app/gui/worker.h"
#include "tests/support/catch.h"

#include <QTest>

#include <atomic>

namespace ridgepoint::test {
namespace {

sim::WarpPicture floatsAt(int first, int stride) {
    sim::WarpPicture request{.bytesPerLane = 4, .activeLanes = ~0U};
    for (int lane = 0; lane < gui::laneCount; ++lane) request.offsets.at(lane) = 4L * (first + lane * stride);
    return request;
}

}  // namespace

TEST_CASE("A warp one float late is drawn on five sectors with the ends partly used") {
    const std::vector<gui::SectorUse> uses = gui::sectorUses(floatsAt(1, 1));
    REQUIRE(uses.size() == 5);
    CHECK(uses.front().bytes.count() == 28);
    CHECK(uses.back().bytes.count() == 4);
    CHECK(uses.back().lanes == 1U << 31);
}

TEST_CASE("Words pile up on a bank at a stride of 32 but not at 33 or when all lanes share one") {
    CHECK(gui::bankUses(floatsAt(0, 32)).front().words.size() == 32);
    for (const gui::BankUse& bank : gui::bankUses(floatsAt(0, 33))) CHECK(bank.words.size() == 1);
    CHECK(gui::bankUses(floatsAt(5, 0)).at(5).words.size() == 1);
}

TEST_CASE("Of the saves during a run only the last is run next") {
    std::atomic<bool> mayEnd = false;
    std::string finished;
    gui::Worker worker;
    for (const char name : {'a', 'b', 'c'})
        worker.submit([&, name](const std::stop_token&) -> gui::Worker::Sequel {
            mayEnd.wait(false);
            return [&, name] { finished += name; };
        });
    mayEnd = true;
    mayEnd.notify_all();
    REQUIRE(QTest::qWaitFor([&] { return !worker.isBusy(); }, 60'000));
    CHECK(finished == "ac");
}

}  // namespace ridgepoint::test
