#include "app/study/library/explainer_pages.h"

#include "base/content_files.h"
#include "base/names.h"
#include "base/toml_table.h"
#include "explainers/address.h"

#include <algorithm>

namespace ridgepoint {
namespace {

ExplainerPage readPage(const std::filesystem::path& file) {
    const TomlTable table = TomlTable::read(file);
    table.allowOnly({"topic", "title", "summary", "practice"});
    ExplainerPage page{std::string(explainers::explainerNamed(file.stem().string()).id),
                       table.placedText("topic"),
                       table.text("title"),
                       table.text("summary"),
                       {}};
    for (const PlacedText& link : table.placedTexts("practice")) page.practice.push_back(parseEvidence(link));
    return page;
}

void checkLinks(const ExplainerPage& page, const Curriculum& all, std::vector<ContentError>& problems) {
    const auto require = [&](bool isThere, std::string_view what, const std::string& id, const Place& place) {
        if (!isThere) problems.emplace_back(place, fmt::format("broken link: there is no {} \"{}\"", what, id));
    };
    require(findById(all.topics, page.topic.text) != nullptr, "topic", page.topic.text, page.topic.place);
    for (const Evidence& link : page.practice) {
        if (link.kind == EvidenceKind::Drill)
            require(findById(all.drills, link.id) != nullptr, "drill", link.id, link.place);
        else if (link.kind == EvidenceKind::Lab)
            require(findById(all.labs, link.id) != nullptr, "lab", link.id, link.place);
        else
            problems.emplace_back(link.place, "an explainer's practice is drill:ID or lab:ID");
    }
}

void checkMarkers(const Topic& topic, const Facts& facts, std::vector<ContentError>& problems) {
    for (const PlacedText& link : topic.lessonLinks) {
        if (!link.text.starts_with(explainers::linkPrefix)) continue;
        noteProblem(problems, link.place, [&] {
            const auto address = explainers::readAddress(link.text.substr(explainers::linkPrefix.size()), facts);
            const std::size_t steps = address.explainer->tell(facts, address.settings).steps.size();
            if (address.step.value_or(0) >= steps) throw badInput("With these settings there are {} steps.", steps);
            for (const explainers::LessonPart& part : explainers::lessonParts(topic.lesson)) {
                const std::size_t end = part.markdown.find("](" + link.text + ")");
                const std::size_t start = end == std::string::npos ? end : part.markdown.rfind('[', end);
                if (start != std::string::npos && start > 0 && part.markdown[start - 1] == '!')
                    throw badInput("An explainer's marker needs a line of its own.");
            }
        });
    }
}

}  // namespace

std::vector<ExplainerPage> readExplainerPages(const std::vector<std::filesystem::path>& folders,
                                              std::vector<ContentError>& problems) {
    std::vector<ExplainerPage> pages;
    for (const std::filesystem::path& folder : folders)
        for (const std::filesystem::path& file : contentEntries(folder / "explainers", ".toml"))
            noteProblem(problems, {file}, [&] { layOver(pages, readPage(file)); });
    std::ranges::sort(pages, {}, [](const ExplainerPage& page) { return &explainers::explainerNamed(page.id); });
    return pages;
}

std::vector<ExplainerPage> listExplainers(Study& study) {
    std::vector<ContentError> forTheCheck;
    return readExplainerPages(study.setup().contentFolders(), forTheCheck);
}

ExplainerPage findExplainer(Study& study, std::string_view address) {
    const std::string_view id = explainers::explainerNamed(explainers::idIn(address)).id;
    const std::vector<ExplainerPage> pages = listExplainers(study);
    if (const ExplainerPage* page = findById(pages, id)) return *page;
    throw badInput("The file of the explainer \"{}\" cannot be read. Run \"ridgepoint content check\".", id);
}

bool explains(const ExplainerPage& page, const Topic& topic) {
    const std::string link = std::string(explainers::linkPrefix) + page.id;
    return page.topic.text == topic.id || std::ranges::any_of(topic.lessonLinks, [&](const PlacedText& one) {
               return explainers::idIn(one.text) == link;
           });
}

std::string withExplainersNamed(const std::string& lesson) {
    std::string text;
    for (const explainers::LessonPart& part : explainers::lessonParts(lesson)) {
        text += part.markdown;
        if (!part.address.empty())
            text += fmt::format("Explainer: {}. To play it: `ridgepoint-gui --page explainer --open {}`\n", part.words,
                                explainers::idIn(part.address));
    }
    return text;
}

std::vector<ContentError> checkExplainers(const std::vector<ExplainerPage>& pages, const Content& content) {
    std::vector<ContentError> problems;
    for (const ExplainerPage& page : pages) checkLinks(page, content.curriculum, problems);
    for (const Topic& topic : content.curriculum.topics) checkMarkers(topic, content.facts, problems);
    return problems;
}

}  // namespace ridgepoint
