#pragma once

#include "labs/sim/machine/code.h"
#include "labs/sim/memory.h"

#include <map>
#include <span>
#include <unordered_map>

namespace ridgepoint::sim {

struct CannotDecode {};

// Which registers an instruction reads and writes, for the passes that follow decoding.
struct Draft {
    static constexpr std::uint32_t sink = ~0U;

    Instruction& instruction;
    std::vector<std::uint32_t> reads;
    std::vector<std::uint32_t> writes;  // in the order of the destinations
};

// A literal's bits as an operand of `type`.
[[nodiscard]] std::uint64_t literalBits(const ptx::Operand& literal, Type type);

// Gives the operands of one function their slots.
class FunctionBuilder {
public:
    static constexpr Slot sinkSlot = 0;
    static constexpr std::size_t sinkWords = 4;

    // `variables` holds the address of each of the unit's variables.
    FunctionBuilder(Code& code, Function& function, std::span<const Address> variables);

    [[nodiscard]] const ptx::Function& syntax() const { return *m_function.syntax; }
    [[nodiscard]] const Code& code() const { return m_code; }

    Slot source(const ptx::Operand& operand, Type type);
    Slot constant(std::uint64_t bits);
    Slot genericAddress(const ptx::Operand& variable);
    // The compiler puts all of a function's arrays into one depot and finds each as "%SP + offset".
    // If the statement is such a sum, this is the address of that one array.
    std::optional<Slot> localArray(const ptx::Statement& statement);
    std::uint32_t newSite() { return m_code.siteCount++; }

    [[nodiscard]] const std::vector<Slot>& registerSlots() const { return m_registerSlots; }

private:
    Slot allocate(std::size_t words);
    Slot localAddress(std::uint32_t start, std::uint32_t size);
    Slot localVariable(const ptx::Operand& operand);
    Slot special(const ptx::Operand& operand);

    Code& m_code;
    Function& m_function;
    std::span<const Address> m_variables;
    std::vector<Slot> m_registerSlots;
    std::unordered_map<std::uint64_t, Slot> m_constants;
    std::map<std::pair<std::uint32_t, std::uint32_t>, Slot> m_localAddresses;
    std::map<std::string, Slot> m_specials;
    std::optional<std::size_t> m_depot;
    std::vector<std::uint64_t> m_depotBounds;  // ascending
};

[[nodiscard]] constexpr std::size_t wordsToHold(int bytes) {
    return bytes <= 4 ? 1 : static_cast<std::size_t>(bytes) / 4;
}

}  // namespace ridgepoint::sim
