#include "tests/labs/grade/grading.h"

#include "base/text.h"
#include "labs/grade/gpu/recorded_times.h"
#include "labs/grade/inputs.h"

#include <sys/stat.h>

#include <set>

using namespace ridgepoint;
using namespace ridgepoint::labs;
using namespace ridgepoint::test;

namespace {

namespace fs = std::filesystem;

// A copy of the vector-add lab, in a folder that has room for other files beside it.
struct CopiedLab {
    TemporaryFolder outside;
    fs::path folder;

    explicit CopiedLab(const std::string& id = "copy") : folder(outside.path() / id) {
        copy(shippedDataFolder() / "labs" / "vector-add", folder);
    }
    // Returns the line of lab.toml on which the change starts.
    [[nodiscard]] int change(const std::string& from, const std::string& to) const {
        const std::string text = readTextFile(folder / "lab.toml");
        REQUIRE(text.find(from) != std::string::npos);
        writeFile(folder / "lab.toml", replaced(text, from, to));
        return static_cast<int>(split(text.substr(0, text.find(from)) + " ", '\n').size());
    }
    // The path of a file of the lab, with nothing at it.
    [[nodiscard]] fs::path vacated(const std::string& name) const {
        create_directories((folder / name).parent_path());
        remove(folder / name);
        return folder / name;
    }
    [[nodiscard]] Lab read() const { return readLab(folder, shippedFacts()); }
};

// Those that are read with the lab, and those that are read later.
const std::vector<std::string> fileNames{"lab.toml",    "brief.md",     "starter.cu",      "solution.cu",
                                         "solution.md", "reference.cu", "recorded.toml",   "peer.py",
                                         "picture.svg", "steps",        "steps/1-first.cu"};

std::vector<double> drawn(const Distribution& values, Element element, const std::vector<std::int64_t>& shape) {
    Lab lab;
    lab.cases = {{.arguments = {{"x", element, Role::Input, shape, values}}}};
    const Bytes bytes = callsFor(lab)[0].arguments[0].bytes;
    std::vector<double> numbers(elementCount(shape));
    for (std::size_t index = 0; index < numbers.size(); ++index) numbers[index] = readElement(element, bytes, index);
    return numbers;
}

}  // namespace

TEST_CASE("A mistake in a lab's file is reported with its line") {
    const auto [from, to, problem] = GENERATE(table<std::string, std::string, std::string>({
        {"bytes_moved / (12 B * n)", "bytes_movd / (12 B * n)", "bytes_movd"},
        {"bytes_moved / (12 B * n)", "bytes_moved / global_load_bytes", "zero"},
        {"measured > 400 B", "measured > 400 us", "time"},
        {"measured >= 64 and grid_warps >= 512", "measured + 64", "comparison"},
        {"unit = \"µs\"", "unit = \"GB\"", "the answer is a time"},
        {"[closing]", "[[causes]]\nid = \"a\"\ntext = \"A\"\nbecause = \"B\"\n[closing]", "exactly one"},
        {"id = \"fills-gpu\"", "id = \"coalesced\"", "used twice"},
        {"values = { uniform = [-100, 100] }", "values = { uniform = [1] }", "count of numbers"},
        {"a = { uniform = [-1e30", "out = { uniform = [-1e30", "not an input"},
    }));
    const CopiedLab lab;
    const int line = lab.change(from, to);
    CHECK_THROWS_WITH(lab.read(), mentions(fmt::format("lab.toml:{}: ", line)) && mentions(problem));
}

TEST_CASE("A lab with a symbolic link is refused wherever the link leads") {
    const std::string name = GENERATE(from_range(fileNames));
    const CopiedLab lab;
    const fs::path secret = lab.outside.write("secret", "swordfish");
    const fs::path pipe = lab.outside.path() / "pipe";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    for (const fs::path& target : {secret, fs::path("../secret"), lab.outside.path(), pipe}) {
        CAPTURE(target);
        create_symlink(target, lab.vacated(name));
        CHECK_THROWS_WITH(lab.read(), mentions(name + ":1: ") && mentions("no symbolic link"));
    }
}

