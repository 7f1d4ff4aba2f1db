"""A seat's view and its pending question, as a vector of fixed length whose every entry has a name.

Everything is read through `Observation`, and pieces are met in the order of their places, never of their handles.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.adapters.actions import Actions
from rulewright.adapters.outline import Outline
from rulewright.engine.observation import Observation, seat_id
from rulewright.engine.session import Session
from rulewright.model.declarations import Component, Kind, StateVariable, Zone
from rulewright.model.types import Type
from rulewright.runtime.frames import PLAYER, POINT, span_of
from rulewright.runtime.world import TURN

Entries = dict[int, int]
"""The entries that may not be 0, by index."""

_LIST_ITEMS = 12
_MOST_COUNTS = 10_000
"""A zone whose places would need more counts than this, one for each component, numbers its top pieces instead."""


@dataclass(frozen=True)
class Shape:
    """How a value is laid out: the endings of its entries' names, and how to write it from an index on."""

    names: Sequence[str]
    write: Callable[[Entries, int, Observation, Any], None]


def _numbers(names: Sequence[str], read: Callable[[Observation, Any], Iterable[int]]) -> Shape:
    return Shape(names, lambda out, at, sight, value: out.update(enumerate(read(sight, value), at)))


def _one_of(names: dict[Any, str]) -> Shape:
    offsets = {value: offset for offset, value in enumerate(names)}
    return Shape(
        [f"={name}" for name in names.values()], lambda out, at, _, value: out.update({at + offsets[value]: 1})
    )


def _joined(parts: Sequence[tuple[str, Shape]]) -> Shape:
    """For a sequence of values, one for each part. None leaves its part at 0."""

    def write(out: Entries, at: int, sight: Observation, values: Iterable[Any]) -> None:
        for (_, shape), value in zip(parts, values, strict=False):
            if value is not None:
                shape.write(out, at, sight, value)
            at += len(shape.names)

    return Shape([prefix + name for prefix, shape in parts for name in shape.names], write)


def _after(shape: Shape, read: Callable[[Observation, Any], Any]) -> Shape:
    return Shape(shape.names, lambda out, at, sight, value: shape.write(out, at, sight, read(sight, value)))


_NUMBER = Shape([""], lambda out, at, _, value: out.update({at: int(value)}))


