"""Who plays each seat of an interactive game."""

from collections.abc import Iterable, Sequence

from rulewright.bots import Player, is_built_in
from rulewright.chance import mix

HUMAN = "human"


def seat_mask(seats: Iterable[int]) -> int:
    """A set of seats as the engine takes it: a bit for each."""
    return sum(1 << seat for seat in seats)


def is_safe_name(name: str) -> bool:
    """Whether a seat's name loads no Python. Only such a name may come from a save or from a web page."""
    return name == HUMAN or is_built_in(name)


class Seating:
    def __init__(self, names: Sequence[str], seed: int) -> None:
        """Each name is `human` or a bot's."""
        self.names = list(names)
        self.humans = [seat for seat, name in enumerate(names) if name == HUMAN]
        self.human_mask = seat_mask(self.humans)
        self.bots = {seat: Player(name, mix(seed, seat)) for seat, name in enumerate(names) if name != HUMAN}
