#include "app/gui/charts/roofline_plot.h"

#include "drills/language/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::gui {
namespace {

constexpr double tera = 1e12;

double ridgeOf(const RoofLine& roof) { return roof.flopsPerSecond / roof.bytesPerSecond; }

QPointF onRoof(const RoofLine& roof, double intensity) {
    return {intensity, std::min(roof.flopsPerSecond, intensity * roof.bytesPerSecond) / tera};
}

// Whole powers of ten around the ridges and the dots.
std::pair<double, double> intensitiesShown(const std::vector<RoofLine>& roofs, const std::vector<RoofDot>& dots) {
    std::vector<double> wanted;
    for (const RoofLine& roof : roofs) wanted.insert(wanted.end(), {ridgeOf(roof) / 100, ridgeOf(roof) * 10});
    for (const RoofDot& dot : dots)
        if (std::isnormal(dot.intensity)) wanted.insert(wanted.end(), {dot.intensity / 1.5, dot.intensity * 1.5});
    const auto [least, most] = std::ranges::minmax(wanted);
    return {std::pow(10, std::floor(std::log10(least))), std::pow(10, std::ceil(std::log10(most)))};
}

}  // namespace

Plot rooflinePlot(const std::vector<RoofLine>& roofs, const std::vector<RoofDot>& dots) {
    const auto [least, most] = intensitiesShown(roofs, dots);
    Plot plot{"Roofline", {"FLOP per byte", true, least, most}, {"Ceiling, dense TFLOP/s", true}};
    plot.y.most = 3 * std::ranges::max(roofs, {}, &RoofLine::flopsPerSecond).flopsPerSecond / tera;
    for (const RoofLine& roof : roofs) {
        const QPointF ridge = onRoof(roof, ridgeOf(roof));
        if (roofs.size() > 1) {
            plot.series.push_back(
                {roof.label, {onRoof(roof, least), ridge, onRoof(roof, most)}, seriesTone(plot.series.size())});
            continue;
        }
        plot.series = {
            {quantityText(inBytes(roof.bytesPerSecond) / inSeconds(1)), {onRoof(roof, least), ridge}, Tone::Memory},
            {quantityText(inFlops(roof.flopsPerSecond) / inSeconds(1)), {ridge, onRoof(roof, most)}, Tone::Compute}};
    }
    for (const RoofDot& dot : dots)
        plot.series.push_back({dot.intensity > 0 ? dot.label : dot.label + ": at 0, off this scale",
                               {onRoof(roofs.front(), std::clamp(dot.intensity, least, most))},
                               dot.tone,
                               Series::Kind::Points});
    return plot;
}

}  // namespace ridgepoint::gui
