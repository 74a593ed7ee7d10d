#include "curriculum/planning/behavioural.h"

#include "base/names.h"

namespace ridgepoint {

bool isBehaviouralCore(const Curriculum& curriculum, const Task& task) {
    if (task.topic != behaviouralTopic) return false;
    const Question* question = task.kind == TaskKind::Question ? findById(curriculum.questions, task.subject) : nullptr;
    return task.kind == TaskKind::Lesson || (question != nullptr && question->mustKnow);
}

}  // namespace ridgepoint
