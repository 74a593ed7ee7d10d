#include "app/study/previous_copy.h"

#include "base/files.h"
#include "base/is_there.h"

#include <fmt/core.h>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestKept = 1 << 30;

fs::path previousName(fs::path file, int number) {
    const std::string mark = number == 1 ? ".previous" : fmt::format(".previous-{}", number);
    return file.replace_extension(mark + file.extension().string());
}

void keepUnderNumber(const fs::path& file, const std::string& bytes) {
    int number = 2;
    for (; isThere(previousName(file, number)); ++number)
        if (readFile(previousName(file, number), largestKept) == bytes) return;
    writeFile(previousName(file, number), bytes);
}

}  // namespace

fs::path keepPreviousCopy(const fs::path& file, OlderCopy older) {
    const std::string bytes = readFile(file, largestKept);
    fs::path copy = previousName(file, 1);
    if (older == OlderCopy::Kept && isThere(copy))
        if (const std::string olderBytes = readFile(copy, largestKept); olderBytes != bytes)
            keepUnderNumber(file, olderBytes);
    writeFile(copy, bytes);
    return copy;
}

}  // namespace ridgepoint
