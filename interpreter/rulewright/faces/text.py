"""Sets words and icons in lines, in any script and either direction."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.diagnostics import printable
from rulewright.faces.drawing import INK, Group, Item, Shape, Text, ink_on
from rulewright.faces.fonts import Font, fonts_of, shaped, standard
from rulewright.faces.icons import ICON_BOX, ICONS

LEADING = 1.24
_BASELINE, _SIGN, _SIGN_ROOM = 0.96, 1.16, 1.3
"""In ems: from the top of a line to its baseline, the side of an icon, and the width that it takes."""
_LONGEST_WORD = 24
"""Smaller type is better than breaking a word, but not than breaking a longer stretch, as in Thai."""
_SMALLEST = 1.3
_OBJECT, NO_BREAK = "\ufffc", "\xa0"

Align = Literal["start", "centre", "end"]


@dataclass(frozen=True)
class Words:
    text: str
    is_bold: bool = False
    is_italic: bool = False
    colour: str | None = None


@dataclass(frozen=True)
class Sign:
    """A resource or an enum member as an icon, with letters on it if only colour would tell it from another."""

    name: str
    icon: str
    colour: str
    letters: str = ""


Run = Words | Sign


def plain(runs: Iterable[Run]) -> str:
    """An icon is read as its name, unless that stands beside it."""
    runs = list(runs)
    written = " ".join(run.text for run in runs if isinstance(run, Words)).lower()
    words = (
        run.text if isinstance(run, Words) else " " if run.name.lower() in written else f" {run.name} " for run in runs
    )
    return printable(" ".join("".join(words).split()))


class _Piece(NamedTuple):
    """What is set in one go. Its width is in ems, and an odd level runs from right to left."""

    text: str
    run: Run
    font: Font
    level: int
    width: float


@dataclass(frozen=True)
class Block:
    """What is set from 0,0. In a paragraph, each item is a line."""

    items: tuple[Item, ...] = ()
    width: float = 0
    """That of the longest line."""
    height: float = 0
    lines: int = 0
    breaks_a_word: bool = False
    is_cut_short: bool = False

    def at(self, x: float, y: float) -> Group:
        return Group(self.items, x, y)


class Typesetter:
    """`own_fonts` are the pack's."""

    def __init__(self, own_fonts: tuple[Path, ...] = ()) -> None:
        self._own_fonts = own_fonts
        self._measured: dict[tuple[Run, ...], tuple[list[list[_Piece]], bool]] = {}

    def block(
        self,
        runs: Sequence[Run],
        size: float,
        width: float,
        align: Align = "start",
        colour: str = INK,
        most_lines: int | None = None,
    ) -> Block:
        """A paragraph in lines of that width. If it has more than `most_lines`, the last ends in an ellipsis."""
        units, is_right_to_left = self._units(tuple(runs))
        lines, breaks_a_word = _filled(units, width / size)
        if is_cut_short := most_lines is not None and len(lines) > most_lines:
            lines = lines[:most_lines]
            dots = _Piece("…", Words("…"), standard(), int(is_right_to_left), shaped("…", standard())[1])
            while lines and lines[-1] and _width(lines[-1]) + dots.width > width / size:
                lines[-1].pop()
            lines[-1:] = [[*last, dots] for last in lines[-1:]]
        share = 0.5 if align == "centre" else float((align == "end") != is_right_to_left)
        rows = []
        for row, pieces in enumerate(lines):
            items: list[Item] = []
            x, y = (width - _width(pieces) * size) * share, (row * LEADING + _BASELINE) * size
            for piece in _from_the_left(_joined(pieces)):
                if isinstance(run := piece.run, Sign):
                    items.append(self.sign(run, x + (_SIGN_ROOM - _SIGN) / 2 * size, y - 0.94 * size, _SIGN * size))
                elif not piece.text.isspace():
                    text, ink, is_odd = piece.text.replace(NO_BREAK, " "), run.colour or colour, bool(piece.level % 2)
                    items.append(Text(text, x, y, size, piece.width * size, piece.font, ink, is_odd))
                x += piece.width * size
            rows.append(Group(tuple(items)))
        widest = max(map(_width, lines), default=0) * size
        return Block(tuple(rows), widest, len(lines) * LEADING * size, len(lines), breaks_a_word, is_cut_short)

    def width(self, runs: Sequence[Run], size: float) -> float:
        """On one line, with a hair to spare so that it does not break there."""
        return _width([piece for unit in self._units(tuple(runs))[0] for piece in unit]) * size + 0.001

    def fitted(
        self, runs: Sequence[Run], size: float, width: float, height: float, align: Align = "centre", colour: str = INK
    ) -> Block:
        """In the largest type, up to `size`, in which it fits the box with its words whole."""
        size = min(size, height / LEADING - 0.001)
        while size > _SMALLEST:
            block = self.block(runs, size, width, align, colour)
            if block.height <= height and not block.breaks_a_word:
                return block
            size *= 0.92
        return self.block(runs, _SMALLEST, width, align, colour, max(0, int(height / _SMALLEST / LEADING)))

    def sign(self, sign: Sign, x: float, y: float, side: float) -> Group:
        items: list[Item] = [Shape(ICONS[sign.icon], sign.colour, INK, 1.05 if side < 9 else 0.7)]
        if sign.letters:
            if sign.icon != "disc":
                items.append(Group((Shape(ICONS["disc"], sign.colour),), 3, 3, 0.75))
            letters = [Words(sign.letters, is_bold=True)]
            size = min(14, 16.5 / self.width(letters, 1))
            block = self.block(letters, size, ICON_BOX, "centre", ink_on(sign.colour))
            items.append(block.at(0, (ICON_BOX - block.height) / 2))
        return Group(tuple(items), x, y, side / ICON_BOX)

    def _units(self, runs: tuple[Run, ...]) -> tuple[list[list[_Piece]], bool]:
        """The stretches between the places where a line may break, and whether they run from right to left."""
        if runs in self._measured:
            return self._measured[runs]
        texts = [_cleaned(run.text) if isinstance(run, Words) else _OBJECT for run in runs]
        whole = "".join(texts)
        levels, is_right_to_left = _levels(whole)
        styles: list[tuple[int, Font]] = []
        for index, (run, text) in enumerate(zip(runs, texts, strict=True)):
            if isinstance(run, Sign) or text.isascii():
                font = standard(run.is_bold, run.is_italic) if isinstance(run, Words) else standard()
                styles += [(index, font)] * len(text)
            else:
                styles += [(index, font) for font in fonts_of(text, run.is_bold, run.is_italic, self._own_fonts)]
        units = []
        for start, end in pairwise([0, *accumulate(map(len, _between_breaks(whole)))]):
            unit = []
            alike = groupby(range(start, end), lambda at: (styles[at], levels[at], whole[at] in " \n"))
            for ((index, font), level, _), places in alike:
                unit.append(_piece("".join(whole[at] for at in places), runs[index], font, level))
            units.append(unit)
        self._measured[runs] = units, is_right_to_left
        return units, is_right_to_left


