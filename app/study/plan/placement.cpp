#include "app/study/plan/placement.h"

#include "app/study/plan/placement_record.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/practice/practice.h"
#include "app/study/practice/problem_id.h"
#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::string nextProblemId(Study& study, const PlacementTest& test) {
    const Drill* drill = nextPlacementDrill(study.curriculum(), test);
    return drill != nullptr ? nextProblem(study, drill->id).id : "";
}

// Where its drill has left the content, another takes its place, the same each time.
std::optional<Problem> problemInHand(Study& study, const PlacementRecord& record) {
    if (record.problem.empty()) return std::nullopt;
    const ProblemId id = readProblemId(record.problem);
    const Drill* drill = findById(study.curriculum().drills, id.card);
    if (drill == nullptr) drill = nextPlacementDrill(study.curriculum(), record.test);
    return drill != nullptr ? std::optional(nextProblem(study, drill->id, id.seed)) : std::nullopt;
}

PlacementRecord recordAt(Study& study, const Problem& problem) {
    PlacementRecord record = readPlacement(study.store());
    if (const auto inHand = problemInHand(study, record); !inHand || inHand->id != problem.id)
        throw badInput("The placement test is not at that problem, so the answer was not saved. Open the test again.");
    return record;
}

Placement save(Study& study, const std::string& summary, const PlacementRecord& record) {
    study.record(summary, [&](Action& action) { action.add(toDocument(record)); });
    return placement(study);
}

// What was shown or skipped stands, and costs the new sitting no time.
PlacementTest nextSitting(Study& study, const PlacementRecord& before) {
    const Curriculum& curriculum = study.curriculum();
    const auto stands = [&](const std::string& topic) {
        return before.skipped.contains(topic) || placingOf(curriculum, before.test, topic) == Placing::Shown;
    };
    PlacementTest test;
    for (const PlacementTopic& topic : before.test.topics)
        if (stands(topic.id)) test.topics.push_back(topic);
    for (PlacementTopic& topic : placementTopics(curriculum, study.progress(), study.studyDay()))
        if (findById(test.topics, topic.id) == nullptr) test.topics.push_back(std::move(topic));
    for (const PlacementAnswer& answer : before.test.answers)
        if (stands(answer.topic)) test.answers.emplace_back(answer).seconds = 0;
    return test;
}

}  // namespace

bool PlacedTopic::canBeSkipped() const { return isSkipped || placing == Placing::Shown || placing == Placing::Implied; }

std::string PlacedTopic::evidenceText() const {
    if (asked > 0) return fmt::format("{} of {} right", right, asked);
    if (placing == Placing::Implied) return "Not asked, but you showed a topic that builds on it";
    return placing == Placing::CannotAsk ? "Too few drills to judge it by" : "Not asked";
}

std::set<std::string> Placement::toSkip() const {
    std::set<std::string> ids;
    for (const PlacedTopic& topic : topics)
        if (topic.isSkipped || (stage != PlacementStage::Decided && topic.placing == Placing::Shown))
            ids.insert(topic.id);
    return ids;
}

int Placement::minutesOf(const std::set<std::string>& ids) const {
    int minutes = 0;
    for (const PlacedTopic& topic : topics) minutes += ids.contains(topic.id) ? topic.minutes : 0;
    return minutes;
}

std::string Placement::progressText() const {
    return fmt::format("Problem {}, about {} min left", answered + 1, wholeMinutes(secondsLeft));
}

std::string Placement::summary() const {
    if (stage == PlacementStage::NotBegun) return "You have not taken the placement test.";
    if (stage == PlacementStage::Asking)
        return fmt::format("The test is under way, with {} so far.", counted(answered, "answer"));
    const std::set<std::string> ids = toSkip();
    if (ids.empty())
        return stage == PlacementStage::Decided ? "Nothing is skipped." : "No topic was shown, so the plan keeps all.";
    return fmt::format("You {} the lessons and reading of {}: {}.",
                       stage == PlacementStage::Decided ? "skip" : "can skip", counted(std::ssize(ids), "topic"),
                       durationText(minutesOf(ids)));
}

