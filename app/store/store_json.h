#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

namespace ridgepoint {

// Every row of every table, by the names of table and column, so that a table added later cannot be forgotten.
// A row that belongs to an action also has that action's time, day and "undone".
[[nodiscard]] nlohmann::ordered_json storeAsJson(const std::filesystem::path& store);

}  // namespace ridgepoint
