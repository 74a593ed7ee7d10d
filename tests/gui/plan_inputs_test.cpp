#include "app/study/plan/hours_edits.h"
#include "app/study/plan/interviews.h"
#include "curriculum/topic_choice.h"
#include "tests/gui/choose.h"

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

int minutesOn(User& user, std::string_view date) {
    return user.elsewhere().progress().availability.minutesOn(parseDay(date).value());
}

}  // namespace

TEST_CASE("An interview is moved and given a dated round and a GPU and removed") {
    User user;
    user.startStudying({gui::View::Plan});
    user.click("edit");
    user.fill("date:1", "2020-01-01");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("2020-01-01"));

    user.fill("date:1", "2027-01-20");
    user.click("details:1");
    REQUIRE(user.reads("date:1") == "2027-01-20");  // still only typed, though the page was drawn afresh
    user.click("move:1");
    user.fill("round:1/behavioural", "2027-01-22");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("last round"));
    user.fill("round:1/behavioural", "2027-01-12");
    user.click("setRound:1/behavioural");
    choose(user, "gpu:1", "a100-80gb");
    const Interview interview = interviewWithId(user.elsewhere(), 1);
    CHECK(isoDate(interview.date) == "2027-01-20");
    CHECK(isoDate(interview.dateOf("behavioural")) == "2027-01-12");
    CHECK(interview.gpu == "a100-80gb");

    user.click("remove:1");
    CHECK(listInterviews(user.elsewhere()).empty());
    user.fill("date", "2027-02-01");
    user.click("add");
    CHECK_THAT(user.reads(), mentions("in 28 days"));
}

TEST_CASE("A week of hours is one action and a weekday or a holiday can go back to the usual hours") {
    User user;
    user.startStudying({gui::View::Interviews, "hours"});
    user.fill("hours", "1:30");
    user.fill("hours:Saturday", "4");
    user.fill("hours:Sunday", "0");
    user.click("setHours");
    CHECK(std::vector{minutesOn(user, "2027-01-08"), minutesOn(user, "2027-01-09"), minutesOn(user, "2027-01-10")} ==
          std::vector{90, 240, 0});
    user.press(Qt::Key_Z, ctrl);
    CHECK(minutesOn(user, "2027-01-09") + minutesOn(user, "2027-01-10") == 240);

    user.fill("hours:Sunday", "0");
    user.press(Qt::Key_Return);
    user.fill("hours:Sunday", "");
    user.fill("hours", "3");
    user.press(Qt::Key_Return);
    CHECK(minutesOn(user, "2027-01-10") == 180);

    user.fill("from", "2027-01-14");
    user.fill("to", "2027-01-12");
    user.click("setDates");
    CHECK_THAT(user.reads("problem"), mentions("comes before"));
    user.fill("to", "2027-01-16");
    user.click("setDates");
    CHECK_THAT(user.reads(), mentions("Thu 14 Jan to Sat 16 Jan\nOff"));
    CHECK(std::vector{minutesOn(user, "2027-01-16"), minutesOn(user, "2027-01-17")} == std::vector{0, 180});
    user.click("reset:2027-01-14");
    CHECK(user.elsewhere().progress().availability.byDate.empty());
}

TEST_CASE("A topic is pinned or known or dropped and reset") {
    User user;
    user.startStudying({gui::View::Interviews});
    user.click("tab:topics");
    user.click("pinned:warm-up");
    CHECK_THAT(user.reads("choice:warm-up"), mentions("Pinned") && !mentions("Not planned"));
    user.click("known:warm-up");
    CHECK(choiceOf(user.elsewhere().progress(), "warm-up") == TopicChoice::Known);
    user.click("dropped:warm-up");
    CHECK_THAT(user.reads("choice:warm-up"), mentions("Dropped") && mentions("Not planned"));
    REQUIRE(user.reads("dropped:warm-up") == "Reset");
    user.click("dropped:warm-up");
    CHECK_FALSE(choiceOf(user.elsewhere().progress(), "warm-up"));
}

}  // namespace ridgepoint::test
