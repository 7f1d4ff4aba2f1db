"""Lays out the front of a card, a tile or a token, in the largest type in which all of it fits."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.faces.content import STAND_IN, Content, Fact, Pattern
from rulewright.faces.drawing import (
    INK,
    PAPER,
    QUIET,
    Drawing,
    Group,
    Item,
    Shape,
    circle,
    dark,
    ink_on,
    mixed,
    pale,
    rectangle,
)
from rulewright.faces.palette import capitalised
from rulewright.faces.sizes import Size
from rulewright.faces.text import LEADING, Block, Run, Sign, Typesetter, Words, bold, joined

SMALLEST_TYPE = 1.6
"""In millimetres, which is 4.5 points."""
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which of three rows of three places have a pip."""


class _Stack(NamedTuple):
    """Blocks set one under another."""

    blocks: list[Block]
    gap: float

    @property
    def height(self) -> float:
        return sum(block.height + self.gap for block in self.blocks)

    def at(self, x: float, y: float) -> Iterator[Item]:
        for block in self.blocks:
            yield block.at(x, y)
            y += block.height + self.gap


def _stack(blocks: Sequence[Block], gap: float) -> _Stack:
    return _Stack([block for block in blocks if block.height], gap)


def _type_sizes(largest: float) -> list[float]:
    steps = max(0, math.ceil(math.log(SMALLEST_TYPE / largest, 0.94)))
    return [max(SMALLEST_TYPE, largest * 0.94**step) for step in range(steps + 1)]


def border_of(size: Size) -> float:
    """The white rim that forgives a cut, or a back, that is a little off."""
    return min(2.5, min(size.width, size.height) * 0.04)


def front(setter: Typesetter, content: Content, size: Size) -> Drawing:
    is_banded = size.form == "rectangle" and min(size.width, size.height) >= 28
    layout = _Banded(setter, content, size) if is_banded else _Centred(setter, content, size)
    largest = min(3.5, max(2.4, math.sqrt(size.width * size.height) / 15.5))
    items = next(filter(None, (layout.items(type_size, False) for type_size in _type_sizes(largest))), None)
    if items is None:
        facts = content.facts | {
            "corner": [],
            "top": [],
            "middle": [one for slot in ("corner", "top", "middle") for one in content.facts[slot]],
        }
        layout.content = replace(content, facts=facts)
        items = layout.items(SMALLEST_TYPE, True) or []
    outline = size.outline()
    return Drawing(size.width, size.height, size.form, outline, tuple(items), content.words, None, layout.is_cut_short)


class _Layout:
    def __init__(self, setter: Typesetter, content: Content, size: Size) -> None:
        self.setter, self.content, self.size = setter, content, size
        self.is_cut_short = False

    def cut_to(self, paragraphs: list[list[Run]], type_size: float, width: float, height: float) -> _Stack:
        """All of them as one paragraph, as far as there is room."""
        runs = joined(paragraphs, " ")
        block = self.setter.block(runs, type_size, width, most_lines=max(0, int(height / type_size / LEADING)))
        self.is_cut_short |= block.is_cut_short
        return _stack([block], 0)

    def pattern(self, pattern: Pattern, x: float, y: float, width: float, height: float) -> Iterator[Item]:
        rows = math.ceil(len(pattern.cells) / pattern.width)
        down = min(height / rows, width / pattern.width)
        across = width / pattern.width if rows == 1 else down
        x, y = x + (width - across * pattern.width) / 2, y + (height - down * rows) / 2
        for index, sign in enumerate(pattern.cells):
            left, top = x + index % pattern.width * across, y + index // pattern.width * down
            fill = pale(sign.colour, 0.55 if sign.icon != "disc" else 0.15) if sign else PAPER
            yield Shape(rectangle(left, top, across, down), fill, INK, 0.25)
            has_icon = sign is not None and sign.icon != "disc"
            name = [Words(sign.name if sign else "any")]
            room = down * (0.3 if has_icon else 0.8)
            block = self.setter.fitted(name, min(3, down / 3.6), across * 0.9, room, colour=ink_on(fill))
            if sign and has_icon:
                yield self.setter.sign(sign, left + (across - down * 0.52) / 2, top + down * 0.1, down * 0.52)
            yield block.at(left + across * 0.05, top + (down * 0.66 if has_icon else (down - block.height) / 2))

    def emblem(self, x: float, y: float, width: float, height: float, fallback: str = "") -> Iterator[Item]:
        emblem, colour = self.content.emblem or fallback, self.content.colour
        side = min(width, height, 30)
        if isinstance(emblem, Sign):
            yield self.setter.sign(emblem, x + (width - side) / 2, y + (height - side) / 2, side)
        elif emblem:
            ink = mixed(colour, INK, 0.3 if ink_on(colour) == INK else 0)
            block = self.setter.fitted([Words(emblem, True)], side, width, height, colour=ink)
            yield block.at(x, y + (height - block.height) / 2)


