#include "app/gui/interviews/exhibit_view.h"

#include "app/gui/pages/passages.h"
#include "app/gui/theme/syntax.h"
#include "app/gui/widgets/drawing.h"
#include "app/gui/widgets/preformatted.h"

namespace ridgepoint::gui {
namespace {

// One tone for each character.
std::vector<Tone> tonesOf(const QString& code, Syntax syntax) {
    std::vector<Tone> tones(static_cast<std::size_t>(code.size()), Tone::Text);
    for (const ColouredSpan& span : colouredSpans(code, syntax))
        std::fill_n(tones.begin() + span.start, span.length, span.tone);
    return tones;
}

void paintCode(QPainter& painter, const QString& code, const std::vector<Tone>& tones) {
    const QFontMetricsF metrics(typeface(Type::CodeSmall));
    painter.setFont(typeface(Type::CodeSmall));
    QPointF pen(space::apart, space::apart + metrics.ascent());
    for (qsizetype start = 0, end = 0; start < code.size(); start = end) {
        if (code[end++] == '\n') {
            pen = {space::apart, pen.y() + metrics.lineSpacing()};
            continue;
        }
        const Tone tone = tones[static_cast<std::size_t>(start)];
        while (end < code.size() && code[end] != '\n' && tones[static_cast<std::size_t>(end)] == tone) ++end;
        const QString run = code.mid(start, end - start);
        painter.setPen(color(tone));
        painter.drawText(pen, run);
        pen.rx() += metrics.horizontalAdvance(run);
    }
}

QWidget* colouredCode(std::string_view text, Syntax syntax) {
    const QString code = qt(text.substr(0, text.find_last_not_of('\n') + 1)).replace('\t', "    ");
    const QStringList lines = code.split('\n');
    const qreal height = QFontMetricsF(typeface(Type::CodeSmall)).lineSpacing() * static_cast<qreal>(lines.size());
    int width = 0;
    for (const QString& line : lines) width = std::max(width, textWidth(line, Type::CodeSmall));
    QWidget* painted =
        drawing(text, space::apart + static_cast<int>(height) + 1,
                [code, tones = tonesOf(code, syntax)](QPainter& painter, qreal) { paintCode(painter, code, tones); });
    return scrollingSideways(withWidth(width + 2 * space::apart, painted));
}

QWidget* shown(Session& session, const Exhibit& exhibit) {
    if (exhibit.isPicture())
        return prose(session, fmt::format("![The exhibit](<{}>)", exhibit.file.filename().string()), Type::Body,
                     exhibit.file.parent_path());
    const Syntax syntax = syntaxNamed(qt(exhibit.file.extension().string()).mid(1));
    return syntax == Syntax::Plain ? preformatted(exhibit.text) : colouredCode(exhibit.text, syntax);
}

}  // namespace

QBoxLayout* exhibitView(Session& session, const Exhibit& exhibit) {
    return column({named("exhibit", shown(session, exhibit)), prose(session, exhibit.caption, Type::Caption)});
}

}  // namespace ridgepoint::gui
