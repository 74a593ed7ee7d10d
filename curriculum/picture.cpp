#include "curriculum/picture.h"

#include "base/content_files.h"
#include "base/text.h"

namespace ridgepoint {
namespace {

// An entity could spell out a reference that the search for one would miss.
bool refersOutside(std::string_view svg) {
    constexpr std::string_view reference = "href";
    for (auto at = svg.find(reference); at != std::string_view::npos; at = svg.find(reference, at + 1)) {
        const std::string_view rest = svg.substr(at + reference.size());
        if (!rest.starts_with("=\"#") && !rest.starts_with("='#")) return true;
    }
    return svg.find("<!ENTITY") != std::string_view::npos;
}

}  // namespace

void checkPicture(const std::filesystem::path& folder, const PlacedText& name) {
    const std::string svg = readFileOf(folder, name);
    if (!trimmed(svg).starts_with('<'))
        throw ContentError(name.place, fmt::format("\"{}\" is not an SVG picture", name.text));
    if (refersOutside(svg))
        throw ContentError(name.place, fmt::format("the picture \"{}\" must stand alone: no entity, and no href but "
                                                   "to a #part of itself",
                                                   name.text));
}

}  // namespace ridgepoint
