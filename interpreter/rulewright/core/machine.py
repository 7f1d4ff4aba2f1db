"""What Python may do with a game's machine. Only Python's own values cross this line, never words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from rulewright.core.bytecode import PARENT, PLAYER, POINT, ROOTS, Form, GameField
from rulewright.core.c import Bits, Code, Truth, Word, cast, cclass, cfunc, final
from rulewright.core.copying import new_copier
from rulewright.core.counting import Counting, PlayCounts, count_writes
from rulewright.core.evaluating import evaluated
from rulewright.core.heap import FIRST_MARK, allocate, copy_words, opened, resized
from rulewright.core.image import Image
from rulewright.core.interpreter import advance, run
from rulewright.core.natives import NATIVES, call_native
from rulewright.core.openness import asks_openly, has_fixed_names, may_hold_a_secret
from rulewright.core.operators import frozen
from rulewright.core.options import appearance, as_action, candidates, offering_any_time_actions, with_any_time_actions
from rulewright.core.playing import (
    SteeringByPolicy,
    has_move_ended,
    opens_simultaneous_choices,
    play_rest_of_move,
    run_on,
    tidy_up,
)
from rulewright.core.redeal import lookalike_groups
from rulewright.core.steps import (
    ADDRESSED,
    AUDIENCE,
    CANDIDATES,
    EARLIER_TURN_CHANGE,
    GIVEN,
    IS_ASKED,
    IS_CHANCE,
    OPTIONS,
    PREVIOUS,
    QUESTION,
    WAS_ASKED,
    WRITES,
    chooser,
    is_finished,
    is_left_to_chance,
    legal,
    stand_at,
    take_back,
    take_step,
)
from rulewright.core.trails import spans_since
from rulewright.core.trials import solution_for, why_not
from rulewright.core.vm import (
    DEAD_END,
    DEEPEST,
    FAILED_ANSWER,
    FRAME,
    KNOWN,
    LEGAL,
    PLAN,
    PLAYED,
    RECENT,
    SHOWN_FRAME,
    Vm,
    decode,
    descend,
    encode,
    get,
    look,
    put,
    refuel,
    roll_back,
    tell_watcher,
)
from rulewright.core.words import ABSENT, EMPTY, NONE, TRUE, are_equal, is_tuple, item, items, size, truth
from rulewright.diagnostics import limits
from rulewright.values.answers import LegalOptions
from rulewright.values.faults import DeadEnd, Failure, Horizon

if TYPE_CHECKING:
    from rulewright.runtime.coverage import Coverage
    from rulewright.runtime.static_tables import StaticTables


@final
@cclass
class Slots:
    """A machine's slots, which read like a list. Writing to one here leaves no trace in the journal."""

    vm: Vm

    def __len__(self) -> int:
        return self.vm.slot_count

    def __getitem__(self, slot: Word) -> Any:
        return decode(self.vm, get(self.vm, slot))

    def __setitem__(self, slot: Word, value: object) -> None:
        get(self.vm, slot)
        tell_watcher(self.vm)
        self.vm.state[slot] = encode(self.vm, value)

    def copy(self) -> list[Any]:
        return [decode(self.vm, self.vm.state[slot]) for slot in range(self.vm.slot_count)]

    def replace(self, values: Sequence[object]) -> None:
        tell_watcher(self.vm)
        for slot in range(self.vm.slot_count):
            self.vm.state[slot] = encode(self.vm, values[slot])

    def appearance(self, player: Word, form: object, option: object) -> Any:
        """Equal for the options that a player sees to be alike."""
        sort = Form.PIECE if form == "piece" else Form.ACTION if form == "action" else Form.OTHER
        return decode(self.vm, appearance(self.vm, player, sort, encode(self.vm, option)))


