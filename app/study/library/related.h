#pragma once

#include "app/study/library/library.h"

// How lessons, explainers, items, drills, questions and labs lead to each other.
namespace ridgepoint {

struct Related {
    std::string_view kind;  // "lesson", "explainer", "item", or a kind of evidence
    std::string link;  // "lab:transpose"; for an item "topic:TOPIC#ITEM"
    std::string title;
};

// The items that a card or a lab is evidence for, each titled with its text.
[[nodiscard]] std::vector<Related> itemsShownBy(Study& study, const Evidence& card);

// For a card of `topic`: what teaches it, what proves it or is proved by it, and the items that it is evidence for.
[[nodiscard]] std::vector<Related> relatedTo(Study& study, const Evidence& card, std::string_view topic);

// The evidence that the topic's unticked items still lack, in their order, each card or lab once.
[[nodiscard]] std::vector<Related> stillToProve(Study& study, const TopicView& view);

}  // namespace ridgepoint
