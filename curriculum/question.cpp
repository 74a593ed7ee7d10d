#include "curriculum/question.h"

#include "base/content_files.h"
#include "base/toml_table.h"
#include "drills/language/template_text.h"
#include "drills/written_key.h"

namespace ridgepoint {
namespace {

Question::MissingFact readMissingFact(const TomlTable& table, const Scope& scope) {
    table.allowOnly({"fact", "reply"});
    return {filled(table.placedText("fact"), scope), filled(table.placedText("reply"), scope)};
}

Question::Number readNumber(const TomlTable& table, Scope scope) {
    table.allowOnly({"ask", "answer", "unit", "tolerance", "slips"});
    return {filled(table.placedText("ask"), scope), readAnswerKey(table, scope)};
}

}  // namespace

Question readQuestion(const std::filesystem::path& file, const Facts& facts) {
    const TomlTable table = TomlTable::read(file);
    table.allowOnly({"topic", "title", "difficulty", "minutes", "must_know", "reported_at", "fits", "proved_by",
                     "prompt", "answer", "points", "trap", "follow_ups", "ask_for", "exhibit", "numbers"});
    const Scope scope{&facts};
    Question question{.id = checkedId(file.stem(), {file}),
                      .topic = table.placedText("topic"),
                      .title = filled(table.placedText("title"), scope),
                      .difficulty = static_cast<int>(table.integer("difficulty", 1, 3)),
                      .minutes = static_cast<int>(table.integer("minutes", 1, 60)),
                      .mustKnow = table.flag("must_know", false),
                      .prompt = filled(table.placedText("prompt"), scope),
                      .answer = filled(table.placedText("answer"), scope),
                      .trap = filled(table.placedText("trap"), scope),
                      .reportedAt = table.placedTexts("reported_at"),
                      .fits = table.placedTexts("fits")};
    for (const PlacedText& point : table.placedTexts("points")) question.points.push_back(filled(point, scope));
    if (question.points.size() < 3 || question.points.size() > 6)
        throw ContentError(table.place("points"), "a question needs three to six \"points\"");
    for (const PlacedText& proof : table.placedTexts("proved_by")) question.provedBy.push_back(parseEvidence(proof));
    for (const TomlTable& followUp : table.tables("follow_ups")) {
        followUp.allowOnly({"ask", "answer"});
        question.followUps.push_back(
            {filled(followUp.placedText("ask"), scope), filled(followUp.placedText("answer"), scope)});
    }
    if (table.has("ask_for")) question.askFor = readMissingFact(table.table("ask_for"), scope);
    if (table.has("exhibit"))
        question.exhibit = readExhibit(table.table("exhibit"), file.parent_path() / "exhibits", scope);
    for (const TomlTable& number : table.tables("numbers")) question.numbers.push_back(readNumber(number, scope));
    return question;
}

Rating rateQuestion(const Question& question, int pointsMade) {
    const auto points = static_cast<int>(question.points.size());
    if (pointsMade >= points) return Rating::Good;
    return 3 * pointsMade >= 2 * points ? Rating::Hard : Rating::Again;
}

}  // namespace ridgepoint
