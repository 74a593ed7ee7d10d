#pragma once

#include "app/study/labs/timing_report.h"

// What a measured and a recorded report are both made from.
namespace ridgepoint {

// "757 µs, 2.84 TB/s: 85% of the limit on paper."
[[nodiscard]] std::string timingHeadline(const labs::Timing& job, double seconds);
// "At n = 1,024. Median of 30 runs; the middle 80% took 755 µs to 760 µs."
[[nodiscard]] std::string timingSetting(const labs::Timing& job, const labs::Times& times);
// For one of labs::timingFlags.
[[nodiscard]] std::string flagWarning(std::string_view flag);

// The peers, the copy and the limit on paper: those that are known.
[[nodiscard]] std::vector<TimeBar> yardsticks(const labs::Timing& job, const std::string& origin);
// Fills in each bar's texts and length. The subject is the bar of that kind.
void settleBars(std::vector<TimeBar>& bars, const labs::Timing& job, TimeBar::Kind subject);

// Starts the report's sweep with the first line that has points.
void addSweepLine(TimingReport& report, const labs::Timing& job, const TimeBar& whose,
                  const std::vector<labs::SweepPoint>& points);

}  // namespace ridgepoint
