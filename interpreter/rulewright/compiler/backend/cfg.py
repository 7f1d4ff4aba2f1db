"""The control-flow graph of a function that can pause: its chunks, and the jumps between them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from rulewright import ir
from rulewright.diagnostics import Span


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
class NextItem:
    """The test of a loop over a list. If there is an item at the position, it takes that and counts on."""

    target: ir.Var
    items: ir.Var
    position: ir.Var


@dataclass(frozen=True)
class Fork:
    span: Span
    test: ir.Expr | NextItem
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

    def all_plain_statements(self) -> ir.Body:
        """With those after its forks."""
        later = (self.exit.then, self.exit.otherwise) if isinstance(self.exit, Fork) else ()
        return self.plain_statements + [statement for code in later for statement in code.all_plain_statements()]

    def jumps(self) -> Iterator[Jump]:
        if isinstance(self.exit, Fork):
            yield from (*self.exit.then.jumps(), *self.exit.otherwise.jumps())
        elif isinstance(self.exit, Jump):
            yield self.exit


@dataclass(eq=False)
class Chunk:
    span: Span
    code: Code
    cause: ir.Ask | ir.Call | None = None
    """The pause after which it starts from a frame. Without one it is a *join*, which is jumped to."""
    live: list[ir.Var] = field(default_factory=list)
    is_head: bool = False
    """Each round of a loop starts here."""


def reachable(entry: Code) -> list[Chunk]:
    found = dict.fromkeys(jump.chunk for jump in entry.jumps())
    pending = list(found)
    while pending:
        new = dict.fromkeys(jump.chunk for jump in pending.pop().code.jumps() if jump.chunk not in found)
        found |= new
        pending += new
    return list(found)


def can_spin(head: Chunk) -> bool:
    """Whether a loop can go round without a pause."""
    found, pending = set[Chunk](), [head]
    while pending:
        pending += (new := {jump.chunk for jump in pending.pop().code.jumps() if jump.by is None} - found)
        found |= new
    return head in found
