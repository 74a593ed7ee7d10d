#include "app/study/data/places.h"

#include "app/store/user_files.h"

namespace ridgepoint {

UserPlaces userPlaces(const StudySetup& setup) {
    return {setup.storeFile(), labFilesFolder(setup.home), ownContentFolder(setup.home)};
}

}  // namespace ridgepoint