@final
@cclass
class Machine(Vm):
    """After any method has raised, call `recover` before another."""

    ACCESS = "state"
    shared_coverage: Any
    shown_frame: Any
    """`SHOWN_FRAME`, as Python was given it."""

    def __init__(self, image: Image, coverage: object = None) -> None:
        initial = image.game[GameField.INITIAL]
        self._open(image, size(initial))
        self.cache, self.shared_coverage, self.full_tank = image.current_cache(), coverage, limits.STEPS
        copy_words(self.state, items(initial), self.slot_count)
        for index in range(ROOTS):
            self.roots[index] = NONE
        stand_at(self, self.game[GameField.END])
        self.turn_changed_in = -1
        refuel(self)

    @cfunc
    def _open(self, image: Image, slot_count: Word) -> None:
        opened(self, 0, False)
        self.image, self.game, self.slot_count = image, image.game, slot_count
        count = slot_count + ROOTS + image.register_count
        self.memory = resized(self.memory, size(image.constants) + count + image.most_arguments + DEEPEST)
        self.state = copy_words(self.memory, items(image.constants), size(image.constants))
        self.arguments, self.trail = self.state + count, self.state + count + image.most_arguments
        self.roots, self.survivors, self.explains = self.state + slot_count, FIRST_MARK, True
        self.points, self.point_count = items(self.game[GameField.POINTS]), size(self.game[GameField.POINTS])
        self.places, self.place_count = items(self.game[GameField.PLACES]), size(self.game[GameField.PLACES])
        self.pieces, self.piece_count = items(self.game[GameField.PIECES]), size(self.game[GameField.PIECES])
        self.everyone = self.audience = (1 << self.game[GameField.SEATS]) - 1

    def clone(self) -> Machine:
        """Without the recent steps, which are to be taken first."""
        twin: Machine = Machine.__new__(Machine)
        twin._open(self.image, self.slot_count)
        twin.cache, twin.shared_coverage, twin.full_tank = self.cache, self.shared_coverage, self.full_tank
        twin.random_seed, twin.step_number, twin.turn_changed_in = (
            self.random_seed,
            self.step_number,
            self.turn_changed_in,
        )
        twin.shown_frame, twin.shown_legal = self.shown_frame, self.shown_legal
        copy_words(twin.state, self.state, self.slot_count + KNOWN)
        for index in range(KNOWN, ROOTS):
            twin.roots[index] = NONE
        copier = new_copier(twin, FIRST_MARK)
        copier.take(twin.state, self.slot_count + KNOWN)
        copier.finish()
        refuel(twin)
        return twin

    # ---- For the primitives that are written in Python

    @property
    def slots(self) -> Slots:
        slots: Slots = Slots.__new__(Slots)
        slots.vm = self
        return slots

    @property
    def tables(self) -> StaticTables:
        return self.image.tables  # type: ignore[no-any-return]

    @property
    def coverage(self) -> Coverage:
        return self.shared_coverage  # type: ignore[no-any-return]

    @property
    def is_in_a_trial(self) -> bool:
        return self.observers != 0

    def put(self, slot: Word, value: object) -> None:
        put(self, slot, encode(self, value))

    def look(self, viewers: Word) -> None:
        look(self, viewers)
        self._raise_any_stop()

    def apply(self, number: Word, operands: tuple[object, ...]) -> Any:
        """Call one of the `NATIVES`."""
        if not 0 <= number < len(NATIVES):
            raise IndexError
        positions: Code = cast(Code, allocate(self, len(operands)))
        for index in range(len(operands)):
            positions[index] = index
        result = call_native(self, number, items(encode(self, operands)), positions)
        self._raise_any_stop()
        return decode(self, result)

    @cfunc
    def _raise_any_stop(self) -> None:
        stop, self.stop = self.stop, 0
        if stop:
            raise DeadEnd if stop == DEAD_END else Horizon

    # ---- Working things out

    def call(self, function: Word, *arguments: object, observers: Word = 0, is_watchful: Truth = False) -> Any:
        """A function of the rules. What one of the `observers` cannot see raises `Horizon`."""
        tidy_up(self)
        refuel(self)
        given = allocate(self, len(arguments) + 1)
        given[0] = NONE
        for index in range(len(arguments)):
            given[index] = self._word_for(arguments[index])
        self.observers, self.is_watchful = observers, is_watchful
        descend(self, given[0] if is_tuple(given[0]) else NONE)
        result = run(self, function, given, len(arguments))
        self.observers, self.is_watchful, self.depth = 0, False, 0
        self._raise_any_stop()
        return decode(self, result)

    def for_each_seat(self, function: Word, seats: Word) -> list[Any]:
        """A score, a hint or an invariant, for each of the first so many seats."""
        tidy_up(self)
        return [decode(self, evaluated(self, function, seat)) for seat in range(seats)]

    def totals(self, functions: tuple[int, ...], seats: Word) -> list[int]:
        """The sum of some scoring lines, for each of the first so many seats."""
        tidy_up(self)
        found = [0] * seats
        for function in functions:
            for seat in range(seats):
                found[seat] += evaluated(self, function, seat)
        return found

    def first_unmet(self, conditions: tuple[int, ...], seats: Word) -> tuple[int, int] | None:
        """The first of some invariants that does not hold, by its position, and the seat for which it does not."""
        tidy_up(self)
        for index in range(len(conditions)):
            for seat in range(seats):
                if evaluated(self, conditions[index], seat) != TRUE:
                    return index, seat
        return None

    def recover(self) -> list[Any]:
        """Make the machine usable after an exception. Gives the lines that were running, innermost first."""
        if self.hosts_running:
            return []
        spans = spans_since(self, 0)
        self.depth, self.stop, self.observers, self.is_watchful = 0, 0, 0, False
        self.stops_when_safe, self.explains, self.evaluation = False, True, 0
        self.may_go_on, self.has_gone_on = False, False
        return spans

    def roll_back(self) -> None:
        """Undo whatever has been written outside a step."""
        if not self.hosts_running:
            roll_back(self, 0)

    @property
    def read_audience(self) -> int:
        return self.audience

    def forget_reads(self) -> None:
        self.audience = self.everyone

    # ---- The position

    @property
    def seed(self) -> int:
        return self.random_seed

    @seed.setter
    def seed(self, seed: Bits) -> None:
        self.random_seed = seed

    @property
    def frame(self) -> Any:
        """The frames that have stayed since this was last read are the same objects as then."""
        if self.roots[SHOWN_FRAME] != self.roots[FRAME]:
            self.shown_frame = self._shared(self.roots[FRAME], self.roots[SHOWN_FRAME], self.shown_frame)
            self.roots[SHOWN_FRAME] = self.roots[FRAME]
        return self.shown_frame

    @cfunc
    def _shared(self, frame: Word, known: Word, known_in_python: Any) -> Any:
        """A frame for Python, which shares what it can with one that Python has."""
        other, other_in_python = known, known_in_python
        while other != frame and other != NONE:
            other, other_in_python = item(other, PARENT), other_in_python[PARENT]
        if other == frame:
            return other_in_python
        parent = self._shared(item(frame, PARENT), known, known_in_python)
        return tuple([parent if at == PARENT else decode(self, items(frame)[at]) for at in range(size(frame))])

    @cfunc
    def _word_for(self, value: object) -> Word:
        return self.roots[SHOWN_FRAME] if value is self.shown_frame else encode(self, value)

    @property
    def length(self) -> int:
        return self.step_number

    @property
    def last_change_of_turn(self) -> int:
        return self.turn_changed_in

    @property
    def is_over(self) -> bool:
        return is_finished(self)

    @property
    def chooser(self) -> int | None:
        seat: int | None = decode(self, chooser(self))
        return seat

    @property
    def waits_for_chance(self) -> bool:
        return is_left_to_chance(self)

    @property
    def opens_simultaneous_choices(self) -> bool:
        return opens_simultaneous_choices(self)

    def has_move_ended(self, seat: Word, since: Word) -> bool:
        return has_move_ended(self, seat, since)

    @property
    def failed_answer(self) -> tuple[Any] | None:
        return None if self.roots[FAILED_ANSWER] == ABSENT else (decode(self, self.roots[FAILED_ANSWER]),)

    def stand_at(self, frame: object, length: Word, last_change_of_turn: Word, keeps_options: Truth = False) -> None:
        """Call this whenever the slots are made to hold another position. It forgets the recent steps."""
        tell_watcher(self)
        options = self.roots[LEGAL]
        stand_at(self, self._word_for(frame))
        self.roots[SHOWN_FRAME], self.shown_frame = self.roots[FRAME], frame
        self.roots[RECENT], self.step_number, self.turn_changed_in = NONE, length, last_change_of_turn
        if keeps_options:
            self.roots[LEGAL] = options

    def watch(self, watcher: object) -> None:
        self.watcher = watcher

    def begin_here(self) -> None:
        self.roots[RECENT], self.roots[KNOWN], self.roots[FAILED_ANSWER] = NONE, NONE, ABSENT
        self.step_number, self.turn_changed_in = 0, -1

    def lookalike_groups(self, seats: Word, keeps_kinds: Truth) -> list[list[int]]:
        self._prepare()
        return lookalike_groups(self, seats, keeps_kinds)

    def may_hold_a_secret(self, seat: Word, is_the_beginning: Truth) -> bool:
        return may_hold_a_secret(self, seat, is_the_beginning)

    def asks_openly(self, seat: Word) -> bool:
        tidy_up(self)
        return asks_openly(self, seat)

    # ---- Options

    def candidates(self, with_any_time: Truth = True) -> Sequence[Any]:
        self._prepare()
        frame = self.roots[FRAME]
        found = with_any_time_actions(self, frame) if with_any_time else candidates(self, frame)
        options: Sequence[Any] = decode(self, found)
        return options

    def addressed(self, frame: object, action: object) -> tuple[Any, Any]:
        """The question that an any-time action is really for, and the action in that question's form."""
        self._prepare()
        offering = offering_any_time_actions(self, self._word_for(frame))
        return decode(self, offering), decode(self, as_action(self, encode(self, action)))

    def legal(self) -> LegalOptions:
        """The same object for as long as the position stands."""
        if self.roots[LEGAL] == NONE or self.shown_legal is None:
            tidy_up(self)
            found = legal(self)
            offered = decode(self, item(found, CANDIDATES))
            options = _picked_from(offered, item(found, CANDIDATES), item(found, OPTIONS))
            frame = self.roots[FRAME]
            site = decode(self, item(frame, POINT)) if has_fixed_names(self, item(found, CANDIDATES)) else None
            self.shown_legal = LegalOptions(options, offered, item(frame, PLAYER), site, item(found, IS_ASKED) == TRUE)
        shown: LegalOptions = self.shown_legal
        return shown

    def is_legal(self, option: object) -> bool:
        self._prepare()
        return solution_for(self, self.roots[FRAME], encode(self, option), NONE, 0, NONE) != NONE

    def why_not(self, option: object) -> Failure | None:
        self._prepare()
        failure: Failure | None = why_not(self, self.roots[FRAME], encode(self, option))
        return failure

    @cfunc
    def _prepare(self) -> None:
        tidy_up(self)
        refuel(self)

    # ---- Playing

    def count_into(self, counts: PlayCounts, followed: object) -> None:
        counting: Counting = Counting.__new__(Counting)
        counting.counts, counting.followed, self.counting = counts, followed, counting

    def begin(self, function: Word, can_pause: Truth, player: Word) -> None:
        """Run an effect up to its first question. What it writes stays in the journal."""
        self._prepare()
        given = allocate(self, 2)
        given[0], given[1] = self.game[GameField.END], player
        result = run(self, function, given if can_pause else given + 1, 2 if can_pause else 1)
        stand_at(self, advance(self, result, False) if can_pause else self.game[GameField.END])
        if self.counting is not None:
            count_writes(self, self.counting)

    def step(self, answer: object, was_asked: bool | None) -> None:
        tidy_up(self)
        take_step(self, encode(self, answer), NONE if was_asked is None else truth(was_asked), NONE)

    def run_on(
        self,
        order: int | None,
        key: Bits,
        stops: Callable[[], bool] | None,
        outcome: Callable[[Sequence[Any]], int | None] | None,
    ) -> None:
        """`order` is an `OrderKind`. Raises `Stuck` at a choice that has no legal option."""
        steering: SteeringByPolicy = SteeringByPolicy.__new__(SteeringByPolicy)
        steering.order, steering.is_over, steering.position_among = encode(self, order), stops, outcome
        self.order_key = key
        if order is not None:
            self.roots[KNOWN] = NONE
        run_on(self, steering)

    def finish_move(self, seat: Word, since: Word, plan: object, key: Bits, deal: Bits) -> Any:
        """Play the rest of a move, by the plan wherever it fits and else at random. Gives the plan that was played."""
        self.order_seat, self.order_key, self.order_deal = seat, key, deal
        self.roots[PLAN], self.roots[PLAYED], self.roots[KNOWN] = encode(self, plan), EMPTY, NONE
        play_rest_of_move(self, seat, since)
        return decode(self, frozen(self, self.roots[PLAYED]))

    def take_back(self, length: Word) -> None:
        """Undo steps until only so many are left, as far as Python has not taken them."""
        take_back(self, length)

    def take_steps(self) -> list[tuple[Any, ...]]:
        """The steps since this was last called, latest first, each as the fields of a `Step` from `frame` on."""
        steps: list[tuple[Any, ...]] = []
        step, turn_changed_in = self.roots[RECENT], self.turn_changed_in
        later, later_in_python = self.roots[SHOWN_FRAME], self.shown_frame
        while step != NONE:
            at = items(step)
            later, later_in_python = at[QUESTION], self._shared(at[QUESTION], later, later_in_python)
            writes = [(at[index], decode(self, at[index + 1])) for index in range(WRITES, size(step), 2)]
            traits = at[IS_CHANCE] == TRUE, decode(self, at[WAS_ASKED]), at[AUDIENCE], turn_changed_in
            steps.append((later_in_python, decode(self, at[GIVEN]), writes, *traits, decode(self, at[ADDRESSED])))
            step, turn_changed_in = at[PREVIOUS], at[EARLIER_TURN_CHANGE]
        self.roots[RECENT] = NONE
        return steps

    def take_journal(self) -> list[tuple[int, Any]]:
        """What has been written outside a step, each write as the slot and the value that it replaced."""
        written, self.written = self.written, 0
        return [(self.journal[index], decode(self, self.journal[index + 1])) for index in range(0, written, 2)]


@cfunc
def _picked_from(shown: tuple[Any, ...], words: Word, picked: Word) -> tuple[Any, ...]:
    """Python's values for some of the items of a list, which come in its order."""
    if size(picked) == size(words):
        return shown
    found: list[Any] = []
    for index in range(size(words)):
        if len(found) < size(picked) and are_equal(items(words)[index], items(picked)[len(found)]):
            found.append(shown[index])
    return tuple(found)
