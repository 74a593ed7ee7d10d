#include "base/child_process.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/interviewer.h"

#include <future>

using namespace ridgepoint;

namespace {

using Words = std::vector<std::string>;

constexpr int programs = 8;

// Real processes, all on one store.
struct Crowd : test::Terminal {
    std::vector<std::string> complaints;  // of the commands that failed

    Crowd() { test::writeAcme(home); }

    // Each program runs `each` commands in a row. They are numbered from 0, and no two have the same number.
    void runAtOnce(int each, const std::function<Words(const std::string& number)>& command) {
        const Words environment{"RIDGEPOINT_HOME=" + home.path().string(), "RIDGEPOINT_NOW=" + localTime};
        const auto work = [&](int program) {
            std::vector<ChildResult> results;
            for (int number = program * each; number < (program + 1) * each; ++number)
                results.push_back(
                    runChild({programFolder() / "ridgepoint", command(std::to_string(number)), {}, environment}));
            return results;
        };
        std::vector<std::future<std::vector<ChildResult>>> running;
        for (int program = 0; program < programs; ++program)
            running.push_back(std::async(std::launch::async, work, program));
        for (auto& one : running)
            for (const ChildResult& result : one.get())
                if (!result.succeeded()) complaints.push_back(result.endText() + ": " + result.errors);
    }

    // How many different values of `field` the command's `list` holds.
    std::size_t distinct(const Words& command, const char* list, const char* field) {
        const nlohmann::json reply = json(command);
        std::set<nlohmann::json> values;
        for (const auto& entry : reply.at(list)) values.insert(entry.at(field));
        return values.size();
    }

    Log log() const { return Study(setup()).log(); }
};

}  // namespace

TEST_CASE_METHOD(Crowd, "Cards and stories that eight programs add at once are all kept") {
    runAtOnce(5, [](const std::string& number) { return Words{"cards", "add", "Front " + number, "Back"}; });
    runAtOnce(5, [](const std::string& number) { return Words{"story", "add", "Story " + number}; });
    CAPTURE(complaints);
    CHECK(complaints.empty());
    CHECK(distinct({"cards", "list"}, "cards", "front") == 40);
    CHECK(distinct({"story", "list"}, "stories", "title") == 40);
}

TEST_CASE_METHOD(Crowd, "Questions and rounds and companies that eight programs add at once are all kept") {
    const std::size_t companies = distinct({"company", "list"}, "companies", "name");
    runAtOnce(1, [](const std::string& number) { return Words{"company", "asked", "acme", "Why " + number}; });
    runAtOnce(1, [](const std::string& number) { return Words{"company", "add-round", "acme", "Round " + number}; });
    // These names differ only in signs, so each wants the id "tiny".
    runAtOnce(1, [](const std::string& number) {
        return Words{"company", "add", "Tiny" + std::string(1 + std::stoul(number), '!'), "--role", "kernel"};
    });
    CAPTURE(complaints);
    CHECK(complaints.empty());
    CHECK(distinct({"company", "asked", "acme"}, "asked", "text") == programs);
    CHECK(distinct({"company", "show", "acme"}, "rounds", "name") == 2 + programs);
    CHECK(distinct({"company", "list"}, "companies", "name") == companies + programs);
}

TEST_CASE_METHOD(Crowd, "Tags that eight programs put on one card at once are all kept") {
    run({"cards", "add", "Lanes?", "32"});
    runAtOnce(2, [](const std::string& number) { return Words{"cards", "tag", "t" + number, "1"}; });
    CAPTURE(complaints);
    CHECK(complaints.empty());
    CHECK(json({"cards", "show", "1"})["tags"].size() == 2 * programs);
}

TEST_CASE_METHOD(Crowd, "Imports at once keep every card and add those that they share once") {
    for (int number = 0; number < programs; ++number)
        home.write(fmt::format("{}.csv", number), fmt::format("shared,1\nfirst of {0},2\nsecond of {0},3\n", number));
    runAtOnce(1, [&](const std::string& number) { return Words{"cards", "import", home.path() / (number + ".csv")}; });
    CAPTURE(complaints);
    CHECK(complaints.empty());
    CHECK(json({"cards", "list"})["cards"].size() == 1 + 2 * programs);
    CHECK(distinct({"cards", "list"}, "cards", "front") == 1 + 2 * programs);
}

TEST_CASE_METHOD(Crowd, "The same interview or mark or mock from eight programs at once is recorded once") {
    for (const Words& words :
         {Words{"interview", "add", "acme", "2027-02-01"}, Words{"done", "lesson:sums"}, Words{"mock", "test", "sums"}})
        runAtOnce(1, [&](const std::string&) { return words; });
    CAPTURE(complaints);
    CHECK(complaints.empty());
    CHECK(log().interviewChanges.size() == 1);
    CHECK(log().taskMarks.size() == 1);
    CHECK(json({"mock", "list"})["mocks"].size() == 1);
}

TEST_CASE_METHOD(Crowd,
                 "Of eight answers at once to one problem of the placement test one counts and the rest say so") {
    run({"interview", "add", "nvidia", "2027-02-01"});
    const std::string problem = json({"placement", "next"})["problem"];
    const std::string right = json({"drill", "answer", problem, "-1"})["expected"];
    runAtOnce(1, [&](const std::string&) { return Words{"placement", "answer", problem, right}; });
    CHECK(complaints.size() == programs - 1);
    for (const std::string& complaint : complaints) CHECK_THAT(complaint, test::mentions("was not saved"));
    CHECK(log().reviews.size() == 2);
}
