"""What a game's resources are, and the one solver that answers both "can I pay?" and "how?"."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import add, itemgetter, sub
from typing import Any

from rulewright.diagnostics import limits
from rulewright.runtime.answers import Answers
from rulewright.runtime.bundles import Amounts, Bundle
from rulewright.runtime.signals import Fault
from rulewright.runtime.world import Audience

Counts = tuple[int, ...]
"""One count for each of the resources that a cost involves."""
_ENOUGH = "done"


@dataclass(eq=False)
class Ceiling:
    """The most that a player, or a piece, may hold of some resources together."""

    members: tuple[Counter, ...]
    limit: Callable[..., int]
    """Takes the slots, the machine, the player and, for resources that lie on pieces, the piece."""


@dataclass(eq=False)
class Counter:
    id: str
    column: int
    """Each player's count. For a resource that lies on pieces, the total on the player's pieces."""
    least: int = 0
    piece_column: int | None = None
    holders: range = range(0)
    audience: Audience = "everyone"
    ceilings: list[Ceiling] = field(default_factory=list)


@dataclass(frozen=True)
class Exchange:
    price: Bundle
    """What may be paid in place of one unit."""
    only_if_short: bool


@dataclass(unsafe_hash=True, slots=True)
class Settlement:
    """A payment under way: what all the ways that are left share is settled, and the rest is asked unit by unit."""

    counters: tuple[Counter, ...]
    settled: Counts
    ways: tuple[Counts, ...]
    """What each way takes beyond that."""
    is_open: bool = field(compare=False)
    spent: Amounts = field(compare=False)
    debits: tuple[tuple[int, int], ...] | None = field(compare=False)
    """The column and the count of all that is spent, unless some of it lies on pieces."""
    _after: dict[str, Settlement] | None = field(default=None, compare=False)

    @classmethod
    def of(cls, counters: tuple[Counter, ...], settled: Counts, ways: Sequence[Counts]) -> Settlement:
        shared = ways[0] if len(ways) == 1 else tuple(map(min, *ways))
        settled, rest = tuple(map(add, settled, shared)), tuple([tuple(map(sub, way, shared)) for way in ways])
        spent = [(counter, count) for counter, count in zip(counters, settled, strict=True) if count]
        is_plain = all(counter.piece_column is None for counter, _ in spent)
        debits = tuple([(counter.column, count) for counter, count in spent]) if is_plain else None
        return cls(counters, settled, rest, len(ways) > 1, tuple([(one.id, count) for one, count in spent]), debits)

    def after(self) -> dict[str, Settlement]:
        """By the resource that is given next, in the declared order."""
        if self._after is None:
            ways: dict[int, list[Counts]] = {}
            for way in self.ways:
                ways.setdefault(next((at for at, count in enumerate(way) if count), len(way)), []).append(way)
            names = (*(counter.id for counter in self.counters), _ENOUGH)
            self._after = {names[at]: Settlement.of(self.counters, self.settled, ways[at]) for at in sorted(ways)}
        return self._after


class Bill:
    """One cost, with what has been worked out about paying it."""

    def __init__(self, economy: Economy, cost: Bundle, is_loss: bool) -> None:
        self._economy, self._cost, self._is_loss = economy, cost, is_loss
        self.involved = economy.involved(cost)
        is_plain = all(counter.audience == "everyone" and not counter.least for counter in self.involved)
        slots = ([counter.column + seat for counter in self.involved] for seat in range(economy.seats))
        self.readers = [itemgetter(*own, own[0]) for own in slots] if is_plain else []
        """For each seat, what it holds of the resources involved, unless that takes a look at a secret or a `min`."""
        has_exchanges = any(economy.exchanges[name] for amounts in cost for name, _ in amounts)
        self._enough = limits.INTEGER if has_exchanges else max(sum(n for _, n in amounts) for amounts in cost)
        self._solved = Answers(self._solve, (...,))
        self.settlements = Answers(self._settlement, (...,))

    def _settlement(self, counts: Counts) -> Any:
        # A reader gives one count too many, since with a single slot it would give no tuple.
        return self._solved[tuple([min(max(count, 0), self._enough) for count in counts[: len(self.involved)]])]

    def _solve(self, held: Counts) -> Settlement | None:
        ways = self._economy.ways(self._cost, held, self._is_loss)
        return Settlement.of(self.involved, (0,) * len(held), ways) if ways else None


class Economy:
    def __init__(self, seats: int = 0) -> None:
        self.seats = seats
        self.counters: dict[str, Counter] = {}
        self.members: dict[str, tuple[Counter, ...]] = {}
        """For a wildcard, what it stands for; for any other resource, itself."""
        self.exchanges: dict[str, tuple[Exchange, ...]] = {}
        self.lying: list[Counter] = []
        self.costs = Answers(Bill, (self, ..., False))
        self.losses = Answers(Bill, (self, ..., True))
        self.plain_amounts = Answers(self._plain_amounts, (...,))

    def _plain_amounts(self, amounts: Amounts) -> tuple[tuple[Counter, int], ...] | None:
        """The counter and the count of each, unless one is a wildcard or lies on pieces."""
        members = [(self.members[name], count) for name, count in amounts]
        is_plain = all(len(counters) == 1 and counters[0].piece_column is None for counters, _ in members)
        return tuple((counters[0], count) for counters, count in members) if is_plain else None

    def involved(self, cost: Bundle) -> tuple[Counter, ...]:
        """The resources that could go towards a cost, in the order in which they were declared."""
        names = [name for amounts in cost for name, _ in amounts]
        prices = [exchange.price for name in names for exchange in self.exchanges[name]]
        names += [name for price in prices for amounts in price for name, _ in amounts]
        used = {member for name in names for member in self.members[name]}
        return tuple(counter for counter in self.counters.values() if counter in used)

    def ways(self, cost: Bundle, held: Counts, is_loss: bool) -> tuple[Counts, ...]:
        """Every different set of resources that settles the cost. A loss takes what there is, with no exchanges."""
        solver = _Solver(self, self.involved(cost), held)
        if is_loss:
            left = {rest for amounts in cost for rest, _ in solver.take(amounts)}
        else:
            left = {rest for amounts in cost for rest in solver.pay(amounts, ())}
            left = left or {rest for amounts in cost for rest in solver.pay_when_short(amounts)}
        spent = (tuple(had - has for had, has in zip(held, rest, strict=True)) for rest in left)
        return tuple(sorted(spent, reverse=True))


class _Solver:
    """Follows the set of holdings that can be left, one unit of the cost at a time."""

    def __init__(self, economy: Economy, involved: tuple[Counter, ...], held: Counts) -> None:
        self.economy = economy
        self.index = {counter: position for position, counter in enumerate(involved)}
        self.held = held
        self.effort = 0

    def positions(self, name: str) -> list[int]:
        return [self.index[member] for member in self.economy.members[name]]

    def pay(self, amounts: Amounts, shortfall: Amounts) -> set[Counts]:
        """Only the units of the shortfall may use the exchanges that are `if_short`."""
        left = {self.held}
        for name, count in amounts:
            exchanges = self.economy.exchanges[name]
            always = [exchange for exchange in exchanges if not exchange.only_if_short]
            lacking = dict(shortfall).get(name, 0)
            left = self.spend(left, name, count - lacking, always)
            left = self.spend(left, name, lacking, exchanges)
        return left

    def pay_when_short(self, amounts: Amounts) -> set[Counts]:
        if not any(exchange.only_if_short for name, _ in amounts for exchange in self.economy.exchanges[name]):
            return set()
        shortfalls = {shortfall for _, shortfall in self.take(amounts)}
        return {rest for shortfall in shortfalls for rest in self.pay(amounts, shortfall)}

    def take(self, amounts: Amounts) -> set[tuple[Counts, Amounts]]:
        """Each way to take as many of the units as there are, as what is left and what was lacking.

        The narrowest demands are served first: with one wood, `1 wood, 1 any` lacks the `any`.
        """
        ways: set[tuple[Counts, Amounts]] = {(self.held, ())}
        for name, count in sorted(amounts, key=lambda amount: len(self.positions(amount[0]))):
            before, ways = ways, set()
            for rest, shortfall in before:
                taken = min(count, sum(rest[at] for at in self.positions(name)))
                ways.update(
                    (after, (*shortfall, (name, count - taken))) for after in self.spend({rest}, name, taken, ())
                )
        most_taken = min(sum(rest) for rest, _ in ways)
        return {way for way in ways if sum(way[0]) == most_taken}

    def spend(self, left: set[Counts], name: str, count: int, exchanges: Iterable[Exchange]) -> set[Counts]:
        positions, prices = self.positions(name), [amounts for exchange in exchanges for amounts in exchange.price]
        if len(positions) == 1 and not prices:
            return {_less(rest, positions[0], count) for rest in left if rest[positions[0]] >= count}
        for _ in range(count):
            self.effort += len(left)
            if len(left) > limits.WAYS_TO_PAY or self.effort > 20 * limits.WAYS_TO_PAY:
                raise Fault("There are too many ways to pay this.", "Split it into smaller payments.", "limit")
            after = {_less(rest, at, 1) for rest in left for at in positions if rest[at]}
            for price in prices:
                exchanged = left
                for other, needed in price:
                    exchanged = self.spend(exchanged, other, needed, ())
                after |= exchanged
            left = after
            if not left:
                break
        return left


def _less(counts: Counts, position: int, by: int) -> Counts:
    return (*counts[:position], counts[position] - by, *counts[position + 1 :])
