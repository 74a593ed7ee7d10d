#include "labs/sim/decode/decoder.h"

#include <algorithm>

namespace ridgepoint::sim {
namespace {

using Kind = ptx::Operand::Kind;

}  // namespace

Decoder::Decoder(FunctionBuilder& function, const ptx::Statement& statement, Draft& draft)
    : m_function(function), m_statement(statement), m_draft(draft), m_left(statement.modifiers) {
    for (const ptx::Operand& guard : statement.guard) {
        instruction().guard = sourceSlot(guard, Type::Pred);
        instruction().guardFlip = guard.negated ? allLanes : 0;
    }
}

bool Decoder::has(std::string_view modifier) const { return std::ranges::find(m_left, modifier) != m_left.end(); }

bool Decoder::take(std::string_view modifier) { return takeOneOf({modifier}).has_value(); }

std::optional<int> Decoder::takeOneOf(std::initializer_list<std::string_view> choices) {
    const auto found = std::ranges::find_first_of(m_left, choices);
    if (found == m_left.end()) return std::nullopt;
    const auto position = std::ranges::find(choices, *found) - choices.begin();
    m_left.erase(found);
    return static_cast<int>(position);
}

int Decoder::needOneOf(std::initializer_list<std::string_view> choices) {
    const std::optional<int> position = takeOneOf(choices);
    require(position.has_value());
    return *position;
}

void Decoder::ignore(std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes)
        std::erase_if(m_left, [&](std::string_view modifier) { return modifier.starts_with(prefix); });
}

std::optional<Type> Decoder::peekType() const {
    for (const std::string_view modifier : m_left)
        if (const std::optional<Type> type = typeNamed(modifier)) return type;
    return std::nullopt;
}

Type Decoder::takeType() {
    const auto found = std::ranges::find_if(m_left, [](std::string_view name) { return typeNamed(name).has_value(); });
    require(found != m_left.end());
    const Type type = *typeNamed(*found);
    m_left.erase(found);
    return type;
}

Space Decoder::takeSpace() {
    constexpr std::array spaces{Space::Global,   Space::Shared,    Space::Shared,    Space::Shared,   Space::Local,
                                Space::Constant, Space::Parameter, Space::Parameter, Space::Parameter};
    const std::optional<int> position = takeOneOf({"global", "shared", "shared::cta", "shared::cluster", "local",
                                                   "const", "param", "param::entry", "param::func"});
    return position ? spaces[*position] : Space::Generic;
}

std::size_t Decoder::takeVectorLength() {
    const std::optional<int> position = takeOneOf({"v2", "v4", "v8"});
    return position ? std::size_t{2} << *position : 1;
}

void Decoder::takeFloatModifiers() {
    modifiers().rounding = static_cast<Rounding>(takeOneOf({"rn", "rz", "rm", "rp"}).value_or(0));
    modifiers().flush = take("ftz");
    modifiers().saturate = take("sat");
}

const ptx::Operand& Decoder::operand(std::size_t index) const {
    require(index < operandCount());
    return m_statement.operands[index];
}

std::span<const ptx::Operand> Decoder::parts(std::size_t index) const {
    const ptx::Operand& whole = operand(index);
    return whole.kind == Kind::Group ? std::span(whole.parts) : std::span(&whole, 1);
}

std::uint64_t Decoder::literal(std::size_t index) const {
    require(operand(index).kind == Kind::Integer);
    return operand(index).bits;
}

int Decoder::registerBytes(const ptx::Operand& operand) const {
    return operand.kind == Kind::Register ? bytesOf(m_function.syntax().registers[operand.index]) : 0;
}

Slot Decoder::sourceSlot(const ptx::Operand& operand, Type type) {
    if (operand.kind == Kind::Register) m_draft.reads.push_back(operand.index);
    return m_function.source(operand, type);
}

void Decoder::addDestination(const ptx::Operand& operand, Type type) {
    if (operand.kind == Kind::Name && operand.name == "_") return addSink();
    require(operand.kind == Kind::Register);
    m_draft.writes.push_back(operand.index);
    addSlot(m_function.source(operand, type));
}

void Decoder::addSource(const ptx::Operand& operand, Type type) {
    require(!operand.negated);
    addSlot(sourceSlot(operand, type));
}

void Decoder::addDestinations(std::size_t index, Type type, std::size_t count) {
    require(parts(index).size() == count);
    for (const ptx::Operand& part : parts(index)) addDestination(part, type);
}

void Decoder::addSources(std::size_t index, Type type, std::size_t count) {
    require(parts(index).size() == count);
    for (const ptx::Operand& part : parts(index)) addSource(part, type);
}

bool Decoder::addCondition(std::size_t index) {
    addSlot(sourceSlot(operand(index), Type::Pred));
    return operand(index).negated;
}

void Decoder::addConstant(std::uint64_t bits) { addSlot(m_function.constant(bits)); }

void Decoder::addSlot(Slot slot) { instruction().operands.push_back(slot); }

void Decoder::addSink() {
    m_draft.writes.push_back(Draft::sink);
    addSlot(FunctionBuilder::sinkSlot);
}

MemoryUse Decoder::address(std::size_t index, Space space) {
    const ptx::Operand& whole = operand(index);
    require(whole.kind == Kind::Address);
    const ptx::Operand& base = whole.parts[0];
    // Triton keeps local and constant addresses in 32 bits too.
    const bool wide = space != Space::Shared && registerBytes(base) != 4;
    Slot slot = sourceSlot(base, wide ? Type::U64 : Type::U32);
    if (base.kind == Kind::Variable && space == Space::Generic) slot = m_function.genericAddress(base);
    return {slot, m_function.newSite(), wide, space, static_cast<std::int64_t>(whole.bits)};
}

void Decoder::setAddress(std::size_t index, Space space) { instruction().memory = address(index, space); }

void Decoder::setSecondAddress(std::size_t index, Space space) { instruction().secondMemory = address(index, space); }

void Decoder::count(std::int64_t Counters::* counter, int perWarp, int perLane) {
    instruction().counter = counter;
    instruction().countPerWarp = perWarp;
    instruction().countPerLane = perLane;
}

}  // namespace ridgepoint::sim
