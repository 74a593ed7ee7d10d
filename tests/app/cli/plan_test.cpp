#include "app/study/interviews/mocks.h"
#include "app/study/practice/chains.h"
#include "app/study/practice/practice.h"
#include "app/study/practice/team_gpu.h"
#include "base/files.h"
#include "base/text.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using test::mentions;

namespace {

struct Planning : test::Terminal {
    Planning() {
        run({"interview", "add", "nvidia", "2027-01-25"});
        run({"hours", "1"});
    }

    // The first day that the plan gives it, or empty.
    std::string dateOf(const std::string& id) {
        const auto laid = json({"plan"});
        for (const auto& day : laid["days"])
            for (const auto& task : day["tasks"])
                if (task["id"] == id || task["id"] == id + "/1") return day["date"];
        return "";
    }

    int minutesToday() {
        const auto day = json({"today"});
        int minutes = 0;
        for (const auto& task : day["tasks"]) minutes += task["minutes"].get<int>();
        return minutes;
    }

    std::string refusal(const std::vector<std::string>& words) {
        run(words);
        CHECK(status == 2);
        return errors;
    }
};

}  // namespace

TEST_CASE_METHOD(Planning, "A short plan holds labs and says why the rest is out and what half an hour would buy") {
    const auto laid = json({"plan"});
    CHECK_THAT(laid["days"].dump(),
               mentions("\"kind\":\"lab\"") && mentions("\"kind\":\"mock\"") && mentions("lesson:behavioural"));
    CHECK_FALSE(laid["left_out"].at(0)["reason"].get<std::string>().empty());
    const auto gain = laid["half_hour_more"]["companies"].at(0);
    CHECK(gain["from"] == json({"ready"})["companies"][0]["on_the_day"]);
    run({"hours", "1.5"});
    CHECK(json({"ready"})["companies"][0]["on_the_day"].get<double>() == Approx(gain["to"].get<double>()).margin(0.05));
}

TEST_CASE_METHOD(Planning, "Twenty minutes shorten today and more keeps the list and adds to it") {
    run({"today", "--only", "20"});
    CHECK(minutesToday() <= 20);
    const auto shortList = json({"today"})["tasks"];
    const auto longList = json({"more"})["tasks"];
    REQUIRE(longList.size() > shortList.size());
    CHECK(std::equal(shortList.begin(), shortList.end(), longList.begin()));
    run({"undo"});
    CHECK(json({"today"})["tasks"] == shortList);
    CHECK_THAT(refusal({"more", "0"}), mentions("1 to 960"));
}

TEST_CASE_METHOD(Planning, "A task moves to a day that suits it and any other is refused with the reason") {
    const auto today = json({"today"});
    run({"move", "question:measured-story", "2027-01-23"});
    CHECK(dateOf("question:measured-story") == "2027-01-23");
    CHECK(json({"today"}) == today);
    CHECK_THAT(refusal({"move", "question:measured-story", "2027-01-05"}), mentions("comes first"));
    CHECK_THAT(refusal({"move", "question:measured-story", "2027-01-24"}), mentions("nothing new"));
    CHECK_THAT(refusal({"move", "question:measured-story", "2027-02-01"}), mentions("The plan ends"));
    run({"move", "drill:ridge-point", "2027-01-20"});
    CHECK(dateOf("drill:ridge-point") == "2027-01-20");
    run({"undo"});
    CHECK(dateOf("drill:ridge-point") != "2027-01-20");
}

TEST_CASE_METHOD(Planning, "A swapped resource takes the place of the first") {
    run({"hours", "8"});
    run({"swap", "scaling-book-rooflines"});
    CHECK(dateOf("resource:scaling-book-rooflines").empty());
    CHECK_FALSE(dateOf("resource:go-brrrr").empty());
    run({"swap", "resource:go-brrrr"});
    CHECK(dateOf("resource:go-brrrr").empty());
}

TEST_CASE_METHOD(Planning, "A round with its own date is prepared before it") {
    REQUIRE(dateOf("lesson:behavioural") > "2027-01-09");
    run({"interview", "round", "1", "behavioural", "2027-01-09"});
    CHECK_THAT(dateOf("question:measured-story"), Catch::Matchers::Matches("2027-01-0[4-7]"));
    CHECK_THAT(refusal({"interview", "round", "1", "cpp", "2027-01-26"}), mentions("Move interview 1"));
}

TEST_CASE_METHOD(Planning, "A known topic counts as self-reported and a dropped one does not") {
    run({"topic", "drop", "roofline"});
    CHECK(dateOf("lesson:roofline").empty());
    CHECK(json({"ready"})["companies"][0]["now"] == 0);
    run({"topic", "known", "roofline"});
    CHECK(json({"ready"})["companies"][0]["now"] > 0);
    run({"topic", "reset", "roofline"});
    CHECK_FALSE(dateOf("lesson:roofline").empty());
}

