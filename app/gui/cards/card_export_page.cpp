#include "app/gui/cards/card_pages.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/store_job.h"
#include "app/gui/widgets/export_path.h"
#include "app/study/cards/card_export.h"
#include "cards/note.h"

namespace ridgepoint::gui {
namespace {

class CardExportPage : public Page {
public:
    explicit CardExportPage(Session& session) : Page(session) {
        m_format->add(".apkg", "Anki package, with your history");
        m_format->add(".txt", "Anki text");
        m_format->add(".csv", "CSV, for a spreadsheet");
        m_format->add(".tsv", "TSV, for a spreadsheet");
        m_format->setAccessibleName("Format");
        m_scope->setAccessibleName("Cards");
        connect(&m_worker, &Worker::busyChanged, this, [this] {
            m_path->lookAgain();
            m_export->setEnabled(!isBusy());
        });
        m_path->setText("~/ridgepoint.apkg");

        Button* choosing =
            plainButton("Choose", [this] { m_path->choose("Export cards"); })->withKey(Qt::CTRL | Qt::Key_O);
        auto* scroller = new Scroller(space::page, 680);
        scroller->fill(
            {row({backButton(session), spring()}),
             pageHeader("Export cards", "Open a package in Anki to review on a phone. Export again later, and Anki "
                                        "updates its cards and doubles none."),
             card({captioned("Cards", m_scope), captioned("Format", m_format),
                   captioned("File", row({grown(m_path), named("choose", choosing)})), row({m_export, spring()})}),
             m_outcome},
            space::card);
        setLayout(column({scroller}));
        setFocusProxy(m_scope);
    }

    void open(const Route& route) override {
        m_search = route.id;
        m_scope->clear();
        if (!m_search.empty())
            m_scope->add("search", fmt::format("My cards that match \"{}\"", cards::excerpt(m_search, 40)));
        m_scope->add("all", "My cards, sampled drills and the questions");
        m_scope->add("own", "Only my cards");
        m_outcome->dismiss();
        m_path->lookAgain();
    }

    [[nodiscard]] bool isBusy() const override { return m_worker.isBusy(); }

private:
    void save() {
        const ExportChoice choice{m_scope->chosen() == "all", m_scope->chosen() == "search" ? m_search : ""};
        m_outcome->say(Tone::Accent, "Writing…");
        const auto write = [this, path = m_path->path(), choice](const StudySetup& setup) -> Worker::Sequel {
            Study own(setup);
            const std::string outcome = exportCards(own, path, choice).outcome(path);
            return [this, outcome] { m_outcome->say(Tone::Pass, outcome); };
        };
        m_worker.submit(storeJob(session(), write, m_outcome));
    }

    std::string m_search;
    Choice* m_scope = named("scope", new Choice);
    Choice* m_format = named("format", new Choice);
    Button* m_export =
        named("confirm", primaryButton("Export", [this] { save(); })->withKey(Qt::CTRL | Qt::Key_Return));
    ExportPath* m_path = named("path", new ExportPath(*m_format, *m_export));
    Notice* m_outcome = named("outcome", new Notice);
    Worker m_worker;
};

}  // namespace

Page* makeCardExportPage(Session& session) { return new CardExportPage(session); }

}  // namespace ridgepoint::gui
