#include "app/study/labs/lab_attempts.h"

#include "app/study/labs/timing_report.h"
#include "app/study/written.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using nlohmann::json;

constexpr std::array comparedCosts{
    "global_load_sectors", "global_store_sectors", "shared_load_conflicts", "shared_store_conflicts", "global_atomics",
    "divergent_branches",  "local_bytes",          "warp_instructions",     "registers_per_thread"};

json costsOf(const labs::Profile& profile) {
    json costs;
    for (const labs::Measure& measure : measures(profile))
        if (std::ranges::find(comparedCosts, measure.name) != comparedCosts.end())
            costs[measure.name] = measure.value.value;
    return costs;
}

json reportIn(const LabRunDetail& detail) {
    const json report = json::parse(detail.report, nullptr, false);
    return report.is_object() ? report : json::object();
}

std::optional<AttemptTime> timeIn(const json& report) {
    const json time = report.value("time", json());
    if (!time.is_object()) return std::nullopt;
    return AttemptTime{time.value("gpu", ""), time.value("sizes", ""), time.value("seconds", 0.0),
                       time.value("may_be_best", false)};
}

std::vector<Logged<LabRun>> runsOf(Study& study, const labs::Lab& lab) {
    std::vector<Logged<LabRun>> runs = study.log().labRuns;
    std::erase_if(runs, [&](const LabRun& run) { return run.lab != lab.id; });
    return runs;
}

}  // namespace

std::string AttemptTime::text() const {
    return fmt::format("{}, measured on {}{}", timeText(seconds), gpu, mayBeBest ? "" : " (flagged: never a best)");
}

std::optional<AttemptTime> attemptTime(const labs::GpuRun& run) {
    if (!run.timing || run.timing->times.median <= 0) return std::nullopt;
    return AttemptTime{run.gpu.name, run.timing->sizes, run.timing->times.median,
                       !run.timing->isImpossible && !run.gpu.isBusy && !run.gpu.isSlice};
}

std::vector<BestTime> bestTimes(const std::vector<Attempt>& attempts) {
    std::vector<BestTime> bests;
    for (const Attempt& attempt : attempts) {
        if (!attempt.correct || !attempt.time || !attempt.time->mayBeBest) continue;
        const BestTime candidate{attempt.number, *attempt.time};
        const auto best =
            std::ranges::find_if(bests, [&](const BestTime& each) { return each.time.isLike(candidate.time); });
        if (best == bests.end())
            bests.push_back(candidate);
        else if (candidate.time.seconds < best->time.seconds)
            *best = candidate;
    }
    return bests;
}

std::vector<Attempt> listAttempts(Study& study, std::string_view lab) {
    std::vector<Attempt> attempts;
    for (const Logged<LabRun>& run : runsOf(study, findLab(study, lab))) {
        const LabRunDetail detail = study.store().labRunDetail(run.action);
        const json report = reportIn(detail);
        attempts.push_back({static_cast<int>(attempts.size()) + 1, run.when, run.correct, run.passed, run.goalsMet,
                            report.value("headline", ""), detail.source, timeIn(report)});
    }
    return attempts;
}

Workbench restoreAttempt(Study& study, std::string_view name, int number) {
    const labs::Lab& lab = findLab(study, name);
    const auto runs = runsOf(study, lab);
    if (number < 1 || number > std::ssize(runs))
        throw badInput("{} has {}, so there is no number {}. List them with: ridgepoint lab attempts {}", lab.title,
                       counted(std::ssize(runs), "attempt"), number, lab.id);
    return replaceLabSource(study, lab.id, study.store().labRunDetail(runs[number - 1].action).source);
}

std::vector<CostChange> changesSinceLastRun(Study& study, const labs::Lab& lab, const labs::Grade& grade) {
    // A wrong run may have skipped work, so its costs mean nothing.
    if (!grade.profile || !grade.correct()) return {};
    const json now = costsOf(*grade.profile);
    auto newestFirst = runsOf(study, lab);
    std::ranges::reverse(newestFirst);
    for (const auto& run : newestFirst) {
        if (!run.correct) continue;
        const json report = reportIn(study.store().labRunDetail(run.action));
        if (report.value("case", "") != grade.profiledCase) continue;
        std::vector<CostChange> changes;
        for (const char* name : comparedCosts) {
            const double after = now.value(name, 0.0);
            const double before = report.value("costs", json::object()).value(name, after);
            if (before != after) changes.push_back({replaced(name, "_", " "), before, after});
        }
        return changes;
    }
    return {};
}

std::vector<LabKernel> labKernels(Study& study) {
    std::map<std::string, std::int64_t> newest;
    for (const Logged<LabRun>& run : study.log().labRuns)
        if (run.correct) newest[run.lab] = run.action;
    std::vector<LabKernel> kernels;
    for (const auto& [lab, action] : newest) {
        const json report = reportIn(study.store().labRunDetail(action));
        if (const double bytes = report.value("bytes", 0.0); bytes > 0)
            kernels.push_back({lab, report.value("flops", 0.0), bytes});
    }
    return kernels;
}

std::string attemptReport(const labs::Grade& grade) {
    json report{{"headline", grade.headline}, {"ran_on", grade.ranOn}};
    if (grade.profile) {
        report["case"] = grade.profiledCase;
        report["costs"] = costsOf(*grade.profile);
        report["flops"] = grade.profile->roofline.flops;
        report["bytes"] = grade.profile->roofline.bytes;
    }
    if (const auto time = grade.onGpu ? attemptTime(*grade.onGpu) : std::nullopt)
        report["time"] = {
            {"gpu", time->gpu}, {"sizes", time->sizes}, {"seconds", time->seconds}, {"may_be_best", time->mayBeBest}};
    return bodyOf(report);
}

}  // namespace ridgepoint