TEST_CASE_METHOD(Planning, "Drills favour the team's GPU and a seed still draws the same problem") {
    const auto seeded = json({"drill", "next", "--drill", "ridge-point", "--seed", "7"});
    run({"interview", "gpu", "1", "h200"});
    CHECK(json({"drill", "next", "--drill", "ridge-point", "--seed", "7"}) == seeded);
    Study study(setup());
    int favoured = 0;
    for (int draw = 0; draw < 100; ++draw)
        favoured += nextProblem(study, "ridge-point").prompt.find("H200") != std::string::npos;
    CHECK(favoured > 40);  // 77 are expected, and 8 with no GPU named
    // 3.35 TB/s over 4.8.
    CHECK_THAT(teamGpuLabNote(study), mentions("0.7 times as long if bound by memory"));
}

TEST_CASE_METHOD(Planning, "A slow reader's later lessons are given longer") {
    const auto minutesOfLast = [&] {
        const auto laid = json({"plan"});
        for (const auto& day : laid["days"])
            for (const auto& task : day["tasks"])
                if (task["id"] == "lesson:behavioural") return task["minutes"].get<int>();
        return 0;
    };
    const int before = minutesOfLast();
    run({"done", "1", "--took", "30"});
    CHECK(minutesOfLast() > before);
}

TEST_CASE_METHOD(Planning, "An exported event keeps its id and its sequence grows only with a change") {
    const auto exported = [&] {
        run({"plan", "--ics", (home.path() / "plan.ics").string()});
        return readFile(home.path() / "plan.ics");
    };
    const auto interviewAt = [](int sequence, const std::string& date) {
        return Catch::Matchers::Matches(fmt::format(
            R"([^]*UID:interview-1-nvidia@ridgepoint\s+DTSTAMP:\w+\s+SEQUENCE:{}\s+DTSTART;VALUE=DATE:{}[^]*)",
            sequence, date));
    };
    const std::string first = exported();
    CHECK(exported() == first);
    CHECK_THAT(first.substr(0, 300), interviewAt(0, "20270125"));
    run({"interview", "move", "1", "2027-01-27"});
    CHECK_THAT(exported().substr(0, 300), interviewAt(1, "20270127"));
    run({"undo"});
    CHECK_THAT(exported().substr(0, 300), interviewAt(2, "20270125"));
}

TEST_CASE_METHOD(Planning, "The Markdown plan has every task and reason and keeps a user's text as text") {
    run({"company", "add", "<b>*Acme*", "--role", "kernel"});
    run({"interview", "add", "<b>*Acme*", "2027-01-20"});
    run({"done", "1"});
    const auto laid = json({"plan", "--markdown", (home.path() / "plan.md").string()});
    const std::string text = readFile(home.path() / "plan.md");
    CHECK_THAT(text, mentions(R"(**Wed 20 Jan**, in 16 days: \<b\>\*Acme\*)") && !mentions("<b>"));
    CHECK_THAT(text, mentions("### " + laid["left_out"].at(0)["reason"].get<std::string>()));
    const auto linesWith = [&](const char* start) {
        return std::ranges::count_if(split(text, '\n'), [&](const auto& line) { return line.starts_with(start); });
    };
    std::ptrdiff_t tasks = 0;
    for (const auto& day : laid["days"]) tasks += std::ssize(day["tasks"]);
    CHECK(linesWith("- [x] ") == 1);
    CHECK(linesWith("- [ ] ") == tasks - 1);
    CHECK(linesWith("  - ") == std::ssize(laid["left_out"]));
    CHECK_THAT(refusal({"plan", "--markdown", ""}), mentions("Name the file"));
}

TEST_CASE_METHOD(Planning, "The placement test runs step by step and at the prompt and its choice changes the plan") {
    Study study(setup());
    auto step = json({"placement", "next"});
    for (int count = 0; count < 2; ++count) {
        const std::string problem = step["problem"];
        json({"placement", "answer", problem, "soon"});
        CHECK(status == 2);
        step = json({"placement", "answer", problem, expectedText(problemWithId(study, problem).key)});
        CHECK(step["verdict"] == "right");
    }
    CHECK_THAT(run({"placement"}, "?\nq\n"), mentions("Problem 3") && mentions("Problem 4") && mentions("Saved."));
    const auto topics = json({"placement", "end"})["topics"];
    const auto shown = std::ranges::find_if(topics, [](const auto& topic) { return topic["result"] == "shown"; });
    REQUIRE(shown != topics.end());
    const std::string lesson = fmt::format("\"lesson:{}\"", shown->at("id").get<std::string>());
    CHECK_THAT(run({"placement"}, std::string(topics.size(), '\n')),
               mentions("You skip the lessons and reading of 1 topic"));
    CHECK_THAT(json({"plan"}).dump(), !mentions(lesson));
    run({"placement", "skip", "--none"});
    CHECK_THAT(json({"plan"}).dump(), mentions(lesson));
    CHECK_THAT(refusal({"placement", "skip", "cpp"}), mentions("did not show"));
}

