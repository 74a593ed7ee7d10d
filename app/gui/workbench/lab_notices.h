#pragma once

#include "app/gui/widgets/labels.h"
#include "labs/compile/language.h"

// What there is to know before a lab is run.
namespace ridgepoint::gui {

// CUDA is only ever simulated, or sent to a GPU. The other languages run on this computer as they are.
[[nodiscard]] inline bool runsNatively(labs::Language language) { return language != labs::Language::Cuda; }
// Null for a language that does not.
[[nodiscard]] Label* nativeRunNote(labs::Language language);

}  // namespace ridgepoint::gui
