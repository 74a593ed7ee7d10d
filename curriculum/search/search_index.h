#pragma once

#include "curriculum/search/search_words.h"

namespace ridgepoint {

// One thing that can be found. All its text is plain.
struct SearchEntry {
    struct Passage {
        std::string part;  // where in the thing it stands: a heading, or such as "Answer"
        std::string text;
    };

    std::string kind;  // "lesson", "recall card"
    std::string id;
    std::string title;
    std::string topic{};  // its title
    std::vector<std::string> names{};  // what else it is called
    std::vector<Passage> passages{};
    double weight = 1;  // against other kinds of thing that match as well
    std::string page{};  // of the window, which shows it when given `subject`
    std::string subject{};
    std::string command{};  // that shows it in the terminal
};

struct SearchHit {
    struct Span {
        std::size_t start = 0;
        std::size_t length = 0;
    };

    SearchEntry entry;  // without its passages
    std::string part;  // empty for a hit in the title
    std::string excerpt;  // one line
    std::vector<Span> marks;  // the bytes of the excerpt that matched, in order
    std::optional<TritonSense> sense;  // only where the query has "triton" in it
    double score = 0;

    // "The KV cache › Sliding windows".
    [[nodiscard]] std::string place() const;
};

class SearchIndex {
public:
    void add(SearchEntry entry);
    // The best first. Each word must be in the title or names, or else in one and the same passage.
    [[nodiscard]] std::vector<SearchHit> find(const SearchQuery& query, std::size_t most) const;
    // The query with each word that nothing holds mended, where one letter would make it a word of some title.
    [[nodiscard]] SearchQuery respelt(SearchQuery query) const;

private:
    struct Indexed {
        SearchEntry entry;
        std::vector<std::string> names;  // the title first; folded, with one space between words
        std::string heading;  // all of those, the id and the kind
        std::vector<std::string> passages;
        std::optional<TritonSense> sense;
    };
    struct Match {
        const Indexed* indexed = nullptr;
        double score = 0;
        std::optional<std::size_t> passage;
    };

    [[nodiscard]] static Match match(const Indexed& indexed, const SearchQuery& query);
    [[nodiscard]] static SearchHit hitOf(const Match& match, const SearchQuery& query);

    std::vector<Indexed> m_entries;
};

}  // namespace ridgepoint
