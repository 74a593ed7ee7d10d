#pragma once

#include "app/study/calculators/calculator_form.h"
#include "app/study/study.h"
#include "drills/calculators/report.h"

namespace ridgepoint {

// The roofs and the kernels that a form names, and the kernels of the user's labs.
[[nodiscard]] Report calculateRoofline(Study& study, const CalculatorForm& form);

}  // namespace ridgepoint
