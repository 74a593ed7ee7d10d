#pragma once

#include "app/store/store.h"
#include "app/study/clock.h"
#include "app/study/content.h"
#include "curriculum/progress.h"

#include <any>
#include <list>

namespace ridgepoint {

struct StudySetup {
    std::filesystem::path home;
    std::filesystem::path shippedData;
    Clock clock;

    [[nodiscard]] static StudySetup fromEnvironment();
    // The shipped content, then the user's own.
    [[nodiscard]] std::vector<std::filesystem::path> contentFolders() const;
    [[nodiscard]] std::filesystem::path storeFile() const { return home / "ridgepoint.db"; }
};

// What every use case works on: the content, the user's store and the clock. For one thread.
// Content and store are opened when first needed. Use cases report failure by throwing Error.
class Study {
public:
    explicit Study(StudySetup setup) : m_setup(std::move(setup)) {}

    [[nodiscard]] const StudySetup& setup() const { return m_setup; }
    [[nodiscard]] Moment now() const { return m_setup.clock(); }
    [[nodiscard]] Day studyDay() const { return now().studyDay; }

    [[nodiscard]] const Content& content();
    // With the user's own companies and edits. A pointer to a company stays valid, but does not follow an edit.
    [[nodiscard]] const Curriculum& curriculum();
    // After a change to the user's content folder. What content() gave before stays valid.
    void reloadContent();
    [[nodiscard]] Store& store();
    [[nodiscard]] bool hasOpenedStore() const { return m_store.has_value(); }

    // Before any other use: reads the content and the log side by side. It never throws.
    void readAhead();
    // After readAhead(): keeps the log as read, for a next start that finds the store as it is now. It never throws.
    void keepForNextStart();

    // Both follow the store, whoever wrote to it, so a reference is good only until the next call of either.
    [[nodiscard]] const Log& log();
    [[nodiscard]] const Progress& progress();

    // What `build` makes of the documents of one kind. It is kept until they or the content change.
    template <class Build>
    [[nodiscard]] const auto& fromDocuments(const std::string& kind, const Build& build) {
        using View = decltype(build(store().documents(kind)));
        std::any& view = documentView(kind);
        if (!view.has_value()) view = build(store().documents(kind));
        return std::any_cast<const View&>(view);
    }

    // For a `build` that reuses what has not changed: what it made last, or null.
    template <class View>
    [[nodiscard]] const View* outdatedView(const std::string& kind) {
        return std::any_cast<View>(&m_documentViews[kind].outdated);
    }

    // For a use case that reads and then writes: no other program writes in between, and what `work` records is saved
    // when it returns. Others wait meanwhile, so keep it short.
    template <class Work>
    auto alone(const Work& work) {
        if constexpr (std::is_void_v<decltype(work())>) {
            store().alone(work);
        } else {
            std::optional<decltype(work())> result;
            store().alone([&] { result.emplace(work()); });
            return std::move(result).value();
        }
    }

    // Saves one undoable action, and returns the items that it ticked.
    std::vector<Item> record(const std::string& summary, const std::function<void(Action&)>& fill);

private:
    struct DocumentView {
        std::int64_t lastAction = 0;
        std::any view;
        std::any outdated;
    };

    Store& openStore(StoreCheck check);
    void followRestore();
    void catchUp();
    void resumeLog();
    [[nodiscard]] Content readContent() const;
    std::any& documentView(const std::string& kind);  // empty if it is out of date

    StudySetup m_setup;
    std::list<Content> m_contents;  // the newest last; pages may still point into the others
    std::map<std::string, DocumentView> m_documentViews;
    std::list<std::any> m_retired;  // what another program's change replaced while a caller may have pointed into it
    std::optional<Store> m_store;
    int m_generation = 0;  // the store's, when the content and the views were read
    std::optional<std::int64_t> m_revisionRead;
    Log m_log;
    Progress m_progress;
    std::optional<Day> m_checkedOn;  // when all of the store was last checked for damage
    std::string m_stampKept;  // of the store, when the log was kept
};

// Changes when another program writes to the store or the study day turns: time to draw a page again.
struct Freshness {
    std::int64_t revision = 0;
    Day day;
    bool operator==(const Freshness&) const = default;
};
[[nodiscard]] Freshness freshness(Study& study);

}  // namespace ridgepoint
