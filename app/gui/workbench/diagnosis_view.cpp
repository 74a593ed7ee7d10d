#include "app/gui/workbench/diagnosis_view.h"

#include "app/gui/widgets/buttons.h"
#include "app/gui/workbench/run_views.h"
#include "base/names.h"

namespace ridgepoint::gui {
namespace {

// A cause that was named stays a row that can be pressed, so that the keyboard's focus stays on it.
Pressable* causeRow(Session& session, const labs::Lab& lab, const labs::SuspectedCause& cause, bool isNamed) {
    const auto name = [&session, lab = lab.id, cause = cause.id] {
        if (session.attempt([&] { nameCause(session.study(), lab, cause); })) Q_EMIT session.studyChanged();
    };
    const Tone tone = cause.isRight ? Tone::Pass : Tone::Fail;
    QWidget* mark = isNamed ? iconView(iconFor(tone), tone) : iconView("search", Tone::Accent);
    Label* answer = isNamed ? caption((cause.isRight ? "Right. " : "Ruled out. ") + cause.because) : nullptr;
    return named("cause:" + cause.id,
                 listRow(cause.text, {atTop(mark), grown(column({paragraph(cause.text), answer}, space::hair))}, name,
                         space::tight));
}

}  // namespace

QBoxLayout* diagnosisView(Session& session, const labs::Lab& lab) {
    if (!session.study().progress().lab(lab.id).wasCorrect) return nullptr;
    const LabDiagnosis diagnosis = diagnosisOf(session.study(), lab);
    Pieces rows;
    if (diagnosis.isOpen)
        rows.emplace_back(caption("A run puts the profile beside each line, and under Warp and Roofline."));
    for (const labs::SuspectedCause& cause : lab.causes) {
        const bool isNamed = findById(diagnosis.named, cause.id) != nullptr;
        if (diagnosis.isOpen || (isNamed && cause.isRight)) rows.emplace_back(causeRow(session, lab, cause, isNamed));
    }
    return titledIfAny("Why is the starter slow?", rows, space::tight);
}

}  // namespace ridgepoint::gui
