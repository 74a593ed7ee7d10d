#include "app/gui/library/library_views.h"
#include "app/gui/library/topic_map_view.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/widgets/meters.h"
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
        return {
            column({pageHeader("Library", "Each topic builds on those above it. The shipped content is model-written.",
                               {named("must-know", mustKnows->withKey(Qt::Key_M))}),
                    row(references)},
                   space::apart),
            notice(Tone::Warn, joined(problems, "\n")), topicMapView(session(), standings), listSection("Core", core),
            listSection("Specialist", specialist)};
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

}  // namespace

Page* makeLibraryPage(Session& session) { return new LibraryPage(session); }

}  // namespace ridgepoint::gui
