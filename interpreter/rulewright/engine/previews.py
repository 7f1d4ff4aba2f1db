"""What each option of a decision will cost and give, as far as its player can foresee.

The options are tried on a resampled copy, which holds no secret and no future roll. A trial follows the player's own
next choices, and ends at the horizon: the end of the turn, chance, another's choice, or something hidden.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulewright.diagnostics import RulesError
from rulewright.engine import events
from rulewright.engine.observation import Observation
from rulewright.engine.state import State
from rulewright.model.declarations import Board, StateVariable
from rulewright.values.answers import Answer

Horizon = Literal["choice", "chance", "secret", "reveal", "rival"]
"""What a trial that has not reached the end of its turn was stopped by."""

_TRIALS_OF_A_DECISION, _MOST_TRIALS_OF_AN_OPTION = 240, 60
_CHOICES_AHEAD, _MOST_LONE_OPTIONS = 3, 30


class Asset(NamedTuple):
    """What can be paid or gained: a counter, spaces along a track, or pieces of a kind."""

    seat: int
    label: str
    counter: StateVariable | None = None
    key: str | None = None
    is_piece: bool = False


_Totals = Counter[tuple[Asset, bool]]
"""By asset, and by whether it is gained."""


@dataclass(frozen=True)
class Amount:
    """Up to the horizon, `least` is sure, and the player's later choices can bring it up to `most`."""

    asset: Asset
    is_gain: bool
    least: int
    most: int
    name: str | None
    """The piece's, if it is always the same one."""


@dataclass(frozen=True)
class Preview:
    amounts: list[Amount]
    horizons: frozenset[Horizon]


@dataclass
class _Way:
    """One way through the move, so far."""

    totals: _Totals = field(default_factory=Counter)
    horizon: Horizon | None = None
    onward: State | None = None
    """The game at the player's next choice, if the way goes on."""


