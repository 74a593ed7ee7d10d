#include "app/gui/widgets/prose.h"
#include "app/study/cards/own_cards.h"
#include "app/study/interviews/asked.h"
#include "app/study/interviews/companies.h"
#include "app/study/interviews/stories.h"
#include "tests/gui/user.h"
#include "tests/support/interviewer.h"

#include <QDesktopServices>
#include <QHelpEvent>
#include <QStringEncoder>
#include <QSvgRenderer>

#include <netinet/in.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ridgepoint::test {
namespace {

using gui::qt;
using gui::View;

constexpr QRgb baitColour = 0xFFFF00FF;

// A picture file and a listener on loopback, each of which knows whether it has been touched.
class Bait {
public:
    Bait() {
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(baitColour);
        REQUIRE(picture.save(qt(file())));
        REQUIRE(inotify_add_watch(m_watch, file().c_str(), IN_OPEN) >= 0);
        socklen_t size = sizeof m_address;
        REQUIRE(bind(m_listener, address(), size) == 0);
        REQUIRE(getsockname(m_listener, address(), &size) == 0);
        REQUIRE(listen(m_listener, SOMAXCONN) == 0);
    }
    Bait(const Bait&) = delete;
    ~Bait() {
        close(m_watch);
        close(m_listener);
    }

    [[nodiscard]] std::string file() const { return m_folder.path() / "p.png"; }
    [[nodiscard]] std::string url() const {
        return fmt::format("http://127.0.0.1:{}/p.png", ntohs(m_address.sin_port));
    }
    [[nodiscard]] std::string tag() const { return fmt::format("<img src={}>", file()); }
    // Every way to ask for them, on one line that a TOML string can hold.
    [[nodiscard]] std::string text() const {
        return fmt::format("{0} <img src={2}> ![a]({1}) ![b](file://{1}) ![c]({2}) [d](drill:double '{0}')", tag(),
                           file(), url());
    }

    // Both since they were last asked.
    [[nodiscard]] bool wasRead() const {
        std::array<char, 4096> events{};
        return read(m_watch, events.data(), events.size()) > 0;
    }
    [[nodiscard]] bool wasRequested() const {
        const int caller = accept(m_listener, nullptr, nullptr);
        return caller >= 0 && close(caller) == 0;
    }
    void request() {
        const int caller = socket(AF_INET, SOCK_STREAM, 0);
        CHECK(connect(caller, address(), sizeof m_address) == 0);
        close(caller);
    }

private:
    sockaddr* address() { return reinterpret_cast<sockaddr*>(&m_address); }

    TemporaryFolder m_folder;
    int m_watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    int m_listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    sockaddr_in m_address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

bool drawsBait(QWidget& widget) {
    const QImage shown = widget.grab().toImage();
    for (int y = 0; y < shown.height(); ++y)
        for (int x = 0; x < shown.width(); ++x)
            if (shown.pixel(x, y) == baitColour) return true;
    return false;
}

void hoverOverAll(const QWidget& window) {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->toolTip().isEmpty() && !widget->inherits("QAbstractScrollArea"))) continue;
        QHelpEvent hover(QEvent::ToolTip, {1, 1}, widget->mapToGlobal(QPoint(1, 1)));
        QApplication::sendEvent(widget, &hover);
    }
}

struct Reader : User {
    Reader() { writeAcme(home()); }

    void checkPage(const gui::Route& place) {
        INFO("On the page " << viewName(place.view));
        window().open(place);
        checkWindow();
    }
    void checkWindow() {
        waitUntil([this] { return !window().isBusy(); });
        CHECK_THAT(reads(), mentions("<img src="));
        hoverOverAll(window());
        CHECK_FALSE(drawsBait(window()));
        CHECK_FALSE(bait.wasRead());
        CHECK_FALSE(bait.wasRequested());
    }
    void putBaitAfter(const std::string& file, const std::vector<std::string>& marks) {
        std::string content = readFile(home().path() / "content" / file);
        for (const std::string& mark : marks) content = replaced(content, mark, mark + " " + bait.text());
        home().write("content/" + file, content);
    }

    Bait bait;
};

// Stands in for the desktop: Qt hands each address of the scheme to its setSource slot.
class Opener : public QTextBrowser {
public:
    explicit Opener(QString scheme) : m_scheme(std::move(scheme)) {
        QDesktopServices::setUrlHandler(m_scheme, this, "setSource");
    }
    ~Opener() override { QDesktopServices::unsetUrlHandler(m_scheme); }
    int opened = 0;

protected:
    void doSetSource(const QUrl&, QTextDocument::ResourceType) override { ++opened; }

private:
    QString m_scheme;
};

}  // namespace

TEST_CASE("Untrusted text: the bait is taken by one of Qt's own labels and tooltips and by a request") {
    Bait bait;
    QWidget window;
    auto* label = new QLabel(qt(bait.text()), &window);
    window.show();
    CHECK(drawsBait(*label));
    CHECK(bait.wasRead());
    label->clear();
    label->setToolTip(qt(bait.tag()));
    CHECK_FALSE(bait.wasRead());
    hoverOverAll(window);
    CHECK(bait.wasRead());
    CHECK_FALSE(bait.wasRequested());
    bait.request();
    CHECK(bait.wasRequested());
}

