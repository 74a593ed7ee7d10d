#include "app/cli/command_groups.h"
#include "app/cli/labs/gpu_report.h"
#include "app/cli/labs/profile_report.h"
#include "app/cli/labs/run_options.h"
#include "app/study/labs/profile.h"
#include "base/files.h"
#include "labs/grade/grader.h"

namespace ridgepoint::cli {
namespace {

namespace fs = std::filesystem;
using enum Parameter::Use;

labs::ProfileRequest requestOf(const Call& call, const fs::path& file) {
    const Arguments& given = call.arguments;
    const labs::LaunchFlags flags{given.text("--kernel"), given.text("--grid"), given.text("--block"),
                                  given.text("--shared"), given.texts("--arg")};
    labs::ProfileRequest request = prepareProfile(call.study, readTextFile(file, labs::largestSource), flags,
                                                  given.text("--gpu"), backendOf(call));
    request.includeFolder = absolute(file).parent_path().string();
    request.keepBuffers = given.has("--dump");
    if (given.has("--max-instructions"))
        request.warpInstructions = given.integer("--max-instructions", 1, mostWarpInstructions);
    return request;
}

std::string reportText(const labs::FileProfile& result, std::string_view source, const Console& console) {
    const labs::Profile& profile = result.profile;
    const std::string printed = printedText(labs::printedBy(profile.run), console);
    const std::string faults = faultsText(profile.run.faults, source, console);
    if (!profile.run.finished)
        return fmt::format("The kernel did not finish on {}, so no costs are shown.\n{}{}", result.ranOn, printed,
                           faults);
    if (!result.unsimulatedBecause.empty())
        return fmt::format("Ran on {}.\n{}{}{}", result.ranOn,
                           wrapped("No line is counted. " + result.unsimulatedBecause), printed, faults);
    return fmt::format("{}\nRan on {}.\n{}{}{}{}", costedSource(source, profile, SourceLines::All, console),
                       result.ranOn, totalsText(profile), printed, faults, findingsText(profile, console));
}

// What the GPU measured, or what --ncu imports.
void addGpuResults(const Call& call, const labs::FileProfile& profiled, Reply& reply) {
    GpuResults report = fileGpuResults(profiled);
    Reply added;
    if (call.arguments.has("--ncu"))
        report.nsight = importNsightReport(call.arguments.text("--ncu"), &profiled.profile);
    if (profiled.onGpu)
        added = gpuReply(*profiled.onGpu, report, call.console);
    else if (report.nsight)
        added = {{{"nsight", nsightJson(*report.nsight)}}, "\n" + nsightText(*report.nsight, call.console)};
    if (!profiled.unsimulatedBecause.empty()) {
        // Zeros would pass for counts.
        Json& counters = reply.json["counters"] = Json::object();
        if (report.nsight && !report.nsight->kernels.empty())
            for (const NsightFigure& each : report.nsight->kernels[0].counters)
                counters[each.id] = numberJson(each.value);
        reply.json["roofline"] = Json();
    }
    reply.json.update(added.json);
    reply.text += added.text;
}

// Empty if there is a kernel to run, and not only a file of Nsight Compute's.
std::optional<Reply> importOnlyReply(const Call& call) {
    const Arguments& given = call.arguments;
    if (!given.has("FILE") && !given.has("--ncu"))
        throw badInput(
            "Name a CUDA file to run, or with --ncu a CSV from Nsight Compute. See \"ridgepoint profile --help\".");
    if (given.has("FILE") && !isNsightFile(given.text("FILE"))) return std::nullopt;
    const NsightReport report = importNsightReport(given.text("FILE", given.text("--ncu")), nullptr);
    return Reply{{{"nsight", nsightJson(report)}}, nsightText(report, call.console)};
}

Reply profile(const Call& call) {
    if (std::optional<Reply> imported = importOnlyReply(call)) return std::move(*imported);
    const fs::path file = call.arguments.text("FILE");
    const labs::ProfileRequest request = requestOf(call, file);
    const labs::FileProfile result = profileFile(request, {}, stageNotes(call, request.backend));
    const std::string diagnostics = diagnosticsText(result.program.diagnostics, file, request.source);
    if (!result.program.compiled()) {
        const std::string error = diagnostics + "The file does not compile. Mend the first error and run again.";
        if (!call.console.json) throw badInput("{}", error);
        return {{{"error", error}, {"diagnostics", diagnosticsJson(result.program.diagnostics)}}, "", Exit::BadInput};
    }
    if (request.keepBuffers) dumpBuffers(result.buffers, call.arguments.text("--dump"));

    const sim::RunResult& run = result.profile.run;
    Reply reply{profileJson(result.profile), diagnostics + reportText(result, request.source, call.console),
                run.faults.empty() ? Exit::Done : Exit::FellShort};
    reply.json.update({{"faults", faultsJson(run.faults)},
                       {"finished", run.finished},
                       {"output", run.output},
                       {"diagnostics", diagnosticsJson(result.program.diagnostics)},
                       {"ran_on", result.ranOn}});
    if (!result.unsimulatedBecause.empty()) reply.json["unsimulated_because"] = result.unsimulatedBecause;
    addGpuResults(call, result, reply);
    addListings(call, result.program, reply);
    return reply;
}

}  // namespace

Commands profileCommands() {
    return {{"profile",
             "Run one kernel of a CUDA file, and show what each line costs",
             {{"FILE", "flags that are left out are taken from its first line: // launch: ...", Optional},
              {"--kernel", "its name, if the file has several", Optional},
              {"--grid", "X,Y,Z", Optional},
              {"--block", "X,Y,Z", Optional},
              {"--shared", "bytes of dynamic shared memory", Optional},
              {"--arg", "one for each parameter: f32[1024], f32[1024]=pattern or i32=5; 1 GiB in all", Repeated},
              backendParameter,
              {"--gpu", "the GPU to compile and count for; an H100 by default", Optional},
              {"--dump", "a folder for the buffers after the run, as INDEX.bin", Optional},
              {"--max-instructions", "stop after this many warp instructions; 100 million by default", Optional},
              {"--ncu", "a CSV from Nsight Compute, to show alone or beside FILE's counts", Optional},
              ptxParameter,
              sassParameter},
             profile}};
}

}  // namespace ridgepoint::cli
