#include "app/gui/charts/plot.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/practice/practice_pages.h"
#include "app/gui/practice/study_calendar.h"
#include "app/study/practice/statistics.h"
#include "base/percent.h"
#include "base/text.h"

#include <cmath>

namespace ridgepoint::gui {
namespace {

constexpr int plotHeight = 200;

double dayNumber(Day day) { return static_cast<double>(day.time_since_epoch().count()); }

Axis dateAxis(Day first, Day last) {
    constexpr int mostTicks = 5;
    first = std::min(first, last - Days(1));
    Axis axis{.least = dayNumber(first), .most = dayNumber(last)};
    for (Day day = first; day <= last; day += Days(daysBetween(first, last) / mostTicks + 1))
        axis.ticks.push_back(dayNumber(day));
    axis.tickText = [](double number) { return dayAndMonth(Day(Days(std::lround(number)))); };
    return axis;
}

Axis percentAxis(std::string title, double least, std::optional<double> most) {
    return {.title = std::move(title), .least = least, .most = most, .tickText = percentText};
}

QWidget* chartCard(std::string_view title, std::string_view remark, QWidget* chart) {
    return card({column({label(title, Type::Strong), caption(remark)}, space::hair), chart, spring()});
}

QWidget* tile(std::string_view title, std::string_view value, std::string_view detail) {
    return card(
        {label(title, Type::CaptionStrong, Tone::Muted), label(value, Type::Section), caption(detail), spring()},
        space::tight);
}

QBoxLayout* tiles(const Statistics& stats) {
    const DeckRecall& last = stats.recall.back();
    const std::string seen =
        fmt::format("{} of {} seen", withThousands(stats.seenCards), counted(stats.deckCards, "card"));
    return row(
        {grown(named("recallNow",
                     tile("Recall now", percentText(stats.recall.front().withoutStudy),
                          stats.seenCards == 0 ? seen : seen + "; " + percentText(stats.recallOfSeen) + " of those"))),
         grown(tile(stats.hasInterview ? "Forecast for the day" : "Forecast in two weeks", percentText(last.withPlan),
                    percentText(last.withoutStudy) + " with no more study")),
         grown(tile("Streak", counted(stats.streak, "day"),
                    counted(std::ssize(stats.calendar), "day") + " of study in all"))},
        space::apart);
}

QWidget* forecastCard(const Statistics& stats) {
    Series planned{"With the plan"};
    Series idle{"No more study", {}, Tone::Muted, Series::Kind::Dashes};
    for (const DeckRecall& point : stats.recall) {
        planned.points.emplace_back(dayNumber(point.day), point.withPlan);
        idle.points.emplace_back(dayNumber(point.day), point.withoutStudy);
    }
    const Plot plot{
        "Recall ahead", dateAxis(stats.today, stats.recall.back().day), percentAxis("", 0, 1), {idle, planned}};
    return chartCard(
        plot.title,
        "Over the whole deck, with unseen and missed cards as 0. The plan's line allows for your usual misses.",
        stats.recall.size() < 2 ? nullptr : plotView(plot, plotHeight));
}

QWidget* calibrationCard(const std::vector<RecallBand>& bands) {
    constexpr const char* title = "Predicted against actual recall";
    if (bands.empty()) return chartCard(title, "This shows once cards have come back on a later day.", nullptr);
    Series measured{"You", {}, Tone::Accent, Series::Kind::Points};
    double least = 0.5;
    for (const RecallBand& band : bands) {
        measured.points.emplace_back(band.predicted, band.actual);
        least = std::min({least, std::floor(band.predicted * 10) / 10, std::floor(band.actual * 10) / 10});
    }
    const Series exact{"As predicted", {{least, least}, {1, 1}}, Tone::Muted, Series::Kind::Dashes};
    const RecallBand all = overall(bands);
    return chartCard(
        title,
        fmt::format("{} predicted and {} passed, over {}.", percentText(all.predicted), percentText(all.actual),
                    counted(all.reviews, "review")),
        plotView({title, percentAxis("Predicted", least, 1), percentAxis("Passed", least, 1), {exact, measured}},
                 plotHeight));
}

QWidget* speedCard(const std::vector<DaySpeed>& speed) {
    constexpr const char* title = "Speed";
    if (speed.empty()) return chartCard(title, "This shows after your first right answer to a drill.", nullptr);
    Series line;
    for (const DaySpeed& day : speed) line.points.emplace_back(dayNumber(day.day), day.medianShare);
    const Series dots{"", line.points, Tone::Accent, Series::Kind::Points};
    return chartCard(title, fmt::format("A day's median right answer; lately {:.0f} s.", speed.back().medianSeconds),
                     plotView({title,
                               dateAxis(speed.front().day, speed.back().day),
                               percentAxis("Of the time allowed", 0, std::nullopt),
                               {line, dots},
                               {{"Allowed", 1}}},
                              plotHeight));
}

QWidget* fitCard(const Statistics& stats) {
    Pieces pieces;
    for (const CardFamily family : {CardFamily::Problems, CardFamily::Facts})
        pieces.emplace_back(
            captioned(familyTitle(family), paragraph(fitText(stats.fits.at(static_cast<std::size_t>(family))))));
    return named("fits", card(pieces));
}

class StatisticsPage : public ColumnPage {
public:
    explicit StatisticsPage(Session& session) : ColumnPage(session, listWidth) {}

protected:
    Pieces content() override {
        const Statistics stats = statistics(study());
        return {row({backButton(session()), spring()}),
                pageHeader("Statistics", "Recall is the memory model's estimate, from your own answers.",
                           {stats.seenCards > 0 ? nullptr
                                                : named("first", primaryButton("Answer a first drill",
                                                                               session().opener({View::Problem}))
                                                                     ->withKey(Qt::Key_Return))}),
                column({tiles(stats), deckWarning(stats), forecastCard(stats),
                        row({grown(calibrationCard(stats.bands)), grown(speedCard(stats.speed))}, space::apart),
                        chartCard("Days of study", "A stronger colour is more reviews, tasks and lab runs.",
                                  studyCalendar(stats.calendar, stats.today))},
                       space::apart),
                section("Commonest slips", slipList(stats.slips)), section("Memory model", fitCard(stats))};
    }

private:
    QBoxLayout* deckWarning(const Statistics& stats) {
        if (stats.deckWarning.empty()) return nullptr;
        return row({grown(notice(Tone::Warn, stats.deckWarning)),
                    named("hours", plainButton("Change hours", session().opener({View::Interviews})))},
                   space::apart);
    }

    QWidget* slipList(const std::vector<SlipCount>& slips) {
        Pieces rows;
        for (const SlipCount& slip : slips)
            rows.emplace_back(linkRow(session(), slip.card,
                                      {"drill", slip.title, slip.lastSaid, {figure(counted(slip.count, "time"), 72)}}));
        return named("slips",
                     rows.empty()
                         ? card({caption("None yet. A wrong answer that matches a known slip is counted here.")})
                         : listCard(rows));
    }
};

}  // namespace

Page* makeStatisticsPage(Session& session) { return new StatisticsPage(session); }

}  // namespace ridgepoint::gui
