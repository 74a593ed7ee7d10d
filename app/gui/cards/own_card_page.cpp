#include "app/gui/cards/card_pages.h"
#include "app/gui/cards/card_text.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/study/cards/own_review.h"
#include "app/study/practice/practice.h"
#include "base/text.h"
#include <algorithm>

namespace ridgepoint::gui {
namespace {

class OwnCardPage : public Page {
public:
    explicit OwnCardPage(Session& session) : Page(session), m_stopwatch(session.ticker()) {
        setLayout(
            column({grown(m_scroller), rule(), padded(centred(m_footer, columnWidth), space::page, space::apart)}, 0));
        setFocusProxy(m_scroller);
    }

    void open(const Route& route) override {
        m_task = route.task;
        const bool isSearch = route.id.starts_with(reviewOfSearch);
        if (isSearch) m_search = route.id.substr(reviewOfSearch.size());
        if (isSearch || route.id.empty()) return askNext();
        ask(ownCard(study(), route.id),
            m_task.empty() ? std::ssize(ownCardsToReview(study(), m_search)) : std::ssize(reviewCardsLeft(study())));
    }

    // The card on show follows an edit made elsewhere, and gives way once it is removed or answered there.
    void refresh() override {
        if (!m_asked) return;
        const std::optional<OwnCard> now = cardIfThere(study(), m_asked->id);
        if (now && reviewsOf(*now) <= m_asked->reviews) return present(*now);
        m_asked.reset();
        openNext();
    }

    // The card that it opened on may have been answered since.
    [[nodiscard]] WorkInHand workInHand(const Route& opened) const override {
        return {m_task.empty() ? Route{View::OwnCard, std::string(reviewOfSearch) + m_search} : opened};
    }

protected:
    void showEvent(QShowEvent*) override { m_stopwatch.setRunning(true); }
    void hideEvent(QHideEvent*) override { m_stopwatch.setRunning(false); }

private:
    static constexpr int columnWidth = 680;

    struct Asked {
        std::string id;
        std::ptrdiff_t reviews = 0;  // that it had by then
        bool isRevealed = false;
    };

    std::ptrdiff_t reviewsOf(const OwnCard& own) {
        return std::ranges::count(study().log().reviews, own.key(), &Review::card);
    }

    void askNext() {
        m_asked.reset();
        const std::vector<OwnCard> left = ownCardsToReview(study(), m_search);
        if (!left.empty()) return ask(left.front(), std::ssize(left));
        m_scroller->fill({row({backButton(session()), spring()}),
                          card({emptyState(emblem("done", Tone::Pass), "Nothing left to review",
                                           "None of these cards is due or new.")})},
                         space::card);
        m_footer->fill(row({spring(), named("done", primaryButton("Back to the cards", session().opener({View::Cards}))
                                                        ->withKey(Qt::Key_Return))}));
    }

    void ask(const OwnCard& asked, std::ptrdiff_t left) {
        m_asked = Asked{asked.id(), reviewsOf(asked)};
        m_left = left;
        m_stopwatch.reset();
        m_stopwatch.setRunning(isVisible());
        present(asked);
        m_scroller->scrollToTop();
    }

    void present(const OwnCard& shown) {
        const bool isRevealed = m_asked.value().isRevealed;
        const cards::Face face = shown.face();
        Button* editing = quietButton("Edit", session().opener({View::CardEditor, shown.id()}))->withKey(Qt::Key_E);
        Button* suspending = quietButton("Suspend", [this, shown] { suspend(shown); })->withKey(Qt::CTRL | Qt::Key_J);
        Pieces sides{named("front", cardText(face.front, Type::Reading))};
        if (isRevealed) sides.insert(sides.end(), {rule(), named("backSide", cardText(face.back, Type::Reading))});
        m_scroller->fill(
            {row({backButton(session()), spring(), named("edit", editing), named("suspend", suspending)}),
             row({grown(paragraph("Your card", Type::Section)),
                  m_left > 0 ? badge(counted(m_left, "card") + " left") : nullptr}),
             card(sides, space::card),
             paragraphIfAny(dotted({shown.note->deck, joined(shown.note->tags, " ")}), Type::Caption, Tone::Muted)},
            space::card);
        m_footer->fill(isRevealed ? ratings(shown) : revealRow(shown));
    }

    QBoxLayout* revealRow(const OwnCard& shown) {
        const auto reveal = [this, shown] {
            if (!m_asked) return;
            m_asked->isRevealed = true;
            present(shown);
        };
        return row({spring(), named("reveal", primaryButton("Reveal", reveal)->withKey(Qt::Key_Space)), spring()});
    }

    QBoxLayout* ratings(const OwnCard& shown) {
        Pieces buttons{spring()};
        for (const Rating rating : {Rating::Again, Rating::Hard, Rating::Good, Rating::Easy}) {
            auto* button = new Button(rating == Rating::Good ? Button::Look::Primary : Button::Look::Plain,
                                      ratingName(rating), [this, shown, rating] { rate(shown, rating); });
            const int number = static_cast<int>(rating);
            buttons.emplace_back(named(fmt::format("rate:{}", number), button->withKey(Qt::Key_0 + number)));
        }
        buttons.push_back(spring());
        return row(buttons);
    }

    void rate(const OwnCard& shown, Rating rating) {
        if (session().attempt([&] { rateOwnCard(study(), shown.id(), rating, m_stopwatch.seconds()); })) goOn();
    }

    void suspend(const OwnCard& shown) {
        if (session().commit([&] { suspendOwnCards(study(), std::vector{shown.id()}, true); })) goOn();
    }

    void goOn() {
        m_asked.reset();
        Q_EMIT session().studyChanged();
        openNext();
    }

    void openNext() {
        if (m_task.empty())
            session().open({View::OwnCard});
        else
            session().continueToday();
    }

    std::string m_task;
    std::string m_search;
    std::optional<Asked> m_asked;
    std::ptrdiff_t m_left = 0;
    Stopwatch m_stopwatch;
    Scroller* m_scroller = new Scroller(space::page, columnWidth);
    Slot* m_footer = new Slot;
};

}  // namespace

Page* makeOwnCardPage(Session& session) { return new OwnCardPage(session); }

}  // namespace ridgepoint::gui
