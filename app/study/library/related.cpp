#include "app/study/library/related.h"

#include "app/study/library/explainer_pages.h"
#include "base/names.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool names(const std::vector<Evidence>& list, const Evidence& card) {
    return std::ranges::any_of(list, [&](const Evidence& one) { return one.kind == card.kind && one.id == card.id; });
}

// A lab's goal stands for its lab.
void addOnce(std::vector<Related>& list, const Curriculum& all, const Evidence& evidence) {
    const std::optional<std::string> title = all.titleOf({evidence.kind, evidence.id});
    if (title && std::ranges::count(list, evidence.subjectKey(), &Related::link) == 0)
        list.push_back({kindName(evidence.kind), evidence.subjectKey(), *title});
}

}  // namespace

std::vector<Related> itemsShownBy(Study& study, const Evidence& card) {
    std::vector<Related> list;
    for (const Topic& topic : study.curriculum().topics)
        for (const Item& item : topic.items)
            if (names(item.evidence, card))
                list.push_back({"item", fmt::format("topic:{}#{}", topic.id, item.id), item.text});
    return list;
}

std::vector<Related> relatedTo(Study& study, const Evidence& card, std::string_view topic) {
    const Curriculum& all = study.curriculum();
    std::vector<Related> list;
    if (const Topic* own = findById(all.topics, topic)) list.push_back({"lesson", "lesson:" + own->id, own->title});
    for (const ExplainerPage& page : listExplainers(study))
        if (names(page.practice, card)) list.push_back({"explainer", "explainer:" + page.id, page.title});
    for (const Question& question : all.questions) {
        if (names(question.provedBy, card)) addOnce(list, all, {EvidenceKind::Question, question.id});
        if (card.kind != EvidenceKind::Question || card.id != question.id) continue;
        for (const Evidence& proof : question.provedBy) addOnce(list, all, proof);
    }
    for (const Related& item : itemsShownBy(study, card))
        list.push_back({item.kind, item.link, "Shows that you can " + item.title});
    return list;
}

std::vector<Related> stillToProve(Study& study, const TopicView& view) {
    std::vector<Related> list;
    for (const ItemStatus& item : view.items)
        for (const EvidenceStatus& status : item.evidence)
            if (!item.ticked() && !status.holds) addOnce(list, study.curriculum(), status.evidence);
    return list;
}

}  // namespace ridgepoint
