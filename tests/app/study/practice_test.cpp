#include "app/study/plan/today.h"
#include "app/study/practice/chains.h"
#include "app/study/practice/extra_practice.h"
#include "app/study/practice/statistics.h"
#include "app/study/replay.h"
#include "app/study/undo.h"
#include "base/text.h"
#include "drills/language/quantity_text.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

#include <algorithm>
#include <random>

using namespace ridgepoint;
using test::mentions;

namespace {

struct Practiser : test::User {
    Study study{setup()};

    void answer(const Problem& problem, bool rightly, double seconds = 0) {
        answerProblem(study, problem, rightly ? expectedText(problem.key) : "-1", seconds);
    }

    // Each of the cards is rated Good at first sight, and four days later is passed once in `passOneIn` times.
    void addHistory(const std::string& prefix, int cards, int passOneIn) {
        const Moment now = study.now();
        study.store().record(now, "Imported", [&](Action& action) {
            for (int card = 0; card < cards; ++card) {
                const Day begun = now.studyDay - Days(60 - card / 10);
                action.add(Review{prefix + std::to_string(card), 3}, {0, begun});
                action.add(Review{prefix + std::to_string(card), card % passOneIn == 0 ? 3 : 1}, {0, begun + Days(4)});
            }
        });
    }
};

std::string described(Study& study) {
    const Progress& progress = study.progress();
    std::string text = fmt::format("{} {} {}", progress.availability.usualMinutes, progress.tasks.size(),
                                   progress.firstStabilities[0][2]);
    for (const auto& [key, card] : progress.cards)
        text += fmt::format(" {} {} {} {}", key, card.memory.stability, card.memory.difficulty, isoDate(card.lastDay));
    return text + " " + std::to_string(study.log().reviews.size());
}

}  // namespace

TEST_CASE_METHOD(Practiser, "A study that follows two programs' writes and undos equals one that reads all afresh") {
    Study other(setup());
    std::mt19937 random(3);
    for (int step = 0; step < 90; ++step) {
        localTime = isoDate(parseDay("2027-01-04").value() + Days(step / 3)) + "T09:00";
        Store& store = (random() % 2 == 0 ? study : other).store();
        const auto fill = [&](Action& action) {
            for (auto count = random() % 20; count > 0; --count)
                action.add(Review{"drill:" + std::to_string(random() % 60), static_cast<int>(1 + random() % 3)});
            if (step % 5 == 0) action.add(HoursChange{"", step});
            if (step % 7 == 0) action.add(TaskMark{"lesson:" + std::to_string(step)});
        };
        if (random() % 3 == 0)
            store.undo();
        else
            store.record(study.now(), "Worked", fill);
        if (random() % 3 == 0) continue;  // it falls several changes behind
        Study fresh(setup());
        REQUIRE(described(study) == described(fresh));
    }
    CHECK(fitsOf(study.log().reviews)[0].heldBack > 0);
}

TEST_CASE_METHOD(Practiser, "A kept fit schedules its own family of cards and undo takes it back") {
    const Problem fact = nextProblem(study, "h100-bandwidth");
    const Problem drill = nextProblem(study, "ridge-point");
    addHistory("own:", 300, 2);
    CHECK_THAT(fitText(statistics(study).fits[1]), mentions("Fitted to you"));
    // By default a first Good is due in two days.
    CHECK(answerProblem(study, fact, expectedText(fact.key)).card->due == study.studyDay() + Days(1));
    CHECK(answerProblem(study, drill, expectedText(drill.key)).card->due == study.studyDay() + Days(2));
    CHECK(undo(study).card == "drill:ridge-point");
    CHECK(undo(study).card == "recall:h100-bandwidth");
    CHECK(undo(study).card.empty());
    CHECK(study.progress().firstStabilitiesOf("own:1") == defaultStabilities);
}

