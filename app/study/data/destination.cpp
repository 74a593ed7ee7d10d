#include "app/study/data/destination.h"

namespace ridgepoint {

std::filesystem::path destination(const StudySetup& setup, const std::filesystem::path& named,
                                  const std::string& usualName) {
    std::error_code absent;
    if (equivalent(named, setup.storeFile(), absent))
        throw badInput("{} is your store itself. Name another file.", named.string());
    return is_directory(named, absent) || !named.has_filename() ? named / usualName : named;
}

}  // namespace ridgepoint
