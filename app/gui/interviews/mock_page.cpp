#include "app/gui/interviews/interview_pages.h"
#include "app/gui/interviews/mock_bench.h"
#include "app/gui/interviews/mock_views.h"
#include "app/gui/interviews/question_sheet.h"
#include "app/gui/pages/answer_box.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/passages.h"
#include "base/text.h"

#include <QStackedLayout>
#include <QTimer>

namespace ridgepoint::gui {
namespace {

constexpr int savingMilliseconds = 15'000;  // the most that a crash can lose

class DrawnColumn : public ColumnPage {
public:
    DrawnColumn(Session& session, std::function<Pieces()> draw)
        : ColumnPage(session, listWidth), m_draw(std::move(draw)) {}
    using ColumnPage::scrollToTop;
    using ColumnPage::setFooter;

protected:
    Pieces content() override { return m_draw(); }

private:
    std::function<Pieces()> m_draw;
};

class MockPage : public Page {
public:
    explicit MockPage(Session& session)
        : Page(session), m_stopwatch(session.ticker()),
          m_sheet(session, {true, [this] { m_column->refresh(); }, [this] { recordQuestion(); }}),
          m_column(new DrawnColumn(session, [this] { return content(); })) {
        m_stack->addWidget(m_column);
        connect(&m_saving, &QTimer::timeout, this, [this] { this->session().attempt([this] { saveWork(); }); });
        m_saving.start(savingMilliseconds);
    }

    void open(const Route& route) override {
        const auto id = parseNumber<int>(route.id);
        if (m_hasUnsavedWork && id != m_mock.id) saveWork();
        m_mock = id ? findMock(study(), *id)
                    : proposeMock(study(), {route.id.empty() ? std::string(mustKnowAddress) : route.id});
        m_task = route.task;
        present();
    }

    void refresh() override {
        if (m_mock.id != 0) {
            const std::vector<Mock> mocks = listMocks(study());
            const auto kept = std::ranges::find(mocks, m_mock.id, &Mock::id);
            m_mock = kept != mocks.end() ? *kept : proposeMock(study(), {m_mock.address});  // its start was undone
        }
        present();
    }

    // What could not be saved on leaving is tried again, until it is.
    void saveWork() override {
        if (!isUnderWay() || !(isVisible() || m_hasUnsavedWork)) return;
        m_hasUnsavedWork = true;
        if (m_bench != nullptr) m_bench->save();
        StepDraft draft = isAt(EvidenceKind::Question) ? m_sheet.draft() : loadDraft(study(), m_mock);
        draft.answer.seconds = stepSeconds();
        saveDraft(study(), m_mock, draft);
        m_hasUnsavedWork = false;
    }

    [[nodiscard]] bool isBusy() const override { return m_bench != nullptr && m_bench->isBusy(); }

protected:
    void showEvent(QShowEvent*) override { runClock(); }
    void hideEvent(QHideEvent*) override { m_stopwatch.setRunning(false); }

private:
    [[nodiscard]] bool isUnderWay() const { return m_mock.id != 0 && !m_mock.isOver(); }
    [[nodiscard]] bool isAt(EvidenceKind kind) const { return isUnderWay() && m_mock.current().subject.kind == kind; }
    [[nodiscard]] double stepSeconds() const { return m_draftSeconds + m_stopwatch.seconds(); }
    void runClock() { m_stopwatch.setRunning(isVisible() && isUnderWay() && !isBusy()); }

    void present() {
        const std::string place =
            fmt::format("{}:{}:{}:{}", m_mock.id, m_mock.seed, m_mock.stepsDone(), m_mock.isOver());
        const bool hasMoved = std::exchange(m_place, place) != place;
        if (hasMoved) takeUpStep();
        runClock();
        QWidget* shown = m_column;
        if (isAt(EvidenceKind::Lab)) {
            bench().present(m_mock, row({grown(heading()), gap(space::near), clock()}));
            shown = m_bench;
        } else {
            m_answerBox = nullptr;
            m_column->refresh();
        }
        m_stack->setCurrentWidget(shown);
        setFocusProxy(shown == m_column && m_answerBox != nullptr ? m_answerBox : shown);
        if (isVisible() && (hasMoved || m_answerBox != nullptr)) setFocus();
    }

    void takeUpStep() {
        if (m_bench != nullptr) m_bench->cancel();
        const StepDraft draft = isUnderWay() ? loadDraft(study(), m_mock) : StepDraft{};
        if (isAt(EvidenceKind::Question)) m_sheet.ask(mockQuestion(study(), m_mock), draft);
        m_draftSeconds = draft.answer.seconds;
        m_stopwatch.reset();
        m_column->scrollToTop();
    }

    MockBench& bench() {
        if (m_bench == nullptr)
            m_stack->addWidget(m_bench = new MockBench(session(), {[this] { return stepSeconds(); },
                                                                   [this] { runClock(); }, [this] { afterStep(); }}));
        return *m_bench;
    }

    // The route becomes the mock's id, so that Back leads to its report and not to a new draw.
    void afterStep() {
        if (isVisible()) session().open({View::Mock, std::to_string(m_mock.id), m_task});
    }

