#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <algorithm>
#include <map>
#include <set>

using namespace ridgepoint;

namespace {

using Layers = std::map<std::string, std::vector<std::string>>;

// Each library's folder with those that its CMakeLists.txt says it uses.
Layers declaredLayers() {
    Layers layers;
    for (const std::string& line : split(trimmed(readFile(programFolder().parent_path() / "layers.txt")), '\n')) {
        const auto folders = split(trimmed(line), ' ');
        layers[folders.front()] = {folders.begin() + 1, folders.end()};
    }
    return layers;
}

std::set<std::string> reachableFrom(const Layers& layers, const std::string& start) {
    std::set<std::string> reached;
    for (std::vector<std::string> waiting = layers.at(start); !waiting.empty();) {
        const std::string folder = waiting.back();
        waiting.pop_back();
        if (reached.insert(folder).second) std::ranges::copy(layers.at(folder), std::back_inserter(waiting));
    }
    return reached;
}

bool mayInclude(const Layers& layers, const std::string& folder, const std::string& header) {
    if (header.starts_with("<Q")) return folder == "app/gui";
    if (header.starts_with("<SQLite") || header.starts_with("<sqlite"))
        return folder == "app/store" || folder == "cards";
    if (header.starts_with('<')) return true;
    // The front ends reach the store through use cases alone.
    if (header.starts_with("\"app/store/")) return folder == "app/store" || folder == "app/study";
    std::set<std::string> allowed = reachableFrom(layers, folder);
    allowed.insert(folder);
    return std::ranges::any_of(allowed, [&](const std::string& one) { return header.starts_with('"' + one + "/"); });
}

bool isSource(const std::filesystem::path& file) { return file.extension() == ".cpp" || file.extension() == ".h"; }

std::vector<std::string> includesOf(const std::filesystem::path& file) {
    constexpr std::string_view directive = "#include ";
    std::vector<std::string> headers;
    for (const std::string& line : split(readFile(file), '\n'))
        if (line.starts_with(directive)) headers.push_back(line.substr(directive.size()));
    return headers;
}

}  // namespace

TEST_CASE("The arrows between the libraries point one way") {
    const Layers layers = declaredLayers();
    for (const auto& [folder, uses] : layers) {
        CAPTURE(folder);
        CHECK_FALSE(reachableFrom(layers, folder).contains(folder));
    }
    CHECK(reachableFrom(layers, "curriculum") == std::set<std::string>{"base", "drills"});
    CHECK(reachableFrom(layers, "app/store") == std::set<std::string>{"base"});
    for (const std::string& used : reachableFrom(layers, "labs/grade")) CHECK_FALSE(used.starts_with("app/"));
}

TEST_CASE("An include against the arrows is refused") {
    const Layers layers = declaredLayers();
    CHECK(mayInclude(layers, "curriculum", "\"drills/memory/card.h\""));
    CHECK_FALSE(mayInclude(layers, "drills", "\"curriculum/topic.h\""));
    CHECK_FALSE(mayInclude(layers, "app/study", "<QString>"));
    CHECK_FALSE(mayInclude(layers, "app/cli", "\"app/store/store.h\""));
}

TEST_CASE("No file includes against the arrows") {
    const Layers layers = declaredLayers();
    for (const auto& [folder, uses] : layers)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(test::sourcePath(folder))) {
            if (!isSource(entry.path())) continue;
            for (const std::string& header : includesOf(entry.path())) {
                CAPTURE(entry.path(), header);
                CHECK(mayInclude(layers, folder, header));
            }
        }
}

TEST_CASE("The arrows between the folders of drills and of curriculum point one way") {
    const Layers layers{{"drills/language", {}},
                        {"drills/memory", {}},
                        {"drills", {"drills/language"}},
                        {"drills/calculators", {"drills", "drills/language"}},
                        {"curriculum", {"drills", "drills/language", "drills/memory"}},
                        {"curriculum/planning", {"curriculum", "drills/memory"}},
                        {"curriculum/search", {}}};
    for (const auto& [folder, uses] : layers)
        for (const auto& entry : std::filesystem::directory_iterator(test::sourcePath(folder))) {
            if (!isSource(entry.path())) continue;
            for (const std::string& header : includesOf(entry.path())) {
                const std::string used = header.substr(1, header.rfind('/') - 1);
                if (!layers.contains(used) || used == folder) continue;
                CAPTURE(entry.path(), header);
                CHECK(std::ranges::count(uses, used) == 1);
            }
        }
}
