"""A game in progress, played by numbered actions. Both adapters are thin layers over this."""

from __future__ import annotations

import copy
from collections import Counter
from dataclasses import replace
from typing import Self

from rulewright.adapters.action_space import Spelling
from rulewright.adapters.encoding import Encoding
from rulewright.adapters.recall import Memory, as_lines, has_entry
from rulewright.adapters.vectors import Entries
from rulewright.engine import Answer, IllegalMove, Policy


class EncodedPosition(Policy):
    """At a player's step, at the end or, if it was begun without a seed, at a node of chance."""

    def __init__(self, encoding: Encoding, seed: int | None) -> None:
        self.encoding, self._is_seeded = encoding, seed is not None
        self.state = encoding.game.begin(seed or 0)
        self.player: int | None = None
        """The seat that is asked."""
        self.outcomes: tuple[tuple[Answer, float], ...] = ()
        """At a node of chance, each distinct outcome with its odds."""
        self.length = 0
        """How many actions the players have taken."""
        self._open: dict[Spelling, Answer] = {}
        self._picked: Spelling = ()
        self._memories: dict[int, Memory] = {}
        self.state.run_on(self)
        self._read_question()

    def clone(self) -> Self:
        twin = copy.copy(self)
        twin.state = self.state.clone()
        return twin

    # ---- Playing

    def legal_actions(self) -> list[int]:
        return sorted({spelling[len(self._picked)] for spelling in self._open})

    def act(self, action: int) -> None:
        """At a node of chance, the action is the number of an outcome."""
        if self.outcomes:
            if action not in range(len(self.outcomes)):
                raise IllegalMove(f"Chance has no outcome {action} here: they go from 0 to {len(self.outcomes) - 1}.")
            self._play(self.outcomes[action][0])
            return
        depth = len(self._picked)
        left = {spelling: value for spelling, value in self._open.items() if spelling[depth] == action}
        if not left:
            names = self.encoding.actions.names
            legal = ", ".join(f"{one} ({names[one]})" for one in self.legal_actions())
            raise IllegalMove(f"Action {action} is not legal here. The legal ones are: {legal or 'none'}.")
        if len(left) > 1:
            self._offer(left)
        else:
            self._play(next(iter(left.values())))
        self.length += 1

    def stops(self) -> bool:
        """Without a seed, running on also stops where chance has more than one distinct outcome."""
        return not self._is_seeded and self.state.waits_for_chance and len(set(self.state.legal())) > 1

    def _play(self, answer: Answer) -> None:
        self.state.play(answer, self)
        self._read_question()

    def _read_question(self) -> None:
        state, actions = self.state, self.encoding.actions
        question, options = state.question, state.legal()
        self.player, self.outcomes, self._open, self._picked = state.chooser, (), {}, ()
        if question and self.player is not None:
            view, form = state.observe(1 << self.player), question.form
            self._offer({actions.spelled(view, form, option): option for option in options})
        else:
            self.outcomes = tuple([(outcome, count / len(options)) for outcome, count in Counter(options).items()])

    def _offer(self, options: dict[Spelling, Answer]) -> None:
        """The words that all the options begin with count as picked already."""
        first, last = min(options), max(options)
        shared = next((n for n, (one, other) in enumerate(zip(first, last, strict=False)) if one != other), 0)
        self._open, self._picked = options, first[:shared]

    # ---- Seeing

    def outcome_name(self, outcome: int) -> str:
        decision = self.state.decision
        assert decision is not None
        return f"{decision.prompt} {decision.label_of(self.outcomes[outcome][0])}"

    def entries(self, seat: int) -> Entries:
        return self.encoding.vectors.entries(self.state, seat, self.player, self._picked)

    def description(self, seat: int | None) -> str:
        """What the seat sees now. With no seat, everything."""
        return as_lines(self.encoding.recall.facts(self.state, seat)) + self._spelled_by(seat)

    def recollection(self, seat: int) -> Memory:
        """All that the seat has seen and done."""
        recall = self.encoding.recall
        memory = recall.remembered(self._memories.get(seat), self.state, seat)
        self._memories = self._memories | {seat: memory}  # clones share the old dictionary
        if not has_entry(self.state, seat):
            memory = recall.with_entry(memory, self.state, seat)
        return replace(memory, text=memory.text + self._spelled_by(seat))

    def _spelled_by(self, seat: int | None) -> str:
        names = [self.encoding.actions.names[action] for action in self._picked if seat in (None, self.player)]
        return f"(spelled): {' '.join(names)}\n" if names else ""
