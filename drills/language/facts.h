#pragma once

#include "base/content_error.h"
#include "drills/language/quantity.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ridgepoint {

// The figures of one GPU, model, number format or set of measurements, with their source.
struct FactSheet {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;
    std::string source;
    std::string note;
    std::map<std::string, Quantity, std::less<>> figures;

    // Throws an error that names the sheet and the figure that it lacks.
    [[nodiscard]] const Quantity& figure(std::string_view key) const;
};

struct Facts {
    std::vector<FactSheet> gpus;
    std::vector<FactSheet> models;
    std::vector<FactSheet> formats;
    std::vector<FactSheet> measurements;

    // By the name that expressions use: h100_sxm for h100-sxm. Null if there is none.
    [[nodiscard]] const FactSheet* sheet(std::string_view identifier) const;
};

// Lays the fact files of a content folder over `facts`.
void readFacts(const std::filesystem::path& folder, Facts& facts, std::vector<ContentError>& problems);

}  // namespace ridgepoint
