#pragma once

#include "base/folders.h"
#include "drills/language/facts.h"

namespace ridgepoint::test {

inline const Facts& shippedFacts() {
    static const Facts facts = [] {
        Facts read;
        std::vector<ContentError> problems;
        readFacts(shippedDataFolder(), read, problems);
        if (!problems.empty()) throw ContentError(problems.front());
        return read;
    }();
    return facts;
}

}  // namespace ridgepoint::test
