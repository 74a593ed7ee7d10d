#include "app/cli/labs/pictures.h"

#include "app/cli/console.h"
#include "base/text.h"

#include <fmt/core.h>

namespace ridgepoint::cli {

std::string illustratedText(std::string_view markdown, const std::filesystem::path& folder) {
    std::vector<std::string> lines = split(markdown, '\n');
    for (std::string& line : lines) {
        const std::size_t middle = line.rfind("](");
        if (!line.starts_with("![") || !line.ends_with(')') || middle == std::string::npos) continue;
        const std::filesystem::path file = folder / line.substr(middle + 2, line.size() - middle - 3);
        line = fmt::format("Picture: {} ({})", line.substr(2, middle - 2), file.string());
    }
    return wrappedMarkdown(joined(lines, "\n"));
}

}  // namespace ridgepoint::cli
