#include "labs/runner/triton/python_talk.h"

#include "base/folders.h"
#include "labs/compile/triton/environment.h"
#include "labs/gpu/attribute.h"
#include "labs/runner/gpu_figures.h"
#include "labs/runner/scratch_folder.h"
#include "labs/sim/module.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace ridgepoint::labs {
namespace {

using nlohmann::json;

constexpr std::size_t pythonMemory = std::size_t{4} << 30;
constexpr std::size_t pythonFileBytes = 128 << 20;

// By the names that PyTorch gives them.
json propertiesOf(const FactSheet& gpu) {
    using namespace gpu::attribute;
    json properties{{"name", gpu.name}};
    for (const auto& [name, number] : {std::pair{"multi_processor_count", smCount},
                                       {"max_threads_per_multi_processor", maxThreadsPerSm},
                                       {"shared_memory_per_multiprocessor", maxSharedPerSm},
                                       {"regs_per_multiprocessor", maxRegistersPerSm},
                                       {"shared_memory_per_block_optin", maxSharedPerBlockOptIn}})
        properties[name] = deviceAttribute(gpu, number).value();
    return properties;
}

}  // namespace

ChildResult talkToPython(std::chrono::seconds timeLimit, const std::function<json(const json&)>& answer) {
    const TritonEnvironment environment;
    return runChild({.program = environment.python(),
                     .arguments = {"-I", "-B", shippedDataFolder() / "triton" / "main.py", environment.kernelCache()},
                     .limits = {timeLimit, pythonMemory, 4 * sim::largestPtx, pythonFileBytes},
                     .answer =
                         [&](std::string_view line) {
                             return answer(json::parse(line)).dump(-1, ' ', false, json::error_handler_t::replace) +
                                    "\n";
                         },
                     .folder = scratchFolder(),
                     .kind = ChildKind::Only});
}

json pythonSetup(const CompiledProgram& program, const FactSheet& gpu, bool isSimulated) {
    return {{"source", program.script},
            {"capability", computeCapability(gpu)},
            {"gpu", propertiesOf(gpu)},
            {"simulated", isSimulated}};
}

json pythonArguments(const Call& call, const std::function<sim::Address(std::size_t)>& addressOf) {
    json all = json::array();
    for (const Argument& argument : call.arguments) {
        json given{{"name", argument.name}, {"element", elementName(argument.element)}};
        if (argument.isBuffer)
            given.update({{"address", addressOf(all.size())}, {"shape", argument.shape}});
        else if (const double value = readElement(argument.element, argument.bytes, 0); isFloating(argument.element))
            given["value"] = value;
        else
            given["value"] = static_cast<std::int64_t>(value);
        all.push_back(std::move(given));
    }
    return all;
}

Bytes fromHex(const json& value) {
    const auto& text = value.get_ref<const std::string&>();
    Bytes bytes(text.size() / 2);
    for (std::size_t index = 0; index < bytes.size(); ++index)
        std::from_chars(&text[2 * index], &text[2 * index + 2], reinterpret_cast<std::uint8_t&>(bytes[index]), 16);
    return bytes;
}

std::string hexOf(const Bytes& bytes) {
    std::string text;
    for (const std::byte each : bytes) text += fmt::format("{:02x}", std::to_integer<int>(each));
    return text;
}

}  // namespace ridgepoint::labs
