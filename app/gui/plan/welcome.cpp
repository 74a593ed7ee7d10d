#include "app/gui/plan/welcome.h"

#include "app/gui/pages/page_header.h"
#include "app/gui/plan/interview_form.h"
#include "app/gui/widgets/scroller.h"
#include "app/study/plan/steady_pace.h"

namespace ridgepoint::gui {
namespace {

class Welcome : public QWidget {
public:
    explicit Welcome(Session& session)
        : m_session(session), m_form(new InterviewForm(session.study(), [this] { begin(); })) {
        m_hours->onEnter([this] { begin(); });
        Button* start = named("begin", primaryButton("Make my plan", [this] { begin(); })->withKey(Qt::Key_Return));
        Button* steady = named("noInterview", quietButton("I have no interview yet", [this] { beginSteadily(); }));
        QBoxLayout* hours = row({captioned("Hours a day", withWidth(140, m_hours)), spring()});
        auto* scroller = new Scroller(space::page, 520);
        scroller->fill({row({emblem("logo", Tone::Accent), spring()}),
                        pageHeader("When is your interview?",
                                   "Ridgepoint lays lessons, drills and kernel labs on the days until then. "
                                   "It needs no GPU and no account."),
                        card({m_form, hours, m_problem, row({start, spring(), steady})}, space::card)},
                       space::section);
        setLayout(column({scroller}));
        setFocusProxy(m_form);
    }

private:
    void begin() {
        const auto save = [this] { beginStudy(m_session.study(), m_form->request(), m_hours->typed()); };
        if (m_session.attempt(save, m_problem)) m_session.open({View::Today});
    }

    void beginSteadily() {
        const auto save = [this] { beginWithoutInterview(m_session.study(), m_hours->typed()); };
        if (m_session.attempt(save, m_problem)) m_session.open({View::Today});
    }

    Session& m_session;
    InterviewForm* m_form;
    Field* m_hours = named("hours", new Field("2, 1.5 or 90 min", "2"));
    Notice* m_problem = named("problem", new Notice);
};

}  // namespace

QWidget* welcome(Session& session) { return new Welcome(session); }

}  // namespace ridgepoint::gui
