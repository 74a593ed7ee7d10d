#include "app/gui/explainers/stage.h"
#include "app/gui/theme/preferences.h"
#include "app/study/plan/today.h"
#include "tests/gui/user.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QWheelEvent>

namespace ridgepoint::test {
namespace {

using gui::View;

struct Viewer : User {
    gui::Stage& stage() { return find<gui::Stage>("explainer-stage"); }

    static int runningTimers(const gui::Stage& shown) {
        const auto timers = shown.parentWidget()->findChildren<QTimer*>();
        return static_cast<int>(std::count_if(timers.begin(), timers.end(), std::mem_fn(&QTimer::isActive)));
    }
    void finishMove() {
        think(10);
        waitUntil([this] { return !stage().isMoving(); });
    }
    void openLesson() {
        std::string lesson = "Before.\n\n![Lanes](explainer:coalescing?stride=1)\n\n";
        for (int count = 0; count < 80; ++count) lesson += "After.\n\n";
        home().write("content/topics/warm-up/lesson.md", lesson);
        start({View::Lesson, "warm-up"});
    }
    QScrollBar& pageScrollBar() {
        QWidget* outer = &stage();
        while (qobject_cast<QScrollArea*>(outer) == nullptr) outer = outer->parentWidget();
        return *static_cast<QScrollArea*>(outer)->verticalScrollBar();
    }
};

}  // namespace

TEST_CASE_METHOD(Viewer, "Explainers: the gallery leads to one that is worked by keyboard and ends in a prediction") {
    start();
    press(Qt::Key_0, Qt::ControlModifier);
    click("explainer:coalescing");
    CHECK(reads("explainer-play") == "Pause");
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    press(Qt::Key_Left);
    CHECK(reads("explainer-step") == "Step 2 of 6");
    CHECK(reads("explainer-play") == "Play");
    CHECK_FALSE(sees("explainer-prompt"));

    press(Qt::Key_P);
    CHECK(reads("readout:Sectors") == "8");
    CHECK_THAT(stage().accessibleDescription().toStdString(), mentions("Sectors: 8") && mentions("not wanted"));
    CHECK_THAT(reads("explainer-prompt"), mentions("a[3 * lane]"));
    type("many");
    press(Qt::Key_Return);
    CHECK_FALSE(sees("verdict"));
    fill("explainer-answer", "128 / 32");
    press(Qt::Key_Return);
    CHECK_THAT(reads("verdict"), mentions("Wrong") && mentions("12") && mentions("packed and aligned"));
    press(Qt::Key_Return);
    CHECK(reads("readout:Sectors") == "12");
    click("another-case");
    type("17");
    press(Qt::Key_Return);
    CHECK_THAT(reads("verdict"), mentions("Right."));
    click("drill:sectors-per-request");
    CHECK(sees("prompt"));
}

TEST_CASE_METHOD(Viewer, "Explainers: a half-typed prediction survives a restart and stays with its own question") {
    start({View::Explainer, "coalescing"});
    press(Qt::Key_P);
    click("another-case");
    const std::string asked = reads("explainer-prompt");
    type("4*");
    restart(std::nullopt);
    CHECK(reads("explainer-prompt") == asked);
    CHECK(find<QLineEdit>("explainer-answer").text() == "4*");
    fill("explainer-answer", "4");
    click("next-explainer");
    press(Qt::Key_P);
    CHECK(find<QLineEdit>("explainer-answer").text().isEmpty());
}

TEST_CASE_METHOD(Viewer, "Explainers: a control changes the figures and a question that it gives away") {
    start({View::Explainer, "coalescing?step=6"});
    find("control:stride").setFocus();
    press(Qt::Key_Down);
    CHECK(reads("readout:Sectors") == "12");
    CHECK_THAT(reads("explainer-prompt"), !mentions("a[3 * lane]"));
}

TEST_CASE_METHOD(Viewer, "Explainers: playing moves from step to step and no timer runs while it is paused or hidden") {
    start({View::Explainer, "coalescing?step=4"});
    gui::Stage& shown = stage();
    CHECK(runningTimers(shown) == 0);
    press(Qt::Key_Space);
    think(0.5);
    waitUntil([&] { return shown.position() > 3; });
    CHECK(shown.position() < 4);
    press(Qt::Key_Space);
    CHECK(runningTimers(shown) == 0);

    press(Qt::Key_Space);
    finishMove();
    CHECK(shown.position() == 4);
    waitToRead("Step 6 of 6");
    finishMove();
    CHECK(reads("explainer-play") == "Replay");
    CHECK(runningTimers(shown) == 0);

    press(Qt::Key_Space);
    CHECK(runningTimers(shown) == 1);
    press(Qt::Key_1, Qt::ControlModifier);
    CHECK(runningTimers(shown) == 0);
}

TEST_CASE_METHOD(Viewer, "Explainers: the scrubber holds the picture between two steps and lets go at the nearer") {
    start({View::Explainer, "coalescing?step=1"});
    QWidget& scrubber = find("explainer-scrubber");
    const QPoint place(scrubber.width() * 56 / 100, scrubber.height() / 2);
    QTest::mousePress(&scrubber, Qt::LeftButton, {}, place);
    CHECK(std::abs(stage().position() - 2.8) < 0.05);
    QTest::mouseRelease(&scrubber, Qt::LeftButton, {}, place);
    finishMove();
    CHECK(stage().position() == 3);
    CHECK(reads("explainer-step") == "Step 4 of 6");
}

TEST_CASE_METHOD(Viewer, "Explainers: with reduced motion nothing starts by itself and a step is a jump") {
    start();
    gui::choosePreferences({.reducesMotion = true});
    window().open({View::Explainer, "roofline"});
    CHECK(reads("explainer-play") == "Play");
    press(Qt::Key_Right);
    CHECK(stage().position() == 1);
    CHECK(runningTimers(stage()) == 0);
}

TEST_CASE_METHOD(Viewer, "Explainers: one in a lesson leaves it its keys and wheel and stops when scrolled away") {
    openLesson();
    CHECK_THAT(reads(), mentions("Before.") && mentions("After.") && !mentions("explainer:"));
    press(Qt::Key_Right);
    press(Qt::Key_Space);
    CHECK(reads("explainer-step") == "Step 1 of 6");
    for (const char* name : {"explainer-stage", "explainer-scrubber", "control:stride"}) {
        QWheelEvent wheel({5, 5}, {5, 5}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&find(name), &wheel);
        CHECK_FALSE(wheel.isAccepted());
    }

    click("explainer-play");
    REQUIRE(runningTimers(stage()) == 1);
    pageScrollBar().setValue(pageScrollBar().maximum());
    CHECK(runningTimers(stage()) == 0);
    press(Qt::Key_End);
    CHECK(reads("readout:Sectors") == "4");
    press(Qt::Key_P);
    CHECK_FALSE(find("show-me").visibleRegion().isEmpty());
    stage().setFocus();

    finishTask(elsewhere(), "lesson:warm-up");
    waitUntil([this] { return sees("next"); });
    CHECK(reads("explainer-step") == "Step 6 of 6");
    press(Qt::Key_Return);
    CHECK(sees("lesson:warm-up"));
    CHECK_THAT(reads("explainer:coalescing"), mentions("Lanes to sectors"));
}

TEST_CASE_METHOD(Viewer, "Explainers: one goes from its lesson to its own page as it is") {
    openLesson();
    click("explainer-forward");
    click("enlarge");
    CHECK(sees("lesson:coalescing"));
    CHECK(reads("explainer-step") == "Step 2 of 6");
    press(Qt::Key_End);
    CHECK(reads("readout:Sectors") == "4");
}

TEST_CASE_METHOD(Viewer, "Explainers: the window reopens on one at its step and settings") {
    start({View::Explainer, "coalescing"});
    find("control:stride").setFocus();
    press(Qt::Key_Down);
    press(Qt::Key_End);
    restart(std::nullopt);
    CHECK(reads("readout:Sectors") == "12");
    CHECK(runningTimers(stage()) == 0);
}

}  // namespace ridgepoint::test
