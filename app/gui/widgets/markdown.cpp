#include "app/gui/widgets/markdown.h"

#include "app/gui/theme/syntax.h"

#include <QTextCursor>
#include <QTextList>
#include <QTextTable>

#include <ranges>

namespace ridgepoint::gui {
namespace {

QTextCursor selection(const QTextBlock& block, int start, int length) {
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + start);
    cursor.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
    return cursor;
}

void restyle(const QTextBlock& block, int start, int length, const QTextCharFormat& format) {
    selection(block, start, length).setCharFormat(format);
}

// Left in the document unseen, one would be copied with the text, for another program to load.
void leaveOutForeignPictures(const QTextBlock& block) {
    const QList<QTextLayout::FormatRange> ranges = block.textFormats();
    for (const QTextLayout::FormatRange& range : std::views::reverse(ranges))
        if (range.format.isImageFormat() && !namesOwnPicture(range.format.toImageFormat().name()))
            selection(block, range.start, range.length).insertText("[picture not shown]", QTextCharFormat());
}

QTextCharFormat formatOf(const QFont& font, Tone tone = Tone::Text) {
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color(tone));
    return format;
}

QTextCharFormat inlineFormat(const QTextCharFormat& read, QFont font) {
    const bool isCodeSpan = read.fontFixedPitch() || read.hasProperty(QTextFormat::FontFamilies);
    if (isCodeSpan) {
        const int pixels = font.pixelSize() - 1;
        font = typeface(Type::Code);
        font.setPixelSize(pixels);
    }
    if (read.fontWeight() > QFont::Normal) font.setWeight(QFont::DemiBold);
    font.setItalic(read.fontItalic() || read.fontUnderline());
    font.setStrikeOut(read.fontStrikeOut());
    QTextCharFormat format = formatOf(font, isCodeSpan ? Tone::CodeType : Tone::Text);
    if (read.isAnchor()) {
        format.setAnchor(true);
        format.setAnchorHref(read.anchorHref());
        format.setForeground(color(Tone::Accent));
        format.setFontItalic(false);
        format.setFontUnderline(true);
    }
    return format;
}

constexpr QChar divider(0x2063);  // an invisible separator

// Qt runs a fenced block into a fence, a table or a list item that follows it, unless a paragraph stands between.
QString withDividers(const QString& markdown) {
    QStringList lines;
    bool isInFence = false;
    qsizetype closedAt = -1;  // the indentation of a fence that has just closed
    for (const QString& line : markdown.split('\n')) {
        const QString words = line.trimmed();
        const bool isFence = words.startsWith("```") && !words.mid(3).contains("```");
        if (closedAt >= 0 && !words.isEmpty() && (isFence || words.contains('|') || closedAt > 0))
            lines.append({"", QString(closedAt, ' ') + divider, ""});
        if (!words.isEmpty()) closedAt = isFence && isInFence ? line.indexOf(words) : -1;
        isInFence = isInFence != isFence;
        lines.append(line);
    }
    return lines.join('\n');
}

void collapse(const QTextBlock& block) {
    QTextBlockFormat format;
    format.setLineHeight(1, QTextBlockFormat::FixedHeight);
    QTextCursor(block).setBlockFormat(format);
}

// A comment or a string may run over several lines, each of which is a block.
void colourFence(const QTextBlock& first) {
    QString code;
    for (QTextBlock line = first; isCode(line); line = line.next()) code += line.text() + '\n';
    code.chop(1);
    const Syntax syntax = syntaxNamed(first.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage));
    for (const ColouredSpan& span : colouredSpans(code, syntax))
        restyle(first, span.start, span.length, formatOf(typeface(Type::CodeSmall), span.tone));
}

void styleCode(const QTextBlock& block) {
    const QFont font = typeface(Type::CodeSmall);
    QTextBlockFormat format = block.blockFormat();
    format.setNonBreakableLines(false);
    format.setLeftMargin(codePadding);
    format.setRightMargin(codePadding);
    format.setTopMargin(isCode(block.previous()) ? 0 : 2 * codePadding);
    format.setBottomMargin(isCode(block.next()) ? 0 : 2 * codePadding + space::tight);
    format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    QTextCursor(block).setBlockFormat(format);
    QTextCursor(block).setBlockCharFormat(formatOf(font));

    restyle(block, 0, block.length() - 1, formatOf(font));
}

