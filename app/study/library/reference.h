#pragma once

#include "app/study/study.h"
#include "curriculum/glossary.h"

// What is looked up rather than studied: terms and fact sheets. The pointers are good for as long as the Study.
namespace ridgepoint {

struct TermFilter {
    std::string words{};  // found as the search finds them
    std::string topic{};
    bool onlyWithAmd = false;
};

// By name; or, where there are words, the best fit first.
[[nodiscard]] std::vector<const Term*> listTerms(Study& study, const TermFilter& filter = {});

// GPUs, models, number formats, then measurements.
[[nodiscard]] std::vector<const FactSheet*> factSheets(Study& study);
[[nodiscard]] const FactSheet& findFactSheet(Study& study, std::string_view name);
// Each figure's name in words, and its value with its unit.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> figuresOf(const FactSheet& sheet);

}  // namespace ridgepoint
