#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint::labs {

struct Call;

// One launch, in the words of the command line.
struct LaunchFlags {
    std::string kernel{};  // may be empty where the file has one kernel
    std::string grid{};  // "4,16"
    std::string block{};
    std::string shared{};  // dynamic bytes; may be empty
    std::vector<std::string> arguments{};  // "f32[1024]=pattern", "i32=5"
};

// From text such as "--grid 4 --block 64 --arg f32[256]".
[[nodiscard]] LaunchFlags parseLaunchFlags(std::string_view text);
// What follows "// launch:" on the first line of a source; empty if it has no such line.
[[nodiscard]] std::string launchLine(std::string_view source);
// The arguments and the shape. Throws a bad-input error that names the flag.
[[nodiscard]] Call callFor(const LaunchFlags& flags, bool returnsBuffers);

}  // namespace ridgepoint::labs
