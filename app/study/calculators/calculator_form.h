#pragma once

#include "drills/calculators/model_shape.h"

#include <map>

namespace ridgepoint {

// One thing that a calculator asks for: an option of its command, and a field of its page.
struct CalculatorInput {
    // Text is a figure, and LongText takes a whole row. Those from Gpu on are chosen from a list.
    enum class Kind { Text, LongText, File, Gpu, Model, Format, Precision };

    std::string key;  // "--tokens"
    std::string label;
    std::string help;
    Kind kind = Kind::Text;
    std::string fallback{};  // stands in where nothing is given
    std::string example{};  // what the page starts with, if not the fallback
    bool isRequired = false;
};

// By key.
using TypedInputs = std::map<std::string, std::string>;

// Reads what was typed. Each failure is a bad-input error that names the input.
class CalculatorForm {
public:
    CalculatorForm(const std::vector<CalculatorInput>& inputs, const TypedInputs& typed, const Facts& facts)
        : m_inputs(inputs), m_typed(typed), m_facts(facts) {}

    [[nodiscard]] const Facts& facts() const { return m_facts; }
    // Empty where it has no value.
    [[nodiscard]] std::string text(const std::string& key) const;
    // Any expression of the kind of `unit`, which a bare number takes.
    [[nodiscard]] Quantity quantity(const std::string& key, std::string_view unit) const;
    [[nodiscard]] std::int64_t count(const std::string& key, std::int64_t least, std::int64_t most,
                                     std::string_view unit = {}) const;
    [[nodiscard]] const FactSheet& gpu() const;
    [[nodiscard]] const FactSheet& format(const std::string& key) const;
    [[nodiscard]] bool hasModel() const { return !text("--model").empty() || !text("--config").empty(); }
    [[nodiscard]] ModelShape model() const;

    // The same readings for `part` of an input's text.
    [[nodiscard]] Quantity quantityIn(const std::string& key, std::string_view part, std::string_view unit) const;
    [[nodiscard]] std::int64_t countIn(const std::string& key, std::string_view part, std::int64_t least,
                                       std::int64_t most, std::string_view unit = {}) const;

private:
    [[nodiscard]] const CalculatorInput& input(const std::string& key) const;

    const std::vector<CalculatorInput>& m_inputs;
    const TypedInputs& m_typed;
    const Facts& m_facts;
};

}  // namespace ridgepoint
