"""The control-flow graph of a function that can pause: its chunks, and the jumps between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from rulewright import ir
from rulewright.diagnostics import Span

_SHORT = 8
"""A join of at most so many statements is repeated wherever it is needed."""
_DEEPEST = 40


class Risk(IntEnum):
    """Whether anything from some point to the end of the move can still be a dead end."""

    SAFE = 0
    INHERITED = 1
    """Nothing in this function can fail, so it depends on what its caller does next."""
    RISKY = 2


@dataclass(frozen=True)
class Checkpoint:
    """Nothing after this can fail, so a trial may stop."""

    span: Span
    risk: Risk


@dataclass(frozen=True)
class Jump:
    """Go on in another chunk: at once, or after the question or the call that `by` holds."""

    span: Span
    chunk: Chunk
    by: ir.Ask | ir.Call | None = None


@dataclass(frozen=True)
class TailCall:
    """A call after which there is nothing to do, so it needs no frame."""

    span: Span
    by: ir.Call


@dataclass(frozen=True)
class Fork:
    span: Span
    test: ir.Expr
    then: Code
    otherwise: Code


Exit = ir.Return | ir.Unwind | Jump | TailCall | Fork


@dataclass(frozen=True)
class Code:
    """Statements that cannot pause, and then a way out."""

    statements: tuple[ir.Stmt | Checkpoint, ...]
    exit: Exit
    risk: Risk

    @property
    def plain_statements(self) -> ir.Body:
        return [statement for statement in self.statements if not isinstance(statement, Checkpoint)]

    def leading_to(self, rest: Code) -> Code:
        return Code(self.statements + rest.statements, rest.exit, self.risk)

    def jumps(self) -> Iterator[Jump]:
        if isinstance(self.exit, Fork):
            yield from (*self.exit.then.jumps(), *self.exit.otherwise.jumps())
        elif isinstance(self.exit, Jump):
            yield self.exit

    def size(self) -> int:
        branches = self.exit.then.size() + self.exit.otherwise.size() if isinstance(self.exit, Fork) else 0
        return 1 + branches + sum(1 for _ in ir.statements_in(self.plain_statements))


@dataclass(eq=False)
class Chunk:
    span: Span
    code: Code
    has_frame: bool
    """Whether it starts from a frame. Otherwise it is a *join*, which is called with its variables."""
    cause: ir.Ask | ir.Call | None = None
    live: list[ir.Var] = field(default_factory=list)
    is_head: bool = False
    """Each round of a loop starts here."""
    loops: bool = False
    """It leads back to itself, which is done by a loop around its code."""


def straightened(entry: Code, chunks: list[Chunk]) -> tuple[Code, list[Chunk]]:
    """Write joins into the code that leads to them, and give the chunks that are still needed.

    Joins that call each other in a cycle would grow Python's stack, so one of them goes through the engine's loop.
    """
    uses = Counter(join for code in (entry, *(chunk.code for chunk in chunks)) for join in _joins_in(code))
    done: dict[Chunk, bool] = {}

    def expanded(code: Code, within: Chunk | None, depth: int) -> Code:
        if isinstance(end := code.exit, Fork):
            branches = (expanded(branch, within, depth + 1) for branch in (end.then, end.otherwise))
            return replace(code, exit=Fork(end.span, end.test, *branches))
        if isinstance(end, Jump) and not (join := end.chunk).has_frame:
            if join not in done and depth < _DEEPEST and (uses[join] == 1 or _only_leads_on(join)):
                return code.leading_to(expanded(join.code, within, depth))
            finish(join)
            if join is within:
                join.loops = True
            elif not done[join]:
                join.has_frame = True
            elif _is_short(join) and not any(_joins_in(join.code)):
                return code.leading_to(join.code)
        return code

    def finish(chunk: Chunk) -> None:
        if chunk not in done:
            done[chunk] = False
            chunk.code = expanded(chunk.code, chunk, 0)
            done[chunk] = True

    entry = expanded(entry, None, 0)
    needed = dict.fromkeys(jump.chunk for jump in entry.jumps())
    pending = list(needed)
    while pending:
        finish(chunk := pending.pop())
        new = dict.fromkeys(jump.chunk for jump in chunk.code.jumps() if jump.chunk not in needed)
        needed |= new
        pending += new
    return entry, list(needed)


def _joins_in(code: Code) -> Iterator[Chunk]:
    return (jump.chunk for jump in code.jumps() if not jump.chunk.has_frame)


def _only_leads_on(join: Chunk) -> bool:
    """Such a join is the end of a loop's round. Written in place, it lets the loop lead straight back to its head."""
    end = join.code.exit
    return isinstance(end, Jump) and end.chunk.is_head and not join.is_head and _is_short(join)


def _is_short(join: Chunk) -> bool:
    return not join.loops and join.code.size() <= _SHORT