class _Banded(_Layout):
    """A coloured band with the name and cost; then the sort, a picture, the values, the rule and the small print."""

    def items(self, type_size: float, must_fit: bool) -> list[Item] | None:
        content, setter, border = self.content, self.setter, border_of(self.size)
        pad, gap = type_size * 0.6, type_size * 0.45
        left, width, floor = border + pad, self.size.width - 2 * (border + pad), self.size.height - border - pad * 0.6
        band = self._band(type_size, left, width, must_fit)
        sorts = joined([[Words(capitalised(content.kind))], *(one.in_line for one in content.facts["top"])], " · ")
        small = max(SMALLEST_TYPE, type_size * 0.78)
        top = _stack([setter.block(sorts, small, width, colour=QUIET, most_lines=2 if must_fit else None)], gap)
        foot = self._foot(type_size, width)
        rules = [setter.block(rule, type_size, width) for rule in content.rules]
        values, bottom = (self._facts(content.facts[slot], type_size, width) for slot in ("middle", "bottom"))
        if not (rules or content.picture or content.pattern):
            values = self._enlarged(values, type_size, width)
        body, below = _stack([values, *rules], gap), _stack([bottom, foot], gap * 0.5)
        y = border + band.height + gap
        spare = floor - y - top.height - body.height - below.height
        needs_art = content.picture or content.pattern
        if must_fit and spare < 0:
            facts = [one.in_line for slot in ("middle", "bottom") for one in content.facts[slot]]
            below = _stack([foot], 0)
            room = floor - y - top.height - below.height
            body, spare = self.cut_to([*facts, *content.rules], type_size, width, room), 0
        elif not must_fit:
            least = (
                self.size.height * (0.18 if type_size < 2.2 else 0.38 if content.pattern else 0.3) if needs_art else 0
            )
            if spare < least or any(block.breaks_a_word for block in (band, *top.blocks, *body.blocks)):
                return None
        frame = self.size.outline(border, border * 0.9)
        items: list[Item] = [Shape(self.size.outline(), PAPER)]
        strip = Shape(rectangle(0, 0, self.size.width, border + band.height), content.colour)
        items += [Group((strip,), clip=frame), band.at(0, border), *top.at(left, y)]
        y += top.height
        if spare >= (3 if needs_art else 8.5):
            art = spare - gap if needs_art or not content.rules else min(spare - gap, self.size.height * 0.42)
            items += self._art(left, y, width, art)
            y += art + gap * 1.2
        else:
            self.is_cut_short |= bool(content.pattern)
            y += 0 if content.rules else max(0, spare) / 2
        items += [*body.at(left, y), *below.at(left, floor - below.height + below.gap)]
        return [*items, Shape(frame, None, dark(content.colour), 0.35)]

    def _enlarged(self, values: Block, type_size: float, width: float) -> Block:
        """With no rule to read, the values are what the card is about."""
        larger = (self._facts(self.content.facts["middle"], type_size * share, width) for share in (1.8, 1.5, 1.25))
        return next((one for one in larger if one.height < self.size.height * 0.36 and not one.breaks_a_word), values)

    def _band(self, type_size: float, left: float, width: float, must_fit: bool) -> Block:
        """The corner is on the left, where it shows in a fanned hand."""
        content, setter, pad = self.content, self.setter, type_size * 0.4
        badges: list[tuple[Block, float]] = []
        for fact in content.facts["corner"]:
            most = width * 0.5 / len(content.facts["corner"])
            share = next((one for one in (1.3, 1.15, 1) if self._fact_width(fact, type_size, one, 0) <= most), 0.88)
            room = min(most, self._fact_width(fact, type_size, share, 0.55))
            badges.append((self._fact(fact, type_size, room, share, 0.55), room))
        taken = sum(room + 2 * pad for _, room in badges) + pad * bool(badges)
        name, ink = [Words(content.title, is_bold=True)], ink_on(content.colour)
        for share in (1.3, 1.15, 1, 0.88, 0.78):
            title = setter.block(name, type_size * share, width - taken, "start" if badges else "centre", ink)
            if title.lines <= (1 if share > 1.2 else 2) and not title.breaks_a_word:
                break
        if must_fit and title.lines > 3:
            title = setter.block(name, type_size, width - taken, "start", ink, most_lines=3)
            self.is_cut_short = True
        inner = max(title.height, type_size * 1.7, *(block.height + pad * 0.4 for block, _ in badges))
        items: list[Item] = [title.at(left + taken, pad + (inner - title.height) / 2)]
        x = left - pad * 0.4
        for block, room in badges:
            y = pad + (inner - block.height) / 2
            plate = rectangle(x, y - pad * 0.2, room + 1.5 * pad, block.height + pad * 0.4, type_size * 0.45)
            items += [Shape(plate, PAPER, dark(content.colour), 0.2), block.at(x + pad * 0.75, y)]
            x += room + 2 * pad
        is_broken = title.breaks_a_word or title.lines > 3 or any(block.breaks_a_word for block, _ in badges)
        return Block(tuple(items), width, inner + 2 * pad, breaks_a_word=is_broken)

    def _fact_width(self, fact: Fact, type_size: float, value_share: float, label_share: float) -> float:
        label = self.setter.width([Words(fact.label)], max(SMALLEST_TYPE, type_size * label_share))
        return max(label, self.setter.width(bold(fact.runs), type_size * _share(fact, value_share)), type_size)

    def _fact(self, fact: Fact, type_size: float, width: float, value_share: float, label_share: float) -> Block:
        """A value over its label."""
        value = self.setter.block(bold(fact.runs), type_size * _share(fact, value_share), width, "centre")
        small = max(SMALLEST_TYPE, type_size * label_share)
        label = self.setter.block([Words(fact.label)], small, width, "centre", QUIET)
        overlap = small * 0.15 * bool(label.height)
        items = value.at(0, 0), label.at(0, value.height - overlap)
        is_broken = value.breaks_a_word or label.breaks_a_word
        return Block(items, width, value.height + label.height - overlap, breaks_a_word=is_broken)

    def _facts(self, facts: list[Fact], type_size: float, width: float) -> Block:
        """In boxes that share the width of their row."""
        pad, share = type_size * 0.3, 1.25
        rows: list[list[tuple[Fact, float]]] = []
        for fact in facts:
            wanted = min(width, self._fact_width(fact, type_size, share, 0.68) + 2 * pad + 0.01)
            if not rows or sum(one + pad for _, one in rows[-1]) + wanted > width:
                rows.append([])
            rows[-1].append((fact, wanted))
        items: list[Item] = []
        y, is_broken = 0.0, False
        for row in rows:
            extra = (width + pad - sum(wanted + pad for _, wanted in row)) / len(row)
            blocks = [self._fact(fact, type_size, wanted + extra - 2 * pad, share, 0.68) for fact, wanted in row]
            x, height = 0.0, max(block.height for block in blocks) + pad
            for block in blocks:
                box = rectangle(x, y, block.width + 2 * pad, height, type_size * 0.35)
                items.append(Shape(box, pale(self.content.colour, 0.93), pale(dark(self.content.colour), 0.55), 0.15))
                items.append(block.at(x + pad, y + (height - block.height) / 2))
                x, is_broken = x + block.width + 3 * pad, is_broken or block.breaks_a_word
            y += height + pad
        return Block(tuple(items), width, max(0, y - pad), breaks_a_word=is_broken)

    def _foot(self, type_size: float, width: float) -> Block:
        content, small = self.content, max(SMALLEST_TYPE, type_size * 0.56)
        side = max(3.6, type_size * 1.4) if content.seat else 0
        note = self.setter.block([Words(content.stand_in, is_italic=True)], small, width - side, colour=QUIET)
        if note.lines > 1:
            note = self.setter.block([Words(f"{STAND_IN} stand-in", is_italic=True)], small, width - side, colour=QUIET)
        height = max(note.height, side)
        badge = [self.setter.sign(content.seat, width - side, height - side, side)] if content.seat else []
        return Block((note.at(0, height - note.height), *badge), width, height)

    def _art(self, x: float, y: float, width: float, height: float) -> Iterator[Item]:
        content, panel = self.content, rectangle(x, y, width, height, 1)
        if content.pattern:
            yield from self.pattern(content.pattern, x, y, width, height)
        elif content.picture:
            yield Group((content.picture.filling(x, y, width, height),), clip=panel)
        else:
            yield Shape(panel, pale(content.colour))
            yield from self.emblem(
                x + width * 0.15, y + height * 0.15, width * 0.7, height * 0.7, _monogram(content.title)
            )


