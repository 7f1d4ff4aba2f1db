"""The images and meshes that a save refers to."""

import hashlib
import io
import math
from collections.abc import Sequence
from itertools import pairwise

from rulewright.faces.drawing import PAPER, Drawing, Group, Point, Shape, corners_in, rectangle
from rulewright.kit.pdf import image_of

MOST_PIXELS = 4096
MOST_ACROSS, MOST_DOWN = 10, 7
MOST_ON_A_SHEET = MOST_ACROSS * MOST_DOWN - 1
"""The last place of a sheet is kept for the face that a hidden card shows."""
MILLIMETRES = 28.8
"""In one unit of the table, on which a poker card is 3.06 long."""
_PIXELS_PER_MILLIMETRE, _THICKNESS = 9, 0.1


def blank(width: float, height: float, items: Sequence[Group], colour: str = PAPER) -> Drawing:
    outline = rectangle(0, 0, width, height)
    return Drawing(
        width, height, "rectangle", outline, (Shape(rectangle(-1, -1, width + 2, height + 2), colour), *items)
    )


def sheet_grid(count: int) -> tuple[int, int]:
    """How many across and down. A sheet has at least two each way."""
    across = min(MOST_ACROSS, max(2, math.ceil(math.sqrt((count + 1) * MOST_ACROSS / MOST_DOWN))))
    return across, max(2, math.ceil((count + 1) / across))


class Assets:
    """Each file is named after its content, because the program keeps what it has once loaded from an address."""

    def __init__(self, address: str) -> None:
        self._address = address.rstrip("/")
        self.files: dict[str, bytes] = {}
        self._images: dict[Drawing, str] = {}

    def image(self, drawing: Drawing, across: int = 1, down: int = 1) -> str:
        """Its address. The pixels divide evenly among so many cards across and down."""
        if drawing not in self._images:
            scale = min(_PIXELS_PER_MILLIMETRE, MOST_PIXELS / max(drawing.width, drawing.height))
            width, height = int(drawing.width * scale / across) * across, int(drawing.height * scale / down) * down
            image = image_of(drawing, max(1, width), max(1, height))
            image.save(stream := io.BytesIO(), "PNG", compress_level=2)
            self._images[drawing] = self._added(stream.getvalue(), "png")
        return self._images[drawing]

    def sheet(self, cards: Sequence[Drawing], hidden: Drawing) -> str:
        (across, down), width, height = sheet_grid(len(cards)), cards[0].width, cards[0].height
        places = [*enumerate(cards), (across * down - 1, hidden)]
        items = [Group(card.items, index % across * width, index // across * height) for index, card in places]
        return self.image(blank(across * width, down * height, items), across, down)

    def turned_image(self, drawing: Drawing) -> str:
        """A quarter anticlockwise."""
        return self.image(blank(drawing.height, drawing.width, [Group(drawing.items, 0, drawing.width, degrees=-90)]))

    def both_sides(self, front: Drawing, back: Drawing) -> str:
        """The texture of a `mesh`: the front on the left, and the back on the right."""
        return self.image(blank(2 * front.width, front.height, [Group(front.items), Group(back.items, front.width)]))

    def mesh(self, front: Drawing, is_collider: bool = False) -> str:
        """A slab with the piece's outline, as an OBJ file. A collider's objects must be convex, so each cell is one."""
        lines, count = ["vn 0 1 0", "vn 0 -1 0"], 0
        for number, corners in enumerate(corners_in(front.outline)):
            corners = corners if _area(corners) < 0 else corners[::-1]  # anticlockwise from above
            lines += [f"o part{number}"] * (is_collider or not number)
            for x, y in corners:
                across, down = (x - front.width / 2) / MILLIMETRES, (y - front.height / 2) / MILLIMETRES
                u, v = x / front.width / 2, 1 - y / front.height
                lines += [f"v {across:.4f} {_THICKNESS / 2} {down:.4f}", f"v {across:.4f} {-_THICKNESS / 2} {down:.4f}"]
                lines += [f"vt {u:.5f} {v:.5f}", f"vt {1 - u:.5f} {v:.5f}"]
            tops = [count + 2 * corner + 1 for corner in range(len(corners))]
            for a, b in pairwise(tops[1:]):
                lines += [_triangle(1, tops[0], a, b), _triangle(2, tops[0] + 1, b + 1, a + 1)]
            for a, b in zip(tops, [*tops[1:], tops[0]], strict=True):
                lines += [_triangle(1, a, a + 1, b + 1, texel=a), _triangle(1, a, b + 1, b, texel=a)]
            count += 2 * len(corners)
        return self._added("\n".join([*lines, ""]).encode(), "obj")

    def _added(self, data: bytes, suffix: str) -> str:
        name = f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}"
        self.files[name] = data
        return f"{self._address}/{name}"


def _triangle(normal: int, *corners: int, texel: int = 0) -> str:
    return "f " + " ".join(f"{corner}/{texel or corner}/{normal}" for corner in corners)


def _area(corners: Sequence[Point]) -> float:
    return sum(a * d - b * c for (a, b), (c, d) in zip(corners, [*corners[1:], corners[0]], strict=True))
