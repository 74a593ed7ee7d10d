#pragma once

#include "app/cli/command.h"
#include "labs/grade/profile.h"

// What `profile` and `lab run` both print.
namespace ridgepoint::cli {

// Whole where it can be.
[[nodiscard]] Json numberJson(double value);
// counters, lines, kernels, findings and roofline.
[[nodiscard]] Json profileJson(const labs::Profile& profile);
[[nodiscard]] Json faultsJson(const std::vector<sim::Fault>& faults);
[[nodiscard]] Json diagnosticsJson(const std::vector<labs::Diagnostic>& diagnostics);

enum class SourceLines { All, Costly };

[[nodiscard]] std::string costedSource(std::string_view source, const labs::Profile& profile, SourceLines shown,
                                       const Console& console);
// The launches, the totals and the roofline.
[[nodiscard]] std::string totalsText(const labs::Profile& profile);
[[nodiscard]] std::string findingsText(const labs::Profile& profile, const Console& console);
// Each with the source lines that it names.
[[nodiscard]] std::string faultsText(const std::vector<sim::Fault>& faults, std::string_view source,
                                     const Console& console);
// As compilers write them, so that editors can jump to the line.
[[nodiscard]] std::string diagnosticsText(const std::vector<labs::Diagnostic>& diagnostics,
                                          const std::filesystem::path& file, std::string_view source);
// What the user's code printed, without the control characters that a terminal would act on.
[[nodiscard]] std::string printedText(std::string_view output, const Console& console);

}  // namespace ridgepoint::cli
