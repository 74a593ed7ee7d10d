#pragma once

#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/file_path.h"

namespace ridgepoint::gui {

// The file to export to. Its ending and `format`, whose ids are endings, follow each other.
class ExportPath : public FilePath {
public:
    // `confirm` says whether the file would be replaced.
    ExportPath(Choice& format, Button& confirm);
    // For when the file may have come or gone.
    void lookAgain();
    // In the desktop's dialog.
    void choose(std::string_view title);

private:
    Choice& m_format;
    Button& m_confirm;
};

}  // namespace ridgepoint::gui
