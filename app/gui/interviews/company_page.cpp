#include "app/gui/interviews/interview_pages.h"
#include "app/gui/interviews/round_editor.h"
#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "app/gui/widgets/meters.h"
#include "app/study/interviews/asked.h"
#include "app/study/readiness/ready.h"
#include "base/names.h"
#include "base/percent.h"
#include "base/text.h"
#include "curriculum/bank.h"

#include <QTimer>

namespace ridgepoint::gui {
namespace {

enum class Part { Rounds, Weights, Bank, Asked };
constexpr std::array<std::string_view, 4> partTitles{"Rounds", "Weights and order", "Question bank", "You were asked"};

std::string_view triedText(const CardState* card) {
    if (card == nullptr) return "Not tried";
    return card->lastPassed() ? "Answered" : "Missed";
}

class CompanyPage : public ColumnPage {
public:
    explicit CompanyPage(Session& session) : ColumnPage(session, listWidth) {}

    void open(const Route& asked) override {
        if (asked != route()) edit({});
        ColumnPage::open(asked);
    }

    // A form stays as it was typed, whatever changes meanwhile.
    void refresh() override {
        if (!m_isFormOnShow) ColumnPage::refresh();
    }

    void actionUndone() override {
        if (findById(study().curriculum().companies, m_loop.company.id) != nullptr) return refresh();
        edit({});
        session().open({View::Mocks});
    }

protected:
    Pieces content() override {
        m_loop = loopAt(study(), route().id.empty() ? readiness(study()).at(0).company->id : route().id);
        if (m_editing)
            return {pageHeader(m_loop.title(), "Weights count only against each other."), editor(*m_editing)};
        Button* mock =
            primaryButton("Start a mock", session().opener({View::Mock, m_loop.address()}))->withKey(Qt::Key_M);
        Pieces pieces{column({row({backButton(session()), spring(), removeButton()}),
                              pageHeader(m_loop.company.name, "", {trackChoice(), named("mock", mock)}),
                              paragraph(m_loop.track.summary), caption(m_loop.caveat()), tabs()},
                             space::apart)};
        std::ranges::move(partOnShow(), std::back_inserter(pieces));
        return pieces;
    }

private:
    Pieces partOnShow() {
        switch (m_part) {
        case Part::Rounds: return rounds();
        case Part::Weights: return weights();
        case Part::Bank: return bank();
        case Part::Asked: return askedQuestions();
        }
        return {};
    }

    QWidget* editor(const std::string& round) {
        QWidget* form = roundEditor(session(), m_loop, round, editing({}));
        QTimer::singleShot(0, form, [form] { form->setFocus(); });
        m_isFormOnShow = true;
        return form;
    }

    void edit(const std::optional<std::string>& round) {
        m_editing = round;
        m_isFormOnShow = false;
    }

    Handler editing(const std::optional<std::string>& round) {
        return [this, round] {
            edit(round);
            redraw();
        };
    }

    Button* removeButton() {
        if (!m_loop.company.isOwn) return nullptr;
        return named("removeCompany", quietButton("Remove this company", [this] {
                         if (!session().attempt([this] { removeCompany(study(), m_loop.company.id); })) return;
                         session().open({View::Mocks});
                         session().commit([] {});  // for the toast that offers to undo it
                     }));
    }

    Choice* trackChoice() {
        if (m_loop.company.tracks.size() < 2) return nullptr;
        auto* choice = named("track", withWidth(240, new Choice));
        choice->setAccessibleName("Track");
        for (const Track& track : m_loop.company.tracks) choice->add(track.id, track.name);
        choice->setCurrentIndex(choice->findData(qt(m_loop.track.id)));
        connect(choice, &QComboBox::activated, this,
                [this, choice] { session().open({View::Company, m_loop.company.id + "/" + choice->chosen()}); });
        return choice;
    }

    QBoxLayout* tabs() {
        Pieces buttons;
        for (const std::string_view title : partTitles) {
            const auto part = static_cast<Part>(buttons.size());
            auto* button = new Button(Button::Look::Tab, title, [this, part] {
                m_part = part;
                redraw();
            });
            button->setCurrent(part == m_part);
            button->bindKey(QKeySequence(QString::number(buttons.size() + 1)));
            buttons.emplace_back(named(fmt::format("tab:{}", title), button));
        }
        buttons.push_back(spring());
        return column({row(buttons, 0), rule()}, 0);
    }

    QBoxLayout* statements(std::string_view title, bool onWeights) {
        Pieces rows;
        for (const Statement& statement : m_loop.statements(onWeights))
            rows.emplace_back(row({atTop(withWidth(190, group(row({basisView(session(), statement), spring()})))),
                                   grown(paragraph(statement.text))}));
        return rows.empty() ? nullptr : section(title, card(rows, space::card));
    }

