#include "labs/grade/gpu/timed_lab.h"

#include "base/text.h"
#include "drills/language/template_text.h"
#include "labs/grade/cases.h"
#include "labs/runner/job.h"

namespace ridgepoint::labs {
namespace {

std::optional<int> capabilityIn(std::string_view needs) {
    if (!needs.starts_with("sm_")) return std::nullopt;
    return parseNumber<int>(needs.substr(3, needs.size() - (needs.ends_with('a') ? 4 : 3)));
}

double amount(const TomlTable& table, std::string_view key, const Case& sized, const Quantity& unit) {
    const Quantity value = evaluateAt(table.placedText(key), scopeOf(sized));
    if (value.dimension != unit.dimension || value.value < 0)
        throw ContentError(table.place(key), fmt::format("\"{}\" has the wrong unit, or is below 0", key));
    return value.value;
}

double bytesOfBuffers(const Case& sized) {
    double bytes = 0;
    for (const CaseArgument& argument : sized.arguments) {
        const double passes = argument.role == Role::Scalar ? 0 : argument.role == Role::InOut ? 2 : 1;
        bytes += passes * static_cast<double>(elementCount(argument.shape) * elementSize(argument.element));
    }
    return bytes;
}

TimedSize sizeOf(const TomlTable& table, const std::map<std::string, double>& changed) {
    TimedSize size{readTimedCase(table, changed)};
    size.bytes =
        table.has("timed_bytes") ? amount(table, "timed_bytes", size.sized, inBytes(1)) : bytesOfBuffers(size.sized);
    if (table.has("timed_flops")) size.flops = amount(table, "timed_flops", size.sized, inFlops(1));
    return size;
}

void readSweep(TimedLab& timed, const TomlTable& table) {
    const TomlTable sweep = table.table("sweep");
    sweep.allowOnly({"size", "values", "label", "shows"});
    const std::string name = sweep.text("size");
    if (!timed.sizes[0].sized.sizes.contains(name))
        throw ContentError(sweep.place("size"), fmt::format("\"{}\" is not among the timed sizes", name));
    timed.sweptSize = sweep.text("label", name);
    for (const PlacedText& value : sweep.placedTexts("values")) {
        TimedSize& point = timed.sizes.emplace_back(sizeOf(table, {{name, evaluateAt(value, {}).value}}));
        point.swept = evaluateAt(sweep.placedText(sweep.has("shows") ? "shows" : "size"), scopeOf(point.sized)).value;
    }
}

}  // namespace

TimedLab readTimedLab(const Lab& lab) {
    const TomlTable table = TomlTable::read(lab.folder / "lab.toml");
    TimedLab timed{.peak = table.text("timed_peak", "fp32"), .needs = table.text("needs", "")};
    if (!timed.needs.empty() && !capabilityIn(timed.needs))
        throw ContentError(table.place("needs"), R"("needs" must be like "sm_90" or "sm_90a")");
    if (!table.has("timed")) return timed;
    timed.sizes.push_back(sizeOf(table, {}));
    if (table.has("sweep")) readSweep(timed, table);
    return timed;
}

bool meetsNeed(int capability, std::string_view needs) {
    const int needed = capabilityIn(needs).value_or(0);
    return needs.ends_with('a') ? capability == needed : capability >= needed;
}

}  // namespace ridgepoint::labs
