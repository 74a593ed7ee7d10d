#pragma once

#include "base/error.h"

namespace ridgepoint {

// The store is empty or damaged, or gone while its backups are there. It was left as it is; a restore mends this.
class DamagedStore : public Error {
public:
    explicit DamagedStore(const std::string& message) : Error(ErrorKind::Missing, message) {}
};

}  // namespace ridgepoint
