#include "app/study/practice/practice.h"
#include "tests/gui/user.h"

#include <algorithm>

namespace ridgepoint::test {

TEST_CASE("A lesson leads to what is still to prove and an answered drill leads back") {
    User user;
    user.start({gui::View::Lesson, "warm-up"});
    user.click("drill:warm-up-kv");
    CHECK_FALSE(user.sees("lesson:warm-up"));
    user.type("128 KiB");
    user.press(Qt::Key_Return);
    CHECK(user.sees("topic:warm-up#warm-up-size"));
    user.click("lesson:warm-up");
    CHECK_FALSE(user.sees("drill:warm-up-kv"));
    user.click("finish");
    user.click("next");
    CHECK_THAT(user.reads(), mentions("Why is the first launch slow?"));
}

TEST_CASE("A recorded question leads to each drill and lab that proves it") {
    User user;
    const auto& questions = user.elsewhere().curriculum().questions;
    const auto proved = std::ranges::find_if(questions, [](const Question& one) { return one.provedBy.size() > 1; });
    REQUIRE(proved != questions.end());
    user.start({gui::View::Question, proved->id});
    user.click("reveal");
    user.click("record");
    for (const Evidence& proof : proved->provedBy) CHECK(user.sees(proof.subjectKey()));
}

TEST_CASE("The statistics name a slip and lead back to its drill") {
    User user;
    user.start({gui::View::Practice});
    user.press(Qt::Key_T);
    CHECK_THAT(user.reads("slips"), mentions("None yet"));
    answerProblem(user.elsewhere(), nextProblem(user.elsewhere(), "warm-up-kv"), "64 KiB");
    user.waitToRead("leaves out the values");
    user.click("drill:warm-up-kv");
    CHECK(user.sees("check"));
}

}  // namespace ridgepoint::test
