"""One game in progress: the core's machine, and the steps that led to where it stands.

Each answer, whether a player's, an automatic one or chance's, is a step that keeps the journal of what it changed.
Steps are linked and never change, so a clone shares them, undo rolls them back, and events and saves come from them.
The machine keeps its latest steps to itself until they are read, so a playout or a bot's look-ahead makes no objects.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rulewright.compiler.program import Program
from rulewright.core import Machine
from rulewright.core.bytecode import PLAYER, POINT, TURN, OrderKind
from rulewright.diagnostics import RulesError
from rulewright.engine.fault_reports import RULE_FAULTS, located
from rulewright.engine.observation import Observation
from rulewright.model.checked_rules import CheckedRules
from rulewright.model.declarations import Routine
from rulewright.model.entry_points import Opening
from rulewright.runtime.coverage import Coverage
from rulewright.runtime.frames import END, Frame, span_of
from rulewright.runtime.question import addressed
from rulewright.values.answers import Answer, LegalOptions
from rulewright.values.faults import Stuck
from rulewright.values.text import Message

_DECLINING_FIRST, _RANDOM = OrderKind.DECLINING_FIRST.value, OrderKind.RANDOM.value

Result = TypeVar("Result")
Journal = list[tuple[int, Any]]
"""Each write as the slot and the value that it replaced, oldest first."""


@dataclass(eq=False, slots=True)
class Step:
    previous: Step | None
    number: int
    frame: Frame
    """The question that was answered; `END` for step 0, which is what ran before the first question."""
    answer: Answer
    journal: Journal
    is_chance: bool
    was_asked: bool | None
    """None if it is not known, because an `Order` answered without the other options being tried."""
    read_audience: int
    """The seats that may see everything that the rules read in this step."""
    last_change_of_turn: int = -1
    """The number of the latest step, up to this one, in which a turn began or ended."""
    any_time: tuple[Frame, Answer] | None = None
    """For an any-time action, the question that offered it beside `frame`, and the answer to that."""


def first_step(journal: Journal, read_audience: int) -> Step:
    has_a_turn_begun = any(slot == TURN for slot, _ in journal)
    return Step(None, 0, END, None, journal, False, False, read_audience, 0 if has_a_turn_begun else -1)


@dataclass(frozen=True)
class Order:
    """The order in which to try options. Without a key it declines first, since that is likeliest to succeed. With
    one it is random, so the first legal option is uniform over the legal ones, at every question of a move."""

    key: int | None = None


class Policy:
    """Steers `run_on`. This one lets the generator draw for chance, and stops when a player must be asked."""

    order: Order | None = None
    """If there is one, nobody is asked: each player takes the first legal option in this order."""

    def stops(self) -> bool:
        """Called before each question of any sort. It may look at the state, and ends the run by returning true."""
        return False

    def outcome(self, outcomes: Sequence[Answer]) -> int | None:
        """The position of the outcome that chance is to give, or None to leave it to the generator."""
        return None


ASKING = Policy()


class Session:
    """`with session:` reports a fault of the rules at its line, and takes back what was written outside a step."""

    def __init__(self, rules: CheckedRules, program: Program, opening: Opening, machine: Machine, last: Step) -> None:
        self.rules, self.program, self.opening, self.machine, self._last = rules, program, opening, machine, last
        self.imagined_past: list[Step] | None = None
        """For a resampled state, the steps that were played again to make it. No game from the start leads to it."""

    @classmethod
    def blank(cls, rules: CheckedRules, program: Program, opening: Opening, seed: int) -> Session:
        machine = Machine(program.image, Coverage())
        machine.seed = seed
        return cls(rules, program, opening, machine, first_step([], machine.read_audience))

    def begin(self) -> None:
        """Run a blank game up to its first question."""
        routine = self.opening.routine
        with self as machine:
            machine.begin(self.program.functions[routine], routine in self.program.pausing, 0)
            self.stand_at(machine.frame, first_step(machine.take_journal(), machine.read_audience))

    def clone(self) -> Session:
        last = self.last
        twin = Session(self.rules, self.program, self.opening, self.machine.clone(), last)
        twin.imagined_past = self.imagined_past
        return twin

    def snapshot(self) -> Session:
        """A clone that begins here, and so needs none of the steps."""
        twin = Session(self.rules, self.program, self.opening, self.machine.clone(), self._last)
        twin.begin_here()
        return twin

    def begin_here(self) -> None:
        """Forget the steps."""
        self._last = Step(None, 0, END, None, [], False, False, self.program.layout.tables.everyone)
        self.machine.begin_here()

    def stand_at(self, frame: Frame, last: Step, keeps_options: bool = False) -> None:
        """Call this whenever the slots are made to hold another position."""
        self._last = last
        self.machine.stand_at(frame, last.number, last.last_change_of_turn, keeps_options)

    # ---- Reading

    @property
    def frame(self) -> Frame:
        frame: Frame = self.machine.frame
        return frame

    @property
    def last(self) -> Step:
        for fields in reversed(self.machine.take_steps()):
            self._last = Step(self._last, self._last.number + 1, *fields)
        return self._last

    @property
    def has_only_recent_steps(self) -> bool:
        """Whether the machine still has all that has happened."""
        return self._last.previous is None and not self.imagined_past

    def observation(self, seat: int | None) -> Observation:
        return Observation(self.program.layout, self.machine.slots, 0 if seat is None else 1 << seat)

    def steps_since(self, number: int) -> list[Step]:
        steps: list[Step] = []
        step: Step | None = self.last
        while step and step.number >= number:
            steps.append(step)
            step = step.previous
        return steps[::-1]

    def run(self, routine: Routine, player: int, observers: int = 0) -> Any:
        """A value; or an effect, up to its first question. What one of the observers cannot know raises `Horizon`."""
        given = (END, player) if routine in self.program.pausing else (player,)
        return self.machine.call(
            self.program.functions[routine], *given, observers=observers, is_watchful=observers > 0
        )

    def prompt(self) -> Message:
        with self as machine:
            words: Message = machine.call(self.frame[POINT].question.prompt, self.frame)
        return words

    def offers(self, answer: Answer) -> bool:
        """Whether it is among the question's options before any are merged or tried."""
        with self as machine:
            frame, answer = addressed(machine, self.frame, answer)
            return answer in machine.call(frame[POINT].question.options, frame)

    def legal(self) -> LegalOptions:
        """For chance, its outcomes. For an automaton that takes its first option, only that one."""
        try:
            return self.machine.legal()
        except BaseException:  # it is asked for so often that it enters `with` only if it must
            with self:
                raise

    # ---- Faults

    def __enter__(self) -> Machine:
        return self.machine

    def __exit__(self, _: object, error: BaseException | None, traceback: object) -> None:
        spans = [] if error is None else self.machine.recover()
        self.machine.roll_back()
        if isinstance(error, RULE_FAULTS):
            where = getattr(error, "span", None) or span_of(self.frame) or self.opening.routine.span
            raise located(error, spans or [where], self.observation(None).message) from error
        if isinstance(error, Stuck):
            raise self.stuck() from None

    def all_or_nothing(self, play: Callable[..., Result], *arguments: object) -> Result:
        """If anything goes wrong, leave the game as it was."""
        length = self.machine.length
        try:
            return play(*arguments)
        except BaseException:
            try:
                with self:
                    raise
            finally:
                self.rewind(length)
                self.stand_at(self.frame, self.last, keeps_options=True)

    def stuck(self) -> RulesError:
        frame, observation = self.frame, self.observation(None)
        message = f"{observation.seat_name(frame[PLAYER])} must choose here, and has no option that can be finished."
        hint = "Add a way out: `may`, `if possible:`, or an action with `fallback: true`."
        with self as machine:
            options = machine.candidates(with_any_time=False)
            if failure := machine.why_not(options[0]) if options else None:
                hint = f"The first one fails at {failure.span}: {observation.message(failure.reason)} {hint}"
        return RulesError.at(span_of(frame) or self.opening.routine.span, "dead-end", message, hint)

    # ---- Playing

    def play(self, answer: Answer, policy: Policy) -> None:
        self.machine.step(answer, self.machine.chooser is not None)
        self.run_on(policy)

    def run_on(self, policy: Policy = ASKING) -> None:
        """Answer questions until the game ends, the policy stops or a player is asked. The caller locates faults."""
        if policy is ASKING:
            self.machine.run_on(None, 0, None, None)
            return
        key = policy.order.key if policy.order else None
        self.machine.run_on(
            (_DECLINING_FIRST if key is None else _RANDOM) if policy.order else None,
            key or 0,
            None if type(policy).stops is Policy.stops else policy.stops,
            None if type(policy).outcome is Policy.outcome else policy.outcome,
        )

    def rewind(self, length: int) -> None:
        """Take steps back until only so many are left."""
        self.machine.take_back(length)
        while (step := self._last).number > length and step.previous:
            slots = self.machine.slots
            for slot, value in reversed(step.journal):
                slots[slot] = value
            self.stand_at(step.frame, step.previous)

    def before_last_decision(self) -> Session | None:
        """A copy of this game as it was when a player was last asked."""
        earlier = self.clone()
        while (step := earlier.last).previous:
            earlier.rewind(step.number - 1)
            if step.was_asked or (step.was_asked is None and earlier.legal().is_asked):
                return earlier
        return None
