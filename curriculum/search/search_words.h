#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How the search reads a text and a query.
namespace ridgepoint {

// In lower case, with z as s, a space for each byte of punctuation, and a space at each end: byte i + 1 of the result
// stands for byte i of the text.
[[nodiscard]] std::string folded(std::string_view text);

// Two products share the name.
enum class TritonSense { Language, Server };
[[nodiscard]] std::string_view senseName(TritonSense sense);
// What a thing with this title and these passages, all folded, means by "Triton"; empty if it never says the word.
[[nodiscard]] std::optional<TritonSense> tritonSenseOf(const std::string& title,
                                                       const std::vector<std::string>& passages);

struct SearchQuery {
    static constexpr std::size_t longest = 200;

    // Throws if it is longer than that.
    explicit SearchQuery(std::string_view typed);

    std::string phrase;  // its words from the first that is not small, folded, with one space between
    std::vector<std::string> smallWords;  // such as "why" and "the", which a hit need not have
    std::vector<std::string> stems;  // each must begin a word of a hit
    std::optional<TritonSense> sense;  // where it says which Triton it means
};

}  // namespace ridgepoint
