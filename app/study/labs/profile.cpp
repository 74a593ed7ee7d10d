#include "app/study/labs/profile.h"

#include "app/store/user_files.h"
#include "base/as_text.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/names.h"
#include "labs/runner/gpu_figures.h"

namespace ridgepoint {
namespace {

constexpr std::string_view example =
    R"(// launch: --grid 256 --block 256 --arg f32[524288]=pattern --arg f32[65536] --arg i32=8
// The first line says how to launch the kernel. Change the stride from 8 to 1, and watch the sectors.
__global__ void gather(const float* in, float* out, int stride) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = in[i * stride];
}
)";

labs::LaunchFlags completed(labs::LaunchFlags flags, std::string_view source) {
    // A whole launch on the command line stands alone, whatever the file's first line says.
    if (!flags.grid.empty() && !flags.block.empty() && !flags.arguments.empty()) return flags;
    const labs::LaunchFlags written = labs::parseLaunchFlags(labs::launchLine(source));
    using Flags = labs::LaunchFlags;
    for (const auto field : {&Flags::kernel, &Flags::grid, &Flags::block, &Flags::shared})
        if ((flags.*field).empty()) flags.*field = written.*field;
    if (flags.arguments.empty()) flags.arguments = written.arguments;
    return flags;
}

}  // namespace

labs::ProfileRequest prepareProfile(Study& study, std::string source, labs::LaunchFlags flags, std::string_view gpu,
                                    std::string_view backend) {
    labs::LaunchFlags launch = completed(std::move(flags), source);
    return {.source = std::move(source),
            .launch = std::move(launch),
            .gpu = findNamed("GPU", gpu.empty() ? "h100-sxm" : gpu, study.content().facts.gpus),
            .backend = std::string(backend),
            .knownGpus = study.content().facts.gpus};
}

std::vector<FactSheet> profileGpus(Study& study) {
    std::vector<FactSheet> gpus = study.content().facts.gpus;
    std::erase_if(gpus, [](const FactSheet& gpu) { return !labs::runsCuda(gpu); });
    return gpus;
}

std::filesystem::path scratchFile(Study& study) {
    std::filesystem::path file = labFilesFolder(study.setup().home) / "scratch.cu";
    if (!isThere(file)) writeFile(file, example);
    return file;
}

void dumpBuffers(const std::vector<labs::Bytes>& buffers, const std::filesystem::path& folder) {
    std::error_code problem;
    create_directories(folder, problem);
    if (problem == std::errc::not_a_directory || problem == std::errc::file_exists)
        throw badInput("Cannot make the folder {}: {}. Name another.", folder.string(), problem.message());
    for (std::size_t index = 0; index < buffers.size(); ++index)
        if (!buffers[index].empty()) writeFile(folder / fmt::format("{}.bin", index), asText(buffers[index]));
}

}  // namespace ridgepoint
