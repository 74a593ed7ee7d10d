#include "labs/grade/gpu/gpu_setup.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/is_there.h"
#include "base/text.h"
#include "labs/grade/cases.h"
#include "labs/grade/gpu/nsight.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace ridgepoint::labs {
namespace {

using nlohmann::json;

// Both extras take seconds, so RIDGEPOINT_GPU_EXTRAS may list fewer.
bool wants(std::string_view extra) {
    const char* listed = std::getenv("RIDGEPOINT_GPU_EXTRAS");
    return listed == nullptr || std::ranges::count(split(listed, ','), extra) > 0;
}

json described(const CaseArgument& argument) {
    return {{"name", argument.name},
            {"type", elementName(argument.element)},
            {"role", roleNames.at(static_cast<std::size_t>(argument.role))},
            {"shape", argument.shape},
            {"kind", distributionNames.at(static_cast<std::size_t>(argument.values.kind))},
            {"numbers", argument.values.numbers},
            {"row_offsets", argument.values.rowOffsets},
            {"value", argument.scalar}};
}

}  // namespace

GpuJob emptyGpuJob(const GpuInfo& gpu, const RunnerClient& runner) {
    const std::filesystem::path file = shippedDataFolder() / "gpu" / "timing.cu";
    const CompiledProgram support =
        runner.compile({.text = readTextFile(file), .kernel = "flush", .computeCapability = gpu.computeCapability});
    if (!support.compiled())
        throw missing("CUDA 13.0 cannot compile for the {}: {}", gpu.name, support.diagnostics.at(0).message);
    return {.support = support.cubin, .nsightMetrics = wants("nsight") ? joined(nsightMetrics(), ",") : ""};
}

void askForPeers(GpuJob& job, const Lab& lab, const Case& timed) {
    const std::filesystem::path file = lab.folder / "peer.py";
    if (!wants("peers") || !isThere(file)) return;
    json request{{"source", readTextFile(file)}};
    for (const CaseArgument& argument : timed.arguments) request["arguments"].push_back(described(argument));
    job.peerProgram = readTextFile(shippedDataFolder() / "gpu" / "time_peers.py");
    job.peerRequest = request.dump();
}

}  // namespace ridgepoint::labs
