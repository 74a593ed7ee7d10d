#pragma once

#include "base/content_error.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

// The files of `folder` that end in `extension`, or its subfolders for an empty one, by name. Hidden ones are left out.
[[nodiscard]] std::vector<std::filesystem::path> contentEntries(const std::filesystem::path& folder,
                                                                std::string_view extension);

// Returns `id` if it holds only lower-case letters, digits, hyphens and dots.
std::string checkedId(const std::string& id, const Place& place);

[[nodiscard]] bool isWebAddress(std::string_view link);
// Returns `url` if it is one.
std::string checkedUrl(const std::string& url, const Place& place);

// The text of a file that content names. It must be a regular file of `folder` itself: no path or symbolic link may
// lead elsewhere, as the content may be a stranger's.
[[nodiscard]] std::string readFileOf(const std::filesystem::path& folder, const PlacedText& name);

// Runs `read`, and notes its failure in `problems`, so that one bad file does not hide the rest.
void noteProblem(std::vector<ContentError>& problems, const Place& fallback, const std::function<void()>& read);

// Adds `thing`, or replaces the one with its id.
template <class Thing>
void layOver(std::vector<Thing>& things, Thing thing) {
    for (Thing& known : things)
        if (known.id == thing.id) {
            known = std::move(thing);
            return;
        }
    things.push_back(std::move(thing));
}

}  // namespace ridgepoint
