#include "app/gui/settings/sections.h"

namespace ridgepoint::gui {

QBoxLayout* settingRow(std::string_view title, std::string_view detail, const Pieces& controls) {
    return row({grown(column({paragraph(title, Type::Strong), caption(detail)}, space::hair)), row(controls, 0)},
               space::card);
}

}  // namespace ridgepoint::gui