def _monogram(title: str) -> str:
    """The number in a name, or else its initials; in a script without capitals, its first letter."""
    words: list[str] = re.findall(r"\w+", re.sub(r"['’]s\b|\(.*", "", title))  # noqa: RUF001
    if len(numbers := [word for word in words if word.isdecimal()]) == 1:
        return numbers[0]
    initials = (word[0] for word in words if len(word) > 3 or word[0].isupper())
    return (
        "".join(letter.upper() for letter in initials if letter.upper() != letter.lower())[:2]
        or "".join(filter(str.isalpha, title))[:1]
    )


def _share(fact: Fact, share: float) -> float:
    """Numbers are set large, and words are not."""
    letters = sum(character.isalpha() for run in fact.runs if isinstance(run, Words) for character in run.text)
    return share if letters <= 2 else 0.92


class _Centred(_Layout):
    """For a hexagon, a disc or a small tile: an icon, the name, the values and the rule, about the middle."""

    def items(self, type_size: float, must_fit: bool) -> list[Item] | None:
        content, setter, size = self.content, self.setter, self.size
        (width, height), border = size.box, border_of(size)
        left, top = (size.width - width) / 2, (size.height - height) / 2
        title: list[Run] = [
            *([content.seat] if content.seat else []),
            Words(content.title + STAND_IN * bool(content.stand_in), True),
        ]
        facts = joined((one.in_line for slot in content.facts.values() for one in slot), " · ")
        blocks = [setter.block(title, type_size * 1.08, width, "centre")]
        blocks += [
            setter.block(runs, max(SMALLEST_TYPE, type_size * 0.9), width, "centre") for runs in (facts, *content.rules)
        ]
        body = _stack(blocks, type_size * 0.15)
        wants_art = content.emblem or content.picture or content.pattern
        spare = height - body.height + body.gap
        if must_fit and spare < 0:
            body, spare = self.cut_to([title, facts, *content.rules], type_size, width, height), 0
        elif not must_fit:
            least = height * 0.3 if (wants_art and type_size > 2) or content.pattern else 0
            if spare < least or any(block.breaks_a_word for block in blocks):
                return None
        frame, art = size.outline(border, border), spare if wants_art and spare > 2.5 else 0
        items: list[Item] = [Shape(size.outline(), content.colour), Shape(frame, pale(content.colour, 0.68))]
        if art and content.pattern:
            items += self.pattern(content.pattern, left, top, width, art)
        elif art and content.picture:
            items.append(Group((content.picture.filling(0, 0, size.width, top + art),), clip=frame))
        elif art:
            items += self.emblem(left, top - art * 0.1, width, art)
        self.is_cut_short |= bool(content.pattern and not art)
        return [*items, *body.at(left, top + (art or spare / 2))]