TEST_CASE_METHOD(Practiser, "Recall cards and chains join the review once their lesson is read") {
    beginStudy(study, {"nvidia", "", "2027-01-08"}, "8");
    CHECK(reviewCardsLeft(study).empty());
    finishTask(study, "lesson:roofline");
    localTime = "2027-01-05T09:00";
    std::set<std::string> kinds;
    for (const Evidence& card : reviewCardsLeft(study)) kinds.emplace(kindName(card.kind));
    CHECK(kinds == std::set<std::string>{"chain", "recall"});
}

TEST_CASE_METHOD(Practiser, "A chain is one review that passes only if every step does") {
    const bool slips = GENERATE(false, true);
    ChainRun run = startChain(study, "serve-on-one-gpu", 4);
    CHECK_THROWS_WITH(recordChain(study, run), mentions("Answer all"));
    if (slips) run.giveUp();
    while (!run.isOver()) run.answer(expectedText(run.current().key));
    CHECK(recordChain(study, run).rating == (slips ? Rating::Again : Rating::Good));
    CHECK(study.log().reviews.size() == 1);
    CHECK(startChain(study, undo(study).problem).scenario() == run.scenario());
}

TEST_CASE_METHOD(Practiser, "Extra practice goes through all of a topic's cards before any comes again") {
    const auto isTyped = [](const CardSummary& one) {
        return one.topic == "kv-cache" &&
               (one.card.kind == EvidenceKind::Drill || one.card.kind == EvidenceKind::Recall);
    };
    const auto count = std::ranges::count_if(listCards(study), isTyped);
    std::set<std::string> asked;
    for (int round = 0; round < count; ++round) {
        const Problem problem = topicProblem(study, "KV cache");
        CHECK(drillOf(study, problem).topic.text == "kv-cache");
        asked.insert(problem.drill);
        answer(problem, round != 2);
    }
    CHECK(std::ssize(asked) == count);
    CHECK_THROWS_WITH(topicProblem(study, "kv-cach"), mentions("Did you mean"));
}

TEST_CASE_METHOD(Practiser, "A sprint times each answer and saves it as a review") {
    Sprint sprint(study, "roofline", 1);
    CHECK(sprint.answer("12abc", 5).verdict == Verdict::Unreadable);
    CHECK(sprint.answer(expectedText(sprint.current().key), 12).verdict == Verdict::Right);
    sprint.answer("-1", 20);
    CHECK(sprint.summary() == "1 right of 2, at 10 s an answer.");
    CHECK(study.log().reviews.at(1).seconds == 8);
    CHECK(sprint.secondsLeft(20) == 40);
    CHECK(sprint.secondsLeft(61) == 0);
}

TEST_CASE_METHOD(Practiser, "Slips are counted by their kind whatever numbers they were made with") {
    std::set<std::string> said;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Problem problem = nextProblem(study, "cost-per-million-tokens", seed);
        const std::string slip = quantityText(problem.key.slips.front().value, problem.key.unit);
        said.insert(answerProblem(study, problem, slip).judgement.mistake);
    }
    REQUIRE(said.size() > 1);
    answerProblem(study, nextProblem(study, "h100-bandwidth"), "3.35 GB/s");
    answerProblem(study, nextProblem(study, "h100-memory"), "8");
    const std::vector<SlipCount> slips = statistics(study).slips;
    REQUIRE(slips.size() == 2);
    CHECK(slips[0].count == 6);
    CHECK(slips[1].title == "A power of ten");
    CHECK(slips[1].count == 2);
}

