"""The public face of a game in progress."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from rulewright.engine import results
from rulewright.engine.decision import Decision, IllegalMove
from rulewright.engine.playout import play_out
from rulewright.engine.redeal import resampled
from rulewright.engine.saves import write_save
from rulewright.engine.secret_picks import with_secret_picks_made_again
from rulewright.engine.session import Session
from rulewright.engine.view import table_view


class State:
    """A game at a decision, or at its end. It knows everything; only `view` and `resample` keep secrets.

    If the rules go wrong, a method raises `RulesError` and leaves the state as it was.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._decision: Decision | None = None

    @property
    def over(self) -> bool:
        return self._session.is_over

    @property
    def decision(self) -> Decision | None:
        """Who is asked what; None once the game is over."""
        if self._decision is None and not self._session.is_over:
            self._decision = Decision(self._session, self._session.legal)
        return self._decision

    @property
    def scores(self) -> list[int]:
        """By seat. Before the end, what each would score if the game ended now."""
        return results.scores(self._session)

    @property
    def breakdown(self) -> dict[str, list[int]]:
        """The points of each scoring line, by seat."""
        return results.breakdown(self._session)

    @property
    def winners(self) -> list[int]:
        """The winning seats: all of them in a draw, and none before the end or in a lost solo game."""
        return results.winners(self._session)

    def apply(self, option_id: str) -> None:
        """Answer the decision, and play on to the next one."""
        decision = self._decision or self.decision
        if decision is None:
            raise IllegalMove("The game is over.")
        values = decision._values
        if not isinstance(option_id, str) or option_id not in values:
            why = decision.why_not(option_id) if isinstance(option_id, str) else None
            raise IllegalMove(f"{option_id!r} is not on offer. {why or f'The ids are {list(values)}.'}")
        self._decision = None
        self._session.choose(values[option_id])

    def playout(self, seed: int) -> None:
        """Finish this game at random, uniformly over the legal options at each decision."""
        self._decision = None
        play_out(self._session, seed)

    def undo(self) -> None:
        """Take back the last answer that a player was asked for, and all that followed from it."""
        earlier = self._session.before_last_decision()
        if earlier is None:
            raise IllegalMove("There is nothing to take back.")
        self._session, self._decision = earlier, None

    def clone(self) -> State:
        return State(self._session.clone())

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, _: object) -> State:
        return self.clone()

    def resample(self, seat: int, seed: int) -> State:
        """A clone in which all that the seat cannot see is dealt again. It has no history to undo or save."""
        disguised = with_secret_picks_made_again(self._session, self._checked(seat), seed)
        return State(resampled(disguised, seat, seed))

    def view(self, seat: int) -> dict[str, Any]:
        """All that the seat may know, ready for JSON."""
        game, decision = self._session.game, self.decision
        table = table_view(self._session.sight(self._checked(seat)), self.over)
        view = {"game": game.id, "seat": seat, "over": self.over, **table}
        if decision is None:
            return view | {"decision": None, "scores": self.scores, "winners": self.winners}
        asked: dict[str, Any] = {"player": decision.player}
        if decision.player == seat:
            asked |= {"prompt": decision.prompt, "options": [{"id": o.id, "label": o.label} for o in decision.options]}
        return view | {"decision": asked}

    def save(self, path: str | os.PathLike[str]) -> None:
        write_save(self._session, Path(path))

    def _checked(self, seat: int) -> int:
        if seat not in range(self._session.game.players):
            raise ValueError(f"There is no seat {seat!r}: seats go from 0 to {self._session.game.players - 1}.")
        return seat
