#include "app/gui/session.h"

#include "app/study/plan/today.h"
#include "app/study/undo.h"

#include <QDesktopServices>
#include <QUrl>

namespace ridgepoint::gui {

bool Session::attempt(const Work& work, Notice* problem) {
    if (problem != nullptr) problem->dismiss();
    try {
        work();
        return true;
    } catch (const DamagedStore& damage) {
        Q_EMIT storeFoundDamaged(damage.what());
    } catch (const std::exception& failure) {
        if (problem != nullptr)
            problem->say(Tone::Fail, failure.what());
        else
            Q_EMIT announced(failure.what(), Tone::Fail, false);
    }
    return false;
}

bool Session::commit(const Work& work, Notice* problem) {
    if (!attempt(work, problem)) return false;
    attempt([this] { Q_EMIT announced(lastAction(m_study).value_or("Saved"), Tone::Pass, true); });
    Q_EMIT studyChanged();
    return true;
}

bool Session::commitAndSay(const Change& change, Notice* problem) {
    std::string said;
    if (!commit([&] { said = change(); }, problem)) return false;
    Q_EMIT announced(said, Tone::Pass, true);
    return true;
}

Session::Work Session::opener(const Route& route) {
    return [this, route] { open(route); };
}

void Session::startTask(const Task& task) {
    attempt([&] {
        Route route = routeTo(m_study, task);
        route.task = task.id();
        open(route);
    });
}

void Session::openTask(const Task& task) {
    attempt([&] {
        for (const TodayTask& listed : today(m_study).tasks)
            if (listed.state == TaskState::Open && listed.task.key() == task.key()) return startTask(listed.task);
        // Which cards a later review holds depends on the answers until then.
        open(task.kind == TaskKind::Review ? Route{View::Practice} : routeTo(m_study, task));
    });
}

void Session::continueToday(std::string_view leaving) {
    attempt([&] {
        const Today list = today(m_study);
        const Task* next = list.next();
        if (next != nullptr && next->id() != leaving)
            startTask(*next);
        else
            open({View::Today});
    });
}

void Session::follow(const std::string& link) {
    attempt([&] {
        if (const std::optional<Route> route = routeOfLink(link)) return open(*route);
        const QUrl address(qt(link));
        if (address.scheme() != "https" && address.scheme() != "http")
            throw badInput("Only web links are opened, and {} is not one.", link);
        if (!QDesktopServices::openUrl(address)) throw missing("No browser opened. Paste this into one: {}", link);
    });
}

}  // namespace ridgepoint::gui
