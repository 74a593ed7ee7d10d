#include "app/gui/charts/scale.h"

#include "drills/language/quantity_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint::gui {
namespace {

constexpr double slack = 1e-9;

// The least of 1, 2 or 5 times a power of ten that reaches `rough`.
double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= rough * (1 - slack)) return factor * power;
    return 10 * power;
}

std::vector<double> multiples(double step, double least, double most) {
    const double first = std::ceil(least / step - slack);
    const auto count = static_cast<int>(std::floor(most / step + slack) - first) + 1;
    std::vector<double> found;
    for (int index = 0; index < count; ++index) found.push_back((first + index) * step);
    return found;
}

}  // namespace

Scale::Scale(Axis axis, std::vector<double> values, int mostTicks) : m_axis(std::move(axis)) {
    std::erase_if(values, [this](double value) { return !canShow(value); });
    if (values.empty()) values.push_back(1);
    m_least = m_axis.least.value_or(std::ranges::min(values));
    m_most = std::max(m_least, m_axis.most.value_or(std::ranges::max(values)));
    if (m_axis.isLogarithmic)
        settleLogarithmic(std::max(mostTicks, 2));
    else
        settleLinear(std::max(mostTicks, 2));
    std::erase_if(m_axis.ticks, [this](double tick) { return !(std::abs(fraction(tick) - 0.5) <= 0.5 + slack); });
}

void Scale::settleLinear(int mostTicks) {
    if (m_most == m_least) m_most += std::max(1.0, std::abs(m_least));
    if (!m_axis.ticks.empty()) return;
    const double step = roundStep((m_most - m_least) / mostTicks);
    if (!m_axis.least) m_least = std::floor(m_least / step + slack) * step;
    if (!m_axis.most) m_most = std::ceil(m_most / step - slack) * step;
    m_axis.ticks = multiples(step, m_least, m_most);
}

void Scale::settleLogarithmic(int mostTicks) {
    if (!m_axis.least) m_least = std::pow(10, std::floor(std::log10(m_least) + slack));
    if (!m_axis.most) m_most = std::max(10 * m_least, roundStep(m_most));
    if (m_most <= m_least) m_most = 10 * m_least;
    if (!m_axis.ticks.empty()) return;
    const double step = std::ceil(std::log10(m_most / m_least) / mostTicks);
    for (const double exponent : multiples(step, std::log10(m_least), std::log10(m_most)))
        m_axis.ticks.push_back(std::pow(10, exponent));
}

bool Scale::canShow(double value) const { return std::isfinite(value) && (!m_axis.isLogarithmic || value > 0); }

double Scale::fraction(double value) const {
    if (m_axis.isLogarithmic) return std::log(value / m_least) / std::log(m_most / m_least);
    return (value - m_least) / (m_most - m_least);
}

std::string tickText(const Axis& axis, double value) {
    if (axis.tickText) return axis.tickText(value);
    constexpr std::array<std::pair<double, const char*>, 4> prefixes{{{1e12, "T"}, {1e9, "G"}, {1e6, "M"}, {1e3, "k"}}};
    for (const auto& [size, prefix] : prefixes)
        if (std::abs(value) >= std::max(size, 1e4)) return numberText(value / size) + prefix;
    return numberText(value);
}

}  // namespace ridgepoint::gui
