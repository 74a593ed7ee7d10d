#include "app/cli/practice/question_text.h"

#include "app/study/interviews/stories.h"
#include "app/study/practice/questions.h"

namespace ridgepoint::cli {
namespace {

std::string exhibitText(const Exhibit& exhibit) {
    const std::string shown = exhibit.isPicture() ? "Open this picture: " + exhibit.file.string() + "\n" : exhibit.text;
    return fmt::format("\n{}\n{}", shown, wrappedMarkdown(exhibit.caption));
}

std::string storiesText(Study& study) {
    std::string text;
    for (const Story& story : listStories(study))
        text += wrapped(
            fmt::format("{}. {}: {}", story.id, story.title, story.lack().empty() ? story.measurement : story.lack()),
            2);
    return text.empty() ? "\nYou have no stories yet. Write one: ridgepoint story add TITLE\n"
                        : "\nYour stories:\n" + text;
}

}  // namespace

std::string numberLabel(const Question::Number& number) {
    return fmt::format("{} ({}{})", number.ask, number.key.unit.empty() ? "" : number.key.unit + ", ",
                       toleranceText(number.key));
}

std::string answerText(const Call& call, const Question& question) {
    std::string text = "\n" + wrappedMarkdown(question.answer) + "\n" + wrappedMarkdown("The trap: " + question.trap);
    if (question.exhibit && question.exhibit->output) text += "\nIt prints:\n" + *question.exhibit->output + "\n";
    if (question.askFor) text += "\n" + wrappedMarkdown("The fact to ask for was " + question.askFor->fact + ".");
    if (const auto notes = lastNotes(call.study, question))
        text += fmt::format("\nYour notes of {}:\n{}", shortDate(notes->day), wrapped(notes->text, 2));
    text += "\n" + call.console.paint(Tone::Strong, "An interviewer listens for") + "\n";
    for (std::size_t index = 0; index < question.points.size(); ++index)
        text += wrappedMarkdown(question.points[index], 4).replace(0, 3, fmt::format(" {}.", index + 1));
    return text;
}

Reply promptReply(const Call& call, const Question& question) {
    Reply reply{{{"question", question.id},
                 {"topic", question.topic.text},
                 {"title", question.title},
                 {"prompt", question.prompt},
                 {"minutes", question.minutes},
                 {"exhibit", nullptr},
                 {"numbers", Json::array()}},
                fmt::format("{}  {}\n{}", call.console.paint(Tone::Strong, question.title),
                            durationText(question.minutes), wrappedMarkdown(question.prompt))};
    if (const auto& exhibit = question.exhibit) {
        reply.json["exhibit"] = {
            {"file", exhibit->file.string()}, {"caption", exhibit->caption}, {"text", exhibit->text}};
        reply.text += exhibitText(*exhibit);
    }
    if (!question.numbers.empty()) reply.text += "\nNumbers to give:\n";
    for (const Question::Number& number : question.numbers) {
        reply.json["numbers"].push_back({{"ask", number.ask}, {"unit", number.key.unit}});
        reply.text += wrapped(numberLabel(number), 2);
    }
    if (isBehavioural(question)) reply.text += storiesText(call.study);
    return reply;
}

Reply askReply(const Question& question) {
    const std::string reply = replyToAsking(question);
    return {{{"question", question.id}, {"reply", reply}}, wrappedMarkdown("Interviewer: " + reply)};
}

Reply revealReply(const Call& call, const Question& question) {
    const auto notes = lastNotes(call.study, question);
    Reply reply{{{"question", question.id},
                 {"answer", question.answer},
                 {"points", question.points},
                 {"trap", question.trap},
                 {"follow_ups", Json::array()},
                 {"numbers", Json::array()},
                 {"ask_for", question.askFor ? Json(question.askFor->fact) : Json()},
                 {"notes", notes ? Json(notes->text) : Json()}},
                answerText(call, question)};
    for (const auto& [ask, key] : question.numbers) {
        reply.json["numbers"].push_back({{"ask", ask}, {"expected", expectedText(key)}});
        reply.text += wrapped(fmt::format("{}: {}", ask, expectedText(key)));
    }
    for (const auto& [ask, answer] : question.followUps) {
        reply.json["follow_ups"].push_back({{"ask", ask}, {"answer", answer}});
        reply.text += "\n" + wrappedMarkdown(fmt::format("Follow-up {}: {}", reply.json["follow_ups"].size(), ask)) +
                      wrappedMarkdown(answer, 2);
    }
    return reply;
}

std::string marksText(const Marks& marks) {
    std::string text =
        fmt::format("{} of {} points.{}\n", marks.made, marks.possible(), marks.missed.empty() ? "" : " Missed:");
    for (const std::string& missed : marks.missed) text += bulleted(missed);
    return text;
}

}  // namespace ridgepoint::cli
