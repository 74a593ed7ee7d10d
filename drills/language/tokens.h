#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

struct Token {
    enum class Kind { Number, Word, Symbol, End };

    Kind kind = Kind::End;
    std::string text{};
    double number = 0;
    bool touchesNumber = false;  // the B of "70B"

    [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
    // Billion or bytes.
    [[nodiscard]] bool isGluedB() const { return touchesNumber && (is("B") || is("b")); }
};

// The last token is End. Throws a bad-input error for text that is too long or holds a stray character.
[[nodiscard]] std::vector<Token> tokenize(std::string_view expression);

}  // namespace ridgepoint
