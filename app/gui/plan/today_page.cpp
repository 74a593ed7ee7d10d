#include "app/gui/pages/entries.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/plan/next_card.h"
#include "app/gui/plan/plan_pages.h"
#include "app/gui/plan/today_tiles.h"
#include "app/gui/plan/welcome.h"
#include "app/gui/widgets/fields.h"
#include "app/study/plan/interviews.h"
#include "app/study/plan/placement.h"
#include "app/study/plan/plan_edits.h"
#include "app/study/plan/steady_pace.h"
#include "app/study/plan/time_taken.h"
#include "base/text.h"

#include <QShortcut>
#include <QStackedLayout>

namespace ridgepoint::gui {
namespace {

class Checklist : public ColumnPage {
public:
    explicit Checklist(Session& session) : ColumnPage(session, listWidth), m_tiles(session) {
        (new QShortcut(Qt::Key_Escape, this, [this] { ask(""); }))->setWhatsThis("Close the form");
    }

    [[nodiscard]] bool isBusy() const override { return m_tiles.isBusy(); }

protected:
    Pieces content() override {
        const Today list = today(study());
        Pieces rows;
        std::string topic;
        for (const TodayTask& entry : list.tasks) {
            if (!entry.task.topic.empty() && std::exchange(topic, entry.task.topic) != entry.task.topic)
                rows.emplace_back(padded(
                    row({named("topicHeading", label(topicTitle(study(), topic), Type::CaptionStrong, Tone::Muted)),
                         grown(rule())},
                        space::apart),
                    18, space::near));
            rows.emplace_back(taskRow(entry));
            if (m_asked == entry.task.id() && takesTimeReport(study(), entry)) rows.emplace_back(tookForm(entry));
        }
        return {pageHeader("Today", longDate(list.date), timeButtons(list)),
                column({m_asked == lessTime ? lessTimeForm() : nullptr, m_tiles.draw(list), nextCard(session(), list),
                        news(list), placementOffer(), rows.empty() ? nullptr : listCard(rows)},
                       space::apart)};
    }

private:
    static constexpr const char* lessTime = "less";

    // Opens the form of that name, and closes any other.
    void ask(const std::string& form) {
        if (std::exchange(m_asked, form) != form) redraw();
        for (QLineEdit* field : findChildren<QLineEdit*>()) {
            if (field->objectName() != qt("minutes:" + form) || !field->isVisible()) continue;
            field->setFocus();
            field->selectAll();
        }
    }

    Pieces timeButtons(const Today& list) {
        const auto more = [this] { session().commitAndSay([this] { return giveMore(study()); }); };
        return {list.next() == nullptr
                    ? nullptr
                    : named("less", plainButton("I have less time", [this] { ask(lessTime); })->withKey(Qt::Key_L)),
                named("more", plainButton("Give me more", more)->withKey(Qt::Key_M))};
    }

    QBoxLayout* minutesForm(std::string_view lead, int initial, std::string_view verb,
                            const std::function<std::string(const std::string&)>& change) {
        auto* minutes = named("minutes:" + m_asked, new Field("20", std::to_string(initial)));
        auto* problem = named("problem", new Notice);
        const auto save = [this, minutes, problem, change] {
            const auto changeAndClose = [&] {
                std::string said = change(minutes->typed());
                m_asked.clear();
                return said;
            };
            session().commitAndSay(changeAndClose, problem);
        };
        minutes->setAccessibleName(qt(fmt::format("{} this many minutes", lead)));
        minutes->onEnter(save);
        return column({row({label(lead), withWidth(72, minutes), label("minutes"), gap(space::near),
                            named("confirm", plainButton(verb, save)), quietButton("Cancel (Esc)", [this] { ask(""); }),
                            spring()}),
                       problem});
    }

    QWidget* lessTimeForm() {
        constexpr int usualMinutes = 20;
        return card({minutesForm("I have only", usualMinutes, "Shorten today",
                                 [this](const std::string& typed) { return onlyHave(study(), typed); }),
                     caption("What you have done stays, and the rest moves to later days.")},
                    space::near);
    }

    QBoxLayout* tookForm(const TodayTask& entry) {
        const auto report = [this, id = entry.task.id()](const std::string& typed) {
            return reportTime(study(), id, typed);
        };
        const std::string_view verb = entry.state == TaskState::Open ? "Mark as done" : "Save";
        return padded(minutesForm("It took", entry.task.minutes, verb, report), 54, space::near);
    }

    static QWidget* remark(IconName icon, std::string_view title, std::string_view text, const Pieces& actions) {
        QBoxLayout* words = column({paragraph(title, Type::Strong), paragraph(text, Type::Body, Tone::Muted)}, 2);
        return frame("card", padded(row({iconView(icon, Tone::Accent), grown(words), row(actions)}, space::apart),
                                    space::card, space::apart));
    }

