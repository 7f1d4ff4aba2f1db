"""Lays out a position: the shared things in the middle, and each player's along the near or the far side."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulewright.engine import State
from rulewright.engine.observation import PieceHandle, PlaceHandle
from rulewright.faces import fronts
from rulewright.faces.boards import cell_centres
from rulewright.faces.content import Content
from rulewright.faces.drawing import Drawing, Group, Point, Shape, rectangle
from rulewright.faces.palette import PLAIN, capitalised
from rulewright.faces.sizes import SIZES, Size, cell_size, is_die, names_of
from rulewright.faces.text import Words
from rulewright.kit.contents import Contents
from rulewright.kit.supplies import markers_of, resources_of, rolled_dice
from rulewright.kit.tabletop import objects
from rulewright.kit.tabletop.areas import RESTING, Area, Put, in_a_column, in_rows, packed
from rulewright.kit.tabletop.assets import Assets
from rulewright.kit.tabletop.objects import SEAT_COLOURS, Thing, Workshop
from rulewright.model.declarations import Board, Component, Kind, Resource, StateVariable, Zone
from rulewright.model.display import first_hint
from rulewright.presentation.scene import pointers

_GAP, _PAD, _LABEL, _WIDEST_ZONE = 14, 4, 11, 430
_HAND_DEPTH, _HAND_HEIGHT = 130, 3
_MOST_SPREAD, _MOST_LOOSE, _MOST_TOKENS = 16, 4, 10
_LAYER = 0.25
_CHALK, _BAG_COLOUR = "#d9e6dc", "#8a6f4d"
_HELD = ("owner", "team", "others", "opponents")


class Table:
    def __init__(self, contents: Contents, state: State, assets: Assets) -> None:
        self.contents, self.faces, self.model = contents, contents.faces, contents.model
        self.display = self.faces.palette.display
        self.all, self.public = state.observe(0), state.observe((1 << self.model.players) - 1)
        cards = [
            (sides, self.faces.has_two_faces(lot.component))
            for lot in contents.lots
            for sides in contents.sides(lot.component, lot.seat)
            if self._is_a_card(lot.component.kind, sides[0])
        ]
        self.workshop = Workshop(assets, cards)
        self.hands = {seat: self._hand_of(seat) for seat in range(min(self.model.players, len(SEAT_COLOURS)))}
        self._pawns = self._pawns_by_cell()
        self._laid: set[PlaceHandle | None] = set(self.hands.values())

    @property
    def hides_hands_from_their_owners(self) -> bool:
        zones = (self.all.place(hand).zone for hand in self.hands.values() if hand is not None)
        return any(zone and zone.audience in ("others", "opponents") for zone in zones)

    def whole(self) -> Area:
        areas: dict[int | None, list[Area]] = {seat: [] for seat in (None, *self.all.all_seats)}
        of_cells: dict[PlaceHandle, list[Area]] = {}
        for handle in sorted(self.all.places(), key=lambda one: not self.all.cells(one)):  # boards first
            if handle not in self._laid and self.all.board_of(handle) is None and (area := self._place(handle)):
                place = self.all.place(handle)
                if place.zone and isinstance(place.zone.holder, Board) and place.holder is not None:
                    of_cells.setdefault(place.holder, []).append(area)
                else:
                    areas[self.all.zone_owner(handle) if self.all.host(handle) is None else None].append(area)
        for cell, zones in of_cells.items():
            name = capitalised(self.all.place_name(cell))
            areas[self.all.zone_owner(cell)].append(self._framed(name, packed(zones, 1.5, _PAD)))
        areas[None] += self._supplies()
        for seat, own in areas.items():
            own += self._mat(seat)
        seats = [self._seat(seat, areas[seat]) for seat in self.all.all_seats]
        near = seats[: math.ceil(len(seats) / 2)][::-1]  # clockwise, seen from above
        far = [seat.from_the_north() for seat in seats[len(near) :]]
        rows = [in_rows(far, math.inf, 3 * _GAP), packed(areas[None], 3.5, _GAP), in_rows(near, math.inf, 3 * _GAP)]
        return in_a_column(rows, 3 * _GAP)

    # ---- Pieces

    def _is_a_card(self, kind: Kind, front: Drawing) -> bool:
        """It has the size of one, or it is a rectangle that players hold in their hands."""
        zones = (one for one in self.model.attributes if isinstance(one, Zone) and one.audience in _HELD)
        is_held = front.form == "rectangle" and not front.anchor and any(zone.holds in kind.lineage for zone in zones)
        return is_held or Size(front.width, front.height, front.form).is_card

    def _thing(self, piece: PieceHandle, is_in_hand: bool = False) -> Thing:
        """As it lies: face down unless all the players know it, with the right face up, and turned."""
        component, seat = self.all.component(piece), self.contents.seats[piece]
        assert component is not None
        is_hidden = self.public.component(piece) is None and not is_in_hand
        if is_die(self.model, component.kind):
            state = component.kind.state_named(first_hint(self.display.dice, *names_of(component.kind)) or "")
            pips = self.public.piece_reading(state, piece).value if state else None
            content = self.faces.content(component, None, seat)
            return objects.die(content.words, content.seat.colour if content.seat else content.colour, pips=pips or 1)
        made = [self.workshop.piece(*sides) for sides in self.contents.sides(component, seat)]
        face, figure = self._face_up(piece, component), self.all.figure(piece)
        thing = made[face // 2]
        if len(made) > 1:
            thing = thing.having(States={str(n): one.state for n, one in enumerate(made, 1) if one is not thing})
        thing = thing.having(HideWhenFaceDown=is_hidden or not self.faces.has_two_faces(component))
        if marks := self.public.mark_words(piece):
            thing = thing.having(
                Description=objects.as_text(f"{thing.state['Description']}\nAt the start: {', '.join(marks)}").strip()
            )
        thing = thing.having(Hands=True) if is_in_hand else thing
        return thing.turned(figure.degrees if figure and not is_hidden else 0, is_hidden or bool(face % 2))

    def _face_up(self, piece: PieceHandle, component: Component) -> int:
        if face := self.all.face_id(piece):
            return list(component.faces).index(face)
        sides = first_hint(self.display.sides, *names_of(component.kind))
        if sides and (flipped := component.kind.state_named(sides.flipped)):
            return int(bool(self.all.piece_reading(flipped, piece).value))
        figure = self.all.figure(piece)
        return int(bool(figure and figure.is_mirrored and not figure.is_blank))

    def _loose(self, piece: PieceHandle) -> Area:
        """With the resources that lie on it."""
        area = Area.of(self._thing(piece))
        for state, amount in self.public.marks(piece).items():
            for _ in range(min(amount, _MOST_TOKENS) if isinstance(state, Resource) else 0):
                area.puts.append(
                    Put(self._token(state), area.width / 2, area.height / 2, RESTING + _LAYER * len(area.puts))
                )
        return area

    def _pile(self, name: str, pieces: Sequence[PieceHandle]) -> Area:
        """A deck if they are cards that can make one, and otherwise a bag."""
        if len(pieces) == 1:
            return self._loose(pieces[0])
        things = [self._thing(piece) for piece in pieces]
        sorts = {(one.state["Name"], one.width, one.height) for one in things}
        if len(sorts) > 1 or things[0].state["Name"] != "Card":
            return Area.of(objects.bag(name, things, _BAG_COLOUR))
        if any(self.public.component(piece) is None for piece in pieces):
            things = [thing.turned(0, not objects.is_face_down(thing)) for thing in things]
        return Area.of(objects.deck(name, things))

    def _groups(self, zone: Zone | None, name: str, pieces: Sequence[PieceHandle]) -> list[Area]:
        """A few pieces in the open are spread, and many are piled by name. The rest make one pile."""
        is_stacked = zone is None or zone.audience == "nobody" or zone.id in self.display.hidden | self.display.counted
        alike: dict[object, list[PieceHandle]] = {}
        for piece in pieces:
            is_known = self.public.component(piece) is not None
            alike.setdefault((self.all.component(piece), self.contents.seats[piece]) if is_known else None, []).append(
                piece
            )
        if is_stacked or len(alike) > 2 * _MOST_SPREAD:
            return [self._pile(name, pieces)] if pieces else []
        if len(pieces) <= _MOST_SPREAD and (
            (zone and zone.ordered) or max(map(len, alike.values()), default=0) <= _MOST_LOOSE
        ):
            return [self._loose(piece) for piece in pieces]
        return [
            self._pile(capitalised(self.all.piece_name(same[0])) if key else name, same) for key, same in alike.items()
        ]

    # ---- Places

    def _place(self, handle: PlaceHandle) -> Area | None:
        """A zone of a piece or of a cell gets a place only if something is in it, as does one that `display` hides."""
        place, pieces = self.all.place(handle), self.all.contents(handle)
        zone = place.zone
        if isinstance(zone, Board):
            return None if zone.grid else self._board(handle, zone)
        is_standing = zone is not None and isinstance(zone.holder, str)
        if not pieces and (zone is None or not is_standing or zone.id in self.display.hidden):
            return None
        is_on_a_piece = self.all.host(handle) is not None
        name = self.all.zone_name(zone, place.key) if zone and not is_on_a_piece else self.public.place_name(handle)
        name = capitalised(name.removeprefix("the "))
        inner = in_rows(self._groups(zone, name, pieces), _WIDEST_ZONE, _PAD)
        size = (
            self.faces.size(zone.holds)
            if zone and zone.holds and not pieces
            else Size(0, 0)
            if pieces
            else SIZES["poker"]
        )
        return self._framed(
            name, replace(inner, width=max(inner.width, size.width), height=max(inner.height, size.height))
        )

    def _framed(self, name: str, inner: Area) -> Area:
        width = max(inner.width, 58) + 2 * _PAD
        label = self.faces.setter.fitted([Words(name, is_bold=True)], 7, width - 2, _LABEL + 4, colour=_CHALK)
        area = Area(width, inner.height + 2 * _PAD + _LABEL + 4)
        area.marks += [
            Shape(rectangle(0, 0, width, inner.height + 2 * _PAD, 4), None, _CHALK, 0.8),
            label.at(1, inner.height + 2 * _PAD + 1),
        ]
        area.add(inner, (width - inner.width) / 2, _PAD)
        return area

    def _board(self, handle: PlaceHandle, board: Board) -> Area | None:
        cells, size = self.all.cells(handle), cell_size(self.model, board)
        raw, place = cell_centres(self.faces, board), self.all.place(handle)
        if face := self.contents.boards.get(handle):
            area, shown = Area.of(self.workshop.board(face.drawing), above=0), list(range(len(cells)))
            dx, dy = face.centres[0][0] - raw[0][0], face.centres[0][1] - raw[0][1]
        elif board.id in self.display.hidden and not self.all.contents(handle):
            return None
        else:
            shown = self._cells_to_show(cells, raw, size)
            xs, ys = zip(*(raw[cell] for cell in shown), strict=True)
            area = Area(max(xs) - min(xs) + size.width, max(ys) - min(ys) + size.height)
            dx, dy = size.width / 2 - min(xs), size.height / 2 - min(ys)
            outline = (Shape(size.outline(), None, _CHALK, 0.4),)
            area.marks += [
                Group(outline, raw[cell][0] + dx - size.width / 2, raw[cell][1] + dy - size.height / 2)
                for cell in shown
            ]
        if not (board.holds and board.holds.inherits_flag("shaped")):
            area.snaps += [(raw[cell][0] + dx, raw[cell][1] + dy) for cell in shown]
        self._lay_rows(area, board, place.holder or 0, [(x + dx, y + dy) for x, y in raw])
        seen: set[PieceHandle] = set()
        for part in board, *board.overlays.values():
            part_cells = self.all.cells(self.all.place_in(part, place.holder or 0, place.key))
            for cell, (x, y) in zip(part_cells, cell_centres(self.faces, part), strict=True):
                pieces = [one for one in self.all.contents(cell) if self.all.place_of(one) == cell and one not in seen]
                seen.update(pieces)
                area.puts += self._on_cell(pieces, self._pawns.pop(cell, []), (x + dx, y + dy), size)
        return area if face else self._framed(capitalised(self.all.zone_name(board, place.key)), area)

    def _cells_to_show(self, cells: Sequence[PlaceHandle], centres: Sequence[Point], size: Size) -> list[int]:
        """Of a large grid that is the bare table, those within four steps of a piece, or else of its middle."""
        if len(cells) <= 100:
            return list(range(len(cells)))
        xs, ys = zip(*centres, strict=True)
        used = [centres[n] for n, cell in enumerate(cells) if self.all.contents(cell) or cell in self._pawns]
        xs, ys = zip(*used or [((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)], strict=True)
        left, right = min(xs) - 4.1 * size.width, max(xs) + 4.1 * size.width
        top, bottom = min(ys) - 4.1 * size.height, max(ys) + 4.1 * size.height
        return [n for n, (x, y) in enumerate(centres) if left < x < right and top < y < bottom] or [0]

    def _lay_rows(self, area: Area, board: Board, holder: int, centres: Sequence[Point]) -> None:
        """The pieces that `display.rows` makes the rows of a board, if they are as wide as it."""
        if isinstance(zone := self.model.names.get(self.display.rows.get(board.id, "")), Zone):
            handle, rows = self.all.place_in(zone, holder), board.geometry.lines(1)
            things = [self._thing(piece) for piece in self.all.contents(handle)]
            if (
                handle not in self._laid
                and len(things) <= len(rows)
                and all(one.width > area.width * 0.8 for one in things)
            ):
                self._laid.add(handle)
                area.puts += [
                    Put(one, area.width / 2, centres[row[0]][1], RESTING / 2)
                    for one, row in zip(things, rows, strict=False)
                ]

    def _on_cell(self, pieces: Sequence[PieceHandle], pawns: list[Thing], centre: Point, size: Size) -> Iterator[Put]:
        """Small things stand side by side, and large ones lie on each other."""
        areas = [*map(self._loose, pieces), *map(Area.of, pawns)]
        small = [
            area
            for area in areas
            if len(areas) > 1 and max(area.width, area.height) <= min(size.width, size.height) / 2
        ]
        large = [
            (area, piece)
            for area, piece in zip(areas, [*pieces, *[None] * len(pawns)], strict=True)
            if not any(area is one for one in small)
        ]
        for layer, (area, piece) in enumerate([*large, *[(in_rows(small, size.width, 0), None)] * bool(small)]):
            dx, dy = self._off_its_cell(piece)
            for put in area.puts:
                x, y = centre[0] + dx + put.x - area.width / 2, centre[1] + dy + put.y - area.height / 2
                yield Put(put.thing, x, y, put.above + layer * _LAYER)

    def _off_its_cell(self, piece: PieceHandle | None) -> Point:
        """From the cell on which a shaped piece is put to the piece's middle."""
        figure = None if piece is None else self.all.figure(piece)
        drawing = figure and self.faces.front(figure.component, is_flipped=figure.is_mirrored)
        if not figure or not drawing or not drawing.anchor:
            return 0, 0
        step = complex(drawing.width / 2 - drawing.anchor[0], drawing.height / 2 - drawing.anchor[1]) * 1j ** (
            figure.degrees / 90
        )
        return step.real, step.imag

    # ---- Seats and supplies

    def _hand_of(self, seat: int) -> PlaceHandle | None:
        """Of the seat's zones that only some players see, the one with the most in it."""
        zones = (one for one in self.model.attributes if isinstance(one, Zone) and not isinstance(one, Board))
        own = (zone for zone in zones if zone.holder == "player" and zone.audience in _HELD and not zone.by)
        places = (self.all.place_in(zone, seat) for zone in own)
        return max(places, key=lambda place: len(self.all.contents(place)), default=None)

    def _seat(self, seat: int, areas: list[Area]) -> Area:
        parts = [packed(areas, 2.6, _GAP)]
        name = self.faces.palette.seat(seat).name
        if seat in self.hands:
            name += f" ({SEAT_COLOURS[seat]})"
            hand = self.hands[seat]
            held = [self._thing(piece, True) for piece in (self.all.contents(hand) if hand is not None else ())]
            area = Area.of(objects.hand(seat, width := max(330, min(parts[0].width, 560)), _HAND_DEPTH), _HAND_HEIGHT)
            step = min(66, (width - 70) / max(1, len(held)))
            for index, thing in enumerate(held):
                area.puts.append(
                    Put(
                        thing,
                        width / 2 + (index - (len(held) - 1) / 2) * step,
                        _HAND_DEPTH / 2,
                        _HAND_HEIGHT - 1 + index * 0.02,
                    )
                )
            parts.append(area)
        label = self.faces.setter.fitted([Words(name, is_bold=True)], 12, 300, 16, colour=_CHALK)
        return in_a_column([Area(300, 16, marks=[label.at(0, 0)]), *parts], _GAP)

    def _mat(self, seat: int | None) -> Iterator[Area]:
        """A counter that not all may see shows its start."""
        if mat := self.contents.mats.get(seat):
            area = Area.of(self.workshop.board(mat.drawing), above=0)
            for (state, key), (x, y) in mat.spaces.items():
                if state.type.kind == "number":
                    reading = self.public.reading(state, self.model.holder_of(state, seat or 0), key)
                    value = state.start if reading.is_hidden else reading.value
                    area.puts.append(Put(objects.counter(capitalised(state.label), value or 0), x, y))
            yield area

    def _token(self, resource: StateVariable) -> Thing:
        sign = self.faces.palette.sign(resource.id)
        drawing = fronts.counter(
            self.faces.setter, Content(capitalised(sign.name), "", sign.colour, sign), SIZES["token"]
        )
        return self.workshop.piece(drawing, drawing)

    def _pawn(self, state: StateVariable, holder: int) -> Thing:
        palette = self.faces.palette
        colour = (
            palette.seat(holder).colour if state.holder in ("player", "team") else palette.colour(state.id) or PLAIN
        )
        return objects.pawn(capitalised(state.label), colour)

    def _pawns_by_cell(self) -> dict[PlaceHandle | None, list[Thing]]:
        """Under None are those that stand on no cell."""
        cells = {(one.state, one.holder): cell for cell, found in pointers(self.public, ()).items() for one in found}
        pawns: dict[PlaceHandle | None, list[Thing]] = {}
        for state, track in markers_of(self.contents).items():
            for reading in self.public.readings(state):
                cell = cells.get((state, reading.holder))
                if isinstance(track, Board) and not track.by and state.type.kind == "number":
                    on_track = self.all.cells(self.all.place_in(track, self.model.holder_of(track, reading.holder)))
                    cell = next((one for one in on_track if self.all.cell_name(one) == str(reading.value)), None)
                pawns.setdefault(cell, []).append(self._pawn(state, reading.holder))
        return pawns

    def _supplies(self) -> Iterator[Area]:
        for resource in resources_of(self.contents):
            name, colour = capitalised(resource.label), self.faces.palette.sign(resource.id).colour
            yield self._framed(name, Area.of(objects.bag(name, [self._token(resource)], colour, is_endless=True)))
        dice = [objects.die(f"Die with {sides} sides", PLAIN, sides) for sides in rolled_dice(self.model)]
        for name, things in ("Dice", dice), ("Markers", [pawn for left in self._pawns.values() for pawn in left]):
            if things:
                yield self._framed(name, in_rows([*map(Area.of, things)], _WIDEST_ZONE, _PAD))
