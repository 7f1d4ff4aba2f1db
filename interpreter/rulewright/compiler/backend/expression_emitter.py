"""The IR's expressions as instructions."""

from collections import defaultdict
from collections.abc import Sequence
from typing import assert_never

from rulewright import ir
from rulewright.compiler.backend.listing import Label, Listing, Registers, operand_in
from rulewright.core import NATIVES
from rulewright.core.bytecode import Bank, Host, Op
from rulewright.ir.primitives import Primitive
from rulewright.runtime.static_tables import StaticTables

_INSTRUCTIONS = {
    "+": Op.ADD, "-": Op.SUBTRACT, "at": Op.AT, "list []": Op.ITEM, "length": Op.LENGTH, "count": Op.LENGTH,
    "first": Op.FIRST, "last": Op.LAST, "present": Op.PRESENT, "by_number": Op.ENTRY, "by_name": Op.ENTRY,
}  # fmt: skip
"""The primitives that have instructions of their own."""
_JUMPS = {
    "<": (Op.IF_LESS, True, 1), ">": (Op.IF_LESS, True, -1),
    ">=": (Op.IF_LESS, False, 1), "<=": (Op.IF_LESS, False, -1),
    "==": (Op.IF_EQUAL, True, 1), "!=": (Op.IF_EQUAL, False, 1), "empty": (Op.IF_EMPTY, True, 1),
    "in": (Op.IF_IN, True, 1), "in_set": (Op.IF_IN_SET, True, 1),
}  # fmt: skip
"""For a test that a jump can make: the instruction, its outcome when the test holds, and -1 if the operands swap."""


def only_item(items: ir.Expr) -> ir.Expr | None:
    match items:
        case ir.Build(operands=(item,)):
            return item
        case ir.Const(value=(value,)):
            return ir.Const(items.type.item, value)
    return None


