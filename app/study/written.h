#pragma once

#include "app/store/log.h"

#include <nlohmann/json_fwd.hpp>

// What the things that a user writes have in common: notes, stories, rounds, reports.
namespace ridgepoint {

constexpr std::size_t longestName = 120;  // bytes
constexpr std::size_t longestWriting = 20'000;

// Trimmed. Throws if it is longer than `longest`; `what` is such as "The title".
[[nodiscard]] std::string writtenText(std::string_view what, std::string_view text,
                                      std::size_t longest = longestWriting);
// The same on one line, and it throws if it is empty.
[[nodiscard]] std::string writtenName(std::string_view what, std::string_view text);

// With any bytes that are not UTF-8 replaced.
[[nodiscard]] std::string bodyOf(const nlohmann::json& json);

// Each of `parts` that `edited` still has as it was in `basis` becomes what is `saved` now.
template <class Thing, class... Parts>
void keepUnedited(Thing& edited, const Thing& basis, const Thing& saved, Parts Thing::*... parts) {
    const auto keep = [&](auto part) {
        if (edited.*part == basis.*part) edited.*part = saved.*part;
    };
    (keep(parts), ...);
}

[[noreturn]] void throwUnknownId(std::string_view what, int id, const std::vector<std::string>& known);

template <class Thing>
[[nodiscard]] Thing withId(std::string_view what, int id, const std::vector<Thing>& things) {
    std::vector<std::string> known;
    for (const Thing& thing : things) {
        if (thing.id == id) return thing;
        known.push_back(std::to_string(thing.id));
    }
    throwUnknownId(what, id, known);
}

}  // namespace ridgepoint
