#include "app/gui/library/library_views.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "app/study/library/reference.h"
#include "base/names.h"
#include "base/text.h"
#include "curriculum/search/search_words.h"

namespace ridgepoint::gui {
namespace {

class GlossaryPage : public Page {
public:
    explicit GlossaryPage(Session& session) : Page(session) {
        m_words->setAccessibleName("Find a term");
        m_words->setMaxLength(static_cast<int>(SearchQuery::longest / 4));
        m_scope->setAccessibleName("Which terms");
        QWidget* head =
            group(column({row({backButton(session), spring()}),
                          pageHeader("Glossary", "The words that these interviews use, with AMD's beside NVIDIA's."),
                          row({grown(m_words), withWidth(240, m_scope)})},
                         space::card));
        QBoxLayout* top = centred(head, listWidth);
        top->setContentsMargins(space::page, space::page, space::page, 0);
        setLayout(column({top, grown(m_scroller)}, 0));
        setFocusProxy(m_words);
        connect(m_words, &QLineEdit::textEdited, this, &GlossaryPage::startOver);
        connect(m_scope, &QComboBox::activated, this, &GlossaryPage::startOver);
    }

    // The id is a term's, or "topic:ID", or "amd".
    void open(const Route& route) override {
        m_scope->clear();
        m_scope->add("", "All terms");
        m_scope->add("amd", "With AMD's name");
        for (const Topic* topic : allTopicsInOrder(study().curriculum()))
            m_scope->add("topic:" + topic->id, topic->title);
        const int scope = m_scope->findData(qt(route.id));
        m_scope->setCurrentIndex(std::max(0, scope));
        const Term* term = findById(*study().content().glossary, route.id);
        m_words->setText(qt(term != nullptr ? term->name : scope < 0 ? route.id : ""));
        startOver();
    }

    void refresh() override {
        const std::string scope = m_scope->chosen();
        const TermFilter filter{m_words->typed(), qt(scope).section(':', 1).toStdString(), scope == "amd"};
        const std::vector<const Term*> terms = listTerms(study(), filter);
        Pieces rows;
        for (const Term* term : terms)
            if (rows.size() < m_shown) rows.emplace_back(termView(*term));
        const auto showAll = [this, count = terms.size()] {
            m_shown = count;
            redraw();
        };
        Button* more = rows.size() < terms.size()
                           ? named("more", plainButton(fmt::format("Show all {}", terms.size()), showAll))
                           : nullptr;
        m_scroller->fill({rows.empty() ? card({emptyState(emblem("search", Tone::Muted), "No term matches",
                                                          "Ctrl+K looks in the lessons and questions too.")})
                                       : card(rows, space::section),
                          row({more, spring()})},
                         space::card);
    }

private:
    // Few enough to draw at every keystroke.
    static constexpr std::size_t firstShown = 30;

    void startOver() {
        m_shown = firstShown;
        redraw();
        m_scroller->scrollToTop();
    }

    QWidget* termView(const Term& term) {
        Pieces links{named("lesson:" + term.id, quietButton(topicTitle(study(), term.topic.text),
                                                            session().opener({View::Topic, term.topic.text}))
                                                    ->withIcon("library"))};
        for (const PlacedText& other : term.see)
            if (const Term* found = findById(*study().content().glossary, other.text))
                links.emplace_back(
                    named("see:" + found->id,
                          quietButton(found->name, session().opener({View::Glossary, found->id}))->withIcon("right")));
        links.push_back(spring());
        QBoxLayout* names = row({label(term.name, Type::Heading),
                                 term.amd.empty() ? nullptr : badge("AMD: " + term.amd, Tone::Accent), spring()},
                                space::apart);
        return named("term:" + term.id,
                     group(column({names, term.aliases.empty() ? nullptr : caption(joined(term.aliases, ", ")),
                                   paragraph(term.meaning), row(links, 0)},
                                  space::tight)));
    }

    Field* m_words = named("words", new Field("Find a term, such as wavefront"));
    Choice* m_scope = named("scope", new Choice);
    Scroller* m_scroller = new Scroller(space::card, listWidth);
    std::size_t m_shown = firstShown;
};

}  // namespace

Page* makeGlossaryPage(Session& session) { return new GlossaryPage(session); }

}  // namespace ridgepoint::gui
