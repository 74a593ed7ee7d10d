#pragma once

#include "app/study/study.h"

namespace ridgepoint::gui {

[[nodiscard]] std::string capitalised(std::string_view text);
[[nodiscard]] std::string topicTitle(Study& study, std::string_view topic);
// "Monday 4 Jan".
[[nodiscard]] std::string longDate(Day day);
// "4 Jan".
[[nodiscard]] std::string dayAndMonth(Day day);
// The parts that are not empty, with a dot between.
[[nodiscard]] std::string dotted(std::vector<std::string> parts);

}  // namespace ridgepoint::gui