Placement placement(Study& study) {
    using enum PlacementStage;
    const PlacementRecord record = readPlacement(study.store());
    const PlacementTest& test = record.test;
    if (test.topics.empty()) return {};
    Placement view{record.isDecided ? Decided : Deciding, problemInHand(study, record),
                   static_cast<int>(std::ranges::count_if(test.answers, std::identity{}, &PlacementAnswer::seconds)),
                   std::max(0.0, placementMinutes * 60 - test.secondsSpent())};
    if (view.problem) view.stage = Asking;
    const Curriculum& curriculum = study.curriculum();
    for (const PlacementTopic& topic : test.topics)
        if (const Topic* known = findById(curriculum.topics, topic.id))
            view.topics.push_back({topic.id, known->title, placingOf(curriculum, test, topic.id),
                                   test.count(topic.id, PlacementReply::Right), test.asked(topic.id), topic.minutes,
                                   record.skipped.contains(topic.id)});
    return view;
}

Placement startPlacement(Study& study) {
    return study.alone([&] {
        PlacementRecord record = readPlacement(study.store());
        if (problemInHand(study, record)) return placement(study);
        record.test = nextSitting(study, record);
        record.problem = nextProblemId(study, record.test);
        record.isDecided = false;
        if (record.problem.empty())
            throw badInput("No topic that drills can test has reading left in your plan. Go on with today's list.");
        return save(study, "Started the placement test", record);
    });
}

PlacementOutcome answerPlacement(Study& study, const Problem& problem, const std::optional<std::string>& typed,
                                 double seconds) {
    const Judgement judgement = typed ? judge(*typed, problem.key) : givenUp(problem);
    const bool isRight = judgement.verdict == Verdict::Right;
    const PlacementReply miss = typed ? PlacementReply::Wrong : PlacementReply::NotKnown;
    const Drill& drill = drillOf(study, problem);
    return study.alone([&]() -> PlacementOutcome {
        PlacementRecord record = recordAt(study, problem);
        if (judgement.verdict == Verdict::Unreadable) return {judgement};
        record.test.add(drill, isRight ? PlacementReply::Right : miss, seconds);
        record.problemsAsked.insert(problem.id);
        record.problem = nextProblemId(study, record.test);

        // What was never learnt has not been forgotten: as a lapse, it would come back daily before its lesson.
        const Review review = problemReview(study, problem, judgement, typed.value_or(""), seconds);
        const bool isReview = isRight || study.progress().card(review.card) != nullptr;
        const auto fill = [&](Action& action) {
            action.add(toDocument(record));
            if (isReview) action.add(review);
        };
        return {judgement, study.record("Placement test: " + drill.title, fill)};
    });
}

Placement endPlacement(Study& study) {
    return study.alone([&] {
        PlacementRecord record = readPlacement(study.store());
        if (record.problem.empty()) throw badInput("No placement test is under way. Start one: ridgepoint placement");
        record.problem.clear();
        return save(study, "Ended the placement test", record);
    });
}

Placement skipPlacedTopics(Study& study, const std::set<std::string>& topics) {
    return study.alone([&] {
        const Placement now = placement(study);
        if (now.stage == PlacementStage::NotBegun || now.stage == PlacementStage::Asking)
            throw badInput("{} Finish it first: ridgepoint placement", now.summary());
        PlacementRecord record = readPlacement(study.store());
        record.skipped.clear();
        for (const std::string& name : topics) {
            const Topic& topic = findNamed("topic", name, study.curriculum().topics);
            if (const PlacedTopic* placed = findById(now.topics, topic.id);
                placed == nullptr || !placed->canBeSkipped())
                throw badInput("The test did not show {}. If you know it all the same: ridgepoint topic known {}",
                               topic.title, topic.id);
            record.skipped.insert(topic.id);
        }
        record.isDecided = true;
        const std::string summary = record.skipped.empty()
                                        ? "Kept all the reading"
                                        : "Skipped the reading of " + counted(std::ssize(record.skipped), "topic");
        study.record(summary, [&](Action& action) {
            action.add(toDocument(record));
            action.add(todayChangeDocument(OpenTasks::Replanned));
        });
        return placement(study);
    });
}

}  // namespace ridgepoint
