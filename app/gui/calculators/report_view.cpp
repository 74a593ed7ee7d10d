#include "app/gui/calculators/report_view.h"

#include "app/gui/charts/roofline_plot.h"
#include "app/gui/widgets/notice.h"
#include "drills/language/quantity_text.h"

#include <QGridLayout>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int figuresInRow = 3;

QGridLayout* grid(int horizontal, int vertical) {
    auto* layout = new QGridLayout;
    layout->setHorizontalSpacing(horizontal);
    layout->setVerticalSpacing(vertical);
    return layout;
}

// However long its words, it does not widen the page.
Label* narrow(Label* text) {
    if (text == nullptr) return nullptr;
    text->setMinimumWidth(1);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return text;
}

QLayout* figuresView(const std::vector<Figure>& figures) {
    QGridLayout* tiles = nullptr;
    for (const Figure& figure : figures) {
        if (figure.label.empty()) continue;
        if (tiles == nullptr) tiles = grid(space::card, space::apart);
        const int index = tiles->count();
        tiles->addLayout(column({narrow(paragraph(figure.label, Type::Caption, Tone::Muted)),
                                 named("figure:" + figure.key, narrow(paragraph(figure.text, Type::Section))),
                                 narrow(paragraphIfAny(figure.detail, Type::Caption, Tone::Muted)), spring()},
                                0),
                         index / figuresInRow, index % figuresInRow);
        tiles->setColumnStretch(index % figuresInRow, 1);
    }
    return tiles;
}

QLayout* tableView(const FigureTable& table) {
    const auto cells = table.cells();
    if (cells.empty()) return nullptr;
    QGridLayout* layout = grid(space::apart, space::tight);
    layout->setColumnMinimumWidth(0, 64);
    // Each column's share is that of its longest text, so no cell wraps while another has room to spare.
    for (int place = 0; place < std::ssize(cells.front()); ++place) {
        std::size_t longest = 0;
        for (const auto& line : cells)
            if (place < std::ssize(line)) longest = std::max(longest, line[place].size());
        layout->setColumnStretch(place, static_cast<int>(longest));
    }
    for (int line = 0; line < std::ssize(cells); ++line) {
        const Type type = line == 0 ? Type::Caption : Type::Body;
        const Tone tone = line == 0 ? Tone::Muted : Tone::Text;
        layout->addWidget(narrow(paragraph(cells[line].front(), type, tone)), line, 0);
        for (int place = 1; place < std::ssize(cells[line]); ++place) {
            Label* cell = paragraph(cells[line][place], type, tone);  // in a narrow window its unit goes below
            cell->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            layout->addWidget(cell, line, place);
        }
    }
    return layout;
}

Series seriesOf(const Curve& curve, Tone tone, Series::Kind kind) {
    Series series{curve.label, {}, tone, kind};
    for (const auto& [x, y] : curve.points) series.points.emplace_back(x, y);
    return series;
}

Plot plotOf(const Chart& chart) {
    Plot plot{chart.title,
              {chart.xTitle, chart.isLogarithmic, chart.xTicks.front(), chart.xTicks.back(), chart.xTicks,
               [](double value) { return numberText(value); }},
              {chart.yTitle, chart.isLogarithmic}};
    for (const Curve& curve : chart.curves)
        plot.series.push_back(seriesOf(curve, seriesTone(plot.series.size()), Series::Kind::Line));
    plot.series.push_back(seriesOf(chart.marked, Tone::Text, Series::Kind::Points));
    if (chart.limit)
        plot.references.push_back({chart.limit->label, chart.limit->value, Tone::Muted, chart.limit->isVertical});
    return plot;
}

QWidget* rooflineView(const Report& report) {
    if (report.roofs.empty()) return nullptr;
    std::vector<RoofLine> roofs;
    for (const Roof& roof : report.roofs) roofs.push_back({roof.name, roof.flopsPerSecond, roof.bytesPerSecond});
    std::vector<RoofDot> dots;
    for (const PlacedKernel& kernel : report.kernels) dots.push_back({kernel.name, kernel.intensity});
    return plotView(rooflinePlot(roofs, dots), 300);
}

QLayout* stepView(const WorkingStep& step) {
    QBoxLayout* headline =
        row({grown(narrow(paragraph(step.title))), atTop(label(step.result, Type::Strong))}, space::card);
    return column({headline, narrow(paragraph(step.formula, Type::CodeSmall, Tone::Muted)),
                   narrow(paragraph("= " + step.numbers, Type::CodeSmall, Tone::Muted))},
                  space::hair);
}

QWidget* workingCard(const std::vector<WorkingStep>& working) {
    if (working.empty()) return nullptr;
    Pieces pieces{label("Working", Type::Heading)};
    for (const WorkingStep& step : working) pieces.emplace_back(stepView(step));
    return card(pieces);
}

QWidget* remarksCard(std::string_view title, const std::vector<std::string>& remarks) {
    if (remarks.empty()) return nullptr;
    Pieces pieces{label(title, Type::Heading)};
    for (const std::string& remark : remarks) pieces.emplace_back(narrow(paragraph(remark, Type::Body, Tone::Muted)));
    return card(pieces, space::near);
}

}  // namespace

Pieces reportViews(const Report& report) {
    Pieces results{narrow(paragraph(report.heading, Type::Heading)), figuresView(report.figures), rooflineView(report)};
    for (const FigureTable& table : report.tables) results.emplace_back(tableView(table));
    Pieces plots;
    for (const Chart& chart : report.charts)
        plots.emplace_back(plotView(plotOf(chart), report.charts.size() > 1 ? 180 : 280));
    return {notice(Tone::Warn, report.warning),    card(results),
            plots.empty() ? nullptr : card(plots), workingCard(report.working),
            remarksCard("Notes", report.notes),    remarksCard("Sources", report.sources)};
}

}  // namespace ridgepoint::gui
