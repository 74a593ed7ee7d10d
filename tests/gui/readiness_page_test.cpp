#include "app/study/plan/interview_details.h"
#include "app/study/plan/interviews.h"
#include "app/study/readiness/outlook.h"
#include "base/percent.h"
#include "tests/gui/choose.h"

#include <QRegularExpression>

namespace ridgepoint::test {
namespace {

std::string curve(User& user) { return user.find("curve").accessibleDescription().toStdString(); }

// An item of the track that rests on the pass of a lab, and that lab.
std::pair<ItemStatus, std::string> itemWithLab(const CompanyReadiness& ready) {
    for (const TopicReadiness& topic : ready.now.topics)
        for (const ItemStatus& item : topic.items)
            for (const EvidenceStatus& one : item.evidence)
                if (one.evidence.kind == EvidenceKind::Lab && one.evidence.goal.empty()) return {item, one.evidence.id};
    FAIL("No item rests on a lab");
    return {};
}

}  // namespace

TEST_CASE("Each interview and each round has a curve that ends on its own day") {
    User user;
    user.startStudying();
    addInterview(user.elsewhere(), {"jane-street", "", "2027-02-08"});
    setRoundDate(user.elsewhere(), 1, "behavioural", "2027-01-14");
    user.click("sidebar:Readiness");
    const std::vector<CompanyReadiness> all = readiness(user.elsewhere());
    CHECK_THAT(curve(user), mentions("0% at Today to " + percentText(all.at(0).onTheDay) + " at 25 Jan"));
    CHECK_THAT(user.reads("round:behavioural"), mentions("Thu 14 Jan"));
    choose(user, "roundShown", "behavioural");
    CHECK(QString::fromStdString(curve(user))
              .contains(QRegularExpression("Behavioural: 0% at Today to \\d+% at 14 Jan")));
    user.click("interview:2");
    CHECK_THAT(curve(user), mentions(percentText(all.at(1).onTheDay) + " at 8 Feb"));
    CHECK_THAT(user.reads(), mentions("independent of Jane Street") && !mentions("chance"));
}

TEST_CASE("Readiness fits the width of the smallest window") {
    User user;
    user.startStudying({gui::View::Readiness});
    user.window().resize(user.window().minimumSize());
    user.click("topic:roofline");
    const QWidget& map = user.find("map");
    CHECK(map.mapTo(&user.window(), map.rect().topRight()).x() < user.window().width() - gui::space::section);
}

TEST_CASE("Each of the three things that would raise readiness most starts with one click") {
    User user;
    user.startStudying({gui::View::Readiness});
    const std::vector<Boost> boosts = topBoosts(user.elsewhere(), readiness(user.elsewhere()).at(0));
    REQUIRE(boosts.size() == 3);
    for (std::size_t index = 0; index < boosts.size(); ++index) {
        user.click("sidebar:Readiness");
        user.click(fmt::format("boost:{}", index + 1));
        REQUIRE(boosts[index].start.kind == TaskKind::Lesson);
        CHECK(user.sees("finish"));
        CHECK_THAT(user.reads(), mentions(boosts[index].title));
    }
}

TEST_CASE("A cell of the map opens evidence that is simulated until the lab passes on a GPU") {
    User user;
    user.startStudying();
    const auto found = itemWithLab(readiness(user.elsewhere()).at(0));
    const ItemStatus& item = found.first;
    const auto run = [&](const std::string& backend, bool passed) {
        user.elsewhere().record("Ran a lab", [&](Action& action) {
            action.add(LabRun{found.second, backend, passed, passed}, {"", "{}"});
        });
        user.click("sidebar:Readiness");
    };
    run("sim", true);
    user.click("cell:" + item.topic + ":nvidia/libraries");
    CHECK_THAT(user.reads("why:" + item.topic), mentions("NVIDIA") && mentions("items are ticked"));
    run("gpu", false);
    CHECK_THAT(user.reads("item:" + item.id), mentions("Simulated") && !mentions("Measured"));
    CHECK(user.reads("basis:simulated").starts_with("1\n"));
    run("ssh://box", true);
    CHECK_THAT(user.reads("item:" + item.id), mentions("Measured"));
    CHECK(user.reads("basis:measured").starts_with("1\n"));
    CHECK(user.reads("basis:simulated").starts_with("0\n"));
    user.click("topic:" + item.topic);
    CHECK_FALSE(user.sees("item:" + item.id));
}

}  // namespace ridgepoint::test
