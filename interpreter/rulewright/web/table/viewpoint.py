"""Who looks at a game. Whatever a page is told about a game comes from one `Viewpoint`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.engine import Decision, State
from rulewright.web.json_routes import Refused


@dataclass(frozen=True)
class Viewpoint:
    state: State
    seats: int
    """The page shows what all of these seats know. There is a bit for each, and at least one."""
    played_by: Sequence[str]
    people: Sequence[int]
    """The viewers' own seats. Someone who only watches has none."""
    choosing: State | None = None
    """If the viewer is to choose, the game at their question. In a simultaneous choice it may be ahead of `state`."""

    @property
    def at_question(self) -> State:
        if self.choosing is None:
            raise Refused("It is not for you to choose now.", 409)
        return self.choosing

    @property
    def decision(self) -> Decision:
        decision = self.at_question.decision
        assert decision is not None
        return decision
