#include "app/cli/command_groups.h"
#include "app/cli/interruption.h"
#include "app/cli/labs/lab_report.h"
#include "app/cli/labs/run_options.h"
#include "app/cli/labs/workbench_text.h"
#include "app/study/labs/install.h"
#include "base/files.h"
#include "base/not_saved.h"

#include <limits>
#include <thread>

namespace ridgepoint::cli {
namespace {

namespace fs = std::filesystem;
using enum Parameter::Use;

Reply runRequest(const Call& call, const LabRunRequest& request) {
    if (request.lab.language == labs::Language::Triton) installTriton(call.console.notes());
    const labs::Grade grade = gradeLabRun(request, {}, stageNotes(call, request.backend));
    Reply listings;  // made first, since a missing disassembler must not hide a run that was recorded
    addListings(call, grade.program, listings);
    // Starting to watch is no attempt, unless profiling the starter is the lab's first step.
    const bool isAttempt =
        !call.arguments.has("--watch") || request.source != request.lab.starter || !request.lab.causes.empty();
    RecordedRun recorded{.status = labSummary(call.study, request.lab).status};
    std::string notSaved;
    try {
        if (isAttempt) recorded = recordLabRun(call.study, request, grade);
    } catch (const NotSaved& error) {
        notSaved = error.what();
    }
    Reply reply = labRunReply(call, request, grade, recorded, notSaved);
    reply.json.update(listings.json);
    reply.text += listings.text;
    return reply;
}

// Empty while the file cannot be read, as when an editor is replacing it.
std::optional<std::string> textOf(const fs::path& file) {
    try {
        return readTextFile(file, labs::largestSource);
    } catch (const Error&) {
        return std::nullopt;
    }
}

// Comparing the text, and not events, also catches a save that was made during the last run. Empty after Ctrl+C.
std::optional<std::string> awaitSave(const Call& call, const LabRunRequest& lastRun) {
    const Interruption interruption;
    call.console.say(fmt::format("\nWatching {}; Ctrl+C stops.\n\n", lastRun.file.string()));
    std::optional<std::string> seen;
    while (!Interruption::hasCome()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        std::optional<std::string> text = textOf(lastRun.file);
        if (text && text == seen && *text != lastRun.source) return text;
        seen = text;
    }
    return std::nullopt;
}

// The next save may mend what went wrong, so it does not end the watch.
Reply watchedRun(const Call& call, const LabRunRequest& request) {
    try {
        return runRequest(call, request);
    } catch (const DamagedStore&) {
        throw;
    } catch (const Error& error) {
        return failureReply(error);
    }
}

Reply watch(const Call& call, LabRunRequest request) {
    const int runs = call.arguments.has("--runs") ? call.arguments.number("--runs") : std::numeric_limits<int>::max();
    for (int run = 1; run < runs; ++run) {
        const Reply reply = watchedRun(call, request);
        print(reply, call.console);
        const std::optional<std::string> saved = awaitSave(call, request);
        if (!saved) return {nullptr, "", reply.exit};
        request.source = *saved;
    }
    return runRequest(call, request);
}

Reply runLab(const Call& call) {
    const Arguments& given = call.arguments;
    if (given.has("--runs") && !given.has("--watch")) throw badInput("--runs counts the runs of --watch. Give both.");
    const labs::Lab& lab = findLab(call.study, given.text("ID"));
    // A host lab has no kernel, so the chosen GPU is not for it.
    const std::string backend = lab.language == labs::Language::Cpp ? given.text("--backend", "sim") : backendOf(call);
    const LabRunRequest request = prepareLabRunOfFile(call.study, lab.id, given.text("FILE"), backend);
    if (labSummary(call.study, lab).attempts == 0 && !call.console.json)
        call.console.say(predictionText(predictionStates(call.study, lab), lab.id));
    return given.has("--watch") ? watch(call, request) : runRequest(call, request);
}

}  // namespace

Commands labRunCommands() {
    return {
        {"lab run",
         "Check a solution on every case, and against the goals",
         {labParameter,
          {"FILE", "by default the working copy", Optional},
          backendParameter,
          {"--watch", "run again at each save", Flag},
          {"--runs", "with --watch, stop after this many", Optional},
          ptxParameter,
          sassParameter},
         runLab},
    };
}

}  // namespace ridgepoint::cli
