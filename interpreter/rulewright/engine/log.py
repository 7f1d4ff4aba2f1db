"""The log, read from the journal. Play does no work for it, and it cannot miss a change."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from rulewright.compiler.layout import Layout
from rulewright.diagnostics import listed, printable
from rulewright.engine.observation import Observation, tallied
from rulewright.engine.options import label_of
from rulewright.engine.projection import sees_slot
from rulewright.engine.session import Session, Step
from rulewright.model import typed_ast
from rulewright.model.choices import sentence
from rulewright.model.declarations import Board, Kind, Resource, Routine, StateVariable, spoken
from rulewright.runtime.frames import CHANCE, END, PLAYER, POINT
from rulewright.runtime.signals import Form
from rulewright.runtime.world import CONTEXT, NOTE, QUIET, TURN

Tone = Literal["phase", "turn", "choice", "change"]
_MOST_NAMED = 4
_EMPTY_PROMPTS = ("What do you do?", "Do anything else first?")
"""The interpreter's own, which add nothing to the name of what was done."""


@dataclass(frozen=True)
class LogLine:
    tone: Tone
    text: str
    cause: str | None = None
    """The card or rule behind a change."""
    step: int = field(default=0, compare=False)
    """The number of the answer that it tells of, or follows from."""
    is_narration: bool = False
    """The rules wrote it, with `tell`."""
    slot: int | None = field(default=None, compare=False)
    """Of the state whose change it tells; `NOTE` for an amount that a card modified."""

    def __str__(self) -> str:
        return f"{self.text} [{self.cause}]" if self.cause else self.text


def log_lines(session: Session, seats: int, first_step: int = 0) -> list[LogLine]:
    """What the seats (a bit for each; 0 for someone who sees all) could follow from a step on."""
    replay = session.clone()
    slots, steps = replay.runner.slots, session.steps_since(first_step)
    changes: list[list[tuple[int, Any]]] = []
    for step in reversed(steps):
        changes.append([])
        for slot, before in reversed(step.journal):
            changes[-1].append((slot, slots[slot]))
            slots[slot] = before
    narrator = _Narrator(replay, Observation(session.game._program.layout, slots, seats))
    for step, writes in zip(steps, reversed(changes), strict=True):
        narrator.answered(step)
        for slot, value in reversed(writes):
            before, slots[slot] = slots[slot], value
            narrator.changed(slot, before, value)
    return narrator.finished()


def _state_slots(layout: Layout) -> dict[int, tuple[StateVariable, int, str | None, bool]]:
    """For each slot worth a line: its state, holder and key, and whether it is a resource on a piece."""
    found: dict[int, tuple[StateVariable, int, str | None, bool]] = {}
    for state in layout.model.attributes:
        if not isinstance(state, StateVariable) or state.id in layout.model.display.hidden or state.is_a_scenarios:
            continue
        if isinstance(state, Resource) and state in layout.piece_columns:
            found |= {layout.piece_columns[state] + h: (state, h, None, True) for h in layout.ranges[state.lies_on]}
        elif not getattr(state, "members", ()):
            found |= {slot: (state, holder, key, False) for slot, holder, key in layout.slots_of(state)}
    return found


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _only_takes_an_action(routine: Routine) -> bool:
    first = routine.body[0] if len(routine.body) == 1 else None
    return isinstance(first, typed_ast.Perform) and first.call.routine.role == "action"


def _few(names: list[str], noun: str) -> str:
    counted = tallied(names)
    return listed(counted) if len(counted) <= _MOST_NAMED else f"{len(names)} {noun}"


def _change_words(sight: Observation, form: Form, before: Any, value: Any) -> str:
    """Of a list, only what came and went."""
    if not (isinstance(form, tuple) and form[0] == "list"):
        return f"{sight.words(form, value)} instead of {sight.words(form, before)}"
    old, new = Counter(before), Counter(value)
    parts = [
        f"{word} {_few([sight.words(form[1], item) for item in items.elements()], noun)}"
        for word, items, noun in (("with", new - old, "more"), ("without", old - new, "of them"))
        if items
    ]
    return ", and ".join(parts) or "in another order"


