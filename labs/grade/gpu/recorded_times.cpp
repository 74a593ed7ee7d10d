#include "labs/grade/gpu/recorded_times.h"

#include "base/content_files.h"
#include "base/day.h"
#include "base/is_there.h"
#include "base/toml_table.h"
#include "labs/grade/gpu/timed_lab.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

constexpr double shortestSeconds = 1e-9;
constexpr double longestSeconds = 1e4;
constexpr double largestFigure = 1e21;
constexpr std::array<std::string_view, 4> flagNames{"impossible", "launch_bound", "busy", "mig_slice"};

Times readTimes(const TomlTable& table) {
    const double median = table.number("seconds", shortestSeconds, longestSeconds);
    return {median, table.number("low", 0, median), table.number("high", median, longestSeconds),
            static_cast<int>(table.integer("count", 1, 1'000'000))};
}

Timing readJob(const TomlTable& table) {
    Timing job{.sizes = table.text("sizes"),
               .bytes = table.number("bytes", 0, largestFigure),
               .flops = table.number("flops", 0, largestFigure),
               .leastSeconds = table.number("least_seconds", 0, longestSeconds),
               .memoryBound = table.choice("bound_by", {"memory", "compute"}) == 0,
               .copyBytesPerSecond = table.number("copy_bytes_per_second", 0, largestFigure),
               .sweptSize = table.text("swept_size", "")};
    for (const TomlTable& peer : table.tables("peers")) {
        peer.allowOnly({"name", "seconds", "low", "high", "count"});
        job.peers.push_back({peer.text("name"), readTimes(peer)});
    }
    return job;
}

RecordedStep readRun(const TomlTable& run, const LabStep& step) {
    run.allowOnly({"file", "fingerprint", "correct", "seconds", "low", "high", "count", "untimed", "flags", "sweep"});
    RecordedStep recorded{.step = step,
                          .correct = run.flag("correct", true),
                          .untimedBecause = run.text("untimed", ""),
                          .flags = run.texts("flags")};
    if (!recorded.correct && (run.has("seconds") || step.kind != LabStep::Kind::Starter))
        throw ContentError(run.place("correct"), "only the starter may be incorrect, and then it has no time");
    if (recorded.correct && recorded.untimedBecause.empty()) recorded.times = readTimes(run);
    for (const std::string& flag : recorded.flags)
        if (std::ranges::find(flagNames, flag) == flagNames.end())
            throw ContentError(run.place("flags"), fmt::format("unknown flag \"{}\"", flag));
    for (const TomlTable& point : run.tables("sweep")) {
        point.allowOnly({"size", "bytes", "seconds", "low", "high", "count"});
        recorded.sweep.push_back(
            {point.number("size", 0, largestFigure), point.number("bytes", 0, largestFigure), readTimes(point)});
    }
    return recorded;
}

void readRuns(const TomlTable& table, const Lab& lab, RecordedTimes& recorded) {
    const auto noteStale = [&](const Place& place, const std::string& file, std::string_view what) {
        recorded.stale.emplace_back(
            place, fmt::format("{} {}. Record the lab again on a GPU: benchmarks/solution_table.py RIDGEPOINT {}", file,
                               what, lab.id));
    };
    std::vector<TomlTable> runs = table.tables("runs");
    for (const LabStep& step : readSteps(lab)) {
        const auto run = std::ranges::find(runs, step.file, [](const TomlTable& each) { return each.text("file"); });
        if (run == runs.end()) {
            noteStale(table.place(), step.file, "has no recorded run");
            continue;
        }
        if (run->text("fingerprint") == codeFingerprint(step.source, lab.language))
            recorded.steps.push_back(readRun(*run, step));
        else
            noteStale(run->place("fingerprint"), step.file, "has changed since it was timed");
        runs.erase(run);
    }
    for (const TomlTable& run : runs) noteStale(run.place("file"), run.text("file"), "is not one of the lab's steps");
}

}  // namespace

std::optional<RecordedTimes> readRecordedTimes(const Lab& lab) {
    const std::filesystem::path file = lab.folder / "recorded.toml";
    if (!isThere(file)) return std::nullopt;
    const TomlTable table = TomlTable::read(file);
    table.allowOnly({"gpu", "driver", "date", "sizes", "bytes", "flops", "least_seconds", "bound_by",
                     "copy_bytes_per_second", "swept_size", "peers", "runs"});
    RecordedTimes recorded{table.text("gpu"), table.text("driver"), table.text("date"), readJob(table)};
    if (!parseDay(recorded.date)) throw ContentError(table.place("date"), "\"date\" must be as in \"2027-01-04\"");
    readRuns(table, lab, recorded);
    return recorded;
}

std::vector<ContentError> checkRecordedTimes(const Lab& lab) {
    std::vector<ContentError> problems;
    noteProblem(problems, {lab.folder}, [&] {
        std::ignore = readTimedLab(lab);
        if (const auto recorded = readRecordedTimes(lab))
            problems = recorded->stale;
        else
            std::ignore = readSteps(lab);
    });
    return problems;
}

std::vector<std::string> timingFlags(const GpuInfo& gpu, const Timing& timing) {
    const std::array holds{timing.isImpossible, timing.isLaunchBound, gpu.isBusy, gpu.isSlice};
    std::vector<std::string> flags;
    for (std::size_t index = 0; index < holds.size(); ++index)
        if (holds[index]) flags.emplace_back(flagNames[index]);
    return flags;
}

}  // namespace ridgepoint::labs
