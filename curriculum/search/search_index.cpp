#include "curriculum/search/search_index.h"

#include "base/characters.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ridgepoint {
namespace {

constexpr auto nowhere = std::string::npos;

// What a hit can earn.
namespace points {
constexpr double wordsInName = 20;
constexpr double nameCovered = 20;
constexpr double nameStartsSo = 15;
constexpr double nameAsTyped = 25;
constexpr double wordsInPassage = 6;
constexpr double phraseInPassage = 4;
constexpr double twiceThePassages = 1.5;
}  // namespace points

// How well a word fits, where a whole one in the text itself is 1.
constexpr double fitOfPart = 0.5;
constexpr double fitInHeading = 0.8;

// Where the first word from `from` on that begins with `stem` starts.
std::size_t findWord(const std::string& text, const std::string& stem, std::size_t from = 1) {
    std::size_t at = text.find(stem, from);
    while (at != nowhere && text[at - 1] != ' ') at = text.find(stem, at + 1);
    return at;
}

// 0 if no word begins with the stem; else the more of such a word it is, the nearer 1.
double fitOf(const std::string& text, const std::string& stem) {
    constexpr std::size_t longestEnding = 3;
    double best = 0;
    for (std::size_t at = findWord(text, stem); at != nowhere && best < 1; at = findWord(text, stem, at + 1)) {
        const std::size_t rest = text.find(' ', at) - at - stem.size();
        const bool isWhole = rest == 0 || (stem.size() > longestEnding && rest <= longestEnding);
        best = isWhole ? 1 : fitOfPart;
    }
    return best;
}

// How well a title or other name fits: best of all when the query is the whole of it.
double nameScore(const std::string& name, const SearchQuery& query) {
    double fit = 0;
    for (const std::string& stem : query.stems) {
        const double one = fitOf(name, stem);
        if (one == 0) return 0;
        fit += one;
    }
    const auto words = static_cast<double>(std::ranges::count(name, ' ') - 1);
    const double covered = std::min(1.0, fit / words);
    const auto isInName = [&](const std::string& word) { return name.find(" " + word + " ") != nowhere; };
    const bool isAsTyped =
        trimmed(name) == query.phrase || (!query.smallWords.empty() && std::ranges::all_of(query.smallWords, isInName));
    const double forStart = name.starts_with(" " + query.phrase + " ") ? points::nameStartsSo : 0;
    return points::wordsInName * fit / static_cast<double>(query.stems.size()) + points::nameCovered * covered +
           forStart + (isAsTyped ? points::nameAsTyped : 0);
}

double passageScore(const std::string& passage, const std::string& heading, const SearchQuery& query) {
    double fit = 0;
    bool holdsSome = false;
    for (const std::string& stem : query.stems) {
        const double own = fitOf(passage, stem);
        if (own == 0 && findWord(heading, stem) == nowhere) return 0;
        holdsSome = holdsSome || own > 0;
        fit += own > 0 ? own : fitInHeading;
    }
    if (!holdsSome) return 0;
    const double forPhrase = findWord(passage, query.phrase) != nowhere ? points::phraseInPassage : 0;
    return points::wordsInPassage * fit / static_cast<double>(query.stems.size()) + forPhrase;
}

// One line of `text` that has byte `at` near its start, cut between words where there are any.
std::string excerptAround(const std::string& text, std::size_t at) {
    constexpr std::size_t before = 32;
    constexpr std::size_t length = 150;
    std::size_t start = at > before ? std::min(at, text.find(' ', at - before)) : 0;
    std::size_t end = std::min(text.size(), start + length);
    if (const std::size_t space = text.rfind(' ', end); end < text.size() && space != nowhere && space > at)
        end = space;
    while (start < text.size() && continuesCharacter(text[start])) ++start;
    while (end < text.size() && continuesCharacter(text[end])) ++end;
    std::string line = text.substr(start, end - start);
    std::ranges::replace_if(line, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
    return (start > 0 ? "…" : "") + joined(wordsOf(line), " ") + (end < text.size() ? "…" : "");
}

std::vector<SearchHit::Span> marksIn(const std::string& excerpt, const SearchQuery& query) {
    const std::string text = folded(excerpt);
    std::map<std::size_t, std::size_t> lengths;
    for (const std::string& stem : query.stems)
        for (std::size_t at = findWord(text, stem); at != nowhere; at = findWord(text, stem, at + 1))
            lengths[at - 1] = text.find(' ', at) - at;
    std::vector<SearchHit::Span> marks;
    for (const auto& [start, length] : lengths) marks.push_back({start, length});
    return marks;
}

// Whether `word` would begin with `typed` after one letter is added, dropped, changed or swapped with the next.
bool isOneSlipFrom(std::string_view typed, std::string_view word) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(typed, word).in1 - typed.begin());
    if (same == 0 || same >= typed.size() || same >= word.size()) return false;
    const std::string_view rest = typed.substr(same);
    std::string swapped(rest);
    if (swapped.size() > 1) std::swap(swapped[0], swapped[1]);
    return word.substr(same + 1).starts_with(rest) || word.substr(same).starts_with(rest.substr(1)) ||
           word.substr(same + 1).starts_with(rest.substr(1)) || word.substr(same).starts_with(swapped);
}

}  // namespace

