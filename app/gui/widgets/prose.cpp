#include "app/gui/widgets/prose.h"

#include "app/gui/qt_text.h"
#include "app/gui/theme/icons.h"
#include "app/gui/theme/paint.h"
#include "app/gui/widgets/markdown.h"
#include "app/gui/widgets/scroller.h"
#include "base/content_files.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTimer>
#include <QtMath>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

bool hasLink(const QTextDocument& document) {
    return std::ranges::any_of(document.allFormats(),
                               [](const QTextFormat& format) { return format.toCharFormat().isAnchor(); });
}

bool followsLink(const Prose& prose, const QKeyEvent& key) {
    const QTextCursor cursor = prose.textCursor();
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && cursor.hasSelection() &&
           cursor.charFormat().isAnchor();
}

// The page scrolls, not the text, so a link that Tab has reached may be out of sight.
void revealCursor(const Prose& prose) {
    if (!prose.hasFocus() || QGuiApplication::mouseButtons() != Qt::NoButton) return;
    if (QScrollArea* page = scrollAreaAround(prose))
        page->ensureVisible(0, prose.mapTo(page->widget(), prose.cursorRect().center()).y());
}

// Empty where the folder holds no such file of its own.
QByteArray bytesOf(const std::filesystem::path& folder, const QString& name) {
    try {
        return QByteArray::fromStdString(readFileOf(folder, {name.toStdString()}));
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

Prose::Prose(std::string_view markdown, Type type, const LinkHandler& followed, std::filesystem::path folder)
    : m_markdown(qt(markdown)), m_type(type), m_folder(std::move(folder)) {
    setObjectName("prose");
    setProperty("role", "bare");
    setFont(typeface(type));
    setOpenLinks(false);
    setFocusPolicy(Qt::ClickFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTextBrowser::anchorClicked, this,
            [followed](const QUrl& link) { followed(link.toString().toStdString()); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height())); });
    connect(this, &QTextEdit::selectionChanged, this, [this] { revealCursor(*this); });
    typeset();
    // Tab stops at each link.
    if (m_markdown.contains("](") && hasLink(*document())) setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(document()->firstBlock().text());
}

bool Prose::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) return false;  // Qt would show a link's title as HTML
    const auto reason =
        event->type() == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::NoFocusReason;
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
        QTextBrowser::event(event);
        moveCursor(reason == Qt::TabFocusReason ? QTextCursor::Start : QTextCursor::End);
        return focusNextPrevChild(reason == Qt::TabFocusReason);
    }
    if (event->type() != QEvent::ShortcutOverride || !followsLink(*this, *static_cast<QKeyEvent*>(event)))
        return QTextBrowser::event(event);
    event->accept();
    return true;
}

void Prose::typeset() {
    m_setIn = currentScheme();
    document()->clear();  // and with it the pictures drawn so far
    setStyledMarkdown(*document(), m_markdown, m_type);
}

QVariant Prose::loadResource(int, const QUrl& name) {
    if (!m_folder.empty() && namesOwnPicture(name.toString())) {
        m_pictureWidth = width();
        m_pictureRatio = devicePixelRatioF();
        const QImage picture = tintedPicture(bytesOf(m_folder, name.toString()), m_pictureWidth, m_pictureRatio);
        if (!picture.isNull()) return picture;
    }
    // Given nothing, Qt would go and read the file itself.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void Prose::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_setIn != currentScheme()) typeset();
}

void Prose::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (m_pictureWidth == 0 || m_pictureWidth == width()) return;
    m_pictureWidth = 0;
    typeset();
}

void Prose::paintEvent(QPaintEvent* event) {
    // After a change of text size or of screen, the pictures have the wrong number of pixels.
    if (m_pictureWidth != 0 && std::exchange(m_pictureRatio, devicePixelRatioF()) != devicePixelRatioF())
        QTimer::singleShot(0, this, &Prose::typeset);
    QPainter painter(viewport());
    QRectF code;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QRectF box = document()->documentLayout()->blockBoundingRect(block);
        if (isQuote(block)) paintBox(painter, QRectF(0, box.top(), 3, box.height()), 1.5, Tone::Accent);
        if (!isCode(block)) continue;
        code |= QRectF(0, box.top() - codePadding, width(), box.height() + 2 * codePadding);
        if (!isCode(block.next())) paintBox(painter, std::exchange(code, {}), controlRadius, Tone::Hover);
    }
    painter.end();
    QTextBrowser::paintEvent(event);
}

// The page scrolls, not the text inside it.
void Prose::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::SelectAll) || followsLink(*this, *event))
        QTextBrowser::keyPressEvent(event);
    else
        event->ignore();
}

void Prose::wheelEvent(QWheelEvent* event) { event->ignore(); }

}  // namespace ridgepoint::gui
