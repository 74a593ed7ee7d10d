#pragma once

#include "app/study/study.h"

#include <stop_token>

// Asks each resource's server whether it is still there. It needs curl and a network, and runs only when asked.
namespace ridgepoint {

enum class LinkState {
    Live,
    Moved,  // it leads to another site or to a front page, which may not be the resource
    Gone,  // the server says so
    Unclear,  // the server would not say, as many will not to a program
    Unreachable,
};

struct LinkResult {
    const Resource* resource = nullptr;
    LinkState state = LinkState::Unreachable;
    std::string detail{};
};

[[nodiscard]] std::string_view stateName(LinkState state);

// For one topic, or all. Records today's date for the links that were live or gone, and for no other.
// Throws a "missing" error, and records nothing, where no server can be reached at all; Cancelled likewise.
std::vector<LinkResult> checkLinks(Study& study, std::string_view topic,
                                   const std::function<void(std::size_t done, std::size_t all)>& progress,
                                   const std::stop_token& stop = {});

// "7 of 9 links live.", and what to do about the rest.
[[nodiscard]] std::string linksSummary(const std::vector<LinkResult>& results);

// What the content says, unless a check on this machine saw it since; and whether a later one found it gone.
[[nodiscard]] std::string lastSeen(Study& study, const Resource& resource);

}  // namespace ridgepoint
