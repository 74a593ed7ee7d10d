#include "app/study/practice/chains.h"

#include "app/study/practice/problem_id.h"
#include "app/study/practice/team_gpu.h"
#include "base/names.h"
#include "base/text.h"

namespace ridgepoint {

ChainRun startChain(Study& study, std::string_view chain, std::optional<std::uint64_t> seed) {
    std::string name = chain.empty() ? mostUsefulCard(study, EvidenceKind::Chain) : std::string(chain);
    if (chain.find('@') != std::string_view::npos) {
        const ProblemId id = readProblemId(chain);
        name = id.card;
        seed = id.seed;
    }
    const Chain& found = findNamed("chain", name, study.curriculum().chains);
    return {found, study.content().facts, seed ? *seed : favouredSeed(study, found)};
}

Review chainReview(Study& study, const ChainRun& run, double seconds) {
    const Chain& chain = run.chain();
    if (!run.isOver()) throw badInput("Answer all {} steps of the chain first.", chain.steps.size());
    std::vector<std::string> typed;
    std::vector<std::string> mistakes;
    for (const ChainAnswer& step : run.answered()) {
        typed.push_back(step.typed);
        if (!step.judgement.mistake.empty()) mistakes.push_back(step.judgement.mistake);
    }
    const std::string card = Evidence{EvidenceKind::Chain, chain.id}.subjectKey();
    const Rating rating = rateAnswer(run.rightCount() == std::ssize(chain.steps), seconds, chain.seconds,
                                     study.progress().card(card), study.studyDay());
    return {card, static_cast<int>(rating), seconds, run.id(), joined(typed, "\n"), joined(mistakes, "\n")};
}

CardOutcome recordChain(Study& study, const ChainRun& run, double seconds) {
    return recordReview(study, run.chain().title, chainReview(study, run, seconds));
}

}  // namespace ridgepoint
