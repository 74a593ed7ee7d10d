#include "base/files.h"
#include "tests/app/cli/terminal.h"
#include "tests/support/catch.h"
#include "tests/support/failing_disk.h"
#include "tests/support/interviewer.h"

#include <fstream>

using namespace ridgepoint;
using test::mentions;

namespace {

using Words = std::vector<std::string>;

enum class Fault { FullDisk, ReadOnly };

// Types its text. Once that is used up it does something else, and then types `later`.
class Typist : public std::stringbuf {
public:
    Typist(const std::string& first, std::function<void()> meanwhile, std::string later)
        : std::stringbuf(first), m_meanwhile(std::move(meanwhile)), m_later(std::move(later)) {}

protected:
    int_type underflow() override {
        if (std::stringbuf::underflow() == traits_type::eof() && m_meanwhile) {
            std::exchange(m_meanwhile, nullptr)();
            str(m_later);
        }
        return std::stringbuf::underflow();
    }

private:
    std::function<void()> m_meanwhile;
    std::string m_later;
};

struct Unlucky : test::Terminal {
    test::TemporaryFolder elsewhere;
    std::optional<test::FullDisk> full;
    std::optional<test::ReadOnlyFolder> readOnly;

    Unlucky() {
        test::writeAcme(home);
        run({"interview", "add", "acme", "2027-02-01"});
        run({"cards", "add", "Lanes?", "32"});
        run({"story", "add", "Fusing"});
    }

    void suffer(Fault fault) {
        if (fault == Fault::FullDisk) full.emplace();
        if (fault == Fault::ReadOnly) readOnly.emplace(home.path());
    }

    void mend() {
        full.reset();
        readOnly.reset();
    }

    Log log() const { return Study(setup()).log(); }

    // Types `answer` and one retry in vain, mends the disk, and retries again.
    std::string answerThrough(Fault fault, const Words& words, const std::string& answer) {
        Typist typist(answer + "\n", [this] { mend(); }, "\nq\n");
        std::istream in(&typist);
        std::ostringstream out;
        suffer(fault);
        runOn(words, in, out);
        CHECK_THAT(errors, mentions("Not saved"));
        CHECK_THAT(out.str(), mentions("Your answer is kept"));
        CHECK(status == 0);
        return out.str();
    }
};

}  // namespace

TEST_CASE_METHOD(Unlucky, "Each command that writes says not saved and changes nothing") {
    const Fault fault = GENERATE(Fault::FullDisk, Fault::ReadOnly);
    run({"mock", "test", "sums"});
    const std::string cards = elsewhere.write("cards.csv", "a,1\nb,2\n");
    const std::int64_t lastAction = log().lastAction;
    suffer(fault);
    for (const Words& words : std::vector<Words>{{"interview", "add", "nvidia", "2027-02-02"},
                                                 {"interview", "move", "1", "2027-02-03"},
                                                 {"interview", "gpu", "1", "h200"},
                                                 {"interview", "remove", "1"},
                                                 {"hours", "3"},
                                                 {"today", "--only", "20"},
                                                 {"more"},
                                                 {"done", "1"},
                                                 {"skip", "1"},
                                                 {"undo"},
                                                 {"topic", "add", "fleet"},
                                                 {"tick", "count-warps"},
                                                 {"placement", "next"},
                                                 {"drill", "answer", "double@1", "6"},
                                                 {"chain", "answer", "twice@1", "4", "8"},
                                                 {"question", "answer", "warps", "all"},
                                                 {"cards", "add", "Banks?", "32"},
                                                 {"cards", "edit", "1", "--back", "64"},
                                                 {"cards", "rate", "1", "3"},
                                                 {"cards", "remove", "1"},
                                                 {"cards", "import", cards},
                                                 {"story", "edit", "1", "--action", "I fused them."},
                                                 {"company", "add", "Tiny", "--role", "fleet"},
                                                 {"company", "asked", "acme", "Why?"},
                                                 {"company", "edit-round", "acme", "talk", "--weight", "2"},
                                                 {"mock", "start", "acme"},
                                                 {"mock", "answer", "6"},
                                                 {"mock", "end"},
                                                 {"lab", "start", "transpose"},
                                                 {"lab", "predict", "transpose", "640"},
                                                 {"lab", "hint", "transpose"},
                                                 {"lab", "solution", "transpose"},
                                                 {"backend", "gpu"},
                                                 {"calc", "kv", "--model", "llama-3-8b", "--drill"}}) {
        CAPTURE(fault, words);
        CHECK(run(words).empty());
        CHECK_THAT(errors, mentions("Not saved"));
        CHECK(status == 3);
    }
    mend();
    CHECK(log().lastAction == lastAction);
    CHECK(json({"undo"})["undone"] == "Started Practice test: Sums");
}

TEST_CASE_METHOD(Unlucky, "Commands that only read answer as before on a later day when nothing can be written") {
    const Fault fault = GENERATE(Fault::FullDisk, Fault::ReadOnly);
    localTime = "2027-01-05T09:00";
    const std::vector<Words> commands{{"today"},
                                      {"plan"},
                                      {"ready"},
                                      {"stats"},
                                      {"sheet"},
                                      {"interview", "list"},
                                      {"cards", "list"},
                                      {"story", "list"},
                                      {"mock", "list"},
                                      {"lab", "list"},
                                      {"lesson", "sums"},
                                      {"search", "warp"},
                                      {"topic", "list"},
                                      {"company", "show", "acme"},
                                      {"drill", "next", "--seed", "1"}};
    suffer(fault);
    std::vector<nlohmann::json> replies;
    for (const Words& words : commands) {
        CAPTURE(fault, words);
        replies.push_back(json(words));
        CHECK(status == 0);
    }
    mend();
    for (std::size_t index = 0; index < commands.size(); ++index) CHECK(json(commands[index]) == replies[index]);
}

