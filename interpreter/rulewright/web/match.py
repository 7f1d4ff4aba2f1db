"""The game in progress, and who plays it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.diagnostics import RulesError
from rulewright.engine import Game, State, staged_game
from rulewright.engine.observation import seat_id
from rulewright.presentation.screen import Screen
from rulewright.presentation.seating import Seating


@dataclass(frozen=True)
class Divergence:
    """The first move that new rules do not allow."""

    move: int
    """From 1, as in a save."""
    message: str
    """It holds no secret, so anyone at the screen may read it."""


@dataclass(frozen=True)
class Recording:
    """What is needed to play a game again."""

    seed: int
    scenario: str | None
    moves: Sequence[str]


def has_secrets(state: State) -> bool:
    return state.observe(0).has_secrets


class Match:
    def __init__(self, state: State, seats: Sequence[str]) -> None:
        """Each of `seats` has passed `is_safe_name`."""
        self.state, self.seating = state, Seating(seats, state.seed)
        self.screen = Screen(self.seating)
        self.fault: RulesError | None = None
        """What stopped a bot. Its message may name a secret."""
        self.divergence: Divergence | None = None
        self.last_agreed: State | None = None
        """After a divergence, the game under the last rules that allowed all of it."""
        self._whole: Recording | None = None
        """After a divergence, all the moves. They are kept until play goes on, in case the edit is taken back."""

    @classmethod
    def replayed(cls, game: Game, recording: Recording, seats: Sequence[str]) -> Match:
        """The recorded game, up to the first move that the rules of `game` do not allow."""
        game = staged_game(game.sources, recording.scenario) if recording.scenario else game
        state, refused = game.begin(recording.seed, recording.scenario), None
        for number, move in enumerate(recording.moves, 1):
            try:
                why = state.follow(move)
            except RulesError as error:
                why = f"the rules go wrong at {error.diagnostics[0].span}."
            if why:
                refused = number, move, why
                break
        try:
            state.run_on()
        except RulesError as error:
            if not has_secrets(state):
                raise
            fault, message = error.diagnostics[0], "The rules go wrong here, when the game in progress is played again."
            raise RulesError.at(fault.span, fault.code, message, "The details may name a secret.") from None
        match = cls(state, seats)
        if refused:
            match.divergence, match._whole = match._diverging(*refused), recording
        return match

    def under(self, game: Game) -> Match:
        """This game played again under other rules."""
        state, scenario = self.state, self.state.opening.scenario
        recording = self._whole or Recording(state.seed, scenario.name if scenario else None, state.moves())
        match = Match.replayed(game, recording, self.seating.names)
        match.last_agreed = (self.last_agreed if self.divergence else state) if match.divergence else None
        return match

    def move_to(self, state: State) -> None:
        self.state = state
        self.screen.follow(state)
        self.fault = self.divergence = self.last_agreed = self._whole = None

    def _diverging(self, number: int, move: str, why: str) -> Divergence:
        """The move and the reason may name a player's hidden pieces, so only that player is told them."""
        start, who = f"Under the new rules the game diverges at move {number}", move.partition(" ")[0]
        if not has_secrets(self.state) or [who] == [seat_id(seat) for seat in self.seating.humans]:
            return Divergence(number, f"{start}, `{move}`: {why}")
        table = self.state.observe(0)
        names = {seat_id(seat): table.seat_name(seat) for seat in table.all_seats}
        return Divergence(number, f"{start}, {f'a choice of {names[who]}' if who in names else 'which chance made'}.")
