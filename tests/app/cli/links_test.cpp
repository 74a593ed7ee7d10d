#include "base/text.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/variable.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <thread>

using namespace ridgepoint;
using test::mentions;

namespace {

// Holds a loopback port. Until it serves, a connection to that port is refused.
class Server {
public:
    Server() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        REQUIRE(bind(m_socket, reinterpret_cast<sockaddr*>(&address), size) == 0);
        REQUIRE(getsockname(m_socket, reinterpret_cast<sockaddr*>(&address), &size) == 0);
        m_port = ntohs(address.sin_port);
    }

    ~Server() {
        shutdown(m_socket, SHUT_RDWR);
        if (m_thread.joinable()) m_thread.join();
        close(m_socket);
    }

    void serve() {
        REQUIRE(listen(m_socket, 16) == 0);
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

// Only their own topic is ever checked, and all its resources are on ports that the test holds.
struct LinkChecker : test::Terminal {
    Server server;
    Server closed;
    test::Variable noProxy{"no_proxy", "127.0.0.1"};

    void writeTopic(const std::vector<std::string>& urls) const {
        std::string text = "title = 'Mine'\nsummary = 'Mine.'\nlesson_minutes = 5\n";
        for (std::size_t index = 0; index < urls.size(); ++index)
            text += fmt::format("[[resources]]\nid = 'r{}'\nrole = 'deeper'\ntitle = 'T'\nauthor = 'A'\nurl = '{}'\n"
                                "minutes = 5\ncost = 'free'\nwhy = 'W'\nread = 'R'\nskip = 'S'\nseen = 'not checked'\n",
                                index, urls[index]);
        home.write("content/topics/mine/topic.toml", text);
        home.write("content/topics/mine/lesson.md", "Mine.\n");
    }

    std::string seen(int index) { return json({"resource", fmt::format("r{}", index)}).at("seen"); }
};

}  // namespace

TEST_CASE_METHOD(LinkChecker, "The link check dates only the links that it saw") {
    server.serve();
    writeTopic({server.url("page"), server.url("shy"), server.url("renamed"), server.url("to-the-front"),
                server.url("guarded"), server.url("lost"), closed.url("page")});
    const nlohmann::json checked = json({"links", "check", "mine"});
    CHECK(status == 1);
    std::vector<std::string> states;
    for (const nlohmann::json& link : checked.at("links")) states.push_back(link.at("state"));
    CHECK(joined(states, " ") == "live live live moved unclear gone unreachable");
    for (const int index : {0, 1, 2}) CHECK(seen(index) == "2027-01-04, live from this machine");
    for (const int index : {3, 4, 6}) CHECK(seen(index) == "not checked");
    CHECK(seen(5) == "not checked; gone on 2027-01-04");

    localTime = "2027-02-01T09:00";
    server.hasLostThePage = true;
    CHECK_THAT(run({"links", "check", "mine"}), mentions("2 of 7 links live"));
    CHECK(seen(0) == "2027-01-04, live from this machine; gone on 2027-02-01");
    CHECK(seen(1) == "2027-02-01, live from this machine");
}

TEST_CASE_METHOD(LinkChecker, "The link check says that there is no network and records nothing") {
    writeTopic({closed.url("one"), closed.url("two")});
    run({"links", "check", "mine"});
    CHECK(status == 3);
    CHECK_THAT(errors, mentions("no network") && mentions("Nothing was recorded"));
    CHECK(seen(0) == "not checked");
    CHECK_THAT(run({"undo"}) + errors, !mentions("Checked"));
}