std::string SearchHit::place() const {
    std::vector<std::string> steps{entry.topic == entry.title ? "" : entry.topic, part};
    std::erase(steps, "");
    return joined(steps, " › ");
}

void SearchIndex::add(SearchEntry entry) {
    Indexed& indexed = m_entries.emplace_back(Indexed{std::move(entry)});
    const auto addName = [&](const std::string& name) {
        indexed.names.push_back(" " + joined(wordsOf(folded(name)), " ") + " ");
    };
    addName(indexed.entry.title);
    for (const std::string& name : indexed.entry.names) addName(name);
    indexed.heading = joined(indexed.names, "") + folded(indexed.entry.id) + folded(indexed.entry.kind);
    for (const SearchEntry::Passage& passage : indexed.entry.passages) indexed.passages.push_back(folded(passage.text));
    indexed.sense = tritonSenseOf(indexed.heading, indexed.passages);
}

SearchIndex::Match SearchIndex::match(const Indexed& indexed, const SearchQuery& query) {
    Match found{&indexed};
    if (query.sense && indexed.sense != query.sense) return found;
    double inPassage = 0;
    int passagesMatched = 0;
    for (std::size_t index = 0; index < indexed.passages.size(); ++index) {
        const double score = passageScore(indexed.passages[index], indexed.heading, query);
        passagesMatched += score > 0 ? 1 : 0;
        if (score <= inPassage) continue;
        inPassage = score;
        found.passage = index;
    }
    double inName = nameScore(indexed.heading, query) / 2;
    for (const std::string& name : indexed.names) inName = std::max(inName, nameScore(name, query));
    found.score =
        indexed.entry.weight * (inName + inPassage + points::twiceThePassages * std::log2(1 + passagesMatched));
    return found;
}

SearchHit SearchIndex::hitOf(const Match& match, const SearchQuery& query) {
    const Indexed& indexed = *match.indexed;
    SearchHit hit{.entry = indexed.entry, .score = match.score};
    hit.entry.passages.clear();
    if (std::ranges::count(query.stems, "triton") > 0) hit.sense = indexed.sense;
    if (indexed.passages.empty()) return hit;

    // Where the title says it all, the opening words tell more than a passage that repeats it.
    const bool isInTitle = !match.passage || nameScore(indexed.names.front(), query) > 0;
    const std::size_t shown = isInTitle ? 0 : match.passage.value_or(0);
    std::size_t at = isInTitle ? 1 : findWord(indexed.passages[shown], query.phrase);
    if (at == nowhere)
        for (const std::string& stem : query.stems) at = std::min(at, findWord(indexed.passages[shown], stem));
    if (!isInTitle) hit.part = indexed.entry.passages[shown].part;
    hit.excerpt = excerptAround(indexed.entry.passages[shown].text, at - 1);
    hit.marks = marksIn(hit.excerpt, query);
    return hit;
}

std::vector<SearchHit> SearchIndex::find(const SearchQuery& query, std::size_t most) const {
    if (query.stems.empty()) return {};
    std::vector<Match> matches;
    for (const Indexed& indexed : m_entries)
        if (const Match found = match(indexed, query); found.score > 0) matches.push_back(found);
    std::ranges::stable_sort(matches, std::greater{}, &Match::score);
    matches.resize(std::min(matches.size(), most));
    std::vector<SearchHit> hits;
    for (const Match& found : matches) hits.push_back(hitOf(found, query));
    return hits;
}

SearchQuery SearchIndex::respelt(SearchQuery query) const {
    constexpr std::size_t shortestMended = 5;
    for (std::string& stem : query.stems) {
        const auto holdsIt = [&](const std::string& text) { return findWord(text, stem) != nowhere; };
        const auto isIn = [&](const Indexed& one) {
            return holdsIt(one.heading) || std::ranges::any_of(one.passages, holdsIt);
        };
        if (stem.size() < shortestMended || std::ranges::any_of(m_entries, isIn)) continue;
        std::map<std::string, int> near;
        for (const Indexed& indexed : m_entries)
            for (const std::string& word : wordsOf(indexed.heading))
                if (isOneSlipFrom(stem, word)) ++near[word];
        if (near.empty()) continue;
        const std::string mended =
            std::ranges::max_element(near, {}, [](const auto& one) { return one.second; })->first;
        if (query.stems.size() == 1) query.phrase = mended;
        stem = mended;
    }
    return query;
}

}  // namespace ridgepoint
