#include "app/study/study.h"

#include "app/store/user_files.h"
#include "app/study/content_cache.h"
#include "app/study/data/backups.h"
#include "app/study/interviews/company_edits.h"
#include "app/study/interviews/gaps.h"
#include "app/study/plan/pinned_list.h"
#include "app/study/plan/plan_inputs.h"
#include "app/study/plan/topic_choices.h"
#include "app/study/replay.h"
#include "base/folders.h"
#include "curriculum/readiness.h"

#include <utility>

namespace ridgepoint {

StudySetup StudySetup::fromEnvironment() { return {homeFolder(), shippedDataFolder(), environmentClock()}; }

std::vector<std::filesystem::path> StudySetup::contentFolders() const { return {shippedData, ownContentFolder(home)}; }

const Content& Study::content() {
    if (m_contents.empty()) reloadContent();
    return m_contents.back();
}

const Curriculum& Study::curriculum() {
    if (m_contents.empty()) reloadContent();
    return *fromDocuments(companyKind, [&](const auto& documents) {
        Content& current = m_contents.back();
        m_retired.emplace_back(std::move(current.curriculum.companies));
        current.curriculum.companies = withEdits(current.filedCompanies, current.curriculum.roles, documents);
        return &current.curriculum;
    });
}

Content Study::readContent() const {
    std::error_code unreadable;
    if (!std::filesystem::is_directory(m_setup.shippedData, unreadable))
        throw missing("Ridgepoint's content is not at {}. Build or install it again.", m_setup.shippedData.string());
    return cachedContent(m_setup.contentFolders(), m_setup.home);
}

void Study::reloadContent() {
    m_contents.push_back(readContent());
    for (auto& [kind, known] : m_documentViews) known.view.reset();
}

// A restored store numbers its actions its own way, and comes with its own content.
void Study::followRestore() {
    if (m_generation == store().generation()) return;
    m_generation = store().generation();
    for (auto& [kind, known] : m_documentViews) m_retired.push_back(std::exchange(known, {}).view);
    if (!m_contents.empty()) reloadContent();
}

std::any& Study::documentView(const std::string& kind) {
    const std::int64_t lastAction = store().lastDocumentAction(kind);
    followRestore();
    DocumentView& known = m_documentViews[kind];
    if (lastAction != known.lastAction) known = {lastAction, {}, std::move(known.view)};
    return known.view;
}

Store& Study::openStore(StoreCheck check) {
    return m_store.emplace(m_setup.storeFile(), check, [setup = m_setup] { backUpBeforeUpgrade(setup); });
}

Store& Study::store() { return m_store ? *m_store : openStore(StoreCheck::Whole); }

void Study::catchUp() {
    const std::int64_t revision = store().revision();
    if (m_revisionRead == revision) return;
    m_revisionRead.reset();
    followRestore();
    const std::size_t known = m_log.reviews.size();
    replay(m_log, store().update(m_log) == known ? known : 0, m_progress);
    m_progress.gaps = openGaps(store(), m_log);
    m_progress.topicChoices = readTopicChoices(store());
    readPlanInputs(store(), m_log, m_progress);
    m_revisionRead = revision;
}

const Log& Study::log() {
    catchUp();
    return m_log;
}

const Progress& Study::progress() {
    catchUp();
    return m_progress;
}

std::vector<Item> Study::record(const std::string& summary, const std::function<void(Action&)>& fill) {
    pinnedList(*this);  // made before the work, so that the work shows on it as done
    const Moment when = now();
    const std::set<std::string> before = tickedItems(curriculum(), progress(), when.studyDay);
    store().record(when, summary, fill);
    const std::set<std::string> after = tickedItems(curriculum(), progress(), when.studyDay);

    std::vector<Item> ticked;
    for (const Topic& topic : curriculum().topics)
        for (const Item& item : topic.items)
            if (after.contains(item.id) && !before.contains(item.id)) ticked.push_back(item);
    return ticked;
}

Freshness freshness(Study& study) { return {study.store().revision(), study.studyDay()}; }

}  // namespace ridgepoint
