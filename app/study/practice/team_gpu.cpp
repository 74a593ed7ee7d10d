#include "app/study/practice/team_gpu.h"

#include "app/study/practice/problem_id.h"
#include "base/names.h"
#include "base/text.h"
#include "base/toml_table.h"
#include "drills/chain_run.h"
#include "drills/language/quantity_text.h"
#include "drills/language/template_text.h"
#include "labs/grade/lab.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::string_view labsGpu = "h100-sxm";

bool canDraw(const Drill& drill, const Facts& facts, const FactSheet* gpu) {
    const auto isGpu = [&](const PlacedText& choice) { return facts.sheet(choice.text) == gpu; };
    return std::ranges::any_of(drill.draws,
                               [&](const Drill::Draw& draw) { return std::ranges::any_of(draw.choices, isGpu); });
}

// `draws` has the choices, and `problemOf` makes a problem of a seed.
std::uint64_t seedLeaningToTeam(Study& study, const Drill& draws, const auto& problemOf) {
    constexpr int mostTries = 60;
    constexpr int oneFreeDrawIn = 4;  // or a drill that draws little else would be learnt by heart
    const FactSheet* gpu = teamGpu(study);
    if (gpu == nullptr || !canDraw(draws, study.content().facts, gpu) || freshSeed() % oneFreeDrawIn == 0)
        return freshSeed();
    const auto namesGpu = [&](const std::string& source) { return source.starts_with(gpu->name + ": "); };
    for (int attempt = 0; attempt < mostTries; ++attempt)
        if (const std::uint64_t seed = freshSeed(); std::ranges::any_of(problemOf(seed).sources, namesGpu)) return seed;
    return freshSeed();
}

bool isTime(const AnswerKey& key) {
    return key.unit == "ns" || key.unit == "µs" || key.unit == "ms" || key.unit == "s";
}

bool isOfDataSheet(const std::string& expression) {
    return expression.find("h100_sxm.") != std::string::npos && expression.find("h100_measured.") == std::string::npos;
}

}  // namespace

const FactSheet* teamGpu(Study& study) {
    const std::vector<FactSheet>& gpus = study.content().facts.gpus;
    for (const Interview& interview : study.progress().interviews)
        if (const FactSheet* gpu = findById(gpus, interview.gpu); gpu != nullptr && interview.date >= study.studyDay())
            return gpu;
    return nullptr;
}

std::uint64_t favouredSeed(Study& study, const Drill& drill) {
    return seedLeaningToTeam(study, drill,
                             [&](std::uint64_t seed) { return drawProblem(drill, study.content().facts, seed); });
}

std::uint64_t favouredSeed(Study& study, const Chain& chain) {
    return seedLeaningToTeam(study, chain.scenario, [&](std::uint64_t seed) {
        return ChainRun(chain, study.content().facts, seed).current();
    });
}

std::string teamGpuCeiling(Study& study, const labs::Lab& lab, const labs::Prediction& prediction) {
    const FactSheet* team = teamGpu(study);
    if (team == nullptr || team->id == labsGpu || !isTime(prediction.key)) return "";
    try {
        for (const TomlTable& table : TomlTable::read(lab.folder / "lab.toml").tables("predictions")) {
            PlacedText answer = table.placedText("answer");
            if (table.text("id") != prediction.id || !isOfDataSheet(answer.text)) continue;
            answer.text = replaced(answer.text, "h100_sxm.", "team.");
            const Quantity time = evaluateAt(answer, {&study.content().facts, {}, {{"team", team}}});
            return fmt::format("On your team's {} it is {}.", team->name, quantityText(time, prediction.key.unit));
        }
    } catch (const Error&) {
        return "";  // that GPU lacks the figure, as a T4 lacks bf16
    }
    return "";
}

std::string teamGpuLabNote(Study& study) {
    const FactSheet* team = teamGpu(study);
    const FactSheet* labs = findById(study.content().facts.gpus, labsGpu);
    if (team == nullptr || labs == nullptr || team == labs) return "";
    const auto isKnown = [&](const char* figure) {
        return team->figures.contains(figure) && labs->figures.contains(figure);
    };
    std::vector<std::string> ceilings;
    for (const auto& [figure, bound] :
         {std::pair("bandwidth", "memory"), {"fp32", "fp32"}, {"fp16", "the tensor cores"}})
        if (isKnown(figure))
            ceilings.push_back(fmt::format("{:.2g} times as long if bound by {}",
                                           labs->figure(figure).value / team->figure(figure).value, bound));
    if (ceilings.empty()) return "";
    std::string note = fmt::format("Goals are judged as on an {}. On your team's {}, a kernel's shortest time is {}.",
                                   labs->name, team->name, joined(ceilings, "; "));
    if (isKnown("max_warps_per_sm") && isKnown("shared_per_sm"))
        note += fmt::format(" For occupancy, an SM there holds {:.0f} warps and {:.0f} KiB of shared memory.",
                            team->figure("max_warps_per_sm").value, team->figure("shared_per_sm").value / 1024);
    return note;
}

}  // namespace ridgepoint
