#include "base/text.h"
#include "curriculum/check.h"
#include "tests/support/catch.h"
#include "tests/support/files.h"

#include <sys/stat.h>

using namespace ridgepoint;
using test::mentions;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view topicText = "title = 'T'\nsummary = 'S'\nlesson_minutes = 5\n";
constexpr std::string_view questionText = R"(topic = "warps"
title = "T"
difficulty = 1
minutes = 1
prompt = "P"
answer = "A"
trap = "T"
points = ["a", "b", "c"]
)";

// Someone else's content, with a file of the user's outside it.
struct Stranger {
    test::TemporaryFolder folder;
    fs::path secret = folder.write("secret.txt", "<private/>");
    fs::path topic = folder.write("topics/warps/topic.toml", topicText).parent_path();
    fs::path lesson = folder.write("topics/warps/lesson.md", "A lesson.");
    fs::path exhibits = folder.write("questions/exhibits/plain.txt", "A listing.").parent_path();

    [[nodiscard]] Question questionShowing(const std::string& file) const {
        const std::string text = fmt::format("{}exhibit = {{ file = '{}', caption = 'C' }}", questionText, file);
        return readQuestion(folder.write("questions/shown.toml", text), {});
    }

    [[nodiscard]] Topic topicWith(std::string_view file, std::string_view text) const {
        folder.write(fmt::format("topics/warps/{}", file), text);
        return readTopic(topic, {});
    }
};

void makePipe(const fs::path& file) {
    fs::remove(file);
    REQUIRE(mkfifo(file.c_str(), 0600) == 0);
}

}  // namespace

TEST_CASE_METHOD(Stranger, "An exhibit is a regular file of its own folder and nothing else") {
    CHECK(questionShowing("plain.txt").exhibit.value().text == "A listing.");
    CHECK_THROWS_WITH(questionShowing("../../secret.txt"), mentions("name a file of exhibits/"));
    CHECK_THROWS_WITH(questionShowing(secret), mentions("name a file of exhibits/"));
    for (const std::string ending : {".txt", ".svg"}) {
        fs::create_symlink(secret, exhibits / ("linked" + ending));
        CHECK_THROWS_WITH(questionShowing("linked" + ending), mentions("shown.toml:9") && mentions("symbolic link"));
        makePipe(exhibits / ("pipe" + ending));
        CHECK_THROWS_WITH(questionShowing("pipe" + ending), mentions("not a regular file"));
    }
    fs::remove_all(exhibits);
    fs::create_directory_symlink(folder.path(), exhibits);
    CHECK_THROWS_WITH(questionShowing("secret.txt"), mentions("symbolic link"));
}

TEST_CASE_METHOD(Stranger, "A lesson or its picture may be neither a link nor a pipe") {
    const fs::path file = topic / GENERATE(as<std::string>{}, "lesson.md", "picture.svg");
    makePipe(file);
    CHECK_THROWS_WITH(readTopic(topic, {}), mentions("not a regular file"));
    fs::remove(file);
    fs::create_symlink(secret, file);
    CHECK_THROWS_WITH(readTopic(topic, {}), mentions("symbolic link"));
}

TEST_CASE_METHOD(Stranger, "A content file that is a pipe is refused unread") {
    makePipe(topic / "topic.toml");
    CHECK_THROWS_WITH(readTopic(topic, {}), mentions("not a regular file"));
}

TEST_CASE_METHOD(Stranger, "A picture may refer to its own parts and to no other file") {
    CHECK(topicWith("picture.svg", "<svg><use href=\"#a\"/><use xlink:href='#b'/></svg>").id == "warps");
    for (const char* svg : {"<svg><image href=\"other.png\"/></svg>", "<svg><s:image xlink:href = 'other.png'/></svg>",
                            "<?xml-stylesheet type=\"text/css\" href=\"other.css\"?><svg/>",
                            "<!DOCTYPE svg [<!ENTITY e \"&#60;image h&#114;ef='other.png'/>\">]><svg>&e;</svg>"})
        CHECK_THROWS_WITH(topicWith("picture.svg", svg), mentions("must stand alone"));
    CHECK_THROWS_WITH(topicWith("picture.svg", "\x1F\x8B compressed"), mentions("not an SVG"));
}

TEST_CASE_METHOD(Stranger, "A lesson's link to a file elsewhere is reported though the file exists") {
    for (const std::string& target : {std::string("../../secret.txt"), secret.string(), "file://" + secret.string()}) {
        const Curriculum curriculum{.topics = {topicWith("lesson.md", "![A picture](" + target + ")")}};
        const std::vector<ContentError> problems = checkCurriculum(curriculum, {}, {});
        REQUIRE(problems.size() == 1);
        CHECK_THAT(problems.front().problem(), mentions(target + "\" is not"));
    }
}

TEST_CASE_METHOD(Stranger, "The link of a resource or of a company's statement is a web address") {
    const auto resourceAt = [&](const std::string& url) {
        const std::string resource = "{ id = 'r', role = 'start', title = 'T', author = 'A', minutes = 1, why = 'W', ";
        return topicWith("topic.toml", fmt::format("{}resources = [{}url = '{}' }}]", topicText, resource, url));
    };
    const auto statementAt = [&](const std::string& url) {
        const std::string text = "name = 'Acme'\nstatements = [{ text = 'T', basis = 'inferred', url = 'URL' }]\n"
                                 "tracks = [{ id = 't', role = 'core' }]";
        return readCompany(folder.write("acme.toml", replaced(text, "URL", url)), {{"core", "Core", "", {}, {{}}}});
    };
    CHECK(resourceAt("https://example.org/").resources.at(0).url == "https://example.org/");
    CHECK(statementAt("https://example.org/").statements.at(0).url == "https://example.org/");
    for (const std::string& url : {"file://" + secret.string(), std::string("javascript:go()"), secret.string()}) {
        CHECK_THROWS_WITH(resourceAt(url), mentions("must start with https://"));
        CHECK_THROWS_WITH(statementAt(url), mentions("must start with https://"));
    }
}
