#pragma once

#include "drills/language/facts.h"

namespace ridgepoint {

// The precisions for which a GPU's sheet gives a peak, widest first.
[[nodiscard]] std::vector<std::string> precisionsOf(const FactSheet& gpu);
// bf16, or fp16 on a GPU without it.
[[nodiscard]] std::string usualPrecision(const FactSheet& gpu);
// Dense. Throws an error that lists the precisions which the GPU does have.
[[nodiscard]] Quantity peakOf(const FactSheet& gpu, std::string_view precision);
// What CUDA reports where that is known, else the number on the box.
[[nodiscard]] Quantity capacityOf(const FactSheet& gpu);

// "H100 SXM: bf16 989 TFLOP/s dense, bandwidth 3.35 TB/s. https://…", for those of the figures that the sheet has.
[[nodiscard]] std::string sourceOf(const FactSheet& sheet, const std::vector<std::string>& figures);
// "989 TFLOP/s dense", "450 GB/s each way".
[[nodiscard]] std::string figureText(const FactSheet& sheet, const std::string& figure);

}  // namespace ridgepoint
