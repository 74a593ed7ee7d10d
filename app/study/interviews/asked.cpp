#include "app/study/interviews/asked.h"

#include "app/study/written.h"
#include "base/names.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

constexpr const char* askedKind = "asked";

std::vector<AskedQuestion> allAsked(Study& study) {
    std::vector<AskedQuestion> all;
    for (const auto& document : study.store().documents(askedKind)) {
        const auto body = nlohmann::json::parse(document.body);
        all.push_back(
            {parseNumber<int>(document.id).value_or(0), body.at("company"), body.at("text"), document.when.studyDay});
    }
    return all;
}

}  // namespace

std::vector<AskedQuestion> listAsked(Study& study, std::string_view company) {
    std::vector<AskedQuestion> asked = allAsked(study);
    std::erase_if(asked, [&](const AskedQuestion& one) { return one.company != company; });
    return asked;
}

AskedQuestion noteAsked(Study& study, std::string_view company, std::string_view text) {
    const Company where = findNamed("company", company, study.curriculum().companies);
    AskedQuestion asked{0, where.id, writtenText("The question", text), study.studyDay()};
    if (asked.text.empty()) throw badInput("Type the question that you were asked.");
    const std::string body = bodyOf({{"company", asked.company}, {"text", asked.text}});
    study.alone([&] {
        asked.id = study.store().freshDocumentNumber(askedKind);
        study.record("Noted a question from " + where.name,
                     [&](Action& action) { action.add(Document{askedKind, std::to_string(asked.id), body}); });
    });
    return asked;
}

void removeAsked(Study& study, int id) {
    study.alone([&] {
        const AskedQuestion asked = withId("noted question", id, allAsked(study));
        study.record("Removed a question that you noted",
                     [&](Action& action) { action.add(Document{askedKind, std::to_string(asked.id), "{}", true}); });
    });
}

}  // namespace ridgepoint
