#pragma once

#include "base/content_error.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ridgepoint {

// Something said of a company's loop, and how well it is sourced.
struct Statement {
    std::string text;
    // "official", "official, second-hand", "candidate-reported", "inferred", "not known", or "yours" for the user's
    std::string basis;
    std::string url;
    bool isOnWeights = false;  // else it is on the rounds
};

struct Round {
    static constexpr double leastWeight = 0.001;
    static constexpr double mostWeight = 1000;
    static constexpr int leastMinutes = 10;
    static constexpr int usualMinutes = 45;
    static constexpr int mostMinutes = 240;

    struct TopicWeight {
        PlacedText topic;
        double weight = 0;
    };

    std::string id;
    std::string name;
    Statement about;
    double weight = 0;
    std::vector<TopicWeight> topics;  // empty where the curriculum has nothing for it
    int minutes = 0;  // of a mock of it
    bool isCoding = false;
};

struct Track {
    std::string id;
    std::string name;
    std::string summary;
    std::vector<PlacedText> order;  // topics, in the order to prepare them
    std::vector<Round> rounds;
    std::vector<Statement> statements{};  // beyond the company's
    bool isEdited = false;  // by the user
};

struct Company {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;
    std::vector<Statement> statements;
    std::vector<Track> tracks;  // at least one
    bool isOwn = false;  // added by the user, with no file
};

// A role is a track of no company, for one of which little is known to start from.
[[nodiscard]] Track readRole(const std::filesystem::path& file);
[[nodiscard]] Company readCompany(const std::filesystem::path& file, const std::vector<Track>& roles);

// Each topic's part of the rounds' weight, by its id.
[[nodiscard]] std::map<std::string, double> topicWeights(const std::vector<Round>& rounds);
// The same as shares that add up to 1, unless no round has a topic.
[[nodiscard]] std::map<std::string, double> topicShares(const std::vector<Round>& rounds);

// The track with other rounds. Topics that no round has any longer leave its order, and those that gained much
// come first.
[[nodiscard]] Track withRounds(Track track, std::vector<Round> rounds);

}  // namespace ridgepoint