    Pieces rounds() {
        Pieces cards;
        for (const Round& round : m_loop.track.rounds) cards.emplace_back(roundCard(round));
        const auto reset = [this] { session().commit([this] { resetRounds(study(), m_loop); }); };
        cards.emplace_back(
            row({named("addRound", plainButton("Add a round", editing(""))),
                 m_loop.track.isEdited ? named("reset", quietButton("Reset the rounds", reset)) : nullptr, spring()}));
        return {statements("What is known of the loop", false),
                section(m_loop.track.isEdited ? "The rounds, as you edited them" : "The rounds to prepare for",
                        column(cards))};
    }

    QWidget* roundCard(const Round& round) {
        std::vector<std::string> topics;
        for (const Round::TopicWeight& weighted : round.topics)
            topics.push_back(topicTitle(study(), weighted.topic.text));
        Button* mock = plainButton("Mock", session().opener({View::Mock, m_loop.address() + "/" + round.id}));
        mock->setEnabled(!topics.empty());
        const std::string facts =
            dotted({fmt::format("Weight {}{}", round.weight, m_loop.track.isEdited ? "" : ", inferred"),
                    durationText(round.minutes) + " as a mock", round.isCoding ? "with a lab" : ""});
        return card(
            {row({label(round.name, Type::Strong), basisView(session(), round.about), spring(),
                  named("edit:" + round.id, quietButton("Edit", editing(round.id))), named("mock:" + round.id, mock)}),
             paragraphIfAny(round.about.text), caption(facts),
             caption(topics.empty() ? "No topic here prepares you for it." : dotted(topics))},
            6);
    }

    Pieces weights() {
        auto shares = topicShares(m_loop.track.rounds);
        double most = 0;
        for (const auto& [topic, share] : shares) most = std::max(most, share);
        Pieces rows;
        for (const Topic* topic : topicsOf(study().curriculum(), m_loop.track)) {
            const double share = shares[topic->id];
            const Pieces weight =
                share > 0 ? Pieces{withWidth(120, progressBar(share / most)), figure(percentText(share), 40)}
                          : Pieces{label("Others build on it", Type::Caption, Tone::Muted)};
            rows.emplace_back(linkRow(session(), "topic:" + topic->id,
                                      {"", fmt::format("{}.  {}", rows.size() + 1, topic->title), "", weight}));
        }
        return {statements("What is weighted", true),
                section(m_loop.track.isEdited ? "The order to prepare in, and each topic's share"
                                              : "The order to prepare in, and each topic's inferred share",
                        listCard(rows))};
    }

    Pieces bank() {
        std::map<Standing, Pieces> rows;
        for (const auto& [question, standing] : bankOf(study().curriculum(), m_loop.company, m_loop.track)) {
            const std::string key = "question:" + question->id;
            const Entry entry{
                "question",
                question->title,
                topicTitle(study(), question->topic.text),
                {badge(capitalised(difficultyName(*question))), figure(triedText(study().progress().card(key)), 72)}};
            rows[standing].emplace_back(linkRow(session(), key, entry));
        }
        return {rows.contains(Standing::Reported) ? listSection("Reported by candidates", rows[Standing::Reported])
                                                  : column({caption("No question is reported from here.")}),
                listSection("Not reported, but they fit what it tests", rows[Standing::Fits]),
                listSection("More on the topics of its rounds", rows[Standing::OnTopic])};
    }

    Pieces askedQuestions() {
        auto* problem = named("problem", new Notice);
        auto* text = named("askedText", new Field("The question, as well as you remember it"));
        text->setAccessibleName("The question");
        const auto note = [this, text, problem] {
            const auto save = [&] {
                noteAsked(study(), m_loop.company.id, text->typed());
                text->setModified(false);  // so that it does not carry over
            };
            session().commit(save, problem);
        };
        text->onEnter(note);
        Pieces pieces{paragraph("Note each question while it is fresh: later rounds often come back to it.", Type::Body,
                                Tone::Muted),
                      row({grown(text), named("note", plainButton("Note it", note))}), problem};
        for (const AskedQuestion& one : listAsked(study(), m_loop.company.id)) {
            const auto remove = [this, id = one.id] { session().commit([&] { removeAsked(study(), id); }); };
            pieces.emplace_back(
                card({row({grown(paragraph(one.text)), label(shortDate(one.notedOn), Type::Caption, Tone::Muted),
                           named(fmt::format("forget:{}", one.id), quietButton("Remove", remove))},
                          space::apart)}));
        }
        return {column(pieces)};
    }

    Loop m_loop;
    Part m_part = Part::Rounds;
    std::optional<std::string> m_editing;  // a round's id, or empty text for a new one
    bool m_isFormOnShow = false;
};

}  // namespace

Page* makeCompanyPage(Session& session) { return new CompanyPage(session); }

}  // namespace ridgepoint::gui
