#include "drills/calculators/worksheet.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ridgepoint {
namespace {

constexpr int shownDigits = 4;

bool isInName(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
}

}  // namespace

std::string withNames(std::string_view text, const std::function<std::string(const std::string&)>& replace) {
    std::string result;
    for (auto at = text.begin(); at != text.end();) {
        const auto end = std::find_if_not(at, text.end(), isInName);
        result += end == at ? std::string(1, *at) : replace({at, end});
        at = end == at ? at + 1 : end;
    }
    return result;
}

void Worksheet::give(const std::string& name, const Quantity& value) {
    if (m_scope.values.emplace(name, value).second) m_lines.push_back({name});
}

void Worksheet::derive(const std::string& name, const std::string& title, const std::string& formula) {
    m_scope.values[name] = evaluate(formula, m_scope);
    m_lines.push_back({name, title, formula});
}

Worksheet Worksheet::with(const std::string& name, double value) const {
    Worksheet changed = *this;
    changed.m_scope.values.at(name).value = value;
    for (const Line& line : m_lines)
        if (!line.formula.empty()) changed.m_scope.values[line.name] = evaluate(line.formula, changed.m_scope);
    return changed;
}

std::string Worksheet::spelt(std::string_view formula,
                             const std::function<std::string(const std::string&)>& shown) const {
    const auto figure = [&](const std::string& name) { return m_scope.values.contains(name) ? shown(name) : name; };
    return replaced(replaced(withNames(formula, figure), " * ", " × "), " / ", " ÷ ");
}

std::vector<WorkingStep> Worksheet::working(std::string_view goals) const {
    const auto value = [this](const std::string& name) { return quantityText((*this)[name], shownDigits); };
    std::vector<WorkingStep> steps;
    for (const Line& line : goals.empty() ? m_lines : linesBehind(goals))
        if (!line.formula.empty())
            steps.push_back({line.title, line.name + " = " + spelt(line.formula, std::identity{}),
                             spelt(line.formula, value), value(line.name)});
    return steps;
}

std::vector<Worksheet::Line> Worksheet::linesBehind(std::string_view text, std::string_view stated) const {
    std::set<std::string> needed;
    const auto need = [&](const std::string& name) { return *needed.insert(name).first; };
    std::ignore = withNames(text, need);
    std::vector<Line> lines;
    for (const Line& line : m_lines | std::views::reverse) {
        if (!needed.contains(line.name) || stated.find(asField(line.name)) != std::string_view::npos) continue;
        std::ignore = withNames(line.formula, need);
        lines.insert(lines.begin(), line);
    }
    return lines;
}

}  // namespace ridgepoint
