"""Counts and changes what players hold, once it is known which resource and on which piece."""

from rulewright.core import Machine
from rulewright.ir.primitives import in_core, primitive
from rulewright.values.bundles import Amounts

Progress = tuple[Amounts, int]
"""The amounts that are still to be gained or paid, and the first member of a wildcard, or the first piece, that is
still allowed for the first of them. Picks come in the declared order, so each result is reached in only one way."""


@primitive()
@in_core
def gain(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """Add as much of the count as fits."""


@primitive()
@in_core
def pay(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """Take away a count that is at most what is `spendable`."""


@primitive()
@in_core
def spendable(machine: Machine, resource: str, player: int, piece: int | None) -> int: ...


def after_one_unit(progress: Progress, floor: int) -> Progress:
    (name, count), *later = progress[0]
    return (tuple(later), 0) if count == 1 else (((name, count - 1), *later), floor)


@primitive()
@in_core
def set_counter(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """`=`, `+=` and `-=`. The count is brought within the resource's bounds, unless those are soft."""


@primitive()
@in_core
def set_owner(machine: Machine, piece: int, player: int | None) -> None:
    """What lies on a piece changes hands with it."""
