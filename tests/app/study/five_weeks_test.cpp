#include "app/study/plan/today.h"
#include "app/study/practice/practice.h"
#include "app/study/readiness/ready.h"
#include "base/text.h"
#include "benchmarks/scheduler/learner.h"
#include "tests/curriculum/promises.h"
#include "tests/support/user.h"

#include <numeric>

using namespace ridgepoint;
using test::mentions;

namespace {

const Day firstDay = parseDay("2027-01-04").value();

// NVIDIA in three weeks and Jane Street in five, with a memory that the scheduler's defaults do not describe.
struct Candidate : test::User {
    Study study{setup()};
    Learner memory;
    std::map<std::string, std::size_t> cardNumbers;

    Candidate(std::uint64_t seed, const char* hours) : memory(LearnerKind::Perturbed, 2000, seed) {
        beginStudy(study, {"NVIDIA", "", "2027-01-25"}, hours);
        addInterview(study, {"Jane Street", "", "2027-02-08"});
    }

    void wakeOn(int day) { localTime = isoDate(firstDay + Days(day)) + "T19:00"; }

    std::vector<Review> answersToday() {
        std::vector<Review> reviews;
        for (const Evidence& card : cardsLeftToday(study)) {
            const std::string key = card.subjectKey();
            const std::size_t number = cardNumbers.try_emplace(key, cardNumbers.size()).first->second;
            const Rating first = memory.visit(number, daysBetween(firstDay, study.studyDay())).ratings.front();
            reviews.push_back({key, static_cast<int>(first)});
            if (first == Rating::Again && !isAnsweredOnceADay(key))
                reviews.push_back({key, static_cast<int>(Rating::Good)});
        }
        return reviews;
    }

    void runLab(const std::string& id, bool passes) {
        LabRun run{id, "sim", passes, passes};
        for (const auto& goal : findById(study.curriculum().labs, id)->goals) run.goalsMet.push_back(goal.id);
        study.record("Ran a lab", [&](Action& action) { action.add(run, {}); });
    }

    // Returns whether a lab failed.
    bool doAllButCards(bool failsLabs = false) {
        bool failed = false;
        for (const auto& [task, state] : today(study).tasks) {
            const bool endsLab = task.kind == TaskKind::Lab && task.isLastPart;
            if (endsLab) runLab(task.subject, !failsLabs);
            if (!endsLab && state == TaskState::Open) finishTask(study, task.id());
            failed = failed || (endsLab && failsLabs);
        }
        return failed;
    }

    std::vector<std::string> todaysIds() {
        std::vector<std::string> ids;
        for (const TodayTask& listed : today(study).tasks) ids.push_back(listed.task.id());
        return ids;
    }

    std::string news() { return joined(today(study).news, " "); }

    void checkPromises() {
        const Plan laid = plan(study);
        const test::Promises promises{study.curriculum(), study.progress(), laid};
        promises.noDayOverflows();
        promises.prerequisitesComeFirst();
        promises.workComesBeforeItsRound();
        promises.nothingIsLearntTwice();
        promises.orderOfPreparationHolds();
        promises.reviewsGetTheirTime();
        promises.mocksComeLateAndEvesAreQuiet();
        promises.anInterviewDayIsAWarmUp();
        promises.alternativesAreNotPlanned();
        promises.daysMixReadingWithDoing();
        const auto idsOf = [](const Plan& one) {
            std::vector<std::string> ids;
            for (const PlanDay& day : one.days)
                for (const Task& task : day.tasks) ids.push_back(isoDate(day.date) + task.id());
            return ids;
        };
        CHECK(idsOf(plan(study)) == idsOf(laid));
    }
};

}  // namespace

TEST_CASE("The promises hold through five weeks with missed days a failed lab and a moved date") {
    Candidate user(1, "1");
    bool hasFailed = false;
    bool failedYesterday = false;
    std::vector<Day> mockDays;
    std::set<std::string> lessonsRead;
    for (int day = 0; day < 35; ++day) {
        CAPTURE(day);
        user.wakeOn(day);
        if (day >= 6 && day < 11) continue;
        if (day == 11) CHECK_THAT(user.news(), mentions("You missed 5 days") && mentions("Now left out"));
        if (failedYesterday) CHECK_THAT(user.news(), mentions("has not passed yet"));
        if (day == 16) {
            moveInterview(user.study, 1, "2027-01-28");
            CHECK_THAT(user.news(), mentions("from Mon 25 Jan to Thu 28 Jan") && mentions("Now in the plan"));
        }
        user.checkPromises();

        for (const TodayTask& listed : today(user.study).tasks) {
            if (listed.task.kind == TaskKind::Mock) mockDays.push_back(user.study.studyDay());
            if (listed.task.kind == TaskKind::Lesson) CHECK(lessonsRead.insert(listed.task.id()).second);
        }
        const std::vector<std::string> morning = user.todaysIds();
        for (const Review& review : user.answersToday()) recordReview(user.study, review.card, review);
        failedYesterday = user.doAllButCards(day > 10 && !hasFailed);
        hasFailed = hasFailed || failedYesterday;
        CHECK(user.todaysIds() == morning);
    }
    CHECK(hasFailed);
    // Four days before NVIDIA's new date, and before Jane Street's.
    CHECK(mockDays == std::vector{parseDay("2027-01-24").value(), parseDay("2027-02-04").value()});
    // Both ask the roofline, which was learnt for NVIDIA.
    const CardState* shared = user.study.progress().card("drill:ridge-point");
    REQUIRE(shared != nullptr);
    CHECK(shared->recallOn(parseDay("2027-02-08").value()) > 0.9);
    CHECK(isFinished(user.study.progress(), TaskKind::Question, "measured-story"));
}

TEST_CASE("The first forecast is within five points on average for learners with perturbed memories") {
    std::vector<double> errors;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Candidate user(seed, std::array{"0.5", "1", "2"}.at(seed % 3));
        const std::vector<CompanyReadiness> first = readiness(user.study);
        for (int day = 0; day <= 35; ++day) {
            user.wakeOn(day);
            for (const CompanyReadiness& company : first) {
                if (company.date != user.study.studyDay()) continue;
                const double reached = readiness(user.study, company.company->id).front().now.fraction;
                UNSCOPED_INFO("seed " << seed << ": forecast " << company.onTheDay << ", reached " << reached);
                errors.push_back(std::abs(reached - company.onTheDay));
            }
            const std::vector<Review> reviews = user.answersToday();
            user.study.record("Answered", [&](Action& action) {
                for (const Review& review : reviews) action.add(review);
            });
            user.doAllButCards();
        }
    }
    CHECK(std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size()) <= 0.05);
}
