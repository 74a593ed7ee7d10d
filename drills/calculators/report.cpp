#include "drills/calculators/report.h"

#include "base/text.h"
#include "drills/language/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

std::string inPowersOf(double base, const std::vector<std::string>& units, double bytes) {
    std::size_t power = 0;
    for (; bytes >= base && power + 1 < units.size(); ++power) bytes /= base;
    return numberText(bytes, 4) + " " + units[power];
}

}  // namespace

Figure measured(const std::string& key, const std::string& label, const Quantity& quantity, const std::string& detail) {
    return {key, quantity.value, label, quantityText(quantity), detail};
}

std::int64_t wholeCount(long double value) {
    if (!(std::abs(std::ceil(value)) < 0x1p63L))
        throw badInput("The result is past 2^63, more than can be counted. Give smaller sizes.");
    return static_cast<std::int64_t>(std::ceil(value));
}

Figure sizeFigure(const std::string& key, const std::string& label, std::int64_t bytes) {
    const auto size = static_cast<double>(bytes);
    return {key, bytes, label, inPowersOf(1024, {"B", "KiB", "MiB", "GiB", "TiB", "PiB"}, size),
            bytes < 1'000'000 ? withThousands(bytes) + " B"
                              : inPowersOf(1000, {"B", "kB", "MB", "GB", "TB", "PB"}, size)};
}

std::vector<std::vector<std::string>> FigureTable::cells() const {
    const auto shown = [](const std::vector<Figure>& row, std::string Figure::* part) {
        std::vector<std::string> texts;
        for (const Figure& figure : row)
            if (!figure.label.empty()) texts.push_back(figure.*part);
        return texts;
    };
    if (rows.empty()) return {};
    std::vector<std::vector<std::string>> all{shown(rows.front(), &Figure::label)};
    for (const std::vector<Figure>& row : rows) all.push_back(shown(row, &Figure::text));
    return all;
}

const Figure& Report::figure(std::string_view key) const {
    return figures.at(static_cast<std::size_t>(std::ranges::find(figures, key, &Figure::key) - figures.begin()));
}

}  // namespace ridgepoint
