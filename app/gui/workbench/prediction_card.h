#pragma once

#include "app/gui/pages/answer_box.h"
#include "app/gui/session.h"
#include "app/study/labs/labs.h"

namespace ridgepoint::gui {

// Asks a lab's first open prediction. Hidden when all are answered.
class PredictionCard : public QWidget {
public:
    explicit PredictionCard(Session& session);
    // What is typed stays, for as long as the same one is asked.
    void present(const Workbench& bench);

    void remind();

private:
    void answer();

    Session& m_session;
    std::string m_lab;
    std::string m_asked;
    Label* m_prompt = named("prompt", paragraph(""));
    AnswerBox* m_box;
    Notice* m_problem = named("problem", new Notice);
};

// Those that were answered, with verdict and working. Null if none was.
[[nodiscard]] QBoxLayout* answeredPredictions(const Workbench& bench);

}  // namespace ridgepoint::gui
