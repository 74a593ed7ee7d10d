#include "app/gui/explainers/explainer_views.h"
#include "app/gui/library/library_views.h"
#include "app/gui/library/topic_map_view.h"
#include "app/gui/pages/drill_parts.h"
#include "app/gui/pages/pages.h"
#include "app/gui/pages/parts.h"
#include "app/gui/widgets/meters.h"
#include "app/study/library/reference.h"
#include "app/study/library/related.h"
#include "app/study/plan/topic_choices.h"
#include "base/percent.h"
#include "base/text.h"

namespace ridgepoint::gui {
namespace {

class LibraryPage : public ColumnPage {
public:
    explicit LibraryPage(Session& session) : ColumnPage(session, mapWidth) {}

protected:
    Pieces content() override {
        const std::vector<TopicStanding> standings = listStandings(study());
        Pieces core;
        Pieces specialist;
        for (const TopicStanding& standing : standings)
            (standing.view.topic->core ? core : specialist).emplace_back(topicRow(standing));
        std::vector<std::string> problems;
        for (const ContentError& problem : study().content().problems)
            problems.push_back(fmt::format("Left out: {}", problem.what()));
        Button* mustKnows = primaryButton("Run the must-knows", session().opener({View::Mock, "must-know"}));
        const Pieces references{
            named("glossary", plainButton("Glossary", session().opener({View::Glossary}))->withKey(Qt::Key_G)),
            named("facts", plainButton("Fact sheets", session().opener({View::Facts}))->withKey(Qt::Key_F)),
            named("sheet", plainButton("Night before", session().opener({View::Sheet}))->withKey(Qt::Key_N)), spring()};
        return {column({pageHeader("Library", "Each topic builds on those above it.",
                                   {named("must-know", mustKnows->withKey(Qt::Key_M))}),
                        row(references)},
                       space::apart),
                notice(Tone::Warn, joined(problems, "\n")), topicMapView(session(), standings),
                core.empty() ? nullptr : section("Core", listCard(core)),
                specialist.empty() ? nullptr : section("Specialist", listCard(specialist))};
    }

private:
    static constexpr int mapWidth = 1040;

    Pressable* topicRow(const TopicStanding& standing) {
        const Topic& topic = *standing.view.topic;
        const Pieces pieces{grown(column({paragraph(topic.title, Type::Strong), caption(topic.summary)}, space::tight)),
                            standing.isAdded ? badge("Added by you", Tone::Accent) : nullptr,
                            figure(durationText(standing.view.minutes), 88),
                            withWidth(64, progressBar(standing.fraction(), Tone::Pass)),
                            figure(standing.tickedText(), 52)};
        return named("topic:" + topic.id,
                     listRow(topic.title, pieces, session().opener({View::Topic, topic.id}), space::apart));
    }
};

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
                listed("Read", reading(view)),
                listed("Explainers", explainerRows(session(), topic)),
                listed("You're ready when you can", items),
                listed("Drills", drills(view)),
                listed("Questions", questions(view)),
                listed("Labs", labs(view)),
                listed("Tested most at", testers(topic)),
                listed("Around it", neighbours(topic))};
    }

private:
    static QBoxLayout* listed(std::string_view title, const Pieces& rows) {
        return rows.empty() ? nullptr : section(title, listCard(rows));
    }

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
            std::string said;
            if (session().commit([&] { said = isAdded ? takeOutOfPlan(study(), id) : addToPlan(study(), id); }))
                Q_EMIT session().announced(said, Tone::Pass, true);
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

Page* makeLibraryPage(Session& session) { return new LibraryPage(session); }

Page* makeTopicPage(Session& session) { return new TopicPage(session); }

}  // namespace ridgepoint::gui
