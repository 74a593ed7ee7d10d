#include "drills/calculators/hardware.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

namespace ridgepoint {

std::vector<std::string> precisionsOf(const FactSheet& gpu) {
    std::vector<std::string> precisions{"fp64", "fp32", "tf32", "bf16", "fp16", "fp8", "int8", "fp4"};
    std::erase_if(precisions, [&](const std::string& precision) { return !gpu.figures.contains(precision); });
    return precisions;
}

std::string usualPrecision(const FactSheet& gpu) { return gpu.figures.contains("bf16") ? "bf16" : "fp16"; }

Quantity peakOf(const FactSheet& gpu, std::string_view precision) {
    if (gpu.figures.contains(precision)) return gpu.figure(precision);
    throw badInput("No {} peak is known for {}. Choose from {}.", precision, gpu.name, joined(precisionsOf(gpu), ", "));
}

Quantity capacityOf(const FactSheet& gpu) {
    return gpu.figure(gpu.figures.contains("reported_memory") ? "reported_memory" : "memory");
}

std::string figureText(const FactSheet& sheet, const std::string& figure) {
    const Quantity& value = sheet.figure(figure);
    const std::string text = quantityText(value, 4);
    if (value.dimension == Dimension{.flops = 1, .seconds = -1}) return text + " dense";
    if (figure == "memory") return text + " nominal";
    return figure == "nvlink" ? text + " each way" : text;
}

std::string sourceOf(const FactSheet& sheet, const std::vector<std::string>& figures) {
    std::vector<std::string> quoted;
    for (const std::string& figure : figures)
        if (sheet.figures.contains(figure))
            quoted.push_back(replaced(figure, "_", " ") + " " + figureText(sheet, figure));
    return fmt::format("{}: {}. {}{}{}", sheet.name, joined(quoted, ", "), sheet.note, sheet.note.empty() ? "" : " ",
                       sheet.source);
}

}  // namespace ridgepoint
