#pragma once

#include "app/gui/session.h"

namespace ridgepoint::gui {

// A part of the settings. It is made once, so that what is typed or running in it outlasts a change elsewhere.
class SettingsSection : public QWidget {
public:
    // The page has opened, or the store has changed.
    virtual void refresh() = 0;
};

[[nodiscard]] SettingsSection* appearanceSection(Session& session);
// Chooses and tries the backend, and shows the tools that the labs use.
[[nodiscard]] SettingsSection* backendSection(Session& session);
// Backs up, restores and exports.
[[nodiscard]] SettingsSection* backupSection(Session& session);
// Where the user's files are, and which of them were left out of the content.
[[nodiscard]] SettingsSection* placesSection(Session& session);
// Sets the history aside, after asking.
[[nodiscard]] QWidget* freshStartSection(Session& session);
// The doctor, the content check, the link check and the fetch of Triton. None runs unasked.
[[nodiscard]] SettingsSection* checksSection(Session& session);

[[nodiscard]] QBoxLayout* settingRow(std::string_view title, std::string_view detail, const Pieces& controls);

}  // namespace ridgepoint::gui
