#include "app/gui/explainers/explainer_views.h"
#include "app/gui/library/library_views.h"
#include "app/gui/library/places.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/library/reference.h"
#include "app/study/library/related.h"
#include "app/study/plan/topic_choices.h"
#include "app/study/readiness/topic_standing.h"
#include "base/percent.h"
#include "base/text.h"

namespace ridgepoint::gui {
namespace {

class TopicPage : public ColumnPage {
public:
    explicit TopicPage(Session& session) : ColumnPage(session, listWidth) {}

    void open(const Route& route) override {
        ColumnPage::open(route);
        scrollToPlace(*this, route);
    }

protected:
    Pieces content() override {
        const TopicStanding standing = standingIn(study(), subjectOf(route()));
        const TopicView& view = standing.view;
        const Topic& topic = *view.topic;
        Pieces items;
        for (const ItemStatus& item : view.items) items.emplace_back(itemView(session(), item));
        const Tone tone = standing.stage == Stage::Ready ? Tone::Pass : Tone::Muted;
        return {row({backButton(session()), spring(), badge(topic.core ? "Core" : "Specialist"),
                     named("standing", badge(stageName(standing.stage), tone))}),
                pageHeader(topic.title, topic.summary, {named("next", nextButton(view)->withKey(Qt::Key_Return))}),
                actions(standing),
                listSection("Read", reading(view)),
                listSection("Explainers", explainerRows(session(), topic)),
                listSection("You're ready when you can", items),
                listSection("Drills", drills(view)),
                listSection("Questions", questions(view)),
                listSection("Labs", labs(view)),
                listSection("Tested most at", testers(topic)),
                listSection("Around it", neighbours(topic))};
    }

private:
    static Pieces timeAndState(int minutes, bool isRead = false) {
        return {isRead ? badge("Read", Tone::Pass) : nullptr, figure(durationText(minutes), 76)};
    }

    Button* nextButton(const TopicView& view) {
        const std::vector<Related> open = stillToProve(study(), view);
        if (!view.lessonRead || open.empty())
            return primaryButton(view.lessonRead ? "Reread lesson" : "Read lesson",
                                 session().opener({View::Lesson, view.topic->id}));
        const Related& next = open.front();
        return primaryButton(fmt::format("Start next {}", next.kind == "recall" ? "card" : next.kind),
                             [this, link = next.link] { session().follow(link); });
    }

    Button* planButton(const TopicStanding& standing) {
        const auto change = [this, id = standing.view.topic->id, isAdded = standing.isAdded] {
            session().commitAndSay([&] { return isAdded ? takeOutOfPlan(study(), id) : addToPlan(study(), id); });
        };
        std::string_view words = standing.hasWorkInPlan ? "Put first in my plan" : "Add to my plan";
        if (standing.isAdded) words = "Take out of my plan";
        return named("plan", plainButton(words, change)->withIcon("plan")->withKey(Qt::Key_A));
    }

    QBoxLayout* actions(const TopicStanding& standing) {
        const Topic& topic = *standing.view.topic;
        const auto offer = [&](bool isOffered, std::string_view words, IconName icon, Qt::Key key, const Route& route) {
            return isOffered ? named(lowercase(words),
                                     plainButton(words, session().opener(route))->withIcon(icon)->withKey(key))
                             : nullptr;
        };
        const bool hasProblems =
            !standing.view.drills.empty() || !ofTopic(study().curriculum().recallCards, topic).empty();
        return row({planButton(standing),
                    offer(!standing.view.questions.empty(), "Practice test", "mock", Qt::Key_T,
                          {View::Mock, "test:" + topic.id}),
                    offer(hasProblems, "Extra practice", "drill", Qt::Key_P, topicPractice(topic.id)), spring()});
    }

    Pieces reading(const TopicView& view) {
        const Topic& topic = *view.topic;
        Pieces rows{linkRow(session(), "lesson:" + topic.id,
                            {"lesson", "The lesson", "", timeAndState(topic.lessonMinutes, view.lessonRead)})};
        for (const Resource& resource : topic.resources)
            rows.emplace_back(
                linkRow(session(), "resource:" + resource.id,
                        {"resource", resource.title, dotted({capitalised(roleName(resource.role)), resource.author}),
                         timeAndState(resource.minutes, view.resourcesRead.contains(resource.id))}));
        if (const auto terms = listTerms(study(), {.topic = topic.id}); !terms.empty())
            rows.emplace_back(linkRow(session(), "glossary:topic:" + topic.id,
                                      {"search", counted(std::ssize(terms), "term") + " in the glossary"}));
        return rows;
    }

    Pieces drills(const TopicView& view) {
        Pieces rows;
        const auto add = [&](IconName kind, const auto& things) {
            for (const auto* thing : things)
                rows.emplace_back(linkRow(session(), fmt::format("{}:{}", kind, thing->id),
                                          {kind, thing->title, "", {figure(fmt::format("{} s", thing->seconds), 76)}}));
        };
        add("drill", view.drills);
        add("chain", ofTopic(study().curriculum().chains, *view.topic));
        add("recall", ofTopic(study().curriculum().recallCards, *view.topic));
        return rows;
    }

    Pieces questions(const TopicView& view) {
        Pieces rows;
        for (const Question* question : view.questions)
            rows.emplace_back(linkRow(session(), "question:" + question->id,
                                      {"question",
                                       question->title,
                                       "",
                                       {question->mustKnow ? badge("Must know", Tone::Accent) : nullptr,
                                        figure(durationText(question->minutes), 76)}}));
        return rows;
    }

    Pieces labs(const TopicView& view) {
        Pieces rows;
        for (const LabOutline* lab : view.labs)
            rows.emplace_back(
                linkRow(session(), "lab:" + lab->id, {"lab", lab->title, "", timeAndState(lab->minutes)}));
        return rows;
    }

    Pieces testers(const Topic& topic) {
        Pieces rows;
        for (const Tester& tester : testersOf(study(), topic)) {
            const Entry entry{"mock",
                              tester.title,
                              tester.reported > 0 ? counted(tester.reported, "reported question") : "",
                              {figure("about " + percentText(tester.share) + " of the loop", 180)}};
            rows.emplace_back(
                named("company:" + tester.company,
                      entryRow(entry, session().opener({View::Company, tester.company + "/" + tester.track}))));
        }
        return rows;
    }

    Pieces neighbours(const Topic& topic) {
        Pieces rows;
        const auto add = [&](const std::string& id, std::string_view relation) {
            rows.emplace_back(
                linkRow(session(), "topic:" + id, {"library", topicTitle(study(), id), "", {figure(relation, 120)}}));
        };
        for (const PlacedText& earlier : topic.buildsOn) add(earlier.text, "Comes before");
        for (const Topic* later : topicsAfter(study(), topic)) add(later->id, "Builds on this");
        return rows;
    }
};

}  // namespace

Page* makeTopicPage(Session& session) { return new TopicPage(session); }

}  // namespace ridgepoint::gui
