#include "drills/language/tokens.h"

#include "base/characters.h"
#include "base/error.h"
#include "drills/language/typed_text.h"

namespace ridgepoint {
namespace {

constexpr std::size_t longestExpression = 1000;

bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

class Tokenizer {
public:
    explicit Tokenizer(std::string text) : m_text(std::move(text)) {}

    std::vector<Token> run() {
        while (m_at < m_text.size()) {
            const char c = peek();
            if (isOneOf(c, " \t\r\n"))
                ++m_at;
            else if (isDigit(c) || (c == '.' && isDigit(peek(1))))
                readNumber();
            else if (isTimesSign())
                addSymbol("*", 1);
            else if (startsName(c) || isOneOf(c, "%$"))
                readWord();
            else
                readSymbol();
        }
        m_tokens.emplace_back();
        return std::move(m_tokens);
    }

private:
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }

    [[nodiscard]] bool follows(Token::Kind kind) const { return !m_tokens.empty() && m_tokens.back().kind == kind; }

    // The x of "2x32" and "2 x 32".
    [[nodiscard]] bool isTimesSign() const {
        if (!isOneOf(peek(), "xX") || m_tokens.empty()) return false;
        const char next = peek(1) == ' ' ? peek(2) : peek(1);
        return (isDigit(next) || next == '(') && (!follows(Token::Kind::Symbol) || m_tokens.back().is(")"));
    }

    [[nodiscard]] bool isMarkInNumber() const {
        if (!isDigit(peek(1))) return false;
        if (peek() == ',') return m_isCallBracket.empty() || !m_isCallBracket.back();
        if (peek() == ' ') return isDigit(peek(2)) && isDigit(peek(3)) && !isDigit(peek(4));
        return isOneOf(peek(), "._'");
    }

    void readNumber() {
        const std::size_t start = m_at;
        while (isDigit(peek()) || isMarkInNumber()) ++m_at;
        const std::string digits = m_text.substr(start, m_at - start);
        if (peek() == '.' && digits.find('.') == std::string::npos) ++m_at;

        const std::size_t exponentStart = m_at;
        const std::size_t signLength = isOneOf(peek(1), "+-") ? 1 : 0;
        if (isOneOf(peek(), "eE") && isDigit(peek(1 + signLength))) {
            m_at += 1 + signLength;
            while (isDigit(peek())) ++m_at;
        }
        const std::string exponent = m_text.substr(exponentStart, m_at - exponentStart);
        m_tokens.push_back({Token::Kind::Number, digits + exponent, typedNumber(digits, exponent)});
    }

    void readWord() {
        const std::size_t start = m_at++;
        if (startsName(m_text[start]))
            while (startsName(peek()) || isDigit(peek()) || (peek() == '.' && startsName(peek(1)))) ++m_at;
        const bool touchesNumber = follows(Token::Kind::Number) && m_text[start - 1] != ' ';
        std::string word = m_text.substr(start, m_at - start);
        if (m_tokens.empty() && (word == "about" || word == "roughly" || word == "approx")) return;
        m_tokens.push_back({Token::Kind::Word, std::move(word), 0, touchesNumber});
    }

    void readSymbol() {
        const char c = peek();
        if (isOneOf(c, "<>=!") && peek(1) == '=') return addSymbol(m_text.substr(m_at, 2), 2);
        if (saysNothing()) {
            ++m_at;
            return;
        }
        if (!isOneOf(c, "+-*/^(),<>")) throw badInput("{} has no meaning here", strayCharacter());
        if (c == '(') m_isCallBracket.push_back(follows(Token::Kind::Word));
        if (c == ')' && !m_isCallBracket.empty()) m_isCallBracket.pop_back();
        addSymbol(std::string(1, c), 1);
    }

    // The marks of "~300", "= 300", "4-way" and "80 GB."
    [[nodiscard]] bool saysNothing() const {
        if (isOneOf(peek(), "~=")) return m_tokens.empty();
        if (peek() == '.') return follows(Token::Kind::Word) && m_at + 1 == m_text.size();
        return follows(Token::Kind::Number) && isHyphenatedUnit();
    }

    [[nodiscard]] bool isHyphenatedUnit() const {
        const std::string_view rest = std::string_view(m_text).substr(m_at);
        return rest == "-way" || rest == "-bit" || rest == "-byte";
    }

    [[nodiscard]] std::string strayCharacter() const {
        const bool isPrintable = peek() > ' ' && peek() < '\x7F';
        return isPrintable ? fmt::format("\"{}\"", peek()) : "one of its characters";
    }

    void addSymbol(std::string symbol, std::size_t length) {
        m_tokens.push_back({Token::Kind::Symbol, std::move(symbol)});
        m_at += length;
    }

    std::string m_text;
    std::size_t m_at = 0;
    std::vector<Token> m_tokens;
    std::vector<bool> m_isCallBracket;  // inside a call, a comma separates arguments
};

}  // namespace

std::vector<Token> tokenize(std::string_view expression) {
    if (expression.size() > longestExpression) throw badInput("it is longer than {} bytes", longestExpression);
    return Tokenizer(asciiMath(expression)).run();
}

}  // namespace ridgepoint
