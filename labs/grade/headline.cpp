#include "labs/grade/headline.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint::labs {
namespace {

struct StepForWords {
    sim::FaultKind kind;
    std::string_view words;  // of the fault's message
    std::string_view step;
};

// For faults that the step for their kind would not fit. The first that matches holds.
std::string_view particularStepAfter(const sim::Fault& fault) {
    using enum sim::FaultKind;
    constexpr auto steps = std::to_array<StepForWords>({
        {InvalidLaunch, "cuTensorMapEncodeTiled", "Change that argument of the tensor map."},
        {Race, "no fence.proxy.async",
         "Keep this order: the stores, fence.proxy.async, the barrier, and then TMA or wgmma."},
        {Race, "wgmma.fence", "Keep this order: wgmma.fence, the products, wgmma.commit_group, wgmma.wait_group."},
        {Race, "bulk ",
         "Follow one tile round: which wait tells each reader that it is full, and each writer that it is free?"},
        {Race, "wgmma", "A wgmma uses its tiles and registers until a wait_group has covered it."},
        {Race, "asynchronous copy",
         "Commit the copy and wait for its group before its target is used; a barrier alone does not wait for it."},
        {Deadlock, "setmaxnreg", "Add up each warpgroup's count times 128: the sum must fit into the SM's registers."},
        {Deadlock, "mbarrier",
         "For one phase of that mbarrier, count its arrivals and its bytes, and work out its parity."},
        {Deadlock, "warpgroup", "Launch whole warpgroups of 128 threads, and let all of each one reach every wgmma."},
        {Misaligned, "bulk ", "Align the tile to 128 bytes, and addresses, sizes and a box's first column to 16."},
        {Uninitialised, "mbarrier", "Set every mbarrier up before any thread or copy uses it."},
        {Uninitialised, "tensor map", "Fill the map with cuTensorMapEncodeTiled before the launch."},
        {Uninitialised, "wgmma",
         "Work out by hand which bytes the descriptor names, and compare them with the tile's."},
        {OutOfBounds, "wgmma", "Work out by hand which bytes the descriptor names, and compare them with the tile's."},
        {OutOfBounds, "bulk ",
         "Compare the copy's size, or the map's box, sizes and strides, with the tile and the buffer."},
        {OutOfBounds, "This asks for", "Look for a size that is negative or has overflowed, or memory never freed."},
        {OutOfBounds, "This frees", "Free each of your own allocations once, by the pointer that you were given."},
        {WrongSide, "tensor map", "Declare the kernel's parameter as const __grid_constant__ CUtensorMap."},
    });
    const auto found = std::ranges::find_if(steps, [&](const StepForWords& each) {
        return each.kind == fault.kind && fault.message.find(each.words) != std::string::npos;
    });
    return found == steps.end() ? "" : found->step;
}

std::string_view stepAfter(const sim::Fault& fault) {
    using enum sim::FaultKind;
    if (const std::string_view step = particularStepAfter(fault); !step.empty()) return step;
    switch (fault.kind) {
    case Race: return "Find which of the two accesses must come first, and what in the code makes it so.";
    case OutOfBounds: return "Check the index against the size, above all in the last block.";
    case Misaligned:
        return "A vector access needs an address that is a multiple of its size; use scalars where it is not.";
    case Uninitialised:
        return "Write it first: outputs, scratch and shared memory all start as garbage. If another thread was meant "
               "to, check that it did not leave early, and that its guard is as wide as this one.";
    case Deadlock: return "Every thread that a barrier or a shuffle waits for must reach it.";
    case Timeout: return "Check that every loop ends, and that the work grows no faster than the problem needs.";
    case InvalidLaunch: return "Change the grid, the block or the shared bytes to what a GPU accepts.";
    case ReadOnly: return "Leave the inputs as they are; take scratch from cudaMalloc.";
    case WrongSide: return "Only kernels may use device pointers; move values across with cudaMemcpy.";
    default: return "Mend that and run again.";
    }
}

constexpr std::string_view nonFiniteAdvice =
    "Look for an overflow, as in exp of a large value or a narrow type, or for inf - inf, 0 / 0 or 0 * inf.";

std::string_view stepAfter(const Mismatch& mismatch) {
    if (mismatch.unwrittenCount == mismatch.wrongCount)
        return "Check that the grid and the loops reach every element of the output.";
    if (!std::isfinite(mismatch.value)) return nonFiniteAdvice;
    return "Work that element out by hand for this case; printf works in kernels.";
}

void explainFailure(Grade& grade) {
    const CaseGrade& failure = *grade.firstFailure();
    std::string cause = "the run did not finish.";
    if (!failure.faults.empty()) {
        cause = faultText(failure.faults[0]);
        grade.nextStep = stepAfter(failure.faults[0]);
    } else if (failure.mismatch) {
        cause = failure.mismatch->message;
        grade.nextStep = stepAfter(*failure.mismatch);
    }
    if (failure.name.ends_with(inAnotherOrder))
        grade.nextStep =
            "It is right only if the threads reach an atomic or a flag in order, which a GPU does not promise.";
    grade.headline = fmt::format("Wrong for {}: {}", failure.name, cause);
}

void explainGoals(Grade& grade) {
    const auto isMissed = [&](const GoalGrade& goal) { return !goal.met && (goal.required || grade.passed()); };
    const auto missed = std::ranges::find_if(grade.goals, isMissed);
    const std::string cases = fmt::format("all {}", counted(std::ssize(grade.cases), "case"));
    if (missed != grade.goals.end()) grade.nextStep = missed->advice;
    if (!grade.passed())
        grade.headline = fmt::format("Right in {}, but not yet fast: {}.", cases, missed->shown);
    else
        grade.headline = fmt::format("Passed: right in {}, and every {}goal is met.", cases,
                                     missed == grade.goals.end() ? "" : "required ");
}

}  // namespace

std::string faultText(const sim::Fault& fault) {
    std::vector<std::string> lines;
    for (const int line : fault.lines) lines.push_back(std::to_string(line));
    const std::string kind = replaced(std::string(sim::faultName(fault.kind)), "_", " ");
    if (lines.empty()) return fmt::format("{}: {}", kind, fault.message);
    return fmt::format("{} on line{} {}: {}", kind, lines.size() > 1 ? "s" : "", joined(lines, " and "), fault.message);
}

std::string diagnosticText(const Diagnostic& diagnostic) {
    return diagnostic.line > 0 ? fmt::format("line {}: {}", diagnostic.line, diagnostic.message) : diagnostic.message;
}

void addHeadline(Grade& grade) {
    if (grade.correct()) return explainGoals(grade);
    if (grade.verdict == LabVerdict::Incorrect) return explainFailure(grade);
    grade.headline = fmt::format("Does not compile: {}", diagnosticText(grade.program.diagnostics.at(0)));
    grade.nextStep = "Mend the first error and run again; the others often follow from it.";
}

}  // namespace ridgepoint::labs
