#include "app/gui/interviews/interview_pages.h"
#include "app/gui/interviews/interview_parts.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/fields.h"
#include "app/study/interviews/stories.h"
#include "base/text.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace ridgepoint::gui {
namespace {

constexpr std::array<std::pair<const char*, std::string Story::*>, 4> storyParts{
    {{"title", &Story::title},
     {"situation", &Story::situation},
     {"action", &Story::action},
     {"measurement", &Story::measurement}}};

class StoriesPage : public ColumnPage {
public:
    explicit StoriesPage(Session& session) : ColumnPage(session, readingWidth + 60) {}

    void open(const Route& route) override {
        m_savedOnLeaving = 0;
        if (!m_isChanged) m_editing = storyAt(route);
        ColumnPage::open(route);
    }

    // A form in which nothing is written yet follows its story.
    void refresh() override {
        if (m_editing && !m_isChanged) {
            for (const Story& story : listStories(study()))
                if (story.id == m_editing->id) m_editing = story;
            m_begunFrom = m_editing;
        }
        ColumnPage::refresh();
    }

    // Leaving the page, or closing the window, keeps what was written.
    void saveWork() override {
        if (!m_isChanged || !m_editing) return;
        if (trimmed(m_editing->title).empty()) m_editing->title = "Untitled";
        m_savedOnLeaving = save();
        refresh();  // or the title would carry over into the next form
    }

    [[nodiscard]] WorkInHand workInHand(const Route&) const override {
        if (!m_editing) return {{View::Stories, m_savedOnLeaving == 0 ? "" : std::to_string(m_savedOnLeaving)}};
        const Route place{View::Stories, m_editing->id == 0 ? "new" : std::to_string(m_editing->id)};
        QJsonObject state;
        if (m_isChanged)
            for (const auto& [name, part] : storyParts) state[name] = qt((*m_editing).*part);
        return {place, state};
    }

    void resume(const QJsonObject& state) override {
        if (!m_editing) return;
        for (const auto& [name, part] : storyParts) (*m_editing).*part = state[name].toString().toStdString();
        m_isChanged = true;
        refresh();
        QTimer::singleShot(0, this, [this] { goOnWriting(); });
    }

protected:
    Pieces content() override {
        if (m_editing) return {pageHeader(m_editing->id == 0 ? "A new story" : "Your story", ""), form(*m_editing)};
        Pieces cards;
        for (const Story& story : listStories(study())) cards.emplace_back(storyCard(story));
        Button* add = named("newStory", primaryButton("Write a story", editing(Story{}))->withKey(Qt::Key_N));
        if (cards.empty())
            cards.emplace_back(
                card({emptyState(emblem("question", Tone::Accent), "No stories yet",
                                 "Begin with something that you made faster, cheaper or more reliable.")}));
        return {row({backButton(session()), spring()}),
                pageHeader("Your stories",
                           "A story does best with a measurement in it. They are offered whenever you "
                           "practise a behavioural question.",
                           {add}),
                column(cards, space::apart)};
    }

private:
    std::optional<Story> storyAt(const Route& place) {
        if (const auto id = parseNumber<int>(place.id)) return findStory(study(), *id);
        return place.id == "new" ? std::optional(Story{}) : std::nullopt;
    }

    // At the end of the last part that has any text.
    void goOnWriting() {
        for (QLineEdit* title : findChildren<QLineEdit*>())
            if (title->isVisible()) title->setFocus();
        for (QPlainTextEdit* box : findChildren<QPlainTextEdit*>()) {
            if (!box->isVisible() || box->toPlainText().isEmpty()) continue;
            box->setFocus();
            box->moveCursor(QTextCursor::End);
        }
    }

    Handler editing(const std::optional<Story>& story) {
        return [this, story] {
            m_editing = story;
            m_isChanged = false;
            redraw();
        };
    }

    int save() {
        const int id = saveStory(study(), m_editing.value(), m_begunFrom).id;
        m_editing.reset();
        m_isChanged = false;
        return id;
    }

    std::function<void(const std::string&)> writerOf(std::string Story::* part) {
        return [this, part](const std::string& text) {
            if (m_editing) (*m_editing).*part = text;
            m_isChanged = true;
        };
    }

    QWidget* form(const Story& story) {
        auto* problem = named("problem", new Notice);
        const auto commit = [this, problem] { session().commit([this] { save(); }, problem); };
        auto* title = named("title", new Field("A few words to know it by", story.title));
        title->setAccessibleName("Title");
        connect(title, &QLineEdit::textChanged, this,
                [title, write = writerOf(&Story::title)] { write(title->typed()); });
        if (!m_isChanged) QTimer::singleShot(0, title, [title] { title->setFocus(); });
        const auto part = [&](std::string_view name, std::string_view prompt, std::string Story::* text) {
            return captioned(prompt, named(name, writingBox(capitalised(name), story.*text, writerOf(text))));
        };
        return card({captioned("Title", title), part("situation", situationPrompt, &Story::situation),
                     part("action", actionPrompt, &Story::action),
                     part("measurement", measurementPrompt, &Story::measurement), problem,
                     row({named("saveStory", primaryButton("Save", commit)->withKey(Qt::CTRL | Qt::Key_Return)),
                          named("cancel", quietButton("Discard changes", editing({}))), spring()})},
                    space::card);
    }

    QWidget* storyCard(const Story& story) {
        const auto remove = [this, id = story.id] { session().commit([&] { removeStory(study(), id); }); };
        return card({row({grown(paragraph(story.title, Type::Heading)),
                          named(fmt::format("edit:{}", story.id), quietButton("Edit", editing(story))),
                          named(fmt::format("remove:{}", story.id), quietButton("Remove", remove))}),
                     paragraphIfAny(story.situation), paragraphIfAny(story.action),
                     paragraphIfAny(story.measurement, Type::Strong),
                     story.lack().empty() ? nullptr
                                          : notice(Tone::Warn, fmt::format("{} {}", story.lack(), measurementPrompt))},
                    space::near);
    }

    std::optional<Story> m_editing;
    std::optional<Story> m_begunFrom;
    bool m_isChanged = false;
    int m_savedOnLeaving = 0;  // the story to come back to
};

}  // namespace

Page* makeStoriesPage(Session& session) { return new StoriesPage(session); }

}  // namespace ridgepoint::gui
