#pragma once

#include "app/study/study.h"
#include "curriculum/readiness.h"

namespace ridgepoint {

// A topic with all that belongs to it. The pointers are good for as long as the Study.
struct TopicView {
    const Topic* topic = nullptr;
    int minutes = 0;  // lesson, first resource, drills, questions and labs
    bool lessonRead = false;
    std::set<std::string> resourcesRead;
    std::vector<ItemStatus> items;
    std::vector<const Drill*> drills;
    std::vector<const Question*> questions;
    std::vector<const LabOutline*> labs;
};

// Each after those that it builds on.
[[nodiscard]] std::vector<TopicView> listTopics(Study& study);
[[nodiscard]] TopicView openTopic(Study& study, std::string_view topic);
[[nodiscard]] const Resource& findResource(Study& study, std::string_view resource);

}  // namespace ridgepoint
