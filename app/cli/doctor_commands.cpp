#include "app/cli/command_groups.h"
#include "app/study/doctor.h"
#include "app/study/labs/install.h"

namespace ridgepoint::cli {
namespace {

std::string standing(const Diagnosis& diagnosis, const Console& console) {
    if (diagnosis.ok) return console.paint(Tone::Good, "ok");
    return diagnosis.isNeeded ? console.paint(Tone::Bad, "not ok") : console.paint(Tone::Warning, "absent");
}

Reply doctor(const Call& call) {
    std::optional<labs::Backend> backend;
    if (call.arguments.has("--backend")) backend = labs::parseBackend(call.arguments.text("--backend"));
    Reply reply{{{"checks", Json::array()}}};
    std::vector<Row> rows;
    for (const Diagnosis& each : diagnose(call.study, call.arguments.text("PART"), backend, call.console.notes())) {
        reply.json["checks"].push_back(
            {{"id", each.id}, {"ok", each.ok}, {"needed", each.isNeeded}, {"text", each.text}});
        rows.push_back({each.id, standing(each, call.console), each.text});
        if (!each.ok && each.isNeeded) reply.exit = Exit::Missing;
    }
    reply.text = table(rows);
    return reply;
}

Reply fetchTriton(const Call& call) {
    const std::string folder = installTriton(call.console.notes());
    return {{{"folder", folder}}, fmt::format("Triton is in {}\n", folder)};
}

Reply fetchCuda(const Call& call) {
    const std::string library = installCuda(call.console.notes());
    return {{{"library", library}}, fmt::format("The CUDA compiler is {}\n", library)};
}

}  // namespace

Commands doctorCommands() {
    return {
        {"doctor",
         "Say what this machine has, and what to do about what it lacks",
         {{"PART", "only this: store, backups, content, cuda, triton, compiler, nvdisasm, gpu or backend",
           Parameter::Use::Optional},
          {"--backend", "try this one in place of the chosen one", Parameter::Use::Optional}},
         doctor},
        {"install-cuda", "Fetch NVIDIA's compiler library, which the CUDA labs need, unless it is here", {}, fetchCuda},
        {"install-triton", "Fetch Triton now, and not when a lab first needs it", {}, fetchTriton}};
}

}  // namespace ridgepoint::cli
