#include "app/gui/pages/outcome_views.h"
#include "app/gui/readiness/readiness_views.h"
#include "app/gui/theme/paint.h"
#include "app/gui/widgets/buttons.h"
#include "base/percent.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int titleShare = 4;  // of the width, in columns
constexpr int cellHeight = 30;

std::string tickedText(const TopicReadiness& topic) {
    return fmt::format("{} of {}", std::ranges::count_if(topic.items, &ItemStatus::ticked), topic.items.size());
}

std::string cellText(const ReadinessMap::Row& line, const ReadinessMap::Cell& cell, const ReadinessMap::Column& of) {
    const std::string who = fmt::format("{} ({})", of.company, of.track);
    const std::string ticked = tickedText(line.topic) + " items are ticked.";
    if (!cell.isNeeded) return fmt::format("{} is not asked at {}. {}", line.topic.title, who, ticked);
    if (cell.rounds.empty())
        return fmt::format("{} is groundwork for {}, and no part of its figure. {}", line.topic.title, who, ticked);
    return fmt::format("{} is {} of the figure for {}, in: {}. {}", line.topic.title, percentText(cell.weight), who,
                       joined(cell.rounds, "; "), ticked);
}

// The figure is the topic's weight and the pie is how much of it is ticked. The shade only repeats them.
class MapCell : public Pressable {
public:
    MapCell(const std::string& words, double weight, double fraction, bool isOpen, Handler pressed)
        : Pressable(words, std::move(pressed)), m_weight(weight), m_fraction(fraction), m_isOpen(isOpen) {
        setFixedHeight(cellHeight);
        setPlainToolTip(this, words);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        constexpr double largeGap = 0.12;
        constexpr double deepest = 0.3;
        constexpr int side = 12;
        constexpr int turn = 360 * 16;
        QPainter painter(this);
        const bool isFull = m_fraction >= 1;
        paintBox(painter, rect(), 6, isFull ? Tone::PassSoft : Tone::Canvas, isLit() ? Tone::Outline : Tone::Hover);
        painter.setOpacity(deepest * std::min(1.0, m_weight * (1 - m_fraction) / largeGap));
        paintBox(painter, rect(), 6, Tone::Accent);
        painter.setOpacity(1);

        const QRectF pie(std::max(3.0, width() / 2.0 - 24), (height() - side) / 2.0, side, side);
        const QColor ink = color(isFull ? Tone::Pass : Tone::Text);
        painter.setPen(QPen(ink, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pie);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPie(pie, turn / 4, -qRound(turn * m_fraction));
        paintText(painter, QRectF(pie.right() + 6, 0, 0, height()), m_weight > 0 ? qt(percentText(m_weight)) : "base",
                  Type::Caption, m_weight > 0 ? Tone::Text : Tone::Muted);
        if (hasFocus() || m_isOpen) paintFocusRing(painter, rect(), 6, hasFocus() ? Tone::Accent : Tone::Muted);
    }

private:
    double m_weight;
    double m_fraction;
    bool m_isOpen;
};

// Every line has the same columns, whatever is in them.
QBoxLayout* mapLine(QWidget* title, const std::vector<QWidget*>& cells) {
    const auto sharing = [](QWidget* widget, int share) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        widget->setSizePolicy(policy);
        Piece piece(widget);
        piece.stretch = share;
        return piece;
    };
    Pieces pieces{sharing(title, titleShare)};
    for (QWidget* cell : cells) pieces.push_back(sharing(cell, 1));
    pieces.push_back(gap(space::near));
    return row(pieces, space::tight);
}

Label* centredCaption(std::string_view text, Type type, Tone tone) {
    Label* made = paragraph(text, type, tone);
    made->setAlignment(Qt::AlignCenter);
    return made;
}

QBoxLayout* headings(const ReadinessMap& map) {
    std::vector<QWidget*> cells;
    for (const ReadinessMap::Column& one : map.columns) {
        const Tone tone = one.date ? Tone::Accent : Tone::Text;
        cells.push_back(group(column({spring(), centredCaption(one.company, Type::CaptionStrong, tone),
                                      one.date ? centredCaption(shortDate(*one.date), Type::Caption, tone) : nullptr,
                                      centredCaption(percentText(one.fraction) + " now", Type::Caption, Tone::Muted)},
                                     0)));
        setPlainToolTip(cells.back(), one.company + ": " + one.track);
    }
    QBoxLayout* titles = row({label("Topic", Type::CaptionStrong, Tone::Muted), spring(),
                              label("Ticked", Type::CaptionStrong, Tone::Muted)});
    return padded(mapLine(group(column({spring(), padded(titles, space::apart, 0)}, 0)), cells), 0, space::near);
}

QBoxLayout* topicLine(const ReadinessMap& map, const ReadinessMap::Row& line, const std::string& openAt,
                      const TopicToggle& toggle) {
    const TopicReadiness& topic = line.topic;
    std::vector<QWidget*> cells;
    for (std::size_t index = 0; index < map.columns.size(); ++index) {
        const ReadinessMap::Column& of = map.columns[index];
        const ReadinessMap::Cell& cell = line.cells[index];
        if (!cell.isNeeded) {
            cells.push_back(centredCaption("–", Type::Caption, Tone::Muted));
            continue;
        }
        auto* made = new MapCell(cellText(line, cell, of), cell.weight, topic.fraction, openAt == of.address,
                                 [toggle, id = topic.id, address = of.address] { toggle(id, address); });
        cells.push_back(named(fmt::format("cell:{}:{}", topic.id, of.address), made));
    }
    const Pieces title{iconView(openAt.empty() ? "right" : "down", Tone::Muted, {}, 16), grown(paragraph(topic.title)),
                       label(tickedText(topic), Type::Caption, Tone::Muted)};
    const auto pressed = [toggle, id = topic.id, address = openAt.empty() ? map.columns.front().address : openAt] {
        toggle(id, address);
    };
    return mapLine(named("topic:" + topic.id, listRow(topic.title, title, pressed, 6)), cells);
}

QBoxLayout* evidence(Session& session, const ReadinessMap& map, const ReadinessMap::Row& line, std::size_t index) {
    Pieces items{
        padded(column({named("why:" + line.topic.id, paragraph(cellText(line, line.cells[index], map.columns[index]),
                                                               Type::Body, Tone::Muted))}),
               space::apart, space::near)};
    for (const ItemStatus& item : line.topic.items) items.emplace_back(itemView(session, item));
    items.emplace_back(rule());
    return row({gap(28), grown(column(items, 0)), gap(space::near)}, 0);
}

}  // namespace

QWidget* mapCard(Session& session, const ReadinessMap& map, const UnfoldedTopics& unfolded, const TopicToggle& toggle) {
    Pieces lines{headings(map)};
    for (const ReadinessMap::Row& line : map.rows) {
        const auto open = unfolded.find(line.topic.id);
        lines.emplace_back(topicLine(map, line, open != unfolded.end() ? open->second : "", toggle));
        if (open == unfolded.end()) continue;
        const auto at = std::ranges::find(map.columns, open->second, &ReadinessMap::Column::address);
        lines.emplace_back(evidence(session, map, line, at != map.columns.end() ? at - map.columns.begin() : 0));
    }
    return named("map", listCard({column(lines, space::hair), gap(space::near)}));
}

}  // namespace ridgepoint::gui
