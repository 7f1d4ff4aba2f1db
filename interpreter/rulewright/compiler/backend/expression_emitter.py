"""The IR's expressions as instructions."""

from collections import defaultdict
from collections.abc import Sequence
from typing import assert_never

from rulewright import ir
from rulewright.compiler.backend.instructions import Entry, Frame, Label, Operand, Register
from rulewright.compiler.backend.listing import Listing
from rulewright.core import NATIVES
from rulewright.core.bytecode import Host, Op
from rulewright.ir.primitives import Primitive
from rulewright.runtime.static_tables import StaticTables

_INSTRUCTIONS = {
    "+": Op.ADD, "-": Op.SUBTRACT, "at": Op.AT, "list []": Op.ITEM, "length": Op.LENGTH, "count": Op.LENGTH,
    "first": Op.FIRST, "last": Op.LAST, "by_number": Op.ENTRY, "by_name": Op.ENTRY, "frozen": Op.FINISH,
}  # fmt: skip
"""The primitives that have instructions of their own."""

_COMPARISONS = {
    "<": (Op.IF_LESS, 1, 1), ">": (Op.IF_LESS, 1, -1), ">=": (Op.IF_LESS, -1, 1), "<=": (Op.IF_LESS, -1, -1),
    "==": (Op.IF_EQUAL, 1, 1), "!=": (Op.IF_EQUAL, -1, 1), "empty": (Op.IF_EMPTY, 1, 1), "in": (Op.IF_IN, 1, 1),
}  # fmt: skip
"""For each, the instruction that tests it; -1 if `yes` and `no` swap; and -1 if the operands do."""
_TESTS = {*_COMPARISONS, "not", "true", "some", "in_set"}
_NO_TUPLES = ("int", "piece", "bool", "name", "never")


def only_item(items: ir.Expr) -> ir.Expr | None:
    match items:
        case ir.Build(operands=(item,)):
            return item
        case ir.Const(value=(value,)):
            return ir.Const(items.type.item, value)
    return None


