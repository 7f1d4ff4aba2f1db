"""What has run, for rules that were compiled to record it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, cast

from rulewright.core import Machine
from rulewright.ir.primitives import primitive

Stage = Literal["met", "applied", "ran"]
"""How far an ability got: its event came while it was active; its `when` and `limit` allowed it; its effect began."""


@dataclass
class Coverage:
    """A game shares this with its clones."""

    visited: set[tuple[str, int]] = field(default_factory=set)
    """The file and line of each statement run in real play."""
    tried: set[tuple[str, int]] = field(default_factory=set)
    """The same for trials."""
    abilities: Counter[tuple[str, Stage]] = field(default_factory=Counter)
    """How often each ability or action got to each stage."""


@primitive()
def count_stage(machine: Machine, ability: str, stage: str) -> None:
    """The first two stages count in trials too, since there an ability can shape what is offered."""
    if stage != "ran" or not machine.is_in_a_trial:
        machine.coverage.abilities[ability, cast(Stage, stage)] += 1


@primitive()
def visit(machine: Machine, file: str, line: int) -> None:
    """Record a line as run, for coverage, or as only tried."""
    (machine.coverage.tried if machine.is_in_a_trial else machine.coverage.visited).add((file, line))
