#include "app/gui/cards/card_pages.h"
#include "app/gui/cards/card_text.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/widgets/fields.h"
#include "app/gui/widgets/text_box.h"
#include "base/text.h"
#include "cards/cloze.h"

namespace ridgepoint::gui {
namespace {

constexpr std::size_t cardsPreviewed = 4;

class CardEditorPage : public Page {
public:
    explicit CardEditorPage(Session& session) : Page(session) {
        m_sides->add("one", "Front to back");
        m_sides->add("both", "Both ways");
        for (const auto& [field, name] : {std::pair<QWidget*, const char*>{m_front, "Front"},
                                          {m_back, "Back"},
                                          {m_tags, "Tags"},
                                          {m_sides, "Asked"}})
            field->setAccessibleName(name);
        Button* hiding =
            quietButton("Hide selection", [this] { hideSelection(); })->withKey(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        Button* saving = primaryButton("Save", [this] { save(); })->withKey(Qt::CTRL | Qt::Key_Return);
        QWidget* form =
            card({captioned("Front", m_front), captioned("Back", m_back),
                  row({grown(captioned("Tags", m_tags)), captioned("Asked", withWidth(160, m_sides))}, space::apart),
                  m_problem, row({named("save", saving), spring(), named("hide", hiding)})});
        auto* scroller = new Scroller(space::page, 680);
        scroller->fill({row({backButton(session), spring()}), m_title, form, m_preview}, space::card);
        setLayout(column({scroller}));
        setFocusProxy(m_front);
        for (TextBox* box : {m_front, m_back})
            connect(box, &QPlainTextEdit::textChanged, this, [this] { showPreview(); });
        connect(m_sides, &QComboBox::currentIndexChanged, this, [this] { showPreview(); });
    }

    // Text that was not saved waits for the same card to be opened again.
    void open(const Route& route) override {
        if (typed() != m_loaded) m_unsaved[m_id] = typed();
        m_loaded = typed();  // it is put by once, even if the card asked for is gone
        m_id = route.id;
        m_title->present(m_id.empty() ? "Add a card" : "Edit card " + m_id);
        m_stored = m_id.empty() ? CardDraft{} : draftOf(*ownCard(study(), m_id).note);
        load(m_stored);
        if (const auto waiting = m_unsaved.extract(m_id)) display(waiting.mapped());
    }

    void refresh() override {
        if (m_id.empty()) return;
        const std::optional<OwnCard> now = cardIfThere(study(), m_id);
        if (!now) return m_problem->say(Tone::Warn, "This card was removed elsewhere. Copy its text to keep it.");
        const CardDraft stored = draftOf(*now->note);
        if (std::exchange(m_stored, stored) == stored) return;
        if (typed() == m_loaded) return load(stored);
        m_problem->say(Tone::Warn, "This card was changed elsewhere. Saving replaces the parts that you edited here.");
    }

private:
    [[nodiscard]] CardDraft typed() const {
        return {m_front->typed(), m_back->typed(), m_tags->typed(), m_sides->chosen() == "both"};
    }

    void display(const CardDraft& draft) {
        m_front->setPlainText(qt(draft.front));
        m_back->setPlainText(qt(draft.back));
        m_tags->setText(qt(draft.tags));
        m_sides->setCurrentIndex(draft.isReversed ? 1 : 0);
    }

    void load(const CardDraft& draft) {
        display(draft);
        m_loaded = typed();
    }

    // A plain card looks as it is typed, so only a cloze or a reversed one is previewed.
    void showPreview() {
        m_problem->dismiss();
        Pieces faces;
        try {
            const cards::Note note = noteOf(typed());
            const std::vector<int> ordinals = ordinalsOf(note);
            if (note.kind == cards::NoteKind::Basic) return m_preview->clear();
            faces.emplace_back(caption("This gives " + counted(std::ssize(ordinals), "card")));
            for (const int ordinal : std::span(ordinals).first(std::min(ordinals.size(), cardsPreviewed)))
                faces.emplace_back(card({faceView(faceOf(note, ordinal))}));
        } catch (const Error&) {
            faces.clear();  // it is half typed; saving says what is missing
        }
        m_preview->fill(column(faces));
    }

    void hideSelection() {
        const auto wrap = [this] {
            QTextCursor cursor = m_front->textCursor();
            const QString selection = cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
            if (selection.isEmpty()) throw badInput("Select the part of the front that is to be hidden.");
            cursor.insertText(qt(cards::newCloze(m_front->typed(), selection.toStdString())));
        };
        session().attempt(wrap, m_problem);
        m_front->setFocus();
    }

    void save() {
        if (m_id.empty()) {
            if (!session().commit([this] { addOwnCard(study(), typed()); }, m_problem)) return;
            load({.tags = m_tags->typed()});  // the next one is likely on the same subject
            return m_front->setFocus();
        }
        const auto edit = [this] {
            editOwnCard(study(), m_id, typed(), m_loaded);
            m_loaded = typed();
        };
        if (typed() != m_loaded && !session().commit(edit, m_problem)) return;
        Q_EMIT session().backRequested();
    }

    std::string m_id;
    CardDraft m_stored;
    CardDraft m_loaded;  // the same, as the fields give it back
    std::map<std::string, CardDraft> m_unsaved;
    Label* m_title = paragraph("", Type::Section);
    TextBox* m_front = named("front", new TextBox("A question, or a sentence with {{c1::a part}} to hide", 5));
    TextBox* m_back = named("backSide", new TextBox("The answer; for a cloze, an optional remark", 5));
    Field* m_tags = named("tags", new Field("With spaces between"));
    Choice* m_sides = named("sides", new Choice);
    Notice* m_problem = named("problem", new Notice);
    Slot* m_preview = named("preview", new Slot);
};

}  // namespace

Page* makeCardEditorPage(Session& session) { return new CardEditorPage(session); }

}  // namespace ridgepoint::gui
