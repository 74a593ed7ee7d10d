#include "app/gui/settings/sections.h"
#include "app/gui/widgets/fields.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/worker.h"
#include "app/study/doctor.h"
#include "app/study/labs/backend_choice.h"
#include "base/text.h"

#include <array>

namespace ridgepoint::gui {
namespace {

using Kind = labs::Backend::Kind;

struct Way {
    Kind kind;
    std::string_view title;
    std::string_view text;  // the backend, or what stands before the typed part
    std::string_view explanation;
    std::string_view fieldName{};  // empty if nothing is typed
    std::string_view example{};
};

constexpr std::array<Way, 4> ways{{
    {Kind::Simulator, "Simulator", "sim", "All runs are simulated: you get counts and ceilings, and no times."},
    {Kind::LocalGpu, "This machine", "gpu", "The NVIDIA GPU in this machine. It needs only the driver."},
    {Kind::Ssh, "ssh host", "ssh://",
     "Through your own ssh and its config, with a key and no prompt. The host needs only the driver.",
     "Host, as [USER@]HOST[:PORT]", "me@gpu-box"},
    {Kind::Launcher, "Launcher", "launch:",
     "A command that starts another on a GPU node, such as srun --gpus=1 or kubectl exec -i POD --. Put ssh HOST "
     "first to start it on a login node.",
     "Launcher command", "ssh login srun --gpus=1"},
}};

const Way& wayOf(Kind kind) { return *std::ranges::find(ways, kind, &Way::kind); }

class BackendSection : public SettingsSection {
public:
    explicit BackendSection(Session& session) : m_session(session) {
        Pieces choices;
        for (const Way& way : ways) {
            m_buttons.push_back(named(fmt::format("backend:{}", way.title),
                                      new Button(Button::Look::Tab, way.title, [this, &way] { pick(way); })));
            choices.emplace_back(m_buttons.back());
        }
        m_field->onEnter([this] { test(); });
        Button* cancel = quietButton("Cancel", [this] { m_worker.cancel(); })->withKey(Qt::CTRL | Qt::Key_Period);
        m_busy = group(row({spinner(), grown(m_stage), named("cancelTest", cancel)}));
        QBoxLayout* heading = column({paragraph("Backend", Type::Strong), m_inUse}, space::hair);
        setLayout(column({card({row({grown(heading), row(choices, 0)}, space::card),
                                row({grown(column({m_explanation, m_field})), column({spring(), m_test})}, space::card),
                                m_busy, m_finding, rule(), m_tools})}));
        m_busy->hide();
        connect(&m_worker, &Worker::busyChanged, this, [this] { m_busy->setVisible(m_worker.isBusy()); });
        connect(&m_worker, &Worker::failed, this, [this](const std::string& why) { m_finding->say(Tone::Fail, why); });
    }

    void refresh() override {
        const labs::Backend chosen = chosenBackend(m_session.study());
        if (std::exchange(m_chosen, chosen.text) == chosen.text) return;
        m_inUse->present(chosen.isSimulator()
                             ? "Choose one to time your kernels with Run on GPU."
                             : fmt::format("Run on GPU uses {}. Saving still simulates.", chosen.place()));
        if (!m_field->isModified()) present(wayOf(chosen.kind));  // what is typed and not yet saved stays
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        m_session.attempt([this] {
            m_tools->fill(column({tool("NVRTC", "cuda"), tool("Triton", "triton"), tool("nvdisasm", "nvdisasm")}));
        });
    }

private:
    QBoxLayout* tool(std::string_view title, std::string_view part) {
        const Diagnosis found = diagnose(m_session.study(), part).at(0);
        const Tone tone = found.ok ? Tone::Pass : Tone::Warn;
        return row({atTop(iconView(iconFor(tone), tone, found.ok ? "Found" : "Not found")),
                    atTop(withWidth(80, label(title, Type::Strong))),
                    grown(paragraph(found.text, Type::Body, Tone::Muted))});
    }

    void present(const Way& way) {
        m_way = &way;
        m_worker.cancel();
        m_finding->dismiss();
        for (std::size_t index = 0; index < ways.size(); ++index) {
            const bool isShown = &ways[index] == m_way;
            m_buttons[index]->setCurrent(isShown);
            m_buttons[index]->withIcon(isShown ? "check" : "")->updateGeometry();
            m_buttons[index]->setAccessibleName(
                qt(fmt::format("Backend: {}{}", ways[index].title, isShown ? ", chosen" : "")));
        }
        m_explanation->present(way.explanation);
        const std::optional<labs::Backend> last = lastBackend(m_session.study(), way.kind);
        m_field->setText(last ? qt(last->text.substr(way.text.size())) : QString());
        m_field->setPlaceholderText(qt(way.example));
        m_field->setAccessibleName(qt(way.fieldName));
        m_field->setHidden(way.fieldName.empty());
        m_test->setText(way.fieldName.empty() ? "Test" : "Save and test");
        m_test->setHidden(way.kind == Kind::Simulator);
    }

    void pick(const Way& way) {
        if (&way != m_way && !m_session.attempt([&] { present(way); })) return;
        if (way.fieldName.empty() || !m_field->typed().empty())
            save();
        else
            m_field->setFocus();
    }

    bool save() {
        const std::string typed(trimmed(m_field->typed()));
        const std::string text = typed.starts_with(m_way->text) ? typed : fmt::format("{}{}", m_way->text, typed);
        const auto choose = [&] {
            chooseBackend(m_session.study(), text);
            m_field->setModified(false);
        };
        m_finding->dismiss();
        return text == m_chosen || m_session.commit(choose, m_finding);
    }

    void test() {
        m_worker.cancel();
        if (!save()) return;
        m_stage->present("Testing.");
        m_worker.submit([this, backend = labs::parseBackend(m_chosen)](const std::stop_token& stop) -> Worker::Sequel {
            const auto progress = [this](const std::string& stage) {
                QMetaObject::invokeMethod(m_stage, [this, stage] { m_stage->present(stage); }, Qt::QueuedConnection);
            };
            return [this, found = diagnoseBackend(backend, stop, progress)] {
                m_finding->say(found.ok ? Tone::Pass : Tone::Warn, found.text);
            };
        });
    }

    Session& m_session;
    std::string m_chosen;
    const Way* m_way = &ways.front();
    std::vector<Button*> m_buttons;
    Label* m_inUse = paragraph("", Type::Caption, Tone::Muted);
    Label* m_explanation = paragraph("", Type::Body, Tone::Muted);
    Field* m_field = named("backend", new Field(""));
    Button* m_test = named("testBackend", plainButton("Test", [this] { test(); }));
    Label* m_stage = paragraph("", Type::Body, Tone::Muted);
    QWidget* m_busy = nullptr;
    Notice* m_finding = named("finding", new Notice);
    Slot* m_tools = new Slot;
    Worker m_worker;
};

}  // namespace

SettingsSection* backendSection(Session& session) { return new BackendSection(session); }

}  // namespace ridgepoint::gui
