"""Which cards a seat holds, and which an option would give it. No rule says so: it is found out by trying."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, Game, Observation, Policy, State
from rulewright.engine.observation import PieceHandle, ValueFormat
from rulewright.lab.game_stats import picked_is_taken

_MOST_TRIED = 24
"""Of more options than this, only those that name a piece or its place are tried."""


class Holder:
    """One seat of a game."""

    def __init__(self, game: Game, seat: int) -> None:
        table, self.seat = game.blank().observe(0), seat
        self.cards = {piece: table.piece_id(piece) for piece in table.pieces()}
        """The id of each piece's component."""
        self.pieces: dict[str, list[PieceHandle]] = {card: [] for card in game.model.components}
        for piece, card in self.cards.items():
            self.pieces[card].append(piece)
        self.places = {place for place in table.places() if table.zone_owner(place) == seat}
        self._zones = [place for place in sorted(self.places) if table.board_of(place) is None]
        self._ownable = {piece for kind in game.model.kinds_given_owners for piece in table.pieces(kind)}
        picked = picked_is_taken(game)
        gained = {card for piece, card in self.cards.items() if piece not in picked}
        self.only_picked = {
            piece for piece, card in picked.items() if card not in gained and table.owner(piece) in (None, seat)
        }
        """The pieces that it takes by picking them, since no copy of them could become its own."""
        self.at_first = self.held(game.blank())

    def held(self, state: State, among: Iterable[PieceHandle] | None = None) -> set[PieceHandle]:
        table = state.observe(0)
        if among is not None:
            return {piece for piece in among if self._holds(table, piece)}
        owned = (piece for piece in self._ownable if table.owner(piece) == self.seat)
        return {*owned, *(piece for zone in self._zones for piece in table.contents(zone))}

    def _holds(self, table: Observation, piece: PieceHandle) -> bool:
        return table.place_of(piece) in self.places or (piece in self._ownable and table.owner(piece) == self.seat)

    def copies(self, state: State, card: str) -> int:
        return len(self.held(state, self.pieces[card]))


holder_of = lru_cache(maxsize=32)(Holder)


def named_by(option: Answer, form: ValueFormat, table: Observation) -> tuple[PieceHandle, ...]:
    if not isinstance(option, int):
        return ()
    return table.contents(option) if form == "place" else (option,) if form == "piece" else ()


class _UntilChance(Policy):
    def __init__(self, state: State) -> None:
        self._state = state

    def stops(self) -> bool:
        return self._state.waits_for_chance


class Offer:
    """A decision of the holder's. An option *takes* a card that the holder can see if the card is theirs straight after
    it; if it names the card or its place, and the card is theirs at the end of the move; or if it names a card of
    theirs that they would lose otherwise."""

    def __init__(self, state: State, holder: Holder) -> None:
        assert state.question is not None
        self.options, self._form = state.legal(), state.question.form
        self._holder, self._table, self._before = holder, state.observe(1 << holder.seat), holder.held(state)
        self._trial, self._start = state.clone(), state.length
        self._taken: dict[Answer, set[str]] = {}
        self._at_the_end: dict[Answer, set[PieceHandle]] = {}

    def options_for(self, card: str) -> list[Answer]:
        return [option for option in self.options if card in self.taken_by(option)]

    def taken_by(self, option: Answer) -> set[str]:
        if option not in self._taken:
            named = named_by(option, self._form, self._table)
            is_tried = named or len(self.options) <= _MOST_TRIED
            pieces = self._held_after(option, False) - self._before if is_tried else set()
            pieces |= {piece for piece in named if piece not in pieces and self._takes(option, piece)}
            self._taken[option] = {self._holder.cards[piece] for piece in pieces if self._table.component(piece)}
        return self._taken[option]

    def _takes(self, option: Answer, piece: PieceHandle) -> bool:
        if self._form == "piece" and piece in self._holder.only_picked:
            return True
        if piece not in self._before:
            return piece in self._held_at_the_end(option)
        # In a draft, a card of the hand is picked or lost.
        other = next((one for one in self.options if one != option), option)
        return self._form == "piece" and piece not in self._held_at_the_end(other)

    def _held_at_the_end(self, option: Answer) -> set[PieceHandle]:
        if option not in self._at_the_end:
            self._at_the_end[option] = self._held_after(option, True)
        return self._at_the_end[option]

    def _held_after(self, option: Answer, finishes_move: bool) -> set[PieceHandle]:
        trial = self._trial
        trial.rewind(self._start)
        with suppress(RulesError):  # it is a fault only if a game gets there
            trial.step(option)
            if finishes_move:
                trial.finish_move(self._holder.seat, self._start, (), self._start, self._start)
            else:
                trial.run_on(_UntilChance(trial))
            return self._holder.held(trial)
        return self._before
