#include "app/gui/workbench/wording.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/labels.h"
#include "base/text.h"

namespace ridgepoint::gui {

std::string languageTitle(labs::Language language) {
    if (language == labs::Language::Cuda) return "CUDA";
    return language == labs::Language::Cpp ? "C++" : capitalised(labs::languageName(language));
}

QWidget* statusBadge(LabStatus status) {
    const std::string name = capitalised(labStatusName(status));
    switch (status) {
    case LabStatus::New: return nullptr;
    case LabStatus::Passed: return badge(name, Tone::Pass);
    case LabStatus::PassedAfterLooking: return badge(name, Tone::Warn);
    default: return badge(name, Tone::Accent);
    }
}

std::string titleOfName(std::string_view name) { return capitalised(replaced(std::string(name), "_", " ")); }

std::string notRunText(const std::string& reason) { return "Not run, and nothing counts against you. " + reason; }

}  // namespace ridgepoint::gui
