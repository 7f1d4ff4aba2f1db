"""Tests whether some moves are a free loop, by repeating them many times. One repetition is a *lap*.

A single lap proves little: a counter or a supply may be running down, and a roll may have been lucky.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from rulewright.diagnostics import Diagnostic, RulesError, listed, plural
from rulewright.engine import Question, State
from rulewright.engine.observation import seat_name
from rulewright.lint.deep.kinds import free_loop
from rulewright.lint.deep.playthrough import PlayerMove, Playthrough
from rulewright.lint.deep.steering import MoveScript
from rulewright.model.declarations import Resource

_LAPS = 200
_LATE_LAPS = 20
"""After this many laps without a gain, the gains are taken to have stopped."""
LAPS_SHOWN = 3


@dataclass
class LapChange:
    """How a later position differs from an earlier one, for one player."""

    resources: dict[str, int]
    """By label, how much the player has gained."""
    counters: list[str]
    """The other numbers that differ."""
    others: int
    """How many things differ that are not numbers, such as where the pieces are."""

    @classmethod
    def between(cls, earlier: Playthrough, later: Playthrough) -> Self:
        difference = later.state.difference_from(earlier.state)
        change, model = cls({}, [], difference.others), later.state.rules.model
        # Resources on pieces are left out, since they also change their owner's total.
        for changed in (one for one in difference.changes if not one.is_on_piece):
            variable = changed.variable
            if isinstance(variable, Resource) and changed.holder == model.holder_of(variable, earlier.question.seat):
                change.resources[variable.label] = changed.after - changed.before
            elif isinstance(variable, Resource) or variable.type.kind == "number":
                change.counters.append(variable.id)
            else:
                change.others += 1
        return change

    @property
    def is_free(self) -> bool:
        return not self.others and all(amount > 0 for amount in self.resources.values())


@dataclass(frozen=True)
class FreeLoop:
    start: Playthrough
    lap: list[PlayerMove]
    shown: Playthrough
    """The game after `LAPS_SHOWN` laps, for the save."""
    diagnostic: Diagnostic


def actions_in(moves: Sequence[PlayerMove]) -> list[str]:
    """The ids of the free actions among the moves or, if there are none, of all the actions."""
    free = [move for move in moves if move.question.is_free(move.answer)]
    return [action for move in free or moves if (action := move.question.action_in(move.answer))]


def stays_in_effect(play: Playthrough, since: int, root: Question) -> bool:
    """Whether the player of `root` is still asked, inside the effect that asked it, with no change of turn since."""
    if not play.is_asking or play.question.seat != root.seat:
        return False
    return play.state.last_change_of_turn(since + 1) is None and play.question.is_inside(root)


def check_loop(start: Playthrough, lap: list[PlayerMove]) -> tuple[FreeLoop | None, int]:
    """The loop, if it is a free one, and how many moves it took to find out.

    Gains may stop at a resource's `max`. If they stop while another number keeps changing, that number is a limit.
    """
    player, latest, shown = start.question.seat, start, start
    gains: list[tuple[LapChange, int]] = []
    score, moves_counters = _score(start.state, player), False
    for laps in range(1, _LAPS + 1):
        later = _after_lap(latest, lap)
        if later is None or not (change := LapChange.between(latest, later)).is_free:
            return None, laps * len(lap)
        points = _score(later.state, player) - score
        gains.append((change, points))
        score, moves_counters = score + points, moves_counters or bool(change.counters)
        still_gains = any(change.resources or points for change, points in gains[-_LATE_LAPS:])
        if points < 0 or (not still_gains and (laps == 1 or moves_counters)):
            return None, laps * len(lap)
        latest, shown = later, later if laps == LAPS_SHOWN else shown
    return FreeLoop(start, lap, shown, _diagnostic(start, lap, *gains[0])), _LAPS * len(lap)


def _after_lap(start: Playthrough, lap: list[PlayerMove]) -> Playthrough | None:
    play, script, root = start.branch(), MoveScript(lap), start.question
    for _ in range(2 * len(lap) + 4):
        if play.question == root and lap[script.next].answer not in play.state.legal():
            return None
        length = play.length
        play.answer(script.pick(play.state))
        if not stays_in_effect(play, length, root):
            return None
        if play.question == root and not any(move.site is root.site for move in lap[script.next :]):
            return play
    return None


def _score(state: State, player: int) -> int:
    try:
        return state.scores[player]
    except RulesError:  # Scoring need only make sense at the end.
        return 0


def _diagnostic(start: Playthrough, lap: list[PlayerMove], change: LapChange, points: int) -> Diagnostic:
    offers = {offer.routine.id: offer.routine.span for offer in start.state.rules.model.offers}
    names = [name for name in actions_in(lap) if name in offers]
    # Sorted so that the same line is blamed wherever the lap begins. An expansion's goes first, as the likelier cause.
    spans = sorted({offers[name] for name in names}, key=lambda at: (-at.file.layer, at.file.name, at.line))
    span = spans[0] if spans else start.question.span or start.state.opening.routine.span
    steps = [f"`{name}`" + (f" {times} times" if times > 1 else "") for name, times in Counter(names).items()]
    gained = [f"{amount} {name}" for name, amount in change.resources.items()] or [plural(points, "point")]
    message = (
        f"{seat_name(start.question.seat)} can take {listed(steps) or 'this choice'} over and over in one turn, "
        f"and gains {listed(gained)} for nothing each time round."
    )
    if change.counters:
        message += f" Only {listed(f'`{name}`' for name in dict.fromkeys(change.counters))} changes besides."
    hint = "Give an action a `limit`, or change a price." if names else "Make it cost something, or limit it."
    related = tuple(("also in the loop", other) for other in spans[1:])
    return Diagnostic(free_loop.CODE, message, span, hint, free_loop.SEVERITY, related)
