#include "app/gui/widgets/export_path.h"

#include "app/gui/qt_text.h"
#include "base/is_there.h"

#include <QFileDialog>

namespace ridgepoint::gui {

ExportPath::ExportPath(Choice& format, Button& confirm) : m_format(format), m_confirm(confirm) {
    connect(&format, &QComboBox::activated, this,
            [this] { setText(qt(std::filesystem::path(typed()).replace_extension(m_format.chosen()).string())); });
    connect(this, &QLineEdit::textChanged, this, &ExportPath::lookAgain);
}

void ExportPath::lookAgain() {
    if (const int format = m_format.findData(qt(path().extension().string())); format >= 0)
        m_format.setCurrentIndex(format);
    m_confirm.setText(isThere(path()) ? "Replace the file" : "Export");
}

void ExportPath::choose(std::string_view title) {
    const QString chosen = QFileDialog::getSaveFileName(this, qt(title), qt(path().string()), {}, nullptr,
                                                        QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) setText(chosen);
}

}  // namespace ridgepoint::gui