TEST_CASE_METHOD(Unlucky, "An answer at the prompt outlasts a failing disk and is recorded once") {
    const Fault fault = GENERATE(Fault::FullDisk, Fault::ReadOnly);
    const auto [words, typed, recorded] = GENERATE(table<Words, std::string, std::string>({
        {{"drill", "--drill", "double"}, "2 * 3\n", "2 * 3"},
        {{"sprint", "--topic", "sums"}, "2 * 3\n", "2 * 3"},
        {{"chain", "--chain", "twice"}, "4\n8\n", "4\n8"},
        {{"cards", "review"}, "\n3\n", ""},
    }));
    CAPTURE(fault, words);
    answerThrough(fault, words, typed);
    REQUIRE(log().reviews.size() == 1);
    CHECK(log().reviews[0].answer == recorded);
    CHECK(log().reviews[0].rating > 1);
}

TEST_CASE_METHOD(Unlucky, "The notes on a question outlast a failing disk in practice and in a mock") {
    const Fault fault = GENERATE(Fault::FullDisk, Fault::ReadOnly);
    run({"mock", "start", "acme", "--round", "talk"});
    answerThrough(fault, GENERATE(Words{"question", "--question", "warps"}, Words{"mock"}),
                  "registers first\n\n16\nall\n\ny\n");
    CHECK(log().reviews.size() == 1);
    CHECK(json({"question", "reveal", "warps"})["notes"] == "registers first");
}

TEST_CASE_METHOD(Unlucky, "A number in a mock or in the placement test outlasts a failing disk") {
    const Fault fault = GENERATE(Fault::FullDisk, Fault::ReadOnly);
    run({"mock", "test", "sums"});
    answerThrough(fault, {"mock"}, "6\n");
    CHECK(json({"mock", "report"})["points"] == 1);

    run({"placement", "next"});
    answerThrough(fault, {"placement"}, "-1\n");
    CHECK(json({"placement", "next"})["answered"] == 1);
}

TEST_CASE_METHOD(Unlucky, "Notes that could not be saved are printed back when the user stops") {
    suffer(GENERATE(Fault::FullDisk, Fault::ReadOnly));
    CHECK_THAT(run({"question", "--question", "warps"}, "registers first\n\n16\nall\n\ny\nq\n"), !mentions("saved"));
    CHECK_THAT(errors, mentions("Not saved") && mentions("You had typed: registers first\n16"));
    CHECK(status == 3);
}

TEST_CASE_METHOD(Unlucky, "A lab run that cannot be recorded still gives its verdict") {
    const Words words{"lab", "run", "vector-add", shippedDataFolder() / "labs/vector-add/solution.cu"};
    suffer(Fault::ReadOnly);
    CHECK_THAT(run(words), mentions("Passed") && mentions("Not saved") && !mentions("Ticked"));
    CHECK(status == 3);
    const nlohmann::json reply = json(words);
    CHECK(reply["passed"] == true);
    CHECK_THAT(reply.value("error", ""), mentions("Not saved"));
    CHECK(log().labRuns.empty());
}

TEST_CASE_METHOD(Unlucky, "A reset that cannot keep the user's text leaves it in place") {
    const std::string file = json({"lab", "start", "transpose"})["file"];
    const std::string mine(8192, '/');
    writeFile(file, mine);
    full.emplace(4096);  // room for the starter, and not for the copy
    CHECK_THAT(json({"lab", "start", "transpose", "--reset"}).value("error", ""), mentions("Not saved"));
    CHECK(readFile(file) == mine);
    mend();
    CHECK(readFile(json({"lab", "start", "transpose", "--reset"})["previous"].get<std::string>()) == mine);
}

TEST_CASE_METHOD(Unlucky, "An export to a full disk says not saved and leaves the old file whole") {
    run({"plan", "--ics", elsewhere.path() / "first.ics"});
    for (Words words : {Words{"plan", "--ics", "plan.ics"}, Words{"plan", "--markdown", "plan.md"},
                        Words{"cards", "export", "cards.csv"}, Words{"cards", "export", "cards.apkg"}}) {
        CAPTURE(words);
        words.back() = elsewhere.write(words.back(), "precious");
        full.emplace(16);
        CHECK(run(words).empty());
        mend();
        CHECK_THAT(errors, mentions("Not saved"));
        CHECK(status == 3);
        CHECK(readFile(words.back()) == "precious");
    }
}

TEST_CASE_METHOD(Unlucky, "Output that is sent to a full disk is no success") {
    std::istringstream nothing;
    std::ofstream out("/dev/full");
    runOn(GENERATE(Words{"sheet", "--markdown"}, Words{"cards", "list", "--json"}, Words{"--help"}), nothing, out);
    CHECK_THAT(errors, mentions("Not saved") && mentions("standard output"));
    CHECK(status == 3);
}
