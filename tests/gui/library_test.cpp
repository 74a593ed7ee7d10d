#include "app/gui/widgets/preformatted.h"
#include "app/gui/widgets/prose.h"
#include "base/names.h"
#include "tests/gui/user.h"

#include <QDesktopServices>

namespace ridgepoint::test {
namespace {

constexpr std::string_view square = R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">
<rect width="10" height="10" fill="currentColor"/><rect x="10" width="10" height="10" fill="#2557D6"/></svg>)";

QImage pictureIn(gui::Prose& prose, const std::string& name) {
    return prose.document()->resource(QTextDocument::ImageResource, QUrl(gui::qt(name))).value<QImage>();
}

// Stands in for the browser: Qt hands each address to its setSource slot.
class Browser : public QTextBrowser {
public:
    Browser() { QDesktopServices::setUrlHandler("https", this, "setSource"); }
    ~Browser() override { QDesktopServices::unsetUrlHandler("https"); }
    std::vector<std::string> opened;

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType) override {
        opened.push_back(address.toString().toStdString());
    }
};

}  // namespace

TEST_CASE("The window says who wrote the content and which code runs natively") {
    User user;
    user.start();
    user.press(Qt::Key_6, Qt::ControlModifier);
    CHECK_THAT(user.reads(), mentions("model-written"));
    user.press(Qt::Key_4, Qt::ControlModifier);
    CHECK_THAT(user.reads(), mentions("host C++ run natively"));
}

TEST_CASE("The library leads to a lesson whose angle brackets stay text and whose links lead on") {
    User user;
    user.start();
    user.press(Qt::Key_6, Qt::ControlModifier);
    user.click("topic:warm-up");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads(), mentions("Use vector<float> here.") && mentions("<b>no markup</b>"));
    user.clickAt(user.find("prose"), {20, 10});
    CHECK_THAT(user.reads(), mentions("A warm-up cache"));
    user.press(Qt::Key_Left, Qt::AltModifier);
    user.click("finish");
    CHECK_THAT(user.reads("lesson:warm-up"), mentions("Read"));
}

TEST_CASE("A diagram is set apart from the prose but code in a language is not") {
    const std::vector<gui::Passage> passages = gui::passagesOf("One\n```cuda\nf();\n```\nTwo\n```\n a  b\n```\nThree");
    REQUIRE(passages.size() == 3);
    CHECK(passages[0].text == "One\n```cuda\nf();\n```\nTwo\n");
    CHECK(passages[1].text == " a  b\n");
    CHECK(passages[1].isPreformatted);
    CHECK_FALSE(passages[2].isPreformatted);
}

TEST_CASE("A resource says what to read and opens the browser only when asked") {
    const Browser browser;
    User user;
    user.start({gui::View::Resource, "warm-up-notes"});
    CHECK_THAT(user.reads(), mentions("The first page.") && mentions("The appendix.") && mentions("not checked"));
    CHECK(browser.opened.empty());
    user.click("browse");
    CHECK(browser.opened == std::vector<std::string>{"https://example.invalid/notes"});
    user.click("finish");
    CHECK_THAT(user.reads("resource:warm-up-notes"), mentions("Read"));
}

TEST_CASE("A lesson's picture takes the scheme's ink and none is read from outside its folder") {
    const TemporaryFolder folder;
    const std::filesystem::path outside = folder.write("outside.svg", square);
    folder.write("topic/own.svg", square);
    gui::setCurrentScheme(gui::Scheme::Dark);
    gui::Prose prose("![](own.svg)", gui::Type::Reading, [](const std::string&) {}, folder.path() / "topic");
    const QImage own = pictureIn(prose, "own.svg");
    CHECK(own.pixelColor(own.width() / 4, own.height() / 2) == QColor("#E7EAEE"));
    CHECK(own.pixelColor(3 * own.width() / 4, own.height() / 2) == QColor("#7EA6FF"));
    for (const std::string& name : {outside.string(), std::string("../outside.svg"), "file://" + outside.string()})
        CHECK(pictureIn(prose, name).size() == QSize(1, 1));
}

TEST_CASE("Readiness says what it is not and shows a tick by hand as self-reported") {
    User user;
    user.startStudying({gui::View::Readiness});
    CHECK(user.reads("figure") == "0%");
    CHECK_THAT(user.reads(), mentions("independent of NVIDIA") && mentions("recruiter") &&
                                 mentions("Candidate-reported") && !mentions("chance"));
    const Item& item = findById(user.elsewhere().curriculum().topics, "roofline")->items.front();
    user.click("topic:roofline");
    user.click("tick:" + item.id);
    CHECK_THAT(user.reads("item:" + item.id), mentions("Self-reported") && !mentions("Proven"));
    user.click(item.evidence.front().subjectKey());
    CHECK_FALSE(user.sees("figure"));
    user.click("back");
    CHECK(user.sees("item:" + item.id));
}

TEST_CASE("Ctrl+K finds a question by words of its title") {
    User user;
    user.start();
    user.press(Qt::Key_K, Qt::ControlModifier);
    user.type("up why warm");
    user.press(Qt::Key_Return);
    CHECK_THAT(user.reads(), mentions("Why is the first launch slow?"));
}

}  // namespace ridgepoint::test
