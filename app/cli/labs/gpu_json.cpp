#include "app/cli/labs/gpu_report.h"

#include "app/cli/labs/profile_report.h"
#include "labs/grade/gpu/recorded_times.h"

namespace ridgepoint::cli {
namespace {

Json unlessZero(double value) { return value > 0 ? Json(value) : Json(); }

Json orNull(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

Json withTimes(Json json, const labs::Times& times) {
    json.update({{"seconds", times.median}, {"low", times.low}, {"high", times.high}, {"count", times.count}});
    return json;
}

Json gpuJson(const labs::GpuInfo& gpu) {
    return {{"name", gpu.name},
            {"compute_capability", fmt::format("{}.{}", gpu.computeCapability / 10, gpu.computeCapability % 10)},
            {"driver", labs::cudaVersionText(gpu.driverVersion)},
            {"sms", gpu.smCount},
            {"memory_bytes", gpu.memoryBytes},
            {"busy", gpu.isBusy},
            {"mig_slice", gpu.isSlice}};
}

Json figuresJson(const labs::GpuInfo& gpu, const labs::Timing& timing) {
    const double seconds = timing.times.median;
    Json json = withTimes({{"sizes", timing.sizes}}, timing.times);
    json.update({{"bytes", timing.bytes},
                 {"flops", timing.flops},
                 {"bytes_per_second", unlessZero(timing.bytes / seconds)},
                 {"flops_per_second", unlessZero(timing.flops / seconds)},
                 {"least_seconds", timing.leastSeconds},
                 {"bound_by", timing.memoryBound ? "memory" : "compute"},
                 {"share_of_limit", unlessZero(timing.leastSeconds / seconds)},
                 {"copy_bytes_per_second", timing.copyBytesPerSecond},
                 {"config", timing.config},
                 {"flags", timingFlags(gpu, timing)},
                 {"peers", Json::array()},
                 {"peer_problem", timing.peerProblem},
                 {"swept_size", timing.sweptSize},
                 {"sweep", Json::array()}});
    for (const auto& [name, times] : timing.peers) json["peers"].push_back(withTimes({{"name", name}}, times));
    for (const auto& [size, bytes, times] : timing.sweep)
        json["sweep"].push_back(withTimes({{"size", size}, {"bytes", bytes}}, times));
    return json;
}

Json kernelJson(const NsightKernel& kernel) {
    Json json{{"name", kernel.name},
              {"launches", kernel.launches},
              {"seconds", orNull(kernel.seconds)},
              {"dram_bytes", orNull(kernel.dramBytes)},
              {"counters", Json::object()},
              {"throughput", Json::object()},
              {"stalls", Json::array()}};
    for (const NsightFigure& counter : kernel.counters) json["counters"][counter.id] = numberJson(counter.value);
    for (const NsightFigure& share : kernel.throughput) json["throughput"][share.id] = share.value;
    for (const NsightFigure& stall : kernel.stalls)
        json["stalls"].push_back({{"reason", stall.id},
                                  {"cycles", stall.value},
                                  {"share", orNull(stall.share)},
                                  {"meaning", stall.meaning},
                                  {"advice", stall.advice}});
    return json;
}

}  // namespace

Json timingJson(const TimingReport& report) {
    constexpr std::array kinds{"yours", "best", "step", "solution", "peer", "copy", "limit", "prediction"};
    Json json{{"title", report.title},       {"summary", report.headline}, {"setting", report.setting},
              {"warnings", report.warnings}, {"notes", report.notes},      {"times", Json::array()}};
    for (const TimeBar& bar : report.bars)
        json["times"].push_back({{"kind", kinds.at(static_cast<std::size_t>(bar.kind))},
                                 {"name", bar.name},
                                 {"seconds", unlessZero(bar.seconds)},
                                 {"origin", bar.origin}});
    if (!report.sweep) return json;
    json["chart"] = {{"title", report.sweep->title}, {"unit", report.sweep->isBandwidth ? "B/s" : "s"}};
    for (const auto& [name, points] : report.sweep->lines)
        json["chart"]["lines"].push_back({{"name", name}, {"points", points}});
    return json;
}

Json nsightJson(const NsightReport& report) {
    Json json{{"title", report.title}, {"note", report.note}, {"kernels", Json::array()}};
    for (const NsightKernel& kernel : report.kernels) json["kernels"].push_back(kernelJson(kernel));
    return json;
}

Reply gpuReply(const labs::GpuRun& run, const GpuResults& report, const Console& console) {
    Reply reply{{{"gpu", gpuJson(run.gpu)}, {"timing", Json()}, {"untimed_because", Json()}, {"nsight", Json()}}};
    if (report.nsight) {
        reply.json["nsight"] = nsightJson(*report.nsight);
        reply.text += "\n" + nsightText(*report.nsight, console);
    }
    if (!report.measured) return reply;
    reply.text += "\n" + timingText(*report.measured, console);
    if (!run.timing || report.measured->bars.empty()) {
        reply.json["untimed_because"] = report.measured->headline;
        return reply;
    }
    reply.json["timing"] = figuresJson(run.gpu, *run.timing);
    reply.json["timing"].update(timingJson(*report.measured));
    return reply;
}

}  // namespace ridgepoint::cli