class ExpressionEmitter:
    def __init__(self, tables: StaticTables) -> None:
        self.tables, self.listing, self.registers = tables, Listing(), Registers()
        self.entries: dict[ir.Function, Label] = defaultdict(Label)
        self.starters: dict[ir.Function, Label] = defaultdict(Label)
        """For the function of a block, the code that starts it on top of a frame."""
        self.hosts: dict[Primitive, int] = {}
        self.is_watched = False
        self._in_use: list[int] = []

    def temporary(self) -> int:
        """A register that is good until `free_temporaries`."""
        self._in_use.append(self.registers.temporary())
        return self._in_use[-1]

    def free_temporaries(self) -> None:
        self.registers.spare += reversed(self._in_use)
        self._in_use.clear()

    def operand(self, e: ir.Expr) -> int:
        """Where the value can be read, once any code that this writes has run."""
        match e:
            case ir.Var():
                return operand_in(Bank.REGISTER, self.registers.of(e))
            case ir.Const():
                return self.listing.constant(e.value)
            case ir.Cast():
                return self.operand(e.operands[0])
            case ir.Load(operands=(ir.Const(value=index),)) if self._is_plain_slot(e.column.base + index):
                return operand_in(Bank.SLOT, e.column.base + index)
        self.compute(e, register := self.temporary())
        return operand_in(Bank.REGISTER, register)

    def _is_plain_slot(self, slot: int) -> bool:
        """Whether it may be an operand, which the core reads without a check and without taking note."""
        return not self.is_watched and 0 <= slot < len(self.tables.initial) and slot not in self.tables.secret_slots

    def operands(self, expressions: Sequence[ir.Expr]) -> list[int]:
        return [*map(self.operand, expressions)]

    def compute(self, e: ir.Expr, target: int) -> None:
        """Put the value in a register. That is written last, so the expression may read it."""
        add = self.listing.add
        match e:
            case ir.Var() | ir.Const():
                add(Op.MOVE, target, self.operand(e))
            case ir.Cast():
                self.compute(e.operands[0], target)
            case ir.Op(primitive=Primitive(name="concatenated"), operands=(items, more)) if last := only_item(more):
                add(Op.WITH, target, self.operand(items), self.operand(last))
            case ir.Op():
                self.primitive(e.primitive, target, self.operands(e.operands))
            case ir.Load(operands=(ir.Const(value=index),)) if self._is_plain_slot(e.column.base + index):
                add(Op.MOVE, target, self.operand(e))
            case ir.Load():
                add(Op.LOAD, target, *self.slot(e.column, e.operands[0]))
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
                self.branch(e.operands[0], False, otherwise := Label())
                self.compute(e.operands[1], target)
                self.listing.jump(end := Label())
                self.listing.place(otherwise)
                self.compute(e.operands[2], target)
                self.listing.place(end)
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

    def branch(self, e: ir.Expr, when: bool, target: Label) -> None:
        """Jump if the condition comes out as `when`. None counts as false."""
        listing = self.listing
        match e:
            case ir.Const():
                if bool(e.value) == when:
                    listing.jump(target)
            case ir.Op(primitive=Primitive(name="not" | "true" as name)):
                self.branch(e.operands[0], when == (name == "true"), target)
            case ir.Op(primitive=Primitive(name="some")):
                listing.add(Op.IF_EQUAL, target, not when, self.operand(e.operands[0]), listing.constant(None))
            case ir.Op(primitive=Primitive(name=name)) if name in _JUMPS:
                op, holds, step = _JUMPS[name]
                listing.add(op, target, when == holds, *self.operands(e.operands)[::step])
            case ir.Select(operands=(test, then, otherwise)):
                end = Label()
                if isinstance(then, ir.Const) or isinstance(otherwise, ir.Const):  # an `or`, or an `and`
                    is_or = isinstance(then, ir.Const)
                    settled, rest = (then, otherwise) if is_or else (otherwise, then)
                    assert isinstance(settled, ir.Const)
                    self.branch(test, is_or, target if bool(settled.value) == when else end)
                    self.branch(rest, when, target)
                else:
                    self.branch(test, False, second := Label())
                    self.branch(then, when, target)
                    listing.jump(end)
                    listing.place(second)
                    self.branch(otherwise, when, target)
                listing.place(end)
            case _:
                listing.add(Op.IF_EQUAL, target, when, self.operand(e), listing.constant(True))

    def slot(self, column: ir.Column, index: ir.Expr) -> tuple[int, int]:
        """A base, and the operand that is to be added to it."""
        match index:
            case ir.Op(primitive=Primitive(name="+"), operands=(ir.Const(value=more), rest)) if abs(more) < 2**24:
                return column.base + more, self.operand(rest)
        return column.base, self.operand(index)

    def tuple_of(self, target: int, operands: Sequence[int]) -> None:
        self.listing.add(Op.TUPLE, target, len(operands), *operands)

    def new_tuple(self, operands: Sequence[int]) -> int:
        self.tuple_of(register := self.temporary(), operands)
        return operand_in(Bank.REGISTER, register)

    def block(self, function: ir.Function, operands: Sequence[ir.Expr]) -> list[int]:
        return [self.listing.constant(self.starters[function]), *self.operands(operands)]

    def call(self, op: Op, target: int, callee: int | Label, operands: Sequence[int]) -> None:
        self.listing.add(op, target, callee, *self.arguments(operands))

    def arguments(self, operands: Sequence[int]) -> list[int]:
        self.registers.most_arguments = max(self.registers.most_arguments, len(operands))
        return [len(operands), *operands]

    def native(self, name: str, target: int, operands: Sequence[int]) -> None:
        number, count = NATIVES[name]
        assert count == len(operands), name
        self.call(Op.NATIVE, target, number, operands)

    def primitive(self, primitive: Primitive, target: int, operands: list[int]) -> None:
        if op := _INSTRUCTIONS.get(primitive.name):
            self.listing.add(op, target, *operands)
        elif primitive.name == "append":
            self.listing.add(Op.APPEND, operands[0] // 4, operands[1])
        elif primitive.is_in_core:
            self.native(primitive.implementation.__name__, target, operands)
        else:
            host = self.hosts.setdefault(primitive, len(Host) + len(self.hosts))
            self.call(Op.HOST if primitive.access == "state" else Op.CACHED_HOST, target, host, operands)