TEST_CASE_METHOD(Practiser, "Statistics hold recall speed and the days of study as they can be summed by hand") {
    beginStudy(study, {"nvidia", "", "2027-01-25"}, "2");
    CHECK(statistics(study).recall.front().withoutStudy == 0);
    for (const char* card : {"h100-bandwidth", "h100-memory"}) answer(nextProblem(study, card), true, 12);
    localTime = "2027-01-06T03:59";  // still the 5th
    answer(nextProblem(study, "h100-bandwidth"), true, 5);
    answer(nextProblem(study, "h100-memory"), false, 30);
    answer(nextProblem(study, "h100-memory"), true, 7);
    localTime = "2027-01-06T04:00";

    const Statistics stats = statistics(study);
    CHECK(stats.seenCards == 2);
    CHECK(stats.streak == 2);
    CHECK(stats.calendar.at(1).reviews == 3);
    CHECK(stats.speed.at(0).medianShare == Approx(1.2));
    CHECK(stats.speed.at(1).medianSeconds == 6);
    // (1 + 0.9803 / 2.3065) ^ -0.1542, a day after a first Good; the second try on that day is no test of it.
    CHECK(overall(stats.bands).predicted == Approx(0.9468).margin(1e-4));
    CHECK(overall(stats.bands).actual == 0.5);
    CHECK(isoDate(stats.recall.back().day) == "2027-01-25");
    CHECK(stats.recall.back().withoutStudy < stats.recall.front().withoutStudy);
    CHECK(stats.recall.back().withPlan > 10 * stats.recall.front().withPlan);

    localTime = "2027-01-07T09:00";
    CHECK(statistics(study).streak == 0);
}

TEST_CASE_METHOD(Practiser, "A card that was last missed adds nothing to recall until it is passed") {
    answer(nextProblem(study, "h100-bandwidth"), true);
    answer(nextProblem(study, "h100-memory"), false);
    CHECK(statistics(study).recallOfSeen == 0.5);
    answer(nextProblem(study, "h100-memory"), true);
    CHECK(statistics(study).recallOfSeen == 1);
}

TEST_CASE_METHOD(Practiser, "A count of parameters is right with or without its B for billion") {
    const AnswerKey key = nextProblem(study, GENERATE("moe-active-parameters", "parameters-from-config")).key;
    const std::string billions = replaced(expectedText(key), " billion", "");
    CHECK(judge(billions, key).verdict == Verdict::Right);
    CHECK(judge(billions + "B", key).verdict == Verdict::Right);
}

TEST_CASE_METHOD(Practiser, "With the interview today there are statistics and a deck that does not fit is said so") {
    beginStudy(study, {"nvidia", "", "2027-01-04"}, "1");
    const Statistics stats = statistics(study);
    CHECK(stats.recall.size() == 1);
    CHECK_THAT(stats.deckWarning, mentions("does not fit"));
    CHECK_THAT(fitSummary(plan(study)), mentions("new cards that no review reaches"));
}

TEST_CASE_METHOD(Practiser,
                 "A review keeps its study day after a move to another zone and the order of a clock set back") {
    const Day day = study.studyDay();
    // The instant is of another day in every zone.
    study.store().record({0, day}, "Answered", [](Action& action) { action.add(Review{"drill:ridge-point", 3}); });
    localTime = "2027-01-02T09:00";
    answer(nextProblem(study, "ridge-point"), false);
    CHECK(study.log().reviews.at(0).when.studyDay == day);
    CHECK(study.log().reviews.at(1).when.studyDay == day - Days(2));
    CHECK(study.progress().card("drill:ridge-point")->memory.stability ==
          nextMemory(firstMemory(Rating::Good), 0, Rating::Again).stability);
}

TEST_CASE_METHOD(Practiser, "Reviews at night and next morning are a day apart and those of one long day are not") {
    const auto [first, second, elapsed] = GENERATE(table<const char*, const char*, int>(
        {{"2027-01-04T23:00", "2027-01-05T07:00", 1}, {"2027-01-04T05:00", "2027-01-04T23:00", 0}}));
    for (const char* time : {first, second}) {
        localTime = time;
        answer(nextProblem(study, "ridge-point"), true);
    }
    CHECK(study.progress().card("drill:ridge-point")->memory.stability ==
          nextMemory(firstMemory(Rating::Good), elapsed, Rating::Good).stability);
}
