"""What a game's resources are, and what has been worked out about paying with them."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright.diagnostics import limits
from rulewright.runtime.payment_solver import Counts, Exchange, Solver
from rulewright.values.audience import Audience
from rulewright.values.bundles import Bundle
from rulewright.values.memo_table import MemoTable


@dataclass(eq=False)
class Ceiling:
    """The most that a player, or a piece, may hold of some resources together."""

    members: tuple[Counter, ...]
    callback: int
    """Which of the program's callbacks gives it, from the player and, for resources that lie on pieces, the piece."""


@dataclass(eq=False)
class Counter:
    id: str
    slots: tuple[int, ...]
    """For each seat, where its count is. Those who share the resource share a slot.

    For a resource that lies on pieces, the total on the player's pieces."""
    least: int = 0
    piece_column: int | None = None
    holders: range = range(0)
    audience: Audience = "everyone"
    has_soft_bounds: bool = False
    ceilings: list[Ceiling] = field(default_factory=list)


class Economy:
    def __init__(self) -> None:
        self.counters: dict[str, Counter] = {}
        self.members: dict[str, tuple[Counter, ...]] = {}
        """For a wildcard, what it stands for; for any other resource, itself."""
        self.exchanges: dict[str, tuple[Exchange, ...]] = {}
        self.conditions: dict[Exchange, int] = {}
        """For each exchange with a condition, which of the program's callbacks that is."""
        self.lying: list[Counter] = []
        """The resources that lie on pieces."""
        self.bills = MemoTable(lambda key: Bill(self, *key))
        """By the cost, whether it is a loss, and the exchanges whose condition does not hold."""


class Bill:
    """One cost."""

    def __init__(self, economy: Economy, cost: Bundle, is_loss: bool, closed: tuple[Exchange, ...] = ()) -> None:
        self._cost, self._is_loss = cost, is_loss
        self._exchanges = {name: [one for one in each if one not in closed] for name, each in economy.exchanges.items()}
        names = [name for amounts in cost for name, _ in amounts]
        prices = [exchange.price for name in names for exchange in self._exchanges[name]]
        names += [name for price in prices for amounts in price for name, _ in amounts]
        used = {member for name in names for member in economy.members[name]}
        self.involved = [counter for counter in economy.counters.values() if counter in used]
        """The resources that could go towards it, in the order in which they were declared."""
        self.is_plain = all(counter.audience == "everyone" and not counter.least for counter in self.involved)
        """Whether all of each count can be spent, and none is secret."""
        self._positions = {name: [*map(self.involved.index, economy.members[name])] for name in names}

        # Holding more than the whole cost changes nothing, so most holdings share a solution.
        enough = limits.INTEGER if prices else max(sum(count for _, count in amounts) for amounts in cost)
        solved = MemoTable(self._solve)
        self.ways = MemoTable(lambda held: solved[tuple([min(max(count, 0), enough) for count in held])])
        """By what is held of the resources involved, every way to settle it."""

    def _solve(self, held: Counts) -> Bundle:
        ways = Solver(self._positions, self._exchanges, held).ways(self._cost, self._is_loss)
        return tuple(tuple((one.id, n) for one, n in zip(self.involved, way, strict=True) if n) for way in ways)
