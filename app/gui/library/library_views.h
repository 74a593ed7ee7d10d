#pragma once

#include "app/gui/pages/page.h"

// The pages that lie under the Library.
namespace ridgepoint::gui {

[[nodiscard]] Page* makeLibraryPage(Session& session);
[[nodiscard]] Page* makeTopicPage(Session& session);
[[nodiscard]] Page* makeLessonPage(Session& session);
[[nodiscard]] Page* makeResourcePage(Session& session);
[[nodiscard]] Page* makeGlossaryPage(Session& session);
[[nodiscard]] Page* makeFactsPage(Session& session);
[[nodiscard]] Page* makeSheetPage(Session& session);

}  // namespace ridgepoint::gui
