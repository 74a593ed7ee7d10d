#include "app/study/interviews/mocks.h"

#include "app/study/interviews/companies.h"
#include "app/study/interviews/gaps.h"
#include "app/study/plan/pinned_list.h"
#include "app/study/practice/problem_id.h"
#include "app/study/practice/team_gpu.h"
#include "app/study/written.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/planning/mock_tasks.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int testMinutes = 30;
constexpr int daysThatCount = 7;  // a mock this near its interview stands for the one in the plan

Mock withSteps(Mock mock, const std::vector<DrawnStep>& steps) {
    int needed = 0;
    for (const DrawnStep& step : steps) {
        mock.steps.push_back({step});
        needed += step.minutes;
    }
    // Where the bank runs out early, the clock allows only for what was drawn.
    const int rounded = (needed + 4) / 5 * 5;
    mock.minutes = mock.minutes > 0 ? std::min(mock.minutes, rounded) : rounded;
    return mock;
}

MockDraw drawFor(Study& study, const Mock& mock) {
    return {study.curriculum(), study.progress(), study.studyDay(), mock.minutes, mock.seed};
}

Mock drawnRound(Study& study, const MockRequest& request, std::uint64_t seed) {
    const Loop loop = loopAt(study, request.address);
    const std::vector<std::string> parts = split(request.address, '/');
    const Round* round = parts.size() > 2 ? &findNamed("round", parts[2], loop.track.rounds) : nullptr;
    const Mock mock{.address = loop.address() + (round != nullptr ? "/" + round->id : ""),
                    .title = fmt::format("{} ({})", round != nullptr ? round->name : "A mixed round", loop.title()),
                    .minutes = request.minutes.value_or(round != nullptr ? round->minutes : mockMinutes(loop.track)),
                    .seed = seed};
    return withSteps(mock, drawRound(drawFor(study, mock), loop.company, loop.track, round));
}

Mock drawn(Study& study, const MockRequest& request) {
    const std::uint64_t seed = request.seed ? *request.seed : freshSeed();
    if (request.address == mustKnowAddress)
        return withSteps({0, request.address, "The must-know run", 0, seed}, mustKnowSteps(study.curriculum()));
    if (!request.address.starts_with(testPrefix)) return drawnRound(study, request, seed);
    const Topic& topic = findNamed("topic", request.address.substr(testPrefix.size()), study.curriculum().topics);
    const Mock mock{0, std::string(testPrefix) + topic.id, "Practice test: " + topic.title,
                    request.minutes.value_or(testMinutes), seed};
    return withSteps(mock, drawTopicTest(drawFor(study, mock), topic));
}

// Once the steps are drawn, the seed gives only their numbers.
void leanToTeamGpu(Study& study, Mock& mock) {
    if (teamGpu(study) == nullptr) return;
    for (const auto& step : mock.steps)
        if (step.subject.kind == EvidenceKind::Chain)
            mock.seed = favouredSeed(study, findNamed("chain", step.subject.id, study.curriculum().chains));
}

// A mock of the plan ranges over its interview's track or its round, for as long as today's list gives it.
MockRequest withPlanResolved(Study& study, MockRequest request) {
    for (const TodayTask& listed : pinnedList(study))
        if (listed.task.kind == TaskKind::Mock && listed.task.subject == request.address && !request.minutes)
            request.minutes = listed.task.minutes;
    for (const PlannedMock& planned : plannedMocks(study.curriculum(), study.progress())) {
        if (planned.subject != request.address) continue;
        request.address = planned.address;
        request.minutes = request.minutes.value_or(planned.minutes);
    }
    return request;
}

