#pragma once

#include "tests/gui/user.h"

#include <QFileDialog>
#include <QLineEdit>

namespace ridgepoint::test {

// Names a file in the dialog that is open, and accepts it.
inline void pickFile(User& user, const std::filesystem::path& file) {
    auto& name = user.find<QLineEdit>("fileNameEdit");
    name.setText(gui::qt(file.string()));
    static_cast<QDialog&>(user.find<QFileDialog>("fileDialog")).accept();
    user.waitUntil([&] { return !user.sees("fileDialog"); });
    user.window().activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&user.window()));
}

}  // namespace ridgepoint::test
