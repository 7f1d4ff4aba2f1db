"""One game in progress: the state, the frame that waits, and the steps that led here.

Each answer, whether a player's, an automatic one or chance's, is a step that keeps the journal of what it changed.
Steps are immutable and linked, so a clone shares them, undo rolls them back, and the log and saves are read from them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from rulewright.diagnostics import RulesError, limits
from rulewright.engine.faults import RULE_FAULTS, located
from rulewright.engine.observation import Observation
from rulewright.engine.runner import NOTHING_TO_CHOOSE, Runner, Way
from rulewright.model.entry_points import Opening
from rulewright.runtime import chance
from rulewright.runtime.frames import CHANCE, CHOICE, END, FINISHED, PLAYER, POINT, RISKY, Frame, span_of
from rulewright.runtime.machine import SPARE_STEPS, Journal
from rulewright.runtime.signals import DeadEnd, Fault
from rulewright.runtime.world import DRAWS, SEED

if TYPE_CHECKING:
    from rulewright.engine.game import Game


class Step(NamedTuple):
    previous: Step | None
    number: int
    frame: Frame
    """The question that was answered; `END` for the stretch before the first one."""
    answer: Any
    journal: Journal
    was_asked: bool | None
    """Unknown after a playout, which does not try every option."""


class Skipped(NamedTuple):
    """Steps that were taken without being kept."""

    start: Session
    answers: Sequence[Any]
    were_asked: bool | None
    number: int


_BEFORE_ALL = Step(None, 0, END, None, [], False)
Tried = tuple[Sequence[Any], Sequence[Any], dict[Any, Way | None]]
"""Some legal options, the candidates that they were narrowed from, and how each can be finished."""
Script = Callable[["Session", Sequence[Any]], int | None]
"""Gives the position of chance's outcome among the options, or leaves it to the generator."""


def endless() -> Fault:
    message = f"This game has not ended after {limits.CHOICES_PER_GAME:,} choices, so it seems never to end."
    return Fault(message, "Check that something brings the phase's `until` or the loop's end nearer.", "endless")


