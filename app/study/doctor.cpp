#include "app/study/doctor.h"

#include "app/study/data/backups.h"
#include "app/study/labs/backend_choice.h"
#include "base/names.h"
#include "base/text.h"
#include "labs/compile/host/host_compiler.h"
#include "labs/compile/install/pip.h"
#include "labs/compile/toolkit.h"
#include "labs/compile/triton/environment.h"
#include "labs/runner/gpu/gpu_client.h"

namespace ridgepoint {
namespace {

// Each says what it found, or throws what is wrong.
std::string examineStore(Study& study) {
    const Log& log = study.log();
    return fmt::format("{} and {} in {}", counted(std::ssize(log.reviews), "answer"),
                       counted(std::ssize(log.labRuns), "lab run"), study.setup().home.string());
}

std::string examineBackups(Study& study) {
    const std::vector<KeptBackup> kept = keptBackups(study.setup());
    if (kept.empty()) throw missing("None yet: one is made on each day of use. To make one now: ridgepoint backup");
    const std::string folder = kept.front().file.parent_path();
    const std::optional<Backup> good = newestGoodBackup(study.setup());
    if (!good) throw missing("None of those in {} is whole. To make one now: ridgepoint backup", folder);
    return fmt::format("{} in {}; the newest good one was {}", counted(std::ssize(kept), "backup"), folder,
                       backupText(*good));
}

std::string examineContent(Study& study) {
    const Content& content = study.content();
    if (!content.problems.empty())
        throw badInput("{} left out. Run \"ridgepoint content check\". The first: {}",
                       counted(std::ssize(content.problems), "file"), content.problems.front().what());
    return fmt::format("{} from {}", counted(std::ssize(content.curriculum.topics), "topic"),
                       study.setup().shippedData.string());
}

std::string examineCuda(Study& /*study*/) {
    const labs::ToolkitSearch search = labs::findToolkit();
    if (!search.toolkit) throw missing("{}", search.advice());
    return fmt::format("{} ({})", search.toolkit->nvrtc.string(), search.toolkit->foundBy);
}

std::string examineTriton(Study& /*study*/) {
    const labs::TritonEnvironment environment;
    if (environment.isInstalled()) return fmt::format("{} in {}", labs::tritonVersion, environment.folder().string());
    throw missing("Not installed yet: the first Triton lab fetches {} with {}. To do it now: ridgepoint install-triton",
                  labs::tritonVersion, labs::systemPython().string());
}

std::string examineCompiler(Study& /*study*/) { return labs::systemCompiler().string(); }

std::string examineDisassembler(Study& /*study*/) {
    if (const auto disassembler = labs::findToolkit().disassembler) return disassembler->string();
    throw missing("Not found, and only the SASS view needs it. To fetch it: ridgepoint install-cuda");
}

std::string gpuText(const labs::GpuInfo& gpu, const labs::Backend& backend) {
    const auto gibibytes = [](std::int64_t bytes) { return static_cast<double>(bytes) / (1 << 30); };
    std::string text = fmt::format("{} on {}: sm_{}, {:.1f} of {:.1f} GiB free, a driver for CUDA {}.", gpu.name,
                                   backend.place(), gpu.computeCapability, gibibytes(gpu.freeBytes),
                                   gibibytes(gpu.memoryBytes), labs::cudaVersionText(gpu.driverVersion));
    if (gpu.isSlice) text += " It is a MIG slice, so its times do not compare with a whole GPU's.";
    if (gpu.isBusy) text += " Another program is computing on it: wait for that to end before you time a kernel.";
    return text + (gpu.hasNsightCompute ? " Nsight Compute is there."
                                        : " For hardware counters, put Nsight Compute's ncu on the PATH there.");
}

Diagnosis examined(const std::string& id, const std::function<std::string()>& examine) {
    try {
        return {id, true, examine()};
    } catch (const Error& error) {
        return {id, false, error.what()};
    }
}

struct Part {
    std::string id;
    std::function<std::string(Study&)> examine;
    bool isNeeded = true;
};

std::string examineBackend(const labs::Backend& backend, const std::stop_token& stop,
                           const labs::StageListener& progress) {
    if (backend.isSimulator()) return "the simulator, which needs no GPU. To choose another: ridgepoint backend";
    return gpuText(labs::probeGpu(backend, stop, progress), backend);
}

}  // namespace

std::vector<Diagnosis> diagnose(Study& study, std::string_view part, const std::optional<labs::Backend>& backend,
                                const labs::StageListener& progress, const std::stop_token& stop) {
    const auto examineLocalGpu = [&](Study&) { return examineBackend(labs::parseBackend("gpu"), stop, {}); };
    const auto examineChosen = [&](Study&) {
        return examineBackend(backend ? *backend : chosenBackend(study), stop, progress);
    };
    std::vector<Part> parts{{"store", examineStore},
                            {"backups", examineBackups, false},
                            {"content", examineContent},
                            {"cuda", examineCuda},
                            {"triton", examineTriton, false},
                            {"compiler", examineCompiler},
                            {"nvdisasm", examineDisassembler, false},
                            {"gpu", examineLocalGpu, false},
                            {"backend", examineChosen, backend.has_value()}};
    if (!part.empty()) parts = {findNamed("part", part, parts)};

    std::vector<Diagnosis> diagnoses;
    for (const Part& each : parts) {
        diagnoses.push_back(examined(each.id, [&] { return each.examine(study); }));
        diagnoses.back().isNeeded = each.isNeeded || !part.empty();
    }
    return diagnoses;
}

Diagnosis diagnoseBackend(const labs::Backend& backend, const std::stop_token& stop,
                          const labs::StageListener& progress) {
    return examined("backend", [&] { return examineBackend(backend, stop, progress); });
}

}  // namespace ridgepoint
