#include "app/gui/plan/next_card.h"

#include "app/gui/pages/phrases.h"
#include "app/gui/plan/task_looks.h"
#include "app/gui/widgets/buttons.h"

namespace ridgepoint::gui {
namespace {

QWidget* banner(QWidget* picture, std::string_view title, std::string_view detail, Button* action) {
    QBoxLayout* words =
        column({paragraph(title, Type::Heading), paragraph(detail, Type::Body, Tone::Muted)}, space::hair);
    return card({row({picture, grown(words), named("next", action->withKey(Qt::Key_Return))}, space::card)});
}

}  // namespace

QWidget* nextCard(Session& session, const Today& list) {
    if (const Task* next = list.next()) {
        Button* start = primaryButton(startVerb(next->kind), [&session, task = *next] { session.startTask(task); });
        return banner(emblem(kindName(next->kind), Tone::Accent), next->title,
                      dotted({"Up next", durationText(next->minutes)}), start);
    }
    if (!list.nextInterview)
        return banner(emblem("plan", Tone::Accent), "No interview is ahead",
                      "Nothing is left for today. Until you add one, the days go through the core topics.",
                      primaryButton("Add an interview", session.opener({View::Interviews})));
    Button* look = primaryButton("See readiness", session.opener({View::Readiness}));
    if (list.tasks.empty())
        return banner(emblem("today", Tone::Accent), "Nothing is planned for today",
                      "Rest, or pick a drill or a lab of your own.", look);
    return banner(emblem("check", Tone::Pass), "That is all for today", "Tomorrow's list builds on it.", look);
}

}  // namespace ridgepoint::gui
