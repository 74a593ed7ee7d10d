#include "app/gui/shell/make_page.h"

#include "app/gui/calculators/calculators_page.h"
#include "app/gui/cards/card_pages.h"
#include "app/gui/explainers/explainer_views.h"
#include "app/gui/interviews/interview_pages.h"
#include "app/gui/library/library_views.h"
#include "app/gui/plan/plan_pages.h"
#include "app/gui/practice/practice_pages.h"
#include "app/gui/readiness/readiness_page.h"
#include "app/gui/settings/settings_page.h"
#include "app/gui/workbench/lab_pages.h"

namespace ridgepoint::gui {

Page* makePage(View view, Session& session) {
    switch (view) {
    case View::Today: return makeTodayPage(session);
    case View::Plan: return makePlanPage(session);
    case View::Placement: return makePlacementPage(session);
    case View::Interviews: return makeInterviewsPage(session);
    case View::Practice: return makePracticePage(session);
    case View::Problem: return makeProblemPage(session);
    case View::Chain: return makeChainPage(session);
    case View::Sprint: return makeSprintPage(session);
    case View::Statistics: return makeStatisticsPage(session);
    case View::Question: return makeQuestionPage(session);
    case View::Labs: return makeLabsPage(session);
    case View::Workbench: return makeWorkbenchPage(session);
    case View::Scratch: return makeScratchPage(session);
    case View::Readiness: return makeReadinessPage(session);
    case View::Mocks: return makeMocksPage(session);
    case View::Mock: return makeMockPage(session);
    case View::Company: return makeCompanyPage(session);
    case View::Stories: return makeStoriesPage(session);
    case View::Explainers: return makeExplainersPage(session);
    case View::Explainer: return makeExplainerPage(session);
    case View::Library: return makeLibraryPage(session);
    case View::Topic: return makeTopicPage(session);
    case View::Lesson: return makeLessonPage(session);
    case View::Resource: return makeResourcePage(session);
    case View::Calculators: return makeCalculatorsPage(session);
    case View::Glossary: return makeGlossaryPage(session);
    case View::Facts: return makeFactsPage(session);
    case View::Sheet: return makeSheetPage(session);
    case View::Settings: return makeSettingsPage(session);
    case View::Cards: return makeCardsPage(session);
    case View::CardEditor: return makeCardEditorPage(session);
    case View::CardImport: return makeCardImportPage(session);
    case View::CardExport: return makeCardExportPage(session);
    case View::OwnCard: return makeOwnCardPage(session);
    }
    return nullptr;
}

}  // namespace ridgepoint::gui
