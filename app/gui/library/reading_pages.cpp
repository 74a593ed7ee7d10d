#include "app/gui/explainers/explainer_views.h"
#include "app/gui/library/library_views.h"
#include "app/gui/library/places.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/passages.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/pages/related_links.h"
#include "app/study/library/library.h"
#include "app/study/library/link_check.h"
#include "app/study/plan/today.h"
#include "base/names.h"
#include "base/text.h"
#include "explainers/address.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace ridgepoint::gui {
namespace {

// What lessons and resources share: the user says when they are read.
class ReadingPage : public ColumnPage {
public:
    explicit ReadingPage(Session& session) : ColumnPage(session, readingWidth) {}

protected:
    void offerToFinish(const std::string& key, const Topic& topic, bool isRead) {
        const bool isTask = !route().task.empty();
        const Handler goOn = isTask ? Handler([this, task = route().task] { session().continueToday(task); })
                                    : session().opener({View::Topic, topic.id});
        if (isRead)
            return setFooter({badge("Read", Tone::Pass), spring(),
                              named("next", primaryButton("Continue", goOn)->withKey(Qt::Key_Return))});
        const auto finish = [this, goOn, task = isTask ? route().task : key] {
            if (session().commit([&] { finishTask(study(), task); })) goOn();
        };
        setFooter({spring(), named("finish", primaryButton("Mark as read", finish)->withKey(Qt::Key_Return))});
    }
};

class LessonPage : public ReadingPage {
public:
    using ReadingPage::ReadingPage;

    void open(const Route& route) override {
        ReadingPage::open(route);
        scrollToPlace(*this, route);
    }

    // The text is set again only for another lesson, as its explainers would lose their steps and settings.
    void refresh() override {
        const TopicView view = openTopic(study(), subjectOf(route()));
        offerToFinish("lesson:" + view.topic->id, *view.topic, view.lessonRead);
        if (std::exchange(m_topic, view.topic) != view.topic) ReadingPage::refresh();
        std::vector<Related> next = stillToProve(study(), view);
        next.resize(std::min(next.size(), mostToProve));
        m_practice->fill(column({relatedLinks(session(), "Now prove it", next)}));
    }

protected:
    Pieces content() override {
        const Topic& topic = *m_topic;
        Pieces pieces{activityBar(session(), topic.id),
                      pageHeader(topic.title, dotted({"Lesson", durationText(topic.lessonMinutes)}))};
        for (const explainers::LessonPart& part : explainers::lessonParts(topic.lesson)) {
            pieces.emplace_back(
                prose(session(), withUnitsWhole(std::string(trimmed(part.markdown))), Type::Reading, topic.folder));
            if (!part.address.empty()) pieces.emplace_back(embeddedExplainer(session(), part.address));
        }
        pieces.emplace_back(m_practice = new Slot);
        return pieces;
    }

private:
    static constexpr std::size_t mostToProve = 5;

    const Topic* m_topic = nullptr;
    Slot* m_practice = nullptr;
};

class ResourcePage : public ReadingPage {
public:
    using ReadingPage::ReadingPage;

protected:
    Pieces content() override {
        const Resource& resource = findResource(study(), route().id);
        const auto holdsIt = [&](const Topic& topic) { return findById(topic.resources, resource.id) != nullptr; };
        return describe(*std::ranges::find_if(study().curriculum().topics, holdsIt), resource);
    }

private:
    static QBoxLayout* remark(std::string_view title, std::string_view text) {
        return text.empty() ? nullptr : captioned(title, paragraph(text, Type::Reading));
    }

    Pieces describe(const Topic& topic, const Resource& resource) {
        offerToFinish("resource:" + resource.id, topic,
                      openTopic(study(), topic.id).resourcesRead.contains(resource.id));
        const auto copy = [this, url = resource.url] {
            QGuiApplication::clipboard()->setText(qt(url));
            Q_EMIT session().announced("Link copied", Tone::Pass, false);
        };
        Button* browse = plainButton("Open in browser", [this, url = resource.url] { session().follow(url); });
        QBoxLayout* actions = row({named("browse", browse->withIcon("resource")->withKey(Qt::Key_O)),
                                   quietButton("Copy link", copy), spring()});
        return {activityBar(session(), topic.id),
                pageHeader(resource.title, dotted({resource.author, durationText(resource.minutes), resource.cost})),
                card({remark("Why", resource.why), remark("Read", resource.read), remark("Skip", resource.skip)},
                     space::card),
                column({actions, caption(resource.url), caption("Last seen: " + lastSeen(study(), resource))})};
    }
};

}  // namespace

Page* makeLessonPage(Session& session) { return new LessonPage(session); }

Page* makeResourcePage(Session& session) { return new ResourcePage(session); }

}  // namespace ridgepoint::gui
