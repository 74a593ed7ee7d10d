#include "app/study/data/check_store.h"

#include "app/store/open_store.h"
#include "base/is_there.h"

namespace ridgepoint {

void checkStore(const StudySetup& setup) {
    if (isThere(setup.storeFile())) std::ignore = openIfSound(setup.storeFile());
}

}  // namespace ridgepoint
