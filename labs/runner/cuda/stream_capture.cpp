#include "labs/runner/cuda/stream_capture.h"

#include <fmt/core.h>

#include <utility>

namespace ridgepoint::labs {
namespace {

constexpr sim::FaultKind refused = sim::FaultKind::InvalidLaunch;
constexpr std::size_t mostNodes = 100'000;

}  // namespace

void StreamCapture::begin(sim::ExternalCall& call, Handle stream) {
    if (stream == 0) call.fail(refused, "The default stream cannot be captured. Make one with cudaStreamCreate.");
    refuseWhileOn(call, "begins a second capture");
    m_streams = {stream};
}

void StreamCapture::join(Handle stream) {
    if (isOn() && stream != 0) m_streams.insert(stream);
}

void StreamCapture::add(sim::ExternalCall& call, Handle stream, GraphNode node) {
    if (!m_streams.contains(stream))
        call.fail(refused, "This goes to another stream than the one being captured, so it would not be in the graph. "
                           "Name that stream, as in <<<grid, block, 0, stream>>>.");
    if (m_nodes.size() == mostNodes)
        call.fail(sim::FaultKind::Timeout, fmt::format("A graph may hold {} steps. Check the loop.", mostNodes));
    m_nodes.push_back(std::move(node));
}

StreamCapture::Handle StreamCapture::end(sim::ExternalCall& call, Handle stream) {
    if (!m_streams.contains(stream)) call.fail(refused, "This stream is not being captured.");
    m_streams.clear();
    m_graphs.push_back(std::make_shared<const Graph>(std::exchange(m_nodes, {})));
    return m_graphs.size();
}

void StreamCapture::refuseWhileOn(sim::ExternalCall& call, std::string_view what) const {
    if (isOn())
        call.fail(refused, fmt::format("This {} while a stream is being captured. A capture only notes launches, "
                                       "sets and copies, and runs none: do this before or after it.",
                                       what));
}

StreamCapture::Handle StreamCapture::instantiate(sim::ExternalCall& call, Handle graph) {
    m_graphs.emplace_back(std::shared_ptr(this->graph(call, graph)));
    return m_graphs.size();
}

const std::shared_ptr<const Graph>& StreamCapture::graph(sim::ExternalCall& call, Handle handle) const {
    if (handle == 0 || handle > m_graphs.size() || !m_graphs[handle - 1])
        call.fail(refused, "This graph was never made, or was destroyed.");
    return m_graphs[handle - 1];
}

void StreamCapture::destroy(sim::ExternalCall& call, Handle handle) {
    static_cast<void>(graph(call, handle));
    m_graphs[handle - 1].reset();
}

}  // namespace ridgepoint::labs
