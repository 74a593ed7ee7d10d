#pragma once

#include "base/error.h"

#include <filesystem>

namespace ridgepoint {

// A write failed and changed nothing, so it may be tried again.
class NotSaved : public Error {
public:
    NotSaved(const std::filesystem::path& file, std::string_view cause)
        : Error(ErrorKind::Missing, fmt::format("Not saved: cannot write {}: {}.", file.string(), cause)),
          m_cause(cause) {}
    [[nodiscard]] const std::string& cause() const { return m_cause; }

private:
    std::string m_cause;
};

}  // namespace ridgepoint
