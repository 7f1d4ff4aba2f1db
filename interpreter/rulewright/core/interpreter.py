"""Runs bytecode."""

from typing import Final

from rulewright.core.bytecode import HEADER, LOCALS, PARENT, POINT, RISKY, RUNNING, Bank, GameField, Op, PointField
from rulewright.core.c import (
    Arguments,
    Banks,
    Code,
    Truth,
    Window,
    Word,
    Words,
    cast,
    cfunc,
    declare,
    exceptval,
    inline,
    memset,
    native,
)
from rulewright.core.cache import recall
from rulewright.core.heap import WORD_BYTES, allocate, as_tuple, mark_of, release
from rulewright.core.hosts import call_cached_host, call_host
from rulewright.core.image import entry_in
from rulewright.core.natives import call_native
from rulewright.core.operators import add, append, at, by_number, first, item_at, last, present, subtract, with_last
from rulewright.core.vm import (
    DEAD_END,
    HORIZON,
    RESULT,
    Vm,
    collect,
    decode,
    descend,
    get,
    is_due_for_collection,
    look,
    point_of,
    put,
    raise_out_of_fuel,
    use_fuel,
)
from rulewright.core.words import ABSENT, EMPTY, FALSE, NONE, are_equal, contains, fields, is_tuple, item, items, size
from rulewright.diagnostics import limits
from rulewright.values.faults import DeadEnd, Fault

WINDOW_WORDS: Final = 96
"""A function with at most so many registers keeps them on the C stack."""
_GARBAGE_OF_A_CALL: Final = 2**16


@cfunc
@inline
@exceptval(check=False)
def read(banks: Banks, operand: Word) -> Word:
    return banks[operand & 3][operand >> 2]


@cfunc
@inline
@exceptval(check=False)
def _gather(banks: Banks, operands: Code, target: Words) -> Word:
    """Read a count and then so many operands. Gives the count."""
    count = operands[0]
    for index in range(count):
        target[index] = read(banks, operands[index + 1])
    return count


@cfunc
@inline
def _enter_function(m: Vm, header: Code, window: Words, given: Words, count: Word) -> Words:
    """Gives its registers, which are the window if they fit. The arguments may lie further on in that."""
    registers = window if header[0] <= WINDOW_WORDS else allocate(m, header[0])
    for index in range(count):
        registers[index] = given[index]
    if header[2] > count:
        memset(registers + count, 0, (header[2] - count) * WORD_BYTES)
    descend(m, NONE)
    return registers


