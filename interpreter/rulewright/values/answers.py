"""What a question can be answered with."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

Answer = Any
"""An option or an outcome as the rules hold it: a plain, hashable value of the question's `form`. An action is the
pair of its id and the piece that grants it, and declining is `None` or `False`."""


@dataclass(frozen=True, eq=False, init=False)
class AnyTimeAction:
    """An option that stands beside those of a question of any form. After it, the question is asked again.

    They are listed at nearly every decision, so there is one object for each, which is quick to compare and to hash.
    """

    name: str
    piece: int | None

    def __new__(cls, name: str, piece: int | None) -> "AnyTimeAction":
        if (name, piece) not in ANY_TIME_ACTIONS:
            vars(made := super().__new__(cls)).update(name=name, piece=piece)
            ANY_TIME_ACTIONS.setdefault((name, piece), made)
        return ANY_TIME_ACTIONS[name, piece]

    def __reduce__(self) -> tuple[object, ...]:
        return AnyTimeAction, (self.name, self.piece)


ANY_TIME_ACTIONS: dict[tuple[str, int | None], AnyTimeAction] = {}


@dataclass(eq=False, slots=True)
class LegalOptions:
    """The legal options of one position."""

    options: Sequence[Answer]
    candidates: Sequence[Answer]
    """What they were narrowed from."""
    player: int
    site: Hashable
    """What the ids of the candidates follow from, beside themselves and the player; None if they follow from more."""
    is_asked: bool
    """Whether a player must be asked. A lone option needs no asking, unless not asking would give a secret away."""
