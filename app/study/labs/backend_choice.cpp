#include "app/study/labs/backend_choice.h"

#include "app/study/written.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

constexpr const char* documentKind = "backend";

// One of each kind at most, the chosen one last.
std::vector<labs::Backend> keptBackends(Study& study) {
    std::vector<labs::Backend> kept;
    for (const Document& document : study.store().documents(documentKind))
        for (const std::string& text : nlohmann::json::parse(document.body).get<std::vector<std::string>>())
            kept.push_back(labs::parseBackend(text));
    return kept;
}

}  // namespace

labs::Backend chosenBackend(Study& study) {
    const std::vector<labs::Backend> kept = keptBackends(study);
    return kept.empty() ? labs::Backend{} : kept.back();
}

labs::Backend chooseBackend(Study& study, std::string_view text) {
    labs::Backend backend = labs::parseBackend(text);
    if (backend.text == chosenBackend(study).text) return backend;
    return study.alone([&] {
        std::vector<std::string> texts;
        for (const labs::Backend& other : keptBackends(study))
            if (other.kind != backend.kind) texts.push_back(other.text);
        texts.push_back(backend.text);
        study.record("Chose the backend " + backend.text,
                     [&](Action& action) { action.add(Document{documentKind, "chosen", bodyOf(texts)}); });
        return backend;
    });
}

std::optional<labs::Backend> lastBackend(Study& study, labs::Backend::Kind kind) {
    for (const labs::Backend& backend : keptBackends(study))
        if (backend.kind == kind) return backend;
    return std::nullopt;
}

}  // namespace ridgepoint
