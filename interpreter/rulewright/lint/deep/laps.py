"""Tests whether some moves are a free loop, by going round it many times.

Once round proves little: a counter or a supply may be running down, and a roll may have been lucky.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.diagnostics import Diagnostic, RulesError, listed, plural
from rulewright.engine import results
from rulewright.engine.game import Game
from rulewright.engine.observation import seat_name
from rulewright.engine.session import Session
from rulewright.lint.deep.kinds import free_loop
from rulewright.lint.deep.steering import Script
from rulewright.lint.deep.walk import Move, Walk
from rulewright.model.declarations import Resource, StateVariable
from rulewright.runtime.frames import PARENT, PLAYER, POINT, Frame, span_of
from rulewright.runtime.world import DRAWS, NOTE, TURN

_LAPS = 200
_LATE_LAPS = 20
LAPS_SHOWN = 3


@dataclass
class Change:
    """How a later position differs from an earlier one, for one player."""

    resources: dict[str, int]
    counters: list[str]
    """The other numbers that differ."""
    others: int
    """How many things differ that are not numbers, such as where the pieces are."""

    @property
    def is_free(self) -> bool:
        return not self.others and all(amount > 0 for amount in self.resources.values())


@dataclass(frozen=True)
class Loop:
    start: Walk
    lap: list[Move]
    shown: Walk
    """The game after a few laps."""
    diagnostic: Diagnostic


def actions_in(moves: Sequence[Move]) -> list[str]:
    """The free actions, or else any."""
    picks = [move for move in moves if move.point.question.form == "action"]
    free = [move for move in picks if move.answer[0] in move.point.question.free]
    return [move.answer[0] for move in free or picks]


def _score(session: Session, player: int) -> int:
    try:
        return results.scores(session)[player]
    except RulesError:  # Scoring need only make sense at the end.
        return 0


class Laps:
    """Compares positions, and tests whether some moves are a free loop."""

    def __init__(self, game: Game) -> None:
        layout = game._program.layout
        world, pieces = layout.world, layout.ranges[None]
        self.game, self.places = game, layout.places
        self.moves_made = 0
        """In all the tests so far, for a caller to charge to its budget."""
        self.numbers = {
            slot: (state, holder)
            for state in game.model.attributes
            if isinstance(state, StateVariable) and not (isinstance(state, Resource) and state.members)
            if isinstance(state, Resource) or state.type.sort == "number"
            for slot, holder, _ in layout.slots_of(state)
        }
        self.ignored = {NOTE, DRAWS, *(world.seen + piece for piece in pieces)}
        for resource, column in layout.piece_columns.items():  # Their totals are among the numbers.
            self.ignored.update(column + piece for piece in layout.ranges[resource.lies_on])

    def change(self, earlier: Walk, later: Walk) -> Change:
        before, after = earlier.session.runner.slots, later.session.runner.slots
        written = {slot for step in later.session.steps_since(earlier.length + 1) for slot, _ in step.journal}
        change = Change({}, [], 0)
        for slot in sorted(written - self.ignored):
            old, new = before[slot], after[slot]
            if old == new or (slot in self.places and sorted(old) == sorted(new)):
                continue
            state, holder = self.numbers.get(slot, (None, None))
            if state is None:
                change.others += 1
            elif isinstance(state, Resource) and holder == earlier.session.frame[PLAYER]:
                change.resources[state.label] = new - old
            else:
                change.counters.append(state.id)
        return change

    def loop(self, start: Walk, lap: list[Move]) -> Loop | None:
        """Gains may stop at a resource's `max`. If they stop while another number moves, that is a limit."""
        player, walks = start.session.frame[PLAYER], [start]
        gains: list[tuple[Change, int]] = []
        score, moves_counters = _score(start.session, player), False
        for _ in range(_LAPS):
            later = _once_round(walks[-1], lap)
            self.moves_made += len(lap)
            if later is None or not (change := self.change(walks[-1], later)).is_free:
                return None
            points = _score(later.session, player) - score
            if points < 0 or not (gains or change.resources or points):
                return None
            gains.append((change, points))
            score, moves_counters = score + points, moves_counters or bool(change.counters)
            walks[LAPS_SHOWN + 1 :] = []
            walks.append(later)
            if moves_counters and not any(change.resources or points for change, points in gains[-_LATE_LAPS:]):
                return None
        return Loop(start, lap, walks[LAPS_SHOWN], self._diagnostic(start.session, lap, *gains[0]))

    def _diagnostic(self, session: Session, lap: list[Move], change: Change, points: int) -> Diagnostic:
        offers = {offer.routine.id: offer.routine.span for offer in self.game.model.offers}
        names = [name for name in actions_in(lap) if name in offers]
        # The line to blame is the same wherever the lap begins; an expansion's is the likelier to be new.
        spans = sorted({offers[name] for name in names}, key=lambda at: (-at.file.layer, at.file.name, at.line))
        span = spans[0] if spans else span_of(session.frame) or session.opening.routine.span
        steps = [f"`{name}`" + (f" {times} times" if times > 1 else "") for name, times in Counter(names).items()]
        gained = [f"{amount} {name}" for name, amount in change.resources.items()] or [plural(points, "point")]
        message = (
            f"{seat_name(session.frame[PLAYER])} can take {listed(steps) or 'this choice'} over and over in one turn, "
            f"and gains {listed(gained)} for nothing each time round."
        )
        if change.counters:
            message += f" Only {listed(f'`{name}`' for name in dict.fromkeys(change.counters))} changes besides."
        hint = "Give an action a `limit`, or change a price." if names else "Make it cost something, or limit it."
        related = tuple(("also in the loop", other) for other in spans[1:])
        return Diagnostic(free_loop.CODE, message, span, hint, free_loop.SEVERITY, related)


def stays(walk: Walk, since: int, root: Frame) -> bool:
    """Whether the same player is still asked, in the same turn, inside the effect that asked at `root`."""
    if not walk.is_asking or walk.session.frame[PLAYER] != root[PLAYER]:
        return False
    if any(slot == TURN for step in walk.session.steps_since(since + 1) for slot, _ in step.journal):
        return False
    frame = walk.session.frame
    while frame is not None and frame != root[PARENT]:
        frame = frame[PARENT]
    return frame is not None


def _once_round(start: Walk, lap: list[Move]) -> Walk | None:
    walk, script, root = start.branch(), Script(lap), start.session.frame
    for _ in range(2 * len(lap) + 4):
        if walk.session.frame == root and script.moves[script.next].answer not in walk.session.legal:
            return None
        length = walk.length
        walk.answer(script.pick(walk.session))
        if not stays(walk, length, root):
            return None
        if walk.session.frame == root and not any(move.point is root[POINT] for move in lap[script.next :]):
            return walk
    return None
