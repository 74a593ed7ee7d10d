#include "app/gui/explainers/explainer_views.h"

#include "app/gui/explainers/player.h"
#include "app/gui/explainers/scenes.h"
#include "app/gui/explainers/tween.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/drawing.h"
#include "app/study/library/explainer_pages.h"
#include "base/names.h"

#include <QGridLayout>

namespace ridgepoint::gui {
namespace {

constexpr int pageWidth = 1240;

std::string linkTo(const ExplainerPage& page) { return std::string(explainers::linkPrefix) + page.id; }

class GalleryPage : public ColumnPage {
public:
    explicit GalleryPage(Session& session) : ColumnPage(session, pageWidth) {}

protected:
    Pieces content() override {
        constexpr int columns = 3;
        auto* grid = new QGridLayout;
        grid->setSpacing(space::card);
        for (const ExplainerPage& page : listExplainers(study())) {
            const int index = grid->count();
            grid->addWidget(tile(page), index / columns, index % columns);
            grid->setColumnStretch(index % columns, 1);
        }
        return {pageHeader("Explainers",
                           "Step through one, change its settings, then predict a case that you have not seen."),
                grid};
    }

private:
    QWidget* tile(const ExplainerPage& page) {
        constexpr int height = 140;
        const Facts& facts = study().content().facts;
        const explainers::Address address = explainers::readAddress(page.id, facts);
        const Staging& staging = stagingOf(page.id);
        const Scene poster = staging.paint(address.explainer->tell(facts, address.settings), staging.posterStep);
        QWidget* picture = drawing("", height, [poster](QPainter& painter, qreal width) {
            paintThumbnail(painter, poster, {0, 0, width, height});
        });
        QBoxLayout* inside =
            column({picture, gap(space::tight), paragraph(page.title, Type::Strong), caption(page.summary), spring(),
                    paragraph(topicTitle(study(), page.topic.text), Type::CaptionStrong, Tone::Muted)},
                   space::tight);
        Pressable* whole =
            listRow(page.title, {grown(inside)}, session().opener({View::Explainer, page.id}), space::apart);
        return listCard({named(linkTo(page), whole)});
    }
};

class PlayerPage : public ColumnPage {
public:
    explicit PlayerPage(Session& session) : ColumnPage(session, pageWidth) {}

    void open(const Route& route) override {
        if (route.id != explainers::idIn(route.id)) m_shown.reset();  // it names the state to start in
        ColumnPage::open(route);
    }

    // Nothing here depends on the store, and drawing afresh would lose the step and the settings.
    void refresh() override {
        if (m_shown == route()) return;
        m_shown.reset();
        ColumnPage::refresh();
        m_shown = route();
    }

    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override {
        return {m_shown ? Route{opened.view, explainers::addressText(m_player->address())} : opened};
    }

protected:
    Pieces content() override {
        const std::string written(route().id.empty() ? explainers::allExplainers().front().id : route().id);
        const explainers::Address address = explainers::readAddress(written, study().content().facts);
        const ExplainerPage page = findExplainer(study(), written);
        m_player = new Player(session(), address, page.title, Player::Home::OwnPage);
        if (!address.step) m_player->autoplay();
        return {
            row({backButton(session()), grown(paragraph(page.title, Type::Section)), nextButton(page)}, space::apart),
            card({m_player}), section("Go on to", listCard(links(page)))};
    }

private:
    QWidget* nextButton(const ExplainerPage& page) {
        const std::vector<ExplainerPage> pages = listExplainers(study());
        const ExplainerPage& next = pages[(findById(pages, page.id) - pages.data() + 1) % pages.size()];
        return named("next-explainer",
                     quietButton("Next explainer", session().opener({View::Explainer, next.id}))->withKey(Qt::Key_N));
    }

    Pieces links(const ExplainerPage& page) {
        const Curriculum& all = study().curriculum();
        Pieces rows;
        const auto add = [&](IconName kind, const auto* thing) {
            if (thing == nullptr) return;
            rows.emplace_back(linkRow(session(), fmt::format("{}:{}", kind, thing->id),
                                      {kind, thing->title, "", {figure(capitalised(kind), 76)}}));
        };
        for (const Topic& topic : all.topics) add("lesson", explains(page, topic) ? &topic : nullptr);
        for (const Evidence& link : page.practice) {
            if (link.kind == EvidenceKind::Lab)
                add("lab", findById(all.labs, link.id));
            else
                add("drill", findById(all.drills, link.id));
        }
        return rows;
    }

    std::optional<Route> m_shown;
    Player* m_player = nullptr;
};

}  // namespace

Page* makeExplainersPage(Session& session) { return new GalleryPage(session); }

Page* makeExplainerPage(Session& session) { return new PlayerPage(session); }

QWidget* embeddedExplainer(Session& session, std::string_view address) {
    try {
        const ExplainerPage page = findExplainer(session.study(), address);
        auto* player = new Player(session, explainers::readAddress(address, session.study().content().facts),
                                  page.title, Player::Home::Lesson);
        Button* enlarge = quietButton("Open on its own page", [&session, player] {
            session.open({View::Explainer, explainers::addressText(player->address())});
        });
        return named(linkTo(page),
                     card({row({grown(paragraph(page.title, Type::Heading)), named("enlarge", enlarge)}), player},
                          space::tight));
    } catch (const Error& failure) {
        return notice(Tone::Warn, failure.what());
    }
}

Pieces explainerRows(Session& session, const Topic& topic) {
    Pieces rows;
    for (const ExplainerPage& page : listExplainers(session.study()))
        if (explains(page, topic))
            rows.emplace_back(linkRow(session, linkTo(page), {"play", page.title, page.summary}));
    return rows;
}

}  // namespace ridgepoint::gui
