#include "tests/gui/user.h"

#include "app/study/plan/interviews.h"
#include "base/folders.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTextEdit>

namespace ridgepoint::test {
namespace {

using gui::qt;

void settle() {
    for (int turn = 0; turn < 6; ++turn) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QString wordsOf(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget)) return label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) return button->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget)) return field->text();
    if (const auto* prose = qobject_cast<const QTextEdit*>(widget)) return prose->toPlainText();
    return widget->accessibleName();
}

}  // namespace

User::User() : m_elsewhere(setup()) {
    std::filesystem::copy(sourcePath("tests/gui/content"), m_home.path() / "content",
                          std::filesystem::copy_options::recursive);
}

StudySetup User::setup() {
    return {m_home.path(), shippedDataFolder(), [this] { return m_now; }};
}

void User::resume(const std::optional<gui::Route>& route) {
    m_study.emplace(setup());
    m_window.emplace(*m_study, [this] { return m_seconds; });
    m_window->resize(1280, 720);
    m_window->resume(route);
    m_window->show();
    m_window->activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&*m_window));
    settle();
}

void User::startStudying(const gui::Route& route) {
    beginStudy(m_elsewhere, {"nvidia", "libraries", "2027-01-25"}, "2");
    start(route);
}

void User::restart(const std::optional<gui::Route>& route) {
    REQUIRE(m_window->close());
    m_window.reset();
    resume(route);
}

void User::click(std::string_view name) {
    QWidget& widget = find(name);
    clickAt(widget, widget.rect().center());
}

void User::clickAt(QWidget& widget, QPoint place) {
    for (QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer); area != nullptr && outer != &widget) {
            const QPoint within = widget.mapTo(area->widget(), place);
            area->ensureVisible(within.x(), within.y(), 0, 200);
        }
    }
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), place));
    settle();
}

QWindow* User::keyboard() { return m_window->windowHandle(); }

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboard(), key, modifiers);
    settle();
}

void User::hold(Qt::Key key) {
    for (int stroke = 0; stroke < 10; ++stroke) {
        QTest::simulateEvent(keyboard(), true, key, {}, {}, stroke > 0);
        settle();
    }
    QTest::keyRelease(keyboard(), key);
}

void User::type(std::string_view text) {
    for (const char letter : text) QTest::keyClick(keyboard(), letter);
    settle();
}

void User::fill(std::string_view name, std::string_view text) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
}

void User::paste(std::string_view name, std::string_view text) {
    fill(name, "");
    QApplication::clipboard()->setText(qt(text));
    press(Qt::Key_V, Qt::ControlModifier);
}

QWidget* User::visibleWidget(std::string_view name) {
    for (QWidget* widget : m_window->findChildren<QWidget*>(qt(name)))
        if (widget->isVisible()) return widget;
    return nullptr;
}

bool User::sees(std::string_view name) { return visibleWidget(name) != nullptr; }

std::string User::reads(std::string_view name) {
    const QWidget& part = name.empty() ? *m_window : find(name);
    QStringList words{wordsOf(&part)};
    for (const QWidget* widget : part.findChildren<QWidget*>())
        if (widget->isVisible()) words.append(wordsOf(widget));
    words.removeAll("");
    return words.join('\n').toStdString();
}

void User::waitUntil(const std::function<bool()>& condition) {
    constexpr int patienceMilliseconds = 120'000;
    const bool cameTrue = QTest::qWaitFor(condition, patienceMilliseconds);
    settle();
    INFO(reads());
    REQUIRE(cameTrue);
}

void User::waitToRead(std::string_view words) {
    INFO("Waiting for: " << words);
    waitUntil([&] { return reads().find(words) != std::string::npos; });
}

}  // namespace ridgepoint::test
