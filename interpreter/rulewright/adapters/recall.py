"""What a seat sees, and all that it has seen, as text.

A seat's memory has an entry for each decision of any player: its own last answer, its log since then, and what changed
in its view. Each entry is added to the earlier ones, so recall is perfect; each is made through an observation, so it
holds no secret. The entries are read from the steps of the game when they are first wanted, so play does no work.
"""

from dataclasses import dataclass
from typing import NamedTuple

from rulewright.adapters.action_space import ActionSpace
from rulewright.adapters.outline import Outline
from rulewright.engine import State
from rulewright.engine.events import Answered, GameEvent
from rulewright.engine.observation import Observation, PieceHandle, PlaceHandle, Reading, seat_id

Facts = dict[str, str]


class Episode(NamedTuple):
    """What a seat saw happen from one decision to the next."""

    asked: int | None
    """Whose decision it began with; None for the start of the game."""
    answer: tuple[str, ...]
    """The words of the answer, if it was the seat's own."""
    log: tuple[str, ...]


@dataclass(frozen=True)
class Memory:
    text: str
    facts: Facts
    episodes: tuple[Episode, ...] = ()
    moment: State | None = None
    """The game as it was at the last entry."""


def as_lines(facts: Facts) -> str:
    return "".join([f"{name}: {value}\n" for name, value in facts.items()])


def has_entry(state: State, seat: int) -> bool:
    """Chance has none, nor do the others' simultaneous choices, whose number could tell what they were."""
    if (question := state.question) and question.is_simultaneous:
        return question.seat == seat and state.is_asked
    return not state.waits_for_chance


class Recall:
    def __init__(self, outline: Outline, actions: ActionSpace) -> None:
        self._outline, self._actions = outline, actions

    def facts(self, state: State, seat: int | None) -> Facts:
        """The seat's view, without its empty places. With no seat, everything."""
        view, outline = state.observe(0 if seat is None else 1 << seat), self._outline
        facts = {name: _value(view, view.reading(one.state, one.holder, one.key)) for name, one in outline.variables}
        facts |= {outline.places[place]: self._pile(view, place) for place in outline.filled_places(view)}
        if state.over:
            return facts | {"(over)": "yes"}
        facts["(phases)"] = " > ".join(view.phases)
        facts["(turn)"] = "none" if view.turn is None else seat_id(view.turn)
        if state.chooser is None:
            return facts
        facts["(asked)"] = seat_id(state.chooser)
        if seat in (None, state.chooser) and (decision := state.decision):
            facts["(prompt)"] = decision.prompt
            facts["(options)"] = " | ".join([f"{option.id} {option.label}" for option in decision.options])
        return facts

    def _pile(self, view: Observation, place: PlaceHandle) -> str:
        return " ".join([self._piece(view, piece, place) for piece in view.contents(place)])

    def _piece(self, view: Observation, piece: PieceHandle, place: PlaceHandle) -> str:
        component, kind, owner = view.component(piece), view.kind(piece), view.owner(piece)
        notes = [] if owner == view.zone_owner(place) else ["nobody" if owner is None else seat_id(owner)]
        for name, variable, key in self._outline.states[kind]:
            reading = view.piece_reading(variable, piece, key)
            if reading.is_hidden or reading.value != variable.start:
                notes.append(f"{name}={_value(view, reading)}")
        for name, zone, key in self._outline.zones[kind]:
            if held := self._pile(view, view.place_in(zone, piece, key)):
                notes.append(f"{name}=[{held}]")
        name = component.id if component else self._outline.backs[piece]
        return f"{name}({', '.join(notes)})" if notes else name

    def remembered(self, memory: Memory | None, state: State, seat: int) -> Memory:
        """An earlier memory of this game, brought up to the latest decision or the end."""
        memory = memory or Memory(f"(seat): {seat_id(seat)}\n", {})
        known = memory.moment.length if memory.moment else -1
        if known == state.length:
            return memory
        moments, past = [state.clone()] if has_entry(state, seat) else [], state.clone()
        for answered in reversed(state.answers(known + 2)):
            if answered.was_asked and not _is_anothers_at_once(answered, seat):
                past.rewind(answered.step - 1)
                moments.append(past.clone())
        for moment in reversed(moments):
            memory = self.with_entry(memory, moment, seat)
        return memory

    def _words_of(self, answered: Answered, moment: State, seat: int) -> list[str]:
        """A simultaneous choice has only those that tell it apart. Which copy it took may tell of the others' picks."""
        view, form = moment.observe(1 << seat), answered.question.form
        words = self._actions.words(view, form, answered.answer)
        if not (answered.question.is_simultaneous and form == "piece"):
            return words
        others = [self._actions.words(view, form, one) for one in moment.legal() if one != answered.answer]
        lengths = (n for n in range(1, len(words)) if all(other[:n] != words[:n] for other in others))
        return words[: next(lengths, len(words))]

    def with_entry(self, memory: Memory, state: State, seat: int) -> Memory:
        first, lines = memory.moment.length + 1 if memory.moment else 0, []
        asked, words = memory.moment.chooser if memory.moment else None, []
        if memory.moment and asked == seat:
            words = self._words_of(state.answers(first)[0], memory.moment, seat)
            lines.append(f"(answered): {' '.join(words)}\n")
        log = (line for line in state.log(1 << seat, first) if not _is_anothers_at_once(line.event, seat))
        episode = Episode(asked, tuple(words), tuple(map(str, log)))
        lines += [f"> {line}\n" for line in episode.log]
        facts, before = self.facts(state, seat), memory.facts
        changes = {name: value for name, value in facts.items() if before.get(name) != value}
        changes |= {name: "-" for name in before if name not in facts}
        text = "".join([memory.text, "\n", *lines, as_lines(changes)])
        return Memory(text, facts, (*memory.episodes, episode), state)


def _is_anothers_at_once(event: GameEvent, seat: int) -> bool:
    return isinstance(event, Answered) and event.question.is_simultaneous and event.question.seat != seat


def _value(view: Observation, reading: Reading) -> str:
    return "hidden" if reading.is_hidden else str(view.data(reading.state.type.form, reading.value))
