#include "app/gui/theme/zoom.h"
#include "app/study/cards/own_cards.h"
#include "tests/gui/user.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QStackedWidget>

#include <set>

namespace ridgepoint::test {
namespace {

using gui::View;

gui::Route routeTo(View view, Study& study) {
    const Topic& topic =
        *std::ranges::find_if(study.curriculum().topics, [](const Topic& one) { return !one.resources.empty(); });
    switch (view) {
    case View::Topic:
    case View::Lesson: return {view, topic.id};
    case View::Resource: return {view, topic.resources.front().id};
    case View::Workbench: return {view, "vector-add"};
    case View::Company: return {view, "nvidia"};
    default: return {view};
    }
}

void visitEveryPage(User& user, const std::function<void()>& check) {
    addOwnCard(user.elsewhere(), {"Lanes in a warp?", "32"});
    for (int index = 0; index <= static_cast<int>(View::Settings); ++index) {
        const auto view = static_cast<View>(index);
        INFO("On the page " << viewName(view));
        user.window().open(routeTo(view, user.elsewhere()));
        user.waitUntil([&] { return !user.window().isBusy(); });
        CHECK(!user.window().failure());
        check();
    }
}

bool isControl(const QWidget& widget) {
    const bool takesInput = widget.inherits("QAbstractButton") || widget.inherits("QLineEdit") ||
                            widget.inherits("QComboBox") || widget.inherits("QPlainTextEdit") ||
                            widget.inherits("QAbstractItemView") || widget.inherits("QSlider");
    const bool isStop = (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
    return widget.isVisible() && widget.isEnabled() && (takesInput || isStop);
}

std::string nameOf(QWidget& control) {
    // A combo box offers its value where it has no name.
    if (control.inherits("QComboBox")) return control.accessibleName().toStdString();
    return QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name).toStdString();
}

std::set<const QWidget*> tabStops(User& user) {
    std::set<const QWidget*> stops;
    constexpr int mostLinksInOneText = 40;
    for (int repeats = 0; repeats < mostLinksInOneText;) {
        const QWidget* focused = QApplication::focusWidget();
        repeats = stops.insert(focused).second ? 0 : repeats + 1;
        const bool indents = focused != nullptr && focused->inherits("QsciScintilla");
        QTest::keyClick(user.window().windowHandle(), indents ? Qt::Key_F6 : Qt::Key_Tab);
    }
    return stops;
}

}  // namespace

TEST_CASE("Every page: each control has an accessible name and the keyboard reaches it") {
    User user;
    user.startStudying();
    visitEveryPage(user, [&] {
        const std::set<const QWidget*> stops = tabStops(user);
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (!isControl(*widget)) continue;
            INFO(widget->metaObject()->className()
                 << " " << widget->objectName().toStdString() << " " << nameOf(*widget));
            CHECK(!nameOf(*widget).empty());
            const bool hasKey = widget->inherits("QAbstractButton") &&
                                widget->findChild<QShortcut*>({}, Qt::FindDirectChildrenOnly) != nullptr;
            CHECK((stops.contains(widget->focusProxy() != nullptr ? widget->focusProxy() : widget) || hasKey));
        }
    });
}

// The largest text that a screen takes leaves a window of this size.
TEST_CASE("Every page: nothing is cut off at the side of the smallest window") {
    User user;
    user.startStudying();
    user.window().resize(gui::smallestWindow);
    visitEveryPage(user, [&] {
        const QWidget* page = user.window().findChild<QStackedWidget*>()->currentWidget();
        CHECK(page->minimumSizeHint().width() <= page->width());
        CHECK(page->geometry().right() + page->parentWidget()->x() < gui::smallestWindow.width());
        for (const QScrollArea* area : page->findChildren<QScrollArea*>())
            if (area->isVisible() && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
                CHECK(area->widget()->width() <= area->viewport()->width());
    });
}

}  // namespace ridgepoint::test
