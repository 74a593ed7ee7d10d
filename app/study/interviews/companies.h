#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// "NVIDIA, DevTech", or the company alone where it has one track.
[[nodiscard]] std::string loopTitle(const Company& company, const Track& track);

// One track of one company. It is a copy, so it outlives an edit.
struct Loop {
    Company company;
    Track track;

    // "nvidia/devtech".
    [[nodiscard]] std::string address() const { return company.id + "/" + track.id; }
    [[nodiscard]] std::string title() const { return loopTitle(company, track); }
    // Who stands behind the weights, and that the recruiter knows better.
    [[nodiscard]] std::string caveat() const;
    // The company's, then the track's.
    [[nodiscard]] std::vector<Statement> statements(bool onWeights) const;
};

// Matched loosely. With no track named: that of the user's next interview there, else the company's first.
[[nodiscard]] Loop findLoop(Study& study, std::string_view company, std::string_view track = {});
// "COMPANY" or "COMPANY/TRACK"; anything after that is passed over.
[[nodiscard]] Loop loopAt(Study& study, std::string_view address);

// As the user typed it. What is empty stays as it is.
struct RoundChange {
    std::optional<std::string> name{};
    std::optional<std::string> text{};
    std::optional<std::string> weight{};
    std::optional<std::string> minutes{};
    std::optional<bool> isCoding{};
    std::vector<std::pair<std::string, std::string>> topics{};  // each with its weight; 0 takes it out
};

// These change the rounds as they are now, however old `loop` is.
Round addRound(Study& study, const Loop& loop, const RoundChange& change);
Round editRound(Study& study, const Loop& loop, std::string_view round, const RoundChange& change);
void removeRound(Study& study, const Loop& loop, std::string_view round);
// Back to the rounds of its file or role.
void resetRounds(Study& study, const Loop& loop);

Loop addCompany(Study& study, std::string_view name, std::string_view role);
// Only one that the user added, and that has no interview.
void removeCompany(Study& study, std::string_view company);

}  // namespace ridgepoint
