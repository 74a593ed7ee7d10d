#pragma once

#include "tests/support/variable.h"

namespace ridgepoint::test {

// The machine's time zone, for as long as it lives.
class InZone {
public:
    explicit InZone(const char* zone) : m_zone("TZ", zone) {}

private:
    Variable m_zone;
};

}  // namespace ridgepoint::test
