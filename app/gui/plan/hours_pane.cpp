#include "app/gui/plan/input_panes.h"
#include "app/gui/widgets/fields.h"
#include "app/study/plan/hours_edits.h"

namespace ridgepoint::gui {
namespace {

// What is typed into `fields` stays through a refusal, and gives way to what was saved.
Handler saving(Session& session, const std::vector<Field*>& fields, Notice* problem, const Session::Change& change) {
    const auto save = [fields, change] {
        std::string said = change();
        for (Field* field : fields) field->setModified(false);
        return said;
    };
    Handler commit = [&session, save, problem] { session.commitAndSay(save, problem); };
    for (Field* field : fields) field->onEnter(commit);
    return commit;
}

QWidget* weekCard(Session& session) {
    const Availability hours = session.study().progress().availability;
    auto* usual = named("hours", new Field("2, 1.5 or 90 min", hoursAsTyped(hours.usualMinutes)));
    std::vector<Field*> fields;
    Pieces weekdays;
    for (int weekday = 0; weekday < 7; ++weekday) {
        const std::optional<int> own = hours.byWeekday.at(weekday);
        const std::string name(weekdayName(weekday));
        fields.push_back(named("hours:" + name, new Field("Usual", own ? hoursAsTyped(*own) : "")));
        weekdays.push_back(grown(captioned(name, fields.back())));
    }
    fields.push_back(usual);
    auto* problem = named("problem", new Notice);
    const Handler save = saving(session, fields, problem, [&session, fields] {
        WeekHours typed{fields.back()->typed()};
        for (std::size_t day = 0; day < typed.byWeekday.size(); ++day) typed.byWeekday.at(day) = fields[day]->typed();
        return setWeekHours(session.study(), typed);
    });
    return card({row({captioned("Usual hours a day", withWidth(140, usual)), spring()}), row(weekdays),
                 caption("Write 2, 1.5, 1:30 or 90 min. An empty weekday has the usual hours, and 0 takes it off."),
                 problem, row({named("setHours", primaryButton("Save hours", save)), spring()})});
}

QWidget* exceptionsCard(Session& session) {
    Pieces rows;
    for (const HoursException& dates : hoursExceptions(session.study())) {
        const auto reset = [&session, dates] {
            session.commitAndSay([&] { return resetHoursOnDates(session.study(), dates.first, dates.last); });
        };
        rows.emplace_back(row({grown(paragraph(dates.datesText())),
                               figure(dates.minutes == 0 ? "Off" : durationText(dates.minutes), 96, Tone::Text),
                               named("reset:" + isoDate(dates.first), quietButton("As usual", reset))},
                              space::card));
    }
    auto* first = named("from", new Field("YYYY-MM-DD"));
    auto* last = named("to", new Field("The same day"));
    auto* hours = named("hoursThen", new Field("0 for time off", "0"));
    auto* problem = named("problem", new Notice);
    const Handler save = saving(session, {first, last, hours}, problem, [&session, first, last, hours] {
        return setHoursOnDates(session.study(), hours->typed(), first->typed(), last->typed());
    });
    QBoxLayout* form = row({grown(captioned("From", first)), grown(captioned("To", last)),
                            grown(captioned("Hours a day (0 is off)", hours)),
                            column({spring(), named("setDates", plainButton("Set these days", save))})});
    return card({rows.empty() ? nullptr : column(rows, space::tight), rows.empty() ? nullptr : rule(), form, problem});
}

}  // namespace

Pieces hoursPane(Session& session) {
    return {section("Each week", weekCard(session)), section("Days off and one-off changes", exceptionsCard(session))};
}

}  // namespace ridgepoint::gui
