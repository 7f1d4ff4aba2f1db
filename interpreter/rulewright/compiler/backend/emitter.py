"""The IR's functions and statements as instructions.

A function that can pause takes its caller's frame before its parameters, and returns a frame: one that waits, or its
caller's. Each place at which it is resumed is an entry of its own, which takes the frame and an answer or a result.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from rulewright import ir
from rulewright.compiler.backend.cfg import Checkpoint, Chunk, Code, Exit, Fork, Jump, NextItem, Risk, TailCall
from rulewright.compiler.backend.continuations import Cutter
from rulewright.compiler.backend.expression_emitter import ExpressionEmitter, only_item
from rulewright.compiler.backend.listing import Label, Registers, operand_in
from rulewright.core.bytecode import CHANCE, CHOICE, LOCALS, PARENT, RISKY, RUNNING, Bank, Op
from rulewright.ir.liveness import read_before_set
from rulewright.ir.locations import BUILT_IN, chain_of
from rulewright.ir.value_types import PLANS
from rulewright.runtime.frames import Point
from rulewright.runtime.static_tables import StaticTables

_FIRST, _SECOND = (operand_in(Bank.REGISTER, index) for index in range(2))
_ANY_ROUNDS = 2**31 - 1
_SHORT = 100
_LOOKUPS = ("by_number", "by_name", "at", "list []", "present", "all_present", "neighbours", "first", "last")
"""Primitives that give a list without making one."""


@dataclass
class Pause:
    """A point, with the code that goes on from it and the functions of its question."""

    point: Point
    ask: ir.Ask | None
    resume: Label = field(default_factory=Label)
    thunks: dict[str, Label] = field(default_factory=dict)


class Emitter(ExpressionEmitter):
    def __init__(self, tables: StaticTables) -> None:
        super().__init__(tables)
        self.pauses: dict[Chunk, Pause] = {}
        self._joins: dict[Chunk, Label] = defaultdict(Label)
        self._caller: int | None = None
        """In a function that can pause, the register with the frame to return to."""
        self._loops: list[tuple[Label, Label]] = []
        """Where `Continue` and `Break` lead."""
        self._thunks: list[tuple[Label, ir.Thunk, int, Sequence[ir.Var]]] = []
        """Those still to be written, each with where the variables that it needs start in its first argument."""

    def emit(self, functions: Sequence[ir.Function], watched: Container[ir.Function]) -> None:
        """The core must see every slot that the `watched` functions read."""
        for function in functions:
            self.listing.span, self.is_watched = function.span, function in watched
            self.pausing_function(function) if function.can_pause else self.plain_function(function)
            while self._thunks:
                self.thunk(*self._thunks.pop())
        for function, label in self.starters.items():
            self.starter(function, label)

    # ---- Functions

    def begin(self, parameters: Sequence[ir.Var | None]) -> None:
        """The registers of a new function."""
        self.free_temporaries()
        self.registers, self._caller = Registers(), None
        for parameter in parameters:
            self.registers.of(parameter) if parameter else self.registers.new()

    def entry(self, label: Label, collects: bool = False) -> None:
        self.listing.place(label)
        self.listing.add(self.registers.size, self.registers.first_argument, collects and self.registers.first_argument)

    def plain_function(self, function: ir.Function) -> None:
        label = self.wrapped(function) if function.memo or function.checks_depth else self.entries[function]
        self.begin(function.parameters)
        self.entry(label, _has_collecting_loop(function.body))
        self.statements([*function.body, ir.Return(function.span, ir.NONE)])
        self.registers.close()

    def wrapped(self, function: ir.Function) -> Label:
        """Write an entry that remembers the function's results, or counts its depth. Gives the label for its body."""
        self.begin(function.parameters)
        self.listing.span, inner, given = BUILT_IN, Label(), self.operands(function.parameters)
        self.entry(self.entries[function])
        if reads := function.memo:
            loads = [ir.load(ir.Column("", slot, function.result)) for slot in sorted(reads.table_slots)]
            for base in sorted(reads.player_columns):
                loads.append(ir.Load(function.result, (function.parameters[0],), ir.Column("", base, function.result)))
            given.append(self.new_tuple(self.operands(loads)))
        self.call(Op.CACHED_CALL if reads else Op.COUNTED_CALL, result := self.temporary(), inner, given)
        self.listing.add(Op.RETURN, operand_in(Bank.REGISTER, result))
        self.registers.close()
        self.listing.span = function.span
        return inner

    def pausing_function(self, function: ir.Function) -> None:
        cutter, listing, collects = Cutter(function), self.listing, _has_collecting_loop(function.body)
        self.pauses |= {chunk: _pause_for(chunk) for chunk in cutter.chunks if chunk.cause}
        self.begin([None, *function.parameters] if function.parameters else [None, None])
        self._caller = 0
        self.entry(self.entries[function], collects)
        if function.checks_depth:
            self.native("check_depth", self.temporary(), [_FIRST])
        self.code(cutter.entry)
        for chunk in cutter.chunks:
            listing.span = chunk.span
            if chunk.cause:
                self.resumption(chunk, collects)
            else:
                listing.place(self._joins[chunk])
                listing.add(*[Op.COLLECT] * (chunk.is_head and collects))
            self.code(chunk.code)
        self.registers.close()

    def resumption(self, chunk: Chunk, collects: bool) -> None:
        """The frame comes in the register for the caller's, and the answer in that for the first parameter."""
        pause, add, of = self.pauses[chunk], self.listing.add, self.registers.of
        self.entry(pause.resume, collects)
        target = self.register_for(chunk.cause.target if chunk.cause else None)
        add(Op.RESTORE, target, len(chunk.live), *map(of, chunk.live))
        for name, thunk in pause.ask.thunks.items() if pause.ask else ():
            self._thunks.append((pause.thunks.setdefault(name, Label()), thunk, LOCALS, chunk.live))

    def thunk(self, label: Label, thunk: ir.Thunk, start: int, variables: Sequence[ir.Var]) -> None:
        """It takes a frame or a closure, and then its parameter."""
        self.begin([None, thunk.parameter])
        self.listing.span = thunk.body[0].span
        self.entry(label, _has_collecting_loop(thunk.body))
        needed = read_before_set(thunk.body) - {thunk.parameter}
        for position, variable in enumerate(variables, start):
            if variable in needed:
                self.listing.add(Op.FIELD, self.registers.of(variable), _FIRST, position)
        self.statements(thunk.body)
        self.registers.close()

    def starter(self, function: ir.Function, label: Label) -> None:
        """It takes a block, and the frame on top of which to run it."""
        self.begin([None, None, *function.parameters])
        self.listing.span, given = BUILT_IN, self.operands(function.parameters)
        self.entry(label)
        self.listing.add(Op.UNPACK, _FIRST, 1, len(given), *map(self.registers.of, function.parameters))
        self.call(Op.CALL, 0, self.entries[function], [_SECOND, *given] if function.can_pause else given)
        self.listing.add(*((Op.RETURN, _FIRST) if function.can_pause else (Op.RESUME, _FIRST, _SECOND)))
        self.registers.close()

    def returning_to_parent(self) -> Label:
        """The code of a point that does nothing."""
        self.begin([None, None])
        self.entry(label := Label())
        self.listing.add(Op.FIELD, 0, _FIRST, PARENT, Op.RETURN, _FIRST)
        self.registers.close()
        return label

    # ---- Chunks' code

    def code(self, code: Code) -> None:
        self.statements(code.statements)
        self.listing.span = code.exit.span
        self.exit(code.exit)
        self.free_temporaries()

    def exit(self, end: Exit) -> None:
        match end:
            case ir.Return() | ir.Unwind():
                self.statement(end)
            case Fork(test=NextItem() as test):
                of = self.registers.of
                self.listing.add(Op.NEXT, then := Label(), of(test.target), of(test.items), of(test.position))
                self.code(end.otherwise)
                self.listing.place(then)
                self.code(end.then)
            case Fork():
                assert not isinstance(end.test, NextItem)
                self.branch(end.test, False, otherwise := Label())
                self.free_temporaries()
                self.code(end.then)
                self.listing.place(otherwise)
                self.code(end.otherwise)
            case TailCall(by=call):
                self.tail_call(call, _FIRST)
            case Jump(by=ir.Ask() as ask):
                frame = self.frame(end.chunk, ask.value)
                self.listing.add(Op.RETURN_TUPLE, len(frame), *frame)
            case Jump(by=ir.Call() as call):
                self.tail_call(call, self.new_tuple(self.frame(end.chunk, ir.NONE)))
            case Jump():
                self.listing.jump(self._joins[end.chunk])
            case _:
                assert_never(end)

    def tail_call(self, call: ir.Call, caller: int) -> None:
        given = self.arguments([caller, *self.operands(call.operands)])
        self.listing.add(Op.TAIL_CALL, self.entries[call.function], *given)

    def frame(self, chunk: Chunk, player: ir.Expr) -> list[int]:
        head = [self.listing.constant(self.pauses[chunk].point), _FIRST, self.is_risky(chunk.code.risk)]
        return [*head, *self.operands([player, *chunk.live])]

    def is_risky(self, risk: Risk) -> int:
        if risk != Risk.INHERITED:
            return self.listing.constant(risk == Risk.RISKY)
        self.listing.add(Op.FIELD, register := self.temporary(), _FIRST, RISKY)
        return operand_in(Bank.REGISTER, register)

    # ---- Statements

    def statements(self, statements: Sequence[ir.Stmt | Checkpoint]) -> None:
        self.free_temporaries()
        is_real_play = False  # no trial gets past the end of a move, so a second one need not look for that
        pending = [*reversed(statements)]
        while pending:
            statement = pending.pop()
            if is_real_play and isinstance(statement, ir.EndOfMove):
                continue
            is_real_play &= isinstance(statement, ir.Assign | ir.Store)
            is_real_play |= isinstance(statement, ir.EndOfMove)
            self.listing.span = statement.span
            if pending and self.push(statement, pending[-1]):
                pending.pop()
            else:
                self.statement(statement)
            self.free_temporaries()

    def push(self, first: object, second: object) -> bool:
        """Write two statements as one instruction, if they save a list and add to it, as every event does with the
        context."""
        match first, second:
            case (
                ir.Assign(target=saved, value=ir.Load(column=column, operands=(ir.Const(value=0),))),
                ir.Store(index=ir.Const(value=0), value=ir.Op(operands=(before, more)) as joined) as store,
            ) if store.column == column and before is saved and joined.primitive.name == "concatenated":
                if (last := only_item(more)) and saved not in ir.parts_of(last):
                    self.listing.add(Op.PUSH, self.registers.of(saved), column.base, self.operand(last))
                    return True
        return False

    def statement(self, s: ir.Stmt | Checkpoint) -> None:
        listing, add = self.listing, self.listing.add
        match s:
            case ir.Assign() | ir.RunPrimitive():
                self.compute(s.value, self.register_for(s.target))
            case ir.Store():
                value = self.operand(s.value)
                add(Op.STORE, *self.slot(s.column, s.index), value)
            case ir.Call():
                self.call(Op.CALL, self.register_for(s.target), self.entries[s.function], self.operands(s.operands))
            case ir.UseFuel():
                add(Op.USE_FUEL, self.operand(s.value))
            case ir.If():
                self.conditional(s)
            case ir.Loop() | ir.ForEach():
                self.loop(s)
            case ir.NoFail():
                self.statements(s.body)
            case ir.Break() | ir.Continue():
                listing.jump(self._loops[-1][isinstance(s, ir.Break)])
            case ir.Return() if self._caller is not None:
                add(Op.RESUME, self.operand(s.value), _FIRST)
            case ir.Return():
                add(Op.RETURN, self.operand(s.value))
            case ir.Unwind():
                self.native("unwind", 0, [_FIRST, listing.constant(s.scope)])
                add(Op.RETURN, _FIRST)
            case ir.Fail():
                add(Op.IF_EXPLAINING, explained := Label(), True, Op.FAIL)
                listing.place(explained)
                self.statements(s.body)
                listing.span = s.span
                add(Op.FAIL_BECAUSE, self.operand(s.value))
            case ir.EndOfMove():
                add(Op.END_OF_MOVE)
            case Checkpoint():
                add(Op.CHECKPOINT, self.is_risky(s.risk))
            case ir.Define(thunk=thunk):
                captured = sorted(read_before_set(thunk.body) - {thunk.parameter}, key=lambda one: one.number)
                self._thunks.append((label := Label(), thunk, 1, captured))
                self.tuple_of(self.registers.of(s.target), [listing.constant(label), *self.operands(captured)])
            case ir.Ask():
                raise AssertionError("a question always ends a chunk")
            case _:
                assert_never(s)

    def register_for(self, target: ir.Var | None) -> int:
        return self.registers.of(target) if target else self.temporary()

    def conditional(self, s: ir.If) -> None:
        if not s.otherwise and len(s.body) == 1 and isinstance(s.body[0], ir.Break | ir.Continue):
            self.branch(s.value, True, self._loops[-1][isinstance(s.body[0], ir.Break)])
            return
        self.branch(s.value, False, otherwise := Label())
        self.statements(s.body)
        end = Label()
        if s.otherwise:
            self.listing.jump(end)
        self.listing.place(otherwise)
        self.statements(s.otherwise)
        self.listing.place(end)

    def loop(self, s: ir.Loop | ir.ForEach) -> None:
        listing, registers = self.listing, self.registers
        start, again, end = Label(), Label(), Label()
        if isinstance(s, ir.ForEach):
            items, position = registers.temporary(), registers.temporary()
            free_rounds = _ANY_ROUNDS if s.free_rounds is None else s.free_rounds
            listing.add(Op.FOR, end, registers.of(s.target), items, position, self.operand(s.value), free_rounds)
        listing.place(start)
        if _collects(s):
            listing.add(Op.COLLECT)
        self._loops.append((again, end))
        self.statements(s.body)
        self._loops.pop()
        listing.place(again)
        listing.span = s.span
        if isinstance(s, ir.ForEach):
            listing.add(Op.NEXT, start, registers.of(s.target), items, position)
            registers.spare += position, items
        else:
            listing.jump(start)
        listing.place(end)


