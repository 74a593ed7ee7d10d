#pragma once

#include "drills/language/expression.h"

#include <functional>
#include <vector>

namespace ridgepoint {

// One line of working: title, formula = numbers = result.
struct WorkingStep {
    std::string title;
    std::string formula;
    std::string numbers;
    std::string result;
};

// Named figures, each given or derived from earlier ones by an expression. The formula that is shown is the one that
// was evaluated, and the same lines make a plot or a drill.
class Worksheet {
public:
    struct Line {
        std::string name;
        std::string title{};
        std::string formula{};  // empty for a given figure
    };

    void give(const std::string& name, const Quantity& value);
    void give(const std::string& name, std::int64_t count) { give(name, Quantity{static_cast<double>(count)}); }
    void derive(const std::string& name, const std::string& title, const std::string& formula);

    [[nodiscard]] const Quantity& operator[](const std::string& name) const { return m_scope.values.at(name); }
    // The same sheet with one given figure changed.
    [[nodiscard]] Worksheet with(const std::string& name, double value) const;
    // Of every derived line, or only of those behind the names in `goals`.
    [[nodiscard]] std::vector<WorkingStep> working(std::string_view goals = {}) const;
    // The lines that `text` names, and all that those rest on, in order.
    // One that `stated` shows as {{ name }} counts as given.
    [[nodiscard]] std::vector<Line> linesBehind(std::string_view text, std::string_view stated = {}) const;
    // A formula for people to read, with each figure of this sheet as `shown` gives it.
    [[nodiscard]] std::string spelt(std::string_view formula,
                                    const std::function<std::string(const std::string&)>& shown) const;

private:
    std::vector<Line> m_lines;
    Scope m_scope;
};

// "{{ name }}", as a drill's text shows a figure.
[[nodiscard]] inline std::string asField(const std::string& name) { return "{{ " + name + " }}"; }

// `text` with each name in it, such as "layers" or "h100.bf16", replaced.
[[nodiscard]] std::string withNames(std::string_view text,
                                    const std::function<std::string(const std::string&)>& replace);

}  // namespace ridgepoint
