// How long each page and each common action holds the window's thread, in the home that the environment names.

#include "app/gui/shell/main_window.h"
#include "app/study/cards/own_notes.h"

#include <QApplication>
#include <QRegularExpression>

#include <ctime>

using namespace ridgepoint;
using namespace ridgepoint::gui;

namespace {

constexpr int ownCardCount = 20'000;

using Times = std::vector<std::pair<std::string, double>>;

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

// Until it is laid out and painted.
double costOf(const Handler& work) {
    const double start = threadMilliseconds();
    work();
    for (int turn = 0; turn < 10; ++turn) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return threadMilliseconds() - start;
}

Times timesIn(Study& study) {
    const std::map<View, std::string> subjects{{View::Topic, "roofline"},
                                               {View::Lesson, "roofline"},
                                               {View::Resource, study.curriculum().topics.at(0).resources.at(0).id},
                                               {View::Workbench, "transpose"},
                                               {View::Company, "nvidia"}};
    MainWindow window(study);
    costOf([&] {
        window.open({});
        window.show();
    });
    Times times;
    for (int index = static_cast<int>(View::Settings); index >= 0; --index) {
        const auto view = static_cast<View>(index);
        const Route route{view, subjects.contains(view) ? subjects.at(view) : ""};
        times.emplace_back(viewName(view), costOf([&] { window.open(route); }));
    }
    const auto press = [&](const char* name) { window.findChild<QAbstractButton*>(name)->click(); };
    times.emplace_back("tick a task", costOf([&] {
                           window.findChildren<QAbstractButton*>(QRegularExpression("^done:")).back()->click();
                       }));
    times.emplace_back("undo", costOf([&] { press("sidebar:Undo"); }));
    times.emplace_back("open the search", costOf([&] { press("sidebar:Search"); }));
    QApplication::activePopupWidget()->close();
    const std::string card = addOwnCard(study, {freshGuid(), "A back."}).front().id();
    costOf([&] { window.open({View::CardEditor, card}); });
    times.emplace_back("edit a card", costOf([&] {
                           editOwnCard(study, card, {freshGuid(), "Another back."});
                           window.open({View::Cards});
                       }));
    return times;
}

void addCards(Study& study) {
    const int first = freshNoteNumber(study);
    study.store().record(study.now(), "Made cards", [&](Action& action) {
        for (int number = first; number < first + ownCardCount; ++number)
            action.add(documentOf({.number = number,
                                   .guid = std::to_string(number),
                                   .front = fmt::format("What is on card {}?", number),
                                   .back = "An answer of a usual length."}));
    });
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Study study(StudySetup::fromEnvironment());
    const Times plain = timesIn(study);
    addCards(study);
    const Times withCards = timesIn(study);
    fmt::print("| CPU ms on the window's thread | a year of history | and 20,000 own cards |\n|---|---|---|\n");
    for (std::size_t index = 0; index < plain.size(); ++index)
        fmt::print("| {} | {:.0f} | {:.0f} |\n", plain[index].first, plain[index].second, withCards[index].second);
}
