#include "app/study/plan/today.h"
#include "app/study/plan/topic_choices.h"
#include "app/study/undo.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

using namespace ridgepoint;
using test::mentions;

namespace {

// With two topics of their own, which no interview needs: "orchard" builds on "soil".
struct Gardener : test::User {
    Study study{setup()};

    Gardener() {
        writeTopic("soil", "[]");
        writeTopic("orchard", R"(["soil"])");
        beginStudy(study, {"NVIDIA", "", "2027-01-09"}, "1");
    }

    void writeTopic(const std::string& id, const std::string& buildsOn) const {
        home.write("content/topics/" + id + "/lesson.md", "Dig.\n");
        home.write(
            "content/topics/" + id + "/topic.toml",
            fmt::format("title = '{}'\nsummary = 'Digging.'\ncore = false\nbuilds_on = {}\nlesson_minutes = 10\n", id,
                        buildsOn));
    }

    std::vector<std::string> todaysTasks() {
        std::vector<std::string> ids;
        for (const TodayTask& listed : today(study).tasks) ids.push_back(listed.task.id());
        return ids;
    }
};

}  // namespace

TEST_CASE_METHOD(Gardener, "An added topic heads a full plan after what it builds on") {
    REQUIRE_FALSE(plan(study).leftOut.empty());
    CHECK(addToPlan(study, "orchard") ==
          "Added orchard to your plan, after 1 topic that it builds on. It is on today's list.");
    const std::vector<std::string> tasks = todaysTasks();
    REQUIRE(tasks.size() >= 2);
    CHECK(tasks[0] == "lesson:soil");
    CHECK(tasks[1] == "lesson:orchard");
}

TEST_CASE_METHOD(Gardener, "An added topic leaves today's list when it is undone or taken out") {
    const std::vector<std::string> before = todaysTasks();
    addToPlan(study, "orchard");
    addToPlan(study, "orchard");
    CHECK(undo(study).summary == "Added orchard to your plan");
    CHECK(todaysTasks() == before);

    addToPlan(study, "orchard");
    CHECK(takeOutOfPlan(study, "orchard") == "Took orchard out of your plan.");
    CHECK(todaysTasks() == before);
    CHECK_THROWS_WITH(takeOutOfPlan(study, "orchard"), mentions("have not added"));
    undo(study);
    CHECK(todaysTasks().at(1) == "lesson:orchard");
}

TEST_CASE_METHOD(Gardener, "An added topic keeps what was done today on the list") {
    const std::string first = finishTask(study, "1").id();
    addToPlan(study, "soil");
    CHECK(today(study).tasks.at(0).task.id() == first);
    CHECK(today(study).tasks.at(0).state == TaskState::Done);
    std::vector<std::string> tasks = todaysTasks();
    std::erase(tasks, "review:2027-01-04");  // the lesson brought recall cards due
    CHECK(tasks.at(1) == "lesson:soil");
}
