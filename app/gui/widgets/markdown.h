#pragma once

#include "app/gui/theme/tokens.h"

#include <QTextBlock>
#include <QTextDocument>

namespace ridgepoint::gui {

// How far the box behind a block of code reaches past its text.
constexpr int codePadding = 12;

// Reads Markdown with raw HTML off, and sets it in the current scheme. A picture from elsewhere gives way to a note.
void setStyledMarkdown(QTextDocument& document, const QString& markdown, Type type);

// An SVG file with no folder or scheme in its name: the only kind of picture that is shown.
[[nodiscard]] bool namesOwnPicture(const QString& name);

[[nodiscard]] bool isCode(const QTextBlock& block);
[[nodiscard]] bool isQuote(const QTextBlock& block);

}  // namespace ridgepoint::gui
