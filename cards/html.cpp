#include "cards/html.h"

#include "base/text.h"

#include <gumbo.h>
#include <md4c-html.h>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <optional>

namespace ridgepoint::cards {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::string_view blank = " \t\r\n";

struct Tag {
    GumboTag name = GUMBO_TAG_UNKNOWN;
    bool closes = false;
    std::string_view source;

    [[nodiscard]] bool isOneOf(std::initializer_list<GumboTag> names) const {
        return std::ranges::find(names, name) != names.end();
    }
    [[nodiscard]] bool isBlock() const {
        return isOneOf({GUMBO_TAG_DIV, GUMBO_TAG_P, GUMBO_TAG_PRE, GUMBO_TAG_LI, GUMBO_TAG_UL, GUMBO_TAG_OL,
                        GUMBO_TAG_TR, GUMBO_TAG_TABLE, GUMBO_TAG_HR, GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_DT, GUMBO_TAG_DD,
                        GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6});
    }
};

// The tag that `html` starts with. Its attributes must have values, which tells <b class=x> from a<b && c>d.
std::optional<Tag> tagStarting(std::string_view html) {
    if (!html.starts_with('<')) return std::nullopt;
    const std::size_t end = html.find_first_of("<>", 1);
    if (end == none || html[end] != '>') return std::nullopt;
    const bool closes = html[1] == '/';
    const std::string_view inside = html.substr(closes ? 2 : 1, end - (closes ? 2 : 1));
    const std::string_view name = inside.substr(0, inside.find_first_of(" \t\r\n/"));
    const std::string_view attributes = inside.substr(name.size());
    if (name.empty() || (attributes.find_first_not_of(" \t\r\n/") != none && attributes.find('=') == none))
        return std::nullopt;
    const GumboTag known = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
    if (known == GUMBO_TAG_UNKNOWN && !name.starts_with("anki-") && !name.starts_with("o:")) return std::nullopt;
    return Tag{known, closes, html.substr(0, end + 1)};
}

std::string imageText(std::string_view tag) {
    const std::size_t at = tag.find("src=");
    std::string_view name = at == none ? "" : tag.substr(at + 4);
    const bool isQuoted = name.starts_with('"') || name.starts_with('\'');
    name = isQuoted ? name.substr(1, name.find(name.front(), 1) - 1) : name.substr(0, name.find_first_of(" >"));
    return "[image: " + std::string(name.starts_with("data:") ? "embedded" : name) + "]";
}

// Only text is handed to Gumbo, for its table of entities: building a tree takes it quadratic time on deep nesting.
std::string withEntitiesDecoded(const std::string& text) {
    if (text.find('&') == none) return text;
    std::string page = "<textarea>\n";
    page += joined(split(text, '<'), "&lt;");
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> output(
        gumbo_parse_with_options(&options, page.data(), page.size()), destroy);
    const GumboNode* node = output->root;
    while (node->type == GUMBO_NODE_ELEMENT) {
        const GumboVector& children = node->v.element.children;
        if (children.length == 0) return "";
        node = static_cast<const GumboNode*>(children.data[children.length - 1]);
    }
    return node->v.text.text;
}

class Flattener {
public:
    Flattener(std::string_view html, bool keepsBlanks) : m_rest(html), m_keepsBlanks(keepsBlanks) {}

    std::string text() {
        while (!m_rest.empty()) {
            if (m_rest.starts_with("<!--")) {
                skipPast("-->");
            } else if (const auto tag = tagStarting(m_rest)) {
                m_rest.remove_prefix(tag->source.size());
                obey(*tag);
            } else {
                take(m_rest.front());
                m_rest.remove_prefix(1);
            }
        }
        return withEntitiesDecoded(m_text);
    }

private:
    [[nodiscard]] bool isAtLineStart() const { return m_text.empty() || m_text.back() == '\n'; }

    void write(std::string_view text) {
        if (m_owesSpace && !isAtLineStart()) m_text += ' ';
        m_owesSpace = false;
        m_text += text;
    }

    void take(char character) {
        if (blank.find(character) != none && !m_keepsBlanks && m_preformatted == GUMBO_TAG_LAST)
            m_owesSpace = true;
        else
            write({&character, 1});
    }

    void skipPast(std::string_view end) {
        const std::size_t at = m_rest.find(end);
        m_rest = at == none ? "" : m_rest.substr(at + end.size());
    }

    void followPreformatting(const Tag& tag) {
        const bool asksForIt =
            tag.source.find("white-space:pre") != none || tag.source.find("white-space: pre") != none;
        if (m_preformatted == GUMBO_TAG_LAST && !tag.closes && (tag.name == GUMBO_TAG_PRE || asksForIt))
            m_preformatted = tag.name;
        if (tag.name != m_preformatted) return;
        m_preformattedDepth += tag.closes ? -1 : 1;
        if (m_preformattedDepth == 0) m_preformatted = GUMBO_TAG_LAST;
    }

    void obey(const Tag& tag) {
        followPreformatting(tag);
        if (tag.name == GUMBO_TAG_BR || (tag.isBlock() && !isAtLineStart())) m_text += '\n';
        if (tag.closes) return;
        if (tag.name == GUMBO_TAG_SCRIPT) skipPast("</script>");
        if (tag.name == GUMBO_TAG_STYLE) skipPast("</style>");
        if (tag.name == GUMBO_TAG_IMG) write(imageText(tag.source));
        if (tag.name == GUMBO_TAG_LI) write("- ");
        if (tag.isOneOf({GUMBO_TAG_TD, GUMBO_TAG_TH}) && !isAtLineStart()) write(" | ");
        // Without these, 2<sup>10</sup> would read as 210.
        if (tag.name == GUMBO_TAG_SUP) write("^");
        if (tag.name == GUMBO_TAG_SUB) write("_");
    }

    std::string_view m_rest;
    bool m_keepsBlanks;
    std::string m_text;
    bool m_owesSpace = false;
    GumboTag m_preformatted = GUMBO_TAG_LAST;  // the element whose blanks count, if within one
    int m_preformattedDepth = 0;
};

bool breaksLinesByTags(std::string_view html) {
    for (std::size_t at = html.find('<'); at != none; at = html.find('<', at + 1))
        if (const auto tag = tagStarting(html.substr(at)); tag && (tag->name == GUMBO_TAG_BR || tag->isBlock()))
            return true;
    return false;
}

}  // namespace

// Code pasted as it is relies on a style sheet to keep its lines, so with no tags for lines the blanks count.
std::string textOfHtml(std::string_view html) { return Flattener(html, !breaksLinesByTags(html)).text(); }

std::string textOfTemplate(std::string_view html) { return Flattener(html, false).text(); }

std::string htmlOfText(std::string_view text) {
    std::string html;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto isBlankAt = [&](std::size_t index) {
            return index < text.size() && blank.find(text[index]) != none;
        };
        switch (text[at]) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '\n': html += "<br>"; break;
        case '\t': html += "<span style=\"white-space:pre\">&#9;</span>"; break;
        case ' ':
            html += (at == 0 && text.find('\n') != none) || isBlankAt(at - 1) || isBlankAt(at + 1) ? "&nbsp;" : " ";
            break;
        default: html += text[at];
        }
    }
    return html;
}

std::string htmlOfMarkdown(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_FLAG_NOHTML | MD_FLAG_TABLES, 0);
    return html;
}

}  // namespace ridgepoint::cards
