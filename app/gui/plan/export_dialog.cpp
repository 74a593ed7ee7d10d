#include "app/gui/plan/export_dialog.h"

#include "app/study/data/destination.h"
#include "app/study/plan/plan_export.h"
#include "app/study/plan/plan_markdown.h"
#include "app/study/plan/today.h"
#include "base/files.h"

namespace ridgepoint::gui {

ExportDialog::ExportDialog(Session& session, QWidget& page) : QFrame(&page), m_session(session) {
    setObjectName("exportDialog");
    setAccessibleName("Export the plan");
    setProperty("role", "floating");
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(440);
    m_format->add(".ics", "Calendar (.ics)");
    m_format->add(".md", "Markdown (.md)");
    m_path->onEnter([this] { save(); });
    connect(m_path, &QLineEdit::textChanged, this, [this] { refresh(); });

    Button* choosing = named("choose", plainButton("Choose", [this] { m_path->choose("Export the plan"); }));
    Button* cancel = named("cancel", quietButton("Cancel (Esc)", [this] { dismiss(); }));
    setLayout(padded(column({label("Export the plan", Type::Heading), captioned("Format", m_format),
                             captioned("File", row({grown(m_path), choosing})), m_remark, m_problem,
                             row({m_confirm, cancel, spring()})},
                            space::apart),
                     space::card, space::card));
    m_path->setText("~/ridgepoint-plan.ics");
    hide();
}

void ExportDialog::showUnder(const QWidget& anchor) {
    m_problem->dismiss();
    refresh();
    const QPoint corner = anchor.mapTo(parentWidget(), anchor.rect().bottomRight());
    move(std::max(0, corner.x() - width()), corner.y() + space::near);
    show();
    raise();
    m_format->setFocus();
}

void ExportDialog::dismiss() {
    if (isAncestorOf(window()->focusWidget())) parentWidget()->setFocus();
    hide();
}

bool ExportDialog::isCalendar() const { return m_format->chosen() == ".ics"; }

void ExportDialog::refresh() {
    m_path->lookAgain();
    m_remark->present(isCalendar() ? "An all-day event for each interview, dated round and day of work. Importing a "
                                     "later file updates them, but a file import will not remove days that have "
                                     "dropped out of the plan: keep them in a calendar of their own."
                                   : "Each day's tasks and what is left out, as text to paste into your notes.");
    setFixedHeight(layout()->totalHeightForWidth(width()));
}

void ExportDialog::save() {
    const auto write = [this] {
        Study& study = m_session.study();
        const std::filesystem::path file = m_path->path();
        if (file.empty()) throw badInput("Name the file to write, as in ~/plan{}.", m_format->chosen());
        checkMayOverwrite(study.setup(), file);
        if (!isCalendar()) writeFile(file, planMarkdown(study));
        const std::string said =
            isCalendar() ? exportCalendar(study, plan(study), file) : fmt::format("Wrote {}.", file.string());
        Q_EMIT m_session.announced(said, Tone::Pass, false);
        dismiss();
    };
    if (!m_session.attempt(write, m_problem)) refresh();
}

}  // namespace ridgepoint::gui
