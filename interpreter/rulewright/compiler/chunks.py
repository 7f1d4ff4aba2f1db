"""Cuts a function that can pause into chunks that cannot.

A body is walked from its last statement to its first, carrying the *tail*: the code for all that comes after. At a
pause, the tail becomes a chunk of its own, and the code before it ends by handing that chunk's frame on. Whatever
cannot pause keeps its structure, so most loops and conditions stay native.

The same walk finds each tail's *risk*: whether anything from there to the end of the move can still be a dead end.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum

from rulewright.compiler import ir
from rulewright.compiler.analysis import Analysis
from rulewright.compiler.liveness import Known, read_before_set
from rulewright.diagnostics import Span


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


@dataclass(eq=False, slots=True)
class Leave(ir.Stmt):
    """Go on in another chunk: at once, or after the question or the call that `by` holds."""

    chunk: Chunk
    by: ir.Ask | ir.Call | ir.Run | None = None


@dataclass(eq=False, slots=True)
class Checkpoint(ir.Stmt):
    """Nothing after this can fail, so a trial may stop."""

    risk: Risk


@dataclass(frozen=True)
class Tail:
    code: tuple[ir.Stmt, ...]
    risk: Risk


@dataclass(frozen=True)
class Exits:
    """Where `Break` and `Continue` lead, in a loop that has been cut up."""

    after: Tail
    again: Tail


class Cutter:
    def __init__(self, analysis: Analysis, function: ir.Function) -> None:
        self.analysis = analysis
        self.chunks: list[Chunk] = []
        end = Tail((ir.Return(function.span, ir.NONE),), Risk.INHERITED)
        self.entry = list(self.sequence(function.body, end, None).code)
        self._find_live_variables()

    def sequence(self, body: ir.Body, tail: Tail, exits: Exits | None) -> Tail:
        for statement in reversed(body):
            tail = self.statement(statement, tail, exits)
        return tail

    def statement(self, statement: ir.Stmt, tail: Tail, exits: Exits | None) -> Tail:
        span = statement.span
        if not self.analysis.pauses(statement) and not (exits and _leaves_loop(statement)):
            return self.unbroken(statement, tail, exits)
        match statement:
            case ir.Break() if exits:
                return exits.after
            case ir.Continue() if exits:
                return exits.again
            case ir.If():
                join = self.shared(tail, span)
                then, otherwise = (self.sequence(body, join, exits) for body in ir.bodies_of(statement))
                branch = ir.If(span, statement.value, list(then.code), list(otherwise.code))
                return Tail((branch,), max(then.risk, otherwise.risk))
            case ir.Assured():
                return Tail(self.sequence(statement.body, tail, exits).code, self.risk_before(statement, tail, exits))
            case ir.ForEach():
                return self.sequence(_as_loop(statement), tail, exits)
            case ir.Loop():
                # Each round goes back through the engine's loop, so that Python's stack does not grow.
                head = self.chunk(Tail((), self.risk_before(statement, tail, None)), span, has_frame=True)
                again = Tail((Leave(span, head),), head.risk)
                head.body = list(self.sequence(statement.body, again, Exits(self.shared(tail, span), again)).code)
                return again
        assert isinstance(statement, ir.Ask | ir.Call | ir.Run)
        resume = self.chunk(tail, span, has_frame=True)
        resume.cause = None if isinstance(statement, ir.Run) else statement
        return Tail((Leave(span, resume, statement),), self.risk_before(statement, tail, exits))

    def unbroken(self, statement: ir.Stmt, tail: Tail, exits: Exits | None) -> Tail:
        if isinstance(statement, ir.Return):
            return Tail((statement,), Risk.INHERITED)
        risk = self.risk_before(statement, tail, exits)
        is_last_risk = risk == Risk.RISKY != tail.risk and not isinstance(tail.code[0], ir.Return)
        checkpoint = (Checkpoint(statement.span, tail.risk),) if is_last_risk else ()
        return Tail((statement, *checkpoint, *tail.code), risk)

    def risk_before(self, statement: ir.Stmt, tail: Tail, exits: Exits | None) -> Risk:
        if isinstance(statement, ir.Boundary):
            return Risk.SAFE
        if self.analysis.fails(statement):
            return Risk.RISKY
        risks = [tail.risk]
        if _returns(statement):
            risks.append(Risk.INHERITED)
        if exits and _leaves_loop(statement):
            risks += exits.after.risk, exits.again.risk
        return max(risks)

    def chunk(self, tail: Tail, span: Span, has_frame: bool) -> Chunk:
        self.chunks.append(Chunk(span, list(tail.code), tail.risk, has_frame))
        return self.chunks[-1]

    def shared(self, tail: Tail, span: Span) -> Tail:
        """A tail that several ways lead to, short enough to repeat."""
        first = tail.code[0]
        if isinstance(first, ir.Return) or (isinstance(first, Leave) and first.by is None):
            return tail
        return Tail((Leave(span, self.chunk(tail, span, has_frame=False)),), tail.risk)

    def _find_live_variables(self) -> None:
        needs: dict[Chunk, Known] = {}
        leads: dict[Chunk, list[tuple[Chunk, Known]]] = {}
        for chunk in self.chunks:
            needs[chunk], leads[chunk] = _needs(chunk)
        size = -1
        while size != (size := sum(map(len, needs.values()))):
            for chunk in self.chunks:
                for following, known in leads[chunk]:
                    needs[chunk] |= needs[following] - known
        for chunk in self.chunks:
            chunk.live = sorted(needs[chunk], key=lambda variable: variable.number)


def _needs(chunk: Chunk) -> tuple[Known, list[tuple[Chunk, Known]]]:
    """What a chunk reads itself, and each chunk that it leads to with what it has set by then."""
    leads: list[tuple[Chunk, Known]] = []
    passed_on: Known = set()

    def note(statement: ir.Stmt, known: Known) -> None:
        if isinstance(statement, Leave):
            leads.append((statement.chunk, set(known)))
            parts = ir.parts_of(*ir.operands_of(statement.by)) if statement.by else ()
            passed_on.update(part for part in parts if isinstance(part, ir.Var) and part not in known)

    # A question's functions read the same frame as the code that follows its answer.
    start: ir.Body = []
    if isinstance(ask := chunk.cause, ir.Ask):
        start = [ir.Ask(ask.span, ask.target, ir.NONE, ask.form, ask.thunks)]
    elif chunk.cause and chunk.cause.target:
        start = [ir.Assign(chunk.span, chunk.cause.target, ir.NONE)]
    needed = read_before_set([*start, *chunk.body], note)
    return needed | passed_on, leads


def _returns(statement: ir.Stmt) -> bool:
    inner = (inner for body in ir.bodies_of(statement) for inner in body)
    return isinstance(statement, ir.Return) or any(map(_returns, inner))


def _leaves_loop(statement: ir.Stmt) -> bool:
    """Whether it has a `Break` or `Continue` that belongs to the loop around it."""
    if isinstance(statement, ir.Loop | ir.ForEach):
        return False
    inner = (inner for body in ir.bodies_of(statement) for inner in body)
    return isinstance(statement, ir.Break | ir.Continue) or any(map(_leaves_loop, inner))


def _as_loop(loop: ir.ForEach) -> ir.Body:
    span, items, position = loop.span, ir.Var(), ir.Var()
    step: ir.Body = [
        ir.If(span, ir.op(">=", position, ir.op("length", items)), [ir.Break(span)], []),
        ir.Assign(span, loop.target, ir.item(items, position)),
        ir.Assign(span, position, ir.plus(1, position)),
    ]
    return [ir.Assign(span, items, loop.value), ir.Assign(span, position, ir.Const(0)), ir.Loop(span, step + loop.body)]
