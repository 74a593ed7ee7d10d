#include "app/cli/command_groups.h"
#include "app/cli/practice/problem_text.h"
#include "app/cli/practice/prompt.h"
#include "app/study/cards/own_review.h"
#include "base/text.h"

namespace ridgepoint::cli {
namespace {

Reply review(const Call& call) {
    const std::string query = joined(call.arguments.texts("WORDS"), " ");
    int answered = 0;
    for (auto left = ownCardsToReview(call.study, query); !left.empty(); left = ownCardsToReview(call.study, query)) {
        if (!practiseOwnCard(call, left.front().id())) return practised(answered);
        ++answered;
    }
    call.console.say("No card of yours is due or new.\n");
    return practised(answered);
}

Reply rate(const Call& call) {
    const auto rating = static_cast<Rating>(call.arguments.integer("RATING", 1, 4));
    const std::string id = ownCard(call.study, call.arguments.text("ID")).id();
    const CardOutcome outcome = rateOwnCard(call.study, id, rating);
    Json json{{"id", id}};
    addOutcome(json, outcome);
    return {json, outcomeText(call, outcome), rating == Rating::Again ? Exit::FellShort : Exit::Done};
}

}  // namespace

bool practiseOwnCard(const Call& call, const std::string& id) {
    const cards::Face face = ownCard(call.study, id).face();
    call.console.say(call.console.paint(Tone::Strong, "Your card " + id) + "\n" + indented(face.front, 2));
    const Stopwatch stopwatch;
    if (call.console.ask("Enter reveals (q stops): ").value_or("q") == "q") return false;
    call.console.say(indented(face.back, 2));
    while (true) {
        const std::string typed = call.console.ask("1 again, 2 hard, 3 good, 4 easy: ").value_or("q");
        if (typed == "q") return false;
        const int rating = parseNumber<int>(typed).value_or(0);
        if (rating < 1 || rating > 4) continue;
        const double seconds = stopwatch.seconds();
        CardOutcome outcome;
        saveOrRetry(call.console, typed,
                    [&] { outcome = rateOwnCard(call.study, id, static_cast<Rating>(rating), seconds); });
        call.console.say(outcomeText(call, outcome) + "\n");
        return true;
    }
}

Commands cardReviewCommands() {
    return {
        {"cards review",
         "Review those that are due or new, beyond today's list",
         {{"WORDS", "only the cards that this search finds", Parameter::Use::Repeated}},
         review},
        {"cards rate",
         "Record one review",
         {{"ID", "from \"cards list\""}, {"RATING", "1 again, 2 hard, 3 good, 4 easy"}},
         rate},
    };
}

}  // namespace ridgepoint::cli
