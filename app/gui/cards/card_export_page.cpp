#include "app/gui/cards/card_pages.h"
#include "app/gui/cards/file_path.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/worker.h"
#include "app/study/cards/card_export.h"
#include "cards/note.h"

#include <QFileDialog>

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
        m_export = named("confirm", primaryButton("Export", [this] { save(); })->withKey(Qt::CTRL | Qt::Key_Return));
        connect(m_format, &QComboBox::activated, this, [this] {
            m_path->setText(qt(std::filesystem::path(m_path->typed()).replace_extension(m_format->chosen()).string()));
        });
        connect(m_path, &QLineEdit::textChanged, this, [this] { followPath(); });
        connect(&m_worker, &Worker::busyChanged, this, [this] { followPath(); });
        connect(&m_worker, &Worker::failed, this,
                [this](const std::string& reason) { m_outcome->say(Tone::Fail, reason); });
        m_path->setText("~/ridgepoint.apkg");

        Button* choosing = plainButton("Choose", [this] { choose(); })->withKey(Qt::CTRL | Qt::Key_O);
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
        followPath();
    }

    [[nodiscard]] bool isBusy() const override { return m_worker.isBusy(); }

private:
    void followPath() {
        const std::filesystem::path path = m_path->path();
        if (const int format = m_format->findData(qt(path.extension().string())); format >= 0)
            m_format->setCurrentIndex(format);
        std::error_code unreadable;
        m_export->setText(std::filesystem::exists(path, unreadable) ? "Replace the file" : "Export");
        m_export->setEnabled(!isBusy());
    }

    void choose() {
        const QString chosen = QFileDialog::getSaveFileName(this, "Export cards", qt(m_path->path().string()), {},
                                                            nullptr, QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) m_path->setText(chosen);
    }

    void save() {
        const ExportChoice choice{m_scope->chosen() == "all", m_scope->chosen() == "search" ? m_search : ""};
        m_outcome->say(Tone::Accent, "Writing…");
        m_worker.submit([this, setup = study().setup(), path = m_path->path(), choice](const std::stop_token&) {
            Study own(setup);
            const std::string outcome = exportCards(own, path, choice).outcome(path);
            return [this, outcome] { m_outcome->say(Tone::Pass, outcome); };
        });
    }

    std::string m_search;
    Choice* m_scope = named("scope", new Choice);
    Choice* m_format = named("format", new Choice);
    FilePath* m_path = named("path", new FilePath);
    Button* m_export = nullptr;
    Notice* m_outcome = named("outcome", new Notice);
    Worker m_worker;
};

}  // namespace

Page* makeCardExportPage(Session& session) { return new CardExportPage(session); }

}  // namespace ridgepoint::gui
