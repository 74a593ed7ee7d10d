#pragma once

#include "labs/runner/device.h"
#include "labs/sim/host.h"

#include <set>

namespace ridgepoint::labs {

// The CUDA graphs of one call of `solve`. What the runtime would refuse ends the run with a fault on the call's line.
class StreamCapture {
public:
    using Handle = std::uint64_t;  // a stream, a graph or an executable graph; 0 is the default stream

    [[nodiscard]] bool isOn() const { return !m_streams.empty(); }
    void begin(sim::ExternalCall& call, Handle stream);
    // A stream that waits for an event during a capture becomes part of it.
    void join(Handle stream);
    void add(sim::ExternalCall& call, Handle stream, GraphNode node);
    [[nodiscard]] Handle end(sim::ExternalCall& call, Handle stream);
    void refuseWhileOn(sim::ExternalCall& call, std::string_view what) const;

    // Another handle to the same graph, which outlives the first.
    [[nodiscard]] Handle instantiate(sim::ExternalCall& call, Handle graph);
    [[nodiscard]] const std::shared_ptr<const Graph>& graph(sim::ExternalCall& call, Handle handle) const;
    void destroy(sim::ExternalCall& call, Handle handle);

private:
    std::set<Handle> m_streams;
    Graph m_nodes;
    std::vector<std::shared_ptr<const Graph>> m_graphs;  // by handle, from 1; null once destroyed
};

}  // namespace ridgepoint::labs
