"""The log: a game's events in words, for the seats that read it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

from rulewright.core.bytecode import CHANCE, POINT
from rulewright.diagnostics import listed, printable
from rulewright.engine import events, journal
from rulewright.engine.events import Cause, GameEvent
from rulewright.engine.landmarks import option_words
from rulewright.engine.observation import Observation, tallied
from rulewright.engine.options import label_of
from rulewright.engine.session import Session
from rulewright.model import typed_ast
from rulewright.model.choices import OFFERS, PLAIN_PROMPT, ROLL_PROMPT, WINDOW_PROMPT, sentence
from rulewright.model.declarations import Board, Kind, Resource, Routine, spoken
from rulewright.model.entry_points import GAME
from rulewright.model.figures import Figure
from rulewright.values.text import Message, ValueFormat

Tone = Literal["phase", "turn", "choice", "change"]
_MOST_NAMED = 4
_REPLIES = {"accept": "accepts", "refuse": "refuses", "counter": "makes a counter-offer"}


@dataclass(frozen=True)
class LogLine:
    tone: Tone
    text: str
    cause: str | None
    """The card or rule behind a change."""
    event: GameEvent = field(compare=False)
    """What it tells of. For several pieces that move together, the first one's move."""

    def __str__(self) -> str:
        return f"{self.text} [{self.cause}]" if self.cause else self.text


def log_lines(session: Session, seats: int, since: int = 0) -> list[LogLine]:
    """What the seats (a bit for each; 0 for someone who sees all) could follow from a step on."""
    narrator = _Narrator(past := session.clone(), seats)
    for event in journal.replay(past, since):
        narrator.tell(event)
    if not past.machine.is_over:
        narrator.catch_up()
    narrator.flush_moves()
    return narrator.lines


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _only_takes_an_action(routine: Routine) -> bool:
    first = routine.body[0] if len(routine.body) == 1 else None
    return isinstance(first, typed_ast.Perform) and first.call.routine.role == "action"


def _few(names: list[str], noun: str) -> str:
    counted = tallied(names)
    return listed(counted) if len(counted) <= _MOST_NAMED else f"{len(names)} {noun}"


def _change_words(table: Observation, form: ValueFormat, before: Any, after: Any) -> str:
    """For a list, only the items that came and went."""
    if not (isinstance(form, tuple) and form[0] == "list"):
        return f"{table.words(form, after)} instead of {table.words(form, before)}"
    old, new = Counter(before), Counter(after)
    parts = [
        f"{word} {_few([table.words(form[1], item) for item in items.elements()], noun)}"
        for word, items, noun in (("with", new - old, "more"), ("without", old - new, "of them"))
        if items
    ]
    return ", and ".join(parts) or "in another order"


def _is_an_offer(prompt: Message) -> bool:
    return len(prompt) > 1 and prompt[0][:1] == ("player",) and str(prompt[1]).startswith(OFFERS)


