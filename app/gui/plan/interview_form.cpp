#include "app/gui/plan/interview_form.h"

#include "app/study/interviews/companies.h"
#include "base/names.h"
#include "base/text.h"

#include <algorithm>

namespace ridgepoint::gui {

InterviewForm::InterviewForm(Study& study, const Handler& entered) : m_study(study) {
    connect(m_company, &QComboBox::currentIndexChanged, this, &InterviewForm::listTracks);
    connect(m_track, &QComboBox::currentIndexChanged, this, &InterviewForm::describeTrack);
    connect(m_date, &QLineEdit::textChanged, this, &InterviewForm::describeDate);
    m_date->onEnter(entered);
    m_date->setAccessibleName("Date");
    m_name->setAccessibleName("The company's name");

    QBoxLayout* who = row({grown(captioned("Company", m_company)), grown(captioned("Track", m_track))}, space::apart);
    QBoxLayout* when =
        row({withWidth(140, m_date), weeksAhead(1), weeksAhead(3), weeksAhead(6), spring()}, space::tight);
    QBoxLayout* dateTitle = row({label("Date", Type::CaptionStrong, Tone::Muted), m_dateReading, spring()});
    setLayout(column({column({who, m_name, m_trackSummary}), column({dateTitle, when}, 6)}, space::card));
    setFocusProxy(m_date);
    listCompanies();
}

InterviewRequest InterviewForm::request() {
    if (m_company->chosen().empty()) {
        const std::string added = addCompany(m_study, m_name->typed(), m_track->chosen()).company.id;
        m_name->clear();
        listCompanies();
        m_company->setCurrentIndex(m_company->findData(qt(added)));
    }
    return {m_company->chosen(), m_track->chosen(), m_date->typed()};
}

void InterviewForm::listCompanies() {
    std::vector<Company> companies = m_study.curriculum().companies;
    std::ranges::stable_sort(companies, std::greater(), [](const Company& company) { return company.tracks.size(); });
    const QVariant company = m_company->currentData();
    const QVariant track = m_track->currentData();
    // Followed step by step, the refilling would hide the name's field for a moment, and take the focus from it.
    const QSignalBlocker refilling(m_company);
    m_company->clear();
    for (const Company& one : companies) m_company->add(one.id, one.name);
    m_company->add("", "Another company");
    m_company->setCurrentIndex(std::max(0, m_company->findData(company)));
    listTracks();
    m_track->setCurrentIndex(std::max(0, m_track->findData(track)));
}

const std::vector<Track>& InterviewForm::tracks() const {
    const Company* company = findById(m_study.curriculum().companies, m_company->chosen());
    return company != nullptr ? company->tracks : m_study.curriculum().roles;
}

void InterviewForm::listTracks() {
    m_name->setVisible(m_company->chosen().empty());
    m_track->clear();
    for (const Track& track : tracks()) m_track->add(track.id, track.name);
}

void InterviewForm::describeTrack() {
    const Track* track = findById(tracks(), m_track->chosen());
    m_trackSummary->present(track != nullptr ? track->summary : "");
}

void InterviewForm::describeDate() {
    const std::optional<Day> day = parseDay(m_date->typed());
    m_dateReading->present(day ? shortDate(*day) + ", " + daysAwayText(daysBetween(m_study.studyDay(), *day)) : "");
}

Button* InterviewForm::weeksAhead(int weeks) {
    return quietButton("In " + counted(weeks, "week"),
                       [this, weeks] { m_date->setText(qt(isoDate(m_study.studyDay() + Days(7 * weeks)))); });
}

}  // namespace ridgepoint::gui
