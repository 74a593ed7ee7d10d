#include "app/study/calculators/calculator_form.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/names.h"
#include "base/text.h"
#include "drills/calculators/model_config.h"
#include "drills/language/expression.h"
#include "drills/language/functions.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

// Some quantised checkpoints list every tensor in their config.
constexpr std::size_t largestConfig = 16 << 20;

std::filesystem::path configFile(const std::string& typed) {
    const std::filesystem::path path =
        typed.starts_with("~/") ? environmentValue("HOME").value_or("~") + typed.substr(1) : typed;
    std::error_code unreadable;
    return std::filesystem::is_directory(path, unreadable) ? path / "config.json" : path;
}

}  // namespace

const CalculatorInput& CalculatorForm::input(const std::string& key) const {
    return m_inputs.at(
        static_cast<std::size_t>(std::ranges::find(m_inputs, key, &CalculatorInput::key) - m_inputs.begin()));
}

std::string CalculatorForm::text(const std::string& key) const {
    const auto found = m_typed.find(key);
    return found == m_typed.end() || trimmed(found->second).empty() ? input(key).fallback
                                                                    : std::string(trimmed(found->second));
}

Quantity CalculatorForm::quantityIn(const std::string& key, std::string_view part, std::string_view unit) const {
    try {
        const Quantity size = unitSize(unit);
        Quantity value = evaluate(part, {&m_facts});
        if (value.isPlainNumber()) return value * size;
        if (value.dimension != size.dimension) value = evaluate(part, {&m_facts}, {.flopsOtherWay = true});
        if (value.dimension == size.dimension) return value;
        throw badInput("it is {}, not {}", kindOf(value.dimension), kindOf(size.dimension));
    } catch (const Error& cause) {
        throw badInput("{}: cannot read \"{}\": {}.", input(key).label, trimmed(part), cause.what());
    }
}

std::int64_t CalculatorForm::countIn(const std::string& key, std::string_view part, std::int64_t least,
                                     std::int64_t most, std::string_view unit) const {
    const double value = quantityIn(key, part, unit).value;
    const double whole = std::round(value);
    if (!nearlyEqual(value, whole) || whole < static_cast<double>(least) || whole > static_cast<double>(most))
        throw badInput("{}: give a whole number from {} to {}, not \"{}\".", input(key).label, least,
                       withThousands(most), trimmed(part));
    return static_cast<std::int64_t>(whole);
}

Quantity CalculatorForm::quantity(const std::string& key, std::string_view unit) const {
    const Quantity value = quantityIn(key, text(key), unit);
    if (value.value < 1e-9 || value.value > 1e30)
        throw badInput("{}: \"{}\" is out of range. Give more than 0.", input(key).label, text(key));
    return value;
}

std::int64_t CalculatorForm::count(const std::string& key, std::int64_t least, std::int64_t most,
                                   std::string_view unit) const {
    return countIn(key, text(key), least, most, unit);
}

const FactSheet& CalculatorForm::gpu() const { return findNamed("GPU", text("--gpu"), m_facts.gpus); }

const FactSheet& CalculatorForm::format(const std::string& key) const {
    return findNamed("number format", text(key), m_facts.formats);
}

ModelShape CalculatorForm::model() const {
    const std::string preset = text("--model");
    const std::string config = text("--config");
    if (preset.empty() == config.empty())
        throw badInput("Give one model: a preset with --model, or a config.json with --config.");
    if (config.empty()) return modelOfSheet(findNamed("model", preset, m_facts.models));
    if (config.starts_with('{')) return modelOfConfig(config, "the pasted config");
    const std::filesystem::path file = configFile(config);
    return modelOfConfig(readTextFile(file, largestConfig), file.string());
}

}  // namespace ridgepoint
