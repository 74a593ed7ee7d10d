#include "tests/labs/remote/far_side.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "labs/runner/wire.h"
#include "tests/support/catch.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <fstream>
#include <span>

namespace ridgepoint::test {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& file) {
    std::string text;
    std::getline(std::ifstream(file), text, '\xFF');
    return text;
}

void makeKey(const fs::path& file) {
    REQUIRE(runChild({findOnPath("ssh-keygen").value(), {"-q", "-t", "ed25519", "-N", "", "-f", file}}).succeeded());
}

}  // namespace

HeldPort::HeldPort(bool listens) : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(bind(m_socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(getsockname(m_socket, reinterpret_cast<sockaddr*>(&address), &size) == 0);
    if (listens) REQUIRE(listen(m_socket, 1) == 0);
    m_number = ntohs(address.sin_port);
}

HeldPort::~HeldPort() { close(m_socket); }

FarSide::FarSide() {
    const std::string root = folder.path();
    for (const char* name : {"home", "tmp"}) create_directory(path(name));
    atLogin("");
    inSrun("");
    folder.write("ssh_config",
                 fmt::format("HostName 127.0.0.1\nHostKeyAlias box\nIdentityFile {0}/key\n"
                             "IdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile {0}/known_hosts\n"
                             "GlobalKnownHostsFile /dev/null\nKexAlgorithms curve25519-sha256\n"
                             "RequestTTY force\nLogLevel QUIET\n",
                             root));
    addProgram("ssh", fmt::format("exec {} -F '{}/ssh_config' \"$@\"", findOnPath("ssh").value().string(), root));
    addProgram("srun", fmt::format("cd '{0}'\nprintf '<%s>' \"$@\" >>srun.log\nexport HOME='{0}/home' XDG_CACHE_HOME=\n"
                                   ". ./srun.rc\nshift $(($# - 1))\nexec \"$@\"",
                                   root));
    m_variables.emplace_back("PATH", fmt::format("{}/bin:{}", root, environmentValue("PATH").value()));
    m_variables.emplace_back("TMPDIR", path("tmp"));
    m_variables.emplace_back("RIDGEPOINT_RUNNERS", "");
}

void FarSide::addProgram(const std::string& name, const std::string& commands) const {
    permissions(folder.write("bin/" + name, "#!/bin/sh\n" + commands + "\n"), fs::perms::owner_all);
}

std::string FarSide::startSshd(const std::string& settings) {
    const std::string root = folder.path();
    const int port = HeldPort().number();
    for (const char* name : {"key", "host_key"}) makeKey(path(name));
    folder.write("known_hosts", "box " + readFile(path("host_key.pub")));
    folder.write("ssh_config", fmt::format("{}Port {}\n", readFile(path("ssh_config")), port));
    addProgram("log-in", fmt::format(". '{}/login.rc'\nexec sh -c \"$SSH_ORIGINAL_COMMAND\"", root));
    folder.write("sshd_config",
                 fmt::format("{1}\nListenAddress 127.0.0.1:{2}\nHostKey {0}/host_key\nAuthorizedKeysFile {0}/key.pub\n"
                             "PidFile none\nStrictModes no\nUsePAM no\nPermitRootLogin prohibit-password\n"
                             "PasswordAuthentication no\nKbdInteractiveAuthentication no\nPermitUserRC no\n"
                             "SetEnv HOME={0}/home TMPDIR={0}/tmp PATH={0}/bin:/usr/bin:/bin\n"
                             "ForceCommand exec {0}/bin/log-in\n",
                             root, settings, port));
    // As root, sshd insists on the folder that its service would have made.
    if (geteuid() == 0) fs::create_directories("/run/sshd");
    RunningChild& sshd = m_sshd.emplace(ChildCommand{.program = "/usr/sbin/sshd",
                                                     .arguments = {"-D", "-e", "-f", path("sshd_config")},
                                                     .environment = {"PATH=/usr/bin:/bin", "TMPDIR=/tmp"}});
    const auto isListening = [&] { return sshd.errors().find("Server listening") != std::string::npos; };
    while (!isListening() && (sshd.exchange() || !sshd.hasExited())) {
    }
    INFO(sshd.errors());
    REQUIRE(isListening());
    return fmt::format("ssh://127.0.0.1:{}", port);
}

std::string FarSide::reachedBy(std::string_view way) {
    if (way == "gpu") return "gpu";
    if (way == "srun") return "launch:srun --gpus=1";
    const std::string host = startSshd();
    return way == "ssh" ? host : "launch:ssh box srun --gpus=1";
}

std::string FarSide::run(const std::string& backend, const std::string& commands) {
    const std::string script = "#!/bin/sh\n" + commands + "\n";
    const auto bytes = std::as_bytes(std::span(script));
    const labs::Job job{.program = {.language = labs::Language::Cpp, .executable = {bytes.begin(), bytes.end()}},
                        .calls = {{}}};
    const auto note = [&](const std::string& news) {
        progress.push_back(news);
        if (onProgress) onProgress(news);
    };
    const std::string reply =
        askRunner(labs::parseBackend(backend), "simulate", encode(job), deadline, stop.get_token(), note, limits);
    return labs::decode<labs::Report>(reply).value().calls.at(0).run.output;
}

std::string FarSide::getStuck() const {
    return fmt::format("setsid sleep 600 &\nkill -STOP $PPID\ntouch '{}'\nsleep 600", path("stuck").string());
}

std::vector<fs::path> FarSide::filesIn(std::string_view name) const {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(path(name)))
        if (entry.is_regular_file()) files.push_back(entry.path());
    return files;
}

std::map<pid_t, std::string> FarSide::processes() const {
    std::map<pid_t, std::string> found;
    for (const auto& entry : fs::directory_iterator("/proc")) {
        const auto id = parseNumber<pid_t>(entry.path().filename().string());
        if (id && contentsOf(entry.path() / "environ").find("TMPDIR=" + path("tmp").string()) != std::string::npos)
            found[*id] = joined(split(contentsOf(entry.path() / "cmdline"), '\0'), " ");
    }
    return found;
}

pid_t FarSide::processWith(std::string_view words) const {
    for (const auto& [id, line] : processes())
        if (line.find(words) != std::string::npos) return id;
    throw std::logic_error(fmt::format("No process has \"{}\".", words));
}

bool FarSide::comesToRest() const {
    return comesTrue([&] { return processes().empty(); });
}

}  // namespace ridgepoint::test
