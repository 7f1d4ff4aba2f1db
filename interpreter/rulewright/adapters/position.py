"""A game in progress, played by numbered actions. Both adapters are thin layers over this."""

from __future__ import annotations

import copy
from collections import Counter
from typing import Any

from rulewright.adapters.actions import Spelling
from rulewright.adapters.encoding import Encoding
from rulewright.adapters.observations import Entries
from rulewright.adapters.recall import Memory, as_lines
from rulewright.engine.decision import IllegalMove
from rulewright.engine.options import label_of
from rulewright.engine.session import Session
from rulewright.runtime.frames import PLAYER, POINT


class Position:
    """At a player's step, at the end or, if it was begun without a seed, at a node of chance."""

    def __init__(self, encoding: Encoding, seed: int | None) -> None:
        game = encoding.game
        self.encoding, self._draws = encoding, seed is not None
        self.session = Session.begun(game, game.opening(None), seed or 0)
        self.player: int | None = None
        """The seat that is asked."""
        self.outcomes: tuple[tuple[Any, float], ...] = ()
        """At a node of chance, each distinct outcome with its odds."""
        self.length = 0
        """How many actions the players have taken."""
        self._open: dict[Spelling, Any] = {}
        self._picked: Spelling = ()
        self._memories: dict[int, Memory] = {}
        with self.session.locating_faults():
            self._settle()

    def clone(self) -> Position:
        twin = copy.copy(self)
        twin.session = self.session.clone()
        return twin

    def __deepcopy__(self, _: object) -> Position:
        return self.clone()

    # ---- Playing

    def legal_actions(self) -> list[int]:
        return sorted({spelling[len(self._picked)] for spelling in self._open})

    def act(self, action: int) -> None:
        depth = len(self._picked)
        left = {spelling: value for spelling, value in self._open.items() if spelling[depth] == action}
        if not left:
            names = self.encoding.actions.names
            legal = ", ".join(f"{one} ({names[one]})" for one in self.legal_actions())
            raise IllegalMove(f"Action {action} is not legal here. The legal ones are: {legal or 'none'}.")
        if len(left) > 1:
            self._offer(left)
        else:
            with self.session.all_or_nothing():
                self.session.answer(next(iter(left.values())), True)
                self._settle()
        self.length += 1

    def draw(self, outcome: int) -> None:
        if outcome not in range(len(self.outcomes)):
            raise IllegalMove(f"Chance has no outcome {outcome} here: they go from 0 to {len(self.outcomes) - 1}.")
        session, value = self.session, self.outcomes[outcome][0]
        with session.all_or_nothing():
            session.script = lambda _, options: options.index(value)
            try:
                session.draw()
            finally:
                session.script = None
            self._settle()

    def _settle(self) -> None:
        """Go on until someone has a say. Chance has none where it has one outcome."""
        session = self.session
        while not session.is_over:
            if not session.waits_for_chance:
                if session.is_asked():
                    self._ask()
                    return
                session.answer(session.legal[0], False)
            elif not self._draws and len(odds := _odds(session)) > 1:
                self.player, self.outcomes, self._open, self._picked = None, odds, {}, ()
                return
            else:
                session.draw()
        self.player, self.outcomes, self._open, self._picked = None, (), {}, ()

    def _ask(self) -> None:
        session, actions = self.session, self.encoding.actions
        sight, form = session.sight(session.frame[PLAYER]), session.frame[POINT].question.form
        self._offer({actions.spelled(sight, form, value): value for value in session.legal})
        self.player, self.outcomes = session.frame[PLAYER], ()

    def _offer(self, options: dict[Spelling, Any]) -> None:
        """The words that all the options begin with go without asking."""
        first, last = min(options), max(options)
        shared = next((n for n, (one, other) in enumerate(zip(first, last, strict=False)) if one != other), 0)
        self._open, self._picked = options, first[:shared]

    # ---- Seeing

    def outcome_name(self, outcome: int) -> str:
        session, frame = self.session, self.session.frame
        with session.reading() as runner:
            sight = session.sight(None)
            prompt = sight.message(frame[POINT].question.prompt(runner.slots, runner, frame))
            return f"{prompt} {label_of(sight, runner, frame, self.outcomes[outcome][0])}"

    def entries(self, seat: int) -> Entries:
        return self.encoding.observations.entries(self.session, seat, self.player, self._picked)

    def description(self, seat: int | None) -> str:
        """What the seat sees now. With no seat, everything."""
        return as_lines(self.encoding.recall.facts(self.session, seat)) + self._spelled_by(seat)

    def recollection(self, seat: int) -> str:
        """All that the seat has seen and done."""
        recall = self.encoding.recall
        memory = recall.remembered(self._memories.get(seat), self.session, seat)
        self._memories = self._memories | {seat: memory}  # clones share the old dictionary
        if self.outcomes:
            memory = recall.with_entry(memory, self.session, seat)
        return memory.text + self._spelled_by(seat)

    def _spelled_by(self, seat: int | None) -> str:
        names = [self.encoding.actions.names[action] for action in self._picked if seat in (None, self.player)]
        return f"(spelled): {' '.join(names)}\n" if names else ""


def _odds(session: Session) -> tuple[tuple[Any, float], ...]:
    options = session.outcomes()
    return tuple([(value, count / len(options)) for value, count in Counter(options).items()])
