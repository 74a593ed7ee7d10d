#include "labs/runner/cuda/graph_inputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace ridgepoint::labs {
namespace {

constexpr GraphInputs::Stream legacyStream = 1;  // another name for 0

bool hasArgument(const GraphNode& node, sim::Address pointer) {
    const auto* launch = std::get_if<LaunchStep>(&node);
    if (launch == nullptr) return false;
    for (std::size_t offset = 0; offset + sizeof pointer <= launch->parameters.size(); offset += sizeof pointer)
        if (std::memcmp(&launch->parameters[offset], &pointer, sizeof pointer) == 0) return true;
    return false;
}

}  // namespace

void GraphInputs::noteStep(Stream stream, const GraphNode& step) {
    noteWait();
    const auto* copy = std::get_if<CopyStep>(&step);
    if (copy != nullptr && isIn(sim::Placement::Device, copy->to) && isIn(sim::Placement::Device, copy->from))
        m_refill = {stream, *copy};
}

void GraphInputs::noteWait() {
    m_refill.reset();
    m_pinned.clear();
}

void GraphInputs::check(sim::ExternalCall& call, Stream stream, const Graph& graph) const {
    if (m_refill && !areOrdered(m_refill->stream, stream)) {
        const CopyStep& copy = m_refill->copy;
        if (std::ranges::any_of(graph, [&](const GraphNode& node) { return hasArgument(node, copy.to); }))
            call.fail(sim::FaultKind::Race,
                      fmt::format("This graph uses what the copy on line {} writes, and its stream does not wait for "
                                  "that copy's. Give both the same stream.",
                                  copy.line));
    }
    for (const PinnedSource& source : m_pinned)
        if (sourceOf(source.copy) != source.atLaunch)
            call.fail(sim::FaultKind::Race,
                      fmt::format("The host has changed the source of the captured copy on line {}, which the launch "
                                  "before this one may not have read yet: a launch does not wait. Refill the input "
                                  "with a copy on the graph's stream.",
                                  source.copy.line));
}

void GraphInputs::noteLaunch(const Graph& graph) {
    noteWait();
    for (const GraphNode& node : graph)
        if (const auto* copy = std::get_if<CopyStep>(&node);
            copy != nullptr && isIn(sim::Placement::Managed, copy->from))
            m_pinned.push_back({*copy, sourceOf(*copy)});
}

bool GraphInputs::isIn(sim::Placement placement, sim::Address address) const {
    const sim::Buffer* buffer = m_memory.find(address);
    return buffer != nullptr && buffer->placement == placement;
}

// The default stream waits for every other, and they for it, unless they were made non-blocking.
bool GraphInputs::areOrdered(Stream one, Stream other) const {
    return one == other || (std::min(one, other) <= legacyStream && !m_nonBlocking.contains(std::max(one, other)));
}

// Its start is enough to notice a change.
Bytes GraphInputs::sourceOf(const CopyStep& copy) const {
    Bytes bytes(std::min<std::size_t>(copy.count, 64));
    m_memory.read(copy.from, bytes);
    return bytes;
}

}  // namespace ridgepoint::labs
