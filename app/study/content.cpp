#include "app/study/content.h"

#include "base/content_files.h"
#include "curriculum/check.h"
#include "curriculum/glossary.h"
#include "drills/recall_cards.h"
#include "labs/grade/gpu/recorded_times.h"

#include <future>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

template <class Thing, class Reader>
void readAll(const fs::path& folder, std::string_view extension, std::vector<Thing>& things,
             std::vector<ContentError>& problems, const Reader& read) {
    for (const fs::path& entry : contentEntries(folder, extension))
        noteProblem(problems, {entry}, [&] { layOver(things, read(entry)); });
}

// A topic or lab is named by its folder, and all else by its file.
std::string idOf(const fs::path& file) {
    const fs::path kind = file.parent_path().parent_path().filename();
    return kind == "topics" || kind == "labs" ? file.parent_path().filename() : file.stem();
}

LabOutline outlineOf(const labs::Lab& lab) {
    LabOutline outline{lab.id, lab.topic, lab.title, lab.minutes};
    for (const labs::Goal& goal : lab.goals) outline.goals.push_back({goal.id, goal.text});
    return outline;
}

}  // namespace

Content loadContent(const std::vector<fs::path>& folders) {
    Content content;
    Facts& facts = content.facts;
    Curriculum& curriculum = content.curriculum;
    std::vector<ContentError>& problems = content.problems;
    std::vector<labs::Lab> allLabs;
    std::vector<Term> terms;
    for (const fs::path& folder : folders) readFacts(folder, facts, problems);

    const auto withFacts = [&content](auto read) {
        return [&content, read](const fs::path& path) { return read(path, content.facts); };
    };
    // The labs are a third of the reading, and need nothing but the facts.
    auto labProblems = std::async([&] {
        std::vector<ContentError> found;
        for (const fs::path& folder : folders) readAll(folder / "labs", "", allLabs, found, withFacts(labs::readLab));
        return found;
    });
    for (const fs::path& folder : folders) {
        readAll(folder / "topics", "", curriculum.topics, problems, withFacts(readTopic));
        readAll(folder / "drills", ".toml", curriculum.drills, problems, readDrill);
        readAll(folder / "chains", ".toml", curriculum.chains, problems, readChain);
        for (const fs::path& file : contentEntries(folder / "recall", ".toml"))
            noteProblem(problems, {file}, [&] {
                for (Drill& card : readRecallCards(file)) layOver(curriculum.recallCards, std::move(card));
            });
        readAll(folder / "questions", ".toml", curriculum.questions, problems, withFacts(readQuestion));
        readAll(folder / "roles", ".toml", curriculum.roles, problems, readRole);
        readAll(folder / "companies", ".toml", curriculum.companies, problems,
                [&](const fs::path& file) { return readCompany(file, curriculum.roles); });
        readGlossary(folder, facts, terms, problems);
    }
    for (ContentError& problem : labProblems.get()) problems.push_back(std::move(problem));
    for (const labs::Lab& lab : allLabs) curriculum.labs.push_back(outlineOf(lab));
    content.labs = std::make_shared<const std::vector<labs::Lab>>(std::move(allLabs));
    content.glossary = std::make_shared<const std::vector<Term>>(std::move(terms));
    content.filedCompanies = curriculum.companies;
    return content;
}

std::vector<fs::path> foldersToCheck(const fs::path& named, const fs::path& shipped) {
    std::error_code unreadable;
    if (!fs::is_directory(named, unreadable)) throw badInput("{} is not a folder.", named.string());
    int held = 0;
    int lacking = 0;
    for (const fs::directory_entry& part : fs::directory_iterator(shipped, unreadable))
        ++(fs::exists(named / part.path().filename(), unreadable) ? held : lacking);
    if (held == 0)
        throw badInput("{} holds no content. Name the folder that has topics/, drills/ or the like in it.",
                       named.string());
    return lacking == 0 ? std::vector{named} : std::vector{shipped, named};
}

std::vector<ContentError> checkContent(const Content& content) {
    std::vector<ContentError> problems = content.problems;
    std::set<std::string> unreadIds;
    for (const ContentError& problem : problems) unreadIds.insert(idOf(problem.place().file));
    for (const ContentError& problem : checkCurriculum(content.curriculum, content.facts, unreadIds))
        problems.push_back(problem);
    for (const ContentError& problem : checkGlossary(*content.glossary, content.curriculum, unreadIds))
        problems.push_back(problem);
    for (const labs::Lab& lab : *content.labs)
        for (const ContentError& problem : checkRecordedTimes(lab)) problems.push_back(problem);
    return problems;
}

}  // namespace ridgepoint
