#include "labs/runner/remote/backend.h"

#include "base/error.h"
#include "base/text.h"

#include <arpa/inet.h>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace ridgepoint::labs {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view sshPrefix = "ssh://";
constexpr std::string_view launchPrefix = "launch:";
constexpr std::size_t longestText = 2000;

// ssh pastes the host and the user into the ProxyCommand of its config, which a shell reads.
bool isPlainName(std::string_view name, std::string_view alsoAllowed) {
    const auto isAllowed = [&](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9') ||
               alsoAllowed.find(each) != std::string_view::npos;
    };
    return !name.empty() && name.front() != '-' && std::ranges::all_of(name, isAllowed);
}

bool isIpv6(std::string_view host) {
    in6_addr address{};
    return isPlainName(host, ":.%_-") &&
           inet_pton(AF_INET6, std::string(host.substr(0, host.find('%'))).c_str(), &address) == 1;
}

// Returns what follows the user.
std::string_view takeUser(std::string_view address, Backend& backend) {
    const std::size_t at = address.rfind('@');
    if (at == std::string_view::npos) return address;
    const std::string user(address.substr(0, at));
    if (user.find(':') != std::string::npos)
        throw badInput("A backend cannot hold a password. Leave it out, and log in with a key.");
    if (!isPlainName(user, "._-+@"))
        throw badInput("\"{}\" is not a user name. Give letters, digits and . _ - + @, or put it in ~/.ssh/config.",
                       user);
    backend.sshOptions.insert(backend.sshOptions.end(), {"-l", user});
    return address.substr(at + 1);
}

// Returns what comes before the port.
std::string_view takePort(std::string_view address, Backend& backend) {
    const std::size_t colon = address.rfind(':');
    if (colon == std::string_view::npos || address.ends_with(']') || isIpv6(address)) return address;
    const int port = parseNumber<int>(address.substr(colon + 1)).value_or(0);
    if (port < 1 || port > 65535)
        throw badInput("\"{}\" is not a port. Give a number from 1 to 65535.", address.substr(colon + 1));
    backend.sshOptions.insert(backend.sshOptions.end(), {"-p", std::to_string(port)});
    return address.substr(0, colon);
}

void readAddress(std::string_view address, Backend& backend) {
    if (address.ends_with('/')) address.remove_suffix(1);
    const std::string_view host = takePort(takeUser(address, backend), backend);
    const bool inBrackets = host.starts_with('[') && host.ends_with(']');
    backend.host = inBrackets ? host.substr(1, host.size() - 2) : host;
    if (!isIpv6(backend.host) && (inBrackets || !isPlainName(host, "._-+")))
        throw badInput("\"{}\" is not a host. Give a name, an address or a Host of ~/.ssh/config, as in "
                       "ssh://me@box:22 or ssh://[::1]:22.",
                       host);
}

// Quotes group, and a backslash outside single quotes keeps the next character. Nothing is expanded.
Words commandWords(std::string_view command) {
    Words words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char each = command[at];
        if (each == ' ' && quote == 0) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) words.emplace_back();
        if (each == '\\' && quote != '\'' && at + 1 < command.size())
            words.back() += command[++at];
        else if (each == quote)
            quote = 0;
        else if (quote == 0 && (each == '\'' || each == '"'))
            quote = each;
        else
            words.back() += each;
    }
    if (quote != 0) throw badInput("The launcher opens a {} and does not close it. Close the quote.", quote);
    return words;
}

// Moves the options at the front of `words` to the backend. The letters are those of ssh(1) that take a value.
void takeSshOptions(Words& words, Backend& backend) {
    while (!words.empty() && words.front().starts_with('-')) {
        const std::string option = words.front();
        words.erase(words.begin());
        if (option == "--") return;
        backend.sshOptions.push_back(option);
        if (option.find_first_of("BbcDEeFIiJLlmOoPpQRSWw") != option.size() - 1 || words.empty()) continue;
        backend.sshOptions.push_back(words.front());
        words.erase(words.begin());
    }
}

// ssh would hand the rest of the words to a shell, so it is taken apart from them.
void takeSsh(Words& words, Backend& backend) {
    words.erase(words.begin());
    takeSshOptions(words, backend);
    if (words.empty()) throw badInput("The launcher's ssh names no host. Write it as launch:ssh HOST srun --gpus=1.");
    const std::string_view address = words.front();
    readAddress(address.substr(address.starts_with(sshPrefix) ? sshPrefix.size() : 0), backend);
    words.erase(words.begin());
    takeSshOptions(words, backend);
    // As people write it for a shell: ssh login 'srun --gpus=1'.
    if (words.size() == 1) words = commandWords(words.front());
}

void readLauncher(std::string_view command, Backend& backend) {
    backend.launcher = commandWords(command);
    if (!backend.launcher.empty() && backend.launcher.front() == "ssh") takeSsh(backend.launcher, backend);
    const bool namesProgram = backend.launcher.empty()
                                  ? !backend.host.empty()
                                  : !backend.launcher.front().empty() && !backend.launcher.front().starts_with('-');
    if (!namesProgram) throw badInput("The launcher names no program. Write it as \"launch:srun --gpus=1\".");
}

}  // namespace

std::string Backend::place() const {
    if (isSimulator()) return "the simulator";
    if (launcher.empty()) return host.empty() ? "this machine" : host;
    return fmt::format("{}'s node{}", std::filesystem::path(launcher.front()).filename().string(),
                       host.empty() ? "" : " behind " + host);
}

Backend parseBackend(std::string_view text) {
    text = trimmed(text);
    if (text.size() > longestText || std::ranges::any_of(text, [](unsigned char each) { return each < ' '; }))
        throw badInput("A backend is one line of at most {} characters, with no tabs.", withThousands(longestText));
    Backend backend{.text = std::string(text)};
    if (text == "gpu") {
        backend.kind = Backend::Kind::LocalGpu;
    } else if (text.starts_with(sshPrefix)) {
        backend.kind = Backend::Kind::Ssh;
        readAddress(text.substr(sshPrefix.size()), backend);
    } else if (text.starts_with(launchPrefix)) {
        backend.kind = Backend::Kind::Launcher;
        readLauncher(text.substr(launchPrefix.size()), backend);
    } else if (text != "sim") {
        throw badInput("\"{}\" is not a backend. Use sim, gpu, ssh://[USER@]HOST[:PORT] or launch:COMMAND.", text);
    }
    return backend;
}

}  // namespace ridgepoint::labs
