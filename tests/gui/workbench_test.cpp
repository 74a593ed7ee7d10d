#include "app/study/labs/lab_attempts.h"
#include "base/files.h"
#include "base/text.h"
#include "labs/compile/toolkit.h"
#include "tests/gui/lab_user.h"

namespace ridgepoint::test {
namespace {

constexpr auto ctrl = Qt::ControlModifier;

}  // namespace

TEST_CASE("The first run waits once for a prediction") {
    User user;
    user.start({gui::View::Workbench, "transpose"});
    user.press(Qt::Key_Return, ctrl);
    CHECK_THAT(user.reads("problem"), mentions("before the first run"));
    CHECK_FALSE(user.window().isBusy());
    user.type("12abc");
    user.press(Qt::Key_Return);
    CHECK_FALSE(user.sees("verdict"));
    user.paste("prediction", judge("1", findLab(user.elsewhere(), "transpose").predictions.at(0).key).expected);
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("verdict"), mentions("Right."));
}

TEST_CASE("A compiler error sits on its line and its button finds the line after an edit") {
    LabUser user;
    user.run(replaced(naiveTranspose, "in[r *", "in[rr *"));
    CHECK_THAT(user.noteOn(4), mentions("Error") && mentions("rr"));
    CHECK(user.noteOn(3).empty());
    user.press(Qt::Key_Home, ctrl);
    user.press(Qt::Key_End);
    user.press(Qt::Key_Return);
    user.click("line:4");
    CHECK(user.editor().currentLine() == 5);
}

TEST_CASE("A click on a costly line draws its warp and marks its PTX") {
    LabUser user;
    user.run(naiveTranspose);
    CHECK_THAT(user.reads(), mentions("Missed") && mentions("Sectors a store request"));
    CHECK_THAT(user.noteOn(4), mentions("Costly"));
    user.clickGutter(4);
    CHECK_THAT(user.reads(),
               mentions("Global store") && mentions("32 sectors; 4 would do") && mentions("Lanes to sectors"));
    user.clickGutter(2);
    CHECK_THAT(user.reads(), mentions("Active lanes") && !mentions("Lanes to sectors"));
    user.click("tab:Roofline");
    CHECK_THAT(user.reads(), mentions("Memory-bound") && mentions("The kernel on the roofline"));

    user.clickGutter(4);
    user.click("tab:PTX");
    auto& ptx = user.find<gui::CodeView>("ptx");
    std::string marked;
    for (int line = 0; line < ptx.lines(); ++line)
        if (ptx.markersAtLine(line) != 0) marked += ptx.text(line).toStdString();
    CHECK_THAT(marked, mentions("st.global") && !mentions("%tid"));

    user.click("tab:SASS");
    user.waitUntil([&] { return !user.window().isBusy(); });
    if (labs::findToolkit().disassembler)
        CHECK(user.find<gui::CodeView>("sass").text().contains("STG"));
    else
        CHECK_THAT(user.reads(), mentions("No SASS"));
}

TEST_CASE("A wrong output is drawn with its value and expected value and tolerance") {
    LabUser user;
    user.run(replaced(naiveTranspose, "out[c * rows + r]", "out[r * cols + c]"));
    CHECK_THAT(user.reads(), mentions("Where the output is wrong") && mentions("out[") && mentions("Expected") &&
                                 mentions("Tolerance"));
}

TEST_CASE("A race is shown on both of its lines") {
    LabUser user("vector-add");
    user.run(R"(__global__ void add(const float* a, const float* b, float* out, int n) {
    __shared__ float held[64];
    int i = blockIdx.x * 64 + threadIdx.x, other = i ^ 63;
    held[63 - threadIdx.x] = other < n ? a[other] : 0;
    if (i < n) out[i] = held[threadIdx.x] + b[i];
}
void solve(const float* a, const float* b, float* out, int n) { add<<<(n + 63) / 64, 64>>>(a, b, out, n); }
)");
    CHECK_THAT(user.noteOn(4), mentions("Race, with line 5"));
    CHECK_THAT(user.noteOn(5), mentions("Race, with line 4"));
    CHECK((user.sees("line:4") && user.sees("line:5")));
}

