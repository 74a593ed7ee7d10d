#include "app/gui/workbench/lab_needs.h"

#include "app/gui/widgets/buttons.h"
#include "app/gui/widgets/meters.h"
#include "app/study/doctor.h"

namespace ridgepoint::gui {
namespace {

// As the doctor names them, the most pressing first.
std::vector<std::string_view> partsNeeded(labs::Language language) {
    switch (language) {
    case labs::Language::Cuda: return {"cuda"};
    case labs::Language::Triton: return {"cuda", "triton"};
    case labs::Language::Cpp: return {"compiler"};
    }
    return {};
}

std::optional<Diagnosis> firstLack(Study& study, labs::Language language) {
    for (const std::string_view part : partsNeeded(language))
        if (Diagnosis found = diagnose(study, part).front(); !found.ok) return found;
    return std::nullopt;
}

}  // namespace

LabNeeds::LabNeeds(Session& session, Session::Work fetched, CudaInstaller installer)
    : m_session(session), m_fetched(std::move(fetched)), m_installer(std::move(installer)) {
    setObjectName("needs");
    hide();
    connect(&m_worker, &Worker::failed, this, [this](const std::string& reason) { m_failure = reason; });
    connect(&m_worker, &Worker::busyChanged, this, &LabNeeds::redraw);
}

void LabNeeds::present(labs::Language language) {
    m_language = language;
    redraw();
}

void LabNeeds::redraw() {
    if (m_worker.isBusy()) return fill(progressRow());
    const std::optional<Diagnosis> lack = firstLack(m_session.study(), m_language);
    setVisible(lack.has_value());
    if (!lack) return;
    if (lack->id != "cuda" || !m_installer.isOfUse()) return fill(row({notice(Tone::Warn, lack->text)}));
    Notice* why = m_failure.empty() ? notice(Tone::Warn, lack->text) : notice(Tone::Fail, m_failure);
    fill(row({grown(why), named("fetchCuda", plainButton("Fetch NVRTC", [this] { fetch(); }))}));
}

QBoxLayout* LabNeeds::progressRow() {
    return row({grown(notice(Tone::Accent, m_stage)), spinner(),
                named("cancelFetch", quietButton("Cancel", [this] { m_worker.cancel(); }))});
}

void LabNeeds::fetch() {
    m_stage = "Fetching NVRTC.";
    m_failure.clear();
    const auto tell = [this](const std::string& stage) {
        QMetaObject::invokeMethod(this, [this, stage] {
            m_stage = stage;
            redraw();
        });
    };
    m_worker.submit([this, tell](const std::stop_token& stop) -> Worker::Sequel {
        m_installer.install(tell, stop);
        return [this] {
            m_fetched();
            Q_EMIT m_session.announced("NVRTC is fetched. Labs can run now.", Tone::Pass, false);
        };
    });
}

}  // namespace ridgepoint::gui