class Session:
    def __init__(self, game: Game, opening: Opening, seed: int, runner: Runner) -> None:
        self.game, self.opening, self.seed, self.runner = game, opening, seed, runner
        self.frame: Frame = END
        self._last: Step | Skipped = _BEFORE_ALL
        self.legal: Sequence[Any] = ()
        self._tried: Tried = (), (), {}
        """It holds only while its legal options are the ones in `legal`."""
        self.has_history = True
        self.script: Script | None = None
        self.on_automatic: Callable[[Session], None] | None = None

    @classmethod
    def begun(cls, game: Game, opening: Opening, seed: int) -> Session:
        """At the first question, which may be one for chance: `settle` goes on from there."""
        program = game._program
        session = cls(game, opening, seed, Runner(program.layout.world, list(program.layout.initial), game._copies))
        runner = session.runner
        runner.slots[SEED] = seed
        with session.locating_faults():
            session.frame = runner.advance(program.begin(runner, opening.routine, 0))
        session.last, runner.journal = Step(None, 0, END, None, runner.journal, False), []
        return session

    def clone(self) -> Session:
        runner = Runner(self.runner.world, self.runner.slots.copy(), self.runner.copies)
        runner.takes_shortcuts = self.runner.takes_shortcuts
        twin = Session(self.game, self.opening, self.seed, runner)
        twin.frame, twin._last, twin.legal, twin.has_history = self.frame, self._last, self.legal, self.has_history
        return twin

    @property
    def last(self) -> Step:
        if isinstance(self._last, Skipped):
            again = self._last.start.clone()
            again.retrace(self._last.answers, self._last.were_asked)
            self._last = again.last
        return self._last

    @last.setter
    def last(self, step: Step) -> None:
        self._last = step

    @property
    def steps_taken(self) -> int:
        return self._last.number

    @property
    def is_over(self) -> bool:
        return bool(self.frame[POINT].waits_for == FINISHED)

    def sight(self, seat: int | None) -> Observation:
        return Observation(self.game._program.layout, self.runner.slots, 0 if seat is None else 1 << seat)

    def steps_since(self, number: int) -> list[Step]:
        steps: list[Step] = []
        step: Step | None = self.last
        while step and step.number >= number:
            steps.append(step)
            step = step.previous
        return steps[::-1]

    # ---- Faults

    def located(self, error: Exception) -> RulesError:
        where = getattr(error, "span", None) or span_of(self.frame) or self.opening.routine.span
        return located(error, where, self.sight(None).message)

    @contextmanager
    def locating_faults(self) -> Iterator[None]:
        try:
            yield
        except RULE_FAULTS as error:
            raise self.located(error) from error

    @contextmanager
    def reading(self) -> Iterator[Runner]:
        """Work something out from the state, and leave no trace."""
        runner = self.runner
        runner.refill()
        try:
            yield runner
        except RULE_FAULTS as error:
            raise self.located(error) from error
        finally:
            runner.roll_back(0)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If the rules go wrong, report where, and leave the game as it was."""
        last, frame, legal = self.last, self.frame, self.legal
        try:
            yield
        except BaseException as error:
            self._give_up(error, last, frame, legal)

    def _give_up(self, error: BaseException, last: Step, frame: Frame, legal: Sequence[Any]) -> NoReturn:
        fault = self.located(error) if isinstance(error, RULE_FAULTS) else None
        self.runner.roll_back(0)
        self.runner.eye, self.runner.hasty, self.runner.explaining = 0, False, True
        while self.last is not last:
            self.take_back()
        self.frame, self.legal = frame, legal
        if fault:
            raise fault from error
        raise error

    # ---- Forwards

    def answer(self, value: Any, was_asked: bool | None) -> None:
        runner, frame, last = self.runner, self.frame, self.last
        runner.steps, runner.spare_steps = limits.STEPS, SPARE_STEPS
        self.frame = runner.answer(frame, value)
        self._last = tuple.__new__(Step, (last, last.number + 1, frame, value, runner.journal, was_asked))
        runner.journal = []
        if last.number >= limits.CHOICES_PER_GAME:
            raise endless()

    @property
    def waits_for_chance(self) -> bool:
        """An automaton that picks at random is chance too, among its legal options."""
        waits_for: int = self.frame[POINT].waits_for
        if waits_for != CHOICE:
            return waits_for == CHANCE
        automaton: int = self.frame[PLAYER] - self.game.players
        return automaton >= 0 and self.runner.world.automata[automaton]

    def outcomes(self) -> Sequence[Any]:
        is_choice = self.frame[POINT].waits_for == CHOICE
        return self.runner.legal(self.frame) if is_choice else self.runner.candidates(self.frame)

    def draw(self) -> None:
        """Answer for chance. A scripted outcome uses up a draw too, so that the later ones stay the same."""
        runner, slots, options = self.runner, self.runner.slots, self.outcomes()
        if not options:
            raise DeadEnd(NOTHING_TO_CHOOSE)
        draws = slots[DRAWS]
        position = self.script(self, options) if self.script else None
        if position is None:
            position = chance.draw(slots[SEED], draws, len(options))
        runner.journal.append((DRAWS, draws))
        slots[DRAWS] = draws + 1
        self.answer(options[position], False)

    def retrace(
        self, answers: Sequence[Any], were_asked: bool | None, at_each_choice: Callable[[Session], None] | None = None
    ) -> None:
        for value in answers:
            if self.waits_for_chance:
                self.runner.put(DRAWS, self.runner.slots[DRAWS] + 1)
                self.answer(value, False)
            else:
                if at_each_choice:
                    at_each_choice(self)
                self.answer(value, were_asked if self.frame[PLAYER] < self.game.players else False)

    def skip_to(self, later: Session, answers: Sequence[Any], were_asked: bool | None) -> None:
        """Become what a clone became by these answers. The clone is used up."""
        self.runner.slots, later.runner.slots = later.runner.slots, self.runner.slots
        self.frame, later.frame = later.frame, self.frame
        self._last, self.legal = Skipped(later, answers, were_asked, self.steps_taken + len(answers)), later.legal

    def is_asked(self, known: Way | None = None) -> bool:
        """Find the legal options. A lone one needs no asking, unless not asking would give a secret away."""
        runner, frame = self.runner, self.frame
        runner.refill()
        runner.read_secret = False
        self.legal = runner.legal(frame, known)
        self._tried = self.legal, runner.considered, runner.ways
        if not self.legal:
            raise self.stuck()
        if frame[PLAYER] >= runner.world.players:
            self.legal = self.legal[:1]
            return False
        if len(self.legal) > 1 or frame[POINT].question.always_asked:
            return True
        return runner.world.players > 1 and (runner.read_secret or self._is_lone_option_private())

    def _is_lone_option_private(self) -> bool:
        runner, frame = self.runner, self.frame
        piece = self.legal[0] if frame[POINT].question.form == "piece" else None
        seen = runner.world.everyone if piece is None else runner.slots[runner.world.seen + piece]
        return bool(seen != runner.world.everyone and seen >> frame[PLAYER] & 1)

    def narrowed_to(self, legal: Sequence[Any]) -> Sequence[Any]:
        """The candidates of which these are the legal ones."""
        if self._tried[0] is legal:
            return self._tried[1]
        frame = self.frame
        if frame[RISKY] or frame[POINT].question.fallback or frame[PLAYER] >= self.game.players:
            self.runner.refill()
            return self.runner.candidates(frame)
        return legal

    def choose(self, value: Any) -> None:
        """Answer as the player who was asked, and settle. If the rules go wrong, the game is left as it was."""
        last, frame, legal, (tried, _, ways) = self.last, self.frame, self.legal, self._tried
        try:
            self.answer(value, True)
            self.settle(ways.get(value) if tried is legal else None)
        except BaseException as error:
            self._give_up(error, last, frame, legal)

    def settle(self, known: Way | None = None) -> None:
        """Go on until a player must be asked, or the game is over."""
        players = self.game.players
        while (waits_for := self.frame[POINT].waits_for) != FINISHED:
            if (waits_for != CHOICE or self.frame[PLAYER] >= players) and self.waits_for_chance:
                self.draw()
                known = None
            elif self.is_asked(known):
                return
            else:
                known = self._tried[2].get(self.legal[0])
                if self.on_automatic:
                    self.on_automatic(self)
                self.answer(self.legal[0], False)
        self.legal = ()

    def stuck(self) -> RulesError:
        frame, options = self.frame, self.runner.candidates(self.frame)
        message = (
            f"{self.sight(None).seat_name(frame[PLAYER])} must choose here, and has no option that can be finished."
        )
        hint = "Add a way out: `may`, `if possible:`, or an action with `fallback: true`."
        if obstacle := self.runner.why_not(frame, options[0]) if options else None:
            hint = f"The first one fails at {obstacle.span}: {self.sight(None).message(obstacle.reason)} {hint}"
        return RulesError.at(span_of(frame) or self.opening.routine.span, "dead-end", message, hint)

    # ---- Backwards

    def take_back(self) -> Step:
        step, slots = self.last, self.runner.slots
        assert step.previous is not None
        for slot, value in reversed(step.journal):
            slots[slot] = value
        self.frame, self.last = step.frame, step.previous
        return step

    def before_last_decision(self) -> Session | None:
        """A copy of this game as it was when a player was last asked."""
        earlier = self.clone()
        with earlier.locating_faults():
            while earlier.last.previous:
                step = earlier.take_back()
                if step.frame[POINT].waits_for == CHOICE and step.was_asked is not False:
                    if earlier.is_asked() or step.was_asked:
                        return earlier
        return None
