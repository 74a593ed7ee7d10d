#include "labs/grade/launch_flags.h"

#include "base/error.h"
#include "base/text.h"
#include "labs/runner/job.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ridgepoint::labs {
namespace {

sim::Dim3 parseDimensions(std::string_view flag, const std::string& text) {
    if (text.empty())
        throw badInput("No {0} was given. Add --{0} X,Y,Z, or a first line such as // launch: --grid 4 --block 256.",
                       flag);
    std::vector<std::uint32_t> sizes;
    for (const std::string& part : split(text, ','))
        sizes.push_back(parseNumber<std::uint32_t>(trimmed(part)).value_or(0));
    if (sizes.size() > 3 || std::ranges::count(sizes, 0U) > 0)
        throw badInput("--{} {} is not one to three whole numbers from 1, such as 64 or 32,8.", flag, text);
    sizes.resize(3, 1);
    return {sizes[0], sizes[1], sizes[2]};
}

LaunchShape parseShape(const LaunchFlags& flags) {
    const auto shared = flags.shared.empty() ? 0 : parseNumber<std::uint32_t>(flags.shared);
    if (!shared) throw badInput("--shared {} is not a whole number of bytes.", flags.shared);
    return {parseDimensions("grid", flags.grid), parseDimensions("block", flags.block), *shared};
}

std::optional<Bytes> scalarBytes(Element element, std::string_view text) {
    Bytes bytes(elementSize(element));
    if (isFloating(element)) {
        const auto value = parseNumber<double>(text);
        if (!value) return std::nullopt;
        writeElement(element, bytes, 0, *value);
        return bytes;
    }
    // Either reading of the bits will do, since i32 also stands for unsigned.
    const auto value = parseNumber<std::int64_t>(text);
    const double range = std::ldexp(1, 8 * static_cast<int>(bytes.size()));
    if (!value || static_cast<double>(*value) >= range || static_cast<double>(*value) < -range / 2) return std::nullopt;
    std::memcpy(bytes.data(), &*value, bytes.size());
    return bytes;
}

std::optional<Argument> argumentOf(std::string_view spec) {
    const std::size_t typeEnd = std::min(spec.find_first_of("[="), spec.size());
    const auto type = std::ranges::find(elementNames(), spec.substr(0, typeEnd));
    if (type == elementNames().end()) return std::nullopt;
    Argument argument{.element = static_cast<Element>(type - elementNames().begin())};
    std::string_view rest = spec.substr(typeEnd);
    if (rest.starts_with('=')) {
        const auto bytes = scalarBytes(argument.element, rest.substr(1));
        if (!bytes) return std::nullopt;
        argument.bytes = *bytes;
        return argument;
    }
    argument.isBuffer = true;
    argument.fill = rest.ends_with("=pattern") ? Fill::Pattern : Fill::Zeros;
    if (argument.fill == Fill::Pattern) rest.remove_suffix(std::string_view("=pattern").size());
    const auto count = rest.ends_with(']') ? parseNumber<std::int64_t>(rest.substr(1, rest.size() - 2)) : std::nullopt;
    if (!count || *count < 1) return std::nullopt;
    argument.shape = {*count};
    return argument;
}

std::vector<Argument> parseArguments(const std::vector<std::string>& specs, bool returnsBuffers) {
    std::vector<Argument> arguments;
    for (const std::string& spec : specs) {
        auto argument = argumentOf(spec);
        if (!argument)
            throw badInput("Cannot read --arg {}. Write f32[1024] for zeros, f32[1024]=pattern, or i32=5 for a scalar "
                           "that fits its type. The types are {}.",
                           spec, joined({elementNames().begin(), elementNames().end()}, " "));
        argument->name = fmt::format("argument {}", arguments.size());
        argument->returned = argument->isBuffer && returnsBuffers;
        arguments.push_back(std::move(*argument));
    }
    return arguments;
}

}  // namespace

LaunchFlags parseLaunchFlags(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text, " \t");
    LaunchFlags flags;
    const std::map<std::string_view, std::string*> single{
        {"--kernel", &flags.kernel}, {"--grid", &flags.grid}, {"--block", &flags.block}, {"--shared", &flags.shared}};
    for (std::size_t at = 0; at < words.size(); at += 2) {
        if (at + 1 == words.size() || (words[at] != "--arg" && !single.contains(words[at])))
            throw badInput("Cannot read the launch at \"{}\". It takes --kernel, --grid, --block, --shared and --arg, "
                           "each with a value.",
                           words[at]);
        (words[at] == "--arg" ? flags.arguments.emplace_back() : *single.at(words[at])) = words[at + 1];
    }
    return flags;
}

std::string launchLine(std::string_view source) {
    constexpr std::string_view start = "// launch:";
    const std::string_view line = source.substr(0, source.find('\n'));
    return line.starts_with(start) ? std::string(trimmed(line.substr(start.size()))) : "";
}

Call callFor(const LaunchFlags& flags, bool returnsBuffers) {
    const LaunchShape shape = parseShape(flags);
    return {parseArguments(flags.arguments, returnsBuffers), shape};
}

}  // namespace ridgepoint::labs
