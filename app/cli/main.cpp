#include "app/cli/run.h"
#include "base/file_size_limit.h"
#include "base/folders.h"

#include <unistd.h>

#include <iostream>

using namespace ridgepoint;

int main(int argc, char** argv) {
    if (argc == 1 && (environmentValue("DISPLAY") || environmentValue("WAYLAND_DISPLAY"))) {
        const std::filesystem::path window = programFolder() / "ridgepoint-gui";
        execl(window.c_str(), window.c_str(), nullptr);
        std::cerr << "Cannot start " << window.string() << ", so here is today's list.\n";
    }
    surviveFileSizeLimit();
    const bool colour =
        isatty(STDOUT_FILENO) != 0 && !environmentValue("NO_COLOR") && environmentValue("TERM") != "dumb";
    return cli::runCommandLine({argv + 1, argv + argc}, StudySetup::fromEnvironment,
                               {std::cin, std::cout, std::cerr, colour});
}
