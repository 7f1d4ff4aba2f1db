"""A copy of a game in which all that one seat cannot know is drawn again.

Hidden pieces that look alike change places. A secret can also have gone on into hidden state, or into a name of a
paused effect. So the steps that could have put it there are played again, with the other deal and other secret picks,
and kept if the seat could not tell the difference. The result depends only on what the seat knows, and on the seed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from rulewright.chance import Dice
from rulewright.core import Redeal
from rulewright.core.bytecode import CHANCE, CHOICE, CONTEXT, DRAWS, NOTE, PLAYER, POINT
from rulewright.diagnostics import RulesError
from rulewright.engine.session import Session, Step
from rulewright.runtime.frames import Frame, SlotValues, stack_of
from rulewright.runtime.question import opens_simultaneous_choices
from rulewright.runtime.static_tables import QUIET, StaticTables

_RESAMPLING_STREAM = 2
_MOST_ATTEMPTS, _FEWEST_ATTEMPTS, _MOST_STEPS = 200, 4, 20_000
_TRIES_OF_SECRET_PICKS = 12


@dataclass
class _PastStep:
    """A step of the real game."""

    step: Step
    writes: dict[int, Any]
    told: list[Any]
    """What it told the seat."""
    following: Frame
    is_secret_pick: bool
    leaves_secret: bool
    """Whether a paused effect holds one after it."""
    among_picks: Literal["midway", "last"] | None
    """For another seat's simultaneous choices, once it has made them all. How many they were is a secret too."""


