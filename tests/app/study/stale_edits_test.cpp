#include "app/study/cards/own_cards.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/mocks.h"
#include "app/study/interviews/stories.h"
#include "tests/support/catch.h"
#include "tests/support/interviewer.h"
#include "tests/support/user.h"

using namespace ridgepoint;

namespace {

struct TwoWindows : test::User {
    Study here{setup()};
    Study there{setup()};

    TwoWindows() { test::writeAcme(home); }
};

}  // namespace

TEST_CASE_METHOD(TwoWindows, "An edit of a card keeps what another window changed in its other parts") {
    const CardDraft opened = draftOf(*addOwnCard(here, {"Lanes?", "32"}).at(0).note);
    editOwnCard(there, "1", {"Lanes?", "32, or 64 on AMD", "warps"});
    editOwnCard(here, "1", {"Lanes in a warp?", "32"}, opened);
    CHECK(draftOf(*ownCard(there, "1").note) == CardDraft{"Lanes in a warp?", "32, or 64 on AMD", "warps"});
}

TEST_CASE_METHOD(TwoWindows, "An edit of a story keeps what another window changed in its other parts") {
    const Story opened = saveStory(here, {.title = "Fusing"});
    saveStory(there, {.id = opened.id, .title = "Fusing", .measurement = "9 ms to 2"});
    saveStory(here, {.id = opened.id, .title = "Fusing", .action = "I fused them."}, opened);
    const Story saved = findStory(there, opened.id);
    CHECK(saved.measurement == "9 ms to 2");
    CHECK(saved.action == "I fused them.");
}

TEST_CASE_METHOD(TwoWindows, "An edit of a round keeps the round that another window added") {
    const Loop opened = findLoop(here, "acme");
    addRound(there, opened, {.name = "Lunch"});
    editRound(here, opened, "talk", {.weight = "7"});
    removeRound(here, opened, "code");
    const std::vector<Round> rounds = findLoop(there, "acme").track.rounds;
    REQUIRE(rounds.size() == 2);
    CHECK(rounds[0].weight == 7);
    CHECK(rounds[1].name == "Lunch");
}

TEST_CASE_METHOD(TwoWindows, "A mock that two windows proposed is started once") {
    const Mock first = proposeMock(here, {"acme"});
    const Mock second = proposeMock(there, {"acme"});
    CHECK(startMock(here, first).id == 1);
    CHECK(startMock(there, second).seed == first.seed);
    CHECK(listMocks(here).size() == 1);
}
