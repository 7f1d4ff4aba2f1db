"""The counters, zones and boards of the table, or of one seat."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import product

from rulewright.engine.observation import Pile, PlaceHandle, Reading
from rulewright.model.declarations import Attribute, Board, Field, Kind, StateVariable, Zone, spoken
from rulewright.model.fields import fields_of
from rulewright.model.geometry import Position
from rulewright.presentation.scene import (
    cropped_cells,
    is_teams,
    needs_ruling,
    overlays_of,
    pictured,
    pointers,
    shown_holdings,
)
from rulewright.web.json_routes import Json
from rulewright.web.table.piece_faces import Pieces

_MOST_SPREAD_OUT = 24
_ROOM, _SMALLEST_CELL = 480, 36
"""In pixels: the cells of a ruled grid shrink to keep it this high, but not below that."""


class Areas:
    def __init__(self, pieces: Pieces, seat: int | None) -> None:
        self.pieces, self.looks, self.table, self.seat = pieces, pieces.looks, pieces.table, seat
        self.display = pieces.display
        self.unlisted = self.display.hidden.union(*self.display.passing)
        """The ids that have no lasting place on the table."""
        self.readings, self.piles = shown_holdings(self.table, seat, self.unlisted)

    def _shared(self, label: str, attribute: Attribute) -> str:
        """What a team has is shown with each of its members, and says so."""
        return f"team {label}" if is_teams(self.table, attribute) and not label.lower().startswith("team") else label

    # ---- Counters

    def counters(self) -> list[Json]:
        """State whose value is a cell is drawn on that cell instead."""
        lasting = (one for state, readings in self.readings.items() if state.type.kind != "cell" for one in readings)
        passing = (one for group in self.display.passing for one in self._passing(group))
        return [
            *filter(None, map(self._counter, lasting)),
            *(counter | {"isPassing": True} for counter in map(self._counter, passing) if counter),
        ]

    def _passing(self, names: list[str]) -> list[Reading]:
        """All of a `passing` group if the seat has seen one of them change in this turn, and else none."""
        by_id = {state.id: readings for state, readings in self.table.holdings(self.seat).readings.items()}
        group = [reading for name in names for reading in by_id.get(name, ())]
        seen = ((one.state, one.holder, one.key) for one in group if not one.is_hidden)
        return [] if self.pieces.traces.changed.isdisjoint(seen) else group

    def _counter(self, reading: Reading) -> Json | None:
        looks, (state, _, key, value, is_hidden) = self.looks, reading
        if not is_hidden and (value is None or value is False or value == ()):
            return None
        label = f"{spoken(key)} {state.label}" if key else state.label
        sign = looks.counter_sign(state, key, label)
        why = {"name": state.id, "key": key, "seat": reading.holder if state.holder == "team" else self.seat}
        counter: Json = {"label": self._shared(label, state), "sign": sign, "why": why}
        counter |= {"family": self._shared(state.label, state)} if key and sign else {}
        if change := self.pieces.marks.news.counters[state, reading.holder, key]:
            counter["change"] = change
        if is_hidden:
            return counter | {"value": "?"}
        if state.type.form in ("player", ("list", "player")):
            seats = value if isinstance(value, tuple) else [value]
            return counter | {"value": "", "seats": [looks.seat(seat) for seat in seats if seat is not None]}
        return counter | {"value": "✓" if value is True else self.table.words(state.type.form, value)}

    # ---- Layout

    def columns(self) -> list[list[Json]]:
        """What the pack's `layout` does not name goes last. Without one, grids and maps stand beside the rest."""
        zones = {zone.id: zone for zone in self.piles}
        large = [one.id for one in self.piles if isinstance(one, Board) and one.geometry.arrangement != "sequence"]
        names = self.display.layout.get("table" if self.seat is None else "player", [large, []]) or [[]]
        columns = [[zones.pop(name) for name in column if name in zones] for column in names]
        columns[-1] += zones.values()
        return [[area for zone in column for area in self._areas(zone)] for column in columns if column]

    def _areas(self, zone: Zone) -> Iterator[Json]:
        if isinstance(zone, Board):
            yield from (self._board(zone, pile) for pile in self.piles[zone])
        else:
            piles = [part for pile in self.piles[zone] for part in self._groups(pile) or [self._pile(pile)]]
            yield {"id": zone.id, "label": self._shared(zone.label, zone), "piles": piles}

    def _groups(self, pile: Pile) -> list[Json]:
        """The pile split by a value that is printed on its pieces, if the pack's `groups` names one."""
        table, (zone, key, place, pieces) = self.table, pile
        name = self.display.groups.get(zone.id)
        groups: dict[str, list[int]] = {}
        for piece in pieces if name else ():
            words = [table.entry_words(field, v) for field, v in table.printed(piece).items() if field.id == name]
            groups.setdefault(", ".join([spoken(key), *words] if key else words), []).append(piece)
        common = {"isRow": zone.ordered, **self.pieces.marks.on_place(place)}
        # Shorter words go first, so that 10 follows 9.
        return [
            common | {"key": words, "size": len(held), "pieces": self.pieces.gathered(zone, held)}
            for words, held in sorted(groups.items(), key=lambda group: (len(group[0]), group[0]))
        ]

    def _pile(self, pile: Pile) -> Json:
        zone, key, place, held = pile
        is_stack = zone.audience == "nobody" or zone.id in self.display.counted | self.display.folded
        pieces = self.pieces.gathered(zone, held)
        is_stack = (is_stack or len(pieces) > _MOST_SPREAD_OUT) and not any("options" in one for one in pieces)
        found = {"key": key and spoken(key), "colour": self.looks.colour(key), "size": len(held), "isStack": is_stack}
        return found | {"isRow": zone.ordered, "pieces": pieces, **self.pieces.marks.on_place(place)}

    # ---- Boards

    def _board(self, board: Board, pile: Pile) -> Json:
        geometry, positions, is_ruled = board.geometry, self._positions(board), needs_ruling(self.table, board)
        cells = cropped_cells(self.table, pile.place, self._pointers, self.pieces.marks.places)
        found = {
            "id": board.id,
            "label": self._shared(self.table.zone_name(board, pile.key), board),
            "arrangement": "mosaic" if is_ruled else geometry.arrangement,
            "colour": self.looks.colour(pile.key, board.id),
            "size": self.display.sizes.get(board.id, geometry.screen_size),
            "holdsOne": board.capacity == 1,
            "cells": [self._cell(board, cell, positions[self.table.place(cell).cell or 0], is_ruled) for cell in cells],
            "links": sorted(map(sorted, geometry.drawn_links())),
            "rows": self._rows(board),
            **self.pieces.marks.on_key(pile.key),
            **self.pieces.marks.on_place(pile.place),
        }
        return found | self._ruled(board, pile, cells, positions) if is_ruled else found

    def _ruled(self, board: Board, pile: Pile, cells: Collection[PlaceHandle], positions: list[Position]) -> Json:
        """The tiles and shapes that lie on a grid, and what is on its edges and corners."""
        table, grid, marks = self.table, board.geometry, self.pieces.marks
        laid = [piece for piece in pile.pieces if pictured(table, piece)]
        anchors = (positions[table.place(table.place_of(piece)).cell or 0] for piece in laid)
        spots: dict[PlaceHandle, Json] = {}
        for sort, cell in product(overlays_of(table, pile.place, self.unlisted), cells):
            x, y = table.point(cell)
            corners = [grid.position_of(x + dx, y + dy) for dx, dy in grid.corners]
            for side, place in enumerate(table.touching(cell, sort)):
                if place not in spots:
                    spots[place] = self._spot(place, [corners[side - 1], corners[side]][sort == "corners" :])
        rows = [positions[table.place(cell).cell or 0][1] for cell in cells]
        width, height = grid.screen_size
        fitted = max(min(height, _ROOM / (max(rows) - min(rows) + 1)), min(height, _SMALLEST_CELL))
        return {
            "size": self.display.sizes.get(board.id, (round(width * fitted / height), round(fitted))),
            "grows": grid.grows,
            "laid": [
                self.pieces.face(piece) | marks.on_piece(piece) | {"at": at}
                for piece, at in zip(laid, anchors, strict=True)
            ],
            "spots": [spot for spot in spots.values() if spot.keys() - {"name", "at", "ends", "isWall"}],
        }

    def _spot(self, place: PlaceHandle, ends: list[Position]) -> Json:
        """An edge, which has two ends, or a corner, which has one."""
        board = self.table.place(place).zone
        assert isinstance(board, Board)
        x, y = (sum(axis) / len(ends) for axis in zip(*ends, strict=True))
        found = self._cell(board, place, (x, y), is_ruled=False)
        return found | {"name": self.table.place_name(place), "ends": ends, "isWall": board.blocks}

    def _rows(self, board: Board) -> list[Json]:
        """The pieces that the rows of a grid are made of, from the top."""
        zone = self.table.model.names.get(self.display.rows.get(board.id, ""))
        if not isinstance(zone, Zone):
            return []
        rows = sorted({y for _, y in board.geometry.points})
        pieces = self.table.contents(self.table.place_in(zone, self.seat or 0))
        return [self.pieces.face(piece) | {"y": y} for y, piece in zip(rows, pieces, strict=False)]

    def _cell(self, board: Board, cell: PlaceHandle, at: Position, is_ruled: bool) -> Json:
        """On a grid that `is_ruled`, tiles and shapes are drawn apart from the cells that they cover."""
        table, looks, index = self.table, self.looks, self.table.place(cell).cell or 0
        has_state, has_zones = looks.changeable(board)
        name, marks = board.geometry.names[index], table.cell_marks(cell) if has_state else {}

        def surface() -> Json:
            values: dict[Field | StateVariable, object]
            values = {one: value for one, value in table.printed_on(cell).items() if not one.is_secret}
            values.update(marks.items())
            sorts = [one.id if value is True else value for one, value in reversed(values.items())]
            return {
                "colour": looks.colour(*sorts, *([name] if board.geometry.address_type is str else [])),
                "outline": (is_ruled or board.geometry.arrangement == "mosaic") and board.geometry.outline(index),
                "facts": looks.facts(values, fields_of(board)),
            }

        held = table.contents(cell)
        pieces = [piece for piece in held if not (is_ruled and pictured(table, piece))]
        found = {
            "isUnderPicture": len(pieces) < len(held),
            **(surface() if marks else looks.remembered(("cell", cell, is_ruled), surface)),
            "pieces": pieces and self.pieces.gathered(board, pieces),
            "zones": has_zones and self.pieces.zones_on(table.cell_holdings(cell), 1),
            "pointers": [self._pointer(one) for one in (*self._pointers.get(cell, ()), *self._markers(board, name))],
        }
        place = {"name": spoken(name), "at": at, **self.pieces.marks.on_place(cell)}
        return place | {key: value for key, value in found.items() if value}

    def _positions(self, board: Board) -> list[Position]:
        """The pack's, if it places every cell; otherwise the shape's."""
        given, names = self.display.positions.get(board.id, {}), board.geometry.names
        if all(name in given for name in names):
            return [(given[name][0] / 100, given[name][1] / 100) for name in names]
        return board.geometry.positions()

    def _markers(self, board: Board, space: str) -> list[Reading]:
        """On a track that only displays a counter: each seat's value of it that is this space."""
        state = self.table.model.names.get(self.display.markers.get(board.id, ""))
        readings = self.table.readings(state) if isinstance(state, StateVariable) and not state.by else ()
        return [one for one in readings if self.seat in (None, one.holder) and str(one.value) == space]

    @cached_property
    def _pointers(self) -> dict[PlaceHandle, list[Reading]]:
        return pointers(self.table, self.unlisted)

    def _pointer(self, reading: Reading) -> Json:
        state, holder = reading.state, reading.holder
        sign = self.looks.sign(state.id, state.label)
        if isinstance(state.holder, Kind):
            face = self.pieces.face(holder)
            name = face["name"]
            own = {"name": f"{name}: {state.label}", "colour": face.get("colour"), "letters": name[:1].upper()}
            sign = sign | own
            if face["shape"] == "die":
                return {"sign": sign, "piece": face}
        is_shared = state.holder == "player" and self.seat != holder
        return {"sign": sign, "owner": self.looks.seat(holder) if is_shared else None}
