#include "app/study/interviews/mock_steps.h"

#include "app/study/practice/chains.h"
#include "app/study/practice/questions.h"
#include "app/study/written.h"
#include "base/files.h"
#include "base/names.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

constexpr std::int64_t longestSitting = 7200;  // seconds on one step

std::filesystem::path draftFile(const Study& study, const Mock& mock) {
    return mockFolder(study, mock) / fmt::format("step-{}.json", mock.stepsDone() + 1);
}

Problem drillInHand(Study& study, const Mock& mock) {
    return nextProblem(study, mock.subjectInHand(EvidenceKind::Drill), mock.seed);
}

Judgement answerOrGiveUp(ChainRun& run, std::string_view typed) {
    return trimmed(typed).empty() ? run.giveUp() : run.answer(typed);
}

ChainRun chainInHand(Study& study, const Mock& mock) {
    ChainRun run = startChain(study, mock.subjectInHand(EvidenceKind::Chain), mock.seed);
    for (const std::string& typed : loadDraft(study, mock).answer.numbers)
        if (run.answered().size() + 1 < run.chain().steps.size()) answerOrGiveUp(run, typed);
    return run;
}

void requireReadable(const Judgement& judgement) {
    if (judgement.verdict == Verdict::Unreadable) throw badInput("{}", judgement.mistake);
}

void score(StepResult& result, const std::string& asked, std::string_view typed, const Judgement& judgement) {
    if (judgement.verdict == Verdict::Right) {
        ++result.made;
        return;
    }
    const std::string given = trimmed(typed).empty() ? "You gave up." : fmt::format("You gave {}.", trimmed(typed));
    result.missed.emplace_back(
        trimmed(fmt::format("{} The answer is {}. {} {}", asked, judgement.expected, given, judgement.mistake)));
}

Mock answerDrill(Study& study, const Mock& mock, std::string_view typed, double seconds) {
    const Problem problem = drillInHand(study, mock);
    const Judgement judgement = trimmed(typed).empty() ? givenUp(problem) : judge(typed, problem.key);
    requireReadable(judgement);
    StepResult result{seconds};
    score(result, problem.prompt, typed, judgement);
    const Review review = problemReview(study, problem, judgement, typed, seconds);
    return recordStep(study, mock, result, [&](Action& action) { action.add(review); });
}

Mock answerChain(Study& study, const Mock& mock, std::string_view typed, double seconds) {
    ChainRun run = chainInHand(study, mock);
    requireReadable(answerOrGiveUp(run, typed));
    StepResult result{seconds};
    StepDraft draft{{.seconds = seconds}};
    for (const ChainAnswer& answer : run.answered()) {
        score(result, answer.title + ".", answer.typed, answer.judgement);
        draft.answer.numbers.push_back(answer.typed);
    }
    if (!run.isOver()) {
        saveDraft(study, mock, draft);
        return mock;
    }
    const Review review = chainReview(study, run, seconds);
    return recordStep(study, mock, result, [&](Action& action) { action.add(review); });
}

}  // namespace

std::filesystem::path mockFolder(const Study& study, const Mock& mock) {
    return study.setup().home / "mocks" / fmt::format("{}-{}", mock.id, mock.seed);
}

StepDraft loadDraft(Study& study, const Mock& mock) {
    try {
        const auto kept = nlohmann::json::parse(readFile(draftFile(study, mock)));
        if (kept.at("subject") != mock.current().subject.subjectKey()) return {};
        return {{kept.at("points"), kept.at("numbers"), kept.at("asked"), kept.at("follow_ups"), kept.at("notes"),
                 kept.at("seconds")},
                kept.at("revealed")};
    } catch (const std::exception&) {
        return {};
    }
}

void saveDraft(Study& study, const Mock& mock, const StepDraft& draft) {
    const QuestionAnswer& answer = draft.answer;
    writeFile(draftFile(study, mock), bodyOf({{"subject", mock.current().subject.subjectKey()},
                                              {"points", answer.points},
                                              {"numbers", answer.numbers},
                                              {"asked", answer.askedForFact},
                                              {"follow_ups", answer.followUps},
                                              {"notes", answer.notes},
                                              {"seconds", answer.seconds},
                                              {"revealed", draft.isRevealed}}));
}

double secondsSinceSaved(const Study& study, const Mock& mock) {
    const std::int64_t seconds = study.now().unixSeconds - mock.saved.unixSeconds;
    return seconds > 0 && seconds <= longestSitting ? static_cast<double>(seconds) : 0;
}

const Question& mockQuestion(Study& study, const Mock& mock) {
    return findNamed("question", mock.subjectInHand(EvidenceKind::Question), study.curriculum().questions);
}

Mock answerMockQuestion(Study& study, const Mock& mock, const QuestionAnswer& answer) {
    const Question& question = mockQuestion(study, mock);
    const Marks marks = markAnswer(question, answer);
    return recordStep(study, mock, {answer.seconds, marks.made, marks.missed}, [&](Action& action) {
        action.add(questionReview(question, answer));
        addNotes(action, question, answer.notes);
    });
}

NumberAsked mockNumber(Study& study, const Mock& mock) {
    if (mock.current().subject.kind != EvidenceKind::Chain) return {.problem = drillInHand(study, mock)};
    const ChainRun run = chainInHand(study, mock);
    return {run.scenario(), run.answered(), run.current(), run.carried(), run.chain().steps.size()};
}

Mock answerMockNumber(Study& study, const Mock& mock, std::string_view typed, double seconds) {
    const bool isChain = mock.current().subject.kind == EvidenceKind::Chain;
    return isChain ? answerChain(study, mock, typed, seconds) : answerDrill(study, mock, typed, seconds);
}

}  // namespace ridgepoint
