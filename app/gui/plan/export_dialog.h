#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/export_path.h"

namespace ridgepoint::gui {

// Writes the plan as a calendar or as Markdown. It floats over the page, which stays usable.
class ExportDialog : public QFrame {
public:
    ExportDialog(Session& session, QWidget& page);
    void showUnder(const QWidget& anchor);
    void dismiss();

private:
    [[nodiscard]] bool isCalendar() const;
    void refresh();
    void save();

    Session& m_session;
    Choice* m_format = named("format", new Choice);
    Label* m_remark = paragraph("", Type::Body, Tone::Muted);
    Notice* m_problem = named("problem", new Notice);
    Button* m_confirm = named("confirm", primaryButton("Export", [this] { save(); }));
    ExportPath* m_path = named("path", new ExportPath(*m_format, *m_confirm));
};

}  // namespace ridgepoint::gui
