// Times what a user waits for, with a long history and with none. See docs/measurements.md.

#include "app/study/cards/own_notes.h"
#include "app/study/plan/today.h"
#include "app/study/practice/practice.h"
#include "app/study/undo.h"
#include "base/folders.h"

#include <unistd.h>

#include <algorithm>
#include <random>

using namespace ridgepoint;
namespace fs = std::filesystem;

namespace {

constexpr int repeats = 15;
constexpr int reviewCount = 50'000;
constexpr int ownCardCount = 20'000;
constexpr int daysOfHistory = 300;

struct Profile {
    const char* name;
    int reviews = 0;
    int ownCards = 0;
};

StudySetup setupIn(const fs::path& home) {
    return {home, shippedDataFolder(), [] { return localMoment("2027-01-04T09:00"); }};
}

void fill(Study& study, const Profile& profile) {
    study.store().record(study.now(), "Made cards", [&](Action& action) {
        for (int number = 1; number <= profile.ownCards; ++number)
            action.add(documentOf({.number = number,
                                   .guid = std::to_string(number),
                                   .front = fmt::format("What is on card {}?", number),
                                   .back = "An answer of a usual length."}));
    });
    std::vector<std::string> cards = activeOwnCardKeys(study);
    for (const CardSummary& summary : listCards(study)) cards.push_back(summary.card.subjectKey());
    std::mt19937_64 random(1);
    const Moment now = study.now();
    study.store().record(now, "Made a history", [&](Action& action) {
        for (int index = 0; index < profile.reviews; ++index) {
            const std::int64_t daysAgo =
                daysOfHistory - static_cast<std::int64_t>(index) * daysOfHistory / profile.reviews;
            const Rating rating = random() % 8 == 0 ? Rating::Again : Rating::Good;
            action.add(
                Review{cards[random() % cards.size()], static_cast<int>(rating), 20, "ridge-point@123456", "295"},
                {now.unixSeconds - daysAgo * 86'400, now.studyDay - Days(daysAgo)});
        }
    });
    beginStudy(study, {"nvidia", "", "2027-03-05"}, "2");
}

void answerOne(Study& study) {
    const Problem problem = nextProblem(study);
    answerProblem(study, problem, expectedText(problem.key), 20);
}

struct Wait {
    const char* name;
    void (*work)(Study& open);
};

// Those that open a Study of their own do what a new process does.
constexpr std::array<Wait, 6> waits{{
    {"answer, and draw the next problem",
     [](Study& open) {
         answerOne(open);
         std::ignore = nextProblem(open);
     }},
    {"undo, and draw it again", [](Study& open) { std::ignore = problemWithId(open, undo(open).problem); }},
    {"today's list", [](Study& open) { std::ignore = today(open); }},
    {"the plan for 60 days", [](Study& open) { std::ignore = plan(open); }},
    {"start, and `drill next`",
     [](Study& open) {
         Study fresh(open.setup());
         std::ignore = nextProblem(fresh);
     }},
    {"start, and `drill answer`",
     [](Study& open) {
         Study fresh(open.setup());
         answerOne(fresh);
     }},
}};

// The stores take turns, so that other load on the machine falls on all alike.
std::vector<double> medianMilliseconds(const Wait& wait, std::list<Study>& studies) {
    std::vector<std::vector<double>> times(studies.size());
    for (int repeat = 0; repeat < repeats; ++repeat) {
        auto own = times.begin();
        for (Study& study : studies) {
            const auto start = std::chrono::steady_clock::now();
            wait.work(study);
            own++->push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& own : times) {
        std::ranges::sort(own);
        medians.push_back(own[own.size() / 2]);
    }
    return medians;
}

}  // namespace

int main() {
    constexpr std::array<Profile, 3> profiles{
        {{"empty"}, {"50,000 reviews", reviewCount}, {"and 20,000 own cards", reviewCount, ownCardCount}}};
    const fs::path folder = fs::temp_directory_path() / fmt::format("ridgepoint-benchmark-{}", getpid());
    std::list<Study> studies;
    fmt::print("| median ms (times empty) |");
    for (const Profile& profile : profiles) {
        fill(studies.emplace_back(setupIn(folder / profile.name)), profile);
        fmt::print(" {} |", profile.name);
    }
    fmt::print("\n|---|---|---|---|\n");
    for (const Wait& wait : waits) {
        const std::vector<double> times = medianMilliseconds(wait, studies);
        fmt::print("| {} | {:.1f} | {:.1f} ({:.1f}) | {:.1f} ({:.1f}) |\n", wait.name, times[0], times[1],
                   times[1] / times[0], times[2], times[2] / times[0]);
    }
    fs::remove_all(folder);
}
