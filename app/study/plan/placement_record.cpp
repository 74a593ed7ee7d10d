#include "app/study/plan/placement_record.h"

#include "app/study/written.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

using nlohmann::json;

constexpr const char* placementKind = "placement";

}  // namespace

std::set<std::string> PlacementRecord::skippedReading() const {
    std::set<std::string> keys;
    for (const PlacementTopic& topic : test.topics)
        if (skipped.contains(topic.id)) keys.insert(topic.reading.begin(), topic.reading.end());
    return keys;
}

PlacementRecord readPlacement(const Store& store) {
    const auto documents = store.documents(placementKind);
    if (documents.empty()) return {};
    const json body = json::parse(documents.front().body);
    PlacementRecord record{{}, body.at("problem"), body.at("decided"), body.at("skipped"), body.at("asked")};
    for (const json& topic : body.at("topics"))
        record.test.topics.push_back({topic.at("id"), topic.at("weight"), topic.at("reading"), topic.at("minutes")});
    for (const json& answer : body.at("answers"))
        record.test.answers.push_back(
            {answer.at("topic"), answer.at("drill"), answer.at("reply"), answer.at("seconds")});
    return record;
}

Document toDocument(const PlacementRecord& record) {
    json body{{"problem", record.problem},     {"decided", record.isDecided}, {"skipped", record.skipped},
              {"asked", record.problemsAsked}, {"topics", json::array()},     {"answers", json::array()}};
    for (const PlacementTopic& topic : record.test.topics)
        body["topics"].push_back(
            {{"id", topic.id}, {"weight", topic.weight}, {"reading", topic.reading}, {"minutes", topic.minutes}});
    for (const PlacementAnswer& answer : record.test.answers)
        body["answers"].push_back(
            {{"topic", answer.topic}, {"drill", answer.drill}, {"reply", answer.reply}, {"seconds", answer.seconds}});
    return {placementKind, "test", bodyOf(body)};
}

}  // namespace ridgepoint