TEST_CASE("A run that never ends leaves the window alive and can be cancelled") {
    LabUser user;
    const std::string endless =
        replaced(naiveTranspose, "if (r >= rows", "while (rows > 0) __nanosleep(1);\n    if (r >= rows");
    user.paste("editor", endless);
    user.press(Qt::Key_S, ctrl);
    CHECK(readFile(user.file) == endless);
    user.click("cancel");
    CHECK_FALSE(user.sees("cancel"));
    user.run(naiveTranspose);
    const std::vector<Attempt> attempts = listAttempts(user.elsewhere(), "transpose");
    REQUIRE(attempts.size() == 1);
    CHECK(attempts.front().correct);
}

TEST_CASE("Each save from another editor runs the lab and is compared with the last") {
    LabUser user;
    writeFile(user.file, naiveTranspose);
    user.waitUntil([&] { return user.sees("outcome"); });
    CHECK(user.code() == naiveTranspose);
    writeFile(user.file, findLab(user.elsewhere(), "transpose").solution);
    user.waitToRead("Since the last run");
    CHECK(user.sees("next"));

    user.click("tab:Attempts");
    user.click("restore:1");
    CHECK_FALSE(user.sees("outcome"));
    CHECK(user.code() == naiveTranspose);
    CHECK(readFile(user.file) == naiveTranspose);
}

TEST_CASE("Typing is saved on leaving and on quitting") {
    LabUser user;
    user.fill("editor", "// one");
    user.click("sidebar:Labs");
    CHECK(readFile(user.file) == "// one");
    user.click("lab:transpose");
    user.type(" two");
    user.restart();
    CHECK(readFile(user.file) == "// one two");
}

TEST_CASE("The editor indents blocks and comments lines in and out") {
    LabUser user;
    user.fill("editor", "if (a) {  // why");
    for (const char* line : {"b();", "}"}) {
        user.press(Qt::Key_Return);
        user.type(line);
    }
    const std::string block = "if (a) {  // why\n    b();\n}";
    CHECK(user.code() == block);
    user.press(Qt::Key_A, ctrl);
    user.press(Qt::Key_Slash, ctrl);
    CHECK(user.code() == "// if (a) {  // why\n    // b();\n// }");
    user.press(Qt::Key_Slash, ctrl);
    CHECK(user.code() == block);
}

TEST_CASE("The cursor starts at the first TODO and comes back where it was") {
    LabUser user("vector-add");
    CHECK(user.editor().text(user.editor().currentLine() - 1).contains("TODO"));
    user.press(Qt::Key_End, ctrl);
    user.restart(std::nullopt);
    CHECK(user.editor().currentLine() == user.editor().lines());
}

TEST_CASE("A narrow workbench has the brief or the results beside the editor and keys for each tab") {
    LabUser user;
    user.window().resize(user.window().minimumSize());
    user.waitUntil([&] { return !user.sees("tab:Result"); });
    user.run(naiveTranspose);
    CHECK((user.sees("outcome") && !user.sees("tab:Hints")));
    user.press(Qt::Key_H, Qt::AltModifier);
    user.press(Qt::Key_H, ctrl);
    CHECK_THAT(user.reads(), mentions("Hint 1 of"));
    user.press(Qt::Key_5, Qt::AltModifier);
    CHECK((user.sees("ptx") && !user.sees("tab:Hints")));
    user.press(Qt::Key_B, ctrl);
    user.press(Qt::Key_Escape);
    CHECK((user.sees("tab:Hints") && user.editor().hasFocus()));
}

TEST_CASE("Enter on the labs page goes on with the lab that is under way") {
    LabUser user;
    user.run(naiveTranspose);
    user.click("sidebar:Labs");
    user.press(Qt::Key_Return);
    CHECK(user.code() == naiveTranspose);
}

TEST_CASE("When two editors change the file neither text is lost") {
    LabUser user;
    user.fill("editor", "// mine");
    writeFile(user.file, "// theirs");
    user.click("sidebar:Labs");
    const std::set<std::string> kept{readFile(user.file),
                                     readFile(std::filesystem::path(user.file).replace_extension(".conflict.cu"))};
    CHECK(kept == std::set<std::string>{"// mine", "// theirs"});
}

TEST_CASE("Text that cannot be saved stays in the editor and holds the window open") {
    LabUser user;
    std::filesystem::remove(user.file);
    std::filesystem::create_directory(user.file);
    user.fill("editor", "// precious");
    user.press(Qt::Key_S, ctrl);
    CHECK_THAT(user.reads("unsaved"), mentions("Not saved"));
    CHECK_FALSE(user.window().close());
    CHECK(user.code() == "// precious");
    std::filesystem::remove(user.file);
    CHECK(user.window().close());
    CHECK(readFile(user.file) == "// precious");
}

