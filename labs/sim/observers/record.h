#pragma once

#include <algorithm>
#include <cstdint>

namespace ridgepoint::sim {

enum class Touch : std::uint8_t {
    Read,
    StrongRead,  // an atomic load, or a volatile one that waits for a flag
    StrongWrite,  // an atomic, or a volatile store
    BlockWrite,  // an atomic whose scope is its block
    Write,
    RepeatedWrite,  // of the value that another thread had just written
    PendingCopy,
};

[[nodiscard]] constexpr bool isRead(Touch touch) { return touch <= Touch::StrongRead; }
[[nodiscard]] constexpr bool isStrong(Touch touch) { return touch >= Touch::StrongRead && touch <= Touch::BlockWrite; }
[[nodiscard]] constexpr bool isPlainWrite(Touch touch) { return touch >= Touch::Write; }

// One thread's access, in 64 bits. Its time also tells its block, since blocks draw their times from one clock.
class Record {
public:
    Record() = default;
    constexpr Record(std::uint64_t time, int thread, Touch touch, int line)
        : m_bits(time << timeShift | static_cast<std::uint64_t>(thread) << threadShift |
                 static_cast<std::uint64_t>(touch) << touchShift |
                 static_cast<std::uint64_t>(std::min(line, highestLine)) << 1) {}

    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    [[nodiscard]] constexpr std::uint64_t time() const { return m_bits >> timeShift; }
    [[nodiscard]] constexpr int thread() const { return static_cast<int>(m_bits >> threadShift & 1023); }
    [[nodiscard]] constexpr int warp() const { return thread() / 32; }
    [[nodiscard]] constexpr int lane() const { return thread() % 32; }
    [[nodiscard]] constexpr Touch touch() const { return static_cast<Touch>(m_bits >> touchShift & 7); }
    [[nodiscard]] constexpr int line() const { return static_cast<int>(m_bits >> 1 & highestLine); }
    // Whether its cell holds a further record.
    [[nodiscard]] constexpr bool hasNext() const { return nextBit() != 0; }

    // For tests without branches. A difference is 0 if the two agree.
    [[nodiscard]] constexpr std::uint64_t nextBit() const { return m_bits & 1; }
    [[nodiscard]] constexpr std::uint64_t threadDifference(Record other) const {
        return (m_bits ^ other.m_bits) & 1023 << threadShift;
    }
    [[nodiscard]] constexpr std::uint64_t touchDifference(Record other) const {
        return (m_bits ^ other.m_bits) & 7 << touchShift;
    }

    [[nodiscard]] constexpr Record withNext(bool next) const {
        return Record((m_bits & ~std::uint64_t{1}) | (next ? 1 : 0));
    }
    [[nodiscard]] constexpr Record as(Touch other) const { return {time(), thread(), other, line()}; }
    // Given lane 0's record.
    [[nodiscard]] constexpr Record ofLane(std::uint64_t lane) const { return Record(m_bits + (lane << threadShift)); }

private:
    static constexpr int highestLine = (1 << 15) - 1;
    static constexpr int touchShift = 16;
    static constexpr int threadShift = 19;
    static constexpr int timeShift = 29;

    constexpr explicit Record(std::uint64_t bits) : m_bits(bits) {}

    std::uint64_t m_bits;
};

}  // namespace ridgepoint::sim
