"""What a game's resources are, and the ways to pay with them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache, partial

from rulewright.diagnostics import limits
from rulewright.runtime.payment_solver import Counts, Exchange, Solver
from rulewright.values.audience import Audience
from rulewright.values.bundles import Bundle

Terms = tuple[Bundle, bool, tuple[int, ...]]
BillSummary = tuple[Terms, tuple[str, ...], Counts]
"""The arguments of `Economy.bill`, the resources that could go towards the cost, and the most of each that could."""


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
        self._bill = lru_cache(maxsize=1024)(partial(Bill, self))

    def bill(self, cost: Bundle, is_loss: bool, closed: tuple[int, ...]) -> BillSummary:
        """`closed` has the positions among `conditions` of those that do not hold."""
        bill = self._bill(cost, closed)
        return (cost, is_loss, closed), tuple(counter.id for counter in bill.involved), bill.most_needed()

    def ways(self, terms: Terms, *held: int) -> Bundle:
        """Every way to settle a bill, with so much of each resource that it involves."""
        cost, is_loss, closed = terms
        bill = self._bill(cost, closed)
        ways = Solver(bill.positions, bill.exchanges, held).ways(cost, is_loss)
        return tuple(tuple((one.id, n) for one, n in zip(bill.involved, way, strict=True) if n) for way in ways)


class Bill:
    """One cost."""

    def __init__(self, economy: Economy, cost: Bundle, closed: tuple[int, ...]) -> None:
        self.cost, shut = cost, [one for position, one in enumerate(economy.conditions) if position in closed]
        self.exchanges = {name: [one for one in each if one not in shut] for name, each in economy.exchanges.items()}
        names = [name for amounts in cost for name, _ in amounts]
        prices = [exchange.price for name in names for exchange in self.exchanges[name]]
        names += [name for price in prices for amounts in price for name, _ in amounts]
        used = {member for name in names for member in economy.members[name]}
        self.involved = [counter for counter in economy.counters.values() if counter in used]
        """The resources that could go towards it, in the order in which they were declared."""
        self.positions = {name: [*map(self.involved.index, economy.members[name])] for name in names}

    def most_needed(self) -> Counts:
        """For each of the resources involved, the most that any way of paying could take."""

        def for_one(name: str, at: int) -> int:
            prices = [amounts for exchange in self.exchanges[name] for amounts in exchange.price]
            ways = [((name, 1),), *prices]
            return max(sum(count for other, count in way if at in self.positions[other]) for way in ways)

        def for_all(at: int) -> int:
            return max(sum(count * for_one(name, at) for name, count in amounts) for amounts in self.cost)

        return tuple(min(for_all(at), limits.INTEGER) for at in range(len(self.involved)))
