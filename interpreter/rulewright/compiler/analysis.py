"""What can be known about the lowered functions before play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rulewright.compiler import ir
from rulewright.runtime.builtins.table import needs_of


@dataclass
class Reads:
    """The whole of the state on which a value depends."""

    table_slots: set[int] = field(default_factory=set)
    player_columns: set[int] = field(default_factory=set)
    has_loops: bool = False


class Analysis:
    def __init__(self, functions: Iterable[ir.Function]) -> None:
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
        return reads if reads and reads.has_loops else None

    def _reads_of(self, function: ir.Function) -> Reads | None:
        if function not in self._reads:
            self._reads[function] = None if function in self.recursive else self._find_reads(function)
        return self._reads[function]

    def _find_reads(self, function: ir.Function) -> Reads | None:
        """None unless each slot that it reads is fixed, or is `me`'s in a fixed column."""
        reads, me = Reads(), function.parameters[0]
        for statement in ir.statements_in(function.body):
            if isinstance(statement, ir.Write | ir.Run | ir.Call):
                return None
            reads.has_loops |= isinstance(statement, ir.Loop | ir.ForEach | ir.Define)
            for part in ir.parts_of(*ir.operands_of(statement)):
                match part:
                    case ir.Op("slot", (ir.Const(slot),)):
                        reads.table_slots.add(slot)
                    case ir.Op("slot", (ir.Op("+", (ir.Const(column), holder)),)) if holder is me:
                        reads.player_columns.add(column)
                    case ir.Op("slot") | ir.Probe():
                        return None
                    case ir.Native() if "machine" in needs_of(part.function):
                        return None
                    case ir.Invoke():
                        inner = self._reads_of(part.function)
                        if inner is None or (inner.player_columns and part.operands[0] is not me):
                            return None
                        reads.table_slots |= inner.table_slots
                        reads.player_columns |= inner.player_columns
        return reads
