#include "app/gui/library/topic_map_view.h"

#include "app/gui/theme/paint.h"
#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/drawing.h"
#include "app/gui/widgets/scroller.h"
#include "curriculum/topic_map.h"

#include <QKeyEvent>
#include <QPainterPath>

#include <algorithm>
#include <ranges>

namespace ridgepoint::gui {
namespace {

constexpr int nodeHeight = 40;
constexpr int rowPitch = 62;
constexpr int nodeGap = 10;

void paintStage(QPainter& painter, const QRectF& box, qreal radius, Stage stage) {
    switch (stage) {
    case Stage::Ready: return paintBox(painter, box, radius, Tone::PassSoft, Tone::Pass);
    case Stage::Begun: return paintBox(painter, box, radius, Tone::AccentSoft, Tone::Accent);
    case Stage::Planned: return paintBox(painter, box, radius, Tone::Hover, Tone::Outline);
    case Stage::NotPlanned: break;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color(Tone::Outline), 1, Qt::DashLine));
    painter.setBrush(color(Tone::Surface));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

class TopicNode : public Pressable {
public:
    TopicNode(const TopicStanding& standing, Handler pressed)
        : Pressable(standing.view.topic->title, std::move(pressed)), m_stage(standing.stage),
          m_fraction(standing.fraction()) {
        setObjectName(qt("map:" + standing.view.topic->id));
        const std::string state = fmt::format("{}; {} ticked", stageName(m_stage), standing.tickedText());
        setAccessibleDescription(qt(state));
        setPlainToolTip(this, fmt::format("{}\n{}", standing.view.topic->title, state));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintStage(painter, rect(), controlRadius, m_stage);
        QRect words = rect().adjusted(space::tight, 0, -space::tight, 0);
        if (m_stage == Stage::Ready) {
            paintIcon(painter, "check", QRectF(5, height() / 2.0 - 7, 14, 14), Tone::Pass);
            words.setLeft(20);
        } else if (m_fraction > 0) {
            paintBox(painter, QRectF(6, height() - 5, (width() - 12) * m_fraction, 3), 1.5, Tone::Accent);
        }
        QFont font = typeface(Type::Caption);
        constexpr int flags = static_cast<int>(Qt::AlignCenter) | static_cast<int>(Qt::TextWordWrap);
        while (font.pixelSize() > 9 && !words.contains(QFontMetrics(font).boundingRect(words, flags, text())))
            font.setPixelSize(font.pixelSize() - 1);
        painter.setFont(font);
        painter.setPen(color(m_stage == Stage::NotPlanned ? Tone::Muted : Tone::Text));
        painter.drawText(words, flags, text());
        if (hasFocus() || isLit()) paintFocusRing(painter, rect(), controlRadius);
    }

private:
    Stage m_stage;
    double m_fraction;
};

class MapView : public QWidget {
public:
    MapView(Session& session, const std::vector<TopicStanding>& standings)
        : m_map(layOutTopics(session.study().curriculum())) {
        setObjectName("map");
        setAccessibleName("Map of the topics");
        setFixedHeight(std::max(0, static_cast<int>(m_map.rows) * rowPitch - (rowPitch - nodeHeight)));
        for (const TopicMap::Node& node : m_map.nodes) {
            const auto standing =
                std::ranges::find(standings, node.topic, [](const auto& one) { return one.view.topic; });
            auto* button = new TopicNode(*standing, session.opener({View::Topic, node.topic->id}));
            button->setParent(this);
            button->installEventFilter(this);
            m_buttons.push_back(button);
        }
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            const TopicMap::Node& node = m_map.nodes[index];
            m_buttons[index]->setGeometry(qRound(across(node.centre - 0.5)) + nodeGap / 2, topOf(node.row),
                                          qRound(across(1)) - nodeGap, nodeHeight);
        }
    }