TEST_CASE_METHOD(Reader, "Untrusted text: an imported card loads nothing") {
    start();
    checkPage({View::CardImport, home().write("deck.tsv", fmt::format("{0}\t{0}\n", bait.text()))});
    click("confirm");
    waitToRead("1 card");
    checkPage({View::Cards});
    checkPage({View::OwnCard, "1.1"});
    click("reveal");
    checkWindow();
    click("rate:3");
    hoverOverAll(window());
    CHECK_FALSE(bait.wasRead());
}

TEST_CASE_METHOD(Reader, "Untrusted text: a story and a company's name and an asked question load nothing") {
    saveStory(elsewhere(), {0, bait.tag(), bait.text(), bait.text(), bait.text()});
    const Loop loop = addCompany(elsewhere(), bait.tag(), "kernel");
    noteAsked(elsewhere(), loop.company.id, bait.text());
    start();
    checkPage({View::Stories});
    checkPage({View::Mocks});
    checkPage({View::Mock, loop.address()});
    checkPage({View::Company, loop.address()});
    click("tab:You were asked");
    checkWindow();
}

TEST_CASE_METHOD(Reader, "Untrusted text: own content loads nothing") {
    putBaitAfter("topics/sums/lesson.md", {"Add them."});
    putBaitAfter("topics/sums/topic.toml", {"\"Sums", "Adding.", "count warps"});
    putBaitAfter("questions/warps.toml",
                 {"Resident warps", "warps fit?", "Registers decide.", "Counts registers", "Guessing.", "The kernel."});
    putBaitAfter("drills/double.toml", {"\"Double", "Twice 3?"});
    putBaitAfter("companies/acme.toml", {"\"Acme", "Sums aloud."});
    start();
    checkPage({View::Library});
    checkPage({View::Topic, "sums"});
    checkPage({View::Lesson, "sums"});
    checkPage({View::Problem, "double"});
    checkPage({View::Company, "acme"});
    checkPage({View::Question, "warps"});
    click("reveal");
    checkWindow();
}

TEST_CASE("Untrusted text: prose says that a picture is left out and keeps none to be copied") {
    const Bait bait;
    gui::Prose prose(bait.text(), gui::Type::Body, [](const std::string&) {});
    CHECK(prose.toPlainText().count("[picture not shown]") == 3);
    CHECK_FALSE(prose.toHtml().contains("<img"));
    CHECK_FALSE(bait.wasRead());
}

TEST_CASE("Untrusted text: a drawing that would make Qt read another file is not drawn") {
    const Bait bait;
    const auto svg = [](const QString& before, const QString& inside) {
        return before + R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">)" + inside + "</svg>";
    };
    const QString image = QString("image width='40' height='40' xlink:href='%1'/>").arg(qt(bait.file()));
    const QByteArray plain = svg("", "<" + image).toUtf8();
    CHECK_FALSE(gui::tintedPicture(svg("", "<rect width='9' height='9'/>").toUtf8(), 40, 1).isNull());
    CHECK(gui::tintedPicture(svg(R"(<!DOCTYPE svg [<!ENTITY e "a">]>)", "<text>&e;</text>").toUtf8(), 40, 1).isNull());
    const std::vector<QByteArray> drawings{
        plain, QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(svg("", "<" + image)),
        svg(QString(R"(<?xml-stylesheet type="text/css" href="%1"?>)").arg(qt(bait.file())), "").toUtf8()};
    for (const QByteArray& drawing : drawings) {
        INFO(drawing.toPercentEncoding(" <>='\"/:").toStdString());
        CHECK(gui::tintedPicture(drawing, 40, 1).isNull());
        CHECK_FALSE(bait.wasRead());
        const QSvgRenderer unguarded(drawing);
        CHECK(bait.wasRead());
    }
}

TEST_CASE("Untrusted text: a picture that is a link or a pipe is not opened") {
    const Bait bait;
    const TemporaryFolder folder;
    std::filesystem::create_symlink(bait.file(), folder.path() / "link.svg");
    REQUIRE(mkfifo((folder.path() / "pipe.svg").c_str(), S_IRWXU) == 0);
    gui::Prose prose("![a](link.svg) ![b](pipe.svg)", gui::Type::Body, [](const std::string&) {}, folder.path());
    CHECK_FALSE(drawsBait(prose));
    CHECK_FALSE(bait.wasRead());
}

TEST_CASE("Untrusted text: of the links that are clicked only one to the web leaves the window") {
    const Bait bait;
    Opener web("http");
    Opener files("file");
    Opener mail("mailto");
    User user;
    gui::Session session(user.elsewhere(), gui::steadySeconds);
    int routes = 0;
    QObject::connect(&session, &gui::Session::routeRequested, [&] { ++routes; });
    for (const char* scheme : {"file://", "mailto:", "scratch:", "import:"}) session.follow(scheme + bait.file());
    CHECK(files.opened + mail.opened + web.opened + routes == 0);
    session.follow(bait.url());
    CHECK(web.opened == 1);
}

}  // namespace ridgepoint::test
