#pragma once

#include "app/store/store.h"
#include "curriculum/planning/placement.h"

// How the placement test is kept.
namespace ridgepoint {

struct PlacementRecord {
    PlacementTest test;
    std::string problem{};  // the id of the one to answer; empty once the test is over
    bool isDecided = false;
    std::set<std::string> skipped{};  // topics
    std::set<std::string> problemsAsked{};  // in this sitting and those before it

    // The keys of the lessons and resources that the user chose to skip.
    [[nodiscard]] std::set<std::string> skippedReading() const;
};

// With no topics, if the test was never begun.
[[nodiscard]] PlacementRecord readPlacement(const Store& store);
[[nodiscard]] Document toDocument(const PlacementRecord& record);

}  // namespace ridgepoint
