#pragma once

#include "app/gui/session.h"
#include "app/gui/widgets/buttons.h"
#include "app/study/practice/practice.h"
#include "curriculum/readiness.h"

// Pieces that several pages show.
namespace ridgepoint::gui {

[[nodiscard]] QBoxLayout* pageHeader(std::string_view title, std::string_view subtitle, const Pieces& actions = {});
[[nodiscard]] Button* backButton(Session& session);
// Back, and a link to the topic.
[[nodiscard]] QBoxLayout* activityBar(Session& session, std::string_view topic, const Pieces& extras = {});

// Null for empty text.
[[nodiscard]] QWidget* prose(Session& session, std::string_view markdown, Type type = Type::Body,
                             const std::filesystem::path& pictures = {});

struct Entry {
    IconName icon;
    std::string title;
    std::string detail{};
    Pieces trailing{};
    Tone iconTone = Tone::Muted;
};
[[nodiscard]] Pressable* entryRow(const Entry& entry, Handler pressed);
// Opens `link`, such as "lab:transpose", which is also its object name.
[[nodiscard]] Pressable* linkRow(Session& session, const std::string& link, const Entry& entry);
[[nodiscard]] QWidget* tickMark(bool ticked);
[[nodiscard]] QBoxLayout* numberedSteps(const std::vector<std::string>& steps);

// One "you're ready when" item, with its evidence.
[[nodiscard]] QWidget* itemView(Session& session, const ItemStatus& item);
// Null if none was ticked.
[[nodiscard]] QWidget* tickedNotice(const std::vector<Item>& ticked);
[[nodiscard]] QWidget* verdictNotice(const Judgement& judgement);

[[nodiscard]] std::string capitalised(std::string_view text);
[[nodiscard]] std::string topicTitle(Study& study, std::string_view topic);
// The parts that are not empty, with a dot between.
[[nodiscard]] std::string dotted(std::vector<std::string> parts);

}  // namespace ridgepoint::gui
