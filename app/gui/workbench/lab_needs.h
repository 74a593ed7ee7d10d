#pragma once

#include "app/gui/session.h"
#include "app/gui/worker.h"
#include "app/study/labs/install.h"
#include "labs/compile/language.h"

namespace ridgepoint::gui {

// Tests put their own in its place.
struct CudaInstaller {
    std::function<bool()> isOfUse = canInstallCuda;
    std::function<decltype(installCuda)> install = installCuda;
};

// What this computer lacks to run a language, and how to get it. NVRTC is fetched from here. Hidden if nothing lacks.
class LabNeeds : public Slot {
public:
    LabNeeds(Session& session, Session::Work fetched, CudaInstaller installer = {});
    // Once it has a parent.
    void present(labs::Language language);

private:
    void redraw();
    void fetch();
    [[nodiscard]] QBoxLayout* progressRow();

    Session& m_session;
    Session::Work m_fetched;
    CudaInstaller m_installer;
    labs::Language m_language = labs::Language::Cuda;
    std::string m_stage;
    std::string m_failure;
    Worker m_worker;
};

}  // namespace ridgepoint::gui
