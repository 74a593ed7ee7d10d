#include "app/cli/labs/profile_report.h"

#include "app/cli/labs/backend_command.h"
#include "app/cli/labs/timing_commands.h"
#include "app/study/labs/profile.h"
#include "base/files.h"
#include "base/text.h"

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
        request.warpInstructions = given.integer("--max-instructions", 1, 100'000'000'000);
    return request;
}

void dump(const std::vector<labs::Bytes>& buffers, const fs::path& folder) {
    std::error_code problem;
    create_directories(folder, problem);
    if (problem)
        throw badInput("Cannot make the folder {}: {}. Give --dump another.", folder.string(), problem.message());
    for (std::size_t index = 0; index < buffers.size(); ++index)
        if (!buffers[index].empty())
            writeFile(folder / fmt::format("{}.bin", index),
                      {reinterpret_cast<const char*>(buffers[index].data()), buffers[index].size()});
}

std::string reportText(const labs::FileProfile& result, std::string_view source, const Console& console) {
    const labs::Profile& profile = result.profile;
    const std::string printed =
        printedText(profile.run.output + (profile.run.outputCut ? "\n[the rest was dropped]" : ""), console);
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
    if (request.keepBuffers) dump(result.buffers, call.arguments.text("--dump"));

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
              ncuParameter,
              ptxParameter,
              sassParameter},
             profile}};
}

}  // namespace ridgepoint::cli
