#include "app/study/plan/interviews.h"
#include "app/study/plan/placement.h"
#include "app/study/plan/today.h"
#include "app/study/practice/chains.h"
#include "base/files.h"
#include "tests/gui/user.h"
#include "tests/support/failing_disk.h"

#include <QPlainTextEdit>

namespace ridgepoint::test {
namespace {

using gui::View;

const gui::Route warmUpDrill{View::Problem, "warm-up-kv"};

enum class Fault { DiskIsFull, FolderIsReadOnly };

class FailingDisk {
public:
    FailingDisk(Fault fault, const User& user) {
        if (fault == Fault::DiskIsFull)
            m_full.emplace();
        else
            m_readOnly.emplace(user.home().path());
    }

private:
    std::optional<FullDisk> m_full;
    std::optional<ReadOnlyFolder> m_readOnly;
};

// Submits while the disk fails and again once it works. `input` reads what the user has entered.
void checkRetryRecordsOnce(User& user, const std::function<void()>& submit, const std::function<std::string()>& input) {
    const Fault fault = GENERATE(Fault::DiskIsFull, Fault::FolderIsReadOnly);
    CAPTURE(fault);
    const std::string entered = input();
    REQUIRE(!entered.empty());
    const std::optional<std::string> before = user.elsewhere().store().lastSummary();
    {
        const FailingDisk failing(fault, user);
        submit();
    }
    REQUIRE_THAT(user.reads(), mentions("Not saved"));
    CHECK(input() == entered);
    CHECK(user.elsewhere().store().lastSummary() == before);

    submit();
    CHECK_THAT(user.reads(), !mentions("Not saved"));
    REQUIRE(user.elsewhere().store().lastSummary() != before);
    user.elsewhere().store().undo();
    CHECK(user.elsewhere().store().lastSummary() == before);
}

void checkEnterRecordsOnce(User& user, const std::string& field) {
    checkRetryRecordsOnce(user, [&] { user.press(Qt::Key_Return); }, [&] { return user.reads(field); });
}

}  // namespace

TEST_CASE("Not saved: the answer to a drill or in a sprint stays and a retry records it once") {
    User user;
    user.startStudying(GENERATE(gui::Route{View::Problem, "warm-up-kv"}, gui::Route{View::Sprint, "warm-up"}));
    user.type("128 KiB");
    checkEnterRecordsOnce(user, "answer");
}

TEST_CASE("Not saved: the last step of a chain stays and a retry records the chain once") {
    User user;
    const ChainRun run = startChain(user.elsewhere(), "latency-of-one-request@1");
    user.startStudying({View::Chain, run.id()});
    for (std::size_t step = 1; step < run.chain().steps.size(); ++step) {
        user.click("giveUp");
        user.click("next");
    }
    user.type("12");
    checkEnterRecordsOnce(user, "answer");
}

TEST_CASE("Not saved: an answer in the placement test stays and a retry records it once") {
    User user;
    user.startStudying({View::Placement});
    user.click("begin");
    user.type(expectedText(placement(user.elsewhere()).problem.value().key));
    checkEnterRecordsOnce(user, "answer");
}

TEST_CASE("Not saved: the notes and ticks of a question stay and a retry records them once") {
    User user;
    user.startStudying({View::Question, "warm-up-why"});
    user.fill("notes", "the module is loaded");
    user.click("reveal");
    user.press(Qt::Key_1);
    const auto notes = [&] { return user.find<QPlainTextEdit>("laterNotes").toPlainText().toStdString(); };
    checkRetryRecordsOnce(user, [&] { user.click("record"); }, notes);
    CHECK_THAT(user.reads(), mentions("Recorded 1 of 3"));
}

TEST_CASE("Not saved: the first-start form stays and a retry makes the plan once") {
    User user;
    user.start();
    user.fill("date", "2027-01-25");
    checkEnterRecordsOnce(user, "date");
}

TEST_CASE("Not saved: a field of the plan stays and a retry records it once") {
    struct Form {
        gui::Route page;
        std::string opener;
        std::string field;
        std::string text;
    };
    const Form form = GENERATE(
        Form{{View::Interviews}, "", "date", "2027-02-01"}, Form{{View::Interviews}, "", "date:1", "2027-01-20"},
        Form{{View::Interviews}, "details:1", "round:1/behavioural", "2027-01-12"},
        Form{{View::Interviews, "hours"}, "", "hours:Saturday", "4"},
        Form{{View::Interviews, "hours"}, "", "from", "2027-01-14"}, Form{{View::Plan}, "", "hours:2027-01-04", "3"},
        Form{{View::Today}, "less", "minutes:less", "25"});
    CAPTURE(form.field);
    User user;
    user.startStudying(form.page);
    if (!form.opener.empty()) user.click(form.opener);
    user.fill(form.field, form.text);
    checkEnterRecordsOnce(user, form.field);
}

TEST_CASE("Not saved: a backend stays in its field and a retry records it once") {
    User user;
    user.startStudying({View::Settings});
    user.click("backend:Launcher");
    user.type("false");
    checkEnterRecordsOnce(user, "backend");
}

TEST_CASE("Not saved: a task stays open and a retry marks it once") {
    User user;
    user.startStudying();
    const std::string task = today(user.elsewhere()).tasks.at(0).task.id();
    checkRetryRecordsOnce(user, [&] { user.click("done:" + task); }, [&] { return user.reads("task:" + task); });
}

TEST_CASE("Not saved: a choice of appearance holds for this run and says so") {
    User user;
    user.start({View::Settings});
    {
        const FailingDisk failing(GENERATE(Fault::DiskIsFull, Fault::FolderIsReadOnly), user);
        user.click("Theme:Dark");
    }
    CHECK(gui::currentScheme() == gui::Scheme::Dark);
    CHECK_THAT(user.reads("toast"), mentions("Not saved") && mentions("window.ini"));
}

TEST_CASE("Not saved: typing that cannot be kept is told and is kept once the disk works") {
    User user;
    user.startStudying(warmUpDrill);
    {
        const ReadOnlyFolder readOnly(user.home().path());
        user.type("128 K");
        user.waitToRead("lasts only while this window is open");
    }
    const std::filesystem::path file = user.home().path() / "drafts.json";
    user.waitUntil([&] { return exists(file) && readFile(file).find("128 K") != std::string::npos; });
    user.kill();
    user.resume();
    CHECK(user.reads("answer") == "128 K");
}

TEST_CASE("Not saved: closing on typing that cannot be kept is refused once") {
    User user;
    user.startStudying(warmUpDrill);
    const ReadOnlyFolder readOnly(user.home().path());
    user.type("128 K");
    CHECK_FALSE(user.window().close());
    CHECK_THAT(user.reads("toast"), mentions("Not saved") && mentions("close again"));
    CHECK(user.window().close());
}

TEST_CASE("Not saved: on a read-only folder the window starts and shows its pages and closes") {
    User user;
    beginStudy(user.elsewhere(), {"nvidia", "libraries", "2027-01-25"}, "2");
    const ReadOnlyFolder readOnly(user.home().path());
    user.start();
    CHECK_THAT(user.reads(), mentions("In 21 days"));
    for (const View view : {View::Plan, View::Interviews, View::Practice, View::Problem, View::Question,
                            View::Statistics, View::Labs, View::Readiness, View::Library, View::Settings}) {
        user.window().open({view});
        INFO(user.reads());
        CHECK(!user.window().failure());
    }
    CHECK(user.window().close());
}

}  // namespace ridgepoint::test
