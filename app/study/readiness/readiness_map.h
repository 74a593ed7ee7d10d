#pragma once

#include "app/study/readiness/ready.h"

namespace ridgepoint {

// Each topic against each company.
struct ReadinessMap {
    struct Column {
        std::string address;  // "nvidia/devtech"
        std::string company;  // this and the next are names
        std::string track;
        std::optional<Day> date;  // of the interview, if one is ahead
        double fraction = 0;
    };
    struct Cell {
        bool isNeeded = false;  // it is asked, or something that is asked builds on it
        double weight = 0;  // the topic's share of that company's figure
        std::vector<std::string> rounds{};  // the names of those that ask it
    };
    struct Row {
        TopicReadiness topic;
        std::vector<Cell> cells;  // as the columns
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
};

// The columns are `first`, the other interviews ahead, and then the first track of each other company. The rows are
// the topics that any of them needs, in the order of preparation of `first`.
[[nodiscard]] ReadinessMap readinessMap(Study& study, const CompanyReadiness& first);

// How much of the evidence that holds is of each basis. An item that was only ticked by hand is self-rated.
[[nodiscard]] std::map<std::string, int> evidenceByBasis(const TrackReadiness& readiness);

}  // namespace ridgepoint
