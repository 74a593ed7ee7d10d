#pragma once

#include "labs/compile/program.h"

#include <filesystem>
#include <string_view>

namespace ridgepoint::labs {

// What a lab's tests.cpp includes the user's file as.
constexpr std::string_view hostSourceName = "answer.cpp";

// Throws a "missing" error if there is none.
[[nodiscard]] std::filesystem::path systemCompiler();

// Builds the tests.cpp of `source.includeFolder` around the source, under ASan and UBSan.
// It works in `folder`. Only for a runner, which has no other child.
[[nodiscard]] CompiledProgram compileHost(const Source& source, const std::filesystem::path& folder);

}  // namespace ridgepoint::labs
