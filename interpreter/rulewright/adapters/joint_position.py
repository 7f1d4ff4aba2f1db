"""A position in which the players of a `simultaneously` block act at once, as OpenSpiel's simultaneous nodes need.

The engine asks them one after another, but nothing changes until all have chosen. So each player gets a lane: a copy of
the game in which the others pick their first options. When no lane has a question left, the real game is given the
answers from all of them.
"""

from __future__ import annotations

import copy
from collections.abc import Sequence
from contextlib import suppress

from rulewright.adapters.encoding import Encoding
from rulewright.adapters.position import EncodedPosition
from rulewright.adapters.recall import Memory
from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, IllegalMove, Policy, State
from rulewright.engine.observation import seat_id


class _OneStep(Policy):
    def __init__(self, state: State) -> None:
        self._state, self._length = state, state.length

    def stops(self) -> bool:
        return self._state.length > self._length


def _is_simultaneous(state: State) -> bool:
    question = state.question
    return question is not None and question.is_simultaneous


class _Lane(EncodedPosition):
    """One seat's way through a block. Once that is finished, it stays at the last question that the seat was asked."""

    def __init__(self, whole: EncodedPosition, seat: int) -> None:
        self.encoding, self.length, self._memories = whole.encoding, 0, {}
        self.state, self._seat, self._start = whole.state.clone(), seat, whole.state.length
        self.player, self.outcomes, self._open, self._picked = None, (), {}, ()
        self.answers: tuple[int, ...] = ()
        """The seat's own, including the lone options that it was not asked for. Each is a position among the legal
        options, because which copy of a card stands for its like depends on what the others really picked."""
        self.progress = ""
        """The names of its actions so far."""
        self._walk(None)

    def act(self, action: int) -> None:
        super().act(action)
        self.progress = f"{self.progress} {self.encoding.actions.names[action]}".lstrip()

    def _play(self, answer: Answer) -> None:
        spelling = next(spelling for spelling, option in self._open.items() if option == answer)
        self._open, self._picked = {}, spelling
        self._walk([answer])

    def _walk(self, given: list[Answer] | None) -> None:
        """Go on to the seat's next question, if the block has one."""
        state = self.state.clone()
        # After the last answer the made-up choices are carried out. If the real ones go wrong, the real game says so.
        with suppress(RulesError):
            while self._is_in_the_block(state):
                is_own = state.chooser == self._seat
                if is_own and not given and state.is_asked:
                    self.state = state
                    self._read_question()
                    return
                if not (picks := given or next(([one] for one in state.candidates() if state.is_legal(one)), [])):
                    return
                if is_own:
                    self.answers += (state.legal().index(picks[0]),)
                state.step(picks[0])
                given = None

    def _is_in_the_block(self, state: State) -> bool:
        return _is_simultaneous(state) and (state.length == self._start or not state.opens_simultaneous_choices)


class JointPosition(EncodedPosition):
    """While it has `lanes`, its `state` is at the block's first question, and it is played by `act_together`."""

    def __init__(self, encoding: Encoding) -> None:
        self.lanes: Sequence[_Lane] = ()
        """By seat, at a simultaneous node."""
        self._owed: dict[int, tuple[int, ...]] = {}
        """By seat, the answers that the real game has still to be given. An automaton's chance can come between."""
        super().__init__(encoding, None)

    def seen_from(self, seat: int) -> EncodedPosition:
        """The position that holds the seat's view and its legal actions."""
        return self.lanes[seat] if self.lanes else self

    def act_together(self, actions: Sequence[int]) -> None:
        """One for each seat. That of a seat with no legal action is ignored."""
        if len(actions) != len(self.lanes):
            wanted = f"one action for each of the {len(self.lanes)} players" if self.lanes else "a single action"
            raise IllegalMove(f"This node takes {wanted}, not a list of {len(actions)}.")
        lanes = [copy.copy(lane) for lane in self.lanes]
        for lane, action in zip(lanes, actions, strict=True):
            if lane.legal_actions():
                lane.act(action)
        twin = self.clone()  # so that a fault of the rules changes nothing
        twin.lanes, twin.length = lanes, self.length + 1
        twin._read_question()  # noqa: SLF001
        vars(self).update(vars(twin))

    def description(self, seat: int | None) -> str:
        chosen = (f"(chosen by {seat_id(n)}): {lane.progress}\n" for n, lane in enumerate(self.lanes) if lane.progress)
        return super().description(seat) + ("".join(chosen) if seat is None else "")

    def recollection(self, seat: int) -> Memory:
        """A lane goes on from the real game's memory, and what it adds is not kept."""
        memory = super().recollection(seat)
        if not self.lanes:
            return memory
        lane = copy.copy(self.lanes[seat])
        lane._memories = self._memories  # noqa: SLF001
        return lane.recollection(seat)

    def stops(self) -> bool:
        return super().stops() or (self.state.chooser is not None and _is_simultaneous(self.state))

    def _read_question(self) -> None:
        state = self.state
        while (seat := state.chooser) is not None and _is_simultaneous(state):
            if any(lane.legal_actions() for lane in self.lanes):
                break
            if self.lanes:
                self._owed, self.lanes = {n: lane.answers for n, lane in enumerate(self.lanes)}, ()
            elif state.is_asked and self._owed.get(seat):
                state.play(state.legal()[self._next_owed(seat)], self)
            elif self._owed.get(seat) or not state.legal():
                state.run_on(_OneStep(state))
                self._next_owed(seat)
                state.run_on(self)
            else:
                self.lanes = [_Lane(self, player) for player in range(state.rules.players)]
        super()._read_question()

    def _next_owed(self, seat: int) -> int:
        answer, *rest = self._owed[seat]
        self._owed = self._owed | {seat: tuple(rest)}  # clones share the old dictionary
        return answer
