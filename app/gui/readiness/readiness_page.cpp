#include "app/gui/readiness/readiness_page.h"

#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/plan/task_looks.h"
#include "app/gui/readiness/readiness_views.h"
#include "app/gui/widgets/fields.h"
#include "app/gui/widgets/meters.h"
#include "app/study/interviews/companies.h"
#include "app/study/readiness/outlook.h"
#include "base/names.h"
#include "base/percent.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint::gui {
namespace {

constexpr int pageWidth = 1040;

std::string addressOf(const Company& company, const Track& track) { return company.id + "/" + track.id; }

QWidget* evidenceCard(const TrackReadiness& now) {
    constexpr std::array<std::pair<const char*, const char*>, 4> bases{{
        {"measured", "Labs that passed on a real GPU"},
        {"simulated", "Labs that passed with no GPU"},
        {"drilled", "Answers that were checked"},
        {"self-rated", "Questions that you marked, and ticks by hand"},
    }};
    std::map<std::string, int> counts = evidenceByBasis(now);
    Pieces columns;
    for (const auto& [basis, meaning] : bases) {
        QBoxLayout* count = row({label(std::to_string(counts[basis]), Type::Section),
                                 badge(capitalised(basis), counts[basis] > 0 ? Tone::Pass : Tone::Muted), spring()});
        columns.push_back(grown(
            named(fmt::format("basis:{}", basis), group(column({count, caption(meaning), spring()}, space::hair)))));
    }
    return card({row(columns, space::card)});
}

class ReadinessPage : public ColumnPage {
public:
    explicit ReadinessPage(Session& session) : ColumnPage(session, pageWidth) {}

    // The route's id is a topic to unfold.
    void open(const Route& route) override {
        if (!route.id.empty()) m_unfolded.emplace(route.id, "/");
        m_forecastFor.reset();
        ColumnPage::open(route);
    }

protected:
    Pieces content() override {
        const CompanyReadiness ready = shown();
        const auto toggle = [this](const std::string& topic, const std::string& address) {
            if (std::exchange(m_unfolded[topic], address) == address) m_unfolded.erase(topic);
            redraw();
        };
        return {column({pageHeader("Readiness", "", {withWidth(300, trackChoice(ready))}), interviewTabs(ready),
                        summary(ready)},
                       space::apart),
                boosts(ready), section("Rounds", roundsCard(session(), ready)),
                section("What the figure rests on", evidenceCard(ready.now)),
                section("Topics by company",
                        column({caption("A cell gives the topic's share of that company's figure, and its pie fills as "
                                        "you tick the items. The deeper its shade, the more there is to gain. \"Base\" "
                                        "is groundwork for other topics. Click "
                                        "a cell for the evidence."),
                                mapCard(session(), readinessMap(study(), ready), m_unfolded, toggle)}))};
    }

private:
    // The forecast is kept while only the view changes.
    CompanyReadiness shown() {
        const Curriculum& curriculum = study().curriculum();
        if (const Freshness now = freshness(study()); m_forecastFor != now) {
            m_all = readiness(study());
            m_forecastFor = now;
        }
        if (m_all.empty()) throw missing("No company is known. Run \"ridgepoint content check\" to see why.");
        const std::vector<std::string> ids = split(m_address, '/');
        if (ids.size() != 2 || curriculum.track(ids[0], ids[1]) == nullptr) return m_all.front();
        for (const CompanyReadiness& one : m_all)
            if (addressOf(*one.company, *one.track) == m_address && (m_interview == 0 || one.interview == m_interview))
                return one;
        return readiness(study(), ids[0], ids[1]).at(0);
    }

    void showTrack(const std::string& address, int interview) {
        m_address = address;
        m_interview = interview;
        m_round.clear();
        redraw();
    }

    Choice* trackChoice(const CompanyReadiness& ready) {
        auto* choice = named("track", new Choice);
        choice->setAccessibleName("Company and track");
        for (const Company& company : study().curriculum().companies)
            for (const Track& track : company.tracks)
                choice->add(addressOf(company, track), company.name + ": " + track.name);
        choice->setCurrentIndex(choice->findData(qt(addressOf(*ready.company, *ready.track))));
        connect(choice, &QComboBox::activated, this, [this, choice] { showTrack(choice->chosen(), 0); });
        return choice;
    }

