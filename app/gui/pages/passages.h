#pragma once

#include "app/gui/session.h"

// Text of the content, set to be read.
namespace ridgepoint::gui {

// Null for empty text.
[[nodiscard]] QWidget* prose(Session& session, std::string_view markdown, Type type = Type::Body,
                             const std::filesystem::path& pictures = {});
[[nodiscard]] QBoxLayout* numberedSteps(const std::vector<std::string>& steps);

// Qt would break a line at the space and at the slash of "3.35 TB/s". Code is left as it is, to be copied.
[[nodiscard]] std::string withUnitsWhole(const std::string& markdown);

}  // namespace ridgepoint::gui