    QWidget* news(const Today& list) {
        if (list.news.empty() || list.news == m_newsRead) return nullptr;
        const auto dismiss = [this, read = list.news] {
            m_newsRead = read;
            redraw();
        };
        return named("news", remark("info", "What changed", joined(list.news, "\n"),
                                    {named("newsRead", iconButton("cross", "Dismiss", dismiss))}));
    }

    // Only until the user has begun on other work, unless the test is under way.
    QWidget* placementOffer() {
        const PlacementStage stage = placement(study()).stage;
        const bool isUnderWay = stage == PlacementStage::Asking || stage == PlacementStage::Deciding;
        const bool isNewcomer = stage == PlacementStage::NotBegun && !study().progress().habits.firstStudied;
        if (m_hasDeclinedPlacement || (!isUnderWay && !isNewcomer)) return nullptr;
        const auto decline = [this] {
            m_hasDeclinedPlacement = true;
            redraw();
        };
        Button* take =
            plainButton(isUnderWay ? "Finish the test" : "Take the test", session().opener({View::Placement}))
                ->withKey(Qt::Key_P);
        return remark("hint", "Know some of this already?",
                      "An optional placement test of about 15 minutes lets you skip it.",
                      {named("placement", take), named("noPlacement", iconButton("cross", "Not now", decline))});
    }

    QWidget* duration(const TodayTask& entry) {
        const std::string text = durationText(entry.task.minutes);
        if (!takesTimeReport(study(), entry))
            return group(row({spring(), label(text, Type::Body, Tone::Muted), gap(10)}, 0));
        Button* say = quietButton(text, [this, id = entry.task.id()] { ask(id); })->withIcon("clock");
        setPlainToolTip(say, "Say how long it took");
        say->setAccessibleName(qt(text + " planned. Say how long it took"));
        return group(row({spring(), named("took:" + entry.task.id(), say)}, 0));
    }

    Pressable* taskRow(const TodayTask& entry) {
        const Task& task = entry.task;
        const bool isOpen = entry.state == TaskState::Open;
        const auto finish = [this, id = task.id()] { session().commit([&] { finishTask(study(), id); }); };
        const auto skip = [this, id = task.id()] { session().commit([&] { skipTask(study(), id); }); };

        QWidget* mark = nullptr;
        QWidget* aside = nullptr;
        if (isOpen) {
            mark = named("done:" + task.id(), iconButton("circle", "Mark as done", finish));
            aside = named("skip:" + task.id(), quietButton("Skip", skip));
        } else {
            const bool isDone = entry.state == TaskState::Done;
            mark = group(padded(row({isDone ? tickMark(true) : iconView("skipped", Tone::Muted)}), 6, 6));
            aside = badge(isDone ? "Done" : "Skipped", isDone ? Tone::Pass : Tone::Muted);
        }
        QBoxLayout* kind = row({iconView(kindName(task.kind), Tone::Muted, {}, 16),
                                withWidth(64, label(capitalised(kindName(task.kind)), Type::Caption, Tone::Muted))},
                               6);
        const Pieces pieces{mark, grown(paragraph(task.title, Type::Body, isOpen ? Tone::Text : Tone::Muted)), kind,
                            withWidth(116, duration(entry)), withWidth(68, group(row({spring(), aside}, 0)))};
        return named("task:" + task.id(),
                     listRow(task.title, pieces, [this, task] { session().startTask(task); }, space::tight));
    }

    std::string m_asked;  // the open form: lessTime, a task's id, or none
    std::vector<std::string> m_newsRead;
    bool m_hasDeclinedPlacement = false;
    TodayTiles m_tiles;
};

// The checklist, or the first-start form until there is an interview or the hours are set.
class TodayPage : public Page {
public:
    explicit TodayPage(Session& session) : Page(session), m_checklist(new Checklist(session)) {
        m_stack->addWidget(m_checklist);
    }

    void open(const Route&) override { refresh(); }
    [[nodiscard]] bool isBusy() const override { return isVisible() && m_checklist->isBusy(); }

    void refresh() override {
        QWidget* shown = m_checklist;
        if (hasToldNothing(study())) {
            if (m_welcome == nullptr) m_stack->addWidget(m_welcome = welcome(session()));
            shown = m_welcome;
        } else {
            m_checklist->refresh();
        }
        m_stack->setCurrentWidget(shown);
        setFocusProxy(shown);
    }

private:
    QStackedLayout* m_stack = new QStackedLayout(this);
    Checklist* m_checklist;
    QWidget* m_welcome = nullptr;
};

}  // namespace

Page* makeTodayPage(Session& session) { return new TodayPage(session); }

}  // namespace ridgepoint::gui
