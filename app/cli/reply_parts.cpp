#include "app/cli/reply_parts.h"

namespace ridgepoint::cli {

std::vector<std::string> textsOf(const std::vector<PlacedText>& placed) {
    std::vector<std::string> texts;
    for (const PlacedText& one : placed) texts.push_back(one.text);
    return texts;
}

Json pathJson(const std::filesystem::path& path) { return path.empty() ? Json() : Json(path.string()); }

Json resourceJson(const Resource& resource) {
    return {{"id", resource.id},       {"role", roleName(resource.role)},
            {"title", resource.title}, {"author", resource.author},
            {"url", resource.url},     {"minutes", resource.minutes},
            {"cost", resource.cost},   {"why", resource.why},
            {"read", resource.read},   {"skip", resource.skip},
            {"seen", resource.seen}};
}

Json tickedJson(const std::vector<Item>& items) {
    Json ids = Json::array();
    for (const Item& item : items) ids.push_back(item.id);
    return ids;
}

std::string tickedText(const std::vector<Item>& items, const Console& console) {
    std::string text;
    for (const Item& item : items) text += wrapped(console.paint(Tone::Good, "Ticked:") + " you can " + item.text);
    return text;
}

}  // namespace ridgepoint::cli
