#include "app/gui/cards/card_pages.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/pages/phrases.h"
#include "app/gui/widgets/file_path.h"
#include "app/gui/widgets/meters.h"
#include "app/gui/worker.h"
#include "app/study/cards/card_import.h"
#include "base/text.h"

#include <QFileDialog>

namespace ridgepoint::gui {
namespace {

constexpr std::size_t skipsShown = 20;

QBoxLayout* sampleRow(const ImportReport::Sample& sample) {
    constexpr std::size_t sideCharacters = 90;
    constexpr std::size_t tagCharacters = 40;
    const std::string below = dotted(
        {cards::excerpt(sample.face.back, sideCharacters), cards::excerpt(joined(sample.tags, " "), tagCharacters)});
    QBoxLayout* sides =
        column({paragraph(cards::excerpt(sample.face.front, sideCharacters)), caption(below)}, space::hair);
    QWidget* change =
        sample.change == cards::Change::Kind::Added ? badge("New", Tone::Accent) : badge("Updated", Tone::Warn);
    return padded(row({grown(sides), change}), space::apart, space::near);
}

// Reading and saving run on another thread, each with a Study of its own.
class CardImportPage : public Page {
public:
    explicit CardImportPage(Session& session) : Page(session) {
        m_separator->add("", "Find out");
        for (const char* name : {"tab", "comma", "semicolon", "pipe", "colon", "space"})
            m_separator->add(name, capitalised(name));
        m_separator->setAccessibleName("Separator");
        m_path->onEnter([this] { preview(); });
        connect(m_path, &QLineEdit::textEdited, this, [this] { forget(); });
        connect(m_separator, &QComboBox::activated, this, [this] { preview(); });
        connect(&m_worker, &Worker::failed, this, [this](const std::string& reason) {
            m_problem->say(Tone::Fail, reason);
            if (std::exchange(m_isSaving, false))
                showPreview();  // to be tried again
            else
                m_result->clear();
        });

        Button* choosing = plainButton("Choose", [this] { choose(); })->withKey(Qt::CTRL | Qt::Key_O);
        auto* scroller = new Scroller(space::page, listWidth);
        scroller->fill(
            {row({backButton(session), spring()}),
             pageHeader("Import cards",
                        "An Anki package, Anki's text, CSV or TSV. Nothing changes until you have seen the preview."),
             row({grown(captioned("File", row({grown(m_path), named("choose", choosing)}))),
                  captioned("Separator", withWidth(140, m_separator))},
                 space::apart),
             m_problem, m_result},
            space::card);
        setLayout(column({scroller}));
        setFocusProxy(m_path);
    }

    void open(const Route& route) override {
        if (!route.id.empty()) m_path->setText(qt(route.id));
        preview();
    }

    // What would change depends on the cards that are there.
    void refresh() override {
        if (m_preview && !isBusy()) preview();
    }

    [[nodiscard]] bool isBusy() const override { return m_worker.isBusy(); }

private:
    struct Preview {
        cards::CardFile file;
        std::string name;
        ImportReport report;
    };

    void choose() {
        const QString chosen = QFileDialog::getOpenFileName(this, "Import cards", {},
                                                            "Cards (*.apkg *.colpkg *.txt *.csv *.tsv);;All files (*)");
        if (chosen.isEmpty()) return;
        m_path->setText(chosen);
        preview();
    }

    void forget() {
        if (m_isSaving) return;
        m_worker.cancel();
        m_preview.reset();
        m_problem->dismiss();
        const bool isTyped = !m_path->path().empty();
        Button* next = isTyped ? primaryButton("Preview", [this] { preview(); })->withKey(Qt::Key_Return)
                               : primaryButton("Choose a file", [this] { choose(); });
        m_result->fill(column({card(
            {emptyState(emblem("own", Tone::Accent), "See what would change",
                        "A spreadsheet's columns are front, back and tags, unless a header names them.", next)})}));
    }

    void preview() {
        forget();
        if (m_isSaving || m_path->path().empty()) return;
        m_result->fill(row({spinner(), label("Reading…", Type::Body, Tone::Muted),
                            named("cancel", quietButton("Cancel", [this] { forget(); })), spring()}));
        m_worker.submit([this, setup = study().setup(), path = m_path->path(),
                         separator = m_separator->chosen()](const std::stop_token&) {
            auto read =
                std::make_shared<Preview>(Preview{cards::readCardFile(path, separator), path.filename().string(), {}});
            Study own(setup);
            read->report = previewImport(own, read->file);
            return [this, read] {
                m_preview = read;
                showPreview();
            };
        });
    }

    void showPreview() {
        const ImportReport& report = m_preview->report;
        Button* confirm = primaryButton("Import", [this] { save(); })->withKey(Qt::CTRL | Qt::Key_Return);
        confirm->setEnabled(report.changesAnything());
        const std::string format =
            fmt::format("Read as {}.{}", report.format, report.changesAnything() ? "" : " There is nothing new in it.");
        Pieces samples;
        for (const ImportReport::Sample& sample : report.samples) samples.emplace_back(sampleRow(sample));
        m_result->fill(column(
            {card({row({grown(column({named("counts", paragraph(report.countsText(), Type::Strong)), caption(format)},
                                     space::hair)),
                        named("confirm", confirm)})}),
             notice(Tone::Warn, joined(skipLines(report, skipsShown), "\n")),
             notice(Tone::Accent, joined(report.remarks, "\n")), samples.empty() ? nullptr : listCard(samples)},
            space::apart));
    }

    void save() {
        m_problem->dismiss();
        m_isSaving = true;
        m_result->fill(row({spinner(), label("Importing…", Type::Body, Tone::Muted), spring()}));
        m_worker.submit([this, setup = study().setup(), shown = m_preview](const std::stop_token&) {
            Study own(setup);
            return [this, report = importCards(own, shown->file, shown->name)] { finish(report); };
        });
    }

    void finish(const ImportReport& report) {
        m_isSaving = false;
        m_path->setText({});
        forget();
        Q_EMIT session().announced("Imported: " + report.countsText(), Tone::Pass, report.changesAnything());
        if (isVisible()) session().open({View::Cards});
    }

    FilePath* m_path = named("path", new FilePath);
    Choice* m_separator = named("separator", new Choice);
    Slot* m_result = new Slot;
    Notice* m_problem = named("problem", new Notice);
    std::shared_ptr<const Preview> m_preview;
    bool m_isSaving = false;
    Worker m_worker;
};

}  // namespace

Page* makeCardImportPage(Session& session) { return new CardImportPage(session); }

}  // namespace ridgepoint::gui
