#include "base/names.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr std::size_t mostSuggested = 3;
constexpr std::size_t mostListed = 16;
constexpr std::size_t longestQuoted = 80;

std::string lettersAndDigits(std::string_view text) {
    std::string result = lowercase(text);
    std::erase_if(result, [](char c) { return std::string_view(" \t-_.,:()/").find(c) != std::string_view::npos; });
    return result;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t substituted = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({substituted, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

std::size_t distanceToNearest(std::string_view wanted, const Names& names) {
    std::size_t nearest = std::string::npos;
    for (const std::string& name : names) {
        const std::string plain = lettersAndDigits(name);
        const bool isPart = wanted.size() >= 2 && plain.find(wanted) != std::string::npos;
        nearest = std::min(nearest, isPart ? 0 : editDistance(wanted, plain));
    }
    return nearest;
}

}  // namespace

std::string suggestion(std::string_view typed, const std::vector<Names>& things) {
    const std::string wanted = lettersAndDigits(typed.substr(0, longestQuoted));
    std::vector<std::pair<std::size_t, std::string>> near;
    std::vector<std::string> ids;
    for (const Names& names : things) {
        ids.push_back(names.front());
        near.emplace_back(distanceToNearest(wanted, names), names.front());
    }
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    near.resize(std::min(near.size(), mostSuggested));
    std::vector<std::string> nearest;
    std::vector<std::string> likely;
    for (const auto& [distance, id] : near) {
        nearest.push_back(id);
        if (distance <= (wanted.size() + 1) / 3) likely.push_back(id);
    }
    if (!likely.empty()) return "Did you mean " + joined(likely, " or ") + "?";
    if (ids.size() > mostListed) return "The nearest are: " + joined(nearest, ", ") + ".";
    return ids.empty() ? "" : "Choose from: " + joined(ids, ", ") + ".";
}

std::size_t matchName(std::string_view what, std::string_view typed, const std::vector<Names>& things) {
    const auto exact = std::ranges::find_if(things, [&](const Names& names) { return names.front() == typed; });
    if (exact != things.end()) return exact - things.begin();

    const std::string wanted = lettersAndDigits(typed);
    for (std::size_t index = 0; index < things.size(); ++index)
        for (const std::string& name : things[index])
            if (!wanted.empty() && lettersAndDigits(name) == wanted) return index;
    const std::string next = suggestion(typed, things);
    throw badInput("Unknown {} \"{}\".{}{}", what, typed.substr(0, longestQuoted), next.empty() ? "" : " ", next);
}

}  // namespace ridgepoint
