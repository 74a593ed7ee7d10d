#include "app/study/data/restore.h"
#include "app/study/labs/backend_choice.h"
#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/placement.h"
#include "app/study/practice/practice.h"
#include "tests/gui/choose.h"
#include "tests/gui/user.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace ridgepoint::test {
namespace {

using gui::View;

const gui::Route warmUpDrill{View::Problem, "warm-up-kv"};

void answerElsewhere(User& user) {
    answerProblem(user.elsewhere(), nextProblem(user.elsewhere(), "warm-up-kv"), "128 KiB");
}

// The sidebar names the last action, and so shows that the window has followed the store.
void changeHoursElsewhere(User& user) {
    setHours(user.elsewhere(), "3");
    user.waitUntil([&] { return user.find("sidebar:Undo").toolTip().contains("Set"); });
}

}  // namespace

TEST_CASE("One store: each page that shows the store shows what another program did") {
    const auto [view, id] = GENERATE(table<View, std::string>({{View::Today, ""},
                                                               {View::Plan, ""},
                                                               {View::Interviews, ""},
                                                               {View::Practice, ""},
                                                               {View::Statistics, ""},
                                                               {View::Placement, ""},
                                                               {View::Readiness, ""},
                                                               {View::Library, ""},
                                                               {View::Topic, "warm-up"},
                                                               {View::Settings, ""}}));
    CAPTURE(viewName(view));
    User user;
    user.startStudying({view, id});
    const auto readsOnceStill = [&] {
        user.waitUntil([&] { return !user.window().isBusy(); });
        return user.reads();
    };
    const std::string before = readsOnceStill();
    answerElsewhere(user);
    moveInterview(user.elsewhere(), 1, "2027-01-20");
    startPlacement(user.elsewhere());
    chooseBackend(user.elsewhere(), "launch:false");
    changeHoursElsewhere(user);
    const std::string followed = readsOnceStill();
    CHECK(followed != before);
    user.restart(gui::Route{view, id});
    CHECK(followed == readsOnceStill());
}

TEST_CASE("One store: typing goes on where it was through another program's change") {
    struct Form {
        gui::Route page;
        std::string opener;
        std::string field;
    };
    const Form form =
        GENERATE(Form{warmUpDrill, "", "answer"}, Form{{View::Chain}, "", "answer"}, Form{{View::Sprint}, "", "answer"},
                 Form{{View::Placement}, "begin", "answer"}, Form{{View::Today}, "less", "minutes:less"},
                 Form{{View::Plan}, "", "hours:2027-01-04"}, Form{{View::Interviews}, "", "date"},
                 Form{{View::Interviews}, "", "date:1"}, Form{{View::Interviews, "hours"}, "", "hours"},
                 Form{{View::Settings}, "backend:Launcher", "backend"});
    CAPTURE(viewName(form.page.view), form.field);
    User user;
    user.startStudying(form.page);
    if (!form.opener.empty()) user.click(form.opener);
    user.fill(form.field, "12");
    chooseBackend(user.elsewhere(), "gpu");
    changeHoursElsewhere(user);
    user.type("3");
    CHECK(user.reads(form.field) == "123");
}

TEST_CASE("One store: the name of a new company is typed on through another program's change") {
    User user;
    user.startStudying({View::Interviews});
    choose(user, "company", "");
    user.fill("companyName", "Ac");
    changeHoursElsewhere(user);
    user.type("me");
    CHECK(user.reads("companyName") == "Acme");
}

TEST_CASE("One store: the notes of a question outlast a restore by another program") {
    User user;
    user.startStudying({View::Question, "warm-up-why"});
    const Backup backup = backUp(user.elsewhere().setup());
    changeHoursElsewhere(user);
    user.fill("notes", "the module");
    restoreBackup(user.elsewhere().setup(), backup.file);
    user.waitUntil([&] { return user.find("sidebar:Undo").toolTip().contains("Added"); });
    user.type(" loads");
    user.click("sidebar:Today");
    user.window().open({View::Question, "warm-up-why"});
    CHECK(user.find<QPlainTextEdit>("notes").toPlainText().toStdString() == "the module loads");
}

TEST_CASE("One store: a restore by another program brings back the history and the own content") {
    User user;
    beginStudy(user.elsewhere(), {"nvidia", "libraries", "2027-01-25"}, "2");
    const Backup backup = backUp(user.elsewhere().setup());
    moveInterview(user.elsewhere(), 1, "2027-01-20");
    std::filesystem::remove_all(user.home().path() / "content");
    user.start();
    REQUIRE_THAT(user.reads(), mentions("In 16 days"));
    restoreBackup(user.elsewhere().setup(), backup.file);
    user.waitToRead("In 21 days");
    user.window().open(warmUpDrill);
    user.type("128 KiB");
    user.press(Qt::Key_Return);
    CHECK(user.elsewhere().log().reviews.size() == 1);
}

TEST_CASE("One store: two windows show each other's work and keep each other's drafts") {
    User user;
    user.startStudying({View::Interviews});
    user.fill("date", "2027-02");
    {
        Study study(user.elsewhere().setup());
        gui::MainWindow second(study);
        second.resume(gui::Route{View::Interviews, "hours"});
        second.show();
        auto* hours = second.findChild<QLineEdit*>("hours");
        hours->selectAll();
        QTest::keyClicks(hours, "3");
        QTest::keyClick(hours, Qt::Key_Return);
        user.waitUntil([&] { return user.find("sidebar:Undo").toolTip().contains("Set"); });
        QTest::keyClicks(second.findChild<QLineEdit*>("from"), "2027-01-1");
        REQUIRE(second.close());
    }
    user.restart(gui::Route{View::Interviews, "hours"});
    CHECK(user.reads("hours") == "3");
    CHECK(user.reads("from") == "2027-01-1");
    user.restart(gui::Route{View::Interviews});
    CHECK(user.reads("date") == "2027-02");
}

}  // namespace ridgepoint::test
