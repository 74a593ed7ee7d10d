#include "app/gui/library/sheet_pdf.h"
#include "app/study/library/search.h"
#include "base/files.h"
#include "tests/gui/user.h"

#include <QFileDialog>
#include <QListWidget>

namespace ridgepoint::test {

TEST_CASE("The map is walked with the arrow keys and a topic is added to the plan from it") {
    User user;
    user.startStudying({gui::View::Library});
    QWidget& first = user.find("map:number-formats");
    first.setFocus();
    user.press(Qt::Key_Down);
    CHECK(QApplication::focusWidget()->objectName().startsWith("map:"));
    CHECK(QApplication::focusWidget()->y() > first.y());
    user.press(Qt::Key_Return);
    CHECK(user.sees("plan"));

    user.click("back");
    CHECK(user.find("map:warm-up").accessibleDescription().startsWith("Not in your plan"));
    user.click("map:warm-up");
    CHECK(user.reads("plan") == "Add to my plan");
    user.press(Qt::Key_A);
    CHECK(user.reads("plan") == "Take out of my plan");
    CHECK_THAT(user.reads(), mentions("It is on today's list."));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(user.reads("plan") == "Add to my plan");
    user.press(Qt::Key_P);
    CHECK(user.sees("prompt"));
}

TEST_CASE("Every kind of hit names a page that opens") {
    User user;
    user.startStudying();
    const Search search(user.elsewhere());
    std::set<std::string> opened;
    for (const char* typed : {"page", "calculator", "h100", "nvidia", "cache", "chain"})
        for (const SearchHit& hit : search.find(typed, 500)) {
            if (hit.entry.page == "lab" || !opened.insert(hit.entry.page).second) continue;
            CAPTURE(hit.entry.page, hit.entry.subject);
            user.window().open({gui::viewNamed(hit.entry.page), hit.entry.subject});
            CHECK_FALSE(user.window().failure().has_value());
        }
    CHECK(opened.contains("facts"));
}

TEST_CASE("Ctrl+K opens a lesson at the heading that holds the words") {
    User user;
    std::string lesson;
    for (int count = 0; count < 60; ++count) lesson += count == 30 ? "## Far down\n\nA quokka.\n\n" : "Filler.\n\n";
    user.home().write("content/topics/warm-up/lesson.md", lesson);
    user.start();
    user.press(Qt::Key_K, Qt::ControlModifier);
    user.type("quokka");
    CHECK(user.find<QListWidget>("hits").item(0)->text().contains("Far down"));
    user.press(Qt::Key_Return);
    user.waitUntil([&] { return user.find("prose").mapTo(&user.window(), QPoint()).y() < -500; });
}

TEST_CASE("The glossary finds a term by AMD's name and leads to its topic") {
    User user;
    user.start({gui::View::Library});
    user.press(Qt::Key_G);
    user.type("lds");
    CHECK_THAT(user.reads("term:shared-memory"), mentions("AMD: local data share"));
    user.click("lesson:shared-memory");
    CHECK(user.sees("lesson:shared-memory"));
    CHECK(user.sees("plan"));
}

TEST_CASE("The sheet is saved as a PDF where the user says") {
    User user;
    user.startStudying({gui::View::Library});
    user.press(Qt::Key_N);
    CHECK_THAT(user.reads(), mentions("The night before NVIDIA") && mentions("50 MiB"));
    user.click("pdf");
    auto* dialog = user.window().findChild<QFileDialog*>();
    REQUIRE(dialog != nullptr);
    const std::filesystem::path file = user.home().path() / "sheet.pdf";
    Q_EMIT dialog->fileSelected(gui::qt(file.string()));
    dialog->reject();
    CHECK(readFile(file).starts_with("%PDF-"));
    CHECK_THROWS_AS(gui::saveSheetAsPdf({"Title"}, file / "under-a-file.pdf"), Error);
}

}  // namespace ridgepoint::test
