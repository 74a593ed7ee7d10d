#include "app/study/labs/lab_run.h"
#include "base/names.h"
#include "curriculum/readiness.h"
#include "tests/support/catch.h"
#include "tests/support/user.h"

using namespace ridgepoint;

namespace {

void passWithSolution(Study& study, const std::string& lab) {
    if (study.progress().lab(lab).lastPassed) return;
    replaceLabSource(study, lab, findLab(study, lab).solution);
    const LabRunRequest request = prepareLabRunOfFile(study, lab, {});
    recordLabRun(study, request, gradeLabRun(request));
}

}  // namespace

TEST_CASE("All ten items of the GPU basics need a lab and are ticked by the solutions and right answers") {
    test::User user;
    Study study(user.setup());
    const Topic& topic = *findById(study.curriculum().topics, "gpu-basics");
    REQUIRE(topic.items.size() == 10);
    const auto isTicked = [&](const Item& item, const std::vector<std::string>& answered) {
        Progress progress = study.progress();
        for (const std::string& card : answered) progress.review(card, study.studyDay(), Rating::Good);
        return itemStatus(study.curriculum(), topic, item, progress, study.studyDay()).proven;
    };
    std::vector<std::string> cards;
    std::vector<std::string> labIds;
    for (const Item& item : topic.items)
        for (const Evidence& evidence : item.evidence) {
            if (evidence.kind == EvidenceKind::Lab)
                labIds.push_back(evidence.id);
            else
                cards.push_back(evidence.subjectKey());
        }
    for (const Item& item : topic.items) CHECK_FALSE(isTicked(item, cards));
    for (const std::string& lab : labIds) passWithSolution(study, lab);
    for (const Item& item : topic.items) {
        CAPTURE(item.id);
        CHECK(isTicked(item, cards));
    }
}
