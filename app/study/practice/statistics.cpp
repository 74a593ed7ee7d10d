#include "app/study/practice/statistics.h"

#include "app/study/cards/own_cards.h"
#include "app/study/plan/forecast.h"
#include "app/study/replay.h"
#include "base/text.h"
#include "curriculum/planning/reviews.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::size_t slipsShown = 6;
constexpr int mostForecastPoints = 15;

std::vector<std::string> deckKeys(Study& study) {
    std::vector<std::string> keys = activeOwnCardKeys(study);
    const Curriculum& curriculum = study.curriculum();
    const Progress& progress = study.progress();
    for (const DeckCard& card : curriculumDeck(curriculum, progress, study.studyDay()))
        if (card.isAsked || progress.card(card.key) != nullptr) keys.push_back(card.key);
    return keys;
}

std::vector<const CardState*> seenAmong(const std::vector<std::string>& keys, const Progress& progress) {
    std::vector<const CardState*> seen;
    for (const std::string& key : keys)
        if (const CardState* card = progress.card(key)) seen.push_back(card);
    return seen;
}

double meanRecall(const std::vector<const CardState*>& seen, Day day, std::size_t cards) {
    double sum = 0;
    for (const CardState* card : seen)
        if (card->lastPassed()) sum += card->recallOn(day);  // the model gives even a miss 100% on its day
    return cards == 0 ? 0 : sum / static_cast<double>(cards);
}

std::vector<DeckRecall> recallAhead(Study& study, const Forecast& forecast, const std::vector<std::string>& keys) {
    const Day today = study.studyDay();
    const Progress& now = study.progress();
    const std::vector<const CardState*> seen = seenAmong(keys, now);
    const int days = daysBetween(today, reviewTarget(now, today));
    const int stride = days / mostForecastPoints + 1;

    const double recallNow = meanRecall(seen, today, keys.size());
    std::vector<DeckRecall> points{{today, recallNow, recallNow}};
    for (int ahead = 1; ahead <= days; ++ahead) {
        if ((days - ahead) % stride != 0) continue;
        const Day day = today + Days(ahead);
        const Progress planned = forecast.progressOn(day);
        points.push_back(
            {day, meanRecall(seenAmong(keys, planned), day, keys.size()), meanRecall(seen, day, keys.size())});
    }
    return points;
}

std::string deckWarningOf(const Plan& plan) {
    std::int64_t problems = 0;
    std::vector<std::string> unseen;
    for (const LeftOut& left : plan.leftOut) {
        if (left.task.kind == TaskKind::Review) unseen.push_back(left.task.title);
        if (left.task.kind == TaskKind::Drill || left.task.kind == TaskKind::Question) ++problems;
    }
    if (problems > 0)
        unseen.push_back(problems == 1 ? "1 drill or question" : fmt::format("{} drills and questions", problems));
    if (unseen.empty()) return "";
    return fmt::format("Some of the deck does not fit your hours: the plan leaves out {}.", joined(unseen, " and "));
}

std::string stabilitiesText(const FirstStabilities& days) {
    return fmt::format("{:.2g}, {:.2g}, {:.2g} and {:.3g}", days[0], days[1], days[2], days[3]);
}

}  // namespace

Statistics statistics(Study& study) {
    const std::vector<std::string> keys = deckKeys(study);
    const Forecast forecast(study);
    Statistics result{.today = study.studyDay(),
                      .deckCards = static_cast<int>(keys.size()),
                      .recall = recallAhead(study, forecast, keys),
                      .deckWarning = deckWarningOf(forecast.plan())};

    const Curriculum& curriculum = study.curriculum();
    const Progress& progress = study.progress();
    const std::vector<const CardState*> seen = seenAmong(keys, progress);
    result.seenCards = static_cast<int>(seen.size());
    result.recallOfSeen = meanRecall(seen, result.today, seen.size());
    result.hasInterview = !progress.interviews.empty() && progress.interviews.back().date >= result.today;

    const Log& log = study.log();
    result.bands = recallBands(log, progress);
    result.speed = speedByDay(log, curriculum);
    result.slips = commonestSlips(log, curriculum, slipsShown);
    result.calendar = studyDays(log);
    result.streak = streakOf(result.calendar, result.today);
    result.fits = fitsOf(log.reviews);
    return result;
}

std::string_view familyTitle(CardFamily family) {
    return family == CardFamily::Problems ? "Problems and questions" : "Facts and own cards";
}

std::string fitText(const StabilityFit& fit) {
    if (fit.heldBack == 0)
        return fmt::format("The defaults are in use. A fit needs {} reviews that come a day or more after the last, "
                           "spread over several days.",
                           leastReviewsToFit);
    const std::string evidence =
        fmt::format("log loss {:.3f} against the defaults' {:.3f}, on your last {} reviews, which it had not seen",
                    fit.fittedLoss, fit.defaultLoss, fit.heldBack);
    if (!fit.isKept()) return fmt::format("The defaults are in use, as a fit predicted no better: {}.", evidence);
    return fmt::format("Fitted to you: after a first Again, Hard, Good or Easy, recall stays above 90% for {} days "
                       "(by default {}). It predicted better: {}.",
                       stabilitiesText(fit.fitted), stabilitiesText(defaultStabilities), evidence);
}

RecallBand overall(const std::vector<RecallBand>& bands) {
    RecallBand all;
    for (const RecallBand& band : bands) all.reviews += band.reviews;
    for (const RecallBand& band : bands) {
        all.predicted += band.predicted * band.reviews / all.reviews;
        all.actual += band.actual * band.reviews / all.reviews;
    }
    return all;
}

}  // namespace ridgepoint
