"""The compiler's result, and the steps that make it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from rulewright.compiler.analysis import Analysis
from rulewright.compiler.budget import charge_for_calls
from rulewright.compiler.emit import emit
from rulewright.compiler.inlining import inline
from rulewright.compiler.layout import Layout
from rulewright.compiler.lowering import new_unit
from rulewright.compiler.simplifying import simplify
from rulewright.diagnostics import RulesError
from rulewright.model.declarations import Model, Routine
from rulewright.runtime.frames import END, Frame
from rulewright.runtime.machine import Machine
from rulewright.runtime.payment import Ceiling


@dataclass(frozen=True)
class Program:
    model: Model
    layout: Layout
    _functions: dict[Routine, Callable[..., Any]]
    _pausing: frozenset[Routine]

    def begin(self, machine: Machine, routine: Routine, player: int) -> Frame:
        """Run an effect up to its first pause."""
        if routine not in self._pausing:
            self._functions[routine](machine.slots, machine, player)
            return END
        frame: Frame = self._functions[routine](machine.slots, machine, END, player)
        return frame

    def value(self, machine: Machine, routine: Routine, player: int) -> Any:
        return self._functions[routine](machine.slots, machine, player)


def compile_model(
    model: Model, wanted: Iterable[Routine], records_lines: bool = False, counts_abilities: bool = False
) -> Program:
    """Compile the routines that the engine will call, and whatever they reach."""
    try:
        layout = Layout(model)
        unit = new_unit(layout, records_lines, counts_abilities)
        ceilings = (resource.ceiling for resource in model.resources)
        always = (*model.scoring.routines, *model.invariants.values(), *model.hints.values(), model.outlook, *ceilings)
        roots = {routine: unit.routine(routine) for routine in (*wanted, *always) if routine}
        unit.finish()
        analysis = Analysis(unit.functions.values())
        charge_for_calls(analysis)
        needed = inline(list(roots.values()), analysis)
        for function in needed:
            simplify(function)
        compiled = emit(needed, analysis, layout.world)
    except RecursionError:
        raise RulesError.at(model.span, "limit", "These rules are nested too deeply to compile.") from None

    functions = {routine: compiled[function] for routine, function in roots.items()}
    for resource in model.resources:
        if resource.ceiling:
            ceiling = Ceiling(layout.world.economy.members[resource.id], functions[resource.ceiling])
            for member in ceiling.members:
                member.ceilings.append(ceiling)
    pausing = frozenset(routine for routine, function in roots.items() if function in analysis.pausing)
    return Program(model, layout, functions, pausing)
