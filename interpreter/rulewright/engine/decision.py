"""A question that waits for a player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import Span, did_you_mean
from rulewright.engine.faults import spans_of
from rulewright.engine.observation import Observation
from rulewright.engine.options import Option, described, ids_of, spellings, unworded
from rulewright.engine.runner import Obstacle
from rulewright.runtime.frames import PLAYER, POINT, Frame, span_of
from rulewright.runtime.signals import DeadEnd, Horizon

if TYPE_CHECKING:
    from rulewright.engine.session import Session


class IllegalMove(ValueError):  # noqa: N818 - the public name
    """The option is not on offer. The state is unchanged."""


@dataclass(frozen=True)
class Refusal:
    """Why an option is not on offer."""

    reason: str
    span: Span | None
    is_known: bool = True
    """False if the id names nothing that this decision could have offered."""

    def __str__(self) -> str:
        if self.span is None or not self.is_known:
            return self.reason
        return f"{self.reason}\n  {self.span}: {self.span.source_line.strip()}"


class _Position:
    """A game as it stood at one decision. A copy is made only if it is read after the game has moved on."""

    __slots__ = ("_options", "_session", "_steps_taken", "values")

    def __init__(self, session: Session, values: dict[str, Any]) -> None:
        self._session, self._steps_taken, self.values = session, session.steps_taken, values
        self._options: dict[str, Option] | None = None

    def session(self) -> Session:
        if self._session.steps_taken > self._steps_taken:
            earlier = self._session.clone()
            while earlier.steps_taken > self._steps_taken:
                earlier.take_back()
            self._session = earlier
        return self._session

    def worded(self) -> dict[str, Option]:
        """All the options at once, since a label depends on the others."""
        if self._options is None:
            session, values = self.session(), self.values
            with session.reading() as runner:
                sight = session.sight(session.frame[PLAYER])
                worded = described(sight, runner, session.frame, [*values.values()], [*values])
            self._options = {option.id: option for option in worded}
        return self._options


class Decision:
    """`player` is to pick one of `options`. It describes the position at which it was read, whatever happens later."""

    def __init__(self, session: Session, legal: Sequence[Any]) -> None:
        self._frame: Frame = session.frame
        self.player: int = self._frame[PLAYER]
        self._legal = legal
        # Ids are given before the trials, so that an option keeps its id whichever of the others are legal.
        candidates = session.narrowed_to(legal)
        ids = ids_of(session.sight(self.player), self._frame, candidates)
        self._values = self._candidates = dict(zip(ids, candidates, strict=True))
        if len(legal) < len(candidates):
            offered = set(legal)
            self._values = {option_id: value for option_id, value in self._candidates.items() if value in offered}
        self._position = _Position(session, self._values)
        self._options: list[Option] | None = None

    @property
    def _session(self) -> Session:
        return self._position.session()

    @property
    def _sight(self) -> Observation:
        return self._session.sight(self.player)

    @cached_property
    def prompt(self) -> str:
        with self._session.reading() as runner:
            return self._sight.message(self._frame[POINT].question.prompt(runner.slots, runner, self._frame))

    @property
    def options(self) -> list[Option]:
        if self._options is None:
            self._options = unworded(self._values, self._position.worded)
        return self._options

    def why_not(self, option_id: str) -> str | None:
        """The reason why an option is missing, with the line of the rules that says so; None if it is on offer."""
        refusal = self._refusal(option_id)
        return None if refusal is None else str(refusal)

    def _named(self, text: str, values: Sequence[Any]) -> list[Any]:
        """The values that a text spells, in any of their spellings. `@PLACE` is whatever piece lies there."""
        form, wanted = self._frame[POINT].question.form, text.replace(" ", "")

        def is_named(value: Any) -> bool:
            texts = [spelling.replace(" ", "") for spelling in spellings(self._sight, form, value, self.player)]
            return wanted in texts or (wanted[:1] == "@" and any(spelling.endswith(wanted) for spelling in texts))

        return [value for value in values if is_named(value)]

    def _matching(self, text: str) -> list[str]:
        """The ids of the options on offer that a person could mean by this text."""
        if text in self._candidates:
            return [text] if text in self._values else []
        named = self._named(text, self._legal)
        return [option_id for option_id, value in self._values.items() if value in named]

    def _missing(self) -> list[str]:
        """The options that were tried and found to be dead ends."""
        return [option_id for option_id in self._candidates if option_id not in self._values]

    def _refusal(self, text: str) -> Refusal | None:
        if self._matching(text):
            return None
        frame, question = self._frame, self._frame[POINT].question
        tried = (
            [self._candidates[text]] if text in self._candidates else self._named(text, [*self._candidates.values()])
        )
        with self._session.reading() as runner:
            if tried:
                obstacle = runner.why_not(frame, tried[0])
                obstacle = obstacle or Obstacle(span_of(frame), ("It is offered only when no other action is.",))
            elif question.universe and (named := self._named(text, question.universe(runner.slots, runner, frame))):
                obstacle = self._filtered_out(named[0])
            else:
                # Any number is near every other, so a suggestion would only mislead.
                hint = (any(map(str.isalpha, text)) and did_you_mean(text, self._values)) or ""
                return Refusal(f"`{text}` is not one of the things to choose from here. {hint}".strip(), None, False)
            return Refusal(self._sight.message(obstacle.reason), obstacle.span)

    def _filtered_out(self, value: Any) -> Obstacle:
        frame, runner, check = self._frame, self._session.runner, self._frame[POINT].question.check
        runner.eye = 1 << self.player
        try:
            if check:
                check(runner.slots, runner, frame, value)
        except DeadEnd as dead_end:
            return Obstacle(spans_of(dead_end)[0], dead_end.reason)
        except Horizon:
            pass
        finally:
            runner.eye = 0
        return Obstacle(span_of(frame), ("It is not open at this point of the choice.",))

    def __repr__(self) -> str:
        return f"<Decision of seat {self.player}: {self.prompt} {list(self._values)}>"
