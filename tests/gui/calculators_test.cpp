#include "tests/gui/user.h"

#include <QLabel>

using namespace ridgepoint;
using test::mentions;
using test::User;

namespace {

std::string shown(User& user, const std::string& figure) {
    return user.find<QLabel>("figure:" + figure).text().toStdString();
}

}  // namespace

TEST_CASE("A calculator follows the typing and shows no number for bad input") {
    User user;
    user.start({gui::View::Calculators});
    user.fill("--batch", "2");
    CHECK(shown(user, "kv_bytes") == "2 GiB");
    user.type("x");
    user.type("y");
    CHECK_FALSE(user.sees("figure:kv_bytes"));
    CHECK_THAT(user.reads(), mentions("Batch: cannot read"));
    CHECK_FALSE(user.find("makeDrill").isEnabled());

    user.fill("--batch", "1");
    user.paste("--config", R"({"num_hidden_layers": 16, "num_key_value_heads": 8, "head_dim": 128})");
    CHECK(shown(user, "kv_bytes_per_token") == "64 KiB");
    CHECK(shown(user, "parameters") == "not known");
}

TEST_CASE("The recall calculator gives a card's memory by FSRS-6") {
    User user;
    user.start({gui::View::Calculators});
    user.click("tab:recall");
    // The history that the tests of fsrs-rs and py-fsrs use. Stability is the days until recall is 90%.
    user.fill("--reviews", "0:1,0:3,1:3,3:3,8:3,21:3");
    user.fill("--after", "53.6269");
    CHECK(shown(user, "stability") == "53.63 days");
    CHECK(shown(user, "difficulty") == "6.36");
    CHECK(shown(user, "recall") == "90.0%");
    user.fill("--reviews", "0:5");
    CHECK_THAT(user.reads("problem"), mentions("rating from 1 to 4"));
    user.fill("--reviews", "");
    CHECK_FALSE(user.sees("figure:recall"));
}

TEST_CASE("A calculator's case becomes a drill by keyboard and is still there afterwards") {
    User user;
    user.startStudying({gui::View::Calculators});
    user.press(Qt::Key_3, Qt::AltModifier);
    user.press(Qt::Key_Tab);
    user.type("1024");
    CHECK(shown(user, "blocks_per_sm") == "1");
    user.press(Qt::Key_D, Qt::ControlModifier);
    CHECK_THAT(user.reads(), mentions("How many blocks are resident?"));
    user.type("1");
    user.press(Qt::Key_Return);
    CHECK(user.elsewhere().log().reviews.size() == 1);
    user.press(Qt::Key_Left, Qt::AltModifier);
    CHECK_THAT(user.reads(), mentions("1,024 threads"));
}

TEST_CASE("A calculator's scratch line completes the name of a fact") {
    User user;
    user.start({gui::View::Calculators, "eval"});
    user.fill("EXPRESSION", "6.7 GB / h100.band");
    user.click("fact:h100_sxm.bandwidth");
    CHECK(shown(user, "value") == "2 ms");
}
