#pragma once

#include "app/store/log.h"
#include "curriculum/mock_draw.h"

namespace ridgepoint {

struct StepResult {
    double seconds = 0;  // 0 if untimed
    int made = 0;
    std::vector<std::string> missed{};  // Markdown for a question, else plain

    [[nodiscard]] int possible() const { return made + static_cast<int>(missed.size()); }
};

struct MockStep : DrawnStep {
    std::optional<StepResult> result{};

    [[nodiscard]] bool isGap() const { return result && !result->missed.empty(); }
    // "4 of 6 points, self-rated; 7:10 of 8 min", or "Not reached".
    [[nodiscard]] std::string scoreText() const;
};

// A timed run of steps: a company's round, a topic's test or the must-know set. Once it is over, it is its own report.
struct Mock {
    int id = 0;  // 0 until it is started
    std::string address;  // "COMPANY/TRACK", "COMPANY/TRACK/ROUND", "test:TOPIC" or "must-know"
    std::string title;
    int minutes = 0;
    std::uint64_t seed = 0;
    std::vector<MockStep> steps{};
    bool wasEnded = false;  // before its last step
    Moment saved{};  // when it was started, or its last step was done

    [[nodiscard]] std::size_t stepsDone() const;
    [[nodiscard]] bool isOver() const { return wasEnded || stepsDone() == steps.size(); }
    // Throws once it is over.
    [[nodiscard]] const MockStep& current() const;
    // The id of what it asks. Throws if that is of another kind.
    [[nodiscard]] const std::string& subjectInHand(EvidenceKind kind) const;
    // Of the steps that were done.
    [[nodiscard]] StepResult total() const;

    // "5 questions, 1 chain".
    [[nodiscard]] std::string contentsText() const;
    // "2 of 6 done", or once it is over "17 of 24 points in 41:05, of the 45 min allowed".
    [[nodiscard]] std::string standingText() const;
    // What went into the plan, and what was not reached.
    [[nodiscard]] std::string gapsText() const;
};

constexpr const char* mockKind = "mock";
[[nodiscard]] Document toDocument(const Mock& mock);
[[nodiscard]] Mock mockOf(const Logged<Document>& document);

// "4:05", or "1:04:05".
[[nodiscard]] std::string clockText(double seconds);

}  // namespace ridgepoint
