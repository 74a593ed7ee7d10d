#pragma once

#include "app/gui/widgets/notice.h"
#include "app/study/study.h"
#include "labs/compile/language.h"

// What there is to know before a lab is run.
namespace ridgepoint::gui {

// CUDA is only ever simulated, or sent to a GPU. The other languages run on this computer as they are.
[[nodiscard]] inline bool runsNatively(labs::Language language) { return language != labs::Language::Cuda; }
// Null for a language that does not.
[[nodiscard]] Label* nativeRunNote(labs::Language language);
// What this computer lacks to run that language, and how to get it. Null if nothing.
[[nodiscard]] Notice* needsNotice(Study& study, labs::Language language);

}  // namespace ridgepoint::gui
