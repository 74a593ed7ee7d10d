#pragma once

#include "app/study/study.h"

namespace ridgepoint {

// Where what is the user's lies. None of it need exist yet.
struct UserPlaces {
    std::filesystem::path store;
    std::filesystem::path labFiles;
    std::filesystem::path ownContent;
};

[[nodiscard]] UserPlaces userPlaces(const StudySetup& setup);

}  // namespace ridgepoint
