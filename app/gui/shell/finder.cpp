#include "app/gui/shell/finder.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/theme/paint.h"
#include "app/gui/widgets/fields.h"
#include "app/study/library/search.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QStyledItemDelegate>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int lineHeight = 18;

// Writes from the left of `room`, cut short where it must be, and takes what it wrote off `room`.
void write(QPainter& painter, QRect& room, std::string_view text, Type type, Tone tone) {
    if (room.width() <= 0) return;
    const QString fitted = QFontMetrics(typeface(type)).elidedText(qt(text), Qt::ElideRight, room.width());
    paintText(painter, room, fitted, type, tone);
    room.setLeft(fitted == qt(text) ? room.left() + textWidth(fitted, type) : room.right() + 1);
}

// The title, where the hit is, and the words around it.
class HitDelegate : public QStyledItemDelegate {
public:
    HitDelegate(const std::vector<SearchHit>& hits, QObject* parent) : QStyledItemDelegate(parent), m_hits(hits) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {0, (m_hits.at(index.row()).excerpt.empty() ? 2 : 3) * lineHeight + space::apart};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const SearchHit& hit = m_hits.at(index.row());
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, option.rect, controlRadius, Tone::AccentSoft);
        const QRect inside = option.rect.adjusted(space::apart, 6, -space::apart, 0);
        const auto line = [&](int number) {
            return QRect(inside.left(), inside.top() + number * lineHeight, inside.width(), lineHeight);
        };

        QRect room = line(0);
        if (hit.sense) {
            const QString sense = qt(senseName(*hit.sense));
            paintText(*painter, room, sense, Type::CaptionStrong,
                      hit.sense == TritonSense::Server ? Tone::Warn : Tone::Accent, Qt::AlignRight);
            room.setRight(room.right() - textWidth(sense, Type::CaptionStrong) - space::apart);
        }
        write(*painter, room, hit.entry.title, Type::Strong, Tone::Text);
        room = line(1);
        write(*painter, room, dotted({capitalised(hit.entry.kind), hit.place()}), Type::Caption, Tone::Accent);

        room = line(2);
        const std::string_view excerpt = hit.excerpt;
        std::size_t done = 0;
        for (const auto& [start, length] : hit.marks) {
            write(*painter, room, excerpt.substr(done, start - done), Type::Caption, Tone::Muted);
            write(*painter, room, excerpt.substr(start, length), Type::CaptionStrong, Tone::Text);
            done = start + length;
        }
        write(*painter, room, excerpt.substr(done), Type::Caption, Tone::Muted);
    }

private:
    const std::vector<SearchHit>& m_hits;
};

class Finder : public QFrame {
public:
    Finder(Session& session, Search search, QWidget& window, Drafts& drafts)
        : QFrame(&window, Qt::Popup), m_session(session), m_drafts(drafts), m_search(std::move(search)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setProperty("role", "floating");
        setLayout(padded(column({m_query, padded(row({m_advice}), space::apart, 0), grown(m_list)}), space::near,
                         space::near));
        m_list->setProperty("role", "bare");
        m_list->setMinimumHeight(1);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setItemDelegate(new HitDelegate(m_hits, m_list));
        m_query->setAccessibleName("Search");
        m_query->onEnter([this] { choose(); });
        m_query->setText(drafts.query());
        m_query->selectAll();
        m_query->setFocus();
        connect(m_query, &QLineEdit::textChanged, this, &Finder::find);
        connect(m_list, &QListWidget::itemClicked, this, &Finder::choose);
        find();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QFrame::keyPressEvent(event);
        const int step = event->key() == Qt::Key_Up ? -1 : 1;
        m_list->setCurrentRow(std::max(0, std::min(m_list->currentRow() + step, m_list->count() - 1)));
    }

private:
    void find() {
        constexpr std::size_t mostHits = 40;
        const bool isBlank = m_query->text().trimmed().isEmpty();
        m_drafts.setQuery(m_query->text());
        m_list->clear();
        m_hits.clear();
        std::string advice = "Type to search everything, or go to a page.";
        try {
            m_hits = isBlank ? m_search.pages() : m_search.find(m_query->typed(), mostHits);
            if (!isBlank) advice = m_hits.empty() ? "Nothing matches. Try fewer words." : "";
        } catch (const Error& failure) {
            advice = failure.what();
        }
        m_advice->present(advice);
        m_advice->setHidden(advice.empty());
        for (const SearchHit& hit : m_hits)
            m_list->addItem(qt(dotted(
                {hit.entry.title, hit.entry.kind, hit.place(), hit.sense ? std::string(senseName(*hit.sense)) : ""})));
        m_list->setCurrentRow(0);
        int wanted = controlHeight + 4 * space::near + (advice.empty() ? 0 : 2 * lineHeight);
        for (int index = 0; index < m_list->count(); ++index) wanted += m_list->sizeHintForRow(index);
        setFixedSize(720, std::min({wanted, 540, parentWidget()->height() - 96}));
    }

    void choose() {
        if (m_list->currentRow() < 0) return;
        const SearchHit hit = m_hits.at(m_list->currentRow());
        m_drafts.setQuery({});
        close();
        const bool hasHeading = hit.entry.kind == "lesson" && !hit.part.empty();
        m_session.attempt([&] {
            m_session.open({viewNamed(hit.entry.page), hit.entry.subject + (hasHeading ? "#" + hit.part : "")});
        });
    }

    Session& m_session;
    Drafts& m_drafts;
    Search m_search;
    std::vector<SearchHit> m_hits;
    Field* m_query = named("query", new Field("Lessons, questions, labs, terms, figures, your own cards…"));
    Label* m_advice = named("advice", paragraph("", Type::Caption, Tone::Muted));
    QListWidget* m_list = named("hits", new QListWidget);
};

}  // namespace

void showFinder(Session& session, QWidget& window, Drafts& drafts) {
    auto* finder = new Finder(session, Search(session.study()), window, drafts);
    finder->move(window.mapToGlobal(QPoint((window.width() - finder->width()) / 2, 64)));
    finder->show();
}

}  // namespace ridgepoint::gui
