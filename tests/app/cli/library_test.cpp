#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"

using namespace ridgepoint;
using test::mentions;
using test::Terminal;

TEST_CASE_METHOD(Terminal, "A topic is shown and added and taken out from the terminal") {
    run({"interview", "add", "jane-street", "2027-01-25"});
    CHECK_THAT(run({"topic", "show", "fleet"}), mentions("Builds on: parallelism") && mentions("Not in your plan"));
    CHECK(json({"topic", "add", "fleet"}).at("added") == true);
    CHECK_THAT(run({"plan", "--json"}), mentions("lesson:fleet"));
    CHECK(json({"topic", "remove", "fleet"}).at("added") == false);
    CHECK_THAT(run({"plan", "--json"}), !mentions("lesson:fleet"));
    run({"topic", "add", "flete"});
    CHECK(status == 2);
    CHECK_THAT(errors, mentions("fleet"));
}

TEST_CASE_METHOD(Terminal, "The search and the glossary and the sheet answer in the terminal") {
    CHECK_THAT(run({"search", "triton", "--limit", "100"}),
               mentions("· Triton, the language") && mentions("· Triton Inference Server"));
    CHECK(json({"search", "wavefront"}).at("hits").at(0).at("command") == "glossary warp");
    CHECK(json({"glossary", "warp"}).at("terms").at(0).at("amd") == "wavefront");
    CHECK(json({"search", "xylophones"}).at("hits").empty());
    run({"search"});
    CHECK(status == 2);
    CHECK_THAT(run({"glossary", "--amd"}), mentions("local data share"));
    CHECK_THAT(run({"sheet", "nvidia", "--markdown"}), mentions("# The night before NVIDIA") && mentions("| 50 MiB |"));
    CHECK_THAT(run({"lesson", "serving"}), !mentions("|--") && !mentions("**") && !mentions("## "));
}
