"""Who may see something."""

from typing import Literal

Audience = Literal["everyone", "owner", "others", "nobody"]


def seats_of(audience: Audience, owner: int | None, everyone: int) -> int:
    """An audience as one bit for each seat."""
    if audience == "everyone":
        return everyone
    own = 0 if owner is None else 1 << owner
    return own if audience == "owner" else everyone & ~own if audience == "others" else 0
