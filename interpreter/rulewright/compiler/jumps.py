"""The chunks that a function is cut into, and how one leads to the next with the fewest calls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from rulewright.compiler import ir
from rulewright.diagnostics import Span

_SHORT = 8
"""A join of at most so many statements is repeated wherever it is needed."""
_DEEPEST = 40


class Risk(IntEnum):
    SAFE = 0
    INHERITED = 1
    """Nothing in this function can fail, so it depends on what its caller does next."""
    RISKY = 2


@dataclass(eq=False)
class Chunk:
    span: Span
    body: ir.Body
    risk: Risk
    has_frame: bool
    """Whether it starts from a frame. Otherwise it is a join, called with its variables."""
    cause: ir.Ask | ir.Call | None = None
    live: list[ir.Var] = field(default_factory=list)
    is_head: bool = False
    """Each round of a loop starts here."""
    loops: bool = False
    """It leads back to itself, which is done by a loop around its body."""


@dataclass(eq=False, slots=True)
class Leave(ir.Stmt):
    """Go on in another chunk: at once, or after the question or the call that `by` holds."""

    chunk: Chunk
    by: ir.Ask | ir.Call | ir.Run | None = None


@dataclass(eq=False, slots=True)
class Handover(ir.Stmt):
    """A call after which there is nothing to do, so it needs no frame."""

    by: ir.Call


@dataclass(eq=False, slots=True)
class Checkpoint(ir.Stmt):
    """Nothing after this can fail, so a trial may stop."""

    risk: Risk


def straightened(entry: ir.Body, chunks: list[Chunk]) -> list[Chunk]:
    """Write joins into the chunks that lead to them, and give those that are still needed.

    Joins that call each other in a circle would grow Python's stack, so one of them goes through the engine's loop.
    """
    uses = Counter(join for body in (entry, *(chunk.body for chunk in chunks)) for join in _joins_in(body))
    done: dict[Chunk, bool] = {}

    def expanded(body: ir.Body, within: Chunk | None, depth: int) -> ir.Body:
        *most, end = body
        if isinstance(end, ir.If):
            branches = (expanded(branch, within, depth + 1) for branch in (end.body, end.otherwise))
            return [*most, ir.If(end.span, end.value, *branches)]
        if isinstance(end, Leave) and not (join := end.chunk).has_frame:
            if join not in done and depth < _DEEPEST and (uses[join] == 1 or _only_leads_on(join)):
                return [*most, *expanded(join.body, within, depth)]
            finish(join)
            if join is within:
                join.loops = True
            elif not done[join]:
                join.has_frame = True
            elif _is_short(join) and not any(_joins_in(join.body)):
                return [*most, *join.body]
        return body

    def finish(chunk: Chunk) -> None:
        if chunk not in done:
            done[chunk] = False
            chunk.body = expanded(chunk.body, chunk, 0)
            done[chunk] = True

    entry[:] = expanded(entry, None, 0)
    needed = dict.fromkeys(leave.chunk for leave in _leaves(entry))
    pending = list(needed)
    while pending:
        finish(chunk := pending.pop())
        new = [leave.chunk for leave in _leaves(chunk.body) if leave.chunk not in needed]
        needed.update(dict.fromkeys(new))
        pending += new
    return list(needed)


def _leaves(body: ir.Body) -> Iterator[Leave]:
    """A chunk's body ends in a way out, or in an `If` whose branches both do."""
    if isinstance(end := body[-1], ir.If):
        yield from _leaves(end.body)
        yield from _leaves(end.otherwise)
    elif isinstance(end, Leave):
        yield end


def _joins_in(body: ir.Body) -> Iterator[Chunk]:
    return (leave.chunk for leave in _leaves(body) if not leave.chunk.has_frame)


def _only_leads_on(join: Chunk) -> bool:
    """Such a join is the end of a loop's round. Written in place, it lets the loop lead straight back to its head."""
    end = join.body[-1]
    return isinstance(end, Leave) and end.chunk.is_head and not join.is_head and _is_short(join)


def _is_short(join: Chunk) -> bool:
    return not join.loops and sum(1 for _ in ir.statements_in(join.body)) <= _SHORT
