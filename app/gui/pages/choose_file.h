#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>

namespace ridgepoint::gui {

using FileHandler = std::function<void(const std::filesystem::path&)>;

// The desktop's dialogs. Each returns at once, and `chosen` is not called if the user cancels.
void chooseFileToRead(QWidget& parent, std::string_view title, const std::filesystem::path& folder,
                      const FileHandler& chosen);
void chooseFolder(QWidget& parent, std::string_view title, const FileHandler& chosen);
// It asks before a file is replaced.
void chooseFileToWrite(QWidget& parent, std::string_view title, const std::filesystem::path& suggestion,
                       const FileHandler& chosen);

}  // namespace ridgepoint::gui
