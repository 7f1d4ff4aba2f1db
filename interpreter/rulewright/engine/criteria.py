"""What a bot judges positions by, in the form that the core's `Judge` takes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.compiler.program import Program
from rulewright.core import Judge, Machine, Network
from rulewright.model.declarations import Routine


class Term(NamedTuple):
    """A scoring line or a hint of one seat. With a negative weight it is an opponent's."""

    formula: Routine
    seat: int
    weight: int


class Criteria:
    def __init__(
        self,
        program: Program,
        seat: int,
        terms: Sequence[Term],
        opponents: int,
        ranked: Sequence[tuple[Routine, int]] = (),
        network: Network | None = None,
    ) -> None:
        """The `ranked` formulas, each with its sign, come before all else."""
        totals, starts = program.layout.model.team_totals, program.functions
        self._terms = [number for one, *rest in terms for number in (starts[totals.get(one, one)], *rest)]
        self._ranked = tuple((starts[formula], sign) for formula, sign in ranked)
        self.seat, self.terms, self.opponents, self._network = seat, terms, opponents, network

    def judge(self, machine: Machine, ending: Callable[[], int | None]) -> Judge:
        return Judge(machine, self.seat, self._terms, self.opponents, ending, self._ranked, self._network)