class ExpressionEmitter:
    def __init__(self, tables: StaticTables) -> None:
        self.tables, self.listing, self.registers = tables, Listing(), Frame()
        self.entries: dict[ir.Function, Entry] = defaultdict(Entry)
        self.starters: dict[ir.Function, Entry] = defaultdict(Entry)
        """For the function of a block, the code that starts it on top of a frame."""
        self.hosts: dict[Primitive, int] = {}
        self.is_watched, self.most_arguments = False, 2
        self._in_use: list[int] = []
        self._as_lists: dict[int, tuple[object, int, tuple[object, ...]]] = {}
        """By `id`, each constant map or set of numbers, with its least key and a list that starts at that."""

    def temporary(self) -> Register:
        """A register that is good until `free_temporaries`."""
        self._in_use.append((register := self.registers.temporary()).index)
        return register

    def free_temporaries(self) -> None:
        self.registers.spare += reversed(self._in_use)
        self._in_use.clear()

    def operand(self, e: ir.Expr) -> Operand:
        """Where the value can be read, once any code that this writes has run."""
        match e:
            case ir.Var():
                return self.registers.of(e)
            case ir.Const():
                return self.listing.constant(e.value)
            case ir.Cast():
                return self.operand(e.operands[0])
            case ir.Op(primitive=Primitive(name="present")):
                self.listing.add(Op.PRESENT, None, checked := self.operand(e.operands[0]), self.operand(e.operands[1]))
                return checked
            case ir.Load(operands=(ir.Const(value=index),)) if self._is_plain_slot(e.column.base + index):
                return int(e.column.base + index)
        self.compute(e, register := self.temporary())
        return register

    def _is_plain_slot(self, slot: int) -> bool:
        """Whether it may be an operand, which the core reads without a check and without taking note."""
        return not self.is_watched and 0 <= slot < len(self.tables.initial) and slot not in self.tables.secret_slots

    def operands(self, expressions: Sequence[ir.Expr]) -> list[Operand]:
        return [*map(self.operand, expressions)]

    def compute(self, e: ir.Expr, target: Register) -> None:
        """Put the value in a register. That is written last, so the expression may read it."""
        add = self.listing.add
        match e:
            case ir.Var() | ir.Const():
                add(Op.MOVE, target, self.operand(e))
            case ir.Op():
                self.operation(e, target)
            case ir.Cast():
                self.compute(e.operands[0], target)
            case ir.Load(operands=(ir.Const(value=index),)) if self._is_plain_slot(e.column.base + index):
                add(Op.MOVE, target, self.operand(e))
            case ir.Load():
                add(Op.LOAD, target, *self.slot(e.column, e.operands[0]))
            case ir.Build() if e.type.kind == "buffer":
                add(Op.BEGIN, target)
            case ir.Build():
                self.tuple_of(target, self.operands(e.operands))
            case ir.GetField():
                add(Op.FIELD, target, self.operand(e.operands[0]), e.position)
            case ir.Phrase():
                shown, constant = iter(self.operands(e.operands)), self.listing.constant
                parts = [
                    constant(part) if isinstance(part, str) else self.new_tuple([constant(part[0]), next(shown)])
                    for part in e.parts
                ]
                self.tuple_of(target, parts)
            case ir.Select():
                self.one_of(target, *e.operands)
            case ir.Evaluate():
                self.call(Op.CALL, target, self.entries[e.function], self.operands(e.operands))
            case ir.Closure():
                self.tuple_of(target, self.block(e.function, e.operands))
            case ir.CanFinish(operands=(player, *operands)) if e.function.can_fail:
                given = [self.operand(player), self.new_tuple(self.block(e.function, operands))]
                self.native("can_finish", target, given)
            case ir.CanFinish():
                self.compute(ir.TRUE, target)
            case _:
                assert_never(e)

    def one_of(self, target: Register, test: ir.Expr, then: ir.Expr, otherwise: ir.Expr) -> None:
        self.branch(test, yes := Label(), no := Label())
        self.listing.place(yes)
        self.compute(then, target)
        self.listing.jump(end := Label())
        self.listing.place(no)
        self.compute(otherwise, target)
        self.listing.place(end)

    def operation(self, e: ir.Op, target: Register) -> None:
        add, primitive, name = self.listing.add, e.primitive, e.primitive.name
        if name in _TESTS:
            self.one_of(target, e, ir.TRUE, ir.FALSE)
        elif name == "present":
            add(Op.MOVE, target, self.operand(e))
        elif name == "append":
            add(Op.APPEND, None, self.operand(e.operands[1]))
        elif name == "concatenated" and (last := only_item(e.operands[1])):
            add(Op.WITH, target, self.operand(e.operands[0]), self.operand(last))
        elif name == "by_number" and isinstance(table := e.operands[0], ir.Const):
            add(Op.LOOKUP, target, self.operand(e.operands[1]), *self.as_a_list(table))
        elif op := _INSTRUCTIONS.get(name):
            add(op, target, *self.operands(e.operands))
        elif primitive.is_in_core:
            self.native(primitive.implementation.__name__, target, self.operands(e.operands))
        else:
            host = self.hosts.setdefault(primitive, len(Host) + len(self.hosts))
            self.call(
                Op.HOST if primitive.access == "state" else Op.CACHED_HOST, target, host, self.operands(e.operands)
            )

    def as_a_list(self, table: ir.Const) -> tuple[int, int]:
        """For a map or a set of numbers: the least of them, and the operand of a list that starts at that."""
        if id(keys := table.value) not in self._as_lists:
            numbers = range(min(keys, default=0), max(keys, default=0) + 1)
            listed = tuple(map(keys.get if isinstance(keys, dict) else keys.__contains__, numbers))
            self._as_lists[id(keys)] = keys, numbers.start, listed
        _, least, listed = self._as_lists[id(keys)]
        return least, self.listing.constant(listed)

    def branch(self, e: ir.Expr, yes: Label, no: Label) -> None:
        """Go on at one label or the other. None counts as false."""
        listing = self.listing
        match e:
            case ir.Const():
                listing.jump(yes if e.value else no)
            case ir.Op(primitive=Primitive(name=name)) if name in _TESTS:
                self.test(name, e.operands, yes, no)
            case ir.Select(operands=(test, then, otherwise)):
                self.branch(test, first := Label(), second := Label())
                listing.place(first)
                self.branch(then, yes, no)
                listing.place(second)
                self.branch(otherwise, yes, no)
            case _:
                listing.test(Op.IF_SAME, yes, no, self.operand(e), listing.constant(True))

    def test(self, name: str, operands: Sequence[ir.Expr], yes: Label, no: Label) -> None:
        listing, subject = self.listing, operands[0]
        if name in ("not", "true"):
            self.branch(subject, *((no, yes) if name == "not" else (yes, no)))
        elif name == "some":
            listing.test(Op.IF_SAME, no, yes, self.operand(subject), listing.constant(None))
        elif name == "in_set":
            members = operands[1]
            assert isinstance(members, ir.Const)
            least, count = min(members.value, default=0), len(members.value)
            if max(members.value, default=-1) == least + count - 1:
                listing.test(Op.IF_BETWEEN, yes, no, self.operand(subject), least, count)
            else:
                listing.test(Op.IF_MEMBER, yes, no, self.operand(subject), *self.as_a_list(members))
        else:
            op, outcomes, order = _COMPARISONS[name]
            if op == Op.IF_EQUAL and any(one.type.sure.kind in _NO_TUPLES for one in operands):
                op = Op.IF_SAME
            first, second = (yes, no)[::outcomes]
            listing.test(op, first, second, *self.operands(operands)[::order])

    def slot(self, column: ir.Column, index: ir.Expr) -> tuple[int, Operand]:
        """A base, and the operand that is to be added to it."""
        match index:
            case ir.Op(primitive=Primitive(name="+"), operands=(ir.Const(value=more), rest)) if abs(more) < 2**24:
                return column.base + more, self.operand(rest)
        return column.base, self.operand(index)

    def tuple_of(self, target: Register, operands: Sequence[Operand]) -> None:
        if operands:
            self.listing.add(Op.TUPLE, target, len(operands), *operands)
        else:
            self.listing.add(Op.MOVE, target, self.listing.constant(()))

    def new_tuple(self, operands: Sequence[Operand]) -> Register:
        self.tuple_of(register := self.temporary(), operands)
        return register

    def block(self, function: ir.Function, operands: Sequence[ir.Expr]) -> list[Operand]:
        return [self.listing.constant(self.starters[function]), *self.operands(operands)]

    def call(self, op: Op, target: Register | None, callee: int | Entry, operands: Sequence[Operand]) -> None:
        if op == Op.CALL and isinstance(callee, Entry):
            self.registers.callees.append(callee)
        self.most_arguments = max(self.most_arguments, len(operands))
        self.listing.add(op, target, callee, len(operands), *operands)

    def native(self, name: str, target: Register, operands: Sequence[Operand]) -> None:
        number, count = NATIVES[name]
        assert count == len(operands), name
        self.listing.add(Op.NATIVE + number, target, count, *operands)
