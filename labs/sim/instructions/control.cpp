// Branches, calls, returns, and the instructions that do nothing here.
#include "base/error.h"
#include "labs/sim/instructions/families.h"
#include "labs/sim/machine/address_map.h"
#include "labs/sim/machine/block.h"
#include "labs/sim/machine/external_call.h"

namespace ridgepoint::sim {
namespace {

using Kind = ptx::Operand::Kind;

void branch(Warp& warp, const Instruction& instruction) { warp.branch(instruction); }
void leave(Warp& warp, const Instruction&) { warp.leave(); }
void exitKernel(Warp& warp, const Instruction&) { warp.exit(); }
void doNothing(Warp&, const Instruction&) {}

void trap(Warp& warp, const Instruction& instruction) {
    warp.run.fail(FaultKind::Assertion, {instruction.line},
                  warp.describe(firstLane(warp.active)) + " runs into a trap.");
}

template <class Value>
LaneMask lanesLikeTheFirst(const Warp& warp, const Lanes<Value>& values) {
    return warp.active &
           lanesWhere([&, first = values[firstLane(warp.active)]](int lane) { return values[lane] == first; });
}

void branchByIndex(Warp& warp, const Instruction& instruction) {
    const Instruction* first = warp.frame().function->instructions.data();
    const Instruction* meeting = first + instruction.reconvergence;
    Lanes<std::uint32_t> targets{};
    for (const int lane : lanesOf(warp.active)) {
        const std::uint32_t index = (*warp.words(instruction.operands[0]))[lane];
        if (index >= instruction.targets.size())
            warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                          warp.describe(lane) + " jumps past the end of a switch's table.");
        targets[lane] = instruction.targets[index];
    }
    if (const LaneMask together = lanesLikeTheFirst(warp, targets); together != warp.runningLanes())
        warp.run.announce(&Observer::onDivergence, warp, instruction, together);
    while (warp.active != 0) {
        const LaneMask together = lanesLikeTheFirst(warp, targets);
        const Instruction* target = first + targets[firstLane(together)];
        if (together == warp.runningLanes()) return warp.jump(target);
        warp.sendAhead(together, target, meeting);
    }
}

// Operands: the function's address. Modifiers: how many of the call's locals are results.
void call(Warp& warp, const Instruction& instruction) {
    const Lanes<Address> pointers = warp.read<Address>(instruction.operands[0]);
    if (const LaneMask others = warp.active & ~lanesLikeTheFirst(warp, pointers); others != 0)
        warp.sendAhead(others, &instruction, &instruction + 1);
    const Code& code = warp.run.code;
    const std::size_t results = instruction.modifiers.own[0];
    const std::size_t index = addresses::functionIndex(pointers[firstLane(warp.active)]);
    const ptx::Function* syntax = index < code.bySyntaxIndex.size() ? &code.unit->functions[index] : nullptr;
    if (syntax != nullptr && !syntax->defined) return callExternal(warp, instruction, syntax->name, results);
    if (syntax == nullptr || syntax->isKernel || code.bySyntaxIndex[index] == nullptr ||
        syntax->resultCount != results || syntax->parameterCount != instruction.targets.size() - results)
        warp.run.fail(FaultKind::OutOfBounds, {instruction.line},
                      warp.describe(firstLane(warp.active)) +
                          " calls through a pointer that is no function of the right type.");
    warp.call(instruction, *code.bySyntaxIndex[index]);
}

void addTarget(Decoder& decoder, const ptx::Operand& label) {
    Decoder::require(label.kind == Kind::Label);
    decoder.instruction().targets.push_back(label.index);
}

void makeBranch(Decoder& decoder, Handler handler) {
    decoder.take("uni");
    decoder.instruction().execute = handler;
    decoder.instruction().control = Control::Branch;
    decoder.count(&Counters::branches, 1, 0);
}

void decodeBranch(Decoder& decoder) {
    addTarget(decoder, decoder.operand(0));
    makeBranch(decoder, branch);
}

void decodeBranchByIndex(Decoder& decoder) {
    Decoder::require(decoder.take("idx") && decoder.operand(1).kind == Kind::Targets);
    decoder.addSource(0, Type::U32);
    for (const ptx::Operand& label : decoder.function().syntax().targetLists[decoder.operand(1).index])
        addTarget(decoder, label);
    makeBranch(decoder, branchByIndex);
}

void addPassed(Decoder& decoder, std::size_t group) {
    const ptx::Function& caller = decoder.function().syntax();
    for (const ptx::Operand& passed : decoder.parts(group)) {
        Decoder::require(passed.kind == Kind::Local && !(caller.isKernel && passed.index < caller.parameterCount));
        decoder.instruction().targets.push_back(passed.index);
    }
}

void decodeCall(Decoder& decoder) {
    decoder.take("uni");
    const std::size_t callee = decoder.operand(0).kind == Kind::Group ? 1 : 0;
    if (callee == 1) addPassed(decoder, 0);
    Decoder::require(decoder.instruction().targets.size() <= 1);
    decoder.setOwn(decoder.instruction().targets.size());
    decoder.addSource(callee, Type::U64);
    if (decoder.operandCount() > callee + 1 && decoder.operand(callee + 1).kind == Kind::Group)
        addPassed(decoder, callee + 1);
    decoder.instruction().execute = call;
    // A failed assertion never returns, so its lanes are not waited for.
    const bool neverReturns = decoder.operand(callee).name == "__assertfail";
    decoder.instruction().control = neverReturns ? Control::Exit : Control::Call;
}

template <Handler handler>
void decodeExit(Decoder& decoder) {
    decoder.take("uni");
    decoder.instruction().execute = handler;
    decoder.instruction().control = Control::Exit;
}

// All of a function's returns meet at its closing instruction, and leave together.
void decodeReturn(Decoder& decoder) {
    const ptx::Function& function = decoder.function().syntax();
    if (function.isKernel) return decodeExit<exitKernel>(decoder);
    decoder.instruction().targets = {static_cast<std::uint32_t>(function.statements.size())};
    makeBranch(decoder, branch);
    decoder.count(nullptr, 0, 0);
}

// A warp that asks for more registers waits until others have given up enough. Only setmaxnreg gives any to the
// block's pool, so a warp that has exited still counts.
void askForRegisters(Warp& warp, const Instruction& instruction) {
    constexpr int fewest = 24;
    warp.askedRegisters = warp.constant<int>(instruction.operands[0]);
    std::int64_t total = 0;
    for (const Warp& each : warp.block.warps()) total += std::int64_t{warpSize} * std::max(each.askedRegisters, fewest);
    if (total > warp.run.launch.gpu.registersPerBlock)
        warp.run.fail(FaultKind::Deadlock, {instruction.line},
                      fmt::format("With this setmaxnreg the block's warps ask for {} registers or more, and an SM has "
                                  "{}. Those that ask for more would wait for ever: lower a count.",
                                  total, warp.run.launch.gpu.registersPerBlock));
}

void decodeAskForRegisters(Decoder& decoder) {
    decoder.ignore({""});
    decoder.addConstant(decoder.literal(0));
    decoder.instruction().execute = askForRegisters;
}

void decodeHint(Decoder& decoder) {
    decoder.ignore({""});
    decoder.instruction().execute = doNothing;
}

}  // namespace

void closeFunction(Instruction& instruction, bool isKernel) {
    instruction.execute = isKernel ? exitKernel : leave;
    instruction.control = isKernel ? Control::Exit : Control::Leave;
}

bool decodeControl(Decoder& decoder) {
    return decodeOneOf(decoder, {{"bra", decodeBranch},
                                 {"brx", decodeBranchByIndex},
                                 {"call", decodeCall},
                                 {"ret", decodeReturn},
                                 {"exit", decodeExit<exitKernel>},
                                 {"trap", decodeExit<trap>},
                                 {"brkpt", decodeExit<trap>},
                                 {"nanosleep", decodeHint},
                                 {"prefetch", decodeHint},
                                 {"prefetchu", decodeHint},
                                 {"createpolicy", decodeHint},
                                 {"applypriority", decodeHint},
                                 {"griddepcontrol", decodeHint},
                                 {"pmevent", decodeHint},
                                 {"setmaxnreg", decodeAskForRegisters}});
}

}  // namespace ridgepoint::sim
