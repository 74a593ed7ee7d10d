#include "app/cli/labs/profile_report.h"

#include <cmath>

namespace ridgepoint::cli {
namespace {

Json lineOrNull(int line) { return line > 0 ? Json(line) : Json(); }

Json requestJson(const sim::WarpPicture& request) {
    Json offsets = Json::array();
    for (std::size_t lane = 0; lane < request.offsets.size(); ++lane)
        offsets.push_back((request.activeLanes >> lane & 1U) != 0 ? Json(request.offsets[lane]) : Json());
    return {{"space", request.space == sim::Space::Global ? "global" : "shared"},
            {"direction", std::array{"load", "store", "atomic"}.at(static_cast<std::size_t>(request.direction))},
            {"buffer", request.buffer},
            {"bytes_per_lane", request.bytesPerLane},
            {"offsets", offsets},
            {"cost", request.cost},
            {"ideal_cost", request.idealCost}};
}

Json lineJson(int lineNumber, const sim::LineProfile& line) {
    Json json{{"line", lineNumber}};
    for (const sim::CounterName& counter : sim::counterNames())
        json[std::string(counter.name)] = line.counters.*counter.field;
    json["worst_requests"] = Json::array();
    for (const sim::WarpPicture& request : line.worstRequests) json["worst_requests"].push_back(requestJson(request));
    return json;
}

Json kernelJson(const labs::KernelProfile& kernel) {
    return {{"name", kernel.resources.name},
            {"launches", kernel.launches},
            {"grid", {kernel.grid.x, kernel.grid.y, kernel.grid.z}},
            {"block", {kernel.block.x, kernel.block.y, kernel.block.z}},
            {"registers_per_thread", kernel.resources.registers},
            {"static_shared_bytes", kernel.resources.staticSharedBytes},
            {"occupancy", kernel.occupancy.fraction},
            {"limited_by", kernel.occupancy.limitedBy},
            {"waves", kernel.waves}};
}

}  // namespace

Json numberJson(double value) {
    return value == std::floor(value) && std::abs(value) < 0x1p53 ? Json(std::llround(value)) : Json(value);
}

Json profileJson(const labs::Profile& profile) {
    Json json{{"counters", Json::object()}, {"nsight_metrics", Json::object()}};
    for (const labs::Measure& measure : measures(profile)) {
        json["counters"][measure.name] = numberJson(measure.value.value);
        if (!measure.metric.empty()) json["nsight_metrics"][measure.name] = measure.metric;
    }
    for (const char* list : {"lines", "kernels", "findings"}) json[list] = Json::array();
    for (const auto& [lineNumber, line] : profile.run.lines) json["lines"].push_back(lineJson(lineNumber, line));
    for (const labs::KernelProfile& kernel : profile.kernels) json["kernels"].push_back(kernelJson(kernel));
    for (const auto& [kind, line, text, advice] : profile.findings)
        json["findings"].push_back({{"kind", kind}, {"line", lineOrNull(line)}, {"text", text}, {"advice", advice}});
    json["roofline"] = {{"bound_by", profile.roofline.memoryBound ? "memory" : "compute"},
                        {"least_seconds", profile.roofline.leastSeconds}};
    return json;
}

Json faultsJson(const std::vector<sim::Fault>& faults) {
    Json json = Json::array();
    for (const sim::Fault& fault : faults)
        json.push_back({{"kind", faultName(fault.kind)}, {"lines", fault.lines}, {"message", fault.message}});
    return json;
}

Json diagnosticsJson(const std::vector<labs::Diagnostic>& diagnostics) {
    Json json = Json::array();
    for (const labs::Diagnostic& diagnostic : diagnostics)
        json.push_back({{"severity", diagnostic.isError ? "error" : "warning"},
                        {"line", lineOrNull(diagnostic.line)},
                        {"column", lineOrNull(diagnostic.column)},
                        {"message", diagnostic.message}});
    return json;
}

}  // namespace ridgepoint::cli
