#pragma once

#include "app/study/study.h"
#include "curriculum/search/search_index.h"

namespace ridgepoint {

// One search over the content, the pages, and what the user wrote. Keep it while they type: making it reads the
// content.
class Search {
public:
    static constexpr std::size_t usualHits = 20;

    explicit Search(Study& study);

    // The best first; none for a query without a word in it.
    [[nodiscard]] std::vector<SearchHit> find(std::string_view typed, std::size_t most = usualHits) const;
    // The window's pages, to offer before anything is typed.
    [[nodiscard]] const std::vector<SearchHit>& pages() const { return m_pages; }

private:
    Study* m_study;
    SearchIndex m_index;
    std::vector<SearchHit> m_pages;
};

}  // namespace ridgepoint
