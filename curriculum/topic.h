#pragma once

#include "base/content_error.h"
#include "drills/language/facts.h"

#include <filesystem>
#include <string>
#include <vector>

namespace ridgepoint {

enum class EvidenceKind { Drill, Question, Lab, Chain, Recall, Own };

// "drill:ID", "question:ID", "chain:ID", "recall:ID", "lab:ID" for a passed lab, or "lab:ID/GOAL".
// A review also names the user's own cards this way, as "own:ID"; content cannot.
struct Evidence {
    EvidenceKind kind = EvidenceKind::Drill;
    std::string id;
    std::string goal{};
    Place place{};

    // "drill:ID" and so on: the id of the card, and of the task, that supplies it.
    [[nodiscard]] std::string subjectKey() const;
};

// "You're ready when you can" do this.
struct Item {
    std::string id;
    std::string text;
    std::vector<Evidence> evidence;
    Place place;
};

enum class ResourceRole { Start, Alternative, Deeper };

struct Resource {
    std::string id;
    ResourceRole role = ResourceRole::Start;
    std::string title;
    std::string author;
    std::string url;
    int minutes = 0;
    std::string cost;
    std::string why;
    std::string read;
    std::string skip;
    std::string seen;  // when and how it was last seen, or "not checked"
    Place place;
};

struct Topic {
    std::string id;
    std::string title;
    std::string summary;
    bool core = true;
    std::vector<PlacedText> buildsOn;
    std::string lesson;  // Markdown, with its figures filled in
    int lessonMinutes = 0;
    std::vector<PlacedText> lessonLinks;  // the targets of its links and pictures
    std::vector<Item> items;
    std::vector<Resource> resources;
    std::filesystem::path folder;  // where the lesson's pictures are
    std::vector<std::string> gpus{};  // the ids of those that it is about; empty if it holds for all
};

[[nodiscard]] Topic readTopic(const std::filesystem::path& folder, const Facts& facts);
[[nodiscard]] Evidence parseEvidence(const PlacedText& written);
[[nodiscard]] std::string_view kindName(EvidenceKind kind);
[[nodiscard]] std::string_view roleName(ResourceRole role);

}  // namespace ridgepoint
