"""Cuts a function that can pause into chunks that cannot.

A body is walked from its last statement to its first, carrying the *tail*: the code for all that comes after. At a
pause, the tail becomes a chunk of its own, and the code before it ends by handing that chunk's frame on. Whatever
cannot pause keeps its structure, so most loops and conditions stay native.

The same walk finds each tail's *risk*: whether anything from there to the end of the move can still be a dead end.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.compiler import ir
from rulewright.compiler.analysis import Analysis
from rulewright.compiler.jumps import Checkpoint, Chunk, Handover, Leave, Risk, straightened
from rulewright.compiler.liveness import Known, read_before_set
from rulewright.diagnostics import Span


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
        self.chunks = straightened(self.entry, self.chunks)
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
                head = self.chunk(Tail((), self.risk_before(statement, tail, None)), span, has_frame=False)
                head.is_head = True
                again = Tail((Leave(span, head),), head.risk)
                head.body = list(self.sequence(statement.body, again, Exits(self.shared(tail, span), again)).code)
                return again
        assert isinstance(statement, ir.Ask | ir.Call | ir.Run)
        if isinstance(statement, ir.Call) and self.is_last(statement, tail):
            return Tail((Handover(span, statement),), self.risk_before(statement, tail, exits))
        resume = self.chunk(tail, span, has_frame=True)
        resume.cause = None if isinstance(statement, ir.Run) else statement
        return Tail((Leave(span, resume, statement),), self.risk_before(statement, tail, exits))

    def is_last(self, call: ir.Call, tail: Tail) -> bool:
        """Whether the callee can return straight to this function's caller. Recursion is measured in frames."""
        end = tail.code[0]
        if not isinstance(end, ir.Return) or call.catches or call.function in self.analysis.depth_checked:
            return False
        return end.value is call.target or (_is_none(end.value) and _gives_nothing(call.function))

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
        if ir.has_return(statement):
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
        if isinstance(statement, Leave | Handover):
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


def _is_none(value: ir.Expr) -> bool:
    return isinstance(value, ir.Const) and value.value is None


def _gives_nothing(function: ir.Function) -> bool:
    def returns(body: ir.Body) -> Iterator[ir.Return]:
        for statement in body:
            yield from [statement] if isinstance(statement, ir.Return) else ()
            yield from (found for inner in ir.bodies_of(statement) for found in returns(inner))

    return all(_is_none(end.value) for end in returns(function.body))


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
