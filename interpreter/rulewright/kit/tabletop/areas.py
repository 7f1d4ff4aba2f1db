"""Parts of the table, which are packed side by side. Lengths are in millimetres, from an area's top left."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulewright.faces.drawing import Group, Item, Point
from rulewright.kit.tabletop.objects import Thing

RESTING = 0.4
"""How far above the table a loose thing starts, in the program's units. It falls from there."""


class Put(NamedTuple):
    """A thing, and where its middle is."""

    thing: Thing
    x: float
    y: float
    above: float = RESTING


@dataclass
class Area:
    width: float
    height: float
    puts: list[Put] = field(default_factory=list)
    marks: list[Item] = field(default_factory=list)
    """What is drawn on the table itself."""
    snaps: list[Point] = field(default_factory=list)

    @classmethod
    def of(cls, thing: Thing, above: float = RESTING) -> "Area":
        return cls(thing.width, thing.height, [Put(thing, thing.width / 2, thing.height / 2, above)])

    def add(self, other: "Area", x: float, y: float) -> None:
        self.puts += [put._replace(x=put.x + x, y=put.y + y) for put in other.puts]
        self.marks.append(Group(tuple(other.marks), x, y))
        self.snaps += [(a + x, b + y) for a, b in other.snaps]

    def from_the_north(self) -> "Area":
        """Turned to face a player on the far side."""
        width, height = self.width, self.height
        return replace(
            self,
            puts=[Put(put.thing.turned(180), width - put.x, height - put.y, put.above) for put in self.puts],
            marks=[Group(tuple(self.marks), width, height, degrees=180)],
            snaps=[(width - x, height - y) for x, y in self.snaps],
        )


def in_rows(areas: Sequence[Area], width: float, gap: float) -> Area:
    """From the left, in rows no wider than that, unless one area is."""
    whole = Area(0, 0)
    x = y = 0.0
    for area in areas:
        if x and x + area.width > width:
            x, y = 0, whole.height + gap
        whole.add(area, x, y)
        whole.width, whole.height = max(whole.width, x + area.width), max(whole.height, y + area.height)
        x += area.width + gap
    return whole


def packed(areas: Sequence[Area], ratio: float, gap: float) -> Area:
    """The highest first, in a box that is about that many times as wide as high."""
    covered = sum((area.width + gap) * (area.height + gap) for area in areas)
    return in_rows(sorted(areas, key=lambda area: -area.height), (covered * 1.2 * ratio) ** 0.5, gap)


def in_a_column(areas: Sequence[Area], gap: float) -> Area:
    """Centred, from the top."""
    whole = Area(max(area.width for area in areas), -gap)
    for area in areas:
        whole.add(area, (whole.width - area.width) / 2, whole.height + gap)
        whole.height += area.height + gap
    return whole
