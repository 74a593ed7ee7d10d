#pragma once

#include "drills/memory/card.h"
#include "drills/memory/fsrs_model.h"

#include <cstdint>

namespace ridgepoint {

enum class LearnerKind { Matched, Perturbed, Forgetful, Absent };

// Someone whose memory obeys FSRS, though perhaps not its defaults. Each card and visit has its own draws, so every
// policy meets the same luck.
class Learner {
public:
    struct Outcome {
        std::vector<Rating> ratings;  // the visit's first, then its steps on the same day
        double seconds = 0;
    };

    static constexpr double passSeconds = 15;

    Learner(LearnerKind kind, std::size_t cards, std::uint64_t seed);

    [[nodiscard]] bool isAway(int day) const;
    Outcome visit(std::size_t card, int day);
    // The true recall, averaged over all the cards; one never seen counts as 0.
    [[nodiscard]] double recallOn(int day) const;

private:
    struct Trace {
        Memory memory;
        int lastDay = 0;
        int visits = 0;
    };

    [[nodiscard]] double draw(std::uint64_t purpose, std::uint64_t first, std::uint64_t second = 0) const;
    [[nodiscard]] double normal(std::uint64_t index) const;
    void perturb();

    LearnerKind m_kind;
    std::uint64_t m_seed;
    FsrsModel m_model;
    std::vector<Trace> m_traces;
};

}  // namespace ridgepoint
