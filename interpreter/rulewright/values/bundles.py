"""Bundles of resources: `2 wood, 1 any`, and `1 black or 1 blue`.

A bundle is a tuple of alternatives, each a tuple of `(resource, count)` pairs. Both are sorted and no count is below
1, so bundles that mean the same are equal.
"""

from collections.abc import Iterable

from rulewright.diagnostics import limits
from rulewright.values.faults import Fault, bounded

Amounts = tuple[tuple[str, int], ...]
Bundle = tuple[Amounts, ...]
NOTHING: Bundle = ((),)


def of(counts: Iterable[tuple[str, int]]) -> Bundle:
    return (tuple(sorted((resource, bounded(count)) for resource, count in counts if count > 0)),)


def either(first: Bundle, second: Bundle) -> Bundle:
    return tuple(sorted({*first, *second}))


def plus(first: Bundle, second: Bundle) -> Bundle:
    return _combined(first, second, 1)


def minus(first: Bundle, second: Bundle) -> Bundle:
    """No count goes below 0, so a discount never pays out."""
    return _combined(first, second, -1)


def times(bundle: Bundle, factor: int) -> Bundle:
    return tuple(sorted({of((name, count * factor) for name, count in amounts)[0] for amounts in bundle}))


def count_of(bundle: Bundle, resource: str) -> int:
    """Among alternatives, the least that any of them holds."""
    return min(dict(amounts).get(resource, 0) for amounts in bundle)


def size(bundle: Bundle) -> int:
    return min(sum(count for _, count in amounts) for amounts in bundle)


def _combined(first: Bundle, second: Bundle, sign: int) -> Bundle:
    if len(first) * len(second) > limits.WAYS_TO_PAY:
        raise Fault(f"This bundle has more than {limits.WAYS_TO_PAY:,} alternatives.", code="limit")
    results = set()
    for left in first:
        for right in second:
            counts = dict(left)
            for resource, count in right:
                counts[resource] = counts.get(resource, 0) + sign * count
            results.add(of(counts.items())[0])
    return tuple(sorted(results))
