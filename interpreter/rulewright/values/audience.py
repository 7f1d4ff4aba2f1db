"""Who may see something."""

from collections.abc import Sequence
from typing import Literal

Audience = Literal["everyone", "owner", "others", "team", "opponents", "nobody"]
PRIVATE: tuple[Audience, ...] = ("owner", "others", "team", "opponents")
"""Those that depend on whose the thing is."""


def seats_of(audience: Audience, owner: int | None, teams: Sequence[int]) -> int:
    """An audience as one bit for each seat. `teams` has the number of each seat's team."""
    everyone = (1 << len(teams)) - 1
    if audience not in PRIVATE:
        return everyone if audience == "everyone" else 0
    own = 0 if owner is None else 1 << owner
    if owner is not None and audience in ("team", "opponents"):
        own = sum(1 << seat for seat, team in enumerate(teams) if team == teams[owner])
    return own if audience in ("owner", "team") else everyone & ~own
