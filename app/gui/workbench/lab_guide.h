#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/scroller.h"
#include "app/gui/widgets/tabs.h"
#include "app/study/labs/labs.h"

namespace ridgepoint::gui {

// The tabs left of the editor: the brief, hints, past attempts and the solution's reasoning.
class LabGuide : public Tabs {
    Q_OBJECT

public:
    explicit LabGuide(Session& session);
    void open(const labs::Lab& lab);
    void present(const Workbench& bench);

Q_SIGNALS:
    void sourceRequested(const std::string& source);
    void solutionShown(const std::string& source);

private:
    [[nodiscard]] Pieces hints(const Workbench& bench);
    [[nodiscard]] Pieces attempts();
    [[nodiscard]] Pieces solutionOffer(const Workbench& bench);
    [[nodiscard]] QBoxLayout* stepsView();
    void showTheSolution();

    static constexpr std::size_t attemptsAtOnce = 20;

    Session& m_session;
    std::size_t m_attemptsShown = attemptsAtOnce;
    const labs::Lab* m_lab = nullptr;
    bool m_showsSolution = false;
    Scroller* m_brief = new Scroller(space::card);
    Scroller* m_hints = new Scroller(space::card);
    Scroller* m_attempts = new Scroller(space::card);
    Scroller* m_solution = new Scroller(space::card);
};

}  // namespace ridgepoint::gui