TEST_CASE_METHOD(Planning, "A round with its own date has a mock of that round") {
    run({"interview", "round", "1", "cpp", "2027-01-18"});
    const std::string mock = "nvidia-libraries-2027-01-18";
    REQUIRE(dateOf("mock:" + mock) == "2027-01-14");
    CHECK(dateOf("mock:nvidia-libraries-2027-01-25") == "2027-01-21");
    localTime = "2027-01-14T09:00";
    Study study(setup());
    const Mock proposed = proposeMock(study, {mock});
    CHECK(proposed.address == "nvidia/libraries/cpp");
    CHECK(proposed.minutes <= 30);
}

TEST_CASE_METHOD(Planning, "The Hopper topic is planned for a team on an H100 and not for one on an A100") {
    run({"hours", "2"});
    run({"interview", "gpu", "1", "h100"});
    CHECK_FALSE(dateOf("lab:double-buffering").empty());
    run({"interview", "gpu", "1", "a100-80gb"});
    CHECK(dateOf("lesson:hopper-blackwell").empty());
}

TEST_CASE_METHOD(Planning, "Chains and a lab's ceiling follow the team's GPU") {
    run({"interview", "gpu", "1", "h200"});
    Study study(setup());
    int favoured = 0;
    for (int draw = 0; draw < 60; ++draw)
        favoured += startChain(study, "place-a-matmul").scenario().find("H200") != std::string::npos;
    CHECK(favoured > 33);  // at least 45 are expected
    // 2 * 4 B * 16384^2 at 4.8 TB/s.
    CHECK_THAT(run({"lab", "predict", "transpose", "641"}), mentions("H200 SXM it is 447 µs"));
}

TEST_CASE_METHOD(Planning, "An item that has faded is named and its cards come back") {
    Study study(setup());
    std::string faded;
    for (const Topic* topic : allTopicsInOrder(study.curriculum()))
        for (const Item& item : topic->items) {
            if (!faded.empty() || std::ranges::count(item.evidence, EvidenceKind::Lab, &Evidence::kind) > 0) continue;
            for (const Evidence& card : item.evidence) recordReview(study, "", {card.subjectKey(), 2});
            faded = item.text;
        }
    localTime = "2027-01-05T09:00";
    run({"today"});
    localTime = "2027-01-19T09:00";
    const auto day = json({"today"});
    CHECK_THAT(day.dump(), mentions("no longer ticked") && mentions(faded));
    CHECK(day["tasks"][0]["kind"] == "review");
}

TEST_CASE_METHOD(Planning, "Twenty minutes a day reach CUDA and an hour is not half reviews on most days") {
    const auto laid = json({"plan"});
    const auto isHeavy = [](const auto& day) {
        return !day["tasks"].empty() && day["tasks"][0]["kind"] == "review" && day["tasks"][0]["minutes"] >= 27;
    };
    CHECK(2 * std::ranges::count_if(laid["days"], isHeavy) < std::ssize(laid["days"]));
    run({"hours", "20 min"});
    CHECK_FALSE(dateOf("lesson:coalescing").empty());
}

TEST_CASE_METHOD(test::Terminal, "Hours alone are enough for a daily list") {
    CHECK_THAT(run({"today"}), mentions("With no interview yet"));
    run({"hours", "1"});
    CHECK_THAT(run({"today"}), mentions("[ ]  lesson") && !mentions("To begin"));
}

TEST_CASE_METHOD(Planning, "Today counts down to a round that has its own date") {
    run({"interview", "round", "1", "cpp", "2027-01-14"});
    CHECK_THAT(run({"today"}), mentions("NVIDIA (C++) in 10 days"));
    localTime = "2027-01-15T09:00";
    CHECK_THAT(run({"today"}), mentions("NVIDIA in 10 days"));
}

TEST_CASE_METHOD(Planning, "An interview's day holds a warm-up and more adds only what was asked") {
    Study study(setup());
    for (const Drill& drill : study.curriculum().drills) recordReview(study, "", {"drill:" + drill.id, 3});
    localTime = "2027-01-25T08:00";
    const int warmUp = minutesToday();
    CHECK((warmUp > 0 && warmUp <= 15));
    run({"more", "10"});
    CHECK(minutesToday() <= warmUp + 10);
}

TEST_CASE_METHOD(Planning, "Asking for more is not reported as an upset") {
    run({"done", "1"});
    run({"more"});
    CHECK_THAT(run({"today"}), !mentions("left out") && !mentions("hours have changed"));
}

TEST_CASE_METHOD(Planning, "A mock's chain favours the team's GPU") {
    run({"interview", "gpu", "1", "h200"});
    Study study(setup());
    int asked = 0;
    int favoured = 0;
    for (int draw = 0; draw < 60; ++draw) {
        const Mock mock = proposeMock(study, {"test:roofline", 60});
        for (const auto& step : mock.steps) {
            if (step.subject.kind != EvidenceKind::Chain) continue;
            ++asked;
            favoured += startChain(study, step.subject.id, mock.seed).scenario().find("H200") != std::string::npos;
        }
    }
    CHECK(2 * favoured > asked);  // over three in four are expected
}
