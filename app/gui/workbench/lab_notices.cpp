#include "app/gui/workbench/lab_notices.h"

#include "app/study/doctor.h"

namespace ridgepoint::gui {
namespace {

// As the doctor names them, the most pressing first.
std::vector<std::string_view> partsNeeded(labs::Language language) {
    switch (language) {
    case labs::Language::Cuda: return {"cuda"};
    case labs::Language::Triton: return {"cuda", "triton"};
    case labs::Language::Cpp: return {"compiler"};
    }
    return {};
}

}  // namespace

Label* nativeRunNote(labs::Language language) {
    if (!runsNatively(language)) return nullptr;
    return named("native", caption("Triton and C++ labs run natively, with your rights, and only when you run them."));
}

Notice* needsNotice(Study& study, labs::Language language) {
    for (const std::string_view part : partsNeeded(language))
        if (const Diagnosis found = diagnose(study, part).front(); !found.ok)
            return named("needs", notice(Tone::Warn, found.text));
    return nullptr;
}

}  // namespace ridgepoint::gui
