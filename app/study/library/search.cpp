#include "app/study/library/search.h"

#include "app/study/cards/own_cards.h"
#include "app/study/library/search_entries.h"

#include <algorithm>

namespace ridgepoint {
namespace {

// A collection may be far too large to index at every opening, so its own search picks the cards to rank.
std::vector<SearchHit> ownCardHits(Study& study, std::string_view typed, const SearchQuery& query, std::size_t most) {
    constexpr std::size_t mostRanked = 200;
    std::vector<OwnCard> found = searchOwnCards(study, query.sense ? "triton" : typed);
    found.resize(std::min(found.size(), mostRanked));
    SearchIndex index;
    for (const OwnCard& card : found) {
        const cards::Face face = card.face();
        index.add({.kind = "own card",
                   .id = card.id(),
                   .title = cards::excerpt(face.front),
                   .passages = {{"Back", face.back}, {"Front", face.front}, {"Tags", draftOf(*card.note).tags}},
                   .weight = 0.7,
                   .page = "card",
                   .subject = card.id(),
                   .command = "cards show " + card.id()});
    }
    return index.find(query, most);
}

}  // namespace

Search::Search(Study& study) : m_study(&study) {
    for (SearchEntry& entry : searchEntries(study)) {
        if (entry.kind == "page") m_pages.push_back({.entry = entry, .part = entry.passages.front().text});
        m_index.add(std::move(entry));
    }
}

std::vector<SearchHit> Search::find(std::string_view typed, std::size_t most) const {
    const SearchQuery query(typed);
    if (query.stems.empty()) return {};
    std::vector<SearchHit> hits = m_index.find(query, most);
    std::ranges::move(ownCardHits(*m_study, typed, query, most), std::back_inserter(hits));
    if (hits.empty()) return m_index.find(m_index.respelt(query), most);
    std::ranges::stable_sort(hits, std::greater{}, &SearchHit::score);
    hits.resize(std::min(hits.size(), most));
    return hits;
}

}  // namespace ridgepoint
