#pragma once

#include "app/gui/widgets/fields.h"

#include <QDir>

#include <filesystem>

namespace ridgepoint::gui {

// A field for the name of a file, in which ~/ is the home folder.
class FilePath : public Field {
public:
    FilePath() : Field("The file's path") { setAccessibleName("File"); }

    [[nodiscard]] std::filesystem::path path() const {
        const QString name = text().trimmed();
        return (name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name).toStdString();
    }
};

}  // namespace ridgepoint::gui