class _Narrator:
    def __init__(self, past: Session, seats: int) -> None:
        self.past, self.seats, self.model = past, seats, past.rules.model
        self.table = Observation(past.program.layout, past.machine.slots, seats)
        effects = (routine for component in self.model.components.values() for routine in component.routines.values())
        self.uncredited = {routine.id for routine in effects if _only_takes_an_action(routine)}
        """A card that merely names an action has no rule of its own to credit with what the action does."""
        self.lines: list[LogLine] = []
        self.heading: list[str] = []
        """The phases named in the latest line that names any."""
        self.headed: tuple[str, ...] | None = None
        """The phase that the latest lines stand under, after those around it. None until there is an event."""
        self.turn: int | None = None
        """The seat whose turn they stand under."""
        self.is_turn_due = False
        """Whether a turn inside another has begun or ended since."""
        self.returns: list[LogLine] = []
        """The headings with which the log last came back to an outer phase or turn."""
        self.step = 0
        self.moving: list[str] = []
        """The names of pieces that have moved along one route for one cause, and will share a line."""
        self.route: tuple[events.Moved, str | None] | None = None

    def tell(self, event: GameEvent) -> None:
        if self.headed is None:
            self.headed, self.turn = tuple(self.table.phases) if event.step else (), self.table.turn
        if isinstance(event, events.Answered) and event.was_asked and not event.is_quiet:
            self.catch_up()
        table, self.step = self.table, event.step
        match event:
            case events.Answered():
                self.answered(event)
            case events.Told():
                if event.is_seen_by(self.seats):
                    self.say_change(event, table.message(event.words))
            case events.Shown():
                piece = table.piece_name(event.piece)
                text = f"{piece} is revealed" if event.to is None else f"{table.seat_name(event.to)} looks at {piece}"
                self.say_change(event, text)
            case events.Modified():
                self.modified(event)
            case _ if event.is_quiet:
                pass
            case events.Shuffled():
                self.say_change(event, f"Shuffled: {table.place_name(event.zone)}")
            case events.PhaseBegan():
                if event.phase != GAME:
                    self.announce(event)
            case events.TurnChanged():
                if event.after is not None:
                    self.turn_changed(event)
            case events.Moved():
                if event.source != event.target:
                    self.moved(event)
            case events.Changed():
                if self.is_worth_a_line(event) and (words := self.change_words(event)):
                    self.say_change(event, words)
            case events.OwnerChanged() | events.Revealed() | events.ReadSecret():
                pass
            case _:
                assert_never(event)

    def say(self, event: GameEvent, tone: Tone, text: str, cause: str | None = None) -> None:
        if tone in ("choice", "change") and not event.is_quiet:
            self.catch_up()
        self.flush_moves()
        self.append(event, tone, text, cause)

    def append(self, event: GameEvent, tone: Tone, text: str, cause: str | None) -> None:
        self.lines.append(LogLine(tone, printable(_capitalised(text)), cause and printable(cause), event))

    def turn_changed(self, event: events.TurnChanged) -> None:
        """A turn inside another gets its heading only when something happens in it."""
        self.is_turn_due = True
        if event.before is None:
            self.turn = None
            self.catch_up()
            self.returns = []

    def catch_up(self) -> None:
        """Heads what comes next with its own phase and turn, if the latest headings are of ones that have ended."""
        phases, turn, returns = tuple(self.table.phases), self.table.turn, []
        head = self.step, self.past.machine.tables.everyone, None, False
        if self.headed and phases and self.headed[:-1][: len(phases)] == phases:
            self.headed, self.heading, self.turn, self.is_turn_due = phases, [], None, True
            label = self.model.effects[phases[-1]].label
            self.say(events.PhaseBegan(*head, phases[-1], phases[:-1]), "phase", f"{label}, continued")
            returns.append(self.lines[-1])
        if self.is_turn_due and turn is not None and turn != self.turn:
            self.say(events.TurnChanged(*head, self.turn, turn), "turn", f"{self.table.seat_name(turn)}'s turn")
            returns.append(self.lines[-1])
            self.turn = turn
        self.is_turn_due, self.returns = False, returns or self.returns

    def say_change(self, event: GameEvent, text: str) -> None:
        self.say(event, "change", text, self.credit(event))

    def name_of(self, cause: Cause) -> str:
        return sentence(cause.name) if cause.piece is None else self.table.piece_name(cause.piece)

    def credit(self, event: GameEvent) -> str | None:
        return self.name_of(event.cause) if event.cause and event.cause.name not in self.uncredited else None

    def announce(self, event: events.PhaseBegan) -> None:
        """Phases that begin together share a line, and one in which nothing happened gets none."""
        self.flush_moves()
        resets: list[LogLine] = []  # they come just before the phase begins, but belong under its heading
        while self.lines and self.is_reset(self.lines[-1].event, event):
            resets.insert(0, self.lines.pop())
        while self.lines and self.returns and self.lines[-1] is self.returns.pop():
            self.lines.pop()
        self.headed, self.turn, self.is_turn_due = (*event.outer, event.phase), None, False
        if self.lines and self.lines[-1].tone == "phase":
            self.lines.pop()
        else:
            self.heading = []
        self.heading = [*(phase for phase in self.heading if phase in event.outer), event.phase]
        self.say(event, "phase", " > ".join(_capitalised(self.model.effects[phase].label) for phase in self.heading))
        self.lines += resets

    def is_reset(self, change: GameEvent, begun: events.PhaseBegan) -> bool:
        if not isinstance(change, events.Changed) or change.step != begun.step or change.variable.resets != begun.phase:
            return False
        slot = self.past.program.layout.columns[change.variable, change.key] + change.holder
        return bool(self.past.machine.slots[slot] == change.variable.start)

    def moved(self, event: events.Moved) -> None:
        self.catch_up()
        first, cause = self.route or (event, None)
        if not self.moving or (first.source, first.target, cause) != (event.source, event.target, self.credit(event)):
            self.flush_moves()
            self.route = event, self.credit(event)
        self.moving.append(self.table.piece_and_state(event.piece))

    def flush_moves(self) -> None:
        names, self.moving = self.moving, []
        if names and self.route:
            first, cause = self.route
            route = " -> ".join(self.table.place_name(at).removeprefix("the ") for at in (first.source, first.target))
            self.append(first, "change", f"{_few(names, 'pieces')}: {route}", cause)

    def is_own_hidden_piece(self, event: events.Answered) -> bool:
        """Which of their hidden pieces a player picked would tell the readers nothing."""
        table = self.table
        if event.question.form != "piece" or event.answer is None or table.component(event.answer):
            return False
        place = table.place_of(event.answer)
        return table.zone_owner(place) == event.question.seat and not table.cell_name(place)

    def answered(self, event: events.Answered) -> None:
        frame, seat, table = event.question.frame, event.question.seat, self.table
        question, is_draw, who = frame[POINT].question, frame[POINT].waits_for == CHANCE, table.seat_name(seat)
        if is_draw:
            if question.is_shuffle or event.is_quiet or not event.is_seen_by(self.seats):
                return
        elif self.bargained(event) or (event.was_asked is False and seat < self.model.players):
            return
        elif not event.is_seen_by(self.seats):
            self.chose_in_secret(event)
            return
        elif self.is_own_hidden_piece(event):
            return
        with self.past as machine:
            machine.forget_reads()
            label = label_of(table, machine, frame, event.answer)
            is_for_others = self.seats not in (0, 1 << seat)
            is_a_place = question.form == "place" and event.answer is not None
            if is_a_place and is_for_others and machine.read_audience != machine.tables.everyone:
                # The place is no secret, though the author's words for it are.
                label = option_words(table, "place", event.answer)
                machine.forget_reads()
            if not question.label:
                machine.forget_reads()
            prompt = table.message(machine.call(question.prompt, frame))
            # A prompt or a label may show what only its player knows.
            if is_for_others and machine.read_audience != machine.tables.everyone:
                prompt, label = "chooses", "" if question.label else label
        if is_draw and prompt == ROLL_PROMPT:
            self.say_change(event, f"{who} rolls {label}")
        elif is_draw:
            self.say_change(event, f"{who}: {prompt}{'.' if prompt[-1:].isalnum() else ''} By chance: {label}")
        else:
            needs_no_prompt = label and question.label and prompt in (PLAIN_PROMPT, WINDOW_PROMPT)
            self.say(event, "choice", f"{who}: {label}" if needs_no_prompt else f"{who}: {prompt} {label}".strip())

    def chose_in_secret(self, event: events.Answered) -> None:
        """One line stands for all of a player's simultaneous choices, since their number may tell what they were."""
        text = f"{self.table.seat_name(event.question.seat)} chooses in secret"
        is_told = self.lines and self.lines[-1].text == _capitalised(text) and not self.moving
        if not (event.question.is_simultaneous and is_told):
            self.say(event, "choice", text)

    def bargained(self, event: events.Answered) -> bool:
        """Tells of an offer and of the reply, if that is what this answer is, and both are made in the open."""
        if event.question.form != "branch" or event.answer not in _REPLIES:
            return False
        frame = event.question.frame
        with self.past as machine:
            machine.forget_reads()
            prompt = machine.call(frame[POINT].question.prompt, frame)
            is_open = machine.read_audience == machine.tables.everyone and event.is_seen_by(self.seats)
        if not (is_open and _is_an_offer(prompt)):
            return False
        who, offer = self.table.seat_name(event.question.seat), self.table.message(prompt)
        self.say(event, "choice", f"{offer}{'.' * (offer[-1:] not in '.?!')} {who} {_REPLIES[event.answer]}")
        return True

    def modified(self, event: events.Modified) -> None:
        if event.by.piece is not None and self.table.component(event.by.piece) is None:
            return
        change = _change_words(self.table, event.form, event.before, event.after)
        text = printable(f"{sentence(event.name.rpartition('.')[2])}: {change}")
        if (line := LogLine("change", text, self.name_of(event.by), event)) not in self.lines[-1:]:
            self.say(event, line.tone, line.text, line.cause)

    def is_worth_a_line(self, event: events.Changed) -> bool:
        variable = event.variable
        is_a_total = isinstance(variable, Resource) and variable.lies_on and not event.is_on_piece
        is_left_out = is_a_total or variable.is_a_scenarios or variable.id in self.model.display.hidden
        return not is_left_out and event.before != event.after and event.is_seen_by(self.seats)

    def holder_name(self, event: events.Changed) -> str | None:
        holder = event.variable.holder
        if isinstance(holder, Kind):
            return self.table.piece_and_cell(event.holder)
        if isinstance(holder, Board):
            return self.table.place_name(event.holder)
        return None if holder == "table" else self.table.holder_name(event.variable, event.holder)

    def turning_words(self, event: events.Changed) -> str:
        """Nothing for a turn that brings a piece back to how it lay."""
        table, piece, kind = self.table, event.holder, event.variable.holder
        component, name = table.component(piece), table.piece_and_cell(piece)
        if event.variable.id == "mirrored":
            return f"{name} is flipped"
        if event.variable.id == "rotation":
            assert isinstance(kind, Kind)
            degrees = Figure(component or kind.all_components[0], event.after - event.before).degrees
            way = f"{degrees} degrees clockwise" if degrees <= 180 else f"{360 - degrees} degrees anticlockwise"
            return f"{name} is turned {way}" if degrees else ""
        old, new = (component.faces[face].label if component else "" for face in (event.before, event.after))
        name = old + name.removeprefix(table.piece_name(piece)) if component else name
        return f"{name} is flipped to its {spoken(event.after)} side" + (f", {new}" if new != old else "")

    def change_words(self, event: events.Changed) -> str:
        table, variable, before, after = self.table, event.variable, event.before, event.after
        if variable.is_implied:
            return self.turning_words(event)
        sees_total = event.total_audience & self.seats == self.seats
        if isinstance(variable, Resource):
            amount = f"{abs(after - before)} {variable.label}"
            if event.is_on_piece:
                return f"{amount} {'onto' if after > before else 'off'} {table.piece_and_cell(event.holder)}"
            total = f" (now {after})" if sees_total else ""
            who = table.holder_name(variable, event.holder)
            return f"{who} {'gains' if after > before else 'gives up'} {amount}{total}"
        subject = f"{variable.label} ({spoken(event.key)})" if event.key else variable.label
        owner, sort, form = self.holder_name(event), variable.type.kind, variable.type.form
        if owner and sort == "truth":
            return f"{owner}: {'' if after else 'no longer '}{subject}"
        if owner:
            subject = f"{owner}'s {subject}" if isinstance(variable.holder, str) else f"{owner}, {subject}"
        if not sees_total and sort == "number":
            return f"{subject}: {(after or 0) - (before or 0):+}"
        was = "" if before is None or sort == "truth" else f"{table.words(form, before)} -> "
        return f"{subject}: {was}{table.words(form, after)}"
