"""A piece that can be turned, as every drawing of it needs it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulewright.model.declarations import Component
from rulewright.values.poses import Pose

if TYPE_CHECKING:
    from rulewright.model.geometry import Geometry

_ARROWS = "↑↗→↘↓↙←↖"


@dataclass(frozen=True)
class Figure:
    """A component that has `poses`, lying one way."""

    component: Component
    rotation: int = 0
    is_mirrored: bool = False

    @property
    def grid(self) -> Geometry:
        assert self.component.grid is not None
        return self.component.grid

    @property
    def pose(self) -> Pose:
        count = len(self.grid.sides)
        return self.component.poses[self.rotation % count + count * self.is_mirrored]

    @property
    def degrees(self) -> int:
        """Clockwise from upright."""
        return self.rotation * 360 // len(self.grid.sides) % 360

    @property
    def is_blank(self) -> bool:
        """It has neither sides nor a shape, so an arrow is all that can show how it lies."""
        return not self.pose.sides and not self.component.kind.inherits_flag("shaped")

    @property
    def arrow(self) -> str:
        return _ARROWS[round(self.degrees / 45) % len(_ARROWS)] + "⇋" * self.is_mirrored

    @property
    def terrains(self) -> tuple[str, ...]:
        """All that a side of its kind can show."""
        return next((kind.sides.members for kind in self.component.kind.lineage if kind.sides), ())

    @property
    def ground(self) -> str | None:
        """The first of those. It is drawn as the background, over which the others run."""
        return next(iter(self.terrains), None)
