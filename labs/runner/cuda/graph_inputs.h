#pragma once

#include "labs/runner/cuda/stream_capture.h"

#include <optional>

namespace ridgepoint::labs {

// Steps run at once here, which would hide the two usual races in refilling what a graph reads: by a copy on a stream
// that the graph does not wait for, and by the host while an earlier launch has yet to read it.
class GraphInputs {
public:
    using Stream = StreamCapture::Handle;

    explicit GraphInputs(const sim::Memory& memory) : m_memory(memory) {}

    void noteNonBlocking(Stream stream) { m_nonBlocking.insert(stream); }
    // A step outside a capture.
    void noteStep(Stream stream, const GraphNode& step);
    // Any wait is taken for the right one.
    void noteWait();
    // Before a launch, which ends the run if it races; and after it.
    void check(sim::ExternalCall& call, Stream stream, const Graph& graph) const;
    void noteLaunch(const Graph& graph);

private:
    struct Refill {
        Stream stream = 0;
        CopyStep copy;
    };
    struct PinnedSource {
        CopyStep copy;
        Bytes atLaunch;
    };

    [[nodiscard]] bool isIn(sim::Placement placement, sim::Address address) const;
    [[nodiscard]] bool areOrdered(Stream one, Stream other) const;
    [[nodiscard]] Bytes sourceOf(const CopyStep& copy) const;

    const sim::Memory& m_memory;
    std::set<Stream> m_nonBlocking;
    std::optional<Refill> m_refill;  // the newest step, if it is a copy within the device
    std::vector<PinnedSource> m_pinned;  // of the newest step, if it is a graph
};

}  // namespace ridgepoint::labs
