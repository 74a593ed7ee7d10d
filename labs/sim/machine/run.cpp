#include "labs/sim/machine/run.h"

#include <algorithm>

namespace ridgepoint::sim {

Run::Run(const Code& linked, Memory& buffers, const Launch& request, const HostRun* hostRun)
    : code(linked), memory(buffers), launch(request), host(hostRun), parameters(request.parameters),
      sharedArrays(linked.sharedArrays), tallies(linked.instructionCount), patterns(linked.siteCount) {
    for (SharedArray& array : sharedArrays) {
        if (array.dynamic) array.size = static_cast<std::int64_t>(launch.dynamicShared);
        sharedBytes = std::max(sharedBytes, static_cast<std::size_t>(array.start + array.size));
    }
}

bool Run::wants(FaultKind kind, int line, int otherLine) const {
    if (m_result.faults.size() >= launch.limits.faults) return false;
    const int last = std::max(line, otherLine);
    const int first = std::min(line, otherLine) == 0 ? last : std::min(line, otherLine);
    return std::ranges::none_of(m_result.faults, [&](const Fault& fault) {
        if (fault.kind != kind) return false;
        return fault.lines.empty() ? last == 0 : fault.lines.front() == first && fault.lines.back() == last;
    });
}

void Run::report(FaultKind kind, std::vector<int> lines, std::string message) {
    std::erase(lines, 0);
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    if (message[0] >= 'a' && message[0] <= 'z') message[0] = static_cast<char>(message[0] - 'a' + 'A');
    m_result.faults.push_back({kind, std::move(lines), std::move(message)});
}

void Run::fail(FaultKind kind, std::vector<int> lines, std::string message) {
    report(kind, std::move(lines), std::move(message));
    throw Halt{};
}

void Run::giveUp(std::string instruction, int line) {
    m_result.unsupported = {std::move(instruction), line};
    throw Halt{};
}

void Run::print(std::string_view text) {
    const std::size_t room = launch.limits.outputBytes - m_result.output.size();
    m_result.output += text.substr(0, room);
    m_result.outputCut = m_result.outputCut || text.size() > room;
}

void Run::addTallies() {
    for (const Function& function : code.functions) {
        for (const Instruction& instruction : function.instructions) {
            const Tally& tally = tallies[instruction.index];
            if (tally.warps == 0 || instruction.statement == nullptr) continue;
            LineProfile& line = m_result.lines[instruction.line];
            line.counters.warpInstructions += tally.warps;
            line.counters.threadInstructions += tally.lanes;
            if (instruction.counter != nullptr) line.counters.*instruction.counter += tally.countOf(instruction);
            if (instruction.statement->opcode == "wgmma")
                line.counters.wgmmaFlops += tally.lanes * instruction.countPerLane;
            if (tally.fewest < std::popcount(line.fewestLanes)) line.fewestLanes = tally.fewestLanes;
        }
    }
}

RunResult Run::takeResult(bool finished) {
    m_result.finished = finished;
    if (host == nullptr) addTallies();
    for (const auto& observer : observers) observer->addTo(m_result);
    for (const auto& [number, line] : m_result.lines) m_result.counters += line.counters;
    return std::move(m_result);
}

}  // namespace ridgepoint::sim
