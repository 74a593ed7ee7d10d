#pragma once

#include "app/gui/pages/page.h"

namespace ridgepoint::gui {

// Where the user is, and the unfinished work at each place that they have been, kept in a file between runs.
class Drafts {
public:
    // A file that cannot be read counts as empty.
    Drafts(std::filesystem::path file, Day today);

    // Empty on a later study day, and where this version has no such page.
    [[nodiscard]] std::optional<Route> lastPlace(Day today) const;
    void scrollAsLeft(const Page& page) const;

    // Gives a page that has just opened the work that was left there.
    void arrive(Page& page, const Route& opened);
    // What its boxes hold now is no longer a draft.
    void countAsSaved(const Page& page);
    void note(const Page& page, const Route& opened, Day today);

    // What is typed in the search, which belongs to no page.
    [[nodiscard]] QString query() const { return m_whereabouts["query"].toString(); }
    void setQuery(const QString& query) { m_whereabouts["query"] = query; }

    enum class Saving { IfChanged, Always };  // a running clock is no change
    // Writes what has changed here, and leaves another window's drafts as they are. Throws if it cannot.
    void save(Saving saving);
    // The user has begun something that is not yet in the file.
    [[nodiscard]] bool holdsUnsavedWork() const;
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }

private:
    void giveBack(const Page& page, const QJsonObject& typed);
    [[nodiscard]] bool hasChanged(const QString& place) const;  // since it was last saved

    std::filesystem::path m_file;
    Day m_today;
    QJsonObject m_whereabouts;  // all of the file but its drafts
    QJsonObject m_drafts;  // by place
    QJsonObject m_savedWhereabouts;
    QJsonObject m_savedDrafts;
    std::set<QString> m_placesBegun;  // where the user has added to what the page showed
    std::map<View, QString> m_placeHeld;  // by each page, which needs nothing back while it holds it
    QString m_place;
    bool m_keepsChoices = false;
    QJsonObject m_untouched;  // the inputs as the page itself filled them
    QJsonObject m_stateOnArrival;
};

}  // namespace ridgepoint::gui
