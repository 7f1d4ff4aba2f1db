"""The game in progress, and who plays it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.diagnostics import RulesError
from rulewright.engine.game import Game
from rulewright.engine.saves import _follow, moves_of
from rulewright.engine.session import Session
from rulewright.engine.sight import seat_id
from rulewright.engine.state import State

HUMAN = "human"


@dataclass(frozen=True)
class Divergence:
    """The first move that new rules do not allow."""

    move: int
    """From 1, as in a save."""
    message: str
    """Fit for everyone at the screen."""


class Match:
    def __init__(self, state: State, seats: Sequence[str]) -> None:
        self.state, self.seats = state, list(seats)
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.divergence: Divergence | None = None
        self._before_divergence: list[str] | None = None
        """All the moves, until another is made: taking the edit back brings the whole game back."""

    def under(self, game: Game) -> Match:
        """This game played again under other rules, as far as they allow."""
        old = self.state._session
        moves = self._before_divergence or moves_of(old)
        session, divergence = Session.begun(game, game._opening(None), old.seed), None
        for number, move in enumerate(moves, 1):
            try:
                with session.all_or_nothing():
                    why = _follow(session, move)
            except RulesError as error:
                why = f"the rules go wrong at {error.diagnostics[0].span}."
            if why:
                divergence = Divergence(number, self._told(session, number, move, why))
                break
        with session.locating_faults():
            session.settle()
        match = Match(State(session), self.seats)
        match.divergence, match._before_divergence = divergence, moves if divergence else None
        return match

    def _told(self, session: Session, number: int, move: str, why: str) -> str:
        """A move names what was drawn or picked, and the reason what its player held: both are that player's alone."""
        start, who = f"Under the new rules the game diverges at move {number}", move.partition(" ")[0]
        if [who] == [seat_id(seat) for seat in self.humans]:
            return f"{start}, `{move}`: {why}"
        names = {seat_id(seat): session.sight(None).seat_name(seat) for seat in range(session.runner.world.seats)}
        return f"{start}, {f'a choice of {names[who]}' if who in names else 'which chance made'}."
