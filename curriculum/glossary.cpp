#include "curriculum/glossary.h"

#include "base/content_files.h"
#include "base/is_there.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/language/template_text.h"

namespace ridgepoint {
namespace {

Term readTerm(const std::string& id, const TomlTable& table, const Facts& facts) {
    constexpr std::size_t longestMeaning = 400;
    table.allowOnly({"name", "aliases", "topic", "meaning", "amd", "see"});
    Term term{.id = checkedId(id, table.place()),
              .name = table.text("name"),
              .aliases = table.texts("aliases"),
              .topic = table.placedText("topic"),
              .meaning = replaced(std::string(trimmed(filled(table.placedText("meaning"), Scope{&facts}))), "\n", " "),
              .amd = table.text("amd", ""),
              .see = table.placedTexts("see")};
    if (term.meaning.empty() || term.meaning.size() > longestMeaning)
        throw ContentError(table.place("meaning"),
                           fmt::format("a meaning is a sentence or two, of at most {} characters", longestMeaning));
    return term;
}

}  // namespace

void readGlossary(const std::filesystem::path& folder, const Facts& facts, std::vector<Term>& terms,
                  std::vector<ContentError>& problems) {
    const std::filesystem::path file = folder / "glossary.toml";
    if (!isThere(file)) return;
    noteProblem(problems, {file}, [&] {
        const TomlTable table = TomlTable::read(file);
        for (const std::string& id : table.keys())
            noteProblem(problems, {file}, [&] { layOver(terms, readTerm(id, table.table(id), facts)); });
    });
}

std::vector<ContentError> checkGlossary(const std::vector<Term>& terms, const Curriculum& curriculum,
                                        const std::set<std::string>& unreadIds) {
    std::vector<ContentError> problems;
    std::map<std::string, std::string> owners;
    for (const Term& term : terms) {
        if (findById(curriculum.topics, term.topic.text) == nullptr && !unreadIds.contains(term.topic.text))
            problems.emplace_back(term.topic.place, fmt::format("there is no topic \"{}\"", term.topic.text));
        for (const PlacedText& other : term.see)
            if (other.text == term.id || findById(terms, other.text) == nullptr)
                problems.emplace_back(other.place, fmt::format("there is no other term \"{}\"", other.text));
        Names names = term.aliases;
        names.push_back(term.name);
        for (const std::string& name : names)
            if (const auto [owner, isNew] = owners.try_emplace(lowercase(name), term.id); !isNew)
                problems.emplace_back(term.topic.place,
                                      fmt::format("\"{}\" already names the term \"{}\"", name, owner->second));
    }
    return problems;
}

}  // namespace ridgepoint
