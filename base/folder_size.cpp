#include "base/folder_size.h"

#include <algorithm>

namespace ridgepoint {

std::uintmax_t bytesUnder(const std::filesystem::path& folder) {
    constexpr std::uintmax_t block = 4096;
    std::uintmax_t total = 0;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::error_code notAFile;
        const std::uintmax_t size = entry->is_symlink(notAFile) ? 0 : entry->file_size(notAFile);
        total += notAFile ? block : std::max(size, block);
    }
    return total;
}

}  // namespace ridgepoint
