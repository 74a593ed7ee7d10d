#pragma once

#include "labs/sim/launch.h"
#include "labs/sim/memory.h"
#include "labs/sim/result.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <map>
#include <span>
#include <string>

namespace ridgepoint::sim {

// One thread's call of a function that the PTX declares and does not define.
class ExternalCall {
public:
    virtual ~ExternalCall() = default;

    [[nodiscard]] virtual std::size_t argumentCount() const = 0;
    [[nodiscard]] virtual std::span<const std::byte> argumentBytes(std::size_t index) const = 0;
    virtual void returnBytes(std::span<const std::byte> bytes) = 0;
    // The line of the user's file that the call was made from.
    [[nodiscard]] virtual int line() const = 0;

    // Through a pointer of the calling thread: to its stack or to any buffer, wherever placed.
    // A range that is not inside one object ends the run with an out-of-bounds fault on the call's line.
    virtual void read(Address from, std::span<std::byte> into) = 0;
    virtual void write(Address to, std::span<const std::byte> bytes) = 0;
    [[nodiscard]] virtual std::string readText(Address from) = 0;

    // Ends the run at once, unfinished: with a fault on the call's line, or with none.
    [[noreturn]] virtual void fail(FaultKind kind, const std::string& message) = 0;
    [[noreturn]] virtual void stop() = 0;

    template <class Value>
    [[nodiscard]] Value argument(std::size_t index) const {
        const std::span<const std::byte> bytes = argumentBytes(index);
        Value value{};
        if (!bytes.empty()) std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
        return value;
    }
    template <class Value>
    void returnValue(const Value& value) {
        returnBytes(std::as_bytes(std::span(&value, 1)));
    }
};

// It may launch kernels on the same Program. What it throws passes through to the caller of runOnHost.
using ExternalFunction = std::function<void(ExternalCall&)>;

// A function or kernel, run as one thread that stands for the CPU. It has no counters and no races.
struct HostRun {
    std::string function;
    std::vector<std::byte> parameters;  // laid out as its Signature says
    // By their names in the PTX. vprintf, __assertfail, malloc and free are built in, unless they are bound here.
    std::map<std::string, ExternalFunction, std::less<>> externals;
    RunLimits limits;
};

}  // namespace ridgepoint::sim
