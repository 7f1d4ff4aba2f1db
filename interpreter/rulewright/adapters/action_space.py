"""The fixed action space: a vocabulary drawn from the pack, in which every option is spelled as a few words.

A spelling runs from the general to the particular: a piece is its component, its place, its owner, its state and its
position in the pile. A player is asked only for the words that tell the legal options apart, which is usually one. So
the space stays small although numbers and bundles are unbounded, and no word is an index into a list of options.

A spelling holds only what the player sees. In particular it never holds a piece's handle, which would name the piece.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from rulewright.adapters.outline import Outline, grows, is_reaction, subscripted
from rulewright.engine import AnyTimeAction
from rulewright.engine.observation import Observation, ValueFormat, holder_id, seat_id
from rulewright.model.choices import DONE
from rulewright.model.declarations import Board, Kind, StateVariable
from rulewright.model.types import NUMBER, PLAYER, Type

Spelling = tuple[int, ...]
"""Actions, by their index. None is the beginning of another at the same question."""

_SHORT_NUMBERS = 100
_SPELLED_FORMS = ("number", "truth", "name", "player")
_ORDER = (
    "place", "side", "column", "row", "piece", "hidden", "action", "ability", "branch", "name", "player", "team", "",
    "number",
)  # fmt: skip


class ActionSpace:
    def __init__(self, outline: Outline) -> None:
        self._outline, self._table = outline, outline.table
        self._places = {number: self._place_word(number) for number in self._table.places()}
        self._copies = self._table.copies()
        self._words: dict[str, None] = {}
        self._types: set[Type] = set()
        for offer in outline.model.offers:
            self._add([f"action:{offer.routine.id}"])
            if offer.ability.component:
                self._add_type(Type("piece", offer.ability.component.kind))
        self._actions = {DONE: DONE} | {one.routine.id: f"action:{one.routine.id}" for one in outline.model.offers}
        """The word for the id in an option of the form `action`."""
        for ability in outline.abilities:
            self._add([self._actions.setdefault(ability.full_id, f"ability:{ability.full_id}")])
            self._add([self._actions.setdefault("no", "no")] if is_reaction(ability) else [])
            self._add_type(Type("piece", ability.component and ability.component.kind))
        self._add(_named("branch", branch) for branch in outline.branches)
        for type_ in outline.asked:
            self._add_type(type_)
        self.names = tuple(sorted(self._words or [DONE], key=lambda word: _ORDER.index(_family(word))))
        self.index = {name: number for number, name in enumerate(self.names)}

    # ---- The vocabulary

    def _place_word(self, number: int) -> str:
        place = self._table.place(number)
        if place.zone is None:
            return "place:box"
        cell = None if grows(place.zone) else self._table.cell_name(number)
        return f"place:{subscripted(place.zone.id, place.key, cell)}"

    def _address(self, number: int) -> list[str]:
        """A board that grows has too many cells for a word each, so they are spelled as their ids are: `2,-1:e`."""
        name = self._table.cell_name(number) if grows(self._table.place(number).zone) else None
        point, _, side = (name or "").partition(":")
        words = [word for part in point.split(",") if part for word in _number(int(part))]
        return [*words, f"side:{side}"] if side else words

    @cached_property
    def _lines(self) -> dict[frozenset[int], tuple[str, int]]:
        """For each row and column, its word and its board."""
        table = self._table
        return {
            frozenset(line): (f"{family}:{self._places[board].partition(':')[2]}[{table.point(line[0])[axis]}]", board)
            for family, lines, axis in (("column", table.columns, 0), ("row", table.rows, 1))
            for board in filter(table.cells, table.places())
            for line in filter(None, lines(board))
        }

    def _add(self, words: Iterable[str]) -> None:
        self._words |= dict.fromkeys(words)

    def _add_type(self, type_: Type) -> None:
        if type_ in self._types:
            return
        self._types.add(type_)
        self._add(["none"] if type_.maybe else [])
        match type_.form:
            case "truth":
                self._add(["yes", "no"])
            case "number":
                self._add([*(f"number:{n}" for n in range(_SHORT_NUMBERS)), "minus", "long"])
            case "player":
                self._add(f"player:{seat_id(seat)}" for seat in self._table.all_seats)
            case "name":
                self._add(_named("name", member) for member in self._outline.members(type_))
            case "bundle":
                self._add([*(_named("name", resource.id) for resource in self._outline.model.resources), "or", "end"])
                self._add_type(NUMBER)
            case "line":
                self._add(word for word, _ in self._lines.values())
                self._add_holders(board for _, board in self._lines.values())
            case "place":
                self._add_places([number for number in self._places if self._is_of_type(number, type_)])
            case "piece":
                self._add_pieces(type_.declaration)

    def _is_of_type(self, number: int, type_: Type) -> bool:
        place = self._table.place(number)
        return type_.declaration in (None, place.zone) and (type_.kind != "cell" or place.cell is not None)

    def _add_places(self, numbers: list[int]) -> None:
        self._add(self._places[number] for number in numbers)
        self._add_holders(numbers)
        self._add(word for number in numbers for word in self._address(number))

    def _add_holders(self, numbers: Iterable[int]) -> None:
        for zone in dict.fromkeys(self._table.place(number).zone for number in numbers):
            if zone and zone.holder == "player":
                self._add_type(PLAYER)
            elif zone and zone.holder == "team":
                self._add(_team(team) for team in range(self._outline.model.team_count))
            elif zone and isinstance(zone.holder, Kind | Board):
                self._add_type(Type("piece" if isinstance(zone.holder, Kind) else "cell", zone.holder))

    def _add_pieces(self, kind: Kind | None) -> None:
        table, components = self._table, self._outline.components
        pieces = table.pieces(kind)
        self._add(f"piece:{components[piece].id}" for piece in pieces)
        self._add(f"hidden:{table.kind(piece).apparent.id}" for piece in pieces if table.can_be_hidden(piece))
        alike = [piece for piece in pieces if table.can_be_hidden(piece) or self._copies[components[piece]] > 1]
        if not alike:
            return
        kinds = dict.fromkeys(table.kind(piece) for piece in alike)
        holding = {None, *(ancestor for of_kind in kinds for ancestor in of_kind.lineage)}
        zones = {number: table.place(number).zone for number in self._places}
        self._add_places([number for number, zone in zones.items() if zone is None or zone.holds in holding])
        for type_ in (PLAYER.or_none(), NUMBER):
            self._add_type(type_)
        for of_kind in kinds:
            for state, _ in self._spelled_state(of_kind):
                self._add_type(state.type)

    def _spelled_state(self, kind: Kind) -> list[tuple[StateVariable, str | None]]:
        """The state by which a spelling tells copies apart, with its keys."""
        return [(state, key) for _, state, key in self._outline.states[kind] if state.type.form in _SPELLED_FORMS]

    # ---- Spelling

    def spelled(self, view: Observation, form: ValueFormat, value: Any) -> Spelling:
        return tuple([self.index[word] for word in self.words(view, form, value)])

    def words(self, view: Observation, form: ValueFormat, value: Any) -> list[str]:
        if value is None:
            return ["none"]
        if isinstance(value, AnyTimeAction):
            return self.words(view, "action", (value.name, value.piece))
        match form:
            case "truth":
                return ["yes" if value else "no"]
            case "number":
                return _number(value)
            case "player":
                return [f"player:{seat_id(value)}"]
            case "name" | "branch":
                return [_named(form, value)]
            case "action":
                return [self._actions[value[0]], *([] if value[1] is None else self._piece(view, value[1]))]
            case "bundle":
                alternatives = [[w for name, n in one for w in (_named("name", name), *_number(n))] for one in value]
                return [*[word for words in alternatives for word in ("or", *words)][1:], "end"]
            case "line":
                word, board = self._lines[frozenset(value)]
                return [word, *self._holder(view, board)]
            case "place":
                return [self._places[value], *self._holder(view, value), *self._address(value)]
            case "piece":
                return self._piece(view, value)
        return []

    def _holder(self, view: Observation, number: int) -> list[str]:
        place = self._table.place(number)
        if place.zone is None or place.holder is None:
            return []
        if place.zone.holder == "player":
            return self.words(view, "player", place.holder)
        if place.zone.holder == "team":
            return [_team(place.holder)]
        return self.words(view, "piece" if isinstance(place.zone.holder, Kind) else "place", place.holder)

    def _piece(self, view: Observation, piece: int) -> list[str]:
        component, kind, place = view.component(piece), view.kind(piece), view.place_of(piece)
        if component and self._copies[component] == 1:
            return [f"piece:{component.id}"]
        words = [f"piece:{component.id}" if component else f"hidden:{kind.id}", *self.words(view, "place", place)]
        words += self.words(view, "player", view.owner(piece))
        for state, key in self._spelled_state(kind) if component else ():
            words += self.words(view, state.type.form, view.piece_reading(state, piece, key).value)
        return [*words, *_number(view.height(piece))]


def _named(family: str, name: str) -> str:
    return DONE if name == DONE else f"{family}:{name}"


def _team(team: int) -> str:
    return f"team:{holder_id('team', team)}"


def _family(word: str) -> str:
    return word.partition(":")[0] if ":" in word else ""


def _number(number: int) -> list[str]:
    if number < 0:
        return ["minus", *_number(-number)]
    if number < _SHORT_NUMBERS:
        return [f"number:{number}"]
    return ["long", *(f"number:{digit}" for digit in (len(str(number)), *str(number)))]
