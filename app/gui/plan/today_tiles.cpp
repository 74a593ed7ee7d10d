#include "app/gui/plan/today_tiles.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/meters.h"
#include "app/study/plan/next_round.h"
#include "base/percent.h"
#include "curriculum/readiness.h"

namespace ridgepoint::gui {
namespace {

Label* asideLabel(std::string_view words) { return paragraph(words, Type::Body, Tone::Muted); }

QWidget* statTile(std::string_view title, std::string_view value, Label* aside, Piece below) {
    QBoxLayout* headline = row({label(value, Type::Section), grown(aside)});
    return card({label(title, Type::CaptionStrong, Tone::Muted), headline, spring(), below}, 6);
}

}  // namespace

TodayTiles::TodayTiles(Session& session) : m_session(session), m_study(session.study()) {
    m_beforeForecast.setSingleShot(true);
    m_beforeForecast.setInterval(std::chrono::milliseconds(100));
    m_beforeForecast.callOnTimeout([this] { m_session.attempt([this] { startForecast(); }); });
}

// The forecast costs more than the rest of the page, so it is made on another thread, after the page is drawn.
Label* TodayTiles::forecast(const Interview& interview) {
    m_forecaster.cancel();
    m_forecast = named("forecast", asideLabel(m_forecastWords[interview.id]));
    m_forecastFor = interview;
    m_beforeForecast.start();
    return m_forecast;
}

void TodayTiles::startForecast() {
    if (m_forecast == nullptr) return;
    m_forecaster.submit([this, work = prepareForecast(m_study)](const std::stop_token&) -> Worker::Sequel {
        return [this, expected = work()] { m_session.attempt([&] { showForecast(expected); }); };
    });
}

void TodayTiles::showForecast(const ExpectedProgress& expected) {
    if (m_forecast == nullptr) return;
    const double onTheDay = readiness(m_study, m_forecastFor.company, m_forecastFor.track, expected).at(0).onTheDay;
    m_forecast->present(m_forecastWords[m_forecastFor.id] = percentText(onTheDay) + " forecast");
}

QWidget* TodayTiles::countdown(const InterviewView& next) {
    if (const std::optional<NextRound> round = nextRound(m_study))
        return statTile(round->companyName + ", next round", capitalised(daysAwayText(round->daysLeft)), nullptr,
                        caption(dotted({shortDate(round->date), round->names})));
    return statTile(next.companyName + " interview", capitalised(daysAwayText(next.daysLeft)), nullptr,
                    caption(dotted({shortDate(next.interview.date), next.trackName})));
}

QBoxLayout* TodayTiles::draw(const Today& list) {
    if (!list.nextInterview) return nullptr;
    const InterviewView& next = *list.nextInterview;
    const Curriculum& curriculum = m_study.curriculum();
    const Track* track = curriculum.track(next.interview.company, next.interview.track);
    const double now =
        track != nullptr ? trackReadiness(curriculum, *track, m_study.progress(), list.date).fraction : 0;
    const int done = list.minutesIn(TaskState::Done);
    const int planned = done + list.minutesIn(TaskState::Open);
    return row({grown(countdown(next)),
                grown(statTile("Done today", durationText(done), asideLabel("of " + durationText(planned)),
                               progressBar(planned > 0 ? 1.0 * done / planned : 0, Tone::Pass))),
                track == nullptr
                    ? Piece()
                    : grown(statTile("Readiness", percentText(now), forecast(next.interview), progressBar(now)))},
               space::apart);
}

}  // namespace ridgepoint::gui
