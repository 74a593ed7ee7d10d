#include "app/gui/route.h"

#include "app/study/practice/practice.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace ridgepoint::gui {
namespace {

struct Address {
    View view;
    View section;
    std::string_view name;
    bool isLinkable = false;
};

// In the order of View.
constexpr std::array<Address, 34> addresses{{
    {View::Today, View::Today, "today"},
    {View::Plan, View::Plan, "plan"},
    {View::Interviews, View::Plan, "interviews"},
    {View::Practice, View::Practice, "practice"},
    {View::Problem, View::Practice, "drill", true},
    {View::Chain, View::Practice, "chain", true},
    {View::Sprint, View::Practice, "sprint"},
    {View::Statistics, View::Practice, "statistics"},
    {View::Question, View::Practice, "question", true},
    {View::Labs, View::Labs, "labs"},
    {View::Workbench, View::Labs, "lab", true},
    {View::Scratch, View::Labs, "scratch"},
    {View::Readiness, View::Readiness, "readiness"},
    {View::Mocks, View::Mocks, "mocks"},
    {View::Mock, View::Mocks, "mock", true},
    {View::Company, View::Mocks, "company", true},
    {View::Stories, View::Mocks, "stories"},
    {View::Library, View::Library, "library"},
    {View::Topic, View::Library, "topic", true},
    {View::Lesson, View::Library, "lesson", true},
    {View::Resource, View::Library, "resource", true},
    {View::Calculators, View::Calculators, "calculators"},
    {View::Glossary, View::Library, "glossary", true},
    {View::Facts, View::Library, "facts", true},
    {View::Sheet, View::Library, "sheet"},
    {View::Cards, View::Cards, "cards"},
    {View::CardEditor, View::Cards, "card", true},
    {View::CardImport, View::Cards, "import"},
    {View::CardExport, View::Cards, "export"},
    {View::OwnCard, View::Cards, "own", true},
    {View::Placement, View::Plan, "placement"},
    {View::Explainers, View::Explainers, "explainers"},
    {View::Explainer, View::Explainers, "explainer", true},
    {View::Settings, View::Settings, "settings"},
}};

// A recall card is asked on the page of drills.
std::string_view pageOf(std::string_view kind) { return kind == kindName(EvidenceKind::Recall) ? "drill" : kind; }

}  // namespace

View sectionOf(View view) { return addresses.at(static_cast<std::size_t>(view)).section; }

Route routeTo(const Evidence& evidence) { return {viewNamed(pageOf(kindName(evidence.kind))), evidence.id}; }

Route routeTo(Study& study, const Task& task) {
    if (task.kind != TaskKind::Review) return {viewNamed(kindName(task.kind)), task.subject};
    const std::vector<Evidence> cards = reviewCardsLeft(study);
    return cards.empty() ? Route{View::Practice} : routeTo(cards.front());
}

std::optional<Route> routeOfLink(std::string_view link) {
    const std::size_t colon = link.find(':');
    const auto* address = std::ranges::find(addresses, pageOf(link.substr(0, colon)), &Address::name);
    if (colon == std::string_view::npos || address == addresses.end() || !address->isLinkable) return std::nullopt;
    const std::string_view id = link.substr(colon + 1);
    return Route{address->view, std::string(id.substr(0, id.find('/')))};  // a lab's goal opens the lab
}

std::string_view viewName(View view) { return addresses.at(static_cast<std::size_t>(view)).name; }

View viewNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Address& address : addresses) {
        if (address.name == name) return address.view;
        names.emplace_back(address.name);
    }
    throw badInput("This version has no page \"{}\". Its pages are: {}.", name, joined(names, ", "));
}

}  // namespace ridgepoint::gui
