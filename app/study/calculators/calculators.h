#pragma once

#include "app/study/calculators/calculator_form.h"
#include "app/study/study.h"
#include "drills/calculators/report.h"

namespace ridgepoint {

// A command under `calc`, and a tab of the window.
struct Calculator {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<CalculatorInput> inputs;
    Report (*run)(Study&, const CalculatorForm&) = nullptr;
};

[[nodiscard]] const std::vector<Calculator>& calculators();
[[nodiscard]] Report calculate(Study& study, const Calculator& calculator, const TypedInputs& typed);

// The id and name of each thing that an input of this kind may be; empty for one that is typed freely.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> choicesFor(Study& study, CalculatorInput::Kind kind);

// Writes the case as a drill into the user's own content, and returns its id. The same case gives the same drill.
std::string makeDrill(Study& study, const Report& report);

}  // namespace ridgepoint