TEST_CASE("A lab with a pipe is refused and not waited for") {
    const std::string name = GENERATE(from_range(fileNames));
    const CopiedLab lab;
    REQUIRE(mkfifo(lab.vacated(name).c_str(), 0600) == 0);
    CHECK_THROWS_WITH(lab.read(), mentions(name + ":1: ") && mentions("pipe"));
}

TEST_CASE("A lab may be linked in as a whole and may hold an editor's lock") {
    const CopiedLab lab;
    create_symlink("someone@somewhere.123", lab.folder / ".#lab.toml");
    create_directory_symlink(lab.folder, lab.outside.path() / "linked");
    CHECK(readLab(lab.outside.path() / "linked", shippedFacts()).id == "linked");
}

TEST_CASE("A file that the recorded times name outside the lab is only called no step of it") {
    const CopiedLab lab;
    const std::string times = readTextFile(lab.folder / "recorded.toml");
    const fs::path outside = lab.outside.write("solution.cu", lab.read().solution);
    for (const std::string& name : {std::string("../solution.cu"), outside.string()}) {
        writeFile(lab.folder / "recorded.toml", replaced(times, "\"solution.cu\"", "\"" + name + "\""));
        const RecordedTimes recorded = readRecordedTimes(lab.read()).value();
        CHECK(recorded.steps.size() == 1);
        REQUIRE(recorded.stale.size() == 2);
        CHECK_THAT(recorded.stale[1].problem(), mentions(name + " is not one of the lab's steps"));
    }
}

TEST_CASE("A lab whose folder has no plain name is refused") {
    const std::string id = GENERATE("-rf", "--help", "two words", "a;b", "$(id)", "Capital", "new\nline", "*");
    CHECK_THROWS_WITH(CopiedLab(id).read(), mentions(fmt::format("\"{}\" cannot be an id", id)));
}

TEST_CASE("The ceiling of vector add is 240.4 microseconds") {
    // 805,306,368 B over 3.35 TB/s.
    CHECK(shippedLab("vector-add").predictions.at(0).key.value.value == Approx(240.4e-6).epsilon(1e-3));
}

TEST_CASE("Inputs follow their distribution") {
    using enum Distribution::Kind;
    const auto distinct = [](const std::vector<double>& values) { return std::set(values.begin(), values.end()); };
    CHECK(distinct(drawn({NonzeroIntegers, {-2, 2}}, Element::F16, {500})) == std::set<double>{-2, -1, 1, 2});
    CHECK(distinct(drawn({Integers, {-1, 1}}, Element::I8, {500})) == std::set<double>{-1, 0, 1});
    CHECK(drawn({List, {1, 2}, {0, 100}}, Element::Bf16, {3, 2}) == std::vector<double>{1, 2, 101, 102, 1, 2});
    CHECK(std::ranges::is_sorted(drawn({SortedIntegers, {0, 99}}, Element::I32, {50})));

    const std::vector<double> permutation = drawn({Permutation}, Element::I64, {100});
    CHECK(distinct(permutation).size() == 100);
    CHECK(std::ranges::max(permutation) == 99);
    CHECK_FALSE(std::ranges::is_sorted(permutation));

    // 68.3% of a normal distribution lies within one deviation.
    const auto isNear = [](double value) { return value > 8 && value < 12; };
    CHECK(std::ranges::count_if(drawn({Normal, {10, 2}}, Element::F32, {10'000}), isNear) == Approx(6830).margin(200));
}

TEST_CASE("Inputs are the same in every run and differ between arguments") {
    const Lab lab = smallLab();
    const Call call = callsFor(lab)[0];
    CHECK(call.arguments[0].bytes == callsFor(lab)[0].arguments[0].bytes);
    CHECK(call.arguments[0].bytes != call.arguments[1].bytes);
}
