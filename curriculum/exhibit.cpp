#include "curriculum/exhibit.h"

#include "base/content_files.h"
#include "base/text.h"
#include "curriculum/picture.h"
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
    const PlacedText named{name, table.place("file")};
    if (std::error_code absent; is_symlink(folder, absent))
        throw ContentError(named.place, "exhibits/ must be a folder, not a symbolic link");
    if (exhibit.isPicture())
        checkPicture(folder, named);
    else
        exhibit.text = readFileOf(folder, named);
    if (table.has("output")) exhibit.output = table.text("output");
    return exhibit;
}

}  // namespace ridgepoint
