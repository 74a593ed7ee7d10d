#include "app/cli/shell/known_values.h"

#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::cli {
namespace {

template <class Thing>
std::vector<Candidate> idsOf(const std::vector<Thing>& things) {
    std::vector<Candidate> ids;
    for (const Thing& thing : things) {
        if constexpr (requires { thing.title; })
            ids.push_back({thing.id, thing.title});
        else if constexpr (requires { thing.name; })
            ids.push_back({thing.id, thing.name});
        else
            ids.push_back({thing.id, thing.text});
    }
    return ids;
}

template <class Thing>
std::vector<Candidate> idsInTopics(const Curriculum& curriculum, std::vector<Thing> Topic::* things) {
    std::vector<Candidate> ids;
    for (const Topic& topic : curriculum.topics) std::ranges::move(idsOf(topic.*things), std::back_inserter(ids));
    return ids;
}

std::vector<Candidate> tracksOfNamedCompany(const Curriculum& curriculum, const std::vector<std::string>& words) {
    for (const std::string& word : words)
        if (const Company* company = findById(curriculum.companies, word)) return idsOf(company->tracks);
    return {};
}

// "--topic" and "TOPIC" both take a topic, and the ID of "lab run" is a lab's.
std::string kindTakenBy(const Command& command, const Parameter& parameter) {
    if (parameter.name == "ID") return split(command.name, ' ').front();
    return lowercase(replaced(parameter.name, "--", ""));
}

}  // namespace

std::vector<Candidate> knownValues(const Command& command, const Parameter& parameter,
                                   const std::vector<std::string>& earlierWords, Study& study) {
    const std::string kind = kindTakenBy(command, parameter);
    if (kind == "backend") return {{"sim", "the simulator"}, {"gpu", "this machine's GPU"}};

    const Content& content = study.content();
    const Curriculum& curriculum = content.curriculum;
    if (kind == "gpu") return idsOf(content.facts.gpus);
    if (kind == "model") return idsOf(content.facts.models);
    if (kind == "company" && parameter.name != "ID") return idsOf(curriculum.companies);
    if (kind == "track") return tracksOfNamedCompany(curriculum, earlierWords);
    if (kind == "role") return idsOf(curriculum.roles);
    if (kind == "topic") return idsOf(curriculum.topics);
    if (kind == "item") return idsInTopics(curriculum, &Topic::items);
    if (kind == "resource") return idsInTopics(curriculum, &Topic::resources);
    if (kind == "drill") return idsOf(curriculum.drills);
    if (kind == "chain") return idsOf(curriculum.chains);
    if (kind == "question") return idsOf(curriculum.questions);
    if (kind == "lab") return idsOf(curriculum.labs);
    return {};
}

}  // namespace ridgepoint::cli
