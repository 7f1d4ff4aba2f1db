"""A seat's view and its pending question, as a vector of fixed length whose every entry has a name.

Everything is read through `Observation`, and pieces come in the order of their places: the order of
their handles would give hidden ones away.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.adapters.action_space import ActionSpace
from rulewright.adapters.outline import Outline, grows
from rulewright.engine import Decision, State, own_options
from rulewright.engine.observation import Observation, seat_id
from rulewright.model.declarations import Component, Kind, StateVariable, Zone
from rulewright.model.types import Type

Entries = dict[int, int]
"""The entries that may not be 0, by index."""
_Splitter = Callable[[Observation, Any], Iterable[Any]]

_LIST_ITEMS = 12
_MOST_COUNTS = 10_000
"""A zone whose places would need more counts than this, one for each component, numbers its top pieces instead."""


@dataclass(frozen=True)
class Segment:
    """The entries that hold one value: the endings of their names, and how to write it from an index on."""

    names: Sequence[str]
    write: Callable[[Entries, int, Observation, Any], None]


def _numbers(names: Sequence[str], read: _Splitter) -> Segment:
    return Segment(names, lambda out, at, view, value: out.update(enumerate(read(view, value), at)))


def _one_of(names: dict[Any, str]) -> Segment:
    offsets = {value: offset for offset, value in enumerate(names)}
    endings = [f"={name}" for name in names.values()]
    return Segment(endings, lambda out, at, _, value: out.update({at + offsets[value]: 1}))


def _joined(parts: Sequence[tuple[str, Segment]], read: _Splitter = lambda _, values: values) -> Segment:
    """`read` splits a value into one for each part. None leaves its part at 0."""

    def write(out: Entries, at: int, view: Observation, whole: Any) -> None:
        for (_, segment), value in zip(parts, read(view, whole), strict=False):
            if value is not None:
                segment.write(out, at, view, value)
            at += len(segment.names)

    return Segment([prefix + name for prefix, segment in parts for name in segment.names], write)


def _lying_in(view: Observation, place: int) -> list[int]:
    """A shape covers several cells, but lies in one. The pieces of a board come in the order of its cells."""
    if view.cells(place):
        return [piece for cell in sorted(view.occupied(place)) for piece in _lying_in(view, cell)]
    return [piece for piece in view.contents(place) if view.place_of(piece) == place]


_NUMBER = Segment([""], lambda out, at, _, value: out.update({at: int(value)}))


class VectorLayout:
    def __init__(self, outline: Outline, actions: ActionSpace) -> None:
        self._outline, self._actions, self._table = outline, actions, outline.table
        self._seats = {seat: seat_id(seat) for seat in self._table.all_seats}
        self._component_numbers = {one: number for number, one in enumerate(outline.model.components.values(), 1)}
        self._names: list[str] = []
        self.sections: dict[str, range] = {}

        players = _one_of({seat: seat_id(seat) for seat in range(outline.model.players)})
        heading = [("seat", players), ("turn", _one_of(self._seats)), ("asked", players), ("over", _NUMBER)]
        self._heading = _joined(heading)
        self._add("", self._heading.names)
        self._phases = {phase: self._add(f"phase={phase}") for phase in outline.model.entries}
        self._end_section("game")

        self._variables = []
        for name, variable in outline.variables:
            segment = self._state(variable.state)
            self._variables.append((variable, self._add(name, segment.names), segment))
        self._end_section("state")

        piles = {zone: self._pile(zone) for zone in outline.model.attributes if isinstance(zone, Zone)}
        self._places = {}
        for number in (*outline.listed, *outline.growing_boards):
            zone = self._table.place(number).zone
            assert zone is not None
            self._places[number] = self._add(self._table.place_id(number), piles[zone].names), piles[zone]
        self._end_section("places")

        self._rows: dict[Component | Kind, tuple[int, Segment]] = {}
        laid = [zone.holds for zone in piles if grows(zone)]
        for kind in outline.model.kinds.values():
            is_laid = kind in outline.states and any(holds in (None, *kind.lineage) for holds in laid)
            if is_laid or outline.states.get(kind) or outline.zones.get(kind):
                self._add_rows(kind, piles)
        self._end_section("pieces")

        lines = dict.fromkeys((span.file.name, span.line) for span in outline.questions)
        self._questions = {line: self._add(f"question={outline.file_name(line[0])}:{line[1]}") for line in lines}
        self._abilities = {ability.full_id for ability in outline.abilities}
        self._about_abilities = self._add("question=", ("first_ability", "hidden_ability") if self._abilities else ())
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

    def _state(self, state: StateVariable) -> Segment:
        """Takes a `Reading`."""
        value = self._value(state.type)
        if state.audience == "everyone":
            return _joined([("", value)], lambda _, reading: [reading.value])
        parts = [("", value), (".hidden", _NUMBER)]
        return _joined(parts, lambda _, reading: [None, 1] if reading.is_hidden else [reading.value])

    def _value(self, type_: Type, is_item: bool = False) -> Segment:
        match type_.kind:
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
                return _joined([(".length", _NUMBER), *items], lambda _, value: (len(value), *value))
        return _numbers([".set"], lambda _, value: [bool(value)])

    def _whereabouts(self, view: Observation, place: int) -> tuple[int, int, int]:
        """A place is referred to by the index of its first entry. One that a piece carries is where that piece is."""
        while (host := view.host(place)) is not None:
            place = view.place_of(host)
        first = cells[0] if (cells := view.cells(place)) else place
        if first in self._outline.growing:
            first = view.board_of(first) or first
        return self._places[first][0] if first in self._places else 0, *view.point(place)

    def _component_number(self, view: Observation, piece: int) -> int:
        component = view.component(piece)
        return self._component_numbers[component] if component else -1

    def _reference(self, view: Observation, piece: int) -> tuple[int, ...]:
        return self._component_number(view, piece), *self._whereabouts(view, view.place_of(piece))

    def _pile(self, zone: Zone) -> Segment:
        """Takes the pieces in one of the zone's places."""
        table = self._table
        handles, components = table.pieces(zone.holds), table.copies(zone.holds)
        places = [place for place in table.places() if table.place(place).zone is zone]
        places = table.places_in(zone) if grows(zone) else places
        is_large = len(places) * len(components) > _MOST_COUNTS
        hidden = (piece for piece in handles if {zone.audience, table.kind(piece).audience} != {"everyone"})
        seats = self._seats if any(table.zone_owner(place) is None for place in places) else {}
        traits: dict[Any, str] = {component: component.id for component in ([] if is_large else components)}
        traits |= {self._outline.backs[piece]: self._outline.backs[piece] for piece in hidden} | seats
        is_stack = zone.capacity != 1 and any(table.place(place).cell is not None for place in places)
        stacked = traits if zone.ordered else seats if is_stack else {}

        names = [".count", *([".top"] if is_large else [])]
        counts = {trait: len(names) + n for n, trait in enumerate(traits)}
        names += [f".count={name}" for name in traits.values()]
        heights = {trait: len(names) + n for n, trait in enumerate(stacked)}
        names += [f".height={name}" for name in stacked.values()]

        def write(out: Entries, at: int, view: Observation, pile: Sequence[int]) -> None:
            out[at] = len(pile)
            if is_large and pile:
                out[at + 1] = self._component_number(view, pile[-1])
            for height, piece in enumerate(pile, 1):
                for trait in (view.component(piece) or self._outline.backs[piece], view.owner(piece)):
                    if trait in counts:
                        out[at + counts[trait]] = out.get(at + counts[trait], 0) + 1
                    if trait in heights:
                        out[at + heights[trait]] = height

        return Segment(names, write)

    def _add_rows(self, kind: Kind, piles: dict[Zone, Segment]) -> None:
        """A row for each piece that has state or zones of its own, or that can lie on a board that grows."""
        table, states, zones = self._table, self._outline.states[kind], self._outline.zones[kind]
        handles = [piece for piece in table.pieces(kind) if table.kind(piece) is kind]
        parts = [("", _numbers([".place", ".x", ".y"], self._whereabouts)), (".height", _NUMBER)]
        parts += [(".owner", _one_of(self._seats))]
        parts += [(f".{name}", self._state(state)) for name, state, _ in states]
        parts += [(f".{name}", piles[zone]) for name, zone, _ in zones]

        def read(view: Observation, piece: int) -> list[Any]:
            readings = (view.piece_reading(state, piece, key) for _, state, key in states)
            held = (view.contents(view.place_in(zone, piece, key)) for _, zone, key in zones)
            return [view.place_of(piece), view.height(piece), view.owner(piece), *readings, *held]

        row = _joined(parts, read)
        counts: Counter[Component | Kind] = Counter(self._outline.components[piece] for piece in handles)
        counts[kind] = sum(table.can_be_hidden(one) for one in table.pieces(kind) if table.kind(one).apparent is kind)
        for sort, count in counts.items():
            name = f"hidden:{kind.id}" if sort is kind else sort.id
            self._rows[sort] = len(self._names), row
            for copy in range(count):
                self._add(f"{name}#{copy + 1}", row.names)

    # ---- Observing

    def entries(self, state: State, seat: int, asked: int | None, picked: Sequence[int]) -> Entries:
        """`picked` is as much of an option as the player who is asked has spelled."""
        view, is_over = state.observe(1 << seat), state.over
        out: Entries = {}
        self._heading.write(out, 0, view, (seat, None if is_over else view.turn, asked, is_over))
        out |= {self._phases[phase]: 1 for phase in ([] if is_over else view.phases)}
        for variable, at, segment in self._variables:
            segment.write(out, at, view, view.reading(variable.state, variable.holder, variable.key))
        filled: Counter[object] = Counter()
        for number, (at, segment) in self._places.items():
            if pile := view.contents(number):
                segment.write(out, at, view, pile)
                self._write_rows(out, view, _lying_in(view, number), filled)
        if asked == seat and (decision := state.decision):
            self._write_question(out, decision, picked)
        return out

    def _write_rows(self, out: Entries, view: Observation, pile: Sequence[int], filled: Counter[object]) -> None:
        for piece in pile:
            kind = view.kind(piece)
            if kind in self._rows:
                sort = view.component(piece) or kind
                at, row = self._rows[sort]
                row.write(out, at + filled[sort] * len(row.names), view, piece)
                filled[sort] += 1
                for _, zone, key in self._outline.zones[kind]:
                    self._write_rows(out, view, _lying_in(view, view.place_in(zone, piece, key)), filled)

    def _is_about_abilities(self, decision: Decision) -> bool:
        """The interpreter asks these two questions itself, so they have no line of their own."""
        if decision.question.form != "action" or not self._abilities:
            return False
        return {name for name, _ in own_options(decision.answers.values())} <= {*self._abilities, "no"}

    def _write_question(self, out: Entries, decision: Decision, picked: Sequence[int]) -> None:
        span, actions = decision.question.span, self._actions
        line = (span.file.name, span.line) if span else ("", 0)
        if self._is_about_abilities(decision):
            out[self._about_abilities + decision.question.is_declinable] = 1
        else:
            out[self._questions.get(line, self._other_question)] = 1
        out[self._step] = len(picked)
        named = []
        for form, value in (part for part in decision.prompt_parts if not isinstance(part, str)):
            words = actions.words(decision.observation, form, value)
            named += words[:1] if form == "piece" else words  # a prompt names a piece, and not where it lies
        about = [*picked, *(actions.index[word] for word in named if word in actions.index)]
        out |= {self._about + action: 1 for action in about}
