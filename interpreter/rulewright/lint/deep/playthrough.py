"""One game that makes every check that real play would: it lists the options, words them, and scores at the end."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulewright.diagnostics import Diagnostic, RulesError, limits
from rulewright.engine import Answer, Game, Policy, Question, State
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import broken_invariant, endless_game, fault_in_play, stuck_position

_CODES = {"dead-end": stuck_position.CODE, "invariant": broken_invariant.CODE, "endless": endless_game.CODE}
ChoiceListener = Callable[[State], None]


@dataclass(frozen=True)
class PlayerMove:
    """An answer that a player was asked for. Two are equal if the same place in the rules got the same answer."""

    site: Hashable
    answer: Answer
    question: Question = field(compare=False)


def question_of(state: State) -> Question:
    """For a game that is known not to be over."""
    question = state.question
    assert question is not None
    return question


class Playthrough(Policy):
    """It stands at a decision, at the end, or at its first `fault`, which is recorded and not raised."""

    def __init__(self, state: State, on_choice: ChoiceListener | None = None) -> None:
        self.state = state
        self.on_choice = on_choice
        """Called at every choice, including those that are taken without asking."""
        self.fault: Diagnostic | None = None
        self.is_in_wording = False
        """Whether the fault is in a prompt or a label. A replay shows neither, so it would not meet the fault."""
        self.steps_rewound = 0
        self._failed_move: PlayerMove | None = None
        self._tests_invariants = False

    @classmethod
    def begun(
        cls, game: Game, seed: int, on_choice: ChoiceListener | None = None, tests_invariants: bool = True
    ) -> Playthrough:
        play = cls(game.blank(seed), on_choice)
        with play._recording_faults():
            play.state = game.begin(seed)
            play._tests_invariants = tests_invariants
            play._run_on()
        return play

    def branch(self) -> Playthrough:
        """A copy to search in. It tests no invariants, and what fires in it counts towards this game's coverage."""
        return Playthrough(self.state.clone(), self.on_choice)

    @property
    def is_asking(self) -> bool:
        return self.fault is None and not self.state.over

    @property
    def question(self) -> Question:
        return question_of(self.state)

    @property
    def length(self) -> int:
        """The number of steps, counting a move that failed."""
        return self.state.length + (self._failed_move is not None)

    def moves_since(self, length: int) -> list[PlayerMove]:
        asked = (one.as_given for one in self.state.answers(length + 1) if one.was_asked)
        moves = [PlayerMove(question.site, answer, question) for question, answer in asked]
        return [*moves, self._failed_move] if self._failed_move else moves

    def answer(self, option: Answer) -> None:
        move, length = PlayerMove(self.question.site, option, self.question), self.state.length
        with self._recording_faults():
            try:
                self.state.step(option)
            finally:
                self._failed_move = move if self.state.length == length else None
            self._run_on()

    def stops(self) -> bool:
        if not self.state.waits_for_chance:
            self._test_invariants()
            if self.on_choice and self.state.legal():
                self.on_choice(self.state)
        return False

    def _run_on(self) -> None:
        state = self.state
        state.run_on(self)
        if not state.over:
            self.is_in_wording = True
            state.check_wording()
            self.is_in_wording = False
        else:
            self._test_invariants()
            _ = state.scores, state.winners

    def _test_invariants(self) -> None:
        """An invariant that cannot be evaluated counts as broken, since ordinary play would never meet that fault."""
        try:
            if self._tests_invariants:
                self.state.check_invariants()
        except RulesError as error:
            raise RulesError([replace(error.diagnostics[0], code="invariant")]) from error

    @contextmanager
    def _recording_faults(self) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            found, state = error.diagnostics[0], self.state
            self.fault = replace(found, code=_CODES.get(found.code, fault_in_play.CODE))
            if state.length > limits.CHOICES_PER_GAME:
                # The game ran on without asking anyone. A replay does the same, so the save can stop at the last move.
                self.fault = replace(endless.diagnostic(state), severity="error")
                last_asked = max((one.step for one in state.answers() if one.was_asked), default=0)
                self.steps_rewound = state.length - last_asked
                state.rewind(last_asked)
