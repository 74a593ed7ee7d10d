#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/buttons.h"

// Pieces that the pages on companies, questions and mocks share.
namespace ridgepoint::gui {

// "1:23 of 6:00". It keeps itself up to date, and warns once the time is up.
[[nodiscard]] QBoxLayout* clockView(const std::function<double()>& seconds, int allowedMinutes);

// How well it is sourced, with the way to its source.
[[nodiscard]] QBoxLayout* basisView(Session& session, const Statement& statement);

// The user's stories, to choose one from for a behavioural question.
[[nodiscard]] QBoxLayout* storyOffer(Session& session);

// Lines of plain text, which Escape leaves. `edited` is given the whole text after each change.
[[nodiscard]] QWidget* writingBox(std::string_view hint, std::string_view initial,
                                  const std::function<void(const std::string&)>& edited);

// The footer's words, beside its buttons.
[[nodiscard]] Piece footerStatus(std::string_view text);

}  // namespace ridgepoint::gui
