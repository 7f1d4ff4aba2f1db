"""What can be known about the lowered functions before play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulewright.compiler import ir
from rulewright.runtime.builtins import boards
from rulewright.runtime.builtins.table import needs_of
from rulewright.runtime.world import World

_MOST_SLOTS_IN_A_KEY = 40


@dataclass
class Reads:
    """The whole of the state on which a value depends."""

    by_seat: list[list[int]]
    """The slots, when that seat is `me`."""
    has_loops: bool = False

    @property
    def is_the_tables(self) -> bool:
        return all(slots == self.by_seat[0] for slots in self.by_seat)

    def add(self, by_seat: list[list[int]]) -> None:
        self.by_seat = [sorted({*old, *new}) for old, new in zip(self.by_seat, by_seat, strict=True)]


class Analysis:
    def __init__(self, functions: Iterable[ir.Function], world: World) -> None:
        self.world = world
        self.callees = {function: set(ir.functions_in(function.body)) for function in functions}
        self.recursive = {function for function in self.callees if function in self._reachable_from(function)}
        self.pausing: set[ir.Function] = set()
        self.failing: set[ir.Function] = set()
        self._grow(self.pausing, self.pauses)
        self._grow(self.failing, self.fails)
        self.depth_checked = (self.recursive - self.pausing) | self._closing_cycles()
        """Counting the depth of a function that can pause is dear, so only one in each circle of calls does."""
        self._reads: dict[ir.Function, Reads | None] = {}

    def _reachable_from(self, start: ir.Function) -> set[ir.Function]:
        found: set[ir.Function] = set()
        pending = [start]
        while pending:
            new = self.callees[pending.pop()] - found
            found |= new
            pending += new
        return found

    def _closing_cycles(self) -> set[ir.Function]:
        """The functions that a walk through the calls meets again while it is inside them."""
        is_open: dict[ir.Function, bool] = {}
        found = set()

        def walk(function: ir.Function) -> None:
            if function not in is_open:
                is_open[function] = True
                for callee in sorted(self.callees[function] & self.recursive, key=lambda callee: callee.number):
                    walk(callee)
                is_open[function] = False
            elif is_open[function]:
                found.add(function)

        for function in self.callees:
            walk(function)
        return found

    def _grow(self, members: set[ir.Function], test: Callable[[ir.Stmt], bool]) -> None:
        """Add the functions with a statement that passes the test, until there are no more."""
        latest_first = list(reversed(self.callees))
        size = -1
        while size != len(members):
            size = len(members)
            for function in latest_first:
                if function not in members and any(map(test, function.body)):
                    members.add(function)

    def pauses(self, statement: ir.Stmt) -> bool:
        match statement:
            case ir.Ask():
                return True
            case ir.Call():
                return statement.function in self.pausing
            case ir.Run():
                return "parent" in needs_of(statement.value.function)
        return any(self.pauses(inner) for body in ir.bodies_of(statement) for inner in body)

    def fails(self, statement: ir.Stmt) -> bool:
        """Whether every way through the statement might be a dead end."""
        match statement:
            case ir.Fail():
                return True
            case ir.Assured():
                return False
            case ir.Ask():
                return statement.can_be_empty
            case ir.Call():
                return statement.function in self.failing
            case ir.Run():
                return statement.can_fail
        return any(self.fails(inner) for body in ir.bodies_of(statement) for inner in body)

    def worth_remembering(self, function: ir.Function) -> Reads | None:
        reads = self._reads_of(function) if function.is_value else None
        return reads if reads and reads.has_loops and len(reads.by_seat[0]) <= _MOST_SLOTS_IN_A_KEY else None

    def _reads_of(self, function: ir.Function) -> Reads | None:
        if function not in self._reads:
            self._reads[function] = None if function in self.recursive else self._find_reads(function)
        return self._reads[function]

    def _find_reads(self, function: ir.Function) -> Reads | None:
        """None unless each slot that it reads is one of a few that are fixed, or are fixed for each `me`."""
        reads, me = Reads([[]] * self.world.seats), function.parameters[0]
        for statement in ir.statements_in(function.body):
            if isinstance(statement, ir.Write | ir.Run | ir.Call):
                return None
            reads.has_loops |= isinstance(statement, ir.Loop | ir.ForEach | ir.Define)
            for part in ir.parts_of(*ir.operands_of(statement)):
                match part:
                    case ir.Op("slot", (index,)):
                        found = self._slots_at(index, me)
                    case ir.Native(boards.pieces, (index,)):
                        found = self._slots_at(index, me)
                        found = found and [[cell for board in own for cell in self.world.cells[board]] for own in found]
                    case ir.Invoke():
                        inner = self._reads_of(part.function)
                        found = inner.by_seat if inner and (inner.is_the_tables or part.operands[0] is me) else None
                    case ir.Probe():
                        return None
                    case ir.Native() if "machine" in needs_of(part.function):
                        return None
                    case _:
                        continue
                if found is None:
                    return None
                reads.add(found)
        return reads

    def _slots_at(self, index: ir.Expr, me: ir.Var) -> list[list[int]] | None:
        """For each seat, all that the index may come to."""
        match index:
            case ir.Const(value=int(slot)):
                return [[slot]] * self.world.seats
            case ir.Op("item", (ir.Const(value=ir.Columns() as columns), _)):
                return [[*columns.values()]] * self.world.seats
            case ir.Op("+", (column, holder)) if holder is me and (found := self._slots_at(column, me)):
                return [[slot + seat for slot in own] for seat, own in enumerate(found)]
        return None
