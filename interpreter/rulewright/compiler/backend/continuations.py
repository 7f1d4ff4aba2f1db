"""Cuts a function that can pause into chunks that cannot.

A body is walked from its last statement to its first, carrying the *tail*: the code for all that comes after. At a
pause, the tail becomes a chunk of its own, and the code before it ends by handing that chunk's frame on. Whatever
cannot pause keeps its structure, so most loops and conditions need no chunks. The same walk finds each tail's `Risk`.
"""

from dataclasses import dataclass, replace

from rulewright import ir
from rulewright.compiler.analysis import fails, pauses
from rulewright.compiler.backend.cfg import Checkpoint, Chunk, Code, Fork, Jump, NextItem, Risk, TailCall, reachable
from rulewright.diagnostics import Span
from rulewright.ir.assembler import Assembler
from rulewright.ir.liveness import Known, Liveness
from rulewright.ir.locations import BUILT_IN
from rulewright.ir.value_types import NOTHING


@dataclass(frozen=True)
class _LoopExits:
    """Where `Break` and `Continue` lead, in a loop that has been cut up."""

    after: Code
    again: Code


class Cutter:
    def __init__(self, function: ir.Function) -> None:
        end = Code((), ir.Return(function.span, ir.NONE), Risk.INHERITED)
        self.entry = self.sequence(function.body, end, None)
        self.chunks = reachable(self.entry)
        _find_live_variables(self.chunks)

    def sequence(self, body: ir.Body, tail: Code, exits: _LoopExits | None) -> Code:
        for statement in reversed(body):
            tail = self.statement(statement, tail, exits)
        return tail

    def statement(self, statement: ir.Stmt, tail: Code, exits: _LoopExits | None) -> Code:
        span = statement.span
        if isinstance(statement, ir.Return | ir.Unwind):
            return Code((), statement, Risk.INHERITED if isinstance(statement, ir.Return) else Risk.SAFE)
        risk = _risk_before(statement, tail, exits)
        if not pauses(statement) and not (exits and _leaves_loop(statement)):
            is_last_risk = risk == Risk.RISKY != tail.risk and not _only_returns(tail)
            checkpoint = (Checkpoint(span, tail.risk),) if is_last_risk else ()
            return Code((statement, *checkpoint, *tail.statements), tail.exit, risk)
        match statement:
            case ir.Break() | ir.Continue() if exits:
                return exits.after if isinstance(statement, ir.Break) else exits.again
            case ir.If():
                join = self.shared(tail, span)
                then, otherwise = (self.sequence(body, join, exits) for body in ir.bodies_of(statement))
                return Code((), Fork(span, statement.value, then, otherwise), max(then.risk, otherwise.risk))
            case ir.NoFail():
                return replace(self.sequence(statement.body, tail, exits), risk=risk)
            case ir.Loop() | ir.ForEach():
                return self.loop(statement, self.shared(tail, span), risk)
            case ir.Call() if _is_last(statement, tail):
                return Code((), TailCall(span, statement), risk)
        assert isinstance(statement, ir.Ask | ir.Call)
        return Code((), Jump(span, Chunk(span, tail, statement), statement), risk)

    def loop(self, loop: ir.Loop | ir.ForEach, after: Code, risk: Risk) -> Code:
        head = Chunk(loop.span, after, is_head=True)
        again = Code((), Jump(loop.span, head), risk)
        body = self.sequence(loop.body, again, _LoopExits(after, again))
        if isinstance(loop, ir.Loop):
            head.code = replace(body, risk=risk)
            return again
        a = Assembler(ir.Function("", loop.span, [], NOTHING))
        items, position = a.let(loop.value), a.let(ir.ZERO)
        items.is_secret, position.counts = loop.target.is_secret, None if loop.span is BUILT_IN else loop.span
        if loop.free_rounds is not None:
            a.add(ir.UseFuel, ir.op("length", items))
        head.code = Code((), Fork(loop.span, NextItem(loop.target, items, position), body, after), risk)
        return Code(tuple(a.out), again.exit, risk)

    def shared(self, tail: Code, span: Span) -> Code:
        """A tail that several ways lead to, short enough to repeat."""
        if _only_returns(tail) or (not tail.statements and isinstance(tail.exit, Jump) and tail.exit.by is None):
            return tail
        return Code((), Jump(span, Chunk(span, tail)), tail.risk)


def _only_returns(code: Code) -> bool:
    return not code.statements and isinstance(code.exit, ir.Return)


def _is_last(call: ir.Call, tail: Code) -> bool:
    """Whether the callee can return straight to this function's caller. It cannot if the caller's frame is needed to
    catch an `end`, to measure recursion, or to give a built-in's question its line."""
    callee, end = call.function, tail.exit
    if (
        tail.statements
        or not isinstance(end, ir.Return)
        or call.catches
        or callee.checks_depth
        or callee.span is BUILT_IN
    ):
        return False
    return end.value is call.target or (isinstance(end.value, ir.Const) and end.value.type is callee.result is NOTHING)


def _risk_before(statement: ir.Stmt, tail: Code, exits: _LoopExits | None) -> Risk:
    if isinstance(statement, ir.EndOfMove):
        return Risk.SAFE
    if fails(statement):
        return Risk.RISKY
    risks = [tail.risk]
    if ir.has_return(statement):
        risks.append(Risk.INHERITED)
    if exits and _leaves_loop(statement):
        risks += exits.after.risk, exits.again.risk
    return max(risks)


def _leaves_loop(statement: ir.Stmt) -> bool:
    """Whether it has a `Break` or `Continue` that belongs to the loop around it."""
    if isinstance(statement, ir.Loop | ir.ForEach):
        return False
    inner = (inner for body in ir.bodies_of(statement) for inner in body)
    return isinstance(statement, ir.Break | ir.Continue) or any(map(_leaves_loop, inner))


def _find_live_variables(chunks: list[Chunk]) -> None:
    needs: dict[Chunk, Known] = {}
    leads: dict[Chunk, list[tuple[Chunk, Known]]] = {}
    for chunk in chunks:
        needs[chunk], leads[chunk] = _needs(chunk)
    size = -1
    while size != (size := sum(map(len, needs.values()))):
        for chunk in chunks:
            for following, known in leads[chunk]:
                needs[chunk] |= needs[following] - known
    for chunk in chunks:
        chunk.live = sorted(needs[chunk], key=lambda variable: variable.number)


def _needs(chunk: Chunk) -> tuple[Known, list[tuple[Chunk, Known]]]:
    """What a chunk reads itself, and each chunk that it leads to with what it has set by then."""
    liveness, leads = Liveness(), []

    def walk(code: Code, at_start: Known) -> None:
        known, end = liveness.walk(code.plain_statements, set(at_start)), code.exit
        if known is None:
            return
        if isinstance(end, Fork):
            test = end.test
            liveness.read(known, *((test.items, test.position) if isinstance(test, NextItem) else (test,)))
            walk(end.then, known | {test.target} if isinstance(test, NextItem) else known)
            walk(end.otherwise, known)
        elif leaving := end.by if isinstance(end, Jump | TailCall) else end:
            liveness.read(known, *ir.operands_of(leaving))
        if isinstance(end, Jump):
            leads.append((end.chunk, known))

    # A question's functions read the same frame as the code that follows its answer.
    if chunk.cause:
        liveness.walk_thunks(chunk.cause, set())
    walk(chunk.code, {chunk.cause.target} if chunk.cause and chunk.cause.target else set())
    return liveness.needed, leads