    QBoxLayout* interviewTabs(const CompanyReadiness& ready) {
        constexpr std::size_t mostTabs = 3;  // the choice of track reaches the others
        if (m_all.size() == 1 && ready.date) return nullptr;
        Pieces tabs;
        for (const CompanyReadiness& one : m_all) {
            if (!one.date || tabs.size() == mostTabs) break;
            const std::string words = fmt::format("{}: {} to {}", one.company->name, percentText(one.now.fraction),
                                                  percentText(one.onTheDay));
            auto* tab = new Button(
                Button::Look::Tab, words,
                [this, address = addressOf(*one.company, *one.track), id = one.interview] { showTrack(address, id); });
            tab->setCurrent(one.interview == ready.interview);
            tabs.emplace_back(named(fmt::format("interview:{}", one.interview), tab));
        }
        return tabs.empty() ? nullptr : row({row(tabs, space::tight), spring()});
    }

    QBoxLayout* forecast(const CompanyReadiness& ready) {
        auto* choice = named("roundShown", new Choice);
        choice->setAccessibleName("Round to draw");
        choice->add("", "All rounds");
        std::optional<std::size_t> round;
        for (std::size_t index = 0; index < ready.now.rounds.size(); ++index) {
            const RoundReadiness& one = ready.now.rounds[index];
            if (one.fraction) choice->add(one.id, one.name);
            if (one.fraction && one.id == m_round) round = index;
        }
        choice->setCurrentIndex(std::max(0, choice->findData(qt(m_round))));
        connect(choice, &QComboBox::activated, this, [this, choice] {
            m_round = choice->chosen();
            redraw();
        });
        return column({row({grown(paragraph("Allowing for wrong answers", Type::CaptionStrong, Tone::Muted)),
                            withWidth(200, choice)}),
                       forecastPlot(ready, round)},
                      space::tight);
    }

    QWidget* summary(const CompanyReadiness& ready) {
        const Loop loop{*ready.company, *ready.track};
        const std::string outlook = ready.date ? fmt::format("{} on {}, if you follow the plan",
                                                             percentText(ready.onTheDay), shortDate(*ready.date))
                                               : "No interview is ahead for this track";
        Button* action = ready.date ? primaryButton("Go on with today", [this] { session().continueToday(); })
                                    : primaryButton("Add an interview", session().opener({View::Interviews}));
        Button* company = quietButton("Rounds and sources", session().opener({View::Company, loop.address()}));
        QBoxLayout* standing =
            column({row({named("figure", progressRing(ready.now.fraction, ready.onTheDay)),
                         grown(paragraph(outlook, Type::Heading))},
                        space::card),
                    paragraph("The share of this track's items that you have ticked, weighted by its rounds.",
                              Type::Body, Tone::Muted),
                    spring(), row({named("next", action), named("company", company), spring()})},
                   space::apart);
        return card(
            {ready.date ? row({withWidth(312, group(standing)), grown(forecast(ready))}, space::page) : standing,
             rule(), caption(loop.caveat())});
    }

    QBoxLayout* boosts(const CompanyReadiness& ready) {
        Pieces cards;
        for (const Boost& boost : topBoosts(study(), ready)) {
            const long points = std::max(1L, std::lround(100 * boost.gain));
            const Task& task = boost.start;
            Button* start = plainButton(startVerb(task.kind), [this, task] { session().openTask(task); });
            start->setAccessibleName(start->text() + ": " + qt(task.title));
            QWidget* made =
                card({row({grown(paragraph(boost.title, Type::Strong)),
                           atTop(badge("+" + counted(points, "point"), Tone::Accent))}),
                      caption(dotted({durationText(boost.minutes) + " for all its items",
                                      task.title == boost.title ? "" : "First: " + task.title})),
                      spring(),
                      row({named(fmt::format("boost:{}", cards.size() + 1), start->withIcon(kindName(task.kind))),
                           spring()})},
                     space::tight);
            cards.push_back(grown(made));
        }
        return cards.empty() ? nullptr : section("What would raise it most", row(cards, space::apart));
    }

    std::vector<CompanyReadiness> m_all;
    std::optional<Freshness> m_forecastFor;
    std::string m_address;  // of the track on show; empty for the next interview's
    int m_interview = 0;  // where two are for that track
    std::string m_round;  // that the curve shows; empty for all
    UnfoldedTopics m_unfolded;
};

}  // namespace

Page* makeReadinessPage(Session& session) { return new ReadinessPage(session); }

}  // namespace ridgepoint::gui
