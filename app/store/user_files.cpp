#include "app/store/user_files.h"

#include "base/draft_file.h"
#include "base/error.h"
#include "base/files.h"

#include <algorithm>
#include <array>
#include <set>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view contentName = "content";
constexpr std::string_view labsName = "labs";
constexpr std::array<std::string_view, 4> places{"calendar-export.json", contentName, labsName, "mocks"};
constexpr std::size_t largestFile = 16 << 20;
constexpr std::size_t mostBytes = 256 << 20;

class Walk {
public:
    explicit Walk(fs::path home) : m_home(std::move(home)) {
        for (const std::string_view place : places) visit(place);
    }

    std::set<std::string> names;
    std::vector<std::string> closedFolders;

private:
    void visit(const fs::path& name) {
        const fs::path path = m_home / name;
        std::error_code problem;
        if (fs::is_regular_file(path, problem) && !isDraft(path)) names.insert(name);
        if (!fs::is_directory(path, problem) || name.filename().string().starts_with('.')) return;
        if (!m_foldersSeen.insert(fs::canonical(path, problem)).second) return;  // links can form a ring
        for (const auto& entry : fs::directory_iterator(path, problem)) visit(name / entry.path().filename());
        if (problem) closedFolders.push_back(fmt::format("Cannot read {}: {}.", path.string(), problem.message()));
    }

    fs::path m_home;
    std::set<fs::path> m_foldersSeen;
};

}  // namespace

fs::path labFilesFolder(const fs::path& home) { return home / labsName; }

fs::path ownContentFolder(const fs::path& home) { return home / contentName; }

UserFiles readUserFiles(const fs::path& home) {
    Walk walk(home);
    // Smallest first, so that a few large files cannot crowd out the user's code.
    std::vector<std::pair<std::uintmax_t, std::string>> bySize;
    std::error_code gone;
    for (const std::string& name : walk.names) bySize.emplace_back(fs::file_size(home / name, gone), name);
    std::ranges::sort(bySize);

    UserFiles found{.leftOut = std::move(walk.closedFolders)};
    std::size_t room = mostBytes;
    for (const auto& [size, name] : bySize) {
        try {
            std::string bytes = readFile(home / name, std::min(largestFile, room));
            room -= bytes.size();
            found.files.push_back({name, std::move(bytes)});
        } catch (const Error& error) {
            found.leftOut.emplace_back(error.what());
        }
    }
    std::ranges::sort(found.files, {}, &UserFile::name);
    return found;
}

fs::file_time_type lastFileChange(const fs::path& home) {
    auto last = fs::file_time_type::min();
    const Walk walk(home);
    std::error_code gone;
    for (const std::string& name : walk.names) last = std::max(last, fs::last_write_time(home / name, gone));
    return last;
}

bool isUserFileName(const std::string& name) {
    const fs::path path(name);
    return path.has_filename() && name.find('\0') == std::string::npos && path.lexically_normal() == path &&
           std::ranges::find(places, path.begin()->string()) != places.end();
}

}  // namespace ridgepoint
