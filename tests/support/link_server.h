#pragma once

#include "base/text.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <thread>

namespace ridgepoint::test {

// Holds a loopback port. Until it serves, a connection to that port is refused.
class LinkServer {
public:
    LinkServer() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        REQUIRE(bind(m_socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
        REQUIRE(getsockname(m_socket, reinterpret_cast<sockaddr*>(&address), &size) == 0);
        m_port = ntohs(address.sin_port);
    }

    ~LinkServer() {
        shutdown(m_socket, SHUT_RDWR);
        if (m_thread.joinable()) m_thread.join();
        close(m_socket);
    }

    // Connections are let in, and get no answer.
    void stall() const { REQUIRE(listen(m_socket, 16) == 0); }

    void serve() {
        stall();
        m_thread = std::thread([this] {
            for (int client = 0; (client = accept4(m_socket, nullptr, nullptr, SOCK_CLOEXEC)) >= 0; close(client))
                answer(client);
        });
    }

    [[nodiscard]] std::string url(std::string_view path) const {
        return fmt::format("http://127.0.0.1:{}/{}", m_port, path);
    }

    std::atomic<bool> hasLostThePage = false;

private:
    [[nodiscard]] std::string statusFor(const std::string& request) const {
        if (request.starts_with("HEAD /shy ")) return "405 No";
        const std::string path = split(request + "  ", ' ')[1];
        if (path == "/renamed") return "301 Moved\r\nLocation: /shy";
        if (path == "/to-the-front") return "302 Found\r\nLocation: /";
        if (path == "/guarded") return "403 No";
        return path == "/" || path == "/shy" || (path == "/page" && !hasLostThePage) ? "200 OK" : "404 No";
    }

    void answer(int client) const {
        std::string request;
        for (char byte = 0; !request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1;) request += byte;
        const std::string reply =
            "HTTP/1.1 " + statusFor(request) + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
        send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
    }

    int m_socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int m_port = 0;
    std::thread m_thread;
};

// The topic "mine", with resources r0, r1 and so on.
inline void writeTopicWithLinks(const TemporaryFolder& home, const std::vector<std::string>& urls) {
    std::string text = "title = 'Mine'\nsummary = 'Mine.'\nlesson_minutes = 5\n";
    for (std::size_t index = 0; index < urls.size(); ++index)
        text += fmt::format("[[resources]]\nid = 'r{}'\nrole = 'deeper'\ntitle = 'T'\nauthor = 'A'\nurl = '{}'\n"
                            "minutes = 5\ncost = 'free'\nwhy = 'W'\nread = 'R'\nskip = 'S'\nseen = 'not checked'\n",
                            index, urls[index]);
    home.write("content/topics/mine/topic.toml", text);
    home.write("content/topics/mine/lesson.md", "Mine.\n");
}

}  // namespace ridgepoint::test
