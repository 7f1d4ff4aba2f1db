"""The icons that a pack may name, each one SVG path in a box of 24 by 24."""

import math
from collections.abc import Sequence

from rulewright.faces.drawing import circle, polygon

ICON_BOX = 24


def _spiked(corners: int, radii: Sequence[float]) -> str:
    """A ring of corners, at each of the radii in turn."""
    ring = ((math.tau * corner / corners, radii[corner % len(radii)]) for corner in range(corners))
    return polygon((12 + radius * math.sin(angle), 12 - radius * math.cos(angle)) for angle, radius in ring)


ICONS = {
    "bag": "M8 2h8l-2 5c5 3 7 7 7 10s-3 5-9 5-9-2-9-5 2-7 7-10Z M10 7h4",
    "bolt": "M14 1 4 14h6l-1 9L20 9h-7Z",
    "book": "M12 6Q7 2 2 4v15q5-2 10 2 5-4 10-2V4q-5-2-10 2Z M12 6v15",
    "clock": f"{circle(12, 12, 10)} M12 6v6l4 3",
    "coin": f"{circle(12, 12, 10)} {circle(12, 12, 6)}",
    "compass": f"{circle(12, 12, 10)} M17 7l-7 3-3 7 7-3Z",
    "cross": "M9 2h6v7h7v6h-7v7H9v-7H2V9h7Z",
    "crown": "M2 6l6 6 4-9 4 9 6-6-2 15H4Z",
    "cube": "M12 1.5l9.5 5v11l-9.5 5-9.5-5v-11Z M21.5 6.5l-9.5 5-9.5-5 M12 11.5v11",
    "die": f"M3 3v18h18V3Z {circle(8, 8, 1)} {circle(12, 12, 1)} {circle(16, 16, 1)}",
    "disc": circle(12, 12, 10),
    "drop": "M12 1c4 6 8 10 8 14a8 7.5 0 0 1-16 0c0-4 4-8 8-14Z",
    "eye": f"M1 12q11 15 22 0Q12-3 1 12Z {circle(12, 12, 3.5)}",
    "flag": "M4 23V2h17l-4 6 4 6H6v9Z",
    "flask": "M8 2h8v2h-1v5l6 11q1 2-2 2H5q-3 0-2-2L9 9V4H8Z M6 15h12",
    "gear": f"{_spiked(32, [11, 11, 8, 8])} {circle(12, 12, 3)}",
    "gem": "M6 3h12l5 6-11 13L1 9Z M1 9h22 M8 9l4 13 4-13",
    "grain": "M12 1q5 4 0 9-5-5 0-9Z M4 6q8 1 8 9-8-1-8-9Z M20 6q0 8-8 9 0-8 8-9Z "
    "M4 13q8 1 8 8-8 0-8-8Z M20 13q0 8-8 8 0-7 8-8Z M12 21v3",
    "hammer": "M3 3h15l4 4v3h-8v13h-4V10H3Z",
    "heart": "M12 22C-7 9 6-3 12 7 18-3 31 9 12 22Z",
    "hexagon": "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12Z",
    "house": "M12 2l11 10h-3v10h-6v-7h-4v7H4V12H1Z",
    "lamp": "M9 22v-6C0 10 6 2 12 2s12 8 3 14v6Z M9 18h6",
    "leaf": "M3 21C1 8 9 3 22 2 22 15 16 23 3 21Z M3 21 15 9",
    "link": f"{circle(7, 12, 6)} {circle(17, 12, 6)} M7 12h10",
    "log": f"M6 7h13a4 5.5 0 0 1 0 11H6Z {circle(6, 12.5, 5)} M14 11h6",
    "moon": "M13 2a10 10 0 1 0 9 13A8 8 0 0 1 13 2Z",
    "mountain": "M1 21 9 3l5 10 3-4 6 12Z",
    "pawn": "M9 9a4 4 0 1 1 6 0l6 3-1 3-4-1 3 8h-5l-2-4-2 4H5l3-8-4 1-1-3Z",
    "pillar": "M5 2h14v4h-3v12h3v4H5v-4h3V6H5Z M12 7v10",
    "portico": "M12 2l11 6v2h-3v9h3v3H1v-3h3v-9H1V8Z M9 10v9 M15 10v9 M4 10h16",
    "ring": f"{circle(12, 12, 10)} M7 12a5 5 0 1 1 10 0 5 5 0 1 1-10 0Z",
    "scroll": "M5 2h16v5h-3v15H2v-5h3Z M8 8h7 M8 12h7 M8 16h7",
    "shell": "M8 22v-3L1 11C3-1 21-1 23 11l-7 8v3Z M12 19V3 M10 19 6 6 M14 19l4-13",
    "shield": "M12 1l9 3v8q0 7-9 11-9-4-9-11V4Z",
    "ship": "M1 9a11 6.5 0 1 0 22 0A11 6.5 0 1 0 1 9Z M1 9h22 M7 18h10l-2 4H9Z M9 15v3 M15 15v3",
    "skull": f"M7 22v-4C-2 12 4 2 12 2s14 10 5 16v4Z {circle(8.5, 11, 2)} {circle(15.5, 11, 2)} M12 18v4",
    "star": _spiked(10, [11.8, 5.4]),
    "sun": f"{_spiked(20, [11.8, 7.5])} {circle(12, 12, 5)}",
    "sword": "M22 2v5L11 16l2 3-2 1-3-2-4 4-2-2 4-4-2-3 1-2 3 2 9-11Z",
    "tower": "M5 2h3v3h2V2h4v3h2V2h3v7l-2 2 2 11H5l2-11-2-2Z",
}