def _has_collecting_loop(body: ir.Body) -> bool:
    return any(map(_collects, ir.statements_in(body)))


def _collects(statement: ir.Stmt) -> bool:
    """Whether it is a loop that could leave much garbage: one without a fixed end, or a long one that makes lists."""
    if not isinstance(statement, ir.ForEach):
        return isinstance(statement, ir.Loop)
    if statement.free_rounds is None or (isinstance(statement.value, ir.Const) and len(statement.value.value) < _SHORT):
        return False
    return any(map(_makes_a_list, ir.statements_in(statement.body)))


def _makes_a_list(statement: ir.Stmt) -> bool:
    """One that may be long. A function that returns no list leaves no garbage, unless it changes something."""
    made = (part for part in ir.parts_of(*ir.operands_of(statement)) if isinstance(part, ir.Op | ir.Evaluate))
    return isinstance(statement, ir.Call) or any(
        part.type.sure.kind == "list" and not (isinstance(part, ir.Op) and part.primitive.name in _LOOKUPS)
        for part in made
    )


def _pause_for(chunk: Chunk) -> Pause:
    cause, chain = chunk.cause, chain_of(chunk.span)
    span, callers = next(iter(chain), None), chain[1:]
    point = Point(RUNNING, span=span, callers=callers, variables=tuple(variable.type for variable in chunk.live))
    point.counters = tuple((at, one.counts.source_line.strip()) for at, one in enumerate(chunk.live) if one.counts)
    point.holds_secret = any(variable.is_secret for variable in chunk.live)
    point.holds_secret_beside_plans = any(one.is_secret and one.type is not PLANS for one in chunk.live)
    if isinstance(cause, ir.Ask):
        point.waits_for = CHANCE if cause.traits.is_chance else CHOICE
        return Pause(point, cause)
    point.catches = cause.catches if cause else None
    return Pause(point, None)
