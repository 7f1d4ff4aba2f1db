"""The counters, zones and boards of the table, or of one seat."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from rulewright.compiler.layout import keys_of
from rulewright.model.declarations import Attribute, Board, Field, Kind, Resource, StateVariable, Zone, spoken
from rulewright.model.fields import fields_of
from rulewright.model.geometry import Position
from rulewright.web.api import Json
from rulewright.web.table.pieces import Pieces

_LARGEST_UNCROPPED = 400
_MOST_SPREAD_OUT = 24


class Areas:
    def __init__(self, pieces: Pieces, seat: int | None) -> None:
        self.pieces, self.looks, self.sight, self.seat = pieces, pieces.looks, pieces.sight, seat
        self.holder = "table" if seat is None else "player"
        self.attributes = [one for one in self.sight.model.attributes if one.holder == self.holder and self._shows(one)]

    def _shows(self, attribute: Attribute) -> bool:
        is_passing = any(attribute.id in group for group in self.looks.passing)
        return attribute.id not in self.looks.hidden and not attribute.is_a_scenarios and not is_passing

    def _slot(self, attribute: Attribute, key: str | None) -> int:
        return self.sight._layout.columns[attribute, key] + (self.seat or 0)

    # ---- Counters

    def counters(self) -> list[Json]:
        """State whose value is a cell is drawn on that cell instead."""
        states = [one for one in self.attributes if isinstance(one, StateVariable) and one.type.sort != "cell"]
        kept = (state for state in states if not (isinstance(state, Resource) and state.members))
        lasting = [counter for state in kept for key in keys_of(state) if (counter := self._counter(state, key))]
        return lasting + [
            counter | {"isPassing": True} for group in self.looks.passing for counter in self._passing(group)
        ]

    def _passing(self, names: list[str]) -> list[Json]:
        """All of a group, once the seat has seen one of them change in this turn."""
        named = (self.sight.model.names.get(name) for name in names)
        states = [one for one in named if isinstance(one, StateVariable) and one.holder == self.holder]
        slots = {(state, key): self._slot(state, key) for state in states for key in keys_of(state)}
        if not any(slot in self.pieces.traces.changed and self.sight._sees(slot) for slot in slots.values()):
            return []
        return [counter for state, key in slots if (counter := self._counter(state, key))]

    def _counter(self, state: StateVariable, key: str | None) -> Json | None:
        sight, looks, slot = self.sight, self.looks, self._slot(state, key)
        value = sight._slots[slot]
        if sight._sees(slot) and (value is None or value is False or value == ()):
            return None
        label = f"{spoken(key)} {state.label}" if key else state.label
        sign = None
        if isinstance(state, Resource) or looks.hint("icons", key, state.id):
            sign = looks.sign(key or state.id, label) | {"icon": looks.text("icons", key, state.id)}
            sign["letters"] = None if key and looks.hint("icons", key) else sign["letters"]
        counter = {"label": label, "sign": sign, "why": {"name": state.id, "key": key, "seat": self.seat}}
        counter |= {"family": state.label} if key and sign else {}
        if not sight._sees(slot):
            return counter | {"value": "?"}
        if state.type.form in ("player", ("list", "player")):
            seats = value if isinstance(value, tuple) else [value]
            return counter | {"value": "", "seats": [looks.seat(seat) for seat in seats if seat is not None]}
        return counter | {"value": "✓" if value is True else sight.words(state.type.form, value)}

    # ---- Layout

    def columns(self) -> list[list[Json]]:
        """What the pack's `layout` does not name goes last. Without one, grids and maps stand beside the rest."""
        zones = {zone.id: zone for zone in self.attributes if isinstance(zone, Zone)}
        if layout := self.looks.hint("layout", self.holder):
            names = [[name.text for name in column.items] for column in layout.items] or [[]]
        else:
            large = [
                name
                for name, zone in zones.items()
                if isinstance(zone, Board) and zone.geometry.arrangement != "sequence"
            ]
            names = [large, []]
        columns = [[zones.pop(name) for name in column if name in zones] for column in names]
        columns[-1] += zones.values()
        return [[area for zone in column for area in self._areas(zone)] for column in columns if column]

    def _areas(self, zone: Zone) -> Iterator[Json]:
        if isinstance(zone, Board):
            yield from (self._board(zone, key) for key in keys_of(zone))
        else:
            piles = [pile for key in keys_of(zone) for pile in self._groups(zone, key) or [self._pile(zone, key)]]
            yield {"id": zone.id, "label": zone.label, "piles": piles}

    def _groups(self, zone: Zone, key: str | None) -> list[Json]:
        """The pile, parted by a value that is printed on its pieces."""
        sight, place, name = self.sight, self._slot(zone, key), self.looks.text("groups", zone.id)
        groups: dict[str, list[int]] = {}
        for piece in sight._slots[place] if name else ():
            words = [sight.entry_words(field, v) for field, v in sight.printed(piece).items() if field.id == name]
            groups.setdefault(", ".join([spoken(key), *words] if key else words), []).append(piece)
        common = {"isRow": zone.ordered, **self.pieces.marks.on_place(place)}
        # Shorter words go first, so that 10 follows 9.
        return [
            common | {"key": words, "size": len(held), "pieces": self.pieces.gathered(zone, held)}
            for words, held in sorted(groups.items(), key=lambda group: (len(group[0]), group[0]))
        ]

    def _pile(self, zone: Zone, key: str | None) -> Json:
        sight, place = self.sight, self._slot(zone, key)
        held = sight._slots[place]
        is_stack = zone.audience == "nobody" or zone.id in self.looks.counted | self.looks.folded
        pieces = self.pieces.pile(zone, place)
        is_stack = (is_stack or len(pieces) > _MOST_SPREAD_OUT) and not any("options" in one for one in pieces)
        pile = {"key": key and spoken(key), "colour": self.looks.colour(key), "size": len(held), "isStack": is_stack}
        return pile | {"isRow": zone.ordered, "pieces": pieces, **self.pieces.marks.on_place(place)}

    # ---- Boards

    def _board(self, board: Board, key: str | None) -> Json:
        world, geometry, number = self.sight._world, board.geometry, self._slot(board, key)
        cells, size = world.cells[number], self.sight.model.display.sizes.get(board.id, geometry.screen_size)
        positions = self._positions(board)
        return {
            "id": board.id,
            "label": self.sight.zone_name(board, key),
            "arrangement": geometry.arrangement,
            "colour": self.looks.colour(key, board.id),
            "size": size,
            "holdsOne": board.capacity == 1,
            "cells": [self._cell(board, cell, cell - cells[0], positions) for cell in self._cropped(board, cells)],
            "links": sorted(map(sorted, geometry.drawn_links())),
            "rows": self._rows(board),
            **self.pieces.marks.on_place(number),
        }

    def _rows(self, board: Board) -> list[Json]:
        """The pieces that the rows of a grid are made of, from the top."""
        zone = self.sight.model.names.get(self.looks.text("rows", board.id) or "")
        if not isinstance(zone, Zone):
            return []
        rows = sorted({y for _, y in board.geometry.points})
        pieces = self.sight._slots[self._slot(zone, None)]
        return [self.pieces.face(piece) | {"y": y} for y, piece in zip(rows, pieces, strict=False)]

    def _cropped(self, board: Board, cells: tuple[int, ...]) -> list[int]:
        """A large grid grows with what is on it."""
        sight, x, y = self.sight, self.sight._world.x, self.sight._world.y
        if len(cells) <= _LARGEST_UNCROPPED or not board.geometry.is_grid:
            return list(cells)
        held = [cell for cell in cells if sight._slots[cell] or cell in self._pointers] or [cells[len(cells) // 2]]
        lit = [cell for cell in cells if self.pieces.marks.is_lit(cell)]
        xs, ys = ([*(at[c] + step for c in held for step in (-1, 1)), *(at[c] for c in lit)] for at in (x, y))
        across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        return [cell for cell in cells if x[cell] in across and y[cell] in down]

    def _cell(self, board: Board, cell: int, index: int, positions: list[Position]) -> Json:
        looks, name = self.looks, board.geometry.names[index]
        entries: list[tuple[Field | StateVariable, object]] = [
            *board.printed[index].items(),
            *self._state(board, cell).items(),
        ]
        values = {one: value for one, value in entries if not one.node.flag_at("secret")}
        sorts = [one.id if value is True else value for one, value in reversed(values.items())]
        found = {
            "colour": looks.colour(*sorts, *([name] if board.geometry.address_type is str else [])),
            "outline": board.geometry.arrangement == "mosaic" and board.geometry.outline(index),
            "facts": looks.facts(values, fields_of(board)),
            "pieces": self.pieces.pile(board, cell),
            "zones": self.pieces.zones_on([board], cell, 1),
            "pointers": self._pointers.get(cell, []) + self._markers(board, name),
        }
        place = {"name": spoken(name), "at": positions[index], **self.pieces.marks.on_place(cell)}
        return place | {key: value for key, value in found.items() if value}

    def _state(self, board: Board, cell: int) -> dict[StateVariable, object]:
        sight = self.sight
        states = (one for one in board.attributes.values() if isinstance(one, StateVariable) and not one.by)
        slots = {state: sight._layout.columns[state, None] + cell for state in states}
        return {one: sight._slots[at] for one, at in slots.items() if sight._sees(at) and sight._slots[at] != one.start}

    def _positions(self, board: Board) -> list[Position]:
        """The pack's, if it places every cell; otherwise the shape's."""
        given, names = self.sight.model.display.positions.get(board.id, {}), board.geometry.names
        if all(name in given for name in names):
            return [(given[name][0] / 100, given[name][1] / 100) for name in names]
        return board.geometry.positions()

    def _markers(self, board: Board, space: str) -> list[Json]:
        """Each seat's marker on a track that only displays a counter."""
        sight = self.sight
        state = sight.model.names.get(self.looks.text("markers", board.id) or "")
        if not isinstance(state, StateVariable) or (state, None) not in sight._layout.columns:
            return []
        found = [(slot, seat) for slot, seat, _ in sight._layout.slots_of(state) if self.seat in (None, seat)]
        return [self._pointer(state, seat) for at, seat in found if sight._sees(at) and str(sight._slots[at]) == space]

    @cached_property
    def _pointers(self) -> dict[int, list[Json]]:
        sight = self.sight
        found: dict[int, list[Json]] = {}
        for state in sight.model.attributes:
            is_pointer = (
                isinstance(state, StateVariable) and state.type.sort == "cell" and not isinstance(state.holder, Board)
            )
            for slot, holder, _ in sight._layout.slots_of(state) if is_pointer and self._shows(state) else ():
                if sight._sees(slot) and sight._slots[slot] is not None:
                    found.setdefault(sight._slots[slot], []).append(self._pointer(state, holder))
        return found

    def _pointer(self, state: Attribute, holder: int) -> Json:
        sign = self.looks.sign(state.id, state.label)
        if isinstance(state.holder, Kind):
            face = self.pieces.face(holder)
            name = face["name"]
            sign |= {"name": f"{name}: {state.label}", "colour": face.get("colour"), "letters": name[:1].upper()}
            if face["shape"] == "die":
                return {"sign": sign, "piece": face}
        is_shared = state.holder == "player" and self.seat != holder
        return {"sign": sign, "owner": self.looks.seat(holder) if is_shared else None}
