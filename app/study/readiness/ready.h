#pragma once

#include "app/study/study.h"
#include "curriculum/readiness.h"

namespace ridgepoint {

struct CurvePoint {
    Day date;  // on its morning
    double fraction = 0;
    std::vector<double> rounds;  // as TrackReadiness::rounds; 0 for one that is not covered
};

struct CompanyReadiness {
    const Company* company = nullptr;
    const Track* track = nullptr;
    std::optional<Day> date;  // empty where no interview is ahead
    TrackReadiness now;
    double onTheDay = 0;  // expected if the plan is followed, each round on its own day; `now` where there is no date
    int interview = 0;  // its id, where there is a date
    std::vector<CurvePoint> curve{};  // from now to the date; empty where there is none
    std::vector<Day> roundDates{};  // these two as now.rounds; empty where there is no date
    std::vector<double> roundsOnTheDay{};
};

// For the named company; else for each interview; with no interview, for every company.
[[nodiscard]] std::vector<CompanyReadiness> readiness(Study& study, std::string_view company = {},
                                                      std::string_view track = {});

using ExpectedProgress = std::map<Day, std::map<std::string, double>>;

// The long part of that, with its own copy of all that it needs, so that any thread may call it.
[[nodiscard]] std::function<ExpectedProgress()> prepareForecast(Study& study);
// readiness(), from what that gave while the study stayed as it is.
[[nodiscard]] std::vector<CompanyReadiness> readiness(Study& study, std::string_view company, std::string_view track,
                                                      const ExpectedProgress& expected);

// Fills in all that lies ahead of `now`, from what expectedProgress gave. It needs a date.
void addForecast(Study& study, const ExpectedProgress& expected, CompanyReadiness& readiness);

// A tick by hand, which is shown as self-reported.
void reportItem(Study& study, std::string_view item, bool ticked);

}  // namespace ridgepoint
