#include "base/text.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/link_server.h"
#include "tests/support/variable.h"

using namespace ridgepoint;
using test::mentions;

namespace {

// Only their own topic is ever checked, and all its resources are on ports that the test holds.
struct LinkChecker : test::Terminal {
    test::LinkServer server;
    test::LinkServer closed;
    test::Variable noProxy{"no_proxy", "127.0.0.1"};

    std::string seen(int index) { return json({"resource", fmt::format("r{}", index)}).at("seen"); }
};

}  // namespace

TEST_CASE_METHOD(LinkChecker, "The link check dates only the links that it saw") {
    server.serve();
    test::writeTopicWithLinks(home,
                              {server.url("page"), server.url("shy"), server.url("renamed"), server.url("to-the-front"),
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
    test::writeTopicWithLinks(home, {closed.url("one"), closed.url("two")});
    run({"links", "check", "mine"});
    CHECK(status == 3);
    CHECK_THAT(errors, mentions("no network") && mentions("Nothing was recorded"));
    CHECK(seen(0) == "not checked");
    CHECK_THAT(run({"undo"}) + errors, !mentions("Checked"));
}