void spaceOut(const QTextBlock& block, bool inTable) {
    QTextBlockFormat format = block.blockFormat();
    const bool isHeading = format.headingLevel() > 0;
    const bool isPicture = block.text().contains(QChar::ObjectReplacementCharacter);
    const bool listGoesOn = block.textList() != nullptr && block.next().textList() != nullptr;
    const bool isTight = inTable || block.text().isEmpty();
    format.setLineHeight(isPicture || isTight ? 100 : 128, QTextBlockFormat::ProportionalHeight);
    format.setTopMargin(isHeading && block.previous().isValid() ? space::section : 0);
    format.setBottomMargin(isHeading || listGoesOn ? space::tight : space::apart);
    if (isTight || !block.next().isValid()) format.setBottomMargin(0);
    if (isQuote(block)) {
        format.setLeftMargin(space::card);
        format.setRightMargin(0);
    }
    QTextCursor(block).setBlockFormat(format);
}

void styleProse(const QTextBlock& block, Type type) {
    const bool inTable = QTextCursor(block).currentTable() != nullptr;
    const bool isLarge = type == Type::Reading;
    const int level = block.blockFormat().headingLevel();
    QFont font = typeface(type);
    if (inTable) font = typeface(isLarge ? Type::Body : Type::Caption);
    if (level > 0) font = typeface(isLarge ? Type::Heading : Type::Strong);
    if (level > 0 && level <= 2 && isLarge) font = typeface(Type::Section);

    spaceOut(block, inTable);
    for (const QTextLayout::FormatRange& range : block.textFormats())
        if (!range.format.isImageFormat()) restyle(block, range.start, range.length, inlineFormat(range.format, font));
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(7);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setTopMargin(space::tight);
    format.setBottomMargin(space::card);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(color(cell.row() == 0 ? Tone::Outline : Tone::Border));
        cell.setFormat(ruled);
    }
    // Qt aligns a column's cells, but not its heading.
    for (int column = 0; table.rows() > 1 && column < table.columns(); ++column) {
        QTextBlockFormat aligned;
        aligned.setAlignment(table.cellAt(1, column).firstCursorPosition().blockFormat().alignment());
        table.cellAt(0, column).firstCursorPosition().mergeBlockFormat(aligned);
    }
}

}  // namespace

bool namesOwnPicture(const QString& name) {
    return name.endsWith(".svg") && !name.contains('/') && !name.contains(':');
}

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

bool isQuote(const QTextBlock& block) { return block.blockFormat().intProperty(QTextFormat::BlockQuoteLevel) > 0; }

void setStyledMarkdown(QTextDocument& document, const QString& markdown, Type type) {
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(typeface(type));
    document.setIndentWidth(20);
    document.setMarkdown(withDividers(markdown), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                                     QTextDocument::MarkdownNoHTML);
    QTextCursor edit(&document);
    edit.beginEditBlock();
    document.setDocumentMargin(0);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        leaveOutForeignPictures(block);
        // Qt numbers the lines of code inside a list as items.
        if (block.textList() != nullptr && (isCode(block) || block.text() == divider)) block.textList()->remove(block);
        if (isCode(block))
            styleCode(block);
        else if (block.text() == divider)
            collapse(block);
        else
            styleProse(block, type);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (isCode(block) && !isCode(block.previous())) colourFence(block);
    for (QTextFrame* child : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(child)) styleTable(*table);

    // Qt drops the margins of the first and last blocks, where the box behind code needs room.
    QTextFrameFormat root = document.rootFrame()->frameFormat();
    root.setTopMargin(isCode(document.firstBlock()) ? codePadding : 0);
    root.setBottomMargin(isCode(document.lastBlock()) ? codePadding : 0);
    document.rootFrame()->setFrameFormat(root);
    edit.endEditBlock();
}

}  // namespace ridgepoint::gui
