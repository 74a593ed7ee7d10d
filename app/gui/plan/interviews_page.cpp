#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/plan/input_panes.h"
#include "app/gui/plan/interview_form.h"
#include "app/gui/plan/plan_pages.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr std::array<std::string_view, 3> tabNames{"interviews", "hours", "topics"};

// All that the plan is made from. Its route's id is the name of a tab.
class InterviewsPage : public Page {
public:
    explicit InterviewsPage(Session& session)
        : Page(session), m_form(new InterviewForm(session.study(), [this] { add(); })) {
        Button* addButton = named("add", primaryButton("Add interview", [this] { add(); }));
        m_another =
            group(section("Add an interview", card({m_form, m_problem, row({addButton, spring()})}, space::card)));
        Button* placement = plainButton("Placement test", session.opener({View::Placement}));
        setPlainToolTip(placement, "About 15 minutes. The plan then skips what you have shown.");
        auto* scroller = new Scroller(space::page, 720);
        scroller->fill({row({backButton(session), spring()}),
                        pageHeader("What the plan is made from", "", {named("placement", placement)}), m_tabs, m_pane,
                        m_another},
                       space::card);
        setLayout(column({scroller}));
        setFocusProxy(scroller);
    }

    void open(const Route& route) override {
        const auto* tab = std::ranges::find(tabNames, route.id);
        m_tab = tab != tabNames.end() ? *tab : tabNames.front();
        refresh();
    }

    void refresh() override {
        Pieces tabs;
        for (const std::string_view name : tabNames) tabs.emplace_back(tabButton(name));
        m_tabs->fill(column({row({row(tabs, space::tight), spring()}), rule()}));
        if (m_tab == "hours")
            m_pane->fill(column(hoursPane(session()), space::section));
        else if (m_tab == "topics")
            m_pane->fill(column(topicsPane(session()), space::card));
        else
            m_pane->fill(interviews());
        m_another->setVisible(m_tab == tabNames.front());
        m_form->listCompanies();
    }

private:
    Button* tabButton(std::string_view name) {
        auto* button = new Button(Button::Look::Tab, capitalised(name), [this, name] {
            m_tab = name;
            redraw();
        });
        button->setCurrent(name == m_tab);
        return named(fmt::format("tab:{}", name), button);
    }

    QBoxLayout* interviews() {
        Pieces cards;
        for (const InterviewView& view : listInterviews(study())) {
            const int id = view.interview.id;
            cards.emplace_back(interviewCard(session(), view, m_unfolded.contains(id), [this, id] {
                if (m_unfolded.erase(id) == 0) m_unfolded.insert(id);
                redraw();
            }));
        }
        return column(cards);
    }

    void add() {
        if (session().commit([this] { addInterview(study(), m_form->request()); }, m_problem)) m_form->clearDate();
    }

    InterviewForm* m_form;
    QWidget* m_another = nullptr;
    Slot* m_tabs = new Slot;
    Slot* m_pane = new Slot;
    Notice* m_problem = named("problem", new Notice);
    std::string_view m_tab = tabNames.front();
    std::set<int> m_unfolded;
};

}  // namespace

Page* makeInterviewsPage(Session& session) { return new InterviewsPage(session); }

}  // namespace ridgepoint::gui
