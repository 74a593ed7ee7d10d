#include "app/gui/workbench/code_editor.h"

#include "app/gui/qt_text.h"
#include "app/gui/theme/paint.h"
#include "app/gui/workbench/wording.h"
#include "app/study/labs/profile_figures.h"

#include <Qsci/qscicommandset.h>

namespace ridgepoint::gui {
namespace {

constexpr int trackingMarker = 8;

// Scintilla does not wrap its notes.
QString wrapped(const QString& sentence, qsizetype columns) {
    QStringList lines{""};
    for (const QString& word : sentence.simplified().split(' ')) {
        if (!lines.back().isEmpty() && lines.back().size() + word.size() >= columns) lines.append("");
        lines.back() += " " + word;
    }
    return lines.join('\n');
}

// The whole message is beside the editor; here it would bury the code.
std::string faultNote(const sim::Fault& fault, int line) {
    std::string note = titleOfName(sim::faultName(fault.kind));
    for (const int other : fault.lines)
        if (other != line) note += fmt::format(", with line {}", other);
    return note;
}

}  // namespace

CodeEditor::CodeEditor() : CodeView(Type::Code) {
    setAccessibleName("Source");
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    markerDefine(Invisible, trackingMarker);
    standardCommands()->find(QsciCommand::LineTranspose)->setKey(0);  // Ctrl+T is the window's
    for (const int margin : {0, 1}) setMarginSensitivity(margin, true);
    connect(this, &QsciScintilla::cursorPositionChanged, this,
            [this](int line) { Q_EMIT lineEntered(runLineOf(line + 1)); });
    connect(this, &QsciScintilla::marginClicked, this, [this](int, int line) {
        setCursorPosition(line, 0);
        Q_EMIT gutterClicked(runLineOf(line + 1));
    });
}

void CodeEditor::replaceAll(const QString& code) {
    const int line = currentLine();
    const int top = firstVisibleLine();
    mark({});
    beginUndoAction();
    selectAll();
    replaceSelectedText(code);
    endUndoAction();
    setCursorPosition(std::min(line, lines()) - 1, 0);
    setFirstVisibleLine(top);
}

void CodeEditor::mark(const RunFacts& facts) {
    markerDeleteAll();
    clearMarginText();
    m_notes.clear();
    m_lineHandles.clear();
    for (int line = 0; line < lines(); ++line) m_lineHandles.push_back(markerAdd(line, trackingMarker));

    for (const labs::Diagnostic& diagnostic : facts.program.diagnostics)
        addNote(diagnostic.line, (diagnostic.isError ? "Error: " : "Warning: ") + diagnostic.message,
                diagnostic.isError ? Tone::Fail : Tone::Warn);
    for (const sim::Fault& fault : facts.faults)
        for (const int line : fault.lines) addNote(line, faultNote(fault, line), Tone::Fail);
    setGutterWidth(facts.profile ? 5 : 0);
    if (facts.profile) {
        for (const labs::LineCost& cost : facts.profile->lineCosts) {
            setGutter(cost.line, qt(shareText(cost.share)), cost.wasteful ? Tone::Warn : Tone::Memory);
            if (cost.wasteful) addNote(cost.line, "Costly: " + cost.text, Tone::Warn);
        }
    }
    showNotes();
    // A note under the line being typed must not fall below the edge.
    const long below = SendScintilla(SCI_VISIBLEFROMDOCLINE, currentLine()) - SendScintilla(SCI_LINESONSCREEN);
    if (m_notes.contains(currentLine()) && below > firstVisibleLine()) setFirstVisibleLine(static_cast<int>(below));
}

void CodeEditor::goToLine(int runLine) {
    if (runLine < 1 || runLine > std::ssize(m_lineHandles)) return;
    const int line = markerLine(m_lineHandles[runLine - 1]);
    if (line < 0) return;
    setCursorPosition(line, 0);
    ensureLineVisible(line);
    clearShade(Shade::Chosen);
    shade(line + 1, Shade::Chosen);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    CodeView::resizeEvent(event);
    showNotes();
}

void CodeEditor::addNote(int runLine, const std::string& sentence, Tone tone) {
    if (runLine < 1 || runLine > lines()) return;
    Note& note = m_notes[runLine];
    if (!note.sentences.contains(qt(sentence))) note.sentences.append(qt(sentence));
    if (tone != Tone::Fail) return;
    note.tone = tone;
    shade(runLine, Shade::Fault);
}

void CodeEditor::showNotes() {
    const int room = width() - marginWidth(0) - marginWidth(1) - space::page;
    const int columns = std::max(20, room / textWidth("0", Type::Code));
    clearAnnotations();
    for (const auto& [runLine, note] : m_notes) {
        QStringList parts;
        for (const QString& sentence : note.sentences) parts.append(wrapped(sentence, columns));
        const int line = markerLine(m_lineHandles.at(runLine - 1));
        if (line >= 0) setNote(line + 1, parts.join('\n'), note.tone);
    }
}

int CodeEditor::runLineOf(int line) const {
    const auto isThere = [&](int runLine) { return markerLine(m_lineHandles[runLine - 1]) == line - 1; };
    const auto count = static_cast<int>(m_lineHandles.size());
    if (line <= count && isThere(line)) return line;
    for (int runLine = 1; runLine <= count; ++runLine)
        if (isThere(runLine)) return runLine;
    return 0;
}

}  // namespace ridgepoint::gui