    // Saved first, so that an undo finds the step as it was.
    void doStep(const std::function<Mock()>& step, Notice* problem = nullptr) {
        const auto work = [&] {
            saveWork();
            step();
        };
        if (session().attempt(work, problem)) afterStep();
    }

    void recordQuestion() {
        QuestionAnswer answer = m_sheet.draft().answer;
        answer.seconds = stepSeconds();
        doStep([&] { return answerMockQuestion(study(), m_mock, answer); });
    }

    QBoxLayout* clock() {
        return clockView([this] { return m_mock.total().seconds + stepSeconds(); }, m_mock.minutes);
    }

    QBoxLayout* heading() {
        const auto end = [this] { doStep([this] { return endMock(study(), m_mock); }); };
        return row({backButton(session()), grown(paragraph(m_mock.title, Type::Body, Tone::Muted)),
                    badge(fmt::format("Step {} of {}", m_mock.stepsDone() + 1, m_mock.steps.size())),
                    named("end", quietButton("End now", end)->withKey(Qt::CTRL | Qt::SHIFT | Qt::Key_E))});
    }

    Pieces content() {
        if (m_mock.id == 0) return briefing();
        if (m_mock.isOver()) return report();
        Pieces pieces{heading()};
        Pieces footer{clock(), gap(space::near)};
        if (isAt(EvidenceKind::Question)) {
            std::ranges::move(m_sheet.content(), std::back_inserter(pieces));
            std::ranges::move(m_sheet.footer(), std::back_inserter(footer));
        } else {
            pieces.emplace_back(numberStep(footer));
        }
        m_column->setFooter(footer);
        return pieces;
    }

    Pieces briefing() {
        const auto start = [this] {
            if (session().attempt([this] { m_mock.id = startMock(study(), m_mock).id; })) afterStep();
        };
        m_column->setFooter({footerStatus("The clock starts with the first step."),
                             named("start", primaryButton("Start", start)->withKey(Qt::Key_Return))});
        return mockBriefing(session(), m_mock);
    }

    Pieces report() {
        Button* next = m_task.empty() ? primaryButton("See the plan", session().opener({View::Plan}))
                                      : primaryButton("Go on with today", [this] { session().continueToday(m_task); });
        m_column->setFooter(
            {footerStatus("This report is kept under Mocks."),
             named("again", plainButton("Another like it", session().opener({View::Mock, m_mock.address}))
                                ->withKey(Qt::CTRL | Qt::Key_R)),
             named("next", next->withKey(Qt::Key_Return))});
        return mockReport(session(), m_mock);
    }

    QBoxLayout* numberStep(Pieces& footer) {
        const NumberAsked asked = mockNumber(study(), m_mock);
        auto* problem = named("problem", new Notice);
        const auto answer = [this, problem](const std::string& typed) {
            doStep([&] { return answerMockNumber(study(), m_mock, typed, stepSeconds()); }, problem);
        };
        const auto enter = [this, answer] {
            if (!trimmed(m_answerBox->typed()).empty()) answer(m_answerBox->typed());
        };
        // Named for this one number, or what was typed would carry over to the next.
        m_answerBox = new AnswerBox(fmt::format("answer:{}:{}", m_place, asked.earlier.size()), enter, nullptr);
        m_answerBox->ask(asked.problem.key);
        footer.insert(footer.end(),
                      {footerStatus(fmt::format("Number {} of {}. The verdicts come in the report.",
                                                asked.earlier.size() + 1, asked.count)),
                       named("giveUp", quietButton("Give up", [answer] { answer(""); })->withKey(Qt::CTRL | Qt::Key_G)),
                       named("check", primaryButton("Answer", enter)->withKey(Qt::Key_Return))});
        std::vector<std::string> earlier;
        for (const ChainAnswer& one : asked.earlier)
            earlier.push_back(one.title + ": " + (one.typed.empty() ? "given up" : one.typed));
        return column({paragraph(m_mock.current().title, Type::Section),
                       asked.scenario.empty() ? nullptr
                                              : card({paragraph(asked.scenario, Type::Reading),
                                                      earlier.empty() ? nullptr : numberedSteps(earlier)}),
                       card({named("prompt", paragraph(asked.problem.prompt, Type::Reading)),
                             paragraphIfAny(asked.carried, Type::Caption, Tone::Muted), m_answerBox, problem})},
                      space::card);
    }

    Mock m_mock;
    std::string m_task;
    std::string m_place;  // of the step that was taken up
    double m_draftSeconds = 0;  // spent on it before then
    bool m_hasUnsavedWork = false;
    Stopwatch m_stopwatch;
    QTimer m_saving;
    QuestionSheet m_sheet;
    QStackedLayout* m_stack = new QStackedLayout(this);
    DrawnColumn* m_column;
    MockBench* m_bench = nullptr;
    AnswerBox* m_answerBox = nullptr;
};

}  // namespace

Page* makeMockPage(Session& session) { return new MockPage(session); }

}  // namespace ridgepoint::gui
