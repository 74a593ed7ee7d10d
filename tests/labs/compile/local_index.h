#pragma once

#include "base/text.h"
#include "labs/compile/install/pip.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/support/variable.h"

#include <fmt/core.h>

namespace ridgepoint::test {

// Points pip at a folder in place of the network, for as long as it lives.
class LocalIndex {
public:
    // A wheel for `pin`, such as "triton==3.6.0", that holds these files, each empty.
    void publish(const std::string& pin, const std::vector<std::string>& files) const {
        const std::vector<std::string> nameAndVersion = wordsOf(pin, "=");
        const std::string stem = replaced(nameAndVersion[0], "-", "_") + "-" + nameAndVersion[1];
        const TemporaryFolder content;
        for (const std::string& file : files) content.write(file, "");
        content.write(stem + ".dist-info/RECORD", "");
        content.write(stem + ".dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
        content.write(stem + ".dist-info/METADATA", fmt::format("Metadata-Version: 2.1\nName: {}\nVersion: {}\n",
                                                                nameAndVersion[0], nameAndVersion[1]));
        ChildCommand zip{labs::systemPython(), {"-m", "zipfile", "-c", m_folder.path() / (stem + "-py3-none-any.whl")}};
        for (const auto& entry : std::filesystem::directory_iterator(content.path()))
            zip.arguments.push_back(entry.path());
        REQUIRE(runChild(zip).succeeded());
    }

private:
    TemporaryFolder m_folder;
    Variable m_noIndex{"PIP_NO_INDEX", "1"};
    Variable m_links{"PIP_FIND_LINKS", m_folder.path()};
};

}  // namespace ridgepoint::test