def counter(setter: Typesetter, content: Content, size: Size) -> Drawing:
    """A piece with nothing to read on it: its icon or its name, in its owner's colour."""
    colour = content.seat.colour if content.seat else content.colour
    (width, height), ink = size.box, ink_on(colour)
    left, top = (size.width - width) / 2, (size.height - height) / 2
    items: list[Item] = [Shape(size.outline(), colour), Shape(size.outline(1.1, 1), None, pale(colour, 0.6), 0.35)]
    head = content.seat.letters if content.seat else ""
    if content.emblem or head:
        signs = [Sign("", content.emblem.icon, pale(colour))] if isinstance(content.emblem, Sign) else []
        symbol = content.emblem if isinstance(content.emblem, str) else ""
        block = setter.fitted([*signs, Words(symbol + head, True)], height, width, height * 0.72, colour=ink)
        items.append(block.at(left, top + (height * 0.68 - block.height) / 2))
        top, height = top + height * 0.68, height * 0.32
    name = setter.fitted([Words(content.title + STAND_IN * bool(content.stand_in), True)], 3, width, height, colour=ink)
    items.append(name.at(left, top + (height - name.height) / 2))
    return Drawing(size.width, size.height, size.form, size.outline(), tuple(items), content.words)


def die(setter: Typesetter, content: Content, size: Size, pips: int) -> Drawing:
    outline, ink = size.outline(0, size.width / 7), ink_on(content.colour)
    items: list[Item] = [Shape(outline, content.colour), Shape(size.outline(0.2, size.width / 7), None, INK, 0.4)]
    for place in map(int, _PIPS.get(pips, "")):
        x, y = size.width * (place % 3 + 1) / 4, size.height * (place // 3 + 1) / 4
        items.append(Shape(circle(x, y, size.width / 11), ink))
    if pips not in _PIPS:
        block = setter.fitted([Words(str(pips), True)], size.height, *size.box, colour=ink)
        items.append(block.at(1.5, (size.height - block.height) / 2))
    return Drawing(size.width, size.height, size.form, outline, tuple(items), f"{content.words}\n{pips}")
