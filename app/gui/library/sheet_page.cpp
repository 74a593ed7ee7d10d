#include "app/gui/library/library_views.h"
#include "app/gui/library/sheet_pdf.h"
#include "app/gui/pages/choose_file.h"
#include "app/gui/pages/page_header.h"
#include "app/gui/widgets/fields.h"
#include "app/study/data/destination.h"
#include "base/files.h"

#include <QDir>
#include <QFileDialog>

namespace ridgepoint::gui {
namespace {

class SheetPage : public ColumnPage {
public:
    explicit SheetPage(Session& session) : ColumnPage(session, listWidth) {}

protected:
    Pieces content() override {
        const NightSheet sheet =
            m_company.empty() ? nightSheet(study(), route().id) : nightSheet(study(), m_company, m_track);
        Button* save = primaryButton("Save as PDF", [this, sheet] { saveAsPdf(sheet); })->withKey(Qt::CTRL | Qt::Key_P);
        Button* markdown = quietButton("Save as Markdown", [this, sheet] { saveAsMarkdown(sheet); });
        Pieces pieces{row({backButton(session()), spring(), withWidth(choiceWidth, companyChoice()),
                           named("markdown", markdown)}),
                      pageHeader(sheet.title, sheet.subtitle, {named("pdf", save)})};
        for (const NightSheet::Section& part : sheet.sections) {
            Pieces lines{caption(part.note)};
            for (const auto& [lead, text] : part.lines)
                lines.emplace_back(column({paragraph(lead, Type::Strong), paragraph(text)}, space::hair));
            pieces.emplace_back(section(part.title, card(lines)));
        }
        if (!sheet.figures.empty())
            pieces.emplace_back(
                section(figuresTitle, card({caption(sheet.figuresNote), figureColumns(sheet.figures)})));
        return pieces;
    }

private:
    static constexpr int choiceWidth = 280;

    Choice* companyChoice() {
        Choice* choice = named("sheetFor", new Choice);
        choice->setAccessibleName("Company");
        choice->add("", "For the next interview");
        for (const Company& company : study().curriculum().companies)
            for (const Track& track : company.tracks)
                choice->add(company.id + " " + track.id, company.name + ", " + track.name);
        choice->setCurrentIndex(std::max(0, choice->findData(qt(m_company + " " + m_track))));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice] {
            m_company = qt(choice->chosen()).section(' ', 0, 0).toStdString();
            m_track = qt(choice->chosen()).section(' ', 1).toStdString();
            redraw();
        });
        return choice;
    }

    void saveAsMarkdown(const NightSheet& sheet) {
        const auto save = [this, text = sheetMarkdown(sheet)](const std::filesystem::path& file) {
            const auto write = [&] {
                checkMayOverwrite(study().setup(), file);
                writeFile(file, text);
            };
            if (session().attempt(write)) Q_EMIT session().announced("Saved " + file.string(), Tone::Pass, false);
        };
        chooseFileToWrite(*this, "Save the sheet", QDir::home().filePath("night-before.md").toStdString(), save);
    }

    static QBoxLayout* figureColumns(const std::vector<NightSheet::Section>& groups) {
        std::array<Pieces, 2> columns;
        std::array<std::size_t, 2> lengths{};
        for (const NightSheet::Section& topic : groups) {
            Pieces lines{paragraph(topic.title, Type::Strong)};
            for (const auto& [name, value] : topic.lines)
                lines.emplace_back(row({grown(paragraph(name, Type::Body, Tone::Muted)), atTop(label(value))}));
            const std::size_t shorter = lengths[0] <= lengths[1] ? 0 : 1;
            lengths.at(shorter) += lines.size() + 1;
            columns.at(shorter).emplace_back(column(lines, space::tight));
        }
        for (Pieces& one : columns) one.push_back(spring());
        return row({grown(column(columns[0], space::card)), grown(column(columns[1], space::card))}, space::page);
    }

    void saveAsPdf(const NightSheet& sheet) {
        auto* dialog =
            new QFileDialog(this, "Save the sheet", QDir::home().filePath("night-before.pdf"), "PDF (*.pdf)");
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdf");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this, sheet](const QString& file) {
            if (session().attempt([&] { saveSheetAsPdf(sheet, file.toStdString()); }))
                Q_EMIT session().announced("Saved " + file.toStdString(), Tone::Pass, false);
        });
        dialog->open();
    }

    std::string m_company;  // empty for the next interview's
    std::string m_track;
};

}  // namespace

Page* makeSheetPage(Session& session) { return new SheetPage(session); }

}  // namespace ridgepoint::gui
