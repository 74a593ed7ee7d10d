#include "app/gui/pages/phrases.h"

#include "app/gui/qt_text.h"
#include "base/names.h"
#include "base/text.h"

namespace ridgepoint::gui {

std::string capitalised(std::string_view text) {
    const QString words = qt(text);
    return (words.left(1).toUpper() + words.mid(1)).toStdString();
}

std::string topicTitle(Study& study, std::string_view topic) {
    const Topic* found = findById(study.curriculum().topics, topic);
    return found != nullptr ? found->title : std::string(topic);
}

std::string longDate(Day day) { return fmt::format("{} {}", weekdayName(weekdayIndex(day)), dayAndMonth(day)); }

std::string dayAndMonth(Day day) {
    const std::string date = shortDate(day);
    return date.substr(date.find(' ') + 1);
}

std::string dotted(std::vector<std::string> parts) {
    std::erase(parts, "");
    return joined(parts, "  ·  ");
}

}  // namespace ridgepoint::gui
