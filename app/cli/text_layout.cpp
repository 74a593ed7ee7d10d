#include "app/cli/text_layout.h"

#include "base/characters.h"
#include "base/text.h"
#include "curriculum/markdown_blocks.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace ridgepoint::cli {
namespace {

constexpr std::size_t lineWidth = 88;

std::size_t visibleWidth(std::string_view text) {
    std::size_t width = 0;
    bool inEscape = false;
    for (const char byte : text) {
        if (byte == '\x1B') inEscape = true;
        if (!inEscape && !continuesCharacter(byte)) ++width;
        if (byte == 'm') inEscape = false;
    }
    return width;
}

std::vector<std::size_t> columnWidths(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], visibleWidth(row[column]));
    }
    return widths;
}

std::string wrappedLine(std::string_view line, std::size_t indent, std::size_t width = lineWidth) {
    std::string done;
    std::string current(indent, ' ');
    for (const std::string& word : split(line, ' ')) {
        if (current.size() > indent && visibleWidth(current) + visibleWidth(word) > width) {
            current.back() = '\n';
            done += std::exchange(current, std::string(indent, ' '));
        }
        current += word + " ";
    }
    current.back() = '\n';
    return done + current;
}

// Each column's width: that of its widest cell, but the widest columns give way until the table fits into `room`.
std::vector<std::size_t> fittedWidths(const std::vector<Row>& rows, std::size_t room) {
    constexpr std::size_t narrowest = 12;
    std::vector<std::size_t> widths = columnWidths(rows);
    while (std::accumulate(widths.begin(), widths.end(), 2 * widths.size()) > room + 2 &&
           std::ranges::max(widths) > narrowest)
        --*std::ranges::max_element(widths);
    return widths;
}

std::string markdownTable(const MarkdownBlock& block, std::size_t indent) {
    const std::vector<std::size_t> widths = fittedWidths(block.rows, lineWidth - std::min(indent, lineWidth));
    std::vector<Row> lines;
    std::size_t headingLines = 0;
    for (const Row& row : block.rows) {
        const std::size_t first = lines.size();
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::size_t next = first;
            for (const std::string& part : split(trimmed(wrappedLine(row[column], 0, widths[column])), '\n')) {
                lines.resize(std::max(lines.size(), next + 1), Row(widths.size()));
                lines[next++][column] = part;
            }
        }
        if (first == 0) headingLines = lines.size();
    }
    Row rule;
    for (const std::size_t width : columnWidths(lines)) rule.emplace_back(width, '-');
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(headingLines), rule);
    return indented(table(lines, block.alignment), indent);
}

std::string blockText(const MarkdownBlock& block, std::size_t margin) {
    const std::size_t indent = margin + block.indent;
    switch (block.kind) {
    case MarkdownBlock::Kind::Table: return markdownTable(block, indent);
    case MarkdownBlock::Kind::Code: return indented(block.text, indent + 4);
    case MarkdownBlock::Kind::Heading:
        return indented(fmt::format("{}\n{}\n", block.text, std::string(visibleWidth(block.text), '=')), indent);
    case MarkdownBlock::Kind::Paragraph: break;
    }
    std::string text;
    for (const std::string& line : split(block.text, '\n')) text += wrappedLine(line, indent);
    return text.replace(indent - block.marker.size(), block.marker.size(), block.marker);
}

}  // namespace

std::string indented(std::string_view lines, std::size_t indent) {
    if (lines.ends_with('\n')) lines.remove_suffix(1);
    std::string text;
    for (const std::string& line : split(lines, '\n'))
        text += std::string(line.empty() ? 0 : indent, ' ') + line + "\n";
    return text;
}

std::string table(const std::vector<Row>& rows, std::string_view alignment) {
    const std::vector<std::size_t> widths = columnWidths(rows);
    std::string text;
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - visibleWidth(row[column]), ' ');
            const bool isRight = column < alignment.size() && alignment[column] == 'r';
            line += (isRight ? padding + row[column] : row[column] + padding) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string wrapped(std::string_view text, std::size_t indent) {
    std::string result;
    bool isCode = false;
    for (const std::string& line : split(text, '\n')) {
        if (line.starts_with("```")) isCode = !isCode;
        const bool isKept = isCode || line.starts_with('|');
        result += isKept ? std::string(indent, ' ') + line + "\n" : wrappedLine(line, line.empty() ? 0 : indent);
    }
    return result;
}

std::string wrappedMarkdown(std::string_view markdown, std::size_t indent) {
    std::string text;
    bool wasListed = false;
    for (const MarkdownBlock& block : markdownBlocks(markdown, InlineMarks::Kept)) {
        const bool goesOnWithList = std::exchange(wasListed, block.indent > 0) && !block.marker.empty();
        text += (text.empty() || goesOnWithList ? "" : "\n") + blockText(block, indent);
    }
    return text.empty() ? std::string(indent, ' ') + "\n" : text;
}

std::string bulleted(std::string_view markdown) { return wrappedMarkdown(markdown, 4).replace(2, 1, "-"); }

std::string illustratedText(std::string_view markdown, const std::filesystem::path& folder) {
    std::vector<std::string> lines = split(markdown, '\n');
    for (std::string& line : lines) {
        const std::size_t middle = line.rfind("](");
        if (!line.starts_with("![") || !line.ends_with(')') || middle == std::string::npos) continue;
        const std::filesystem::path file = folder / line.substr(middle + 2, line.size() - middle - 3);
        line = fmt::format("Picture: {} ({})", line.substr(2, middle - 2), file.string());
    }
    return wrappedMarkdown(joined(lines, "\n"));
}

}  // namespace ridgepoint::cli
