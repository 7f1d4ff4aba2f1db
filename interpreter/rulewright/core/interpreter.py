"""Runs bytecode."""

from typing import Final

from rulewright.core.bytecode import LOCALS, PARENT, RISKY, ROOTS, RUNNING, GameField, Header, Op, PointField
from rulewright.core.c import (
    Arguments,
    Bits,
    Code,
    Truth,
    Word,
    Words,
    cast,
    cfunc,
    declare,
    exceptval,
    inline,
    memset,
)
from rulewright.core.cache import recall
from rulewright.core.callers import count_call
from rulewright.core.heap import WORD_BYTES, allocate, copy_words, mark_of, release, tuple_of, whole
from rulewright.core.hosts import call_cached_host, call_host
from rulewright.core.natives import call_native
from rulewright.core.operators import add, at, by_number, first, item_at, last, present, subtract, with_last
from rulewright.core.vm import (
    DEAD_END,
    HORIZON,
    RESULT,
    Vm,
    collect,
    decode,
    descend,
    entry_in,
    get,
    goes_on,
    is_due_for_collection,
    look,
    point_of,
    put,
    raise_out_of_fuel,
    stack_up,
    unstacked,
    use_fuel,
)
from rulewright.core.words import (
    ABSENT,
    EMPTY,
    FALSE,
    NONE,
    TRUE,
    are_equal,
    contains,
    fields,
    is_tuple,
    item,
    items,
    size,
)
from rulewright.diagnostics import limits
from rulewright.values.faults import DeadEnd

_GARBAGE_OF_A_CALL: Final = 2**16


