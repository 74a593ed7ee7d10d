#include "app/study/library/content_check.h"

#include "base/text.h"

namespace ridgepoint {

ContentCheck checkFolders(const std::vector<std::filesystem::path>& folders) {
    Content content = loadContent(folders);
    std::vector<ContentError> problems = checkContent(content);
    std::vector<ExplainerPage> explainers = readExplainerPages(folders, problems);
    for (const ContentError& problem : checkExplainers(explainers, content)) problems.push_back(problem);
    return {std::move(content), std::move(explainers), std::move(problems)};
}

std::string contentCounts(const Curriculum& all) {
    return fmt::format("{}, {}, {}, {} and {} {}", counted(std::ssize(all.topics), "topic"),
                       counted(std::ssize(all.drills), "drill"), counted(std::ssize(all.questions), "question"),
                       counted(std::ssize(all.labs), "lab"), all.companies.size(),
                       all.companies.size() == 1 ? "company" : "companies");
}

}  // namespace ridgepoint