TEST_CASE("A source past the limit is refused and can be shortened") {
    LabUser user;
    user.paste("editor", replaced(std::string(10'000, '\n'), "\n", "// thirty bytes of a long file\n"));
    user.press(Qt::Key_S, ctrl);
    CHECK_THAT(user.reads("unsaved"), mentions("256 KiB"));
    user.run(naiveTranspose);
    CHECK_THAT(user.reads("outcome"), mentions("Right"));
}

TEST_CASE("Hints come one at a time and a pass after the solution is marked so") {
    LabUser user;
    user.click("tab:Hints");
    user.click("hint");
    CHECK_THAT(user.reads(), mentions("Hint 1 of") && !mentions("Hint 2 of"));
    user.click("tab:Solution");
    user.click("showSolution");
    const std::string solution = user.find<gui::CodeView>("solution").text().toStdString();
    user.click("tab:Your code");
    user.run(solution);
    CHECK_THAT(user.reads(), mentions("Passed after looking"));
}

TEST_CASE("A Triton lab has its faults and its warps on Python lines") {
    LabUser user("triton-vector-add");
    const std::string source = R"(import triton
import triton.language as tl
@triton.jit
def add(a, b, out, n):
    i = tl.program_id(0) * 128 + tl.arange(0, 128)
    total = tl.load(a + i, mask=i < n) + tl.load(b + i, mask=i < n)
    tl.store(out + i, total, mask=i < n)
def solve(a, b, out, n):
    add[(triton.cdiv(n, 128),)](a, b, out, n)
)";
    user.run(replaced(source, "total, mask=i < n", "total"));
    CHECK_THAT(user.noteOn(7), mentions("Out of bounds"));
    user.run(source);
    user.clickGutter(6);
    CHECK_THAT(user.reads(), mentions("Global load") && mentions("Lanes to sectors"));
}

TEST_CASE("A host lab is graded in the same workbench without the tabs of a kernel") {
    LabUser user("move-only-buffer");
    CHECK_FALSE(user.sees("tab:PTX"));
    const labs::Lab& lab = findLab(user.elsewhere(), "move-only-buffer");
    user.run("\nint broken = ;\n" + lab.solution);
    CHECK_THAT(user.noteOn(2), mentions("Error"));
    user.run(lab.solution);
    CHECK_THAT(user.reads("outcome"), mentions("Passed"));
}

TEST_CASE("The scratch lab profiles a file and records nothing") {
    User user;
    const std::filesystem::path file = user.home().write("mine.cu", R"(__global__ void column(float* out) {
    __shared__ volatile float tile[32][32];
    tile[threadIdx.x][0] = threadIdx.x;
    out[threadIdx.x] = tile[threadIdx.x][0];
}
)");
    user.start({gui::View::Scratch, file});
    user.fill("launch", "--grid 1 --blok 32");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads("problem"), mentions("--blok"));
    user.fill("launch", "--grid 1 --block 32 --arg f32[32]");
    user.press(Qt::Key_Return);
    user.waitUntil([&] { return !user.window().isBusy(); });
    user.click("line:3");
    CHECK_THAT(user.reads(), mentions("Lanes to banks") && mentions("32 passes; 1 would do"));
    CHECK(user.elsewhere().log().labRuns.empty());
}

TEST_CASE("The scratch lab finds a header beside the file and writes the buffers") {
    User user;
    user.home().write("letter.cuh", "constexpr char letter = 'x';\n");
    const std::filesystem::path file = user.home().write("mine.cu", R"(// launch: --grid 1 --block 4 --arg i8[4]
#include "letter.cuh"
__global__ void spell(char* out) { out[threadIdx.x] = letter; }
)");
    user.start({gui::View::Scratch, file});
    user.fill("dump", (user.home().path() / "out").string());
    user.press(Qt::Key_Return);
    user.waitUntil([&] { return !user.window().isBusy(); });
    CHECK_THAT(user.reads("outcome"), mentions("no fault"));
    CHECK(readFile(user.home().path() / "out/0.bin") == "xxxx");
}

}  // namespace ridgepoint::test
