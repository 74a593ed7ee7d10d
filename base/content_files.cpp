#include "base/content_files.h"

#include "base/files.h"

#include <algorithm>

namespace ridgepoint {

namespace fs = std::filesystem;

std::vector<fs::path> contentEntries(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> entries;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        const bool isWanted = extension.empty() ? entry.is_directory(absent) : entry.path().extension() == extension;
        if (isWanted && !entry.path().filename().string().starts_with('.')) entries.push_back(entry.path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::string checkedId(const std::string& id, const Place& place) {
    const bool isPlain = id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string::npos;
    if (id.empty() || !isPlain || id.starts_with('-') || id.starts_with('.'))
        throw ContentError(place,
                           fmt::format("\"{}\" cannot be an id: use lower-case letters, digits and hyphens", id));
    return id;
}

bool isWebAddress(std::string_view link) { return link.starts_with("https://") || link.starts_with("http://"); }

std::string checkedUrl(const std::string& url, const Place& place) {
    if (!isWebAddress(url)) throw ContentError(place, "\"url\" must start with https:// or http://");
    return url;
}

std::string readFileOf(const fs::path& folder, const PlacedText& name) {
    const fs::path file = folder / name.text;
    std::error_code absent;  // reading the file reports that
    if (name.text != file.filename().string() || fs::is_symlink(file, absent))
        throw ContentError(name.place, fmt::format("\"{}\" must be a file of {} itself, not a path or a symbolic link",
                                                   name.text, folder.string()));
    try {
        return readTextFile(file);
    } catch (const Error& error) {
        throw ContentError(name.place, error.what());
    }
}

void noteProblem(std::vector<ContentError>& problems, const Place& fallback, const std::function<void()>& read) {
    try {
        read();
    } catch (const ContentError& problem) {
        problems.push_back(problem);
    } catch (const Error& problem) {
        problems.emplace_back(fallback, problem.what());
    }
}

}  // namespace ridgepoint
