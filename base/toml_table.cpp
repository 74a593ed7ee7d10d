#include "base/toml_table.h"

#include "base/files.h"
#include "base/names.h"
#include "base/text.h"

#include <toml++/toml.h>

#include <algorithm>

namespace ridgepoint {
namespace {

struct Document {
    std::filesystem::path file;
    std::vector<std::string> lines;
    toml::table root;
};

// toml++ recurses once for each part of a key such as a.b.c, with no limit, so a long one would overflow the stack.
toml::table parsed(const std::string& source) {
    constexpr std::ptrdiff_t mostDots = 10'000;
    if (std::ranges::count(source, '.') > mostDots)
        throw badInput("it holds more than {}. Split it into smaller files", counted(mostDots, "dot"));
    return toml::parse(source);
}

}  // namespace

struct TomlTable::View {
    std::shared_ptr<const Document> document;
    const toml::table* table;

    [[nodiscard]] Place placeOf(const toml::node& node) const {
        return {document->file, std::max(1, static_cast<int>(node.source().begin.line))};
    }

    [[nodiscard]] const toml::node& required(std::string_view key) const {
        if (const toml::node* node = table->get(key)) return *node;
        throw ContentError(placeOf(*table), fmt::format("\"{}\" is missing", key));
    }

    [[nodiscard]] ContentError wrongType(const toml::node& node, std::string_view key, std::string_view wanted) const {
        return {placeOf(node), fmt::format("\"{}\" must be {}", key, wanted)};
    }

    [[nodiscard]] PlacedText placedText(const toml::node& node, std::string_view key) const {
        Place place = placeOf(node);
        if (node.is_integer()) return {std::to_string(node.as_integer()->get()), place};
        if (node.is_floating_point()) return {fmt::format("{}", node.as_floating_point()->get()), place};
        if (!node.is_string()) throw wrongType(node, key, "text or a number");
        // TOML drops a line break that follows the opening quotes, so such text starts a line later.
        const std::string_view opening = trimmed(document->lines[place.line - 1]);
        const bool spansLines = node.source().end.line > node.source().begin.line;
        if (spansLines && (opening.ends_with(R"(""")") || opening.ends_with("'''"))) ++place.line;
        return {node.as_string()->get(), place};
    }

    [[nodiscard]] TomlTable child(const toml::node& node, std::string_view key) const {
        if (!node.is_table()) throw wrongType(node, key, "a table");
        return TomlTable(std::make_shared<View>(View{document, node.as_table()}));
    }

    [[nodiscard]] const toml::array& list(std::string_view key) const {
        static const toml::array empty;
        const toml::node* node = table->get(key);
        if (node == nullptr) return empty;
        if (!node->is_array()) throw wrongType(*node, key, "a list");
        return *node->as_array();
    }
};

TomlTable TomlTable::read(const std::filesystem::path& file) {
    try {
        const std::string source = readTextFile(file);
        auto document = std::make_shared<Document>(Document{file, split(source, '\n'), parsed(source)});
        return TomlTable(std::make_shared<View>(View{document, &document->root}));
    } catch (const toml::parse_error& error) {
        throw ContentError({file, static_cast<int>(error.source().begin.line)}, std::string(error.description()));
    } catch (const Error& error) {
        throw ContentError({file}, error.what());
    }
}

void TomlTable::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(known, key) != known.end()) continue;
        std::vector<Names> names;
        for (const std::string_view name : known) names.push_back({std::string(name)});
        throw ContentError(place(key), fmt::format("unknown key \"{}\". {}", key, suggestion(key, names)));
    }
}

bool TomlTable::has(std::string_view key) const { return m_view->table->contains(key); }

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> all;
    for (const auto& [key, value] : *m_view->table) all.emplace_back(key.str());
    std::ranges::sort(all, [this](const std::string& left, const std::string& right) {
        return m_view->required(left).source().begin < m_view->required(right).source().begin;
    });
    return all;
}

Place TomlTable::place(std::string_view key) const {
    return m_view->placeOf(has(key) ? m_view->required(key) : *m_view->table);
}

std::string TomlTable::text(std::string_view key) const {
    const toml::node& node = m_view->required(key);
    if (!node.is_string()) throw m_view->wrongType(node, key, "text in quotes");
    return std::string(trimmed(node.as_string()->get()));
}

std::string TomlTable::text(std::string_view key, std::string_view fallback) const {
    return has(key) ? text(key) : std::string(fallback);
}

PlacedText TomlTable::placedText(std::string_view key) const { return m_view->placedText(m_view->required(key), key); }

std::int64_t TomlTable::integer(std::string_view key, std::int64_t least, std::int64_t most) const {
    const toml::node& node = m_view->required(key);
    const auto value = node.value_exact<std::int64_t>();
    if (value && *value >= least && *value <= most) return *value;
    throw m_view->wrongType(node, key, fmt::format("a whole number from {} to {}", least, most));
}

double TomlTable::number(std::string_view key, double least, double most) const {
    const toml::node& node = m_view->required(key);
    const auto value = node.value<double>();
    if (value && *value >= least && *value <= most) return *value;
    throw m_view->wrongType(node, key, fmt::format("a number from {} to {}", least, most));
}

bool TomlTable::flag(std::string_view key, bool fallback) const {
    if (!has(key)) return fallback;
    const toml::node& node = m_view->required(key);
    if (!node.is_boolean()) throw m_view->wrongType(node, key, "true or false");
    return node.as_boolean()->get();
}

std::size_t TomlTable::choice(std::string_view key, const std::vector<std::string_view>& choices) const {
    const auto chosen = std::ranges::find(choices, text(key));
    if (chosen != choices.end()) return chosen - choices.begin();
    throw m_view->wrongType(m_view->required(key), key, "one of: " + joined({choices.begin(), choices.end()}, ", "));
}

TomlTable TomlTable::table(std::string_view key) const { return m_view->child(m_view->required(key), key); }

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    std::vector<std::string> all;
    for (const PlacedText& placed : placedTexts(key)) all.emplace_back(trimmed(placed.text));
    return all;
}

std::vector<PlacedText> TomlTable::placedTexts(std::string_view key) const {
    std::vector<PlacedText> all;
    for (const toml::node& node : m_view->list(key)) all.push_back(m_view->placedText(node, key));
    return all;
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    std::vector<TomlTable> all;
    for (const toml::node& node : m_view->list(key)) all.push_back(m_view->child(node, key));
    return all;
}

}  // namespace ridgepoint
