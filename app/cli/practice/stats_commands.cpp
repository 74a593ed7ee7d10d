#include "app/cli/command_groups.h"
#include "app/study/practice/statistics.h"
#include "base/percent.h"
#include "base/text.h"

#include <ranges>

namespace ridgepoint::cli {
namespace {

constexpr std::array families{CardFamily::Problems, CardFamily::Facts};

const StabilityFit& fitOf(const Statistics& stats, CardFamily family) {
    return stats.fits.at(static_cast<std::size_t>(family));
}

Json toJson(const DeckRecall& point) {
    return {{"date", isoDate(point.day)}, {"with_plan", point.withPlan}, {"without_study", point.withoutStudy}};
}

Json toJson(const RecallBand& band) {
    return {{"predicted", band.predicted}, {"actual", band.actual}, {"reviews", band.reviews}};
}

Json toJson(const DaySpeed& day) {
    return {{"date", isoDate(day.day)},
            {"median_seconds", day.medianSeconds},
            {"share_of_allowed", day.medianShare},
            {"answers", day.answers}};
}

Json toJson(const SlipCount& slip) {
    return {{"title", slip.title}, {"card", slip.card}, {"last_said", slip.lastSaid}, {"count", slip.count}};
}

Json toJson(const StudyDay& day) {
    return {
        {"date", isoDate(day.day)}, {"reviews", day.reviews}, {"other_work", day.otherWork}, {"seconds", day.seconds}};
}

Json toJson(const StabilityFit& fit) {
    Json json{
        {"kept", fit.isKept()}, {"stabilities", fit.inUse()}, {"scored", fit.scored}, {"held_back", fit.heldBack}};
    if (fit.heldBack > 0) json["log_loss"] = {{"fitted", fit.fittedLoss}, {"defaults", fit.defaultLoss}};
    return json;
}

Json toJson(const Statistics& stats) {
    return {{"cards", stats.deckCards},
            {"seen", stats.seenCards},
            {"recall_of_seen", stats.recallOfSeen},
            {"recall_now", stats.recall.front().withoutStudy},
            {"recall_on_the_day", stats.recall.back().withPlan},
            {"deck_fits", stats.deckWarning.empty()},
            {"forecast", listOf(stats.recall, toJson)},
            {"predicted_against_actual", listOf(stats.bands, toJson)},
            {"speed", listOf(stats.speed, toJson)},
            {"slips", listOf(stats.slips, toJson)},
            {"calendar", listOf(stats.calendar, toJson)},
            {"streak", stats.streak},
            {"fits",
             {{"problems", toJson(fitOf(stats, CardFamily::Problems))},
              {"facts", toJson(fitOf(stats, CardFamily::Facts))}}}};
}

std::string recallText(const Statistics& stats) {
    const DeckRecall& last = stats.recall.back();
    const std::string ofSeen =
        stats.seenCards == 0 ? "" : ", and recall " + percentText(stats.recallOfSeen) + " of those";
    return wrapped(fmt::format("Now {} of {}. You have seen {}{}.", percentText(stats.recall.front().withoutStudy),
                               counted(stats.deckCards, "card"), withThousands(stats.seenCards), ofSeen),
                   2) +
           wrapped(fmt::format("On {}: {} if you follow the plan, {} with no more study.", shortDate(last.day),
                               percentText(last.withPlan), percentText(last.withoutStudy)),
                   2) +
           (stats.deckWarning.empty() ? "" : wrapped(stats.deckWarning, 2));
}

std::string bandsText(const std::vector<RecallBand>& bands) {
    if (bands.empty()) return "  No card has come back on a later day yet.\n";
    std::vector<Row> rows{{"  predicted", "actual", "reviews"}};
    for (const RecallBand& band : bands)
        rows.push_back({percentText(band.predicted), percentText(band.actual), withThousands(band.reviews)});
    return table(rows, "rrr");
}

std::string speedText(const std::vector<DaySpeed>& speed) {
    constexpr std::size_t daysShown = 7;
    if (speed.empty()) return "  No timed right answer yet.\n";
    std::vector<Row> rows{{"", "median", "of the time allowed", "answers"}};
    for (const DaySpeed& day : speed | std::views::drop(speed.size() - std::min(speed.size(), daysShown)))
        rows.push_back({"  " + shortDate(day.day), fmt::format("{:.0f} s", day.medianSeconds),
                        percentText(day.medianShare), withThousands(day.answers)});
    return table(rows, "lrrr");
}

std::string slipsText(const std::vector<SlipCount>& slips) {
    std::string text;
    for (const SlipCount& slip : slips)
        text += fmt::format("  {} × {}\n{}", slip.count, slip.title, wrapped(slip.lastSaid, 6));
    return text.empty() ? "  None yet.\n" : text;
}

// The reviews of each day, a week to a row.
std::string calendarText(const Statistics& stats) {
    constexpr int weeksShown = 4;
    std::vector<Row> rows{{""}};
    for (int weekday = 0; weekday < 7; ++weekday) rows.front().emplace_back(weekdayName(weekday).substr(0, 3));
    for (Day day = stats.today - Days(weekdayIndex(stats.today) + 7 * (weeksShown - 1)); day <= stats.today;
         day += Days(1)) {
        if (weekdayIndex(day) == 0) rows.push_back({"  " + shortDate(day)});
        const auto studied = std::ranges::find(stats.calendar, day, &StudyDay::day);
        rows.back().push_back(studied != stats.calendar.end() ? std::to_string(studied->reviews) : ".");
    }
    return table(rows, "lrrrrrrr") + fmt::format("  {} in a row.\n", counted(stats.streak, "day"));
}

Reply show(const Call& call) {
    const Statistics stats = statistics(call.study);
    std::string fits;
    for (const CardFamily family : families)
        fits += wrapped(fmt::format("{}. {}", familyTitle(family), fitText(fitOf(stats, family))), 2);
    const auto part = [&](std::string_view title, const std::string& body) {
        return call.console.paint(Tone::Strong, title) + "\n" + body;
    };
    return {toJson(stats),
            joined({part("Recall", recallText(stats)), part("Predicted against actual recall", bandsText(stats.bands)),
                    part("Speed", speedText(stats.speed)), part("Commonest slips", slipsText(stats.slips)),
                    part("Reviews a day", calendarText(stats)), part("Memory model", fits)},
                   "\n")};
}

}  // namespace

Commands statsCommands() { return {{"stats", "Show recall, speed, slips and the days that you studied", {}, show}}; }

}  // namespace ridgepoint::cli
