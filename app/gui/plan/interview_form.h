#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/fields.h"
#include "app/study/plan/interviews.h"

namespace ridgepoint::gui {

// Company, track and date.
class InterviewForm : public QWidget {
public:
    InterviewForm(Study& study, const Handler& entered);
    // Adds the company first, where the user has named one that is not listed.
    [[nodiscard]] InterviewRequest request();
    // Keeps what is chosen.
    void listCompanies();
    void clearDate() { m_date->clear(); }

private:
    [[nodiscard]] const std::vector<Track>& tracks() const;
    void listTracks();
    void describeTrack();
    void describeDate();
    [[nodiscard]] Button* weeksAhead(int weeks);

    Study& m_study;
    Choice* m_company = named("company", new Choice);
    Choice* m_track = named("track", new Choice);
    Field* m_name = named("companyName", new Field("The company's name"));
    Label* m_trackSummary = paragraph("", Type::Caption, Tone::Muted);
    Field* m_date = named("date", new Field("YYYY-MM-DD"));
    Label* m_dateReading = label("", Type::Caption, Tone::Muted);
};

}  // namespace ridgepoint::gui