def resampled(session: Session, seat: int, seed: int) -> Session:
    if redeal := _plain_redeal(session, seat, dice := Dice(seed, _RESAMPLING_STREAM)):
        redeal.deal((twin := session.snapshot()).machine, keeps_options=True)
        return _restarted(twin, dice, [])
    dice, past = Dice(seed, _RESAMPLING_STREAM), _Past(session, seat)
    attempts = max(min(_MOST_STEPS // (len(past.steps) + 1), _MOST_ATTEMPTS), _FEWEST_ATTEMPTS)
    # Rarely, hardly any deal fits what has happened. Then more and more of the real game is kept, so that play goes on.
    for strictness in range(3):
        chooser = session.machine.chooser if strictness > 1 else None
        groups = session.machine.lookalike_groups(1 << seat | (0 if chooser is None else 1 << chooser), strictness > 0)
        for _ in range(attempts if groups or past.steps else 1):
            with suppress(RulesError):
                if other := past.played_again(Redeal(session.machine, groups, dice.below), dice, forces=strictness > 0):
                    return _restarted(other, dice, [*other.steps_since(1)])
    return _restarted(session.snapshot(), dice, [])


def deal_again(session: Session, seat: int, seed: int) -> bool:
    """Resample a state that has no past where it lies, if that takes only a redeal."""
    dice = Dice(seed, _RESAMPLING_STREAM)
    if redeal := None if session.machine.length else _plain_redeal(session, seat, dice):
        redeal.deal(session.machine, keeps_options=True)
        _restarted(session, dice, [])
    return redeal is not None


def _plain_redeal(session: Session, seat: int, dice: Dice) -> Redeal | None:
    """The first that `resampled` would try, if it is sure to fit and there is nothing to play again."""
    machine = session.machine
    if _hidden_slots(session, seat) or _has_a_secret_delay(machine.tables, machine.slots):
        return None
    with suppress(RulesError), session:
        if not machine.may_hold_a_secret(seat, session.has_only_recent_steps) and machine.asks_openly(seat):
            redeal = Redeal(machine, machine.lookalike_groups(1 << seat, False), dice.below)
            return None if redeal.owners else redeal
    return None


def _hidden_slots(session: Session, seat: int) -> set[int]:
    layout = session.program.layout
    viewers = layout.tables.secret_slots.items()
    return {slot for slot, seats in viewers if not seats >> seat & 1 and not layout.variables[slot][0].announced}


def _has_a_secret_delay(tables: StaticTables, slots: SlotValues) -> bool:
    return any(slots[slot] for slot in tables.secret_delays)


def _restarted(twin: Session, dice: Dice, earlier: list[Step]) -> Session:
    slots = twin.machine.slots
    for step in earlier[-1:]:
        step.journal.append((NOTE, slots[NOTE]))
    twin.machine.seed, slots[DRAWS], slots[NOTE] = dice.below(2**64), 0, None
    twin.begin_here()
    twin.imagined_past = earlier
    return twin


def _steps_back_from(step: Step) -> Iterator[Step]:
    while step.previous:
        yield step
        step = step.previous


def _holds_secret(tables: StaticTables, slots: SlotValues, frame: Frame) -> bool:
    own, *outer = (paused[POINT] for paused in stack_of(frame))
    is_held = own.holds_secret_beside_plans if opens_simultaneous_choices(tables, slots, frame) else own.holds_secret
    return is_held or any(point.holds_secret for point in outer)


def _goes_on_picking(tables: StaticTables, slots: SlotValues, frame: Frame, seat: int) -> bool:
    """Whether this question is a further one to that seat in the same `simultaneously`."""
    is_theirs = frame[POINT].waits_for == CHOICE and frame[POINT].question.is_simultaneous and frame[PLAYER] == seat
    return is_theirs and not opens_simultaneous_choices(tables, slots, frame)


def _answers_again(twin: Session, past: _PastStep, redeal: Redeal, dice: Dice) -> bool:
    """A secret pick is made anew, and so are all of one seat's simultaneous choices. False if there is no answer."""
    machine, seat = twin.machine, past.step.frame[PLAYER]
    while past.is_secret_pick and (options := twin.legal().options):
        twin.machine.step(options[dice.below(len(options))], past.step.was_asked)
        if not (past.among_picks and _goes_on_picking(machine.tables, machine.slots, twin.frame, seat)):
            return True
    answer = redeal.of_shown(past.step.frame[POINT].question.form, past.step.answer)
    if past.among_picks or not twin.offers(answer):
        return False
    twin.machine.step(answer, past.step.was_asked)
    return True


class _Past:
    """The steps that must be played again for one seat, and the position before them."""

    def __init__(self, session: Session, seat: int) -> None:
        self.session, self.seat, self.hidden = session, seat, _hidden_slots(session, seat)
        self.slots: list[Any] = []
        """Empty if no step is to be played again."""
        self.frame = session.frame
        self.steps: list[_PastStep] = []
        slots = session.machine.slots
        if self._may_store_a_secret(slots) or session.machine.may_hold_a_secret(seat, session.has_only_recent_steps):
            self._go_back()

    def _may_store_a_secret(self, slots: SlotValues) -> bool:
        """In hidden state, or in a block that is waiting for its moment."""
        return bool(self.hidden) or _has_a_secret_delay(self.session.machine.tables, slots)

    def _go_back(self) -> None:
        session, slots, following = self.session, self.session.machine.slots.copy(), self.frame
        found: list[_PastStep] = []
        has_secret, is_held = False, _holds_secret(session.machine.tables, slots, following)
        for step in chain(_steps_back_from(session.last), reversed(session.imagined_past or ())):
            among_picks = self._among_picks(step, slots, following, found[-1] if found else None)
            writes, told = {slot: slots[slot] for slot, _ in step.journal}, self._told(step, slots)
            for slot, before in reversed(step.journal):
                slots[slot] = before
            is_secret_pick = self._is_secret_pick(step, slots)
            found.append(_PastStep(step, writes, told, following, is_secret_pick, is_held, among_picks))
            has_secret |= is_secret_pick or not step.read_audience >> self.seat & 1
            is_held = _holds_secret(session.machine.tables, slots, following := step.frame)
            if not is_held or step.previous is None or step.previous.previous is None:
                if has_secret:
                    self.steps, self.slots, self.frame, has_secret = found[::-1], slots.copy(), following, False
                if not is_held and not self._may_store_a_secret(slots):
                    return

    def _among_picks(
        self, step: Step, slots: SlotValues, following: Frame, later: _PastStep | None
    ) -> Literal["midway", "last"] | None:
        """`slots` are as the step left them."""
        if not step.frame[POINT].question.is_simultaneous or step.frame[PLAYER] == self.seat:
            return None
        if not _goes_on_picking(self.session.machine.tables, slots, following, step.frame[PLAYER]):
            return "last"
        return "midway" if later and later.among_picks else None

    def _is_secret_pick(self, step: Step, slots: SlotValues) -> bool:
        """Which of several hidden pieces was picked is no secret of its own, since those change places."""
        point, tables = step.frame[POINT], self.session.machine.tables
        if step.any_time:
            return False
        if point.question.form == "piece" and step.answer is not None and not point.question.is_simultaneous:
            if not slots[tables.seen + step.answer] >> self.seat & 1:
                return False
        if point.question.is_shuffle:
            return False
        if point.waits_for == CHANCE and QUIET in slots[CONTEXT]:
            return True
        return bool(point.question.secret and step.frame[PLAYER] != self.seat)

    def _told(self, step: Step, slots: SlotValues) -> list[Any]:
        """`slots` are as the step left them."""
        notes = [before for slot, before in step.journal if slot == NOTE]
        notes = [*notes[1:], slots[NOTE]] if notes else []
        return [note[1] for note in notes if note and note[0] == "told" and note[2] in (None, self.seat)]

    def _stretches(self) -> Iterator[list[_PastStep]]:
        """Runs of steps between which no paused effect holds a secret."""
        stretch: list[_PastStep] = []
        for past in self.steps:
            stretch.append(past)
            if past is self.steps[-1] or not past.leaves_secret:
                yield stretch
                stretch = []

    def played_again(self, redeal: Redeal, dice: Dice, forces: bool) -> Session | None:
        """None if this deal does not fit. A finished effect need not fit: it is made to end as it really did."""
        twin = self.session.snapshot()
        if self.slots:
            twin.machine.slots.replace(self.slots)
            twin.stand_at(self.frame, twin.last)
        redeal.deal(twin.machine)
        with twin:
            for stretch in self._stretches():
                tries = _TRIES_OF_SECRET_PICKS if any(past.is_secret_pick for past in stretch) else 1
                writes = dict(redeal.of_write(*write) for past in stretch for write in past.writes.items())
                if not any(self._repeats(twin, stretch, writes, redeal, dice) for _ in range(tries)):
                    if stretch[-1].leaves_secret and not forces:
                        return None
                    self._force(twin, stretch, writes, redeal)
            for piece, owner in redeal.owners.items():
                twin.machine.slots[twin.machine.tables.owner + piece] = owner
            return twin if twin.machine.is_over or self._asks_alike(twin, redeal) else None

    def _repeats(
        self, twin: Session, stretch: Sequence[_PastStep], writes: dict[int, Any], redeal: Redeal, dice: Dice
    ) -> bool:
        """Play a stretch, and take it back unless it looks the same to the seat."""
        start, slots = twin.last.number, twin.machine.slots
        with suppress(RulesError), twin:
            for past in (past for past in stretch if past.among_picks != "midway"):
                if not _answers_again(twin, past, redeal, dice):
                    break
                told = [redeal.of_shown("text", words) for words in past.told]
                if twin.frame[POINT] is not past.following[POINT] or self._told(twin.last, slots) != told:
                    break
            else:
                untouched = dict(
                    write for step in reversed(twin.steps_since(start + 1)) for write in step.journal[::-1]
                )
                expected = (untouched | writes).items()
                if all(slots[slot] == value or self._is_unseen(slot) for slot, value in expected):
                    return True
        twin.rewind(start)
        return False

    def _is_unseen(self, slot: int) -> bool:
        return slot in self.hidden or slot in (NOTE, DRAWS) or slot in self.session.program.layout.scratch_slots

    def _force(self, twin: Session, stretch: Sequence[_PastStep], writes: dict[int, Any], redeal: Redeal) -> None:
        machine, first = twin.machine, stretch[0].step
        for slot, value in writes.items():
            if slot not in self.hidden:
                machine.put(slot, value)
        answer = redeal.of_shown(first.frame[POINT].question.form, first.answer)
        journal = machine.take_journal()
        step = Step(twin.last, twin.last.number + 1, twin.frame, answer, journal, first.is_chance, None, 0)
        twin.stand_at(redeal.of_frame(stretch[-1].following), step)

    def _asks_alike(self, twin: Session, redeal: Redeal) -> bool:
        """Whoever is asked can answer; and if that is the seat, they are asked just what they were."""
        session, options = self.session, twin.legal().options
        if session.machine.chooser != self.seat or not options:
            return bool(options)
        form = session.frame[POINT].question.form
        with session:
            real = {redeal.of_shown(form, option) for option in session.legal().options}
        if session.frame[POINT].question.is_simultaneous:  # which copy stands for its like depends on the others' plans
            table = twin.observation(self.seat)
            real = {table.appearance(self.seat, form, option) for option in real}
            options = [table.appearance(self.seat, form, option) for option in options]
        return real == set(options) and redeal.of_shown("text", session.prompt()) == twin.prompt()
