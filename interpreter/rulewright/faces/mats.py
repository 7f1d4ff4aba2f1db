"""A player board, or the table's: a space for each resource and counter, and a reminder of the actions and piles."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.faces.drawing import PAPER, QUIET, Drawing, Item, Point, Shape, dark, ink_on, pale, rectangle
from rulewright.faces.palette import capitalised
from rulewright.faces.pieces import Faces
from rulewright.faces.text import Run, Words, joined, plain
from rulewright.model.declarations import Board, Resource, StateVariable, Zone, spoken

_WIDTH, _RIM, _TITLE, _GAP, _MOST_HEIGHT = 190, 4, 12, 2.5, 200
_MOST_COUNTERS = 120
_TABLE = "#70665a"
_SEEN_BY = {"nobody": "face down", "owner": "only you see it", "team": "only your team sees it"}

Counter = tuple[StateVariable, str | None]
"""With the member of its `by`, if it has one."""


@dataclass(frozen=True)
class Mat:
    drawing: Drawing
    spaces: dict[Counter, Point]
    """The middle of each counter's space."""


def counters_of(faces: Faces, seat: int | None) -> list[Counter]:
    """What a seat or the table keeps count of. A team's counters are on the board of its first player."""
    display, model = faces.palette.display, faces.model
    holders = ["table"] if seat is None else ["player", *["team"] * (seat < model.team_count)]
    found = (one for one in model.attributes if isinstance(one, StateVariable) and one.holder in holders)
    return [
        (one, key)
        for one in sorted(found, key=lambda one: not isinstance(one, Resource))
        if one.id not in display.hidden and one.id not in display.markers.values() and not one.is_a_scenarios
        if (one.type.item if one.type.kind == "list" else one.type).kind in ("number", "truth", "enum", "player")
        and one.audience != "nobody"
        if not (isinstance(one, Resource) and (one.members or one.lies_on))
        for key in (one.by.members if one.by else [None])
    ]


def mat(faces: Faces, seat: int | None) -> Mat | None:
    """None if there is nothing to keep count of."""
    if not (counters := counters_of(faces, seat)[:_MOST_COUNTERS]):
        return None
    setter, inner = faces.setter, _WIDTH - 2 * _RIM
    name, colour = ("The table", _TABLE) if seat is None else faces.palette.seat(seat)[:2]
    title = [Words(name, is_bold=True), Words(f"  ·  {faces.model.pack.title}")]
    heading = setter.fitted(title, 5.5, inner, _TITLE - 2, "start", ink_on(colour))
    items: list[Item] = [
        Shape(rectangle(0, 0, _WIDTH, _TITLE), colour),
        heading.at(_RIM, (_TITLE - heading.height) / 2),
    ]
    spaces, y = {}, _TITLE + _RIM * 1.0
    stocks = [one for one in counters if isinstance(one[0], Resource)]
    stocks = counters if stocks and len(counters) <= 5 else stocks
    for group, most_in_a_row, tall in (stocks, 5, 34), (counters[len(stocks) :], 6, 21):
        rows = _rows(len(group), max(most_in_a_row, int(len(group) ** 0.5)))
        height = min(tall, _MOST_HEIGHT / 2 / max(1, len(rows)) - _GAP)
        for row in rows:
            width = min(62, (inner + _GAP) / len(rows[0]) - _GAP)
            for column, index in enumerate(row):
                x = _RIM + column * (width + _GAP)
                items += _space(faces, group[index], x, y, width, height)
                spaces[group[index]] = x + width / 2, y + height * 0.6
            y += height + _GAP
    if seat is not None:
        for runs in _reminders(faces):
            block = setter.fitted(runs, 2.9, inner, 14, "start")
            items.append(block.at(_RIM, y))
            y += block.height + 1.5
    height = y + _RIM - 1.5
    outline = rectangle(0, 0, _WIDTH, height)
    items.insert(0, Shape(outline, pale(colour, 0.9)))
    return Mat(
        Drawing(
            _WIDTH,
            height,
            "rectangle",
            outline,
            tuple(items),
            f"{name}'s board" if seat is not None else "The table's counters",
        ),
        spaces,
    )


def _rows(count: int, most: int) -> list[range]:
    """As even as they can be."""
    each = -(-count // -(-count // most)) if count else 1
    return [range(start, min(count, start + each)) for start in range(0, count, each)]


def _space(faces: Faces, counter: Counter, x: float, y: float, width: float, height: float) -> Iterator[Item]:
    (state, key), palette, setter = counter, faces.palette, faces.setter
    sign = palette.sign(state.id, state.label) if palette.has_sign(state.id) else None
    colour = sign.colour if sign else _TABLE
    yield Shape(rectangle(x, y, width, height, 2), pale(colour, 0.85) if sign else PAPER, dark(colour), 0.3)
    name = Words(capitalised(state.label + (f": {spoken(key)}" if key else "")), is_bold=True)
    runs: list[Run] = [sign, Words(" "), name] if sign else [name]
    yield setter.fitted(runs, 3.8 if sign else 3, width - 3, height * 0.4, "start").at(x + 1.5, y + 1)
    notes = [f"start: {plain(palette.value(state.type.form, state.start))}"] if state.start else []
    notes += [f"at most {most}"] if (most := state.source("max").text).isdecimal() else []
    notes += [f"resets each {spoken(state.resets)}"] if state.resets else []
    notes += ["keep it hidden"] if state.audience != "everyone" else []
    note = setter.fitted([Words(", ".join(notes))], 2.3, width - 3, height * 0.3, "start", QUIET)
    yield note.at(x + 1.5, y + height - note.height - 0.8)


def _reminders(faces: Faces) -> Iterator[list[Run]]:
    model, hidden = faces.model, faces.palette.display.hidden
    zones = (one for one in model.attributes if isinstance(one, Zone) and not isinstance(one, Board))
    piles = [
        zone.label + (f" ({_SEEN_BY[zone.audience]})" if zone.audience in _SEEN_BY else "")
        for zone in zones
        if zone.holder == "player" and zone.id not in hidden
    ]
    actions = dict.fromkeys(offer.label for offer in model.offers if not offer.ability.component)
    scoring = [model.scoring.label_of(line) for line in model.scoring.lines]
    for heading, names in ("Actions", actions), ("Scoring", scoring), ("Your piles", piles):
        if names:
            yield [Words(f"{heading}:  ", is_bold=True), *joined(([Words(capitalised(one))] for one in names), " · ")]