class _Narrator:
    def __init__(self, session: Session, sight: Observation) -> None:
        self.session, self.sight = session, sight
        self.layout, self.slots = session.game._program.layout, session.runner.slots
        self.states = _state_slots(self.layout)
        effects = (routine for component in sight.model.components.values() for routine in component.routines.values())
        self.uncredited = {routine.id for routine in effects if _only_takes_an_action(routine)}
        """A card that merely names an action has no rule of its own to credit with what the action does."""
        self.lines: list[LogLine] = []
        self.step = 0
        self.heading: list[str] = []
        """The phases named in the latest line that names any."""
        self.moving: list[str] = []
        self.route: tuple[int, int, str | None] = (0, 0, None)
        """Where the pieces in `moving` go from and to, and why; moves along one route make one line."""

    def finished(self) -> list[LogLine]:
        self.flush_moves()
        return self.lines

    def say(
        self, tone: Tone, text: str, cause: str | None = None, is_narration: bool = False, slot: int | None = None
    ) -> None:
        self.flush_moves()
        text, cause = printable(_capitalised(text)), cause and printable(cause)
        self.lines.append(LogLine(tone, text, cause, self.step, is_narration, slot))

    def announce(self, context: tuple[Any, ...]) -> None:
        """Phases that begin together share a line, and one in which nothing happened gets none."""
        self.flush_moves()
        resets: list[LogLine] = []  # made just before the phase begins, but its doing
        while self.lines and self.is_reset(self.lines[-1], context[-1]):
            resets.insert(0, self.lines.pop())
        if self.lines and self.lines[-1].tone == "phase":
            self.lines.pop()
        else:
            self.heading = []
        self.heading = [*(phase for phase in self.heading if phase in context[:-1]), context[-1]]
        labels = (self.sight.model.effects[phase].label for phase in self.heading)
        self.say("phase", " > ".join(map(_capitalised, labels)))
        self.lines += resets

    def is_reset(self, line: LogLine, phase: str) -> bool:
        if line.slot is None or line.slot not in self.states or line.step != self.step:
            return False
        state = self.states[line.slot][0]
        return state.resets == phase and self.slots[line.slot] == state.start

    def flush_moves(self) -> None:
        names, self.moving = self.moving, []
        if names:
            source, target, cause = self.route
            route = " -> ".join(self.sight.place_name(place).removeprefix("the ") for place in (source, target))
            self.say("change", f"{_few(names, 'pieces')}: {route}", cause)

    def source(self, marker: tuple[str, int | None]) -> str:
        name, piece = marker
        return sentence(name) if piece is None else self.sight.piece_name(piece)

    @property
    def cause(self) -> str | None:
        markers = [marker for marker in self.slots[CONTEXT] if isinstance(marker, tuple)]
        return self.source(markers[-1]) if markers and markers[-1][0] not in self.uncredited else None

    @property
    def is_quiet(self) -> bool:
        return QUIET in self.slots[CONTEXT]

    def tells_nothing(self, step: Step) -> bool:
        """Chance in a quiet procedure, or a player's pick of one of their own hidden pieces."""
        point, sight = step.frame[POINT], self.sight
        if point.waits_for == CHANCE:
            return self.is_quiet
        if point.question.form != "piece" or step.answer is None or sight.component(step.answer):
            return False
        place = sight.place_of(step.answer)
        return sight.keeper(place) == step.frame[PLAYER] and not sight.cell_name(place)

    def answered(self, step: Step) -> None:
        frame, sight, self.step = step.frame, self.sight, step.number
        is_automatic = frame[POINT].waits_for != CHANCE and step.was_asked is False
        if frame is END or (is_automatic and frame[PLAYER] < sight.model.players):
            return
        question, who = frame[POINT].question, self.sight.seat_name(frame[PLAYER])
        if question.secret and (frame[POINT].waits_for == CHANCE or sight.seats not in (0, 1 << frame[PLAYER])):
            if frame[POINT].waits_for != CHANCE:
                self.say("choice", f"{who} chooses in secret")
            return
        if self.tells_nothing(step):
            return
        with self.session.reading() as runner:
            label = label_of(sight, runner, frame, step.answer)
            # A prompt may show what only its player knows, so it is worked out as the readers would see it.
            runner.read_secret = False
            prompt = sight.message(question.prompt(runner.slots, runner, frame))
            if question.label:
                question.label(runner.slots, runner, frame, step.answer)
            if runner.read_secret and sight.seats not in (0, 1 << frame[PLAYER]):
                prompt, label = "chooses", "" if question.label else label
        if frame[POINT].waits_for == CHANCE:
            prompt += "." if prompt != "Roll" and prompt[-1:].isalnum() else ""
            text = f"{who} rolls {label}" if prompt == "Roll" else f"{who}: {prompt} By chance: {label}"
            self.say("change", text, self.cause)
        else:
            is_plain = label and question.label and prompt in _EMPTY_PROMPTS
            self.say("choice", f"{who}: {label}" if is_plain else f"{who}: {prompt} {label}".strip())

    def changed(self, slot: int, before: Any, value: Any) -> None:
        sight, world = self.sight, self.layout.world
        if slot == NOTE:
            self.noted(value)
        elif before == value or self.is_quiet:
            return
        elif slot == CONTEXT and len(value) > len(before) and value[-1] in sight.model.entries:
            if value[-1] != "game":
                self.announce(value)
        elif slot == TURN and value is not None:
            self.say("turn", f"{self.sight.seat_name(value)}'s turn")
        elif slot - world.place in self.layout.ranges[None]:
            if self.route != (before, value, self.cause):
                self.flush_moves()
                self.route = (before, value, self.cause)
            self.moving.append(sight.piece_and_state(slot - world.place))
        elif slot in self.states and (sees_slot(self.layout, sight.seats, slot) or self.states[slot][0].announced):
            self.say("change", self.state_words(slot, before, value), self.cause, slot=slot)

    def noted(self, note: tuple[Any, ...]) -> None:
        sight = self.sight
        match note:
            case ("told", words, reader) if reader is None or sight.seats in (0, 1 << reader):
                self.say("change", sight.message(words), self.cause, is_narration=True)
            case ("shown", words):
                self.say("change", sight.message(words), self.cause)
            case ("shuffled", zone) if not self.is_quiet:
                self.say("change", f"Shuffled: {sight.place_name(zone)}", self.cause)
            case ("modified", *_):
                self.modified(note)

    def modified(self, note: tuple[Any, ...]) -> None:
        _, marker, event, form, before, value = note
        if marker[1] is not None and self.sight.component(marker[1]) is None:
            return
        change = _change_words(self.sight, form, before, value)
        line = LogLine("change", printable(f"{sentence(event.rpartition('.')[2])}: {change}"), self.source(marker))
        if line not in self.lines[-1:]:
            self.say(line.tone, line.text, line.cause, slot=NOTE)

    def holder_name(self, state: StateVariable, holder: int) -> str | None:
        if isinstance(state.holder, Kind):
            return self.sight.piece_and_cell(holder)
        if isinstance(state.holder, Board):
            return self.sight.place_name(holder)
        return self.sight.seat_name(holder) if state.holder == "player" else None

    def state_words(self, slot: int, before: Any, value: Any) -> str:
        sight = self.sight
        state, holder, key, is_on_piece = self.states[slot]
        if isinstance(state, Resource):
            amount = f"{abs(value - before)} {state.label}"
            if is_on_piece:
                return f"{amount} {'onto' if value > before else 'off'} {sight.piece_and_cell(holder)}"
            total = f" (now {value})" if sees_slot(self.layout, sight.seats, slot) else ""
            return f"{self.sight.seat_name(holder)} {'gains' if value > before else 'gives up'} {amount}{total}"
        subject = f"{state.label} ({spoken(key)})" if key else state.label
        owner = self.holder_name(state, holder)
        if owner and state.type.sort == "truth":
            return f"{owner}: {'' if value else 'no longer '}{subject}"
        if owner:
            subject = f"{owner}'s {subject}" if state.holder == "player" else f"{owner}, {subject}"
        if not sees_slot(self.layout, sight.seats, slot) and state.type.sort == "number":
            return f"{subject}: {(value or 0) - (before or 0):+}"
        was = "" if before is None or state.type.sort == "truth" else f"{sight.words(state.type.form, before)} -> "
        return f"{subject}: {was}{sight.words(state.type.form, value)}"
