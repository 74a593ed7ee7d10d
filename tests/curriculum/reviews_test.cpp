#include "curriculum/planning/reviews.h"

#include "curriculum/planning/planner.h"
#include "tests/curriculum/sample.h"
#include "tests/support/catch.h"

#include <algorithm>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

// Someone who learnt the topics a, b and c ten days ago. Their company asks for a and b.
struct Learnt {
    Curriculum curriculum;
    Progress progress = userWith(20, 30);
    PlanStart start{monday};

    Learnt() {
        for (const std::string id : {"a", "b", "c"}) {
            addTopic(curriculum, id);
            for (const char* task : {"lesson:", "resource:"}) progress.tasks[task + id].finished = true;
            for (const char* card : {"drill:", "question:"})
                progress.review(card + id, monday - Days(10), Rating::Good);
        }
        addCompany(curriculum, {"a", "b"});
    }

    void addOwnCards(int count, bool areOverdue) {
        for (int index = 0; index < count; ++index) {
            start.ownCards.push_back("own:" + std::to_string(index));
            if (areOverdue) progress.review(start.ownCards.back(), monday - Days(20 + index % 50), Rating::Good);
        }
    }

    [[nodiscard]] Plan plan() const { return makePlan(curriculum, progress, start); }

    [[nodiscard]] std::vector<std::string> reviewedToday(std::string_view prefix) const {
        std::vector<std::string> cards = plan().days.front().tasks.at(0).cards;
        std::erase_if(cards, [&](const std::string& card) { return !card.starts_with(prefix); });
        return cards;
    }
};

}  // namespace

TEST_CASE_METHOD(Learnt, "What the company asks most is reviewed first and what it does not ask last") {
    curriculum.companies.front().tracks.front().rounds.front().topics.back().weight = 3;
    CHECK(reviewedToday("drill:") == std::vector<std::string>{"drill:b", "drill:a", "drill:c"});
}

TEST_CASE_METHOD(Learnt, "A question reported at the company comes before its like") {
    curriculum.questions.at(1).reportedAt = {{"acme"}};
    CHECK(reviewedToday("question:").front() == "question:b");
}

TEST_CASE_METHOD(Learnt, "A card that the user is measured to be quick at comes before its like") {
    progress.cards.at("drill:b").recentSeconds = {5, 5, 5, 5, 5};
    CHECK(reviewedToday("drill:").front() == "drill:b");
}

TEST_CASE_METHOD(Learnt, "Spare minutes go to new cards beyond the quota but never to a topic that is not asked") {
    for (const char* topic : {"a", "c"})
        for (int index = 0; index < 10; ++index)
            curriculum.recallCards.push_back({.id = topic + std::to_string(index), .topic = {topic}, .seconds = 10});
    CHECK(reviewedToday("recall:a").size() == 10);
    CHECK(reviewedToday("recall:c").empty());
    CHECK(plan().leftOut.empty());
}

TEST_CASE_METHOD(Learnt, "Twenty thousand new own cards fill each day oldest first and the rest are said not to fit") {
    addOwnCards(20'000, false);
    CHECK(reviewedToday("own:").front() == "own:0");
    CHECK(reviewedToday("drill:").size() == 3);

    const Plan laid = plan();
    std::set<std::string> begun;
    for (const PlanDay& day : laid.days) {
        CHECK(day.plannedMinutes() == 30);
        for (const Task& task : day.tasks) begun.insert(task.cards.begin(), task.cards.end());
    }
    const auto own = std::ranges::count_if(begun, [](const std::string& card) { return card.starts_with("own:"); });
    CHECK(own > 600);  // of the 900 that 20 days of 30 minutes hold at 40 s each
    CHECK(laid.leftOut.back().task.title == fmt::format("19,{:03} new cards", 1000 - own));
}

TEST_CASE_METHOD(Learnt, "Of thousands of overdue own cards today takes those that the policy ranks first among all") {
    addOwnCards(3000, true);
    std::vector<PolicyCard> all;
    for (const std::string& key : start.ownCards) all.push_back({progress.card(key), 15});
    const std::vector<Visit> order = visitOrder(all, {monday, monday, monday + Days(20)});
    const std::vector<std::string> taken = reviewedToday("own:");
    REQUIRE(taken.size() > 40);
    for (std::size_t at = 0; at < 40; ++at) CHECK(taken[at] == start.ownCards[order[at].card]);
    CHECK(plan().days.back().plannedMinutes() == 30);
}
