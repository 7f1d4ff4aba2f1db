"""Finds out which functions can pause, fail or call themselves, and which values are worth remembering."""

from collections.abc import Sequence
from functools import cache

from rulewright import ir
from rulewright.compiler.lowerer import PossibleCause

CallGraph = dict[ir.Function, list[ir.Function]]
_FREE_CALLS = 1000
_FUEL_FOR_MANY_CALLS = 100


def call_graph(functions: Sequence[ir.Function]) -> CallGraph:
    return {function: list(ir.functions_in(function.body)) for function in functions}


def analyse(calls: CallGraph) -> None:
    """Fill in `can_pause`, `can_fail` and `checks_depth`, and make long chains of calls use fuel."""
    callees_first, closing = _walked(calls)
    while sum(map(_found_more, callees_first)) and closing:
        pass
    unpaid: dict[ir.Function, int] = {}
    for function in callees_first:
        # The check is costly where there are frames to count, so there only one function of each cycle makes it.
        is_checked = function in closing or (closing and not function.can_pause and _calls_itself(function, calls))
        function.checks_depth = bool(is_checked)
        # Loops and recursion use fuel as they go, but calls that each make two more can take as long.
        unpaid[function] = 1 + sum(unpaid.get(callee, 1) for callee in calls[function])
        if unpaid[function] > _FREE_CALLS:
            function.body.insert(0, ir.UseFuel(function.span, ir.const(_FUEL_FOR_MANY_CALLS)))
            unpaid[function] = 1


def _found_more(function: ir.Function) -> bool:
    known = function.can_pause, function.can_fail
    function.can_pause, function.can_fail = any(map(pauses, function.body)), any(map(fails, function.body))
    return known != (function.can_pause, function.can_fail)


def _walked(calls: CallGraph) -> tuple[list[ir.Function], set[ir.Function]]:
    """Depth first: the functions in the order in which the walk leaves them, and those that close a cycle."""
    entered: set[ir.Function] = set()
    left: dict[ir.Function, None] = {}
    closing = set()

    def walk(function: ir.Function) -> None:
        if function not in entered:
            entered.add(function)
            for callee in calls[function]:
                walk(callee)
            left[function] = None
        elif function not in left:
            closing.add(function)

    for function in calls:
        walk(function)
    return list(left), closing


def reachable_from(functions: Sequence[ir.Function]) -> set[ir.Function]:
    found, pending = set(functions), list(functions)
    while pending:
        pending += (new := set(ir.functions_in(pending.pop().body)) - found)
        found |= new
    return found


def _calls_itself(start: ir.Function, calls: CallGraph) -> bool:
    found, pending = set[ir.Function](), [start]
    while pending:
        pending += (new := set(calls[pending.pop()]) - found)
        found |= new
    return start in found


def drop_idle_causes(calls: CallGraph, askers: set[ir.Function], causes: Sequence[PossibleCause]) -> None:
    """An event need not be noted as a possible cause if nothing within it can ask for one, as the `askers` do."""
    asking = set(askers)
    while more := {function for function in calls if function not in asking and not asking.isdisjoint(calls[function])}:
        asking |= more
    for function, body, start, end in causes:
        if function not in askers and asking.isdisjoint(ir.functions_in(body[body.index(start) : body.index(end)])):
            body.remove(start)
            body.remove(end)


def pauses(statement: ir.Stmt) -> bool:
    """An `Unwind` counts too, since it needs the frames of the callers."""
    if isinstance(statement, ir.Call):
        return statement.function.can_pause
    inner = (inner for body in ir.bodies_of(statement) for inner in body)
    return isinstance(statement, (ir.Ask, ir.Unwind)) or any(map(pauses, inner))


def fails(statement: ir.Stmt) -> bool:
    """Whether every way through the statement might be a dead end."""
    match statement:
        case ir.Fail():
            return True
        case ir.NoFail():
            return False
        case ir.Ask():
            return statement.traits.can_be_empty
        case ir.Call():
            return statement.function.can_fail
        case ir.RunPrimitive():
            return statement.can_fail
    return any(fails(inner) for body in ir.bodies_of(statement) for inner in body)


def mark_memos(functions: Sequence[ir.Function]) -> None:
    """A value is remembered if it has a loop, and each slot that it reads is fixed or is its player's."""

    @cache
    def reads_of(function: ir.Function) -> ir.Reads | None:
        reads, me = ir.Reads(), function.parameters[0]
        for statement in () if function.checks_depth else ir.statements_in(function.body):
            if isinstance(statement, ir.Store | ir.Call):
                return None
            for part in ir.parts_of(*ir.operands_of(statement)):
                match part:
                    case ir.Load(operands=(ir.Const(value=index),)):
                        reads.table_slots.add(part.column.base + index)
                    case ir.Load(operands=(holder,)) if holder is me:
                        reads.player_columns.add(part.column.base)
                    case ir.Load(operands=(ir.Op(operands=(ir.Const(value=first), holder), primitive=primitive),)) if (
                        holder is me and primitive.name == "+"
                    ):
                        reads.player_columns.add(part.column.base + first)
                    case ir.Load() | ir.CanFinish():
                        return None
                    case ir.Op() if part.primitive.access == "state":
                        return None
                    case ir.Evaluate():
                        inner = reads_of(part.function)
                        if inner is None or (inner.player_columns and part.operands[0] is not me):
                            return None
                        reads.table_slots |= inner.table_slots
                        reads.player_columns |= inner.player_columns
        return None if function.checks_depth else reads

    for function in functions:
        statements = ir.statements_in(function.body)
        if function.is_value and any(isinstance(one, ir.Loop | ir.ForEach | ir.Define) for one in statements):
            function.memo = reads_of(function)
