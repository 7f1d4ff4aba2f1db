"""The one solver that answers both "can I pay?" and "how?"."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import ge, sub

from rulewright.diagnostics import limits
from rulewright.values.bundles import Amounts, Bundle
from rulewright.values.faults import Fault

Counts = tuple[int, ...]
"""One count for each of the resources that a cost involves."""


@dataclass(frozen=True, eq=False)
class Exchange:
    price: Bundle
    only_if_short: bool
    covers: int = 1
    """The price stands for up to so many units."""


class Solver:
    """Follows the set of holdings that can be left, one unit of the cost at a time."""

    def __init__(self, positions: Mapping[str, list[int]], exchanges: Mapping[str, Sequence[Exchange]], held: Counts):
        """`positions` says which of the counts each resource or wildcard stands for."""
        self.positions, self.exchanges, self.held = positions, exchanges, held
        self.effort = 0

    def ways(self, cost: Bundle, is_loss: bool) -> list[Counts]:
        """Every different set of resources that settles the cost. A loss takes what there is, with no exchanges."""
        if is_loss:
            left = {rest for amounts in cost for rest, _ in self.take(amounts)}
        else:
            left = {rest for amounts in cost for rest in self.pay(amounts, ())}
            left = left or {rest for amounts in cost for rest in self.pay_when_short(amounts)}
            if any(exchange.covers > 1 for name in self.positions for exchange in self.exchanges[name]):
                self.charge(len(left) ** 2 // 100, 0)
                # No change is given, but nobody would hand over something that the rest makes needless.
                left = {rest for rest in left if not any(other != rest and all(map(ge, other, rest)) for other in left)}
        return sorted((tuple(map(sub, self.held, rest)) for rest in left), reverse=True)

    def pay(self, amounts: Amounts, shortfall: Amounts) -> set[Counts]:
        """Only the units of the shortfall may use the exchanges that are `if_short`."""
        left = {self.held}
        for name, count in amounts:
            exchanges = self.exchanges[name]
            always = [exchange for exchange in exchanges if not exchange.only_if_short]
            lacking = dict(shortfall).get(name, 0)
            left = self.spend(left, name, count - lacking, always)
            left = self.spend(left, name, lacking, exchanges)
        return left

    def pay_when_short(self, amounts: Amounts) -> set[Counts]:
        if not any(exchange.only_if_short for name, _ in amounts for exchange in self.exchanges[name]):
            return set()
        shortfalls = {shortfall for _, shortfall in self.take(amounts)}
        return {rest for shortfall in shortfalls for rest in self.pay(amounts, shortfall)}

    def take(self, amounts: Amounts) -> set[tuple[Counts, Amounts]]:
        """Each way to take as many of the units as there are, as what is left and what was lacking.

        The narrowest demands are served first: with one wood, `1 wood, 1 any` lacks the `any`.
        """
        ways: set[tuple[Counts, Amounts]] = {(self.held, ())}
        for name, count in sorted(amounts, key=lambda amount: len(self.positions[amount[0]])):
            before, ways = ways, set()
            for rest, shortfall in before:
                taken = min(count, sum(rest[at] for at in self.positions[name]))
                ways.update(
                    (after, (*shortfall, (name, count - taken))) for after in self.spend({rest}, name, taken, ())
                )
        most_taken = min(sum(rest) for rest, _ in ways)
        return {way for way in ways if sum(way[0]) == most_taken}

    def spend(self, left: set[Counts], name: str, count: int, exchanges: Iterable[Exchange]) -> set[Counts]:
        positions = self.positions[name]
        prices = [(amounts, exchange.covers) for exchange in exchanges for amounts in exchange.price]
        if len(positions) == 1 and not prices:
            return {_less(rest, positions[0], count) for rest in left if rest[positions[0]] >= count}
        by_units_paid = defaultdict(set, {0: left})
        while by_units_paid and (paid := min(by_units_paid)) < count:
            left = by_units_paid.pop(paid)
            self.charge(len(left), len(left))
            if after := {_less(rest, at, 1) for rest in left for at in positions if rest[at]}:
                by_units_paid[paid + 1] |= after
            for price, covers in prices:
                after = left
                for other, needed in price:
                    after = self.spend(after, other, needed, ())
                if after:
                    by_units_paid[min(paid + covers, count)] |= after
        return by_units_paid[count]

    def charge(self, effort: int, ways: int) -> None:
        self.effort += effort
        if ways > limits.WAYS_TO_PAY or self.effort > 20 * limits.WAYS_TO_PAY:
            raise Fault("There are too many ways to pay this.", "Split it into smaller payments.", "limit")


def _less(counts: Counts, position: int, by: int) -> Counts:
    less = [*counts]
    less[position] -= by
    return tuple(less)
