#include "app/study/practice/questions.h"

#include "app/study/written.h"
#include "base/text.h"
#include "curriculum/task.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

constexpr const char* notesKind = "question-notes";

}  // namespace

Review questionReview(const Question& question, const QuestionAnswer& answer) {
    std::vector<std::string> points;
    for (const int point : answer.points) points.push_back(std::to_string(point));
    Review review{taskKey(TaskKind::Question, question.id), static_cast<int>(markAnswer(question, answer).rating),
                  answer.seconds, "", joined(points, ",")};
    std::vector<std::string> mistakes;
    for (const auto& judgement : judgeNumbers(question, answer.numbers))
        if (judgement && !judgement->mistake.empty()) mistakes.push_back(judgement->mistake);
    review.mistake = joined(mistakes, "\n");
    return review;
}

void addNotes(Action& action, const Question& question, std::string_view notes) {
    if (const std::string text = writtenText("The notes", notes); !text.empty())
        action.add(Document{notesKind, question.id, bodyOf({{"text", text}})});
}

CardOutcome answerQuestion(Study& study, const Question& question, const QuestionAnswer& answer) {
    return recordReview(study, question.title, questionReview(question, answer),
                        [&](Action& action) { addNotes(action, question, answer.notes); });
}

std::optional<QuestionNotes> lastNotes(Study& study, const Question& question) {
    for (const auto& notes : study.store().documents(notesKind))
        if (notes.id == question.id)
            return QuestionNotes{nlohmann::json::parse(notes.body).at("text"), notes.when.studyDay};
    return std::nullopt;
}

}  // namespace ridgepoint
