#include "app/gui/theme/tokens.h"
#include "tests/gui/user.h"

#include <cmath>

namespace ridgepoint::test {
namespace {

using gui::Scheme;
using gui::Tone;

// WCAG 2.1, "relative luminance" and "contrast ratio".
double contrast(const QColor& one, const QColor& other) {
    const auto linear = [](double level) {
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor& color) {
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

}  // namespace

TEST_CASE("Every ink has a contrast of 4.5 on every fill in both schemes") {
    REQUIRE(contrast(QColor("#767676"), Qt::white) == Approx(4.54).margin(0.01));
    const Scheme scheme = GENERATE(Scheme::Light, Scheme::Dark);
    const auto check = [&](Tone ink, Tone fill) {
        CAPTURE(scheme, toneName(ink), toneName(fill));
        CHECK(contrast(color(ink, scheme), color(fill, scheme)) >= 4.5);
    };
    for (const Tone ink : {Tone::Text, Tone::Muted, Tone::Accent, Tone::Pass, Tone::Warn, Tone::Fail, Tone::Memory,
                           Tone::Compute, Tone::CodeKeyword, Tone::CodeType, Tone::CodeString, Tone::CodeNumber})
        for (const Tone fill : {Tone::Canvas, Tone::Sidebar, Tone::Surface, Tone::Hover, Tone::AccentSoft,
                                Tone::PassSoft, Tone::WarnSoft, Tone::FailSoft})
            check(ink, fill);
    check(Tone::OnAccent, Tone::Accent);
    check(Tone::OnAccent, Tone::AccentHover);
}

TEST_CASE("A switch of theme recolours the open page and is remembered") {
    User user;
    user.start({gui::View::Problem, "warm-up-kv"});
    const Scheme before = gui::currentScheme();
    user.press(Qt::Key_T, Qt::ControlModifier);
    REQUIRE(gui::currentScheme() != before);
    const QColor canvas = user.window().grab().toImage().pixelColor(230, 700);
    CHECK(canvas == color(Tone::Canvas));
    CHECK(contrast(user.find("prompt").palette().color(QPalette::WindowText), canvas) >= 4.5);
    CHECK(contrast(user.find("answer").palette().color(QPalette::Text), canvas) >= 4.5);
    gui::setCurrentScheme(before);
    user.restart();
    CHECK(gui::currentScheme() != before);
}

}  // namespace ridgepoint::test
