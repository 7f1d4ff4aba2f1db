"""A drawing as plain data. Lengths are in millimetres, from the top left, and a path is written as in SVG."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulewright.faces.fonts import Font

INK, QUIET, PAPER = "#211d18", "#5d574e", "#ffffff"

Point = tuple[float, float]
Form = Literal["rectangle", "hex", "round", "figure"]


@dataclass(frozen=True)
class Shape:
    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: float = 0
    """The length of a dash and of a gap; 0 for a solid line."""


@dataclass(frozen=True)
class Text:
    """Words in one font and one direction. `x` is their left end and `y` their baseline."""

    text: str
    x: float
    y: float
    size: float
    width: float
    font: Font
    colour: str = INK
    is_right_to_left: bool = False


@dataclass(frozen=True)
class Picture:
    """An image that fills a box, and is cropped to it about its middle."""

    file: Path
    stamp: tuple[int, int]
    """The file's size and time, so that a drawing differs when its picture does."""
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Group:
    """Its items are clipped, then scaled, then turned clockwise, and then moved to `x` and `y`."""

    items: tuple[Item, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0
    clip: str | None = None


Item = Shape | Text | Picture | Group


@dataclass(frozen=True)
class Drawing:
    """One side of a piece, or a board."""

    width: float
    height: float
    form: Form
    outline: str
    """The area to cut out."""
    items: tuple[Item, ...]
    words: str = ""
    """All that it says, for those who cannot see it. The first line is its name."""
    anchor: Point | None = None
    """Of a piece that covers several cells, the middle of the one on which it is put."""
    is_cut_short: bool = False
    """Its text did not fit, even in the smallest type."""

    @property
    def name(self) -> str:
        return self.words.partition("\n")[0]

    def __hash__(self) -> int:
        """Quicker than one of all its items."""
        return hash((self.width, self.height, self.words, len(self.items)))


def texts_in(items: Iterable[Item]) -> Iterator[Text]:
    for item in items:
        if isinstance(item, Group):
            yield from texts_in(item.items)
        elif isinstance(item, Text):
            yield item


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def line(*points: Point) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return f"{line(*points)}Z"


def corners_in(path: str) -> list[list[Point]]:
    """Of each polygon in an outline. An ellipse from `circle` is given 32."""
    parts = [[float(one) for one in re.findall(r"-?[0-9.]+", part)] for part in path.split("M")[1:]]
    if "a" in path:
        left, y, across, down = parts[0][:4]
        angles = (math.tau * corner / 32 for corner in range(32))
        return [[(left + across * (1 + math.cos(angle)), y + down * math.sin(angle)) for angle in angles]]
    return [list(zip(part[::2], part[1::2], strict=True)) for part in parts]


def circle(x: float, y: float, radius: float, down: float | None = None) -> str:
    """With a second radius `down`, an ellipse."""
    arc = f"a{number(radius)} {number(down or radius)} 0 1 0"
    return f"{line((x - radius, y))}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    radius = min(radius, width / 2, height / 2)
    r, across, down = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1"
    sides = f"h{across}{arc} {r} {r}v{down}{arc} -{r} {r}h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}"
    return f"{line((x + radius, y))}{sides}Z"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(colour: str, other: str, share: float) -> str:
    """With that share of the other."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * share) for mine, theirs in pairs).hex()


def pale(colour: str, share: float = 0.82) -> str:
    return mixed(colour, PAPER, share)


def dark(colour: str) -> str:
    return mixed(colour, INK, 0.45)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better."""
    red, green, blue = _channels(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 138 else PAPER
