#pragma once

#include "labs/sim/decode/function_builder.h"

#include <initializer_list>

namespace ridgepoint::sim {

// One statement on its way to an instruction. A family takes the modifiers that it understands, adds the operands
// in the order that its handler wants them, and sets the handler. If a modifier is left over, or anything throws
// CannotDecode, the instruction is reported as unsupported when a warp reaches it.
class Decoder {
public:
    Decoder(FunctionBuilder& function, const ptx::Statement& statement, Draft& draft);

    [[nodiscard]] std::string_view opcode() const { return m_statement.opcode; }
    [[nodiscard]] Instruction& instruction() { return m_draft.instruction; }
    [[nodiscard]] Modifiers& modifiers() { return m_draft.instruction.modifiers; }
    // Sets the first of modifiers().own, in order.
    template <class... Values>
    void setOwn(Values... values) {
        std::size_t index = 0;
        ((modifiers().own[index++] = static_cast<std::uint8_t>(values)), ...);
    }
    [[nodiscard]] const ptx::Statement& statement() const { return m_statement; }
    [[nodiscard]] FunctionBuilder& function() { return m_function; }
    static void require(bool holds) {
        if (!holds) throw CannotDecode{};
    }

    // Modifiers, written without their dots.
    [[nodiscard]] bool has(std::string_view modifier) const;
    bool take(std::string_view modifier);
    // The position in `choices` of the first modifier that is one of them.
    std::optional<int> takeOneOf(std::initializer_list<std::string_view> choices);
    int needOneOf(std::initializer_list<std::string_view> choices);
    // Drops every modifier that starts so.
    void ignore(std::initializer_list<std::string_view> prefixes);
    // The first modifier that is a type.
    [[nodiscard]] std::optional<Type> peekType() const;
    Type takeType();
    Space takeSpace();
    // From .v2, .v4 or .v8; else 1.
    std::size_t takeVectorLength();
    // .rn, .rz, .rm or .rp, .ftz and .sat, into modifiers().
    void takeFloatModifiers();
    [[nodiscard]] bool tookEveryModifier() const { return m_left.empty(); }

    // Operands as written.
    [[nodiscard]] std::size_t operandCount() const { return m_statement.operands.size(); }
    [[nodiscard]] const ptx::Operand& operand(std::size_t index) const;
    // The parts of {a, b} or a|b; any other operand is its own one part.
    [[nodiscard]] std::span<const ptx::Operand> parts(std::size_t index) const;
    [[nodiscard]] std::uint64_t literal(std::size_t index) const;
    // Of the register's declared type; 0 if it is no register.
    [[nodiscard]] int registerBytes(const ptx::Operand& operand) const;

    // These append to instruction().operands. The type gives the least width, and how a literal is read.
    void addDestination(const ptx::Operand& operand, Type type);
    void addSource(const ptx::Operand& operand, Type type);
    void addDestination(std::size_t index, Type type) { addDestination(operand(index), type); }
    void addSource(std::size_t index, Type type) { addSource(operand(index), type); }
    // Every part of a group, which must have `count`.
    void addDestinations(std::size_t index, Type type, std::size_t count);
    void addSources(std::size_t index, Type type, std::size_t count);
    // A predicate that may be written !p. Returns whether it was.
    bool addCondition(std::size_t index);
    void addConstant(std::uint64_t bits);
    void addSlot(Slot slot);
    // Somewhere to write a result that nobody wants.
    void addSink();

    // [base + offset], as the instruction's memory operand.
    void setAddress(std::size_t index, Space space);
    void setSecondAddress(std::size_t index, Space space);

    void count(std::int64_t Counters::* counter, int perWarp, int perLane);

private:
    Slot sourceSlot(const ptx::Operand& operand, Type type);
    MemoryUse address(std::size_t index, Space space);

    FunctionBuilder& m_function;
    const ptx::Statement& m_statement;
    Draft& m_draft;
    std::vector<std::string_view> m_left;
};

}  // namespace ridgepoint::sim
