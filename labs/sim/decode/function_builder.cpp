#include "labs/sim/decode/function_builder.h"

#include "labs/sim/machine/address_map.h"
#include "labs/sim/machine/special_registers.h"

#include <algorithm>

namespace ridgepoint::sim {
namespace {

using Kind = ptx::Operand::Kind;

std::optional<std::uint64_t> depotOffset(const ptx::Statement& statement) {
    const auto& operands = statement.operands;
    if (statement.opcode != "add" || operands.size() != 3 || operands[2].kind != Kind::Integer) return std::nullopt;
    if (operands[1].name != "%SP" && operands[1].name != "%SPL") return std::nullopt;
    return operands[2].bits;
}

}  // namespace

std::uint64_t literalBits(const ptx::Operand& literal, Type type) {
    if (type == Type::Pred) return literal.bits != 0 ? allLanes : 0;
    const bool convert = (type == Type::F32 && literal.kind != Kind::Float32) ||
                         (type == Type::F64 && literal.kind != Kind::Float64) ||
                         (bytesOf(type) == 4 && literal.kind == Kind::Float64);
    if (!convert || literal.kind == Kind::Integer) return literal.bits;
    if (literal.kind == Kind::Float64)
        return std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(literal.bits)));
    return std::bit_cast<std::uint64_t>(double{std::bit_cast<float>(static_cast<std::uint32_t>(literal.bits))});
}

FunctionBuilder::FunctionBuilder(Code& code, Function& function, std::span<const Address> variables)
    : m_code(code), m_function(function), m_variables(variables) {
    allocate(sinkWords);
    for (const Type type : syntax().registers) m_registerSlots.push_back(allocate(wordsToHold(bytesOf(type))));

    std::size_t parameterBytes = 0;
    for (std::size_t index = 0; index < syntax().locals.size(); ++index) {
        const ptx::Variable& local = syntax().locals[index];
        std::size_t& used = syntax().isKernel && index < syntax().parameterCount ? parameterBytes : function.localBytes;
        used = ptx::roundedUp(used, local.alignment);
        function.localOffsets.push_back(static_cast<std::uint32_t>(used));
        used += local.size;
        if (local.name.starts_with("__local_depot")) m_depot = index;
    }
    if (!m_depot) return;
    m_depotBounds.push_back(syntax().locals[*m_depot].size);
    for (const ptx::Statement& statement : syntax().statements)
        if (const auto offset = depotOffset(statement); offset && *offset < m_depotBounds[0])
            m_depotBounds.push_back(*offset);
    std::ranges::sort(m_depotBounds);
}

Slot FunctionBuilder::allocate(std::size_t words) {
    const auto slot = static_cast<Slot>(m_function.registerWords * sizeof(Words));
    m_function.registerWords += words;
    return slot;
}

Slot FunctionBuilder::constant(std::uint64_t bits) {
    const auto [entry, isNew] = m_constants.emplace(bits, m_function.constants.size() * sizeof(Words) + 1);
    for (int word = 0; isNew && word < 2; ++word) m_function.constants.emplace_back().fill(wordOf(bits, word));
    return entry->second;
}

Slot FunctionBuilder::source(const ptx::Operand& operand, Type type) {
    if (operand.kind == Kind::Register) {
        const Type declared = syntax().registers[operand.index];
        const bool fits = wordsToHold(bytesOf(declared)) >= wordsToHold(bytesOf(type));
        if (!fits || (declared == Type::Pred) != (type == Type::Pred) || operand.bits != 0) throw CannotDecode{};
        return m_registerSlots[operand.index];
    }
    if (type == Type::B128) throw CannotDecode{};
    switch (operand.kind) {
    case Kind::Integer:
    case Kind::Float32:
    case Kind::Float64: return constant(literalBits(operand, type));
    case Kind::Variable: return constant(m_variables[operand.index] + operand.bits);
    case Kind::Function: return constant(addresses::ofFunction(operand.index));
    case Kind::Local: return localVariable(operand);
    case Kind::Name: return special(operand);
    default: throw CannotDecode{};
    }
}

Slot FunctionBuilder::genericAddress(const ptx::Operand& variable) {
    const bool shared = m_code.unit->variables[variable.index].space == Space::Shared;
    return constant(m_variables[variable.index] + (shared ? addresses::middleOf(addresses::Window::Shared) : 0));
}

Slot FunctionBuilder::localVariable(const ptx::Operand& operand) {
    const std::uint32_t offset = m_function.localOffsets[operand.index];
    if (syntax().isKernel && operand.index < syntax().parameterCount)
        return constant(addresses::middleOf(addresses::Window::Parameters) + offset + operand.bits);
    if (operand.bits != 0) throw CannotDecode{};
    return localAddress(offset, static_cast<std::uint32_t>(syntax().locals[operand.index].size));
}

Slot FunctionBuilder::localAddress(std::uint32_t start, std::uint32_t size) {
    Slot& slot = m_localAddresses[{start, size}];
    if (slot == sinkSlot) {
        slot = allocate(2);
        m_function.presets.push_back({.slot = slot, .localStart = start, .localSize = size});
    }
    return slot;
}

std::optional<Slot> FunctionBuilder::localArray(const ptx::Statement& statement) {
    const std::optional<std::uint64_t> offset = m_depot ? depotOffset(statement) : std::nullopt;
    if (!offset || *offset >= m_depotBounds.back()) return std::nullopt;
    const std::uint64_t end = *std::ranges::upper_bound(m_depotBounds, *offset);
    return localAddress(static_cast<std::uint32_t>(m_function.localOffsets[*m_depot] + *offset),
                        static_cast<std::uint32_t>(end - *offset));
}

Slot FunctionBuilder::special(const ptx::Operand& operand) {
    const std::string name =
        std::string(operand.name) + (operand.component.empty() ? "" : ".") + std::string(operand.component);
    const SpecialRegister found = findSpecialRegister(name);
    if (found == nullptr) throw CannotDecode{};
    Slot& slot = m_specials[name];
    if (slot == sinkSlot) {
        slot = allocate(2);
        m_function.presets.push_back({.slot = slot, .special = found});
    }
    return slot;
}

}  // namespace ridgepoint::sim
