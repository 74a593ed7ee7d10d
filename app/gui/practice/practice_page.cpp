#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/practice/practice_pages.h"
#include "app/study/plan/today.h"
#include "app/study/practice/extra_practice.h"
#include "app/study/practice/practice.h"
#include "base/percent.h"
#include "base/text.h"

#include <algorithm>
#include <span>

namespace ridgepoint::gui {
namespace {

std::ptrdiff_t countOf(std::span<const CardSummary> cards, EvidenceKind kind) {
    return std::ranges::count(cards, kind, [](const CardSummary& summary) { return summary.card.kind; });
}

class PracticePage : public ColumnPage {
public:
    explicit PracticePage(Session& session) : ColumnPage(session, listWidth) {}

protected:
    Pieces content() override {
        const std::vector<CardSummary> cards = listCards(study());
        Pieces pieces{column(
            {pageHeader("Practice",
                        "Drills with fresh numbers each time, figures to know cold, and questions to answer aloud.",
                        {named("next", startButton()->withKey(Qt::Key_Return))}),
             extras()},
            space::card)};
        for (auto first = cards.begin(); first != cards.end();) {
            const auto end =
                std::find_if(first, cards.end(), [&](const auto& card) { return card.topic != first->topic; });
            pieces.emplace_back(topicSection({first, end}));
            first = end;
        }
        return pieces;
    }

private:
    Button* startButton() {
        const std::ptrdiff_t due = std::ssize(reviewCardsLeft(study()));
        for (const TodayTask& entry : today(study()).tasks)
            if (due > 0 && entry.task.kind == TaskKind::Review)
                return primaryButton("Review " + counted(due, "card"),
                                     [this, task = entry.task] { session().startTask(task); });
        return primaryButton("Draw a problem", session().opener({View::Problem}));
    }

    QBoxLayout* extras() {
        const auto opener = [this](std::string_view name, std::string_view words, IconName icon, Qt::Key key,
                                   View view) {
            return named(name, plainButton(words, session().opener({view}))->withIcon(icon)->withKey(key));
        };
        return row(
            {opener("sprint", fmt::format("Sprint for {} min", Sprint::usualMinutes), "clock", Qt::Key_S, View::Sprint),
             opener("chain", "Work through a chain", "chain", Qt::Key_C, View::Chain),
             opener("statistics", "Statistics", "statistics", Qt::Key_T, View::Statistics), spring()});
    }

    // Recall cards and questions are too many to list for every topic at once.
    QBoxLayout* topicSection(std::span<const CardSummary> cards) {
        const std::string& topic = cards.front().topic;
        const bool hasDrills = countOf(cards, EvidenceKind::Drill) + countOf(cards, EvidenceKind::Recall) > 0;
        Pieces rows;
        Pieces unfolded;
        for (const CardSummary& summary : cards) {
            if (summary.card.kind == EvidenceKind::Drill || summary.card.kind == EvidenceKind::Chain)
                rows.emplace_back(cardRow(summary));
            else if (topic == m_unfolded)
                unfolded.emplace_back(cardRow(summary));
        }
        rows.emplace_back(foldRow(cards));
        rows.insert(rows.end(), unfolded.begin(), unfolded.end());
        Pieces heading{grown(paragraph(topicTitle(study(), topic), Type::Heading))};
        if (hasDrills)
            heading.insert(
                heading.end(),
                {named("practise:" + topic, quietButton("Extra practice", session().opener(topicPractice(topic)))),
                 named("sprint:" + topic, quietButton("Sprint", session().opener({View::Sprint, topic})))});
        return column({row(heading, space::tight), listCard(rows)});
    }

    Pressable* foldRow(std::span<const CardSummary> cards) {
        std::vector<std::string> counts;
        if (const auto count = countOf(cards, EvidenceKind::Recall)) counts.push_back(counted(count, "recall card"));
        if (const auto count = countOf(cards, EvidenceKind::Question)) counts.push_back(counted(count, "question"));
        if (counts.empty()) return nullptr;
        const std::string& topic = cards.front().topic;
        const auto toggle = [this, topic] {
            m_unfolded = m_unfolded == topic ? "" : topic;
            redraw();
        };
        return named("more:" + topic,
                     entryRow({topic == m_unfolded ? "down" : "right", joined(counts, " and ")}, toggle));
    }

    Pressable* cardRow(const CardSummary& summary) {
        Entry entry{kindName(summary.card.kind), summary.title};
        if (summary.due && summary.recall) {
            const int daysAhead = daysBetween(study().studyDay(), *summary.due);
            entry.trailing = {daysAhead <= 0 ? badge("Due", Tone::Warn)
                                             : label("Due " + daysAwayText(daysAhead), Type::Caption, Tone::Muted),
                              figure(*summary.recall > 0 ? "recall " + percentText(*summary.recall) : "Missed", 84)};
        } else {
            entry.trailing = {figure("Not tried", 84)};
        }
        return linkRow(session(), summary.card.subjectKey(), entry);
    }

    std::string m_unfolded;  // a topic
};

}  // namespace

Page* makePracticePage(Session& session) { return new PracticePage(session); }

}  // namespace ridgepoint::gui
