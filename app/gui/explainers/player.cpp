#include "app/gui/explainers/player.h"

#include "app/gui/explainers/control_panel.h"
#include "app/gui/explainers/prediction_view.h"
#include "app/gui/explainers/scenes.h"
#include "app/gui/explainers/scrubber.h"
#include "app/gui/explainers/stage.h"
#include "app/gui/pages/passages.h"
#include "app/gui/theme/preferences.h"
#include "app/gui/widgets/scroller.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QShortcut>

namespace ridgepoint::gui {
namespace {

constexpr int sideWidth = 300;
constexpr int leastWideWidth = 920;
constexpr int millisecondsPerLetter = 32;

void bringIntoView(const QWidget& widget) {
    QScrollArea* page = scrollAreaAround(widget);
    if (page == nullptr) return;
    // It may only now have been shown, and each layout around it takes a turn to make room.
    for (const QWidget* outer = &widget; outer != page; outer = outer->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QPoint middle = widget.mapTo(page->widget(), widget.rect().center());
    page->ensureVisible(middle.x(), middle.y(), 0, widget.height() / 2 + space::card);
}

}  // namespace

Player::Player(Session& session, const explainers::Address& address, std::string_view title, Home home)
    : m_facts(session.study().content().facts), m_address(address),
      m_story(address.explainer->tell(m_facts, address.settings)) {
    m_stage = named("explainer-stage", new Stage(session.ticker(), [this] { stageMoved(); }));
    m_stage->setAccessibleName(qt(title));
    m_scrubber = named("explainer-scrubber",
                       new Scrubber([this](double position, bool isReleased) { scrub(position, isReleased); }));
    m_scrubber->setFocusProxy(m_stage);
    m_caption->setAlignment(Qt::AlignTop);
    if (home == Home::OwnPage) m_caption->setFont(typeface(Type::Reading));
    m_panel = new ControlPanel(address.explainer->controls(m_facts), m_story.steps.front().readouts,
                               [this](const explainers::Settings& settings) { retell(settings, {}); });
    m_prediction =
        new PredictionView(*address.explainer, m_facts, address.round, [this](const explainers::Challenge& asked) {
            setFocus();
            bringIntoView(*m_stage);
            retell(asked.settings, asked.prediction.step.value_or(std::numeric_limits<std::size_t>::max()));
        });
    m_prediction->hide();
    m_prediction->onConcluded([this] { bringIntoView(*m_prediction); });
    m_side = group(column({m_panel, m_prediction, spring()}, space::apart));
    m_halves = row(
        {grown(column({m_stage, m_scrubber, transport(home), gap(space::tight), m_caption, spring()}, space::tight)),
         m_side});
    setLayout(column({m_halves, m_basis}, space::apart));
    arrange(false);
    setFocusProxy(m_stage);
    m_reading.setSingleShot(true);
    connect(&m_reading, &QTimer::timeout, this, &Player::playOn);
    retell(address.settings, step());
}

explainers::Address Player::address() const {
    explainers::Address shown = m_address;
    shown.round = m_prediction->round();
    return shown;
}

QLayout* Player::transport(Home home) {
    // A click hands the keys to the player.
    const auto clicked = [this](const Handler& pressed) {
        return [this, pressed] {
            if (!isAncestorOf(window()->focusWidget())) setFocus();
            pressed();
        };
    };
    const Handler back = [this] { goTo(step() - std::min<std::size_t>(step(), 1)); };
    const Handler forward = [this] { goTo(step() + 1); };
    const Handler toggle = [this] { togglePlaying(); };
    bind(Qt::Key_Left, "Step back", home, back);
    bind(Qt::Key_Right, "Step forward", home, forward);
    bind(Qt::Key_Space, "Play or pause", home, toggle);
    bind(Qt::Key_Home, "Go to the first step", home, [this] { goTo(0); });
    bind(Qt::Key_End, "Go to the last step", home, [this] { goTo(lastStep()); });
    bind(Qt::Key_P, "Predict another case", home, [this] {
        goTo(lastStep());
        m_prediction->setFocus();
        bringIntoView(*m_prediction);
    });
    m_play = withWidth(
        102, new Button(home == Home::OwnPage ? Button::Look::Primary : Button::Look::Plain, "Play", clicked(toggle)));
    return row({named("explainer-play", m_play),
                named("explainer-back", iconButton("left", "Step back", clicked(back))),
                named("explainer-forward", iconButton("right", "Step forward", clicked(forward))), m_counter, spring(),
                label(fmt::format("{}Space plays · ← → step · P predicts", home == Home::Lesson ? "In focus: " : ""),
                      Type::Caption, Tone::Muted)},
               space::tight);
}

void Player::bind(Qt::Key key, std::string_view meaning, Home home, const Handler& pressed) {
    auto* shortcut = new QShortcut(key, this);
    shortcut->setContext(home == Home::OwnPage ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    shortcut->setWhatsThis(qt(meaning));
    shortcut->setAutoRepeat(key == Qt::Key_Left || key == Qt::Key_Right);
    connect(shortcut, &QShortcut::activated, this, pressed);
}

void Player::arrange(bool isWide) {
    m_halves->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setSpacing(isWide ? space::section : space::apart);
    m_side->setMinimumWidth(isWide ? sideWidth : 0);
    m_side->setMaximumWidth(isWide ? sideWidth : QWIDGETSIZE_MAX);
    m_panel->setMostColumns(isWide ? 2 : 4);
}

void Player::retell(const explainers::Settings& settings, std::optional<std::size_t> wanted) {
    const bool wasAtEnd = step() == lastStep();
    m_address.settings = settings;
    m_story = m_address.explainer->tell(m_facts, settings);
    const std::size_t shown = std::min(wanted.value_or(wasAtEnd ? lastStep() : step()), lastStep());
    setPlaying(false);
    m_stage->perform([story = m_story,
                      paint = stagingOf(m_address.explainer->id).paint](std::size_t at) { return paint(story, at); },
                     shown);
    m_basis->present(m_story.basis);
    m_prediction->follow(settings);
    reserveCaption();
    presentStep(shown);
}

void Player::presentStep(std::size_t shown) {
    m_address.step = shown;
    const explainers::Step& told = m_story.steps[shown];
    m_counter->present(fmt::format("Step {} of {}", shown + 1, m_story.steps.size()));
    m_caption->present(withUnitsWhole(told.caption));
    m_panel->present(m_address.settings, told.readouts);
    std::string description = told.caption;
    for (const explainers::Readout& readout : told.readouts)
        description += fmt::format(" {}: {}.", readout.label, readout.value);
    m_stage->setAccessibleDescription(
        qt(fmt::format("{} Drawn: {}.", description, m_stage->sceneAt(shown).legendText)));
    if (shown == lastStep()) m_prediction->show();
    setPlaying(m_isPlaying && shown < lastStep());
}

// Room for the longest, so that nothing under it jumps from step to step.
void Player::reserveCaption() {
    int tallest = 0;
    for (const explainers::Step& told : m_story.steps)
        tallest = std::max(
            tallest, m_caption->fontMetrics()
                         .boundingRect(0, 0, m_caption->width(), 0, Qt::TextWordWrap, qt(withUnitsWhole(told.caption)))
                         .height());
    m_caption->setMinimumHeight(tallest);
}

void Player::goTo(std::size_t wanted) {
    setPlaying(false);
    presentStep(std::min(wanted, lastStep()));
    m_stage->moveTo(step());
}

void Player::scrub(double position, bool isReleased) {
    setFocus();
    setPlaying(false);
    const auto nearest = static_cast<std::size_t>(qRound(position));
    presentStep(nearest);
    m_stage->holdAt(reducesMotion() ? static_cast<double>(nearest) : position);
    if (isReleased) m_stage->moveTo(nearest);
}

void Player::autoplay() {
    if (reducesMotion()) return;
    setPlaying(true);
    if (isVisible()) stageMoved();
}

void Player::togglePlaying() {
    if (m_isPlaying) {
        setPlaying(false);
        return m_stage->holdAt(m_stage->position());
    }
    if (step() == lastStep()) {
        presentStep(0);
        setPlaying(true);
        return m_stage->holdAt(0);
    }
    setPlaying(true);
    if (m_stage->position() == static_cast<double>(step())) return playOn();
    m_stage->moveTo(step());
}

void Player::setPlaying(bool playing) {
    m_isPlaying = playing;
    if (!playing) m_reading.stop();
    m_play->setText(playing ? "Pause" : step() == lastStep() ? "Replay" : "Play");
    m_play->withIcon(playing ? "pause" : "play");
}

void Player::playOn() {
    presentStep(step() + 1);
    m_stage->moveTo(step());
}

void Player::stageMoved() {
    m_scrubber->present(m_stage->position(), m_story.steps.size());
    if (m_isPlaying && !m_stage->isMoving())
        m_reading.start(millisecondsPerLetter * static_cast<int>(m_caption->text().size()));
}

void Player::halt() {
    setPlaying(false);
    m_stage->holdAt(static_cast<double>(step()));
}

void Player::haltIfUnseen() {
    if ((m_isPlaying || m_stage->isMoving()) && m_stage->visibleRegion().isEmpty()) halt();
}

void Player::showEvent(QShowEvent*) {
    if (const QScrollArea* page = scrollAreaAround(*this))
        connect(page->verticalScrollBar(), &QScrollBar::valueChanged, this, &Player::haltIfUnseen,
                Qt::UniqueConnection);
    stageMoved();
}

void Player::resizeEvent(QResizeEvent*) {
    const bool isWide = width() >= leastWideWidth;
    if (isWide != (m_halves->direction() == QBoxLayout::LeftToRight)) arrange(isWide);
    layout()->activate();
    reserveCaption();
}

}  // namespace ridgepoint::gui
