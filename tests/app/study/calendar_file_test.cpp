#include "app/study/plan/calendar_file.h"

#include "tests/support/catch.h"

using namespace ridgepoint;
using test::mentions;

namespace {

std::string withSummary(const std::string& summary) {
    return calendarText({{"id", parseDay("2027-01-31").value(), summary}}, 86'461);
}

std::string repeated(const std::string& text, int count) { return count == 0 ? "" : text + repeated(text, count - 1); }

}  // namespace

// The rules are those of RFC 5545, sections 3.1, 3.3.11 and 3.6.1.
TEST_CASE("An all-day event ends on the next day and is stamped in UTC") {
    CHECK_THAT(withSummary("a"), mentions("DTSTART;VALUE=DATE:20270131\r\nDTEND;VALUE=DATE:20270201\r\n") &&
                                     mentions("DTSTAMP:19700102T000101Z"));
}

TEST_CASE("A calendar escapes punctuation and line breaks") {
    CHECK_THAT(withSummary("GEMM, tiles; part 2\r\na\\b"), mentions("SUMMARY:GEMM\\, tiles\\; part 2\\na\\\\b\r\n"));
}

TEST_CASE("A calendar folds lines at 75 octets between characters") {
    CHECK_THAT(withSummary(repeated("é", 40)),
               mentions("SUMMARY:" + repeated("é", 33) + "\r\n " + repeated("é", 7) + "\r\n"));
    CHECK_THAT(withSummary(repeated("a", 67)), mentions("a\r\nTRANSP"));
    CHECK_THAT(withSummary(repeated("a", 67) + " b"), mentions("a\r\n  b\r\n"));
}
