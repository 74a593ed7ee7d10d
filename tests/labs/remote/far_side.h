#pragma once

#include "base/running_child.h"
#include "labs/runner/remote/link.h"
#include "tests/support/comes_true.h"
#include "tests/support/files.h"
#include "tests/support/variable.h"

#include <list>
#include <map>

namespace ridgepoint::test {

// A port of this machine's loopback that nothing else can take. It refuses connections, or takes them and is mute.
class HeldPort {
public:
    explicit HeldPort(bool listens = false);
    ~HeldPort();
    HeldPort(const HeldPort&) = delete;
    HeldPort& operator=(const HeldPort&) = delete;

    [[nodiscard]] int number() const { return m_number; }

private:
    int m_socket;
    int m_number = 0;
};

// Another machine, as far as a folder can be one: its own home, /tmp and programs, and a real sshd on demand.
// While it lasts, `ssh` is the real one with a config of its own, and `srun` a stand-in that notes its words.
class FarSide {
public:
    FarSide();

    // Returns the backend, whose host is also known as `box`. `settings` go first in sshd_config, so they hold.
    std::string startSshd(const std::string& settings = "");
    // "gpu", "ssh", "srun" or "ssh srun", as a backend.
    [[nodiscard]] std::string reachedBy(std::string_view way);
    // Shell commands that run first at each login, and in srun.
    void atLogin(const std::string& commands) const { folder.write("login.rc", commands); }
    void inSrun(const std::string& commands) const { folder.write("srun.rc", commands); }
    void addProgram(const std::string& name, const std::string& commands) const;

    // Has the runner run `commands` as a host lab's test, and returns what they printed.
    std::string run(const std::string& backend, const std::string& commands = "echo hello");
    // Commands that leave a process in a session of its own, stop the runner dead, and make isStuck() true.
    [[nodiscard]] std::string getStuck() const;
    [[nodiscard]] bool isStuck() const { return exists(path("stuck")); }

    [[nodiscard]] std::filesystem::path path(std::string_view name) const { return folder.path() / name; }
    [[nodiscard]] std::vector<std::filesystem::path> filesIn(std::string_view name) const;
    // The command lines of all that was started for a job, on either side.
    [[nodiscard]] std::map<pid_t, std::string> processes() const;
    [[nodiscard]] pid_t processWith(std::string_view words) const;
    [[nodiscard]] bool comesToRest() const;

    TemporaryFolder folder;
    std::chrono::seconds deadline{120};
    labs::LinkLimits limits;
    std::stop_source stop;
    std::vector<std::string> progress;
    std::function<void(const std::string&)> onProgress;

private:
    std::list<Variable> m_variables;
    std::optional<RunningChild> m_sshd;
};

}  // namespace ridgepoint::test
