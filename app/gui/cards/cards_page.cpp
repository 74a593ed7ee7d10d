#include "app/gui/cards/card_list.h"
#include "app/gui/cards/card_pages.h"
#include "app/gui/cards/card_text.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "base/text.h"

#include <QKeyEvent>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int detailWidth = 340;

class CardsPage : public Page {
public:
    explicit CardsPage(Session& session)
        : Page(session),
          m_list(
              named("cards", new CardList(study(), [this] { this->session().attempt([this] { showSelection(); }); }))) {
        m_search->setAccessibleName("Search");
        m_search->installEventFilter(this);
        m_search->onEnter([this] { m_list->setFocus(); });
        connect(m_search, &QLineEdit::textEdited, this, [this] {
            redraw();
            m_list->selectFirst();
        });
        connect(m_list, &QListView::activated, this, [this] { edit(); });
        m_tags->setAccessibleName("Tags");
        m_tags->onEnter([this] { tag(true); });

        Button* review = plainButton("Review", [this] { openWithSearch(View::OwnCard, reviewOfSearch); });
        QFrame* listed = listCard({m_list});
        m_browser = group(column(
            {row({grown(m_search), m_count, named("review", review->withKey(Qt::CTRL | Qt::Key_R))}, space::apart),
             grown(row({grown(listed), withWidth(detailWidth, sidePanel())}, space::apart))},
            space::apart));
        m_empty = card({emptyState(emblem("own", Tone::Accent), "No cards of your own yet",
                                   "Add one, or import an Anki deck or a spreadsheet. They join your daily reviews.")});
        setLayout(padded(column({header(), grown(m_browser), grown(atTop(m_empty))}, space::section), space::page,
                         space::page));
    }

    void open(const Route& route) override {
        if (!route.id.empty()) m_search->setText(qt(route.id));
        refresh();
    }

    void refresh() override {
        std::vector<OwnCard> found = searchOwnCards(study(), m_search->typed());
        const bool hasNone = found.empty() && m_search->typed().empty();
        m_browser->setHidden(hasNone);
        m_empty->setVisible(hasNone);
        setFocusProxy(hasNone ? nullptr : m_search);
        m_count->present(counted(std::ssize(found), "card"));
        m_list->present(std::move(found));
        showSelection();
    }

protected:
    // The arrows move through the list while the search is being typed.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool isForList =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return isForList ? QCoreApplication::sendEvent(m_list, event) : Page::eventFilter(watched, event);
    }

private:
    QBoxLayout* header() {
        Button* importing = quietButton("Import", session().opener({View::CardImport}));
        Button* exporting = quietButton("Export", [this] { openWithSearch(View::CardExport, ""); });
        Button* adding = primaryButton("Add card", session().opener({View::CardEditor}));
        return pageHeader("Cards", "",
                          {named("import", importing->withKey(Qt::CTRL | Qt::Key_I)),
                           named("export", exporting->withKey(Qt::CTRL | Qt::Key_S)),
                           named("add", adding->withKey(Qt::CTRL | Qt::Key_N))});
    }

    QWidget* sidePanel() {
        Button* editing = plainButton("Edit", [this] { edit(); })->withKey(Qt::CTRL | Qt::Key_Return);
        m_suspend = named("suspend", plainButton("Suspend", [this] { suspend(); })->withKey(Qt::CTRL | Qt::Key_J));
        Button* removing =
            quietButton("Remove", [this] { change([this](const auto& ids) { return removeOwnCards(study(), ids); }); });
        m_actions = group(column({row({grown(m_tags), named("tag", plainButton("Tag", [this] { tag(true); })),
                                       named("untag", quietButton("Untag", [this] { tag(false); }))}),
                                  row({named("edit", editing), m_suspend, spring()}),
                                  row({named("remove", removing->withKey(Qt::Key_Delete)), spring()})}));
        return card({grown(m_detail), m_actions});
    }

    void openWithSearch(View view, std::string_view prefix) {
        session().open({view, std::string(prefix).append(trimmed(m_search->typed()))});
    }

    void showSelection() {
        const std::vector<OwnCard> chosen = m_list->selected();
        m_actions->setHidden(chosen.empty());
        m_suspend->setText(std::ranges::all_of(chosen, &OwnCard::isSuspended) ? "Resume" : "Suspend");
        if (chosen.size() != 1) {
            const std::string words =
                chosen.empty() ? "No card is selected." : counted(std::ssize(chosen), "card") + " selected";
            return m_detail->fill(
                {paragraph(m_list->model()->rowCount() == 0 ? "No card matches. Try fewer words." : words, Type::Body,
                           Tone::Muted)},
                0);
        }
        const OwnCard& one = chosen.front();
        m_detail->fill({faceView(one.face()), caption(dotted({"Card " + one.id(), cardStateText(study(), one),
                                                              one.note->deck, joined(one.note->tags, " ")}))},
                       space::card);
    }

    void edit() {
        const std::vector<OwnCard> chosen = m_list->selected();
        if (!chosen.empty()) session().open({View::CardEditor, chosen.front().id()});
    }

    // Only a change has something to undo.
    void change(const std::function<std::size_t(const std::vector<std::string>&)>& work) {
        std::vector<std::string> ids;
        for (const OwnCard& chosen : m_list->selected()) ids.push_back(chosen.id());
        std::size_t changed = 0;
        if (!session().attempt([&] { changed = work(ids); })) return;
        if (changed == 0)
            Q_EMIT session().announced("No card changed.", Tone::Accent, false);
        else
            session().commit([] {});
    }

    void suspend() {
        const bool areSuspended = std::ranges::all_of(m_list->selected(), &OwnCard::isSuspended);
        change([&](const auto& ids) { return suspendOwnCards(study(), ids, !areSuspended); });
    }

    void tag(bool isWanted) {
        change([&](const auto& ids) {
            const std::size_t changed = tagOwnCards(study(), ids, m_tags->typed(), isWanted);
            m_tags->setText({});
            return changed;
        });
    }

    Field* m_search = named("search", new Field("Search: words, tag:NAME, deck:NAME, is:suspended"));
    Label* m_count = named("count", label("", Type::Body, Tone::Muted));
    CardList* m_list;
    Scroller* m_detail = named("detail", new Scroller(0));
    Field* m_tags = named("tags", new Field("Tags"));
    Button* m_suspend = nullptr;
    QWidget* m_actions = nullptr;
    QWidget* m_browser = nullptr;
    QWidget* m_empty = nullptr;
};

}  // namespace

Page* makeCardsPage(Session& session) { return new CardsPage(session); }

}  // namespace ridgepoint::gui
