#include "app/gui/interviews/round_editor.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "base/names.h"

namespace ridgepoint::gui {
namespace {

class RoundEditor : public QWidget {
public:
    RoundEditor(Session& session, Loop loop, const Round& round, Handler closed)
        : m_session(session), m_loop(std::move(loop)), m_roundId(round.id), m_closed(std::move(closed)),
          m_name(field("roundName", "Name", round.name)),
          m_text(field("roundText", "What the recruiter said", round.about.text)),
          m_weight(field("roundWeight", "Weight", fmt::format("{}", round.weight))),
          m_minutes(field("roundMinutes", "Minutes", std::to_string(round.minutes))) {
        m_text->setCursorPosition(0);
        m_format->add("talk", "Questions");
        m_format->add("coding", "Coding: a mock sets a lab");
        m_format->setCurrentIndex(round.isCoding ? 1 : 0);
        m_format->setAccessibleName("Format");
        for (const auto& [topic, weight] : round.topics) addTopic(topic.text, weight);

        Button* remove = m_roundId.empty() ? nullptr : quietButton("Remove the round", [this] {
            finish([this] { removeRound(m_session.study(), m_loop, m_roundId); });
        });
        setLayout(column(
            {card({row({grown(captioned("Name", m_name)), captioned("Weight", withWidth(80, m_weight)),
                        captioned("Minutes", withWidth(80, m_minutes)), captioned("Format", withWidth(220, m_format))},
                       space::apart),
                   captioned("What is said of it", m_text),
                   captioned("Its topics, with their weights in the round; 0 takes one out",
                             column({m_topics, topicChoice()})),
                   m_problem,
                   row({named("saveRound", primaryButton("Save", [this] { save(); })),
                        named("cancel", quietButton("Cancel", m_closed)->withKey(Qt::Key_Escape)), spring(),
                        remove != nullptr ? named("removeRound", remove) : nullptr})},
                  space::card)}));
        setFocusProxy(m_name);
    }

private:
    Field* field(std::string_view name, std::string_view meaning, std::string_view initial) {
        auto* made = named(name, new Field(meaning, initial));
        made->setAccessibleName(qt(meaning));
        made->onEnter([this] { save(); });
        return made;
    }

    Field* addTopic(const std::string& topic, double weight) {
        Field*& known = m_weights[topic];
        if (known != nullptr) return known;
        const std::string title = topicTitle(m_session.study(), topic);
        known = field("weight:" + topic, title, fmt::format("{}", weight));
        m_topics->addLayout(row({withWidth(80, known), grown(paragraph(title))}, space::apart));
        return known;
    }

    QBoxLayout* topicChoice() {
        auto* choice = named("addTopic", new Choice);
        choice->setAccessibleName("A topic to add");
        for (const Topic* topic : allTopicsInOrder(m_session.study().curriculum()))
            choice->add(topic->id, topic->title);
        const auto add = [this, choice] {
            Field* weight = addTopic(choice->chosen(), 1);
            setTabOrder(weight, choice);
            weight->show();
            weight->setFocus();
            weight->selectAll();
        };
        return row({withWidth(320, choice), named("addChosenTopic", plainButton("Add the topic", add)), spring()});
    }

    void save() {
        RoundChange change{m_name->typed(), m_text->typed(), m_weight->typed(), m_minutes->typed(),
                           m_format->chosen() == "coding"};
        // A topic that has left the content cannot be named, and weighs nothing anyway.
        for (const auto& [topic, weight] : m_weights)
            if (findById(m_session.study().curriculum().topics, topic) != nullptr)
                change.topics.emplace_back(topic, weight->typed());
        finish([&] {
            if (m_roundId.empty())
                addRound(m_session.study(), m_loop, change);
            else
                editRound(m_session.study(), m_loop, m_roundId, change);
        });
    }

    void finish(const Session::Work& work) {
        if (m_session.commit(work, m_problem)) m_closed();
    }

    Session& m_session;
    Loop m_loop;
    std::string m_roundId;
    Handler m_closed;
    Field* m_name;
    Field* m_text;
    Field* m_weight;
    Field* m_minutes;
    Choice* m_format = named("roundFormat", new Choice);
    QBoxLayout* m_topics = column({}, space::tight);
    std::map<std::string, Field*> m_weights;
    Notice* m_problem = named("problem", new Notice);
};

}  // namespace

QWidget* roundEditor(Session& session, const Loop& loop, const std::string& round, const Handler& closed) {
    const Round* known = findById(loop.track.rounds, round);
    return new RoundEditor(session, loop,
                           known != nullptr ? *known : Round{.weight = 1, .minutes = Round::usualMinutes}, closed);
}

}  // namespace ridgepoint::gui
