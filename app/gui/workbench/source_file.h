#pragma once

#include "app/gui/session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace ridgepoint::gui {

class CodeEditor;

// Keeps an editor and a file alike, whichever of them changes. Typing is saved after a pause.
// Where both changed, the text that gives way is kept beside the file as NAME.conflict.EXT, then -2 and on.
class SourceFile : public QObject {
    Q_OBJECT

public:
    // `unsaved` says so for as long as typing cannot be saved, which is tried again after every pause.
    SourceFile(Session& session, CodeEditor& editor, Notice& unsaved);
    void open(const std::filesystem::path& file);
    void save();
    // Leaves the file there and equal to the editor. False if it cannot.
    [[nodiscard]] bool settle();
    // Takes in what was written to the file. False if that is nothing new.
    bool reload();
    // For when its folder may have been replaced, which ends the watch on it.
    void lookAgainSoon() { m_writingPause.start(); }
    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    [[nodiscard]] std::string text() const;

Q_SIGNALS:
    // Not for an older file that is put in its place, as from a backup.
    void savedElsewhere();

private:
    [[nodiscard]] std::optional<std::string> newTextOnDisk() const;
    void takeAsSaved(const std::string& text);
    void followFile();
    void keepAside(const std::string& text);
    void watch();

    Session& m_session;
    CodeEditor& m_editor;
    Notice& m_unsaved;
    std::filesystem::path m_path;
    std::string m_savedText;
    std::filesystem::file_time_type m_savedAt;
    QFileSystemWatcher m_watcher;
    QTimer m_typingPause;
    QTimer m_writingPause;  // editors save in several steps
};

}  // namespace ridgepoint::gui
