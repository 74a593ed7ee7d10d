#include "labs/grade/lab.h"

#include "base/content_files.h"
#include "base/files.h"
#include "base/is_there.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/language/template_text.h"
#include "drills/written_key.h"
#include "labs/grade/cases.h"
#include "labs/grade/goals.h"
#include "labs/grade/host/host_lab.h"

#include <algorithm>

namespace ridgepoint::labs {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t usualWarpInstructions = 20'000'000;

bool isLinkOrSpecial(const fs::directory_entry& entry) {
    std::error_code gone;
    return entry.is_symlink(gone) || entry.is_other(gone);
}

// A lab may be a stranger's. Its steps, pictures, headers and times are read later and elsewhere, so all of it is
// looked at here. Hidden entries, such as an editor's locks, are no part of it.
void requireOnlyOwnFiles(const fs::path& folder) {
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (isLinkOrSpecial(*entry))
            throw ContentError({entry->path()}, "a lab may hold only files and folders, and no symbolic link, pipe or "
                                                "device: put a copy of the file here");
    }
    if (problem) throw ContentError({folder / "lab.toml"}, "cannot list the lab's files: " + problem.message());
}

PlacedText fileText(const fs::path& file) {
    try {
        return {readTextFile(file), {file}};
    } catch (const Error& error) {
        throw ContentError({file}, error.what());
    }
}

std::string prose(const PlacedText& text, const Scope& scope) { return std::string(trimmed(filled(text, scope))); }

template <class Thing>
void addOnce(std::vector<Thing>& things, Thing thing, const TomlTable& table) {
    if (findById(things, thing.id) != nullptr)
        throw ContentError(table.place("id"), fmt::format("the id \"{}\" is used twice", thing.id));
    things.push_back(std::move(thing));
}

Goal readGoal(const TomlTable& table, const Scope& scope) {
    table.allowOnly({"id", "text", "required", "measure", "met", "shows", "advice"});
    return {.id = table.text("id"),
            .text = prose(table.placedText("text"), scope),
            .required = table.flag("required", true),
            .measure = table.placedText("measure"),
            .met = table.placedText("met"),
            .shows = table.placedText("shows"),
            .advice = prose(table.placedText("advice"), scope)};
}

Prediction readPrediction(const TomlTable& table, Scope scope) {
    table.allowOnly({"id", "prompt", "answer", "unit", "tolerance", "steps", "slips"});
    Prediction prediction{table.text("id"), prose(table.placedText("prompt"), scope), readAnswerKey(table, scope)};
    for (const PlacedText& step : table.placedTexts("steps")) prediction.steps.push_back(prose(step, scope));
    return prediction;
}

void readCauses(Lab& lab, const TomlTable& table, const Scope& scope) {
    for (const TomlTable& each : table.tables("causes")) {
        each.allowOnly({"id", "text", "right", "because"});
        addOnce(lab.causes,
                {each.text("id"), prose(each.placedText("text"), scope), each.flag("right", false),
                 prose(each.placedText("because"), scope)},
                each);
    }
    if (lab.causes.empty()) return;
    if (lab.causes.size() < 2 || std::ranges::count_if(lab.causes, &SuspectedCause::isRight) != 1)
        throw ContentError(table.place("causes"),
                           "a lab's causes must be two or more, with right = true on exactly one");
}

void readTexts(Lab& lab, const TomlTable& table, const Scope& scope) {
    const auto code = [&](const char* stem) {
        return fileText(lab.folder / fmt::format("{}{}", stem, sourceExtension(lab.language))).text;
    };
    lab.starter = code("starter");
    lab.solution = code("solution");
    lab.brief = prose(fileText(lab.folder / "brief.md"), scope);
    lab.reasoning = prose(fileText(lab.folder / "solution.md"), scope);
    for (const PlacedText& hint : table.placedTexts("hints")) lab.hints.push_back(prose(hint, scope));
    for (const TomlTable& each : table.tables("predictions"))
        addOnce(lab.predictions, readPrediction(each, scope), each);
    if (!table.has("closing")) return;
    const TomlTable closing = table.table("closing");
    closing.allowOnly({"ask", "answer"});
    lab.closingQuestion = prose(closing.placedText("ask"), scope);
    lab.closingAnswer = prose(closing.placedText("answer"), scope);
}

void readKernelCases(Lab& lab, const TomlTable& table) {
    lab.reference = fileText(lab.folder / "reference.cu").text;
    lab.cases = readCases(table);
    lab.warpInstructions =
        table.has("warp_instructions") ? table.integer("warp_instructions", 1, 500'000'000) : usualWarpInstructions;
    for (const CaseArgument& argument : lab.cases[0].arguments)
        lab.parameters.push_back(
            {argument.name, argument.element, argument.role != Role::Scalar, argument.role == Role::Input});
}

void readChecks(Lab& lab, const TomlTable& table, const Scope& scope) {
    if (table.has("let"))
        for (const std::string& name : table.table("let").keys())
            lab.lets.emplace_back(name, table.table("let").placedText(name));
    for (const TomlTable& each : table.tables("goals")) addOnce(lab.goals, readGoal(each, scope), each);
    if (lab.language == Language::Cpp) return readHostTests(lab, *scope.facts);
    readKernelCases(lab, table);
    checkGoals(lab, *scope.facts);
}

}  // namespace

Lab readLab(const fs::path& folder, const Facts& facts) {
    const fs::path file = folder / "lab.toml";
    const std::string id = checkedId(folder.filename(), {file});
    if (isThere(file)) requireOnlyOwnFiles(folder);
    const TomlTable table = TomlTable::read(file);
    table.allowOnly(
        {"title",      "summary", "topic", "minutes", "language",          "hints", "closing",     "predictions",
         "arguments",  "cases",   "let",   "goals",   "warp_instructions", "timed", "timed_bytes", "timed_flops",
         "timed_peak", "sweep",   "needs", "causes"});
    Lab lab{.id = id,
            .topic = table.placedText("topic"),
            .title = table.text("title"),
            .summary = table.text("summary"),
            .minutes = static_cast<int>(table.integer("minutes", 1, 240)),
            .language = static_cast<Language>(table.choice("language", languageNames())),
            .folder = folder};
    const Scope scope{.facts = &facts};
    readTexts(lab, table, scope);
    readCauses(lab, table, scope);
    readChecks(lab, table, scope);
    return lab;
}

}  // namespace ridgepoint::labs
