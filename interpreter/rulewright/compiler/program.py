"""The compiler's result, and the steps that make it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from rulewright import ir
from rulewright.compiler.analysis import analyse, call_graph, drop_idle_causes, mark_memos, reachable_from
from rulewright.compiler.backend.emitter import Emitter
from rulewright.compiler.backend.facts import image_of
from rulewright.compiler.inlining import inline
from rulewright.compiler.layout import Layout
from rulewright.compiler.lowering import entry_point, new_unit
from rulewright.compiler.secrecy import mark_secrets
from rulewright.compiler.simplifying import simplify
from rulewright.compiler.space_tables import describe_space
from rulewright.core import Image
from rulewright.diagnostics import RulesError
from rulewright.ir.verifier import verify
from rulewright.model.declarations import Model, Routine
from rulewright.runtime.frames import Point
from rulewright.values.faults import Fault


@dataclass(frozen=True)
class Program:
    layout: Layout
    image: Image
    functions: dict[Routine, int]
    """Where each starts in the code. One that can pause takes a frame before its player."""
    pausing: frozenset[Routine]
    points: list[Point]
    invariants: tuple[int, ...]
    scoring_lines: tuple[int, ...]
    known_ids: dict[Hashable, dict[str, Any]] = field(default_factory=dict)
    """What `engine/options.py` remembers."""


def lowered(
    layout: Layout, wanted: Iterable[Routine], records_lines: bool = False, counts_abilities: bool = False
) -> tuple[dict[Routine, ir.Function], list[ir.Function]]:
    """The verified IR of the routines that the engine will call: their entry points, and all that those reach."""
    describe_space(layout)
    unit, model = new_unit(layout, records_lines, counts_abilities), layout.model
    always = (
        *model.scoring.routines,
        *model.invariants.values(),
        *model.game_scoring.lines.values(),
        *model.advice,
        *model.team_totals.values(),
    )
    entries = {routine: entry_point(unit, routine) for routine in (*wanted, *always, *layout.callbacks)}
    unit.finish()
    calls = call_graph(functions := list(unit.functions.values()))
    drop_idle_causes(calls, unit.asking_for_causes, unit.possible_causes)
    analyse(calls)
    layout.tables.secret_delays = mark_secrets(functions)
    functions = inline(list(entries.values()), calls)
    for function in functions:
        simplify(function, layout.tables)
    mark_memos(functions)
    verify(functions)
    return entries, functions


def compile_model(model: Model, wanted: Iterable[Routine], records_lines: bool, counts_abilities: bool) -> Program:
    try:
        entries, functions = lowered(layout := Layout(model), wanted, records_lines, counts_abilities)
        values = [function for routine, function in entries.items() if routine.role == "value"]
        (emitter := Emitter(layout.tables)).emit(functions, reachable_from(values))
        callbacks = [emitter.entries[entries[routine]] for routine in layout.callbacks]
        image = image_of(layout, emitter, callbacks, records_lines or counts_abilities)
    except RecursionError:
        raise RulesError.at(model.span, "limit", "These rules are nested too deeply to compile.") from None
    except Fault as fault:  # a number that is past the limit
        raise RulesError.at(model.span, fault.code, fault.message) from None
    starts = {routine: emitter.entries[function].position for routine, function in entries.items()}
    pausing = frozenset(routine for routine, function in entries.items() if function.can_pause)
    points = [pause.point for pause in emitter.pauses.values()]
    invariants = tuple(starts[one] for one in model.invariants.values())
    lines = tuple(starts[model.team_totals.get(line, line)] for line in model.scoring.lines.values())
    return Program(layout, image, starts, pausing, points, invariants, lines)
