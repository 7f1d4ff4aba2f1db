"""Calls the primitives that are written in Python: those that play seldom needs, or whose results can be remembered."""

from rulewright.core.c import Word, Words, cfunc, inline
from rulewright.core.cache import recall
from rulewright.core.vm import HORIZON, Vm, decode, encode, fails
from rulewright.core.words import ABSENT, NONE
from rulewright.values.faults import DeadEnd, Horizon


@cfunc
def call_host(m: Vm, host: Word, arguments: Words, count: Word) -> Word:
    """For one that takes the machine."""
    if m.stop:
        return NONE
    try:
        return _run_host(m, host, [m], arguments, count)
    except Horizon:
        m.stop = m.stop or HORIZON
    except DeadEnd:
        if fails(m):
            raise
    return NONE


@cfunc
@inline
def call_cached_host(m: Vm, host: Word, arguments: Words, count: Word) -> Word:
    """For one that depends on nothing but its arguments."""
    result = recall(m.cache, host, arguments, count)
    return result if result != ABSENT else _work_out(m, host, arguments, count)


@cfunc
def _work_out(m: Vm, host: Word, arguments: Words, count: Word) -> Word:
    return m.cache.remember(host, arguments, count, _run_host(m, host, [], arguments, count))


@cfunc
def _run_host(m: Vm, host: Word, given: list[object], arguments: Words, count: Word) -> Word:
    m.hosts_running += 1
    try:
        given += [decode(m, arguments[index]) for index in range(count)]
        return encode(m, m.image.hosts[host](*given))
    finally:
        m.hosts_running -= 1