class Observations:
    def __init__(self, outline: Outline, actions: Actions) -> None:
        self._outline, self._actions, self._layout = outline, actions, outline.layout
        self._seats = {seat: seat_id(seat) for seat in range(self._layout.world.seats)}
        self._backs = [outline.back_of(piece) for piece in self._layout.ranges[None]]
        self._names: list[str] = []
        self.sections: dict[str, range] = {}

        players = _one_of({seat: seat_id(seat) for seat in range(outline.model.players)})
        self._heading = _joined(
            [("seat", players), ("turn", _one_of(self._seats)), ("asked", players), ("over", _NUMBER)]
        )
        self._add("", self._heading.names)
        self._phases = {phase: self._add(f"phase={phase}") for phase in outline.model.entries}
        self._end_section("game")

        self._slots = []
        for name, state, slot in outline.slots:
            shape = self._state(state)
            self._slots.append((slot, self._add(name, shape.names), shape))
        self._end_section("state")

        piles = {zone: self._pile(zone) for zone in outline.model.attributes if isinstance(zone, Zone)}
        self._places = {}
        for number, name in outline.places.items():
            zone = self._layout.places[number].zone
            assert zone is not None
            self._places[number] = self._add(name, piles[zone].names), piles[zone]
        self._end_section("places")

        self._rows: dict[Component | Kind, tuple[int, Shape]] = {}
        for kind in outline.model.kinds.values():
            self._add_rows(kind, piles)
        self._end_section("pieces")

        lines = dict.fromkeys((span.file.name, span.line) for span in outline.questions)
        self._questions = {line: self._add(f"question={outline.file_name(line[0])}:{line[1]}") for line in lines}
        self._other_question, self._step = self._add("question=other"), self._add("question.step")
        self._about = self._add("about=", actions.names)
        self._end_section("question")
        self.names = tuple(self._names)

    # ---- Laying out

    def _add(self, prefix: str, names: Sequence[str] = ("",)) -> int:
        self._names += [prefix + name for name in names]
        return len(self._names) - len(names)

    def _end_section(self, name: str) -> None:
        if entries := range(sum(map(len, self.sections.values())), len(self._names)):
            self.sections[name] = entries

    def _state(self, state: StateVariable) -> Shape:
        """Takes the slot."""
        value = self._value(state.type)
        if state.audience == "everyone":
            return _after(_joined([("", value)]), lambda sight, slot: [sight._slots[slot]])
        parts = _joined([("", value), (".hidden", _NUMBER)])
        return _after(parts, lambda sight, slot: [sight._slots[slot]] if sight._sees(slot) else [None, 1])

    def _value(self, type_: Type, is_item: bool = False) -> Shape:
        match type_.sort:
            case "number" | "truth" if type_.maybe:
                return _numbers(["", ".set"], lambda _, value: (int(value), 1))
            case "number" | "truth":
                return _NUMBER
            case "player":
                return _one_of(self._seats)
            case "enum" | "resource":
                return _one_of({member: member for member in self._outline.members(type_)})
            case "cell" | "zone" | "board":
                return _numbers([".place", ".x", ".y"], self._whereabouts)
            case "piece":
                return _numbers([".component", ".place", ".x", ".y"], self._reference)
            case "bundle":
                names = [resource.id for resource in self._outline.model.resources]
                return _numbers([f".{n}" for n in names], lambda _, one: [dict(one[0]).get(n, 0) for n in names])
            case "record":
                fields = type_.declaration.fields.items()
                return _joined([(f".{name}", self._value(field, is_item)) for name, field in fields])
            case "list" if not is_item:
                items = [(f"[{n + 1}]", self._value(type_.item, is_item=True)) for n in range(_LIST_ITEMS)]
                return _after(_joined([(".length", _NUMBER), *items]), lambda _, value: (len(value), *value))
        return _numbers([".set"], lambda _, value: [bool(value)])

    def _whereabouts(self, sight: Observation, place: int) -> tuple[int, int, int]:
        """A place is referred to by the index of its first entry. One that a piece carries is where that piece is."""
        world = sight._world
        while (host := world.host[place]) is not None:
            place = sight.place_of(host)
        first = world.cells[place][0] if place in world.cells else place
        return self._places[first][0] if first in self._places else 0, world.x.get(place, 0), world.y.get(place, 0)

    def _component_number(self, sight: Observation, piece: int) -> int:
        component = sight.component(piece)
        return self._layout.designs[component] + 1 if component else -1

    def _reference(self, sight: Observation, piece: int) -> tuple[int, ...]:
        return self._component_number(sight, piece), *self._whereabouts(sight, sight.place_of(piece))

    def _pile(self, zone: Zone) -> Shape:
        """Takes the pieces in one of the zone's places."""
        layout, world = self._layout, self._layout.world
        handles = layout.ranges[zone.holds]
        places = [number for number, place in layout.places.items() if place.zone is zone]
        components = list(dict.fromkeys(layout.pieces[piece].component for piece in handles))
        is_large = len(places) * len(components) > _MOST_COUNTS
        hidden = (piece for piece in handles if zone.audience != "everyone" or world.faces[piece] != "everyone")
        seats = self._seats if any(world.keeper[place] is None for place in places) else {}
        traits: dict[Any, str] = {component: component.id for component in ([] if is_large else components)}
        traits |= {self._backs[piece]: self._backs[piece] for piece in hidden} | seats
        is_stack = zone.capacity != 1 and any(layout.places[place].cell is not None for place in places)
        stacked = traits if zone.ordered else seats if is_stack else {}

        names = [".count", *([".top"] if is_large else [])]
        counts = {trait: len(names) + n for n, trait in enumerate(traits)}
        names += [f".count={name}" for name in traits.values()]
        heights = {trait: len(names) + n for n, trait in enumerate(stacked)}
        names += [f".height={name}" for name in stacked.values()]

        def write(out: Entries, at: int, sight: Observation, pile: Sequence[int]) -> None:
            out[at] = len(pile)
            if is_large and pile:
                out[at + 1] = self._component_number(sight, pile[-1])
            for height, piece in enumerate(pile, 1):
                for trait in (sight.component(piece) or self._backs[piece], sight.owner(piece)):
                    if trait in counts:
                        out[at + counts[trait]] = out.get(at + counts[trait], 0) + 1
                    if trait in heights:
                        out[at + heights[trait]] = height

        return Shape(names, write)

    def _add_rows(self, kind: Kind, piles: dict[Zone, Shape]) -> None:
        """A row for each piece that has state or zones of its own."""
        layout, states, zones = self._layout, self._outline.states[kind], self._outline.zones[kind]
        handles = [piece for piece in layout.ranges[kind] if layout.pieces[piece].component.kind is kind]
        if not (states or zones):
            return
        parts = [("", _numbers([".place", ".x", ".y"], self._whereabouts)), (".height", _NUMBER)]
        parts += [(".owner", _one_of(self._seats))]
        parts += [(f".{name}", self._state(state)) for name, state, _ in states]
        parts += [(f".{name}", piles[zone]) for name, zone, _ in zones]

        def read(sight: Observation, piece: int) -> list[Any]:
            slots, place = sight._slots, sight.place_of(piece)
            own = [*(start + piece for _, _, start in states), *(slots[start + piece] for _, _, start in zones)]
            return [place, slots[place].index(piece) + 1, sight.owner(piece), *own]

        row = _after(_joined(parts), read)
        counts: Counter[Component | Kind] = Counter(layout.pieces[piece].component for piece in handles)
        counts[kind] = sum(layout.world.concealable[piece] for piece in handles)
        for sort, count in counts.items():
            name = f"hidden:{kind.id}" if sort is kind else sort.id
            self._rows[sort] = len(self._names), row
            for copy in range(count):
                self._add(f"{name}#{copy + 1}", row.names)

    # ---- Observing

    def entries(self, session: Session, seat: int, asked: int | None, picked: Sequence[int]) -> Entries:
        """`picked` is as much of an option as the player who is asked has spelled."""
        sight, slots, is_over = session.sight(seat), session.runner.slots, session.is_over
        out: Entries = {}
        self._heading.write(out, 0, sight, (seat, None if is_over else slots[TURN], asked, is_over))
        out |= {self._phases[phase]: 1 for phase in ([] if is_over else sight.phases)}
        for slot, at, shape in self._slots:
            shape.write(out, at, sight, slot)
        filled: dict[Component | Kind, int] = {}
        for number, (at, shape) in self._places.items():
            if pile := slots[number]:
                shape.write(out, at, sight, pile)
                self._write_rows(out, sight, pile, filled)
        if asked == seat:
            self._write_question(out, session, picked)
        return out

    def _write_rows(
        self, out: Entries, sight: Observation, pile: Sequence[int], filled: dict[Component | Kind, int]
    ) -> None:
        for piece in pile:
            kind = sight.kind(piece)
            if kind in self._rows:
                sort = sight.component(piece) or kind
                at, row = self._rows[sort]
                filled[sort] = filled.get(sort, 0) + 1
                row.write(out, at + (filled[sort] - 1) * len(row.names), sight, piece)
                for zone in self._outline.zones[kind]:
                    self._write_rows(out, sight, sight._slots[zone.start + piece], filled)

    def _write_question(self, out: Entries, session: Session, picked: Sequence[int]) -> None:
        frame, span, actions = session.frame, span_of(session.frame), self._actions
        line = (span.file.name, span.line) if span else ("", 0)
        out[self._questions.get(line, self._other_question)] = 1
        out[self._step] = len(picked)
        with session.reading() as runner:
            prompt = frame[POINT].question.prompt(runner.slots, runner, frame)
        sight = session.sight(frame[PLAYER])
        named = []
        for form, value in (part for part in prompt if not isinstance(part, str)):
            words = actions.words(sight, form, value)
            named += words[:1] if form == "piece" else words  # a prompt names a piece, and not where it lies
        about = [*picked, *(actions.index[word] for word in named if word in actions.index)]
        out |= {self._about + action: 1 for action in about}
