#include "app/gui/workbench/source_file.h"

#include "app/gui/workbench/code_editor.h"
#include "app/gui/workbench/typing_aids.h"
#include "base/files.h"

namespace ridgepoint::gui {

namespace fs = std::filesystem;

SourceFile::SourceFile(Session& session, CodeEditor& editor, Notice& unsaved)
    : m_session(session), m_editor(editor), m_unsaved(unsaved) {
    m_typingPause.setInterval(1500);
    m_writingPause.setInterval(200);
    for (QTimer* pause : {&m_typingPause, &m_writingPause}) pause->setSingleShot(true);
    addTypingAids(editor, [this] { return QString(m_path.extension() == ".py" ? "#" : "//"); });
    // Not put off by more typing, or a crash could take a whole burst of it.
    connect(&editor, &QsciScintilla::textChanged, this, [this] {
        if (!m_typingPause.isActive()) m_typingPause.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_writingPause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_writingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, [this] {
        if (!m_session.attempt([this] { save(); }, &m_unsaved)) m_typingPause.start();
    });
    connect(&m_writingPause, &QTimer::timeout, this, [this] { m_session.attempt([this] { followFile(); }); });
}

void SourceFile::open(const fs::path& file) {
    save();
    const std::string source = readTextFile(file);
    m_path = fs::weakly_canonical(file);  // behind a link, it is the real file that changes
    takeAsSaved(source);
    m_unsaved.dismiss();
    m_editor.load(qt(m_savedText), syntaxNamed(qt(file.extension().string()).mid(1)));
    m_editor.mark({});
    if (const qsizetype todo = qt(m_savedText).indexOf("TODO"); todo >= 0) {
        const auto line = static_cast<int>(qt(m_savedText).left(todo).count('\n'));
        m_editor.setCursorPosition(line, static_cast<int>(m_editor.text(line).remove('\n').remove('\r').size()));
    }
    // Once the editor has the width that its lines wrap at.
    QTimer::singleShot(0, this, [this] {
        m_editor.ensureLineVisible(m_editor.currentLine() - 1);
        m_editor.SendScintilla(QsciScintillaBase::SCI_VERTICALCENTRECARET);
    });
    watch();
}

std::string SourceFile::text() const { return m_editor.text().toStdString(); }

void SourceFile::save() {
    const std::string typed = text();
    if (m_path.empty() || typed == m_savedText) return;
    if (typed.size() > labs::largestSource)
        throw badInput("Not saved: a source may hold {} KiB. Shorten it.", labs::largestSource >> 10);
    if (const std::optional<std::string> theirs = newTextOnDisk(); theirs && *theirs != typed) keepAside(*theirs);
    writeFile(m_path, typed);
    takeAsSaved(typed);
}

bool SourceFile::settle() {
    const auto work = [this] {
        if (!fs::exists(m_path)) writeFile(m_path, m_savedText);
        save();
        reload();
    };
    return m_session.attempt(work, &m_unsaved);
}

bool SourceFile::reload() {
    const std::optional<std::string> theirs = newTextOnDisk();
    if (!theirs) return false;
    if (text() != m_savedText && text() != *theirs) keepAside(text());
    takeAsSaved(*theirs);
    m_editor.replaceAll(qt(*theirs));
    return true;
}

std::optional<std::string> SourceFile::newTextOnDisk() const {
    if (!fs::is_regular_file(m_path)) return std::nullopt;
    std::string onDisk = readTextFile(m_path);
    if (onDisk == m_savedText) return std::nullopt;
    return onDisk;
}

void SourceFile::takeAsSaved(const std::string& text) {
    m_savedText = text;
    std::error_code gone;
    m_savedAt = fs::last_write_time(m_path, gone);
}

void SourceFile::followFile() {
    if (m_path.empty()) return;
    watch();
    const fs::file_time_type before = m_savedAt;
    if (reload() && m_savedAt >= before) Q_EMIT savedElsewhere();
}

void SourceFile::keepAside(const std::string& text) {
    const std::string ending = m_path.extension().string();
    fs::path copy = fs::path(m_path).replace_extension(".conflict" + ending);
    for (int number = 2; fs::exists(copy) && readFile(copy) != text; ++number)
        copy = fs::path(m_path).replace_extension(fmt::format(".conflict-{}{}", number, ending));
    writeFile(copy, text);
    Q_EMIT m_session.announced(
        fmt::format("The file was changed here and in another editor. The older text is in {}.", copy.string()),
        Tone::Warn, false);
}

// A file that is saved by renaming another over it drops out of the watch.
void SourceFile::watch() {
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    if (!watched.isEmpty()) m_watcher.removePaths(watched);
    m_watcher.addPaths({qt(m_path.string()), qt(m_path.parent_path().string())});
}

}  // namespace ridgepoint::gui
