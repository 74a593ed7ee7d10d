#include "labs/compile/tokens.h"

#include "base/characters.h"

#include <algorithm>
#include <string>

namespace ridgepoint::labs {
namespace {

std::size_t lengthThrough(std::string_view rest, std::string_view end, std::size_t from) {
    const std::size_t at = rest.find(end, from);
    return at == std::string_view::npos ? rest.size() : at + end.size();
}

// Up to `end` or the end of the line, passing over what a backslash escapes.
std::size_t lengthUpTo(std::string_view rest, char end) {
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != end && rest[at] != '\n') at += rest[at] == '\\' ? 2 : 1;
    return std::min(at, rest.size());
}

std::size_t blankLength(std::string_view rest) {
    if (rest.starts_with("//")) return lengthUpTo(rest, '\n');
    if (rest.starts_with("/*")) return lengthThrough(rest, "*/", 2);
    if (rest.starts_with("\\\n")) return 2;
    return std::string_view(" \t\n\r\f\v").find(rest[0]) == std::string_view::npos ? 0 : 1;
}

std::size_t tokenLength(std::string_view rest) {
    if (rest.starts_with("R\"")) {
        const std::string_view delimiter = rest.substr(2, rest.find('(') - 2);
        return lengthThrough(rest, ")" + std::string(delimiter) + "\"", 2);
    }
    if (rest[0] == '"' || rest[0] == '\'') {
        const std::size_t length = lengthUpTo(rest, rest[0]);
        return length < rest.size() && rest[length] == rest[0] ? length + 1 : length;
    }
    if (rest.starts_with("::")) return 2;
    const bool isNumber = isDigit(rest[0]);
    if (!isNumber && !startsName(rest[0])) return 1;
    const auto continues = [&](char letter) {
        return startsName(letter) || isDigit(letter) || (isNumber && (letter == '\'' || letter == '.'));
    };
    return std::ranges::find_if_not(rest, continues) - rest.begin();
}

}  // namespace

bool Token::isWord() const { return startsName(text[0]) && text.back() != '"'; }

std::vector<Token> tokenise(std::string_view source) {
    std::vector<Token> tokens;
    Token next{.line = 1, .column = 1};
    while (!source.empty()) {
        if (source[0] == '\n') next.inDirective = false;
        std::size_t length = blankLength(source);
        if (length == 0) {
            length = tokenLength(source);
            next.text = source.substr(0, length);
            next.inDirective = next.inDirective || next.text == "#";
            tokens.push_back(next);
        }
        for (const char letter : source.substr(0, length)) {
            next.line += letter == '\n' ? 1 : 0;
            next.column = letter == '\n' ? 1 : next.column + 1;
        }
        source.remove_prefix(length);
    }
    return tokens;
}

}  // namespace ridgepoint::labs
