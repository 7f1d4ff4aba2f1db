"""What a position is worth. Whole numbers only, so that every machine agrees."""

from collections.abc import Sequence
from functools import partial

from rulewright.diagnostics import RulesError
from rulewright.engine import Criteria, Game, Judge, State, Term
from rulewright.model.declarations import Model, Routine
from rulewright.model.scoring import POINT_IN_HINTS

Ranked = Sequence[tuple[Routine, int]]
"""Formulas that come before the worth of a position, each with 1 if more is better and -1 if less is."""

_WIN = 20 * POINT_IN_HINTS
"""On top of the final margin: enough to prefer a sure win to a few more points."""


class Evaluation:
    """How far a seat is ahead of its opponents' mean in scoring lines and hints, in hundredths of a point."""

    tries = 16, 6
    """How many a climb is worth at a move's first decision, and at each later one, if there are fewer options."""

    def __init__(self, game: Game) -> None:
        self.game, self.advice = game, [*game.model.hints.values()]
        self._criteria: dict[tuple[object, ...], Criteria] = {}

    def judge(self, state: State, seat: int, ranked: Ranked = ()) -> Judge:
        if (criteria := self._criteria.get(key := (seat, *ranked))) is None:
            criteria = self._criteria[key] = self.criteria(seat, ranked)
        return state.judge(criteria, partial(self._ending, state, seat))

    def _ending(self, state: State, seat: int) -> int | None:
        try:
            return self.final_worth(state, seat)
        except RulesError:
            return None

    def criteria(self, seat: int, ranked: Ranked) -> Criteria:
        model, opponents = self.game.model, opponents_of(self.game.model, seat)
        weights = dict.fromkeys(scoring_lines(model), POINT_IN_HINTS) | dict.fromkeys(model.hints.values(), 1)
        terms = [Term(part, seat, weight) for part, weight in weights.items()]
        for other in opponents:
            theirs = weights if other < model.players else model.scoring.lines.values()
            terms += [Term(part, other, -weights[part]) for part in theirs]
        return self.game.criteria(seat, terms, len(opponents), ranked)

    def final_worth(self, state: State, seat: int) -> int:
        """Hints stop counting. Joint winners are one side, whatever they were before."""
        scores = dict(enumerate(state.scores)) | state.automaton_scores
        winners = state.winners + (state.winning_automata if state.rules.model.automata else [])
        share = 1 / state.level_sides if len(winners) > 1 else 1
        shares = {other: share * (other in winners) for other in scores}
        worths = {other: score * POINT_IN_HINTS + int(_WIN * shares[other]) for other, score in scores.items()}
        opposing = [worths[one] for one in opponents_of(self.game.model, seat) if not shares[one] == shares[seat] == 1]
        return worths[seat] - sum(opposing) // max(len(opposing), 1) - _WIN * (not any(shares.values()))


def scoring_lines(model: Model) -> list[Routine]:
    """A campaign's scoring counts only finished games, so the lines of the game in hand come with it."""
    return [*dict.fromkeys((*model.game_scoring.lines.values(), *model.scoring.lines.values()))]


def opponents_of(model: Model, seat: int) -> list[int]:
    """The players of the other sides, and the automata that compete."""
    players = (other for other in range(model.players) if model.allegiances[other] != model.allegiances[seat])
    return [*players, *(one.seat for one in model.automata if one.competes)]


def win_share(state: State, seat: int) -> float:
    """Of a finished game. A team's win, or a joint one, is whole for each who has it."""
    return (
        1 / state.level_sides
        if seat in (state.winners if seat < state.rules.players else state.winning_automata)
        else 0
    )


def check_formulas(state: State, formulas: Sequence[Routine]) -> None:
    """Raise the fault of a hint or a preference that goes wrong in this position. Play never would, and bots would
    play blind."""
    for formula in formulas:
        state.evaluate(formula)
