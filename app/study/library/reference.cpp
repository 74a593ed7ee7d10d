#include "app/study/library/reference.h"

#include "base/names.h"
#include "base/text.h"
#include "curriculum/search/search_index.h"
#include "drills/language/quantity_text.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::vector<const Term*> bestFits(const std::vector<const Term*>& terms, const std::string& words) {
    SearchIndex index;
    for (const Term* term : terms) {
        SearchEntry entry{
            .id = term->id, .title = term->name, .names = term->aliases, .passages = {{"", term->meaning}}};
        if (!term->amd.empty()) entry.names.push_back(term->amd);
        index.add(std::move(entry));
    }
    std::vector<const Term*> fits;
    for (const SearchHit& hit : index.find(index.respelt(SearchQuery(words)), terms.size()))
        fits.push_back(*std::ranges::find(terms, hit.entry.id, &Term::id));
    std::ranges::stable_partition(fits, [&](const Term* term) { return term->id == words; });
    return fits;
}

}  // namespace

std::vector<const Term*> listTerms(Study& study, const TermFilter& filter) {
    const std::string topic =
        filter.topic.empty() ? "" : findNamed("topic", filter.topic, study.curriculum().topics).id;
    std::vector<const Term*> terms;
    for (const Term& term : *study.content().glossary)
        if ((topic.empty() || term.topic.text == topic) && !(filter.onlyWithAmd && term.amd.empty()))
            terms.push_back(&term);
    std::ranges::sort(terms, {}, [](const Term* term) {
        return lowercase(term->name.substr(std::min(term->name.find_first_not_of('_'), term->name.size())));
    });
    return trimmed(filter.words).empty() ? terms : bestFits(terms, filter.words);
}

std::vector<const FactSheet*> factSheets(Study& study) {
    const Facts& facts = study.content().facts;
    std::vector<const FactSheet*> sheets;
    for (const std::vector<FactSheet>* kind : {&facts.gpus, &facts.models, &facts.formats, &facts.measurements})
        for (const FactSheet& sheet : *kind) sheets.push_back(&sheet);
    return sheets;
}

const FactSheet& findFactSheet(Study& study, std::string_view name) {
    const std::vector<const FactSheet*> sheets = factSheets(study);
    std::vector<Names> names;
    for (const FactSheet* sheet : sheets) names.push_back({sheet->id, sheet->name});
    return *sheets[matchName("fact sheet", name, names)];
}

std::vector<std::pair<std::string, std::string>> figuresOf(const FactSheet& sheet) {
    constexpr int digits = 4;
    std::vector<std::pair<std::string, std::string>> figures;
    for (const auto& [key, value] : sheet.figures)
        figures.emplace_back(replaced(key, "_", " "), quantityText(value, digits));
    return figures;
}

}  // namespace ridgepoint
