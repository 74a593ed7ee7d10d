#include "app/store/user_files.h"
#include "app/study/calculators/calculators.h"
#include "base/files.h"
#include "base/names.h"
#include "base/stable_hash.h"
#include "drills/answer.h"

namespace ridgepoint {
namespace {

constexpr std::uint64_t drawsChecked = 200;

void requireSoundDraws(const std::filesystem::path& file, const Facts& facts) {
    const Drill drill = readDrill(file);
    for (std::uint64_t seed = 0; seed < drawsChecked; ++seed) {
        const AnswerKey key = drawProblem(drill, facts, seed).key;
        if (judge(expectedText(key), key).verdict != Verdict::Right)
            throw ContentError(drill.answer.place, "its answer cannot be typed");
    }
}

}  // namespace

std::string makeDrill(Study& study, const Report& report) {
    if (!report.drill) throw badInput("This case has nothing to ask. Give it a kernel, or a launch that can run.");
    DrillRecipe recipe = *report.drill;
    if (findById(study.curriculum().topics, recipe.topic) == nullptr) recipe.topic = "gpu-basics";
    const std::string text = drillFile(recipe);
    std::string id = fmt::format("case-{:08x}", shortStableHash(text));  // the drill's history hangs on it
    if (findById(study.curriculum().drills, id) != nullptr) return id;  // and the user may have edited it

    const std::filesystem::path file = ownContentFolder(study.setup().home) / "drills" / (id + ".toml");
    writeFile(file, text);
    try {
        requireSoundDraws(file, study.content().facts);
    } catch (const ContentError& cause) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        throw badInput("This case does not make a drill: {}.", cause.problem());
    }
    study.reloadContent();
    return id;
}

}  // namespace ridgepoint