@cfunc
def run(m: Vm, function: Word, given: Words, count: Word) -> Word:
    """Call a function. If the rules stop short, `m.stop` says so and the result means nothing.

    A primitive may call it while other functions run, so it keeps those of their registers that it can change.
    """
    code, words, registers, busy = m.image.code, m.state, m.roots + ROOTS, m.busy
    depth, written, stacked, mark = m.depth, m.written, m.stacked, mark_of(m)
    kept = min(busy, code[function + Header.REACH]) - (registers - words)
    if kept > 0:
        copy_words(stack_up(m, kept), registers, kept)
    header, survivors, own_stack = code + function, mark, m.stacked
    pc = _entered(m, header, given, count)
    level = bottom = depth
    value: Word = 0
    try:
        while True:
            op = pc[0]
            if op == Op.MOVE:
                words[pc[1]] = words[pc[2]]
                pc += 3
            elif op == Op.LOAD:
                words[pc[1]] = watched(m, pc[2] + words[pc[3]])
                pc += 4
            elif op == Op.STORE:
                put(m, pc[1] + words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.PUSH:
                value = get(m, pc[2])
                put(m, pc[2], with_last(m, value, words[pc[3]]))
                words[pc[1]] = value
                pc += 4
            elif op == Op.TUPLE:
                start = allocate(m, pc[2])
                count = _gather(words, pc + 2, start)
                words[pc[1]] = whole(start)
                pc += 3 + count
            elif op == Op.FIELD:
                words[pc[1]] = item(words[pc[2]], pc[3])
                pc += 4
            elif op == Op.UNPACK:
                start = fields(words[pc[1]], pc[2] + pc[3]) + pc[2]
                for index in range(pc[3]):
                    words[pc[4 + index]] = start[index]
                pc += 4 + pc[3]
            elif op == Op.RESTORE:
                start, words[pc[1]] = fields(words[pc[2]], LOCALS + pc[3]), words[pc[2] + 1]
                for index in range(pc[3]):
                    words[pc[4 + index]] = start[LOCALS + index]
                words[pc[2]] = start[PARENT]
                pc += 4 + pc[3]
            elif op == Op.PRESENT:
                present(m, words[pc[1]], words[pc[2]])
                pc += 3
            elif op == Op.ADD:
                words[pc[1]] = add(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.SUBTRACT:
                words[pc[1]] = subtract(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.AT:
                words[pc[1]] = at(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.ITEM:
                words[pc[1]] = item_at(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.WITH:
                words[pc[1]] = with_last(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.LENGTH:
                words[pc[1]] = size(words[pc[2]])
                pc += 3
            elif op == Op.FIRST:
                words[pc[1]] = first(m, words[pc[2]])
                pc += 3
            elif op == Op.LAST:
                words[pc[1]] = last(m, words[pc[2]])
                pc += 3
            elif op == Op.TOP:
                words[pc[1]] = last(m, watched(m, pc[2] + words[pc[3]]))
                pc += 4
            elif op == Op.ENTRY:
                words[pc[1]] = by_number(m, words[pc[2]], words[pc[3]])
                pc += 4
            elif op == Op.LOOKUP:
                words[pc[1]] = item(words[pc[4]], words[pc[2]] - pc[3])
                pc += 5
            elif op == Op.BEGIN:
                words[pc[1]] = m.stacked
                pc += 2
            elif op == Op.APPEND:
                stack_up(m, 1)[0] = words[pc[1]]
                pc += 2
            elif op == Op.FINISH:
                words[pc[1]] = unstacked(m, words[pc[2]])
                pc += 3
            elif op == Op.JUMP:
                pc = code + pc[1]
            elif op == Op.IF_LESS:
                pc = code + pc[1] if words[pc[3]] < words[pc[4]] else code + pc[2]
            elif op == Op.IF_SAME:
                pc = code + pc[1] if words[pc[3]] == words[pc[4]] else code + pc[2]
            elif op == Op.IF_EQUAL:
                pc = code + pc[1] if are_equal(words[pc[3]], words[pc[4]]) else code + pc[2]
            elif op == Op.IF_EMPTY:
                pc = code + pc[2] if is_tuple(words[pc[3]]) else code + pc[1]
            elif op == Op.IF_IN:
                pc = code + pc[1] if contains(words[pc[4]], words[pc[3]]) else code + pc[2]
            elif op == Op.IF_BETWEEN:
                pc = code + pc[1] if _is_between(words[pc[3]], pc[4], pc[5]) else code + pc[2]
            elif op == Op.IF_MEMBER:
                pc = code + pc[1] if _is_member(words[pc[3]], pc[4], words[pc[5]]) else code + pc[2]
            elif op == Op.IF_EXPLAINING:
                pc = code + pc[1] if m.explains else code + pc[2]
            elif op == Op.FOR:
                value = words[pc[4]] = words[pc[6]]
                if size(value) > pc[7]:
                    use_fuel(m, size(value))
                words[pc[5]] = 0
                pc = _after_a_round(code, words, pc)
            elif op == Op.NEXT:
                pc = _after_a_round(code, words, pc)
            elif op == Op.IF_SLOT_SAME:
                pc = code + pc[1] if watched(m, pc[3] + words[pc[4]]) == words[pc[5]] else code + pc[2]
            elif op == Op.IF_SLOT_EMPTY:
                pc = code + pc[2] if is_tuple(watched(m, pc[3] + words[pc[4]])) else code + pc[1]
            elif op == Op.IF_SLOT_BETWEEN:
                pc = code + pc[1] if _is_between(watched(m, pc[3] + words[pc[4]]), pc[5], pc[6]) else code + pc[2]
            elif op == Op.IF_SLOT_MEMBER:
                pc = code + pc[1] if _is_member(watched(m, pc[3] + words[pc[4]]), pc[5], words[pc[6]]) else code + pc[2]
            elif op == Op.IF_ENTRY_SAME:
                pc = code + pc[1] if item(words[pc[5]], words[pc[3]] - pc[4]) == words[pc[6]] else code + pc[2]
            elif op == Op.APPEND_NEXT:
                stack_up(m, 1)[0] = words[pc[6]]
                pc = _after_a_round(code, words, pc)
            elif op == Op.CALL:
                start = words + code[pc[2] + Header.FIRST]
                start[-1], start[-2] = mark_of(m), m.written
                _gather(words, pc + 3, start)
                m.trail[level] = cast(Word, pc)
                descend(m, NONE)
                pc, level = code + pc[2] + Header.SIZE, level + 1
            elif op == Op.RETURN:
                value = words[pc[1]]
                if level == bottom:
                    break
                m.depth, level = level, level - 1
                pc = cast(Code, m.trail[level])
                start = words + code[pc[2] + Header.FIRST]
                if not is_tuple(value) and m.written == start[-2]:  # nothing can refer to what it made
                    release(m, start[-1])
                words[pc[1]] = value
                pc += 4 + pc[3]
            elif op == Op.CACHED_HOST:
                words[pc[1]] = call_cached_host(m, pc[2], m.arguments, _gather(words, pc + 3, m.arguments))
                pc += 4 + pc[3]
            elif op in (Op.RUN, Op.COUNTED_RUN, Op.CACHED_RUN, Op.HOST):
                words[pc[1]] = _call_otherwise(m, op, pc[2], m.arguments, _gather(words, pc + 3, m.arguments))
                if m.stop:
                    break
                pc += 4 + pc[3]
            elif op == Op.TAIL_CALL:
                m.trail[level], header = cast(Word, pc), code + pc[1]
                pc = _entered(m, header, m.arguments, _gather(words, pc + 2, m.arguments))
                level = bottom = level + 1
            elif op == Op.RETURN_TUPLE:
                start = allocate(m, pc[1])
                _gather(words, pc + 1, start)
                value = whole(start)
                break
            elif op == Op.RESUME:
                m.roots[RESULT], value = words[pc[1]], words[pc[2]]
                start = point_of(m, value)
                if start[PointField.WAITS_FOR] != RUNNING or m.stop or mark_of(m) - survivors > _GARBAGE_OF_A_CALL:
                    break
                if kept > 0 or (m.stops_when_safe and item(value, RISKY) == FALSE and not goes_on(m)):
                    break
                # Go on in the caller at once, as `advance` would.
                m.depth, header = depth, code + start[PointField.RESUME]
                descend(m, value)
                m.arguments[0], m.arguments[1] = value, m.roots[RESULT]
                pc = _entered(m, header, m.arguments, 2)
                level = bottom = depth + 1
            elif op == Op.FAIL:
                m.stop = m.stop or DEAD_END
                break
            elif op == Op.FAIL_BECAUSE:
                raise DeadEnd(decode(m, words[pc[1]]))
            elif op == Op.END_OF_MOVE:
                if m.observers and not goes_on(m):
                    m.stop = HORIZON
                    break
                pc += 1
            elif op == Op.CHECKPOINT:
                if m.stops_when_safe and words[pc[1]] == FALSE and not goes_on(m):
                    value = m.game[GameField.END]
                    break
                pc += 2
            elif op == Op.USE_FUEL:
                use_fuel(m, words[pc[1]])
                pc += 2
            elif op == Op.COLLECT:
                if is_due_for_collection(m, mark, survivors):
                    _collect_for(m, header, mark, own_stack)
                    survivors = mark_of(m)
                pc += 1
            else:
                words[pc[1]] = call_native(m, op - Op.NATIVE, words, pc + 3)
                if m.stop:
                    break
                pc += 3 + pc[2]
    finally:
        m.trail[level], m.busy, m.stacked = cast(Word, pc), busy, stacked
        if kept > 0:
            copy_words(registers, m.stack + stacked, kept)
    m.depth = depth
    if m.stop:
        return 0
    if not is_tuple(value) and m.written == written:
        release(m, mark)
    elif mark_of(m) - survivors > _GARBAGE_OF_A_CALL:
        return _collected(m, mark, value)
    return value


@cfunc
@inline
@exceptval(check=False)
def _gather(words: Words, operands: Code, target: Words) -> Word:
    """Read a count and then so many operands. Gives the count."""
    count: Word = operands[0]
    for index in range(count):
        target[index] = words[operands[index + 1]]
    return count


@cfunc
@inline
def _entered(m: Vm, header: Code, given: Words, count: Word) -> Code:
    """Gives the function's first instruction."""
    descend(m, NONE)
    registers = m.state + header[Header.FIRST]
    for index in range(count):
        registers[index] = given[index]
    if header[Header.COLLECTED] > count:
        memset(registers + count, 0, (header[Header.COLLECTED] - count) * WORD_BYTES)
    m.busy = max(m.busy, header[Header.STOP])
    return header + Header.SIZE


@cfunc
@inline
@exceptval(check=False)
def _after_a_round(code: Code, words: Words, pc: Code) -> Code:
    """For an instruction that starts as `NEXT` does."""
    values, position = words[pc[4]], words[pc[5]]
    if cast(Bits, position) >= cast(Bits, size(values)):
        return code + pc[2]
    words[pc[3]], words[pc[5]] = items(values)[position], position + 1
    return code + pc[1]


@cfunc
@inline
@exceptval(check=False)
def _is_between(value: Word, least: Word, count: Word) -> Truth:
    return cast(Bits, value - least) < cast(Bits, count)


@cfunc
@inline
@exceptval(check=False)
def _is_member(value: Word, least: Word, truths: Word) -> Truth:
    return _is_between(value, least, size(truths)) and items(truths)[value - least] == TRUE


@cfunc
@inline
def watched(m: Vm, slot: Word) -> Word:
    if m.is_watchful:
        _watch(m, slot)
    return get(m, slot)


@cfunc
def _watch(m: Vm, slot: Word) -> None:
    if (viewers := entry_in(m, m.game[GameField.SECRET_SLOTS], slot)) != ABSENT:
        look(m, viewers)


@cfunc
def _collect_for(m: Vm, header: Code, mark: Word, own_stack: Word) -> None:
    """Collect for the running function: what it keeps is in its registers, and on the stack from `own_stack` on."""
    registers, count = m.state + header[Header.FIRST], header[Header.COLLECTED]
    copy_words(stack_up(m, count), registers, count)
    collect(m, mark, m.stack + own_stack, m.stacked - own_stack)
    m.stacked -= count
    copy_words(registers, m.stack + m.stacked, count)


@cfunc
def _collected(m: Vm, mark: Word, value: Word) -> Word:
    stack_up(m, 1)[0] = value
    collect(m, mark, m.stack + m.stacked - 1, 1)
    m.stacked -= 1
    return m.stack[m.stacked]


@cfunc
def _call_otherwise(m: Vm, op: Word, callee: Word, arguments: Words, count: Word) -> Word:
    if op == Op.RUN:
        return run(m, callee, arguments, count)
    if op == Op.HOST:
        return call_host(m, callee, arguments, count)
    if op == Op.CACHED_RUN:
        return _run_cached(m, callee, arguments, count - 1)
    count_call(m, m.recursion >= limits.CALL_DEPTH)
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
    key, fuel, m.fuel = tuple_of(m, arguments, count + 1), m.fuel, m.full_tank
    result = run(m, function, arguments, count)
    m.cached_fuel -= m.full_tank - m.fuel
    m.fuel = fuel
    if m.cached_fuel < 0:
        raise_out_of_fuel()
    return result if m.stop else m.cache.remember(-function - 1, items(key), count + 1, result)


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
@inline
def advance(m: Vm, frame: Word, stops_when_safe: Truth) -> Word:
    """Run until something waits; or with `stops_when_safe`, give `EMPTY` as soon as nothing can fail any more."""
    mark = survivors = mark_of(m)
    while not m.stop and (point := point_of(m, frame))[PointField.WAITS_FOR] == RUNNING:
        if stops_when_safe and m.stops_when_safe and item(frame, RISKY) == FALSE and not goes_on(m):
            return EMPTY
        frame = call_on_frame(m, point[PointField.RESUME], frame, m.roots[RESULT])
        if is_due_for_collection(m, mark, survivors):
            frame = _collected(m, mark, frame)
            survivors = mark_of(m)
    return frame
