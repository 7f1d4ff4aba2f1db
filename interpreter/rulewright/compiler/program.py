"""The compiler's result, and the steps that make it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from rulewright import ir
from rulewright.compiler.analysis import analyse, mark_memos
from rulewright.compiler.backend.emitter import emit
from rulewright.compiler.inlining import inline
from rulewright.compiler.layout import Layout
from rulewright.compiler.lowering import entry_point, new_unit
from rulewright.compiler.secrecy import mark_secrets
from rulewright.compiler.simplifying import simplify
from rulewright.compiler.space_tables import describe_space
from rulewright.diagnostics import RulesError
from rulewright.ir.verifier import verify
from rulewright.model.declarations import Model, Routine
from rulewright.runtime.frames import END, Frame, Point
from rulewright.runtime.machine import Machine


@dataclass(frozen=True)
class Program:
    layout: Layout
    functions: dict[Routine, Callable[..., Any]]
    pausing: frozenset[Routine]
    callbacks: list[Callable[..., Any]]
    points: list[Point]

    def begin(self, machine: Machine, routine: Routine, player: int) -> Frame:
        """Run an effect up to its first pause."""
        if routine not in self.pausing:
            self.value(machine, routine, player)
            return END
        frame: Frame = self.functions[routine](machine.slots, machine, END, player)
        return frame

    def value(self, machine: Machine, routine: Routine, player: int) -> Any:
        return self.functions[routine](machine.slots, machine, player)


def lowered(
    layout: Layout, wanted: Iterable[Routine], records_lines: bool = False, counts_abilities: bool = False
) -> tuple[dict[Routine, ir.Function], list[ir.Function]]:
    """The verified IR of the routines that the engine will call: their entry points, and all that those reach."""
    describe_space(layout)
    unit, model = new_unit(layout, records_lines, counts_abilities), layout.model
    always = (
        *model.scoring.routines,
        *model.invariants.values(),
        *model.hints.values(),
        *model.team_totals.values(),
        model.outlook,
    )
    entries = {routine: entry_point(unit, routine) for routine in (*wanted, *always, *layout.callbacks) if routine}
    unit.finish()
    analyse(functions := list(unit.functions.values()))
    layout.tables.secret_delays = mark_secrets(functions)
    functions = inline(list(entries.values()), functions)
    for function in functions:
        simplify(function, layout.tables)
    mark_memos(functions)
    verify(functions)
    return entries, functions


def compile_model(model: Model, wanted: Iterable[Routine], records_lines: bool, counts_abilities: bool) -> Program:
    try:
        entries, functions = lowered(layout := Layout(model), wanted, records_lines, counts_abilities)
        compiled, points = emit(functions, layout.tables)
    except RecursionError:
        raise RulesError.at(model.span, "limit", "These rules are nested too deeply to compile.") from None
    by_routine = {routine: compiled[function] for routine, function in entries.items()}
    pausing = frozenset(routine for routine, function in entries.items() if function.can_pause)
    return Program(layout, by_routine, pausing, [by_routine[routine] for routine in layout.callbacks], points)
