#include "curriculum/search/search_words.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace ridgepoint {
namespace {

using namespace std::string_view_literals;

constexpr std::array fillers{"a"sv,  "an"sv, "and"sv, "are"sv, "do"sv, "does"sv, "for"sv,  "how"sv, "in"sv,  "is"sv,
                             "of"sv, "on"sv, "or"sv,  "the"sv, "to"sv, "vs"sv,   "what"sv, "why"sv, "with"sv};
// Words that only say which Triton is meant.
constexpr std::array serverWords{"server"sv, "inference"sv, "serving"sv};
constexpr std::array languageWords{"language"sv, "openai"sv};
// What a passage on each is likely to speak of.
constexpr std::array serverCues{" inference server"sv, " triton server"sv, " tritonserver"sv, " batcher"sv, " grpc"sv,
                                " model repositor"sv,  " pbtxt"sv,         " dynamic batch"sv};
constexpr std::array languageCues{" kernel"sv, " language "sv, " jit "sv, " tl "sv, " compil"sv};

bool holdsAny(const std::string& text, std::span<const std::string_view> cues) {
    return std::ranges::any_of(cues, [&](std::string_view cue) { return text.find(cue) != std::string::npos; });
}

// A word still being typed counts from its third letter.
bool beginsAny(const std::string& word, std::span<const std::string_view> words) {
    return word.size() >= 3 && std::ranges::any_of(words, [&](std::string_view one) { return one.starts_with(word); });
}

// Enough for "coalescing" to find "coalesced", and "warps" to find "warp".
std::string stemOf(std::string word) {
    for (const auto& [ending, leastLeft] :
         {std::pair{"ing"sv, 4U}, {"ies"sv, 4U}, {"ed"sv, 4U}, {"es"sv, 4U}, {"s"sv, 3U}})
        if (word.ends_with(ending) && word.size() >= ending.size() + leastLeft)
            return word.substr(0, word.size() - ending.size());
    return word;
}

// The length of the dash, curly quote or middle dot that `text` starts with; 0 for anything else.
std::size_t widePunctuation(std::string_view text) {
    if (text.starts_with("\xE2\x80")) return 3;
    return text.starts_with("·") || text.starts_with("×") ? 2 : 0;
}

}  // namespace

std::string folded(std::string_view text) {
    std::string result(text.size() + 2, ' ');
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const char lower = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        const bool isWide = (byte & 0x80) != 0;
        const bool isOfCpp = byte == '+' && (result[at] == '+' || (result[at] == 'c' && text.substr(at, 2) == "++"));
        if (const std::size_t skipped = isWide ? widePunctuation(text.substr(at)) : 0; skipped > 0)
            at += skipped - 1;
        else if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || isWide || isOfCpp)
            result[at + 1] = lower == 'z' ? 's' : lower;
    }
    return result;
}

std::string_view senseName(TritonSense sense) {
    return sense == TritonSense::Server ? "Triton Inference Server" : "Triton, the language";
}

std::optional<TritonSense> tritonSenseOf(const std::string& title, const std::vector<std::string>& passages) {
    bool isNamed = false;
    int forServer = 0;
    int forLanguage = 0;
    const auto weigh = [&](const std::string& text, int votes) {
        if (text.find(" triton") == std::string::npos) return;
        isNamed = true;
        forServer += holdsAny(text, serverCues) ? votes : 0;
        forLanguage += holdsAny(text, languageCues) ? votes : 0;
    };
    weigh(title, 3);
    for (const std::string& passage : passages) weigh(passage, 1);
    if (!isNamed) return std::nullopt;
    if (forServer + forLanguage == 0)
        forServer = std::ranges::any_of(passages, [](const std::string& text) { return holdsAny(text, serverCues); });
    return forServer > 0 && forServer >= forLanguage ? TritonSense::Server : TritonSense::Language;
}

SearchQuery::SearchQuery(std::string_view typed) {
    if (typed.size() > longest) throw badInput("A search holds at most {} characters. Try a few words.", longest);
    std::vector<std::string> words = wordsOf(replaced(folded(typed), " tritonserver ", " triton server "));

    const auto isFiller = [](const std::string& word) { return std::ranges::count(fillers, word) > 0; };
    const auto firstWeighty = std::ranges::find_if_not(words, isFiller);
    const bool hasWeighty = firstWeighty != words.end();
    phrase = joined({hasWeighty ? firstWeighty : words.begin(), words.end()}, " ");
    if (hasWeighty) {
        std::ranges::copy_if(words, std::back_inserter(smallWords), isFiller);
        std::erase_if(words, isFiller);
    }
    if (std::ranges::count(words, "triton") > 0) {
        const bool asksServer = std::erase_if(words, [](const auto& word) { return beginsAny(word, serverWords); }) > 0;
        const bool asksLanguage =
            std::erase_if(words, [](const auto& word) { return beginsAny(word, languageWords); }) > 0 ||
            holdsAny(folded(phrase), languageCues);
        if (asksServer != asksLanguage) sense = asksServer ? TritonSense::Server : TritonSense::Language;
    }
    for (const std::string& word : words) stems.push_back(stemOf(word));
}

}  // namespace ridgepoint
