#include "app/gui/pages/choose_file.h"

#include "app/gui/qt_text.h"

#include <QFileDialog>

namespace ridgepoint::gui {
namespace {

QFileDialog* fileDialog(QWidget& parent, std::string_view title, const std::filesystem::path& start,
                        const FileHandler& chosen) {
    auto* dialog = new QFileDialog(parent.window(), qt(title), qt(start.string()));
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent,
                     [chosen](const QString& file) { chosen(file.toStdString()); });
    return dialog;
}

}  // namespace

void chooseFileToRead(QWidget& parent, std::string_view title, const std::filesystem::path& folder,
                      const FileHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, folder, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFolder(QWidget& parent, std::string_view title, const FileHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void chooseFileToWrite(QWidget& parent, std::string_view title, const std::filesystem::path& suggestion,
                       const FileHandler& chosen) {
    QFileDialog* dialog = fileDialog(parent, title, suggestion, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->open();
}

}  // namespace ridgepoint::gui
