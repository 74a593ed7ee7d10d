#include "app/study/labs/labs.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/today.h"
#include "tests/gui/choose.h"

#include <algorithm>

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

// The item that a pass of this lab ticks by itself.
std::pair<std::string, Item> itemOfLab(Study& study, const std::string& lab) {
    for (const Topic& topic : study.curriculum().topics)
        for (const Item& item : topic.items)
            if (std::ranges::all_of(item.evidence,
                                    [&](const Evidence& proof) { return proof.subjectKey() == "lab:" + lab; }))
                return {topic.id, item};
    FAIL("No item rests on " << lab << " alone");
    return {};
}

}  // namespace

TEST_CASE("A newcomer goes from first start through a drill and a lab to a ticked item that outlives a restart") {
    User user;
    user.start();
    choose(user, "company", "nvidia");
    choose(user, "track", "libraries");
    user.fill("date", "2027-01-25");
    user.fill("hours", "3");
    user.press(Qt::Key_Return);
    REQUIRE_THAT(user.reads(), mentions("In 21 days"));

    // One key leads from each reading to the next thing, until that is a drill.
    user.click("next");
    for (int step = 0; step < 5 && user.sees("finish"); ++step) user.press(Qt::Key_Return);
    const Task drill = *today(user.elsewhere()).next();
    REQUIRE(drill.kind == TaskKind::Drill);

    // Its numbers are fresh, so learn the answer as a user could: give up, undo, and type it.
    user.press(Qt::Key_G, ctrl);
    const QString answer = gui::qt(user.reads("verdict")).section('\n', 0, 0).section("The answer is ", 1).chopped(1);
    user.press(Qt::Key_Z, ctrl);
    user.paste("answer", answer.toStdString());
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));

    user.click("sidebar:Labs");
    user.click("lab:vector-add");
    user.fill("prediction", "1");
    user.press(Qt::Key_Return);
    CHECK(user.sees("verdict"));
    user.paste("editor", R"(
__global__ void add(const float* a, const float* b, float* out, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) out[i] = a[i] + b[i];
}
void solve(const float* a, const float* b, float* out, int n) { add<<<(n + 255) / 256, 256>>>(a, b, out, n); }
)");
    user.press(Qt::Key_S, ctrl);

    user.waitUntil([&] { return !user.window().isBusy(); });
    const auto [topic, item] = itemOfLab(user.elsewhere(), "vector-add");
    CHECK_THAT(user.reads(), mentions("Ticked: you can " + item.text));

    user.restart();
    CHECK_THAT(user.reads("task:" + drill.id()), mentions("Done"));
    user.click("sidebar:Readiness");
    CHECK(user.reads("figure") != "0%");
    user.click("topic:" + topic);
    CHECK_THAT(user.reads("item:" + item.id), mentions("Proven"));
    user.click("lab:vector-add");
    CHECK_THAT(user.reads(), mentions("Passed"));
    CHECK_THAT(startLab(user.elsewhere(), "vector-add").source, mentions("add<<<(n + 255) / 256, 256>>>"));
}

TEST_CASE("Bad input at first start is explained in place and keeps what was typed") {
    const auto [date, hours, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"2026-12-01", "2", "2026-12-01"}, {"next week", "2", "next week"}, {"2027-01-25", "30", "30"}}));
    User user;
    user.start();
    user.fill("date", date);
    user.fill("hours", hours);
    user.click("begin");
    CHECK_THAT(user.reads("problem"), mentions(cause));
    CHECK(user.reads("date") == date);
    CHECK(user.reads("hours") == hours);
    CHECK(isFirstStart(user.elsewhere()));
}

TEST_CASE("With no interview the first start needs only the hours") {
    User user;
    user.start();
    user.fill("hours", "0");
    user.click("noInterview");
    CHECK_THAT(user.reads("problem"), mentions("some time"));
    user.fill("hours", "1");
    user.click("noInterview");
    CHECK(user.sees("task:" + today(user.elsewhere()).tasks.at(0).task.id()));
}

}  // namespace ridgepoint::test
