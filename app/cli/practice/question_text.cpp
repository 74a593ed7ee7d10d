#include "app/cli/practice/question_text.h"

#include "app/cli/practice/practice.h"
#include "app/study/interviews/stories.h"
#include "app/study/practice/questions.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

using enum Parameter::Use;

std::string exhibitText(const Exhibit& exhibit) {
    const std::string shown = exhibit.isPicture() ? "Open this picture: " + exhibit.file.string() + "\n" : exhibit.text;
    return fmt::format("\n{}\n{}", shown, wrappedMarkdown(exhibit.caption));
}

std::string numberLabel(const Question::Number& number) {
    return fmt::format("{} ({}{})", number.ask, number.key.unit.empty() ? "" : number.key.unit + ", ",
                       toleranceText(number.key));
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

// Without the follow-ups, which come one at a time at the prompt.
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

// "1,3", "all" or "none", of a list that is `count` long.
std::set<int> typedChoice(const std::string& typed, std::size_t count) {
    std::set<int> points;
    for (int point = 1; typed == "all" && point <= static_cast<int>(count); ++point) points.insert(point);
    if (typed == "none" || typed == "all") return points;
    for (const std::string& word : split(replaced(replaced(typed, ", ", ","), " ", ","), ',')) {
        const auto point = parseNumber<int>(word);
        if (!point)
            throw badInput("Cannot read \"{}\" as points. Give their numbers as in 1,3, or all, or none.", typed);
        points.insert(*point);
    }
    return points;
}

// Asks until `take` accepts the line. False if the user stopped.
bool askUntilTaken(const Console& console, const std::string& prompt,
                   const std::function<bool(const std::string&)>& take) {
    while (true) {
        const std::string typed = console.ask(prompt).value_or("q");
        if (typed == "q") return false;
        try {
            if (take(typed)) return true;
        } catch (const Error& error) {
            console.say(wrapped(error.what()));
        }
    }
}

bool think(const Console& console, const Question& question, QuestionAnswer& answer) {
    const auto asks = [&](const std::string& typed) {
        if (typed != "?") return false;
        answer.askedForFact = true;
        console.say(askReply(question).text);
        return true;
    };
    const auto jot = [&](const std::string& typed) {
        if (!typed.empty() && !asks(typed)) answer.notes += typed + "\n";
        return typed.empty();
    };
    console.say(
        "\nAnswer aloud. Type notes, or ? to ask the interviewer for a fact. An empty line goes on; q stops.\n");
    if (!askUntilTaken(console, "> ", jot)) return false;
    for (const Question::Number& number : question.numbers) {
        answer.numbers.emplace_back();
        const auto take = [&](const std::string& typed) {
            if (asks(typed)) return false;
            answer.numbers.back() = typed;
            return !judgeNumbers(question, answer.numbers).empty();
        };
        if (!askUntilTaken(console, numberLabel(number) + ": ", take)) return false;
    }
    return true;
}

void takeFollowUps(const Console& console, const Question& question, QuestionAnswer& answer) {
    int number = 0;
    for (const Question::FollowUp& followUp : question.followUps) {
        console.say("\n" + wrappedMarkdown("Follow-up: " + followUp.ask));
        if (!console.ask("Answer aloud, then press Enter (s skips the rest): ").value_or("s").empty()) return;
        console.say(wrappedMarkdown(followUp.answer, 2));
        ++number;
        const auto take = [&](const std::string& typed) {
            if (typed == "y" || typed == "n") answer.followUps[number] = typed == "y";
            return answer.followUps.contains(number);
        };
        if (!askUntilTaken(console, "Did you have it (y or n)? ", take)) return;
    }
}

}  // namespace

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

std::string bulleted(std::string_view markdown) { return wrappedMarkdown(markdown, 4).replace(2, 1, "-"); }

std::string marksText(const Marks& marks) {
    std::string text =
        fmt::format("{} of {} points.{}\n", marks.made, marks.possible(), marks.missed.empty() ? "" : " Missed:");
    for (const std::string& missed : marks.missed) text += bulleted(missed);
    return text;
}

std::vector<Parameter> withAnswerOptions(std::vector<Parameter> first) {
    first.insert(first.end(), {{"--number", "each number that the question asks for, in order", Repeated},
                               {"--asked", "you asked for the missing fact", Flag},
                               {"--had", "the follow-ups that you could answer, as in 1,2", Optional},
                               {"--missed", "the follow-ups that you could not", Optional},
                               {"--notes", "kept, and shown the next time", Optional},
                               {"--seconds", "how long you took", Optional}});
    return first;
}

QuestionAnswer givenAnswer(const Call& call, const Question& question, const std::string& points) {
    const Arguments& given = call.arguments;
    QuestionAnswer answer{.points = typedChoice(points, question.points.size()),
                          .numbers = given.texts("--number"),
                          .askedForFact = given.has("--asked"),
                          .notes = given.text("--notes")};
    for (const int followUp : typedChoice(given.text("--had", "none"), question.followUps.size()))
        answer.followUps[followUp] = true;
    for (const int followUp : typedChoice(given.text("--missed", "none"), question.followUps.size()))
        answer.followUps[followUp] = false;
    if (given.has("--seconds")) answer.seconds = static_cast<double>(given.integer("--seconds", 1, 86'400));
    return answer;
}

std::optional<QuestionAnswer> answerAtPrompt(const Call& call, const Question& question) {
    const Console& console = call.console;
    console.say(promptReply(call, question).text);
    const Stopwatch stopwatch;
    QuestionAnswer answer;
    if (!think(console, question, answer)) return std::nullopt;
    console.say(answerText(call, question));
    const auto take = [&](const std::string& typed) {
        answer.points = typedChoice(typed, question.points.size());
        return markAnswer(question, answer).possible() > 0;
    };
    if (!askUntilTaken(console, "Points that you made (1,3 or all or none): ", take)) return std::nullopt;
    takeFollowUps(console, question, answer);
    answer.seconds = stopwatch.seconds();
    return answer;
}

}  // namespace ridgepoint::cli