std::vector<TaskMark> tasksMetBy(Study& study, const Mock& mock) {
    std::vector<TaskMark> marks;
    if (!mock.isOver() || 2 * mock.stepsDone() < mock.steps.size()) return marks;

    for (const PlannedMock& planned : plannedMocks(study.curriculum(), study.progress())) {
        const int daysLeft = daysBetween(study.studyDay(), planned.date);
        if (daysLeft < 0 || daysLeft > daysThatCount || !(mock.address + "/").starts_with(planned.address + "/"))
            continue;
        marks.push_back({taskKey(TaskKind::Mock, planned.subject), false, 0, mock.minutes, true});
        if (planned.address == mock.address) break;  // a round's mock does not stand for the whole loop's as well
    }
    return marks;
}

Mock save(Study& study, const std::string& summary, const Mock& mock, const std::function<void(Action&)>& more = {}) {
    const std::vector<TaskMark> marks = tasksMetBy(study, mock);
    study.record(summary, [&](Action& action) {
        action.add(toDocument(mock));
        for (const TaskMark& mark : marks) action.add(mark);
        if (more) more(action);
    });
    return findMock(study, mock.id);
}

std::optional<Mock> underWayAt(Study& study, const std::string& address) {
    for (const Mock& known : listMocks(study))
        if (known.address == address && !known.isOver()) return known;
    return std::nullopt;
}

}  // namespace

Mock proposeMock(Study& study, const MockRequest& request) {
    Mock fresh = drawn(study, withPlanResolved(study, request));
    if (!request.seed) leanToTeamGpu(study, fresh);
    if (const std::optional<Mock> known = underWayAt(study, fresh.address)) return *known;
    if (fresh.steps.empty())
        throw badInput("There is nothing to ask in \"{}\". Allow more minutes, or give the round a topic.",
                       fresh.title);
    return fresh;
}

Mock startMock(Study& study, Mock proposed) {
    if (proposed.id != 0) return proposed;
    return study.alone([&] {
        if (const std::optional<Mock> known = underWayAt(study, proposed.address)) return *known;
        proposed.id = study.store().freshDocumentNumber(mockKind);
        return save(study, "Started " + proposed.title, proposed);
    });
}

std::vector<Mock> listMocks(Study& study) {
    const Curriculum& curriculum = study.curriculum();
    return study.fromDocuments(mockKind, [&](const std::vector<Logged<Document>>& documents) {
        std::vector<Mock> mocks;
        for (const auto& document : documents)  // what has left the content can no longer be asked
            std::erase_if(mocks.emplace_back(mockOf(document)).steps,
                          [&](const MockStep& step) { return !step.result && !curriculum.titleOf(step.subject); });
        std::ranges::sort(mocks, std::greater(), &Mock::id);
        return mocks;
    });
}

Mock findMock(Study& study, int id) { return withId("mock", id, listMocks(study)); }

Mock mockInHand(Study& study) {
    auto documents = study.store().documents(mockKind);
    std::ranges::sort(documents, std::greater(), &Logged<Document>::action);
    for (const auto& document : documents)
        if (Mock mock = findMock(study, mockOf(document).id); !mock.isOver()) return mock;
    throw badInput("No mock is under way. Start one: ridgepoint mock start COMPANY");
}

Mock endMock(Study& study, const Mock& mock) {
    return study.alone([&] {
        Mock ended = findMock(study, mock.id);
        if (ended.isOver()) return ended;
        ended.wasEnded = true;
        return save(study, "Ended " + ended.title, ended);
    });
}

Mock recordStep(Study& study, const Mock& mock, const StepResult& result,
                const std::function<void(Action&)>& evidence) {
    return study.alone([&] {
        Mock next = findMock(study, mock.id);
        if (next.isOver() || next.seed != mock.seed || next.stepsDone() != mock.stepsDone())
            throw badInput("This mock has moved on elsewhere, so that answer was not saved. Open it again.");
        MockStep& step = next.steps[next.stepsDone()];
        step.result = result;
        return save(study, fmt::format("Finished {} in a mock", step.title), next, [&](Action& action) {
            evidence(action);
            if (step.isGap()) action.add(gapDocument(step.subject.subjectKey()));
        });
    });
}

}  // namespace ridgepoint
