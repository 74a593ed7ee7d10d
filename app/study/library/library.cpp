#include "app/study/library/library.h"

#include "base/names.h"
#include "curriculum/planning/work.h"

namespace ridgepoint {
namespace {

TopicView viewOf(Study& study, const Topic& topic) {
    const Curriculum& curriculum = study.curriculum();
    const Progress& progress = study.progress();
    TopicView view{.topic = &topic,
                   .lessonRead = isFinished(progress, TaskKind::Lesson, topic.id),
                   .drills = ofTopic(curriculum.drills, topic),
                   .questions = ofTopic(curriculum.questions, topic),
                   .labs = ofTopic(curriculum.labs, topic)};
    for (const Task& task : tasksOf(curriculum, topic)) view.minutes += task.minutes;
    for (const Resource& resource : topic.resources)
        if (isFinished(progress, TaskKind::Resource, resource.id)) view.resourcesRead.insert(resource.id);
    for (const Item& item : topic.items)
        view.items.push_back(itemStatus(curriculum, topic, item, progress, study.studyDay()));
    return view;
}

}  // namespace

std::vector<TopicView> listTopics(Study& study) {
    std::vector<TopicView> views;
    for (const Topic* topic : allTopicsInOrder(study.curriculum())) views.push_back(viewOf(study, *topic));
    return views;
}

TopicView openTopic(Study& study, std::string_view topic) {
    return viewOf(study, findNamed("topic", topic, study.curriculum().topics));
}

const Resource& findResource(Study& study, std::string_view resource) {
    std::vector<const Resource*> resources;
    std::vector<Names> names;
    for (const Topic& topic : study.curriculum().topics)
        for (const Resource& listed : topic.resources) {
            resources.push_back(&listed);
            names.push_back({listed.id, listed.title});
        }
    return *resources[matchName("resource", resource, names)];
}

}  // namespace ridgepoint
