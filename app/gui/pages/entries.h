#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/buttons.h"

// The rows of a list, all with one look.
namespace ridgepoint::gui {

struct Entry {
    IconName icon;
    std::string title;
    std::string detail{};
    Pieces trailing{};
    Tone iconTone = Tone::Muted;
};
[[nodiscard]] Pressable* entryRow(const Entry& entry, Handler pressed);
// Opens `link`, such as "lab:transpose", which is also its object name.
[[nodiscard]] Pressable* linkRow(Session& session, const std::string& link, const Entry& entry);
[[nodiscard]] QWidget* tickMark(bool ticked);
// A titled card of rows. Null if there are none.
[[nodiscard]] QBoxLayout* listSection(std::string_view title, const Pieces& rows);

}  // namespace ridgepoint::gui
