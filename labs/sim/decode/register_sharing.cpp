#include "labs/sim/decode/passes.h"

namespace ridgepoint::sim {
namespace {

constexpr std::uint32_t never = ~0U;

// For each register that lives only from its one write to a read in the same straight run of instructions,
// the index of its last use. `never` for the others.
std::vector<std::uint32_t> endsOfTemporaries(const Function& function, std::span<const Draft> drafts) {
    const std::vector<bool> startsRun = branchTargets(function);
    const std::size_t count = function.syntax->registers.size();
    std::vector<std::uint32_t> born(count, never);
    std::vector<std::uint32_t> ends(count);
    std::uint32_t runStart = 0;
    for (std::uint32_t index = 0; index < drafts.size(); ++index) {
        if (startsRun[index]) runStart = index;
        for (const std::uint32_t read : drafts[index].reads)
            ends[read] = born[read] != never && born[read] >= runStart ? std::max(ends[read], index) : never;
        for (const std::uint32_t written : drafts[index].writes) {
            if (written == Draft::sink) continue;
            const bool plain = born[written] == never && drafts[index].instruction.guard == noSlot;
            ends[written] = plain ? std::max(ends[written], index) : never;
            born[written] = index;
        }
    }
    return ends;
}

class Allocator {
public:
    Allocator(const Function& function, std::span<const Slot> slots)
        : m_types(function.syntax->registers), m_oldSlots(slots), m_newSlots(function.registerWords, noSlot) {
        m_newSlots[0] = fresh(FunctionBuilder::sinkWords);
    }

    Slot fresh(std::size_t words) {
        m_words += words;
        return static_cast<Slot>((m_words - words) * sizeof(Words));
    }
    Slot& newSlot(Slot old) { return m_newSlots[old / sizeof(Words)]; }
    void place(std::uint32_t number, bool temporary) {
        std::vector<Slot>& unused = unusedLike(number);
        Slot& slot = newSlot(m_oldSlots[number]);
        if (slot != noSlot) return;
        if (!temporary || unused.empty()) {
            slot = fresh(wordsToHold(bytesOf(m_types[number])));
            return;
        }
        slot = unused.back();
        unused.pop_back();
    }
    void release(std::uint32_t number) { unusedLike(number).push_back(newSlot(m_oldSlots[number])); }
    void move(Slot& slot) {
        if (!isConstant(slot)) slot = newSlot(slot);
    }
    [[nodiscard]] std::size_t words() const { return m_words; }

private:
    // A predicate keeps every lane in one word, so it cannot share a slot with data that other lanes still need.
    std::vector<Slot>& unusedLike(std::uint32_t number) {
        return m_unused[m_types[number] == Type::Pred ? 0 : wordsToHold(bytesOf(m_types[number]))];
    }

    const std::vector<Type>& m_types;
    std::span<const Slot> m_oldSlots;
    std::vector<Slot> m_newSlots;
    std::array<std::vector<Slot>, 5> m_unused;
    std::size_t m_words = 0;
};

}  // namespace

void shareRegisters(Function& function, std::span<const Draft> drafts, std::span<const Slot> slots) {
    std::vector<std::uint32_t> ends = endsOfTemporaries(function, drafts);
    Allocator allocator(function, slots);
    for (Preset& preset : function.presets) preset.slot = allocator.newSlot(preset.slot) = allocator.fresh(2);
    for (std::uint32_t index = 0; index < drafts.size(); ++index) {
        std::vector<std::uint32_t> used = drafts[index].reads;
        used.insert(used.end(), drafts[index].writes.begin(), drafts[index].writes.end());
        std::erase(used, Draft::sink);
        for (const std::uint32_t number : used) allocator.place(number, ends[number] != never);
        for (const std::uint32_t number : used) {
            if (ends[number] != index) continue;
            allocator.release(number);
            ends[number] = never;
        }
        Instruction& instruction = drafts[index].instruction;
        for (Slot& slot : instruction.operands) allocator.move(slot);
        for (Slot* slot : {&instruction.guard, &instruction.memory.address, &instruction.secondMemory.address})
            allocator.move(*slot);
    }
    function.registerWords = allocator.words();
}

}  // namespace ridgepoint::sim
