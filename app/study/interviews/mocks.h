#pragma once

#include "app/study/interviews/mock.h"
#include "app/study/study.h"

namespace ridgepoint {

constexpr std::string_view mustKnowAddress = "must-know";
constexpr std::string_view testPrefix = "test:";

struct MockRequest {
    // As Mock::address, with names matched loosely; a company alone; or the subject of a mock in the plan.
    std::string address;
    std::optional<int> minutes{};
    std::optional<std::uint64_t> seed{};
};

// The mock of that address that is under way, or else a fresh draw that is not started. It records nothing.
[[nodiscard]] Mock proposeMock(Study& study, const MockRequest& request);
// If one of that address is under way, it is returned in place of a second.
Mock startMock(Study& study, Mock proposed);

// Newest first.
[[nodiscard]] std::vector<Mock> listMocks(Study& study);
[[nodiscard]] Mock findMock(Study& study, int id);
// Of those under way, the one last worked on.
[[nodiscard]] Mock mockInHand(Study& study);

// Before its last step. What was done stays, with its gaps.
Mock endMock(Study& study, const Mock& mock);

// Saves the result of the step in hand, its gap if it has one and whatever `evidence` adds, as one action.
// Throws if another program has moved the mock on.
Mock recordStep(Study& study, const Mock& mock, const StepResult& result, const std::function<void(Action&)>& evidence);

}  // namespace ridgepoint