def previews(state: State) -> dict[str, Preview]:
    """By id. A simultaneous choice has none, since nothing comes of it until the others have chosen."""
    seat, question = state.chooser, state.question
    if seat is None or question is None or question.is_simultaneous:
        return {}
    twin = state.resample(seat, 0)
    answers = twin.decision.answers if twin.decision else {}
    budget = min(_MOST_TRIALS_OF_AN_OPTION, _TRIALS_OF_A_DECISION // max(len(answers), 1))
    return {key: _Trial(twin, seat).preview(answer, budget) for key, answer in answers.items()}


def _netted(totals: _Totals) -> _Totals:
    """What is gained and paid back in one move is neither. A piece that is swapped for another is both."""
    return totals - Counter({(asset, not is_gain): n for (asset, is_gain), n in totals.items() if not asset.is_piece})


class _Trial:
    def __init__(self, start: State, seat: int) -> None:
        self.start, self.seat = start, seat
        self.table: Observation = start.observe(1 << seat)
        """It stays at the start, so that no piece is named that the player has yet to see."""
        self.names: dict[tuple[Asset, bool], set[str | None]] = {}

    def preview(self, answer: Answer, budget: int) -> Preview:
        """It looks one more choice ahead only if it can try every option of it, so that what is sure is sure."""
        ways = [self.followed(_Way(onward=self.start), answer)]
        for _ in range(_CHOICES_AHEAD):
            forks = [(way, self.options_after(way)) for way in ways]
            if (budget := budget - sum(len(options) for _, options in forks)) < 0:
                break
            ways = [one for way, options in forks for one in [self.followed(way, o) for o in options] or [way]]
        amounts, outcomes = [], [_netted(way.totals) for way in ways]
        for key in dict.fromkeys(key for outcome in outcomes for key in outcome):
            counts, names = [outcome[key] for outcome in outcomes], self.names.get(key, set())
            amounts.append(Amount(*key, min(counts), max(counts), next(iter(names)) if len(names) == 1 else None))
        return Preview(amounts, frozenset(way.horizon for way in ways if way.horizon))

    @staticmethod
    def options_after(way: _Way) -> list[Answer]:
        if way.onward is None or (question := way.onward.question) is None:
            return []
        return [option for option in way.onward.legal() if not question.is_free(option)]

    def followed(self, way: _Way, answer: Answer) -> _Way:
        """Gives the answer, and any lone options that follow it."""
        assert way.onward
        state, totals = way.onward.clone(), way.totals.copy()
        try:
            for _ in range(_MOST_LONE_OPTIONS):
                state.step(answer)
                if ending := self.tally(state.events(state.length), totals):
                    return _Way(totals, None if ending == "end" else ending)
                question, first = state.question, self.start.question
                # Where the question comes again, as in "buy another?", the next answer is a matter of its own.
                if question is None or (totals and first and question.site is first.site):
                    return _Way(totals)
                if state.chooser != self.seat or question.is_simultaneous:
                    return _Way(totals, "chance" if state.waits_for_chance else "rival")
                if state.is_asked or not state.legal():
                    return _Way(totals, None if question.form == "action" else "choice", self.within_move(state))
                answer = state.legal()[0]
        except RulesError:  # the real move will report it
            pass
        return _Way(totals, "choice")

    @staticmethod
    def within_move(state: State) -> State | None:
        """A further action is a matter of its own."""
        return None if state.question is None or state.question.form == "action" else state

    def tally(self, step: list[events.GameEvent], totals: _Totals) -> Horizon | Literal["end"] | None:
        """Adds a step's events to the totals, up to whatever ends the trial."""
        bit, revealed = 1 << self.seat, None
        for event in step:
            match event:
                case events.ReadSecret() if not event.is_seen_by(bit):
                    return "secret"
                case events.Revealed() if event.seats & bit and revealed is None:
                    revealed = event.piece
                case events.Moved() | events.OwnerChanged() if revealed in (None, event.piece):
                    totals.update(dict(self.moved(event)) if isinstance(event, events.Moved) else {})
                case _ if revealed is not None:
                    break
                case events.TurnChanged():
                    return "end"
                case events.PhaseBegan() if self.table.turn != self.seat:
                    return "end"
                case events.Changed() if event.is_seen_by(bit) and not event.is_quiet:
                    totals.update(dict(self.changed(event)))
        return None if revealed is None else "reveal"

    def changed(self, event: events.Changed) -> Iterator[tuple[tuple[Asset, bool], int]]:
        variable, model = event.variable, self.table.model
        is_counter = variable.holder in ("player", "team") and variable.type.kind == "number" and not event.is_on_piece
        if is_counter and variable.id not in model.display.graphical.hidden and None not in (event.before, event.after):
            seats = (
                one for one in (self.seat, *self.table.all_seats) if model.holder_of(variable, one) == event.holder
            )
            if change := event.after - event.before:
                yield (Asset(next(seats), variable.label, variable, event.key), change > 0), abs(change)

    def moved(self, event: events.Moved) -> Iterator[tuple[tuple[Asset, bool], int]]:
        """A piece that comes to the player or leaves them, or a marker of theirs that goes along a track."""
        table, (source, target) = self.table, map(self.table.place, (event.source, event.target))
        is_on_board = isinstance(target.zone, Board)
        if event.is_quiet:
            return
        if isinstance(target.zone, Board) and (source.zone, source.key) == (target.zone, target.key):
            spaces = (target.cell or 0) - (source.cell or 0)
            if target.zone.geometry.arrangement == "sequence" and table.owner(event.piece) == self.seat and spaces:
                yield (Asset(self.seat, table.zone_name(target.zone, target.key)), spaces > 0), abs(spaces)
            return
        had, has = (table.zone_owner(place) == self.seat for place in (event.source, event.target))
        is_put_to_work = had and (is_on_board or (target.zone and not isinstance(target.zone.holder, str)))
        if had != has and not is_put_to_work:
            key = Asset(self.seat, table.kind(event.piece).label, is_piece=True), has
            self.names.setdefault(key, set()).add(
                table.piece_name(event.piece) if table.component(event.piece) else None
            )
            yield key, 1
