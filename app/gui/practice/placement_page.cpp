#include "app/gui/pages/entries.h"
#include "app/gui/pages/outcome_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/practice/asking_page.h"
#include "app/gui/practice/practice_pages.h"
#include "app/gui/widgets/meters.h"
#include "app/study/plan/placement.h"
#include "app/study/practice/practice.h"

namespace ridgepoint::gui {
namespace {

// All but the typing and the choices not yet saved is in the store, so the page follows an undo or another program.
class PlacementPage : public AskingPage {
public:
    using AskingPage::AskingPage;

    void open(const Route&) override { refresh(); }

    void refresh() override {
        const Placement before = std::exchange(m_now, placement(study()));
        if (m_now.stage != before.stage || m_now.toSkip() != before.toSkip()) m_chosen = m_now.toSkip();
        setAskingShown(m_now.problem.has_value());
        setFocusProxy(m_now.problem ? m_answerBox : nullptr);  // hidden, it would still take Enter from the buttons
        if (m_now.problem && (!before.problem || before.problem->id != m_now.problem->id)) {
            ask(*m_now.problem);
            stopwatch().reset();
        }
        draw();
        // Someone who was about to answer may still press Enter, which must not decide anything.
        if (auto* summary = findChild<QWidget*>("summary"); summary != nullptr && before.problem) summary->setFocus();
    }

protected:
    void check() override { settle(typed()); }
    void giveUp() override { settle(std::nullopt); }
    [[nodiscard]] bool isClockRunning() const override { return m_now.problem.has_value(); }

private:
    struct LastAnswer {
        std::string title;
        PlacementOutcome outcome;
        int number = 0;
        bool wasTried = false;
    };

    void settle(const std::optional<std::string>& text) {
        if (!m_now.problem) return;
        const Problem problem = *m_now.problem;
        PlacementOutcome outcome;
        const auto answer = [&] {
            outcome = answerPlacement(study(), problem, text, stopwatch().seconds());
            return outcome.judgement;
        };
        if (!judged(answer)) return;
        m_last = {drillOf(study(), problem).title, outcome, m_now.answered + 1, text.has_value()};
        Q_EMIT session().studyChanged();
    }

    void begin() {
        m_last.reset();
        if (session().attempt([this] { startPlacement(study()); })) Q_EMIT session().studyChanged();
    }

    void decide(const std::set<std::string>& topics) {
        if (session().commit([&] { skipPlacedTopics(study(), topics); })) session().open({View::Today});
    }

    void draw() {
        if (m_now.problem) return present(askingHeading(*m_now.problem), underway());
        const Pieces title{row({backButton(session()), spring()}), paragraph("Placement test", Type::Section)};
        present(title, m_now.stage == PlacementStage::NotBegun ? introduction() : result());
    }

    QBoxLayout* introduction() {
        Button* start = primaryButton("Start the test", [this] { begin(); })->withKey(Qt::Key_Return);
        return column({card({paragraph("Skip what you know already", Type::Heading), paragraph(placementIntroduction),
                             paragraph(placementCaveat, Type::Body, Tone::Muted),
                             row({named("begin", start), spring(),
                                  label("You can leave and come back at any point", Type::Caption, Tone::Muted)})})});
    }

    Pieces askingHeading(const Problem& problem) {
        const std::string topic = topicTitle(study(), drillOf(study(), problem).topic.text);
        return {row({backButton(session()), spring(),
                     named("where", label(m_now.progressText(), Type::Body, Tone::Muted))}),
                row({grown(paragraph("Placement test", Type::Section)), badge(topic, Tone::Accent)}),
                progressBar(1 - m_now.secondsLeft / (placementMinutes * 60))};
    }

    QBoxLayout* lastAnswer() {
        if (!m_last || m_last->number != m_now.answered) return nullptr;
        const Judgement& judgement = m_last->outcome.judgement;
        QWidget* verdict = m_last->wasTried
                               ? verdictNotice(judgement)
                               : notice(Tone::Accent, fmt::format("The answer is {}.", judgement.expected));
        return captioned("The last one: " + m_last->title, column({verdict, tickedNotice(m_last->outcome.ticked)}));
    }

    QBoxLayout* underway() {
        Button* unknown = plainButton("I don't know", [this] { giveUp(); })->withKey(Qt::CTRL | Qt::Key_G);
        Button* end =
            quietButton("End and see the result", [this] { session().commit([this] { endPlacement(study()); }); });
        return column(
            {row({named("giveUp", unknown), spring(), named("end", end->withKey(Qt::CTRL | Qt::Key_E))}), lastAnswer()},
            space::apart);
    }

    QWidget* decision() {
        const std::string words = m_chosen.empty()
                                      ? "Keep the whole plan"
                                      : fmt::format("Skip {} of reading", durationText(m_now.minutesOf(m_chosen)));
        Button* accept = primaryButton(words, [this] { decide(m_chosen); })->withKey(Qt::CTRL | Qt::Key_Return);
        Button* decline =
            m_chosen.empty() ? nullptr : named("decline", plainButton("Skip nothing", [this] { decide({}); }));
        Button* again = quietButton("Test the rest", [this] { begin(); })->withKey(Qt::CTRL | Qt::Key_R);
        return card({named("summary", paragraph(m_now.summary(), Type::Heading)),
                     paragraph(placementCaveat, Type::Body, Tone::Muted),
                     row({named("accept", accept), decline, spring(), named("again", again)})});
    }

    Pressable* choiceRow(const PlacedTopic& topic) {
        const bool isChosen = m_chosen.contains(topic.id);
        const auto toggle = [this, id = topic.id] {
            if (m_chosen.erase(id) == 0) m_chosen.insert(id);
            draw();
        };
        Pressable* choice = entryRow({isChosen ? "done" : "circle",
                                      topic.title,
                                      topic.asked > 0 ? topic.evidenceText() : "",
                                      {figure(durationText(topic.minutes), 88),
                                       figure(isChosen ? "Skip" : "Keep", 44, isChosen ? Tone::Accent : Tone::Muted)},
                                      isChosen ? Tone::Accent : Tone::Muted},
                                     toggle);
        choice->setCheckable(true);
        choice->setChecked(isChosen);
        return named("skip:" + topic.id, choice);
    }

    QBoxLayout* result() {
        Pieces shown;
        Pieces implied;
        Pieces missed;
        std::vector<std::string> others;
        for (const PlacedTopic& topic : m_now.topics) {
            if (topic.canBeSkipped())
                (topic.placing == Placing::Shown ? shown : implied).emplace_back(choiceRow(topic));
            else if (topic.asked > 0)
                missed.emplace_back(
                    linkRow(session(), "topic:" + topic.id, {"lesson", topic.title, topic.evidenceText()}));
            else
                others.push_back(topic.title);
        }
        const auto listed = [](std::string_view title, const Pieces& rows) {
            return rows.empty() ? nullptr : captioned(title, listCard(rows));
        };
        return column(
            {decision(), listed("Shown. Space or a click switches between skip and keep", shown),
             listed("Not asked, but what you showed builds on them. Skip only those that you are sure of", implied),
             listed("Not shown, so they stay", missed),
             others.empty() ? nullptr : captioned("Not asked, so they stay", paragraph(dotted(others))), lastAnswer()},
            space::card);
    }

    QWidget* m_answerBox = focusProxy();
    Placement m_now;
    std::set<std::string> m_chosen;
    std::optional<LastAnswer> m_last;
};

}  // namespace

Page* makePlacementPage(Session& session) { return new PlacementPage(session); }

}  // namespace ridgepoint::gui