    // The way to the topic under the pointer or the focus is drawn over the rest.
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color(Tone::Outline), 1.2));
        for (const TopicMap::Edge& edge : m_map.edges) painter.drawPath(pathOf(edge));
        painter.setPen(QPen(color(Tone::Accent), 2));
        std::set<std::size_t> leading;
        if (m_pointedAt) leading.insert(*m_pointedAt);
        for (const auto& edge : m_map.edges | std::views::reverse) {
            if (!leading.contains(edge.to)) continue;
            leading.insert(edge.from);
            painter.drawPath(pathOf(edge));
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto index = static_cast<std::size_t>(std::ranges::find(m_buttons, watched) - m_buttons.begin());
        const QEvent::Type type = event->type();
        if (type == QEvent::KeyPress) return moveFocus(index, *static_cast<QKeyEvent*>(event));
        const bool arrives = type == QEvent::Enter || type == QEvent::FocusIn;
        const bool leaves = (type == QEvent::Leave || type == QEvent::FocusOut) && m_pointedAt == index;
        if (arrives || leaves) {
            m_pointedAt = arrives ? std::optional(index) : std::nullopt;
            update();
        }
        return false;
    }

private:
    [[nodiscard]] double across(double units) const { return units * width() / m_map.width; }
    [[nodiscard]] static int topOf(std::size_t row) { return static_cast<int>(row) * rowPitch; }

    [[nodiscard]] QPainterPath pathOf(const TopicMap::Edge& edge) const {
        std::size_t row = m_map.nodes[edge.from].row;
        QPainterPath path(QPointF(across(m_map.nodes[edge.from].centre), topOf(row) + nodeHeight));
        const auto curveTo = [&](double centre) {
            const QPointF from = path.currentPosition();
            const QPointF to(across(centre), topOf(++row));
            const qreal middle = (from.y() + to.y()) / 2;
            path.cubicTo({from.x(), middle + 4}, {to.x(), middle - 4}, to);
        };
        for (const double lane : edge.lanes) {
            curveTo(lane);
            path.lineTo(across(lane), topOf(row) + nodeHeight);
        }
        curveTo(m_map.nodes[edge.to].centre);
        return path;
    }

    // Left and right go through the topics as they are read; up and down to the nearest in the next row.
    bool moveFocus(std::size_t from, const QKeyEvent& press) {
        const int key = press.key();
        if (key < Qt::Key_Left || key > Qt::Key_Down) return false;
        const bool goesBack = key == Qt::Key_Left || key == Qt::Key_Up;
        std::size_t to = goesBack ? from - 1 : from + 1;
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            const TopicMap::Node& here = m_map.nodes[from];
            const std::size_t row = goesBack ? here.row - 1 : here.row + 1;
            const auto nearest = std::ranges::min_element(m_map.nodes, {}, [&](const TopicMap::Node& node) {
                return std::pair(node.row != row, std::abs(node.centre - here.centre));
            });
            to = nearest->row == row ? static_cast<std::size_t>(nearest - m_map.nodes.begin()) : from;
        }
        if (to >= m_buttons.size()) return true;
        m_buttons[to]->setFocus(Qt::TabFocusReason);
        if (QScrollArea* page = scrollAreaAround(*this)) page->ensureWidgetVisible(m_buttons[to]);
        return true;
    }

    TopicMap m_map;
    std::vector<QWidget*> m_buttons;  // as the nodes
    std::optional<std::size_t> m_pointedAt;
};

QBoxLayout* legend() {
    Pieces pieces;
    for (const Stage stage : {Stage::Ready, Stage::Begun, Stage::Planned, Stage::NotPlanned}) {
        QWidget* swatch = drawing("", 14, [stage](QPainter& painter, qreal width) {
            paintStage(painter, QRectF(0, 0, width, 14), 4, stage);
        });
        pieces.emplace_back(row({withWidth(22, swatch), label(stageName(stage), Type::Caption, Tone::Muted)}, 6));
    }
    pieces.insert(pieces.end(), {spring(), label("Tab, then the arrow keys", Type::Caption, Tone::Muted)});
    return row(pieces, space::card);
}

}  // namespace

QWidget* topicMapView(Session& session, const std::vector<TopicStanding>& standings) {
    return card({new MapView(session, standings), legend()});
}

}  // namespace ridgepoint::gui
