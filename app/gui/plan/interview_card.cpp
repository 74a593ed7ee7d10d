#include "app/gui/pages/phrases.h"
#include "app/gui/plan/input_panes.h"
#include "app/gui/widgets/fields.h"
#include "app/study/plan/interview_details.h"
#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::gui {
namespace {

constexpr int dateWidth = 140;

QBoxLayout* roundRow(Session& session, int interview, const RoundDate& round) {
    const std::string key = fmt::format("{}/{}", interview, round.id);
    auto* problem = named("problem", new Notice);
    auto* date = named("round:" + key, new Field("YYYY-MM-DD", round.isOwn ? isoDate(round.date) : ""));
    date->setAccessibleName(qt("Date of " + round.name));
    const auto save = [&session, interview, id = round.id, date, problem] {
        const auto change = [&] {
            std::string said = setRoundDate(session.study(), interview, id, date->typed());
            date->setModified(false);
            return said;
        };
        session.commitAndSay(change, problem);
    };
    date->onEnter(save);
    return column({row({grown(paragraph(round.name)),
                        label(round.isOwn ? shortDate(round.date) : "On the last day", Type::Caption, Tone::Muted),
                        withWidth(dateWidth, date), named("setRound:" + key, plainButton("Set", save))}),
                   problem},
                  space::tight);
}

QBoxLayout* gpuRow(Session& session, const Interview& interview) {
    auto* choice = named(fmt::format("gpu:{}", interview.id), new Choice);
    choice->setAccessibleName("The team's GPU");
    choice->add("", "Not known");
    for (const FactSheet& gpu : session.study().content().facts.gpus) choice->add(gpu.id, gpu.name);
    choice->setCurrentIndex(std::max(0, choice->findData(qt(interview.gpu))));
    QObject::connect(choice, &QComboBox::activated, choice, [&session, choice, interview] {
        if (choice->chosen() != interview.gpu)
            session.commitAndSay([&] { return setTeamGpu(session.study(), interview.id, choice->chosen()); });
    });
    return row(
        {grown(column({label("The team's GPU"), caption("Drills draw it more often, and labs say how it differs.")},
                      space::hair)),
         withWidth(240, choice)});
}

QBoxLayout* details(Session& session, const Interview& interview) {
    Pieces rows{gpuRow(session, interview), rule(),
                caption("Give a round its own date if it comes earlier: its topics are then prepared by that day.")};
    for (const RoundDate& round : roundDates(session.study(), interview))
        rows.emplace_back(roundRow(session, interview.id, round));
    const Route company{View::Company, interview.company + "/" + interview.track};
    rows.emplace_back(row({quietButton("Rounds, sources and questions", session.opener(company)), spring()}));
    return column(rows);
}

std::string detailsText(Study& study, const Interview& interview) {
    const FactSheet* gpu = findById(study.content().facts.gpus, interview.gpu);
    const auto dated = std::ssize(interview.roundDates);
    return dotted({dated > 0 ? counted(dated, "earlier round") : "", gpu != nullptr ? gpu->name : ""});
}

}  // namespace

QWidget* interviewCard(Session& session, const InterviewView& view, bool unfolded, const Session::Work& toggle) {
    Study& study = session.study();
    const int interview = view.interview.id;
    const auto nameOf = [interview](std::string_view part) { return fmt::format("{}:{}", part, interview); };
    auto* problem = named("problem", new Notice);
    auto* date = named(nameOf("date"), new Field("YYYY-MM-DD", isoDate(view.interview.date)));
    const auto move = [&session, interview, date, problem] {
        const auto save = [&] {
            moveInterview(session.study(), interview, date->typed());
            date->setModified(false);
        };
        session.commit(save, problem);
    };
    const auto remove = [&session, interview] { session.commit([&] { removeInterview(session.study(), interview); }); };
    date->onEnter(move);
    date->setAccessibleName("Date");
    QBoxLayout* words = column(
        {paragraph(view.companyName, Type::Strong), caption(dotted({view.trackName, daysAwayText(view.daysLeft)}))},
        space::hair);
    Button* folder = quietButton("Dates of rounds, and the team's GPU", toggle)->withIcon(unfolded ? "down" : "right");
    return card({row({grown(words), withWidth(dateWidth, date), named(nameOf("move"), plainButton("Move", move)),
                      named(nameOf("remove"), quietButton("Remove", remove))}),
                 problem,
                 row({named(nameOf("details"), folder), spring(),
                      label(detailsText(study, view.interview), Type::Caption, Tone::Muted)}),
                 unfolded ? details(session, view.interview) : nullptr},
                space::near);
}

}  // namespace ridgepoint::gui
