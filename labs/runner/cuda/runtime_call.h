#pragma once

#include "labs/compile/program.h"
#include "labs/sim/host.h"

namespace ridgepoint::labs {

// One call that interpreted host code makes of the CUDA runtime, with its integers and pointers widened to 64 bits.
struct RuntimeCall {
    sim::ExternalCall& call;

    [[nodiscard]] std::uint64_t operator[](std::size_t index) const { return call.argument<std::uint64_t>(index); }
    [[nodiscard]] sim::Address pointerAt(sim::Address address) const {
        sim::Address pointer = 0;
        call.read(address, std::as_writable_bytes(std::span(&pointer, 1)));
        return pointer;
    }
    void answer(std::uint64_t word) const { call.returnValue(word); }
    void stopUnless(bool stepSucceeded) const {
        if (!stepSucceeded) call.stop();
    }
};

// `name` is as data/cuda/ridgepoint/prelude.cuh declares it, without the mark. `owner` must outlive the run.
template <class Owner>
void handle(sim::HostRun& host, const std::string& name, Owner* owner, void (Owner::*handler)(const RuntimeCall&)) {
    host.externals[std::string(hostCodeMark) + name] = [owner, handler](sim::ExternalCall& call) {
        (owner->*handler)({call});
    };
}

}  // namespace ridgepoint::labs
