"""The game in progress, and who plays it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.bots import Player
from rulewright.diagnostics import RulesError
from rulewright.engine.game import Game, staged_game
from rulewright.engine.observation import seat_id
from rulewright.engine.saves import _follow, moves_of
from rulewright.engine.session import Session
from rulewright.engine.state import State
from rulewright.chance import mix

HUMAN = "human"


@dataclass(frozen=True)
class Divergence:
    """The first move that new rules do not allow."""

    move: int
    """From 1, as in a save."""
    message: str
    """Fit for everyone at the screen."""


@dataclass(frozen=True)
class Record:
    """All that it takes to play a game again."""

    seed: int
    scenario: str | None
    moves: Sequence[str]


def has_secrets(session: Session) -> bool:
    """Whether anything in this game can be hidden. A secret choice is kept in hidden state."""
    return any(session.runner.world.concealable) or bool(session.game._program.layout.secret_slots)


class Match:
    def __init__(self, state: State, seats: Sequence[str]) -> None:
        """Each of `seats` is `human`, or a name that has passed `is_built_in`."""
        self.state, self.seats = state, list(seats)
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        seed = state._session.seed
        self.bots = {seat: Player(name, mix(seed, seat)) for seat, name in enumerate(seats) if name != HUMAN}
        self.at_screen: int | None = None
        """Of several people, the one to whom the screen was last handed."""
        self.fault: RulesError | None = None
        """What stopped a bot. Its message may name a secret."""
        self.divergence: Divergence | None = None
        self.last_agreed: Session | None = None
        """After a divergence, the game under the last rules that allowed all of it."""
        self._whole: Record | None = None
        """The game past its divergence, until play goes on: taking the edit back brings all of it back."""

    @classmethod
    def replayed(cls, game: Game, record: Record, seats: Sequence[str]) -> Match:
        """As far as the rules of `game` allow."""
        game = staged_game(game.sources, record.scenario) if record.scenario else game
        session, refused = Session.begun(game, game.opening(record.scenario), record.seed), None
        for number, move in enumerate(record.moves, 1):
            try:
                with session.all_or_nothing():
                    why = _follow(session, move)
            except RulesError as error:
                why = f"the rules go wrong at {error.diagnostics[0].span}."
            if why:
                refused = number, move, why
                break
        try:
            with session.locating_faults():
                session.settle()
        except RulesError as error:
            if not has_secrets(session):
                raise
            fault, message = error.diagnostics[0], "The rules go wrong here, when the game in progress is played again."
            raise RulesError.at(fault.span, fault.code, message, "The details may name a secret.") from None
        match = cls(State(session), seats)
        if refused:
            match.divergence, match._whole = match._diverging(*refused), record
        return match

    def under(self, game: Game) -> Match:
        """This game played again under other rules."""
        session = self.state._session
        scenario = session.opening.scenario.name if session.opening.scenario else None
        match = Match.replayed(game, self._whole or Record(session.seed, scenario, moves_of(session)), self.seats)
        match.last_agreed = (self.last_agreed if self.divergence else session) if match.divergence else None
        return match

    def move_to(self, state: State) -> None:
        self.state = state
        self.fault = self.divergence = self.last_agreed = self._whole = None

    def _diverging(self, number: int, move: str, why: str) -> Divergence:
        """A move names what was drawn or picked, and the reason what its player held: both are that player's alone."""
        start, who = f"Under the new rules the game diverges at move {number}", move.partition(" ")[0]
        if not has_secrets(self.state._session) or [who] == [seat_id(seat) for seat in self.humans]:
            return Divergence(number, f"{start}, `{move}`: {why}")
        sight = self.state._session.sight(None)
        names = {seat_id(seat): sight.seat_name(seat) for seat in sight.all_seats}
        return Divergence(number, f"{start}, {f'a choice of {names[who]}' if who in names else 'which chance made'}.")
