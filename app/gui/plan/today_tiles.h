#pragma once

#include "app/gui/session.h"
#include "app/gui/worker.h"
#include "app/study/plan/today.h"
#include "app/study/readiness/ready.h"

#include <QPointer>
#include <QTimer>

namespace ridgepoint::gui {

// The figures at the head of Today: the days left, the time done, and readiness with its forecast.
class TodayTiles {
public:
    explicit TodayTiles(Session& session);
    // Null with no interview ahead.
    [[nodiscard]] QBoxLayout* draw(const Today& list);
    // True until the forecast is on show.
    [[nodiscard]] bool isBusy() const { return m_beforeForecast.isActive() || m_forecaster.isBusy(); }

private:
    [[nodiscard]] QWidget* countdown(const InterviewView& next);
    [[nodiscard]] Label* forecast(const Interview& interview);
    void startForecast();
    void showForecast(const ExpectedProgress& expected);

    Session& m_session;
    Study& m_study;
    QPointer<Label> m_forecast;
    Interview m_forecastFor;
    std::map<int, std::string> m_forecastWords;  // the last for each interview, shown until the next is ready
    QTimer m_beforeForecast;
    Worker m_forecaster;
};

}  // namespace ridgepoint::gui
