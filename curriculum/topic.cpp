#include "curriculum/topic.h"

#include "base/content_files.h"
#include "base/names.h"
#include "base/text.h"
#include "base/toml_table.h"
#include "curriculum/picture.h"
#include "drills/language/template_text.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

constexpr std::array<std::string_view, 6> evidenceKinds{"drill", "question", "lab", "chain", "recall", "own"};
constexpr std::array<std::string_view, 3> resourceRoles{"start", "alternative", "deeper"};
constexpr int mostMinutes = 6000;

Item readItem(const TomlTable& table, const Scope& scope) {
    table.allowOnly({"id", "text", "evidence"});
    Item item{
        checkedId(table.text("id"), table.place("id")), filled(table.placedText("text"), scope), {}, table.place()};
    for (const PlacedText& written : table.placedTexts("evidence")) item.evidence.push_back(parseEvidence(written));
    return item;
}

Resource readResource(const TomlTable& table) {
    table.allowOnly({"id", "role", "title", "author", "url", "minutes", "cost", "why", "read", "skip", "seen"});
    return {.id = checkedId(table.text("id"), table.place("id")),
            .role = static_cast<ResourceRole>(table.choice("role", {resourceRoles.begin(), resourceRoles.end()})),
            .title = table.text("title"),
            .author = table.text("author"),
            .url = checkedUrl(table.text("url"), table.place("url")),
            .minutes = static_cast<int>(table.integer("minutes", 1, mostMinutes)),
            .cost = table.text("cost", "free"),
            .why = table.text("why"),
            .read = table.text("read", ""),
            .skip = table.text("skip", ""),
            .seen = table.text("seen", "not checked"),
            .place = table.place()};
}

std::vector<std::string> readGpus(const TomlTable& table, const Facts& facts) {
    std::vector<std::string> ids;
    for (const PlacedText& gpu : table.placedTexts("gpus")) {
        if (findById(facts.gpus, gpu.text) == nullptr)
            throw ContentError(gpu.place, fmt::format("\"{}\" is not the id of a GPU in gpus.toml", gpu.text));
        ids.push_back(gpu.text);
    }
    return ids;
}

std::string withoutCodeSpans(const std::string& line) {
    const auto pieces = split(line, '`');
    std::string prose;
    for (std::size_t index = 0; index < pieces.size(); index += 2) prose += pieces[index];
    return prose;
}

std::vector<PlacedText> linksIn(const PlacedText& markdown) {
    std::vector<PlacedText> links;
    Place place = markdown.place;
    bool isCode = false;
    for (const std::string& line : split(markdown.text, '\n')) {
        if (trimmed(line).starts_with("```")) isCode = !isCode;
        const std::string prose = isCode ? "" : withoutCodeSpans(line);
        for (auto open = prose.find("]("); open != std::string::npos; open = prose.find("](", open + 2))
            links.push_back({prose.substr(open + 2, prose.find_first_of(" )", open) - open - 2), place});
        ++place.line;
    }
    return links;
}

}  // namespace

std::string Evidence::subjectKey() const { return fmt::format("{}:{}", kindName(kind), id); }

Evidence parseEvidence(const PlacedText& written) {
    const auto kindAndRest = split(written.text, ':');
    const auto* kind = std::ranges::find(evidenceKinds, kindAndRest.front());
    const auto idAndGoal = split(kindAndRest.back(), '/');
    const std::size_t mostParts = kindAndRest.front() == "lab" ? 2 : 1;
    if (kindAndRest.size() != 2 || kind == evidenceKinds.end() || *kind == "own" || idAndGoal.size() > mostParts)
        throw ContentError(
            written.place,
            fmt::format("\"{}\" is not drill:ID, question:ID, chain:ID, recall:ID, lab:ID or lab:ID/GOAL",
                        written.text));
    return {static_cast<EvidenceKind>(kind - evidenceKinds.begin()), idAndGoal.front(),
            idAndGoal.size() == 2 ? idAndGoal.back() : "", written.place};
}

Topic readTopic(const std::filesystem::path& folder, const Facts& facts) {
    const TomlTable table = TomlTable::read(folder / "topic.toml");
    table.allowOnly({"title", "summary", "core", "builds_on", "gpus", "lesson_minutes", "items", "resources"});
    const Scope scope{&facts};
    const PlacedText lesson{readFileOf(folder, {"lesson.md", table.place()}), {folder / "lesson.md"}};
    Topic topic{.id = checkedId(folder.filename(), table.place()),
                .title = table.text("title"),
                .summary = filled(table.placedText("summary"), scope),
                .core = table.flag("core", true),
                .buildsOn = table.placedTexts("builds_on"),
                .lesson = filled(lesson, scope),
                .lessonMinutes = static_cast<int>(table.integer("lesson_minutes", 1, mostMinutes)),
                .lessonLinks = linksIn(lesson),
                .folder = folder,
                .gpus = readGpus(table, facts)};
    for (const std::filesystem::path& picture : contentEntries(folder, ".svg"))
        checkPicture(folder, {picture.filename(), {picture}});
    for (const TomlTable& item : table.tables("items")) topic.items.push_back(readItem(item, scope));
    for (const TomlTable& resource : table.tables("resources")) topic.resources.push_back(readResource(resource));
    return topic;
}

std::string_view kindName(EvidenceKind kind) { return evidenceKinds.at(static_cast<std::size_t>(kind)); }

std::string_view roleName(ResourceRole role) { return resourceRoles.at(static_cast<std::size_t>(role)); }

}  // namespace ridgepoint
