#include "labs/sim/ptx/lexer.h"

#include "base/characters.h"
#include "base/error.h"

#include <algorithm>
#include <charconv>

namespace ridgepoint::sim::ptx {
namespace {

bool isWordPart(char c) { return startsName(c) || isDigit(c) || c == '$'; }

}  // namespace

Token Lexer::take() {
    if (at(Token::Kind::End)) fail("it ends too early");
    const Token token = m_token;
    advance();
    return token;
}

bool Lexer::accept(char punctuation) {
    if (!at(punctuation)) return false;
    advance();
    return true;
}

bool Lexer::acceptDirective(std::string_view name) {
    if (!at(Token::Kind::Directive) || m_token.text != name) return false;
    advance();
    return true;
}

void Lexer::expect(char punctuation) {
    if (!accept(punctuation)) fail(fmt::format("'{}' is missing", punctuation));
}

std::string_view Lexer::expect(Token::Kind kind) {
    if (!at(kind)) fail(fmt::format("'{}' is out of place", m_token.text.substr(0, 40)));
    return take().text;
}

std::uint64_t Lexer::expectInteger() {
    std::string_view digits = expect(Token::Kind::Number);
    if (digits.ends_with('U')) digits.remove_suffix(1);
    int base = digits.size() > 1 && digits[0] == '0' ? 8 : 10;
    if (base == 8 && !isDigit(digits[1])) {
        base = digits[1] == 'b' || digits[1] == 'B' ? 2 : 16;
        digits.remove_prefix(2);
    }
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc{} || end != digits.data() + digits.size()) fail("a whole number is malformed");
    return value;
}

void Lexer::skipPast(char punctuation) {
    while (!accept(punctuation)) take();
}

void Lexer::fail(std::string_view problem) const {
    const auto line = 1 + std::ranges::count(m_text.substr(0, m_at), '\n');
    throw badInput("The PTX cannot be read at its line {}: {}.", line, problem);
}

void Lexer::skipBlanks() {
    while (m_at < m_text.size()) {
        if (ahead() == '/' && ahead(1) == '/')
            m_at = std::min(m_text.find('\n', m_at), m_text.size());
        else if (ahead() == '/' && ahead(1) == '*')
            m_at = std::min(m_text.find("*/", m_at + 2), m_text.size() - 2) + 2;
        else if (static_cast<unsigned char>(ahead()) <= ' ')
            ++m_at;
        else
            return;
    }
}

void Lexer::skipWord() {
    while (isWordPart(ahead())) m_at += ahead(1) == ':' && ahead(2) == ':' ? 3 : 1;
}

void Lexer::skipNumber() {
    bool decimal = true;
    while (isWordPart(ahead()) || ahead() == '.') {
        const bool exponent = ahead() == 'e' || ahead() == 'E';
        decimal = decimal && (isDigit(ahead()) || ahead() == '.' || exponent);
        m_at += decimal && exponent && (ahead(1) == '-' || ahead(1) == '+') ? 2 : 1;
    }
}

void Lexer::advance() {
    skipBlanks();
    std::size_t start = m_at;
    Token::Kind kind = Token::Kind::Punctuation;
    if (m_at >= m_text.size()) {
        kind = Token::Kind::End;
    } else if (ahead() == '"') {
        const std::size_t end = m_text.find('"', ++start);
        if (end == std::string_view::npos) fail("a string is not closed");
        m_token = {Token::Kind::String, m_text.substr(start, end - start)};
        m_at = end + 1;
        return;
    } else if (isDigit(ahead())) {
        kind = Token::Kind::Number;
        skipNumber();
    } else if (ahead() == '.' && isWordPart(ahead(1))) {
        kind = Token::Kind::Directive;
        start = ++m_at;
        skipWord();
    } else if (ahead() == '%' || isWordPart(ahead())) {
        kind = Token::Kind::Word;
        ++m_at;
        skipWord();
    } else {
        ++m_at;
    }
    m_token = {kind, m_text.substr(start, m_at - start)};
}

}  // namespace ridgepoint::sim::ptx