def _cleaned(text: str) -> str:
    text = re.sub("[\t\u2028\u2029]", " ", printable(text)).replace(_OBJECT, "\ufffd")
    return unicodedata.normalize("NFC", text)


def _piece(text: str, run: Run, font: Font, level: int) -> _Piece:
    width = _SIGN_ROOM if isinstance(run, Sign) else shaped(text.replace("\n", ""), font, bool(level % 2))[1]
    return _Piece(text, run, font, level, width)


def _between_breaks(text: str) -> Iterable[str]:
    """Scripts that put no spaces between words need Unicode's rules, which are slow."""
    if all(character < "\u0e00" or character in "“”‘’†…×−\ufffc" for character in text):  # noqa: RUF001
        return re.findall(r"[^ \n]+ *\n?| +\n?|\n", text)
    from uniseg.linebreak import line_break_units

    return list(line_break_units(text))


def _levels(text: str) -> tuple[list[int], bool]:
    """Each character's level by Unicode's bidirectional algorithm, and whether the whole runs from right to left."""
    if text.isascii() or not any(unicodedata.bidirectional(one) in ("R", "AL") for one in text):
        return [0] * len(text), False
    from bidi import algorithm

    # The algorithm drops joiners, and knows neither line ends nor unassigned characters.
    stand_ins = {"BN": "\u0300", "B": " ", "": "?"}
    text = "".join(stand_ins.get(unicodedata.bidirectional(one), one) for one in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [one["level"] for one in storage["chars"]], bool(base)


def _trimmed(pieces: Sequence[_Piece]) -> list[_Piece]:
    end = len(pieces)
    while end and not pieces[end - 1].text.strip(" \n"):
        end -= 1
    return list(pieces[:end])


def _width(pieces: Sequence[_Piece]) -> float:
    return sum(piece.width for piece in _trimmed(pieces))


def _filled(units: list[list[_Piece]], room: float) -> tuple[list[list[_Piece]], bool]:
    lines: list[list[_Piece]] = [[]]
    used, breaks_a_word = 0.0, False
    for whole in units:
        is_too_long = _width(whole) > room
        breaks_a_word |= is_too_long and sum(len(piece.text) for piece in whole) <= _LONGEST_WORD
        for unit in _letters(whole) if is_too_long else [whole]:
            if lines[-1] and (width := _width(unit)) and used + width > room:
                lines.append([])
                used = 0
            lines[-1] += unit
            used += sum(piece.width for piece in unit)
            if unit[-1].text.endswith("\n"):
                lines.append([])
                used = 0
    return [_trimmed(line) for line in (lines if lines[-1] else lines[:-1])], breaks_a_word


def _letters(unit: list[_Piece]) -> Iterator[list[_Piece]]:
    from uniseg.graphemecluster import grapheme_clusters

    for piece in unit:
        letters = "\0".join(piece.text if piece.text.isascii() else grapheme_clusters(piece.text))
        # In Thai and Lao, a vowel that stands before or after its consonant stays with it.
        for letter in re.sub("(?<=[เ-ไເ-ໄ])\0|\0(?=[ะาๆະາ])", "", letters).split("\0"):
            yield [_piece(letter, piece.run, piece.font, piece.level)]


def _joined(pieces: list[_Piece]) -> list[_Piece]:
    """Neighbours that are set alike become one."""
    joined: list[_Piece] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if last and last.run is piece.run and isinstance(piece.run, Words) and last[2:4] == piece[2:4]:
            joined[-1] = last._replace(text=last.text + piece.text, width=last.width + piece.width)
        else:
            joined.append(piece)
    return joined


def _from_the_left(pieces: list[_Piece]) -> list[_Piece]:
    """From the highest level down to 1, each stretch at that level or above is reversed."""
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        stretches = [(is_in, list(group)) for is_in, group in groupby(pieces, lambda one: one.level >= level)]  # noqa: B023
        pieces = [piece for is_in, group in stretches for piece in (group[::-1] if is_in else group)]
    return pieces


def bold(runs: Iterable[Run]) -> list[Run]:
    return [replace(run, is_bold=True) if isinstance(run, Words) else run for run in runs]


def joined(parts: Iterable[Sequence[Run]], between: str) -> list[Run]:
    return [run for part in parts if part for run in (Words(between), *part)][1:]
