#include "curriculum/exhibit.h"

#include "base/files.h"
#include "base/text.h"
#include "drills/language/template_text.h"

#include <algorithm>

namespace ridgepoint {

Exhibit readExhibit(const TomlTable& table, const std::filesystem::path& folder, const Scope& scope) {
    static const std::vector<std::string> endings{".txt", ".ptx", ".sass", ".cu", ".py", ".cpp", ".svg"};
    table.allowOnly({"file", "caption", "output"});
    const std::filesystem::path name = table.text("file");
    if (name.has_parent_path() || std::ranges::count(endings, name.extension().string()) == 0)
        throw ContentError(table.place("file"), "name a file of exhibits/ that ends in one of " + joined(endings, " "));
    if (table.has("output") && name.extension() != ".cpp")
        throw ContentError(table.place("output"), "only a .cpp exhibit has an \"output\"");

    Exhibit exhibit{folder / name, filled(table.placedText("caption"), scope)};
    try {
        std::string text = readTextFile(exhibit.file);
        if (!exhibit.isPicture()) exhibit.text = std::move(text);
    } catch (const Error& error) {
        throw ContentError(table.place("file"), error.what());
    }
    if (table.has("output")) exhibit.output = table.text("output");
    return exhibit;
}

}  // namespace ridgepoint
