"""One game in progress: the machine, the frame that waits, and the steps that led here.

Each answer, whether a player's, an automatic one or chance's, is a step that keeps the journal of what it changed.
Steps are linked and never change, so a clone shares them, undo rolls them back, and events and saves come from them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from rulewright import chance
from rulewright.compiler.program import Program
from rulewright.diagnostics import RulesError, limits
from rulewright.engine.fault_reports import RULE_FAULTS, located
from rulewright.engine.observation import Observation
from rulewright.model.checked_rules import CheckedRules
from rulewright.model.entry_points import Opening
from rulewright.runtime import search
from rulewright.runtime.exceptions import DeadEnd
from rulewright.runtime.frames import CHANCE, CHOICE, END, FINISHED, PLAYER, POINT, Frame, span_of
from rulewright.runtime.machine import Coverage, Journal, Machine
from rulewright.runtime.question import Answer, AnyTimeAction
from rulewright.runtime.search import Order, Solution
from rulewright.runtime.static_tables import DRAWS, SEED
from rulewright.values.faults import Fault
from rulewright.values.text import Message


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
    any_time: tuple[Frame, Answer] | None = None
    """For an any-time action, the question that offered it beside `frame`, and the answer to that."""


@dataclass(eq=False, slots=True)
class LegalOptions:
    """The legal options of one position."""

    options: Sequence[Answer]
    candidates: Sequence[Answer]
    """What they were narrowed from."""
    solutions: Sequence[Solution]
    is_asked: bool
    """Whether a player must be asked. A lone option needs no asking, unless not asking would give a secret away."""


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
    def __init__(self, rules: CheckedRules, program: Program, opening: Opening, machine: Machine) -> None:
        self.rules, self.program, self.opening, self.machine = rules, program, opening, machine
        self.frame: Frame = END
        self.last = Step(None, 0, END, None, [], False, False, machine.tables.everyone)
        self.imagined_past: list[Step] | None = None
        """For a resampled state, the steps that were played again to make it. No game from the start leads to it."""
        self.failed_answer: tuple[Answer] | None = None
        """The answer to the waiting question at which the rules went wrong, so that a save can repeat it."""
        self._legal: LegalOptions | None = None
        self._known: Solution | None = None
        """How the move can be finished from here, if the search for the last answer found that out."""

    @classmethod
    def blank(cls, rules: CheckedRules, program: Program, opening: Opening, seed: int) -> Session:
        machine = Machine(program.layout.tables, program.callbacks, list(program.layout.initial), Coverage())
        machine.slots[SEED] = seed
        return cls(rules, program, opening, machine)

    def begin(self) -> None:
        """Run a blank game up to its first question."""
        machine = self.machine
        with self.locating_faults():
            self.frame = search.advance(machine, self.program.begin(machine, self.opening.routine, 0))
            self.last = Step(None, 0, END, None, machine.journal, False, False, machine.read_audience)
            machine.journal = []

    def clone(self) -> Session:
        machine = Machine(self.machine.tables, self.program.callbacks, self.machine.slots.copy(), self.machine.coverage)
        twin = Session(self.rules, self.program, self.opening, machine)
        twin.imagined_past, twin.failed_answer = self.imagined_past, self.failed_answer
        twin.frame, twin.last, twin._legal = self.frame, self.last, self._legal
        return twin

    def stand_at(self, frame: Frame, last: Step, legal: LegalOptions | None = None) -> None:
        """Call this whenever the slots are made to hold another position."""
        self.frame, self.last, self._legal = frame, last, legal
        self._known = self.failed_answer = None

    # ---- Reading

    @property
    def seed(self) -> int:
        return int(self.machine.slots[SEED])

    @property
    def is_over(self) -> bool:
        return bool(self.frame[POINT].waits_for == FINISHED)

    @property
    def waits_for_chance(self) -> bool:
        """An automaton that picks at random is chance too, among its legal options."""
        waits_for: int = self.frame[POINT].waits_for
        if waits_for != CHOICE:
            return waits_for == CHANCE
        automaton: int = self.frame[PLAYER] - self.rules.players
        return automaton >= 0 and self.machine.tables.automata[automaton]

    @property
    def chooser(self) -> int | None:
        """The player who is to choose; None if it is chance or an automaton, or the game is over."""
        frame = self.frame
        return frame[PLAYER] if frame[POINT].waits_for == CHOICE and frame[PLAYER] < self.rules.players else None

    def observation(self, seat: int | None) -> Observation:
        return Observation(self.program.layout, self.machine.slots, 0 if seat is None else 1 << seat)

    def steps_since(self, number: int) -> list[Step]:
        steps: list[Step] = []
        step: Step | None = self.last
        while step and step.number >= number:
            steps.append(step)
            step = step.previous
        return steps[::-1]

    def prompt(self) -> Message:
        with self.reading() as machine:
            words: Message = self.frame[POINT].question.prompt(machine.slots, machine, self.frame)
        return words

    def offers(self, answer: Answer) -> bool:
        """Whether it is among the question's options before any are merged or tried."""
        with self.reading() as machine:
            frame, answer = search.addressed(machine, self.frame, answer)
            return answer in frame[POINT].question.options(machine.slots, machine, frame)

    @property
    def legal_if_known(self) -> LegalOptions | None:
        return self._legal

    def legal(self) -> LegalOptions:
        """For chance, its outcomes. For an automaton that takes its first option, only that one."""
        if self._legal is None:
            machine, frame = self.machine, self.frame
            machine.reset_budget()
            machine.read_audience = machine.tables.everyone
            candidates = search.with_any_time_actions(machine, frame)
            if frame[POINT].waits_for == CHANCE:
                self._legal = LegalOptions(candidates, candidates, (), False)
            else:
                tried = (search.solution_for(machine, frame, one, None, self._known) for one in candidates)
                found = filter(None, tried)
                solutions = [*(islice(found, 1) if self.chooser is None and not self.waits_for_chance else found)]
                options = [solution.answer for solution in solutions]
                self._legal = LegalOptions(options, candidates, solutions, self._must_ask(options))
        return self._legal

    def _must_ask(self, options: Sequence[Answer]) -> bool:
        machine, question, player = self.machine, self.frame[POINT].question, self.chooser
        if player is None or not options:
            return False
        if len(options) > 1 or question.always_asked or isinstance(options[0], AnyTimeAction):
            return True
        everyone, piece = machine.tables.everyone, options[0] if question.form == "piece" else None
        seen = everyone if piece is None else machine.slots[machine.tables.seen + piece]
        is_private = seen != everyone and seen >> player & 1
        return self.rules.players > 1 and bool(machine.read_audience != everyone or is_private)

    # ---- Faults

    @contextmanager
    def locating_faults(self) -> Iterator[Machine]:
        """Report a fault of the rules at its line, and take back whatever has been written outside a step."""
        try:
            yield self.machine
        except RULE_FAULTS as error:
            where = getattr(error, "span", None) or span_of(self.frame) or self.opening.routine.span
            raise located(error, where, self.observation(None).message) from error
        finally:
            self.machine.roll_back(0)

    @contextmanager
    def reading(self) -> Iterator[Machine]:
        """Work something out from the state, and leave no trace."""
        self.machine.reset_budget()
        with self.locating_faults() as machine:
            yield machine

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If anything goes wrong, leave the game as it was."""
        length, legal = self.last.number, self._legal
        try:
            with self.locating_faults():
                yield
        except BaseException:
            self.rewind(length)
            self._legal, self.failed_answer = legal, None
            raise

    def stuck(self) -> RulesError:
        frame, observation, options = self.frame, self.observation(None), search.candidates(self.machine, self.frame)
        message = f"{observation.seat_name(frame[PLAYER])} must choose here, and has no option that can be finished."
        hint = "Add a way out: `may`, `if possible:`, or an action with `fallback: true`."
        if failure := search.why_not(self.machine, frame, options[0]) if options else None:
            hint = f"The first one fails at {failure.span}: {observation.message(failure.reason)} {hint}"
        return RulesError.at(span_of(frame) or self.opening.routine.span, "dead-end", message, hint)

    # ---- Playing. The caller locates faults.

    def answer(self, answer: Answer, was_asked: bool | None, solution: Solution | None = None) -> None:
        """Take one step. Any answer for chance uses up a draw, so that the later outcomes stay the same."""
        machine, frame, last, is_chance = self.machine, self.frame, self.last, self.waits_for_chance
        machine.reset_budget()
        machine.read_audience = machine.tables.everyone
        if is_chance:
            machine.put(DRAWS, machine.slots[DRAWS] + 1)
        elif solution is None and self._legal:
            solution = next((found for found in self._legal.solutions if found.answer == answer), None)
        self.failed_answer = (answer,)
        any_time = search.addressed(machine, frame, answer) if isinstance(answer, AnyTimeAction) else None
        rest = solution.rest if solution and solution.rest and solution.rest.rest else None
        # Coverage counts only what runs in real play.
        if rest and rest.arrival and not (self.rules.records_lines or self.rules.counts_abilities):
            machine.redo(rest.arrival)
            following = rest.frame
        else:
            following = search.answered(machine, frame, answer)
        step = Step(last, last.number + 1, frame, answer, machine.journal, is_chance, was_asked, machine.read_audience)
        step.any_time, machine.journal = any_time, []
        self.stand_at(following, step)
        if rest and rest.frame == following:
            self._known = rest
        if last.number >= limits.CHOICES_PER_GAME:
            message = f"This game has not ended after {limits.CHOICES_PER_GAME:,} choices, so it seems never to end."
            hint = "Check that something brings the phase's `until` or the loop's end nearer."
            raise Fault(message, hint, "endless")

    def run_on(self, policy: Policy = ASKING) -> None:
        """The one loop that plays. It answers questions until the game ends, the policy stops or a player is asked."""
        machine, order = self.machine, policy.order
        if order:
            self._known = None  # it was found in another order
        while self.frame[POINT].waits_for != FINISHED and not policy.stops():
            if order and self.chooser is not None:
                machine.reset_budget()
                if (solution := search.first_solution(machine, self.frame, order, self._known)) is None:
                    raise self.stuck()
                order = solution.order
                self.answer(solution.answer, None, solution)
            elif self.frame[POINT].waits_for == CHANCE:
                machine.reset_budget()
                self.answer(self._drawn(search.candidates(machine, self.frame), policy), False)
            elif (legal := self.legal()).is_asked:
                return
            elif self.waits_for_chance:
                self.answer(self._drawn(legal.options, policy), False)
            elif legal.options:
                self.answer(legal.options[0], False)
                self._known = None if order else self._known
            else:
                raise self.stuck()

    def _drawn(self, outcomes: Sequence[Answer], policy: Policy) -> Answer:
        if not outcomes:
            raise DeadEnd(search.NOTHING_TO_CHOOSE)
        slots, position = self.machine.slots, policy.outcome(outcomes)
        return outcomes[chance.draw(slots[SEED], slots[DRAWS], len(outcomes)) if position is None else position]

    def rewind(self, length: int) -> None:
        """Take steps back until only so many are left."""
        slots = self.machine.slots
        while (step := self.last).number > length and step.previous:
            for slot, value in reversed(step.journal):
                slots[slot] = value
            self.stand_at(step.frame, step.previous)

    def before_last_decision(self) -> Session | None:
        """A copy of this game as it was when a player was last asked."""
        earlier = self.clone()
        with earlier.locating_faults():
            while (step := earlier.last).previous:
                earlier.rewind(step.number - 1)
                if step.was_asked or (step.was_asked is None and earlier.legal().is_asked):
                    return earlier
        return None
