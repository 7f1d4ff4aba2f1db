"""The IR's functions and statements as instructions.

A function that can pause takes its caller's frame before its parameters, and returns a frame: one that waits, or its
caller's. Each place at which it is resumed is an entry of its own, which takes the frame and an answer or a result.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from rulewright import ir
from rulewright.compiler.backend.cfg import (
    Checkpoint,
    Chunk,
    Code,
    Exit,
    Fork,
    Jump,
    NextItem,
    Risk,
    TailCall,
    can_spin,
)
from rulewright.compiler.backend.continuations import Cutter
from rulewright.compiler.backend.expression_emitter import ExpressionEmitter, only_item
from rulewright.compiler.backend.instructions import Entry, Frame, Label, Operand, Register
from rulewright.core.bytecode import CHANCE, CHOICE, LOCALS, PARENT, RISKY, RUNNING, Op
from rulewright.ir.liveness import read_before_set
from rulewright.ir.locations import BUILT_IN, chain_of
from rulewright.ir.value_types import PLANS
from rulewright.runtime.frames import Point
from rulewright.runtime.static_tables import StaticTables

_ANY_ROUNDS = 2**31 - 1
_SHORT = 100
_LOOKUPS = ("by_number", "by_name", "at", "list []", "present", "all_present", "neighbours", "first", "last")
"""Primitives that give a list without making one."""


@dataclass
class Pause:
    """A point, with the code that goes on from it and the functions of its question."""

    point: Point
    ask: ir.Ask | None
    resume: Entry = field(default_factory=Entry)
    thunks: dict[str, Entry] = field(default_factory=dict)


class Emitter(ExpressionEmitter):
    def __init__(self, tables: StaticTables) -> None:
        super().__init__(tables)
        self.pauses: dict[Chunk, Pause] = {}
        self._joins: dict[Chunk, Label] = defaultdict(Label)
        self._first = self.temporary()
        """The first parameter. In a function that can pause, it is the frame to return to."""
        self._loops: list[tuple[Label, Label]] = []
        """Where `Continue` and `Break` lead."""
        self._thunks: list[tuple[Entry, ir.Thunk, int, Sequence[ir.Var]]] = []
        """Those still to be written, each with where the variables that it needs start in its first argument."""

    def emit(self, functions: Sequence[ir.Function], watched: Container[ir.Function]) -> None:
        """The core must see every slot that the `watched` functions read."""
        for function in functions:
            self.listing.span, self.is_watched = function.span, function in watched
            self.pausing_function(function) if function.can_pause else self.plain_function(function)
            while self._thunks:
                self.thunk(*self._thunks.pop())
        for function, entry in self.starters.items():
            self.starter(function, entry)

    # ---- Functions

    def begin(self, entry: Entry, parameters: Sequence[ir.Var | None], frame: Frame) -> list[Register]:
        """Start a new function. Gives the registers of its parameters."""
        self.free_temporaries()
        self.registers = frame
        self.listing.enter(entry, frame)
        given = [frame.of(parameter) if parameter else frame.new() for parameter in parameters]
        for register in given:
            register.uses += 1  # its caller names it
        self._first = given[0] if given else frame.new()
        return given

    def plain_function(self, function: ir.Function) -> None:
        entry = self.wrapped(function) if function.memo or function.checks_depth else self.entries[function]
        self.begin(entry, function.parameters, Frame(collects=_has_collecting_loop(function.body)))
        self.statements([*function.body, ir.Return(function.span, ir.NONE)])

    def wrapped(self, function: ir.Function) -> Entry:
        """Write an entry that remembers the function's results, or counts its depth. Gives the one for its body."""
        self.listing.span, inner = BUILT_IN, Entry()
        given: list[Operand] = [*self.begin(self.entries[function], function.parameters, Frame())]
        if reads := function.memo:
            loads = [ir.load(ir.Column("", slot, function.result)) for slot in sorted(reads.table_slots)]
            for base in sorted(reads.player_columns):
                loads.append(ir.Load(function.result, (function.parameters[0],), ir.Column("", base, function.result)))
            given.append(self.new_tuple(self.operands(loads)))
        self.call(Op.CACHED_RUN if reads else Op.COUNTED_RUN, result := self.temporary(), inner, given)
        self.listing.add(Op.RETURN, None, result)
        self.listing.span = function.span
        return inner

    def pausing_function(self, function: ir.Function) -> None:
        cutter, listing = Cutter(function), self.listing
        self.pauses |= {chunk: _pause_for(chunk) for chunk in cutter.chunks if chunk.cause}
        spinning = [chunk for chunk in cutter.chunks if chunk.is_head and can_spin(chunk)]
        codes = [cutter.entry, *(chunk.code for chunk in cutter.chunks)]
        collects = bool(spinning) or any(_has_collecting_loop(code.all_plain_statements()) for code in codes)
        parameters: list[ir.Var | None] = [*function.parameters] or [None]
        self.begin(self.entries[function], [None, *parameters], Frame(True, collects))
        if function.checks_depth:
            self.native("check_depth", self.temporary(), [self._first])
        self.code(cutter.entry)
        for chunk in cutter.chunks:
            listing.span, listing.stretch = chunk.span, chunk
            if chunk.cause:
                self.resumption(chunk)
            else:
                listing.place(self._joins[chunk])
                if chunk in spinning:
                    listing.add(Op.COLLECT, None)
            self.code(chunk.code)

    def resumption(self, chunk: Chunk) -> None:
        """The frame comes in the register for the caller's, and the answer in that for the first parameter."""
        pause, of = self.pauses[chunk], self.registers.of
        self.listing.enter(pause.resume, self.registers)
        target = self.register_for(chunk.cause.target if chunk.cause else None)
        self.listing.add(Op.RESTORE, target, self._first, len(chunk.live), *map(of, chunk.live))
        for name, thunk in pause.ask.thunks.items() if pause.ask else ():
            self._thunks.append((pause.thunks.setdefault(name, Entry()), thunk, LOCALS, chunk.live))

    def thunk(self, entry: Entry, thunk: ir.Thunk, start: int, variables: Sequence[ir.Var]) -> None:
        """It takes a frame or a closure, and then its parameter."""
        self.listing.span = thunk.body[0].span
        self.begin(entry, [None, thunk.parameter], Frame(collects=_has_collecting_loop(thunk.body)))
        needed = read_before_set(thunk.body) - {thunk.parameter}
        for position, variable in enumerate(variables, start):
            if variable in needed:
                self.listing.add(Op.FIELD, self.registers.of(variable), self._first, position)
        self.statements(thunk.body)

    def starter(self, function: ir.Function, entry: Entry) -> None:
        """It takes a block, and the frame on top of which to run it."""
        self.listing.span = BUILT_IN
        block, caller, *given = self.begin(entry, [None, None, *function.parameters], Frame(function.can_pause))
        self.listing.add(Op.UNPACK, None, block, 1, len(given), *given)
        if function.can_pause:
            self.call(Op.TAIL_CALL, None, self.entries[function], [caller, *given])
        else:
            self.call(Op.CALL, block, self.entries[function], given)
            self.listing.add(Op.RESUME, None, block, caller)

    def returning_to_parent(self) -> Entry:
        """The code of a point that does nothing."""
        frame, _ = self.begin(entry := Entry(), [None, None], Frame())
        self.listing.add(Op.FIELD, frame, frame, PARENT)
        self.listing.add(Op.RETURN, None, frame)
        return entry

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
            case Fork(test=test):
                yes, no = Label(), Label()
                if isinstance(test, NextItem):
                    self.listing.test(Op.NEXT, yes, no, *self.operands([test.target, test.items, test.position]))
                else:
                    self.branch(test, yes, no)
                self.listing.place(yes)
                self.code(end.then)
                self.listing.place(no)
                self.code(end.otherwise)
            case TailCall(by=call):
                self.tail_call(call, self._first)
            case Jump(by=ir.Ask() as ask):
                frame = self.frame(end.chunk, ask.value)
                self.listing.add(Op.RETURN_TUPLE, None, len(frame), *frame)
            case Jump(by=ir.Call() as call):
                self.tail_call(call, self.new_tuple(self.frame(end.chunk, ir.NONE)))
            case Jump():
                self.listing.jump(self._joins[end.chunk])
            case _:
                assert_never(end)

    def tail_call(self, call: ir.Call, caller: Register) -> None:
        self.call(Op.TAIL_CALL, None, self.entries[call.function], [caller, *self.operands(call.operands)])

    def frame(self, chunk: Chunk, player: ir.Expr) -> list[Operand]:
        head: list[Operand] = [
            self.listing.constant(self.pauses[chunk].point),
            self._first,
            self.is_risky(chunk.code.risk),
        ]
        return [*head, *self.operands([player, *chunk.live])]

    def is_risky(self, risk: Risk) -> Operand:
        if risk != Risk.INHERITED:
            return self.listing.constant(risk == Risk.RISKY)
        self.listing.add(Op.FIELD, register := self.temporary(), self._first, RISKY)
        return register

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
                add(Op.STORE, None, *self.slot(s.column, s.index), value)
            case ir.Call():
                self.call(Op.CALL, self.register_for(s.target), self.entries[s.function], self.operands(s.operands))
            case ir.UseFuel():
                add(Op.USE_FUEL, None, self.operand(s.value))
            case ir.If():
                self.conditional(s)
            case ir.Loop() | ir.ForEach():
                self.loop(s)
            case ir.NoFail():
                self.statements(s.body)
            case ir.Break() | ir.Continue():
                listing.jump(self._loops[-1][isinstance(s, ir.Break)])
            case ir.Return() if self.registers.can_pause:
                add(Op.RESUME, None, self.operand(s.value), self._first)
            case ir.Return():
                add(Op.RETURN, None, self.operand(s.value))
            case ir.Unwind():
                self.native("unwind", self._first, [self._first, listing.constant(s.scope)])
                add(Op.RETURN, None, self._first)
            case ir.Fail():
                listing.test(Op.IF_EXPLAINING, explained := Label(), silent := Label())
                listing.place(silent)
                add(Op.FAIL, None)
                listing.place(explained)
                self.statements(s.body)
                listing.span = s.span
                add(Op.FAIL_BECAUSE, None, self.operand(s.value))
            case ir.EndOfMove():
                add(Op.END_OF_MOVE, None)
            case Checkpoint():
                add(Op.CHECKPOINT, None, self.is_risky(s.risk))
            case ir.Define(thunk=thunk):
                captured = sorted(read_before_set(thunk.body) - {thunk.parameter}, key=lambda one: one.number)
                self._thunks.append((entry := Entry(), thunk, 1, captured))
                self.tuple_of(self.registers.of(s.target), [listing.constant(entry), *self.operands(captured)])
            case ir.Ask():
                raise AssertionError("a question always ends a chunk")
            case _:
                assert_never(s)

    def register_for(self, target: ir.Var | None) -> Register:
        return self.registers.of(target) if target else self.temporary()

    def conditional(self, s: ir.If) -> None:
        self.branch(s.value, yes := Label(), no := Label())
        self.listing.place(yes)
        self.statements(s.body)
        end = Label()
        if s.otherwise:
            self.listing.jump(end)
        self.listing.place(no)
        self.statements(s.otherwise)
        self.listing.place(end)

    def loop(self, s: ir.Loop | ir.ForEach) -> None:
        listing, registers = self.listing, self.registers
        start, again, end = Label(), Label(), Label()
        if isinstance(s, ir.ForEach):
            item, items, position = registers.of(s.target), registers.temporary(), registers.temporary()
            free_rounds = _ANY_ROUNDS if s.free_rounds is None else s.free_rounds
            listing.test(Op.FOR, start, end, item, items, position, self.operand(s.value), free_rounds)
        listing.place(start)
        outer, listing.stretch = listing.stretch, start
        if _collects(s):
            listing.add(Op.COLLECT, None)
        self._loops.append((again, end))
        self.statements(s.body)
        self._loops.pop()
        listing.place(again)
        listing.span, listing.stretch = s.span, outer
        if isinstance(s, ir.ForEach):
            listing.test(Op.NEXT, start, end, item, items, position)
            registers.spare += position.index, items.index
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
