#include "app/gui/charts/plot.h"
#include "app/gui/interviews/interview_parts.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/readiness/readiness_views.h"
#include "app/gui/widgets/drawing.h"
#include "app/gui/widgets/meters.h"
#include "base/percent.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int figureWidth = 44;
constexpr int curveWidth = 132;
constexpr int dateWidth = 84;

// Days from today against the fraction. A round's ends on its own day.
std::vector<QPointF> curveOf(const CompanyReadiness& ready, std::optional<std::size_t> round) {
    std::vector<QPointF> points;
    for (const CurvePoint& point : ready.curve)
        if (!round || points.empty() || point.date <= ready.roundDates.at(*round))
            points.emplace_back(daysBetween(ready.curve.front().date, point.date),
                                round ? point.rounds.at(*round) : point.fraction);
    return points;
}

int daysSpanned(const CompanyReadiness& ready) {
    return std::max(1, daysBetween(ready.curve.front().date, ready.curve.back().date));
}

Axis dateAxis(const CompanyReadiness& ready) {
    constexpr int mostSteps = 5;
    const int span = daysSpanned(ready);
    int step = (span + mostSteps - 1) / mostSteps;
    if (step > 3) step = (step + 6) / 7 * 7;
    Axis axis{.least = 0, .most = span};
    for (int day = 0; day == 0 || 2 * (span - day) > step; day += step) axis.ticks.push_back(day);
    axis.ticks.push_back(span);
    axis.tickText = [today = ready.curve.front().date](double day) {
        return day == 0 ? std::string("Today") : dayAndMonth(today + Days(static_cast<int>(day)));
    };
    return axis;
}

std::vector<ReferenceLine> earlierRounds(const CompanyReadiness& ready) {
    const Day today = ready.curve.front().date;
    std::map<Day, std::vector<std::string>> byDate;
    for (std::size_t round = 0; round < ready.roundDates.size(); ++round)
        if (const Day date = ready.roundDates[round]; date >= today && date != ready.date)
            byDate[date].push_back(ready.now.rounds[round].name);
    std::vector<ReferenceLine> lines;
    for (const auto& [date, names] : byDate)
        lines.push_back({names.size() == 1 ? names.front() : counted(std::ssize(names), "round"),
                         1.0 * daysBetween(today, date), Tone::Muted, true});
    return lines;
}

QWidget* smallCurve(const CompanyReadiness& ready, std::size_t round) {
    constexpr int height = 32;
    constexpr qreal dot = 3;
    const auto paint = [points = curveOf(ready, round), span = daysSpanned(ready)](QPainter& painter, qreal width) {
        const QRectF area(dot, dot, width - 2 * dot, height - 2 * dot);
        QPolygonF line;
        for (const QPointF point : points)
            line << QPointF(area.left() + area.width() * point.x() / span, area.bottom() - area.height() * point.y());
        painter.fillRect(area, color(Tone::Hover));
        painter.setPen(QPen(color(Tone::Accent), 1.5));
        painter.drawPolyline(line);
        painter.setBrush(color(Tone::Accent));
        painter.drawEllipse(line.back(), dot - 1, dot - 1);
    };
    return drawing(fmt::format("From {} to {}", percentText(ready.curve.front().rounds.at(round)),
                               percentText(ready.roundsOnTheDay.at(round))),
                   height, paint);
}

QBoxLayout* roundFigures(const CompanyReadiness& ready, std::size_t index) {
    const std::optional<double> now = ready.now.rounds[index].fraction;
    if (!now) return row({badge("Not covered", Tone::Warn)});
    Label* nowText = figure(percentText(*now), figureWidth, Tone::Text);
    if (!ready.date) return row({withWidth(curveWidth, progressBar(*now)), nowText});
    return row({nowText, withWidth(curveWidth, smallCurve(ready, index)),
                figure(percentText(ready.roundsOnTheDay.at(index)), figureWidth, Tone::Text),
                figure(shortDate(ready.roundDates.at(index)), dateWidth)});
}

QWidget* roundRow(Session& session, const CompanyReadiness& ready, std::size_t index) {
    const RoundReadiness& round = ready.now.rounds[index];
    Label* weight =
        round.fraction ? label(percentText(round.weight) + " of the figure", Type::Caption, Tone::Muted) : nullptr;
    QBoxLayout* words = column(
        {paragraph(round.name, Type::Strong), caption(round.about.text),
         round.fraction ? nullptr : caption("Nothing here prepares you for this round, and the figure leaves it out."),
         row({basisView(session, round.about), weight, spring()})},
        space::tight);
    return named("round:" + round.id,
                 group(padded(row({grown(words), roundFigures(ready, index)}, space::section), space::apart, 10)));
}

}  // namespace

QWidget* forecastPlot(const CompanyReadiness& ready, std::optional<std::size_t> round) {
    Plot plot{.title = "Readiness from now to the interview",
              .x = dateAxis(ready),
              .y = {.least = 0, .most = 1, .ticks = {0, 0.25, 0.5, 0.75, 1}, .tickText = percentText},
              .references = earlierRounds(ready)};
    if (round) plot.series.push_back({"All rounds", curveOf(ready, {}), Tone::Muted, Series::Kind::Dashes});
    const std::vector<QPointF> points = curveOf(ready, round);
    plot.series.push_back({round ? ready.now.rounds.at(*round).name : "", points});
    plot.series.push_back({"", {points.front()}});
    if (points.size() > 1) plot.series.push_back({percentText(points.back().y()) + " forecast", {points.back()}});
    return named("curve", plotView(plot, 190));
}

QWidget* roundsCard(Session& session, const CompanyReadiness& ready) {
    const auto heading = [](std::string_view words) { return label(words, Type::CaptionStrong, Tone::Muted); };
    Pieces rows;
    if (ready.date)
        rows.emplace_back(
            padded(row({spring(), withWidth(figureWidth + curveWidth, heading("    Now")),
                        withWidth(figureWidth + dateWidth + space::near, heading("Forecast for its day"))}),
                   space::apart, space::tight));
    for (std::size_t index = 0; index < ready.now.rounds.size(); ++index)
        rows.emplace_back(roundRow(session, ready, index));
    return listCard(rows);
}

}  // namespace ridgepoint::gui
