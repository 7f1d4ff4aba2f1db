"""Shortens a function's instructions, by looking at each beside the one that it leads to.

The emitter writes every truth as a test that sets a register, and every `if` as a test of one. Here the two meet, so
that the first test leads straight to where the second would.
"""

from collections.abc import Sequence

from rulewright.compiler.backend.instructions import Entry, Instruction, Label, Operand, Register
from rulewright.core.bytecode import Op

_FUSED: dict[tuple[int, int], Op] = {
    (Op.LOAD, Op.LAST): Op.TOP,
    (Op.LOAD, Op.IF_SAME): Op.IF_SLOT_SAME,
    (Op.LOAD, Op.IF_EMPTY): Op.IF_SLOT_EMPTY,
    (Op.LOAD, Op.IF_BETWEEN): Op.IF_SLOT_BETWEEN,
    (Op.LOAD, Op.IF_MEMBER): Op.IF_SLOT_MEMBER,
    (Op.LOOKUP, Op.IF_SAME): Op.IF_ENTRY_SAME,
}
"""Where the second takes the result of the first, and nothing else does."""
_LONGEST_CHAIN = 20


def shorten(instructions: Sequence[Instruction]) -> None:
    """What is no longer needed is left in the list, but nothing leads to it."""
    for instruction in reversed(instructions):
        if instruction.op == Op.MOVE:
            _pass_on(instruction)
    for instruction in instructions:
        if instruction.op == Op.IF_SAME:
            _settle(instruction)
    for instruction in instructions:
        if len(instruction.exits) == 2:
            _skip_known_tests(instruction)
    for instruction in instructions:
        if len(instruction.exits) == 1 and instruction.op != Op.JUMP:
            _fuse(instruction, destination(instruction.exits[0]))


def destination(label: Label) -> Instruction:
    """The first instruction from here on that is no jump."""
    found = label.instruction
    for _ in range(_LONGEST_CHAIN):
        if found is None or found.op != Op.JUMP:
            break
        found = found.exits[0].instruction
    assert found is not None
    return found


def _is_constant(operand: object) -> bool:
    return type(operand) is int and operand < 0


def _outcome(test: Instruction, register: Register, value: Operand) -> Label | None:
    """Where a test leads if it compares the register, which holds this value, with a constant."""
    if (
        test.op == Op.IF_SAME
        and test.operands[0] is register
        and _is_constant(test.operands[1])
        and _is_constant(value)
    ):
        return test.exits[test.operands[1] != value]
    return None


def _become_a_jump(instruction: Instruction, target: Label) -> None:
    if instruction.result:
        instruction.result.writes.remove(instruction)
    instruction.op, instruction.result, instruction.operands, instruction.exits = Op.JUMP, None, [], [target]


def _pass_on(move: Instruction) -> None:
    """A value that is put in a register only to be tested or returned need not be."""
    register, (value,), following = move.result, move.operands, destination(move.exits[0])
    assert register is not None
    assert not isinstance(value, Entry)
    if not register.uses:
        _become_a_jump(move, move.exits[0])
    elif following.op == Op.RETURN and following.operands[0] is register:
        register.writes.remove(move)
        move.op, move.result, move.exits = Op.RETURN, None, []
    elif outcome := _outcome(following, register, value):
        move.exits = [outcome]
        if register.is_passing:
            _become_a_jump(move, outcome)


def _settle(test: Instruction) -> None:
    """The only test of a register is not needed if just one constant can still get there."""
    register = test.operands[0]
    if isinstance(register, Register) and register.uses == 1 and len(register.writes) == 1:
        (move,) = register.writes
        value = move.operands[0] if move.op == Op.MOVE else None
        if isinstance(value, int) and (outcome := _outcome(test, register, value)):
            _become_a_jump(move, move.exits[0])
            _become_a_jump(test, outcome)


def _skip_known_tests(test: Instruction) -> None:
    """A test that leads to the same test knows its outcome."""
    if test.op in (Op.IF_SAME, Op.IF_EMPTY):
        for side, label in enumerate(test.exits):
            if (following := destination(label)).op == test.op and following.operands == test.operands:
                test.exits[side] = following.exits[side]


def _fuse(first: Instruction, second: Instruction) -> None:
    """The second stays as it is, for whatever else leads to it."""
    passed = first.result
    if first.op == Op.APPEND and second.op == Op.NEXT:
        first.op, first.operands, first.exits = Op.APPEND_NEXT, [*second.operands, *first.operands], [*second.exits]
    elif passed and passed.is_passing and (fused := _FUSED.get((first.op, second.op))) and second.operands[0] is passed:
        first.op, first.result, first.exits = fused, second.result, [*second.exits]
        first.operands += second.operands[1:]
        if second.result:
            second.result.writes.append(first)