@cfunc
def run(m: Vm, function: Word, given: Words, count: Word) -> Word:
    """Call a function. If the rules stop short, `m.stop` says so and the result means nothing."""
    window = declare(Window)
    banks = declare(Banks)
    code, depth, written = m.image.code, m.depth, m.written
    registers = _enter_function(m, code + function, window, given, count)
    banks[Bank.REGISTER], banks[Bank.CONSTANT], banks[Bank.SLOT] = registers, m.image.constants, m.state
    pc, arguments = code + function + HEADER, registers + code[function + 1]
    site: Words = cast(Words, m.trail) + depth
    mark = survivors = mark_of(m)
    value: Word = 0

    while True:
        op, site[0] = pc[0], cast(Word, pc)
        if op == Op.MOVE:
            registers[pc[1]] = read(banks, pc[2])
            pc += 3
        elif op == Op.LOAD:
            registers[pc[1]] = watched(m, pc[2] + read(banks, pc[3]))
            if m.stop:
                break
            pc += 4
        elif op == Op.STORE:
            put(m, pc[1] + read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.PUSH:
            value = get(m, pc[2])
            put(m, pc[2], with_last(m, value, read(banks, pc[3])))
            registers[pc[1]] = value
            pc += 4
        elif op == Op.TUPLE:
            start = allocate(m, pc[2])
            registers[pc[1]] = as_tuple(start, _gather(banks, pc + 2, start))
            pc += 3 + pc[2]
        elif op == Op.FIELD:
            registers[pc[1]] = item(read(banks, pc[2]), pc[3])
            pc += 4
        elif op == Op.UNPACK:
            start = fields(read(banks, pc[1]), pc[2] + pc[3]) + pc[2]
            for index in range(pc[3]):
                registers[pc[4 + index]] = start[index]
            pc += 4 + pc[3]
        elif op == Op.RESTORE:
            start, registers[pc[1]] = fields(registers[0], LOCALS + pc[2]), registers[1]
            for index in range(pc[2]):
                registers[pc[3 + index]] = start[LOCALS + index]
            registers[0] = start[PARENT]
            pc += 3 + pc[2]

        elif op == Op.ADD:
            registers[pc[1]] = add(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.SUBTRACT:
            registers[pc[1]] = subtract(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.AT:
            registers[pc[1]] = at(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.ITEM:
            registers[pc[1]] = item_at(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.WITH:
            registers[pc[1]] = with_last(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.LENGTH:
            registers[pc[1]] = size(read(banks, pc[2]))
            pc += 3
        elif op == Op.FIRST:
            registers[pc[1]] = first(m, read(banks, pc[2]))
            pc += 3
        elif op == Op.LAST:
            registers[pc[1]] = last(m, read(banks, pc[2]))
            pc += 3
        elif op == Op.PRESENT:
            registers[pc[1]] = present(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.ENTRY:
            registers[pc[1]] = by_number(m, read(banks, pc[2]), read(banks, pc[3]))
            pc += 4
        elif op == Op.APPEND:
            registers[pc[1]] = append(m, registers[pc[1]], read(banks, pc[2]))
            pc += 3

        elif op == Op.JUMP:
            pc = code + pc[1]
        elif op == Op.IF_LESS:
            holds = read(banks, pc[3]) < read(banks, pc[4])
            pc = code + pc[1] if _is(holds, pc[2]) else pc + 5
        elif op == Op.IF_EQUAL:
            holds = are_equal(read(banks, pc[3]), read(banks, pc[4]))
            pc = code + pc[1] if _is(holds, pc[2]) else pc + 5
        elif op == Op.IF_EMPTY:
            holds = not is_tuple(read(banks, pc[3]))
            pc = code + pc[1] if _is(holds, pc[2]) else pc + 4
        elif op == Op.IF_IN:
            holds = contains(read(banks, pc[4]), read(banks, pc[3]))
            pc = code + pc[1] if _is(holds, pc[2]) else pc + 5
        elif op == Op.IF_IN_SET:
            holds = entry_in(m.image, read(banks, pc[4]), read(banks, pc[3])) != ABSENT
            pc = code + pc[1] if _is(holds, pc[2]) else pc + 5
        elif op == Op.IF_EXPLAINING:
            pc = code + pc[1] if _is(m.explains, pc[2]) else pc + 3
        elif op == Op.FOR:
            value = registers[pc[3]] = read(banks, pc[5])
            if size(value) > pc[6]:
                use_fuel(m, size(value))
            if is_tuple(value):
                registers[pc[2]], registers[pc[4]] = items(value)[0], 1
                pc += 7
            else:
                pc = code + pc[1]
        elif op == Op.NEXT:
            if registers[pc[4]] < size(registers[pc[3]]):
                registers[pc[2]] = items(registers[pc[3]])[registers[pc[4]]]
                registers[pc[4]] += 1
                pc = code + pc[1]
            else:
                pc += 5

        elif op == Op.NATIVE:
            count = _gather(banks, pc + 3, arguments)
            registers[pc[1]] = call_native(m, pc[2], arguments)
            if m.stop:
                break
            pc += 4 + count
        elif op == Op.CALL:
            count = _gather(banks, pc + 3, arguments)
            registers[pc[1]] = run(m, pc[2], arguments, count)
            if m.stop:
                break
            pc += 4 + count
        elif op == Op.CACHED_HOST:
            count = _gather(banks, pc + 3, arguments)
            registers[pc[1]] = call_cached_host(m, pc[2], arguments, count)
            pc += 4 + count
        elif op in (Op.HOST, Op.COUNTED_CALL, Op.CACHED_CALL):
            count = _gather(banks, pc + 3, arguments)
            registers[pc[1]] = _call_otherwise(m, op, pc[2], arguments, count)
            if m.stop:
                break
            pc += 4 + count
        elif op == Op.TAIL_CALL:
            function, count = pc[1], _gather(banks, pc + 2, arguments)
            if code[function] > WINDOW_WORDS:  # its registers will be in the heap, and must stay where they are
                value = run(m, function, arguments, count)
                break
            registers = banks[Bank.REGISTER] = _enter_function(m, code + function, window, arguments, count)
            pc, arguments, site = code + function + HEADER, registers + code[function + 1], site + 1
        elif op == Op.RETURN_TUPLE:
            start = allocate(m, pc[1])
            value = as_tuple(start, _gather(banks, pc + 1, start))
            break
        elif op == Op.RETURN:
            value = read(banks, pc[1])
            break
        elif op == Op.RESUME:
            m.roots[RESULT], value = read(banks, pc[1]), read(banks, pc[2])
            break

        elif op == Op.FAIL:
            m.stop = DEAD_END
            break
        elif op == Op.FAIL_BECAUSE:
            raise DeadEnd(decode(m, read(banks, pc[1])))
        elif op == Op.END_OF_MOVE:
            if m.observers:
                m.stop = HORIZON
                break
            pc += 1
        elif op == Op.CHECKPOINT:
            if m.stops_when_safe and read(banks, pc[1]) == FALSE:
                value = m.game[GameField.END]
                break
            pc += 2
        elif op == Op.USE_FUEL:
            use_fuel(m, read(banks, pc[1]))
            pc += 2
        elif op == Op.COLLECT:
            if is_due_for_collection(m, mark, survivors):
                collect(m, mark, registers, code[function + 1])
                survivors = mark_of(m)
            pc += 1
        else:
            raise SystemError(f"There is no instruction {op}.")
    m.depth = depth
    if m.stop:
        return 0
    if not is_tuple(value) and m.written == written:
        release(m, mark)  # nothing can refer to what it made
    elif mark_of(m) - survivors > _GARBAGE_OF_A_CALL:
        window[0] = value
        collect(m, mark, window, 1)
        value = window[0]
    return value


@cfunc
@inline
@exceptval(check=False)
def _is(holds: Truth, when: Word) -> Truth:
    return (1 if holds else 0) == when


@cfunc
@inline
def watched(m: Vm, slot: Word) -> Word:
    if m.is_watchful and (viewers := entry_in(m.image, m.game[GameField.SECRET_SLOTS], slot)) != ABSENT:
        look(m, viewers)
    return get(m, slot)


@cfunc
def _call_otherwise(m: Vm, op: Word, callee: Word, arguments: Words, count: Word) -> Word:
    if op == Op.HOST:
        return call_host(m, callee, arguments, count)
    if op == Op.CACHED_CALL:
        return _run_cached(m, callee, arguments, count - 1)
    _enter(m, m.recursion >= limits.CALL_DEPTH)
    m.recursion += 1
    result = run(m, callee, arguments, count)
    m.recursion -= 1
    return result


@cfunc
def _run_cached(m: Vm, function: Word, arguments: Words, count: Word) -> Word:
    """For a costly value. The word after its arguments has all the slots that it can read, so its result is never out
    of date. It runs on a budget of its own, so that running out does not depend on what happens to be remembered."""
    result = recall(m.cache, -function - 1, arguments, count + 1)
    if result != ABSENT:
        return result
    fuel, m.fuel = m.fuel, m.full_tank
    result = run(m, function, arguments, count)
    m.cached_fuel -= m.full_tank - m.fuel
    m.fuel = fuel
    if m.cached_fuel < 0:
        raise_out_of_fuel()
    return result if m.stop else m.cache.remember(-function - 1, arguments, count + 1, result)


@cfunc
def _enter(m: Vm, is_too_deep: Truth) -> None:
    use_fuel(m, 1)
    if is_too_deep:
        message = f"This calls itself more than {limits.CALL_DEPTH} times over, so it seems never to end."
        raise Fault(message, "Check that there is a case in which it stops.", "endless")


@native
def check_depth(m: Vm, caller: Word) -> Word:
    """The first thing that a routine does if it can pause and can call itself."""
    most: Word = limits.CALL_DEPTH
    callers: Word = 0
    frame = caller
    while frame != NONE:
        frame, callers = item(frame, PARENT), callers + 1
    is_too_deep: Truth = False
    while callers > most and caller != NONE and not is_too_deep:
        is_too_deep, caller = _count_frames(caller, item(caller, POINT)) > most, item(caller, PARENT)
    _enter(m, is_too_deep)
    return NONE


@cfunc
def _count_frames(frame: Word, point: Word) -> Word:
    count: Word = 0
    while frame != NONE:
        count, frame = count + (item(frame, POINT) == point), item(frame, PARENT)
    return count


@native
def unwind(m: Vm, caller: Word, scope: Word) -> Word:
    """The frame at which the innermost running turn or phase of that name ends. With no scope, all play ends."""
    m.roots[RESULT] = NONE
    while scope != NONE and caller != NONE:
        if point_of(m, caller)[PointField.CATCHES] == scope:
            return caller
        caller = item(caller, PARENT)
    if scope != NONE and not m.observers and decode(m, scope) != "game":
        raise Fault(f"There is no `{decode(m, scope)}` to end here: none is running.")
    return m.game[GameField.END]


# ---- Ways to call from the core


@cfunc
@inline
def call(m: Vm, function: Word, count: Word, first_argument: Word, second_argument: Word) -> Word:
    """With one or two arguments. Gives 0 if the rules have stopped."""
    given = declare(Arguments)
    given[0], given[1] = first_argument, second_argument
    return 0 if m.stop else run(m, function, given, count)


@cfunc
@inline
def call_closure(m: Vm, closure: Word, argument: Word) -> Word:
    """A closure is its function and then what that needs. A thunk's is given an item, and a block's its caller."""
    return call(m, item(closure, 0), 2, closure, argument)


@cfunc
@inline
def call_on_frame(m: Vm, function: Word, frame: Word, argument: Word) -> Word:
    descend(m, frame)
    result = call(m, function, 2, frame, argument)
    m.depth -= 1
    return result


@cfunc
def advance(m: Vm, frame: Word, stops_when_safe: Truth) -> Word:
    """Run until something waits; or with `stops_when_safe`, give `EMPTY` as soon as nothing can fail any more."""
    kept = declare(Arguments)
    mark = survivors = mark_of(m)
    while not m.stop and (point := point_of(m, frame))[PointField.WAITS_FOR] == RUNNING:
        if stops_when_safe and item(frame, RISKY) == FALSE:
            return EMPTY
        frame = call_on_frame(m, point[PointField.RESUME], frame, m.roots[RESULT])
        if is_due_for_collection(m, mark, survivors):
            kept[0] = frame
            collect(m, mark, kept, 1)
            frame, survivors = kept[0], mark_of(m)
    return frame
