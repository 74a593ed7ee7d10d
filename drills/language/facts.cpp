#include "drills/language/facts.h"

#include "base/content_files.h"
#include "base/is_there.h"
#include "base/text.h"
#include "base/toml_table.h"
#include "drills/language/template_text.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

constexpr std::array<std::pair<const char*, std::vector<FactSheet> Facts::*>, 4> factFiles{
    {{"gpus.toml", &Facts::gpus},
     {"models.toml", &Facts::models},
     {"formats.toml", &Facts::formats},
     {"measurements.toml", &Facts::measurements}}};

bool isFigure(std::string_view key) {
    constexpr std::array<std::string_view, 5> descriptive{"name", "aliases", "source", "read_in", "note"};
    return std::ranges::find(descriptive, key) == descriptive.end();
}

bool spells(std::string_view identifier, std::string_view id) {
    return std::ranges::equal(identifier, id,
                              [](char typed, char c) { return typed == (c == '-' || c == '.' ? '_' : c); });
}

FactSheet readSheet(const std::string& id, const TomlTable& table, const Facts& facts) {
    FactSheet sheet{checkedId(id, table.place()), table.text("name"), table.texts("aliases"), table.text("source"),
                    table.text("note", "")};
    Scope scope{&facts};
    for (const std::string& key : table.keys())
        if (isFigure(key)) scope.values[key] = evaluateAt(table.placedText(key), scope);
    sheet.figures = std::move(scope.values);
    return sheet;
}

}  // namespace

const Quantity& FactSheet::figure(std::string_view key) const {
    if (const auto found = figures.find(key); found != figures.end()) return found->second;
    std::vector<std::string> known;
    for (const auto& [figureName, value] : figures) known.push_back(figureName);
    throw badInput("{} has no figure \"{}\"; it has {}", name, key, joined(known, ", "));
}

const FactSheet* Facts::sheet(std::string_view identifier) const {
    const auto isSpelt = [&](const std::string& name) { return spells(identifier, name); };
    for (const auto& [file, sheets] : factFiles)
        for (const FactSheet& candidate : this->*sheets)
            if (isSpelt(candidate.id) || std::ranges::any_of(candidate.aliases, isSpelt)) return &candidate;
    return nullptr;
}

void readFacts(const std::filesystem::path& folder, Facts& facts, std::vector<ContentError>& problems) {
    for (const auto& factFile : factFiles) {
        const auto file = folder / factFile.first;
        if (!isThere(file)) continue;
        noteProblem(problems, {file}, [&] {
            const TomlTable root = TomlTable::read(file);
            for (const std::string& id : root.keys())
                noteProblem(problems, {file},
                            [&] { layOver(facts.*factFile.second, readSheet(id, root.table(id), facts)); });
        });
    }
}

}  // namespace ridgepoint
