#include "drills/language/expression.h"

#include "base/text.h"
#include "drills/language/functions.h"
#include "drills/language/tokens.h"
#include "drills/language/units.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr int deepestNesting = 50;

Quantity truth(bool holds) { return {holds ? 1.0 : 0.0}; }

Quantity finite(const Quantity& quantity) {
    if (!std::isfinite(quantity.value)) throw badInput("the result is not a finite number");
    return quantity;
}

bool countsThings(const std::optional<Unit>& unit) {
    return unit && (unit->kind == Unit::Kind::Things || unit->kind == Unit::Kind::Thing);
}

bool compared(std::string_view relation, const Quantity& left, const Quantity& right) {
    if (left.value != 0 && right.value != 0) requireSameKind(left, right);  // zero is zero in any unit
    if (nearlyEqual(left.value, right.value)) return relation == "==" || relation == "<=" || relation == ">=";
    return relation == "!=" || relation[0] == (left.value < right.value ? '<' : '>');
}

// Evaluates by recursive descent, from the loosest binding to the tightest.
class Evaluator {
public:
    Evaluator(std::vector<Token> tokens, const Scope& scope, Dialect dialect)
        : m_tokens(std::move(tokens)), m_scope(scope), m_dialect(dialect) {}

    Quantity run() {
        if (peek().kind == Token::Kind::End) throw badInput("it is empty");
        if (m_dialect.lastUnitCoversAll) bracketAllButLastUnit();
        const Quantity result = either();
        if (peek().kind == Token::Kind::Word) throw badInput("\"{}\" is not a unit", peek().text);
        if (peek().kind != Token::Kind::End) throw badInput("an operator is missing before \"{}\"", peek().text);
        return result;
    }

private:
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)];
    }

    bool take(std::string_view spelling) {
        const bool isThere = peek().is(spelling);
        if (isThere) ++m_at;
        return isThere;
    }

    void expect(std::string_view spelling) {
        if (!take(spelling)) throw badInput("a \"{}\" is missing", spelling);
    }

    static bool isDivision(const Token& token) { return token.is("/") || token.is("per"); }

    void bracketAllButLastUnit() {
        auto unit = m_tokens.end() - 1;
        while (unit != m_tokens.begin() && (isDivision(unit[-1]) || unitNamed(unit[-1].text))) --unit;
        m_tokens.insert(unit, {Token::Kind::Symbol, ")"});
        m_tokens.insert(m_tokens.begin(), {Token::Kind::Symbol, "("});
    }

    Quantity either() {
        Quantity result = both();
        while (take("or")) result = truth(both().value != 0 || result.value != 0);
        return result;
    }

    Quantity both() {
        Quantity result = comparison();
        while (take("and")) result = truth(comparison().value != 0 && result.value != 0);
        return result;
    }

    Quantity comparison() {
        const Quantity left = sum();
        for (const std::string_view relation : {"<", "<=", ">", ">=", "==", "!="})
            if (take(relation)) return truth(compared(relation, left, sum()));
        return left;
    }

    Quantity sum() {
        Quantity result = product();
        while (peek().is("+") || peek().is("-"))
            result = m_tokens[m_at++].is("+") ? result + product() : result - product();
        return finite(result);
    }

    Quantity product() {
        Quantity result = measured();
        while (peek().is("*") || isDivision(peek()))
            result = finite(m_tokens[m_at++].is("*") ? result * measured() : result / divisor());
        return result;
    }

    // The s of "16e9 / s" stands for one second.
    Quantity divisor() {
        if (const auto many = manyThings()) return *many;
        const auto unit = divisorUnit(0);
        if (!unit) return measured();
        ++m_at;
        return unit->size;
    }

    // Takes the "million tokens" of "$3 per million tokens". A lone letter is left to be a name.
    std::optional<Quantity> manyThings() {
        const auto many = unitAt(0);
        if (!many || many->kind != Unit::Kind::Multiplier || m_scope.values.contains(peek().text)) return std::nullopt;
        const bool hasThings = countsThings(unitAt(1));
        if (!hasThings && peek().text.size() == 1) return std::nullopt;
        m_at += hasThings ? 2 : 1;
        return many->size;
    }

    Quantity measured() {
        Quantity result = raised();
        bool hasUnit = false;
        while (true) {
            if (const auto unit = unitAt(0)) {
                result = result * unit->size;
                m_at += 1;
                hasUnit = true;
            } else if (const auto per = hasUnit && isDivision(peek()) ? divisorUnit(1) : std::nullopt) {
                result = result / per->size;
                m_at += 2;
            } else if (hasUnit && result.dimension == inSeconds(1).dimension && isSmallerTimeNext()) {
                return finite(std::signbit(result.value) ? result - measured() : result + measured());
            } else {
                return finite(result);
            }
        }
    }

    // The "56 s" of "8 min 56 s". Only times are written so, each part less than one of the unit before it.
    [[nodiscard]] bool isSmallerTimeNext() const {
        const auto before = unitNamed(m_tokens[m_at - 1].text);
        const auto next = unitAt(1);
        const auto isTime = [](const Unit& unit) { return unit.size.dimension == inSeconds(1).dimension; };
        return peek().kind == Token::Kind::Number && before && next && isTime(*before) && isTime(*next) &&
               next->size.value < before->size.value && peek().number * next->size.value < before->size.value;
    }

    [[nodiscard]] std::optional<Unit> unitAt(std::size_t ahead) const {
        const Token& token = peek(ahead);
        if (token.kind != Token::Kind::Word || peek(ahead + 1).is("(")) return std::nullopt;
        if (token.is("$") && peek(ahead + 1).kind == Token::Kind::Number) return std::nullopt;
        if (token.isGluedB()) {
            if (m_dialect.gluedBIsBillion || countsThings(unitNamed(peek(ahead + 1).text))) return unitNamed("billion");
        }
        return unitNamed(token.text, m_dialect.flopsOtherWay);
    }

    // Not a plural: in "bytes / layers" that is a name, and must not pass for 1 where it is undefined.
    [[nodiscard]] std::optional<Unit> divisorUnit(std::size_t ahead) const {
        const auto unit = unitAt(ahead);
        if (!unit || m_scope.values.contains(peek(ahead).text)) return std::nullopt;
        return unit->kind == Unit::Kind::Measure || unit->kind == Unit::Kind::Thing ? unit : std::nullopt;
    }

    Quantity raised() {
        if (++m_depth > deepestNesting) throw badInput("it nests deeper than {} levels", deepestNesting);
        Quantity result;
        if (take("-")) {
            result = Quantity{-1} * raised();
        } else if (take("+")) {
            result = raised();
        } else {
            result = primary();
            if (take("^")) result = finite(power(result, raised()));
        }
        --m_depth;
        return result;
    }

    Quantity primary() {
        const Token& token = peek();
        if (token.kind == Token::Kind::End) throw badInput("it ends where a number should follow");
        ++m_at;
        if (token.kind == Token::Kind::Number) return {token.number};
        if (token.is("$")) return unitNamed("$")->size * raised();
        if (token.kind == Token::Kind::Word) return take("(") ? call(token.text) : named(token.text);
        if (!token.is("(")) throw badInput("a number is missing before \"{}\"", token.text);
        const Quantity inner = either();
        expect(")");
        return inner;
    }

    Quantity call(const std::string& name) {
        if (name == "if") return choice();
        std::vector<Quantity> arguments{either()};
        while (take(",")) arguments.push_back(either());
        expect(")");
        return finite(callFunction(name, arguments));
    }

    // The branch not taken is passed over, as it may divide by zero or name a figure that this sheet lacks.
    Quantity choice() {
        const bool holds = either().value != 0;
        Quantity result;
        for (const bool isTaken : {holds, !holds}) {
            expect(",");
            if (isTaken)
                result = either();
            else
                skipArgument();
        }
        expect(")");
        return result;
    }

    void skipArgument() {
        for (int depth = 0; peek().kind != Token::Kind::End; ++m_at) {
            if (depth == 0 && (peek().is(",") || peek().is(")"))) return;
            depth += static_cast<int>(peek().is("(")) - static_cast<int>(peek().is(")"));
        }
    }

    [[nodiscard]] Quantity named(const std::string& name) const {
        if (const auto found = m_scope.values.find(name); found != m_scope.values.end()) return found->second;
        const auto dot = name.find('.');
        if (const FactSheet* sheet = m_scope.sheet(name.substr(0, dot)))
            return sheet->figure(dot == std::string::npos ? "" : name.substr(dot + 1));
        throw badInput("\"{}\" is not a number or a known name", name);
    }

    std::vector<Token> m_tokens;
    const Scope& m_scope;
    Dialect m_dialect;
    std::size_t m_at = 0;
    int m_depth = 0;
};

}  // namespace

const FactSheet* Scope::sheet(std::string_view name) const {
    if (const auto found = sheets.find(name); found != sheets.end()) return found->second;
    return facts == nullptr ? nullptr : facts->sheet(name);
}

Quantity evaluate(std::string_view expression, const Scope& scope, Dialect dialect) {
    return Evaluator(tokenize(expression), scope, dialect).run();
}

Quantity unitSize(std::string_view unit) {
    const std::string_view name = trimmed(unit);
    const Quantity size = evaluate(name.starts_with("1/") ? std::string(name) : fmt::format("1 {}", name), {});
    if (size.value <= 0) throw badInput("\"{}\" is not a unit", name);
    return size;
}

}  // namespace ridgepoint
