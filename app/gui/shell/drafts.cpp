#include "app/gui/shell/drafts.h"

#include "app/gui/shell/inputs.h"
#include "base/files.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr Days keptFor{90};

QString keyOf(const Route& place) { return qt(viewName(place.view)) + ":" + qt(place.id); }

QJsonObject withoutSeconds(QJsonObject state) {
    state.remove("seconds");
    return state;
}

QJsonObject withoutClock(const QJsonValue& kept) {
    QJsonObject draft = kept.toObject();
    draft["state"] = withoutSeconds(draft["state"].toObject());
    return draft;
}

QJsonObject readObject(const std::filesystem::path& file) {
    QFile source(file);
    return source.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(source.readAll()).object() : QJsonObject();
}

QJsonObject stillOfUse(const QJsonObject& drafts, Day today) {
    QJsonObject kept;
    for (const QString& place : drafts.keys()) {
        const QJsonObject draft = drafts[place].toObject();
        const std::optional<Day> day = parseDay(draft["day"].toString().toStdString());
        if (day && *day + keptFor >= today) kept[place] = *day == today ? draft : withoutClock(draft);
    }
    return kept;
}

}  // namespace

Drafts::Drafts(std::filesystem::path file, Day today)
    : m_file(std::move(file)), m_today(today), m_whereabouts(readObject(m_file)),
      m_drafts(stillOfUse(m_whereabouts.take("drafts").toObject(), today)), m_savedWhereabouts(m_whereabouts),
      m_savedDrafts(m_drafts) {}

std::optional<Route> Drafts::lastPlace(Day today) const {
    const auto text = [this](const char* key) { return m_whereabouts[key].toString().toStdString(); };
    if (text("day") != isoDate(today)) return std::nullopt;
    try {
        return Route{viewNamed(text("page")), text("id"), text("task")};
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Drafts::scrollAsLeft(const Page& page) const { scrollTo(page, m_whereabouts["scroll"].toArray()); }

void Drafts::arrive(Page& page, const Route& opened) {
    m_place = keyOf(page.workInHand(opened).place);
    // Elsewhere a choice is acted on at once, so there is nothing to keep and harm in making it again.
    m_keepsChoices = opened.view == View::Calculators || opened.view == View::CardEditor;
    const QJsonObject draft = m_drafts.take(m_place).toObject();
    const QJsonObject state = draft["state"].toObject();
    try {
        if (m_placeHeld[opened.view] != m_place && !state.isEmpty()) page.resume(state);
    } catch (const Error&) {
        page.open(opened);  // the content has changed under the draft
    }
    countAsSaved(page);
    m_stateOnArrival = withoutSeconds(page.workInHand(opened).state);
    giveBack(page, draft["typed"].toObject());
    m_placeHeld[opened.view] = m_place;
}

// Never over text that has since been changed in some other way.
void Drafts::giveBack(const Page& page, const QJsonObject& typed) {
    for (const QString& key : typed.keys()) {
        if (!m_untouched.contains(key)) continue;
        const QString shown = m_untouched[key].toString();
        const QString over = typed[key]["over"].toString();
        const QString text = typed[key]["text"].toString();
        if (shown == text)
            m_untouched[key] = over;
        else if (shown == over || (!shown.isEmpty() && text.startsWith(shown)))
            enterInput(page, key, text);
    }
}

void Drafts::countAsSaved(const Page& page) { m_untouched = inputsOf(page, m_keepsChoices); }

void Drafts::note(const Page& page, const Route& opened, Day today) {
    const auto [place, state] = page.workInHand(opened);
    m_today = today;
    m_whereabouts["day"] = qt(isoDate(today));
    m_whereabouts["page"] = qt(viewName(place.view));
    m_whereabouts["id"] = qt(place.id);
    m_whereabouts["task"] = qt(place.task);
    m_whereabouts["scroll"] = place.view == opened.view ? scrollPlacesOf(page) : QJsonArray();

    m_drafts.remove(m_place);
    m_place = m_placeHeld[opened.view] = place.view == opened.view ? keyOf(place) : QString();
    if (m_place.isEmpty()) return;
    QJsonObject typed;
    const QJsonObject inputs = inputsOf(page, m_keepsChoices);
    for (const QString& key : inputs.keys())
        if (const QString over = m_untouched.value(key).toString(); inputs[key] != over)
            typed[key] = QJsonObject{{"over", over}, {"text", inputs[key]}};
    if (!typed.isEmpty() || withoutSeconds(state) != m_stateOnArrival) m_placesBegun.insert(m_place);
    if (!typed.isEmpty() || !state.isEmpty())
        m_drafts[m_place] = QJsonObject{{"day", m_whereabouts["day"]}, {"typed", typed}, {"state", state}};
}

bool Drafts::hasChanged(const QString& place) const {
    return withoutClock(m_drafts[place]) != withoutClock(m_savedDrafts[place]);
}

bool Drafts::holdsUnsavedWork() const {
    return std::ranges::any_of(m_placesBegun,
                               [this](const QString& place) { return m_drafts.contains(place) && hasChanged(place); });
}

void Drafts::save(Saving saving) {
    const QStringList places = m_drafts.keys() + m_savedDrafts.keys();
    const bool isChanged = m_whereabouts != m_savedWhereabouts ||
                           std::ranges::any_of(places, [this](const QString& place) { return hasChanged(place); });
    if (!isChanged && saving == Saving::IfChanged) return;

    QJsonObject drafts = stillOfUse(readObject(m_file).value("drafts").toObject(), m_today);
    for (const QString& place : places) {
        const bool isAsLeftHere = withoutClock(drafts.value(place)) == withoutClock(m_savedDrafts.value(place));
        // A draft that is gone is an undefined value, and inserting that removes the place.
        if (hasChanged(place) || isAsLeftHere) drafts.insert(place, m_drafts.value(place));
    }
    QJsonObject whole = m_whereabouts;
    whole["drafts"] = drafts;
    writeFile(m_file, QJsonDocument(whole).toJson().toStdString());
    m_savedWhereabouts = m_whereabouts;
    m_savedDrafts = m_drafts;
    m_placesBegun.clear();
}

}  // namespace ridgepoint::gui
