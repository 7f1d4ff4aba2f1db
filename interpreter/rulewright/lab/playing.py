"""Plays one game of a plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Playout, State
from rulewright.lab.game_stats import GameStats, new_counts, stats_of
from rulewright.lab.plan import Plan, RuleVariant

WIN_UNITS = 27_720
"""One win. Any number of players can share it exactly, so all sums are whole numbers, whose order does not matter."""

CancelCheck = Callable[[], None] | None
"""It may raise to stop the game."""


class RivalResult(NamedTuple):
    share: int
    score: int


def place_name(place: int) -> str:
    """`1st`, `2nd` and so on, from 0."""
    return f"{place + 1}{('st', 'nd', 'rd', 'th')[min(place, 3)]}"


@dataclass(slots=True)
class GameResult:
    number: int
    seed: int
    bots: tuple[str, ...]
    scores: Sequence[int] = ()
    lines: dict[str, list[int]] = field(default_factory=dict)
    winners: Sequence[int] = ()
    stats: GameStats | None = None
    fault: Sequence[Diagnostic] = ()
    level_sides: int = 1
    """Among how many the win is split. Each member of a side gets all of its share."""
    allegiances: Sequence[int] = ()
    first: int = 0
    """The seat that took the first turn."""
    rivals: dict[str, RivalResult] = field(default_factory=dict)
    """By id, the automata that compete."""

    def share(self, seat: int) -> int:
        return WIN_UNITS // self.level_sides if seat in self.winners else 0

    def place_of(self, seat: int) -> int:
        """In the turn order: from 0, round the table from the first player."""
        return (seat - self.first) % len(self.bots)

    def seat_at(self, place: int) -> int:
        return (self.first + place) % len(self.bots)

    @property
    def has_opponents(self) -> bool:
        return bool(self.rivals) or len(set(self.allegiances[: len(self.bots)])) > 1

    def lead(self, seat: int) -> int:
        """Its score less the best of the other sides', if there are any."""
        others = [score for at, score in enumerate(self.scores) if self.allegiances[at] != self.allegiances[seat]]
        return self.scores[seat] - max([*others, *(rival.score for rival in self.rivals.values())], default=0)

    @property
    def margin(self) -> int:
        """From the best side's score to the next."""
        by_side = dict(zip(self.allegiances, self.scores, strict=False))
        ranked = sorted([*by_side.values(), *(rival.score for rival in self.rivals.values())])
        return ranked[-1] - ranked[-2] if len(ranked) > 1 else 0


class _CheckedPlayout(Playout):
    """A playout that tests the invariants before each choice."""

    def __init__(self, state: State, seed: int, check_invariants: Callable[[], None]) -> None:
        super().__init__(seed)
        self._state, self._check_invariants = state, check_invariants

    def stops(self) -> bool:
        if not self._state.waits_for_chance:
            self._check_invariants()
        return False


def play(plan: Plan, rules: RuleVariant, number: int, check_cancelled: CancelCheck) -> GameResult:
    seed, bots = plan.seed_of(number), plan.bots_of(number)
    try:
        counts = new_counts(rules.game) if plan.watches else None
        state = rules.started_counting(seed, counts, plan.offers_counted(number)) if counts else rules.started(seed)
        finish(state, plan, rules, bots, seed, check_cancelled)
        result = result_of(state, number, seed, bots)
        result.stats = stats_of(rules.game, state, counts, plan.is_detailed(number)) if counts else None
    except RulesError as error:
        return GameResult(number, seed, bots, fault=error.diagnostics)
    return result


def result_of(state: State, number: int, seed: int, bots: tuple[str, ...]) -> GameResult:
    winners, lines, model = state.winners, state.breakdown, state.rules.model
    scores = [*map(sum, zip(*lines.values(), strict=True))] or state.scores
    sides = state.level_sides if len(winners) > 1 or model.automata else 1
    rivals, first = _rivals(state, sides), state.first_player or 0
    return GameResult(number, seed, bots, scores, lines, winners, None, (), sides, model.allegiances, first, rivals)


def _rivals(state: State, sides: int) -> dict[str, RivalResult]:
    scores = state.automaton_scores
    winners = state.winning_automata if scores else ()
    return {
        one.id: RivalResult(WIN_UNITS // sides * (one.seat in winners), scores[one.seat])
        for one in state.rules.model.automata
        if one.competes
    }


def finish(
    state: State, plan: Plan, rules: RuleVariant, bots: Sequence[str], seed: int, check_cancelled: CancelCheck = None
) -> None:
    """Play to the end. If the rules go wrong the state stays there, so that a save of it repeats the fault.

    `check_cancelled` is called before each decision unless all the bots are random.
    """
    check_invariants = state.check_invariants if plan.options.checks else None
    if all(name == "random" for name in bots):
        state.run_on(_CheckedPlayout(state, seed, check_invariants) if check_invariants else Playout(seed))
    else:
        players = plan.players_of(rules, bots, seed)
        while (seat := state.chooser) is not None:
            if check_cancelled:
                check_cancelled()
            if check_invariants:
                check_invariants()
            state.step(players[seat].answer(state))
            state.run_on()
    if check_invariants:
        check_invariants()
