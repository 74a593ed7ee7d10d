#include "app/cli/text_layout.h"

#include "tests/support/catch.h"

using namespace ridgepoint::cli;

TEST_CASE("Markdown paragraphs are joined while lists and code keep their lines") {
    CHECK(wrappedMarkdown("one\ntwo\n\n- a\n  b\n2. c\n```\nf(\n  1);\n```\n## End\n**a** `b` vector<T>") ==
          "one two\n\n- a b\n2. c\n\n    f(\n      1);\n\nEnd\n===\n\na `b` vector<T>\n");
}

TEST_CASE("A Markdown table is lined up and a long cell is wrapped inside its column") {
    CHECK(wrappedMarkdown("| | size |\n|---|--:|\n| L2 | 50 |\n| shared | 1,024 |") ==
          "         size\n------  -----\nL2         50\nshared  1,024\n");
    const std::string word(30, 'w');
    CHECK(wrappedMarkdown("|a|b|\n|---|---|\n|x|" + word + " " + word + " " + word + "|") ==
          "a  b\n-  " + std::string(61, '-') + "\nx  " + word + " " + word + "\n   " + word + "\n");
}

TEST_CASE("Columns line up whatever their colours and characters") {
    CHECK(table({{"\x1B[1mµs\x1B[0m", "1"}, {"long", "20"}}, "lr") == "\x1B[1mµs\x1B[0m     1\nlong  20\n");
}
