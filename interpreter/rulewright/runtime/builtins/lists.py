"""Numbers and lists"""

from collections.abc import Callable
from typing import Any

from rulewright.diagnostics import limits
from rulewright.runtime import bundles
from rulewright.runtime.builtins.table import function
from rulewright.runtime.guards import bounded, check_length

Items = tuple[Any, ...]


@function("count(items: list of T) -> number", "count(n in 1..5 where n > 3) == 2")
def count(items: Items) -> int:
    """How many items there are. A zone counts its pieces, and a board its cells."""
    return len(items)


@function("count(amount: bundle) -> number", "count((2 wood, 1 stone)) == 3")
def count_units(amount: bundles.Bundle) -> int:
    """How many resources a bundle holds in all."""
    return bundles.size(amount)


@function("sum(numbers: list of number) -> number", "sum(n * n for n in 1..3) == 14")
def total(numbers: Items) -> int:
    """The total; 0 for an empty list."""
    return bounded(sum(numbers))


@function("sum(amounts: list of bundle) -> bundle", "sum([2 wood, 1 wood]) == 3 wood")
def total_bundle(amounts: Items) -> bundles.Bundle:
    """All the bundles together."""
    result = bundles.NOTHING
    for amount in amounts:
        result = bundles.plus(result, amount)
    return result


@function("min(a: number, b: number) -> number", "min(7, 6) == 6")
def smaller(a: int, b: int) -> int:
    """The smaller of two numbers."""
    return a if a < b else b


@function("min(numbers: list of number) -> maybe number", "min([4, 2, 9]) == 2")
def smallest(numbers: Items) -> int | None:
    """The smallest number of a list."""
    return min(numbers) if numbers else None


@function("max(a: number, b: number) -> number", "max(-2, 0) == 0")
def larger(a: int, b: int) -> int:
    """The larger of two numbers."""
    return a if a > b else b


@function("max(numbers: list of number) -> maybe number", "max([4, 2, 9]) == 9")
def largest(numbers: Items) -> int | None:
    """The largest number of a list."""
    return max(numbers) if numbers else None


@function("abs(n: number) -> number", "abs(2 - 5) == 3")
def absolute(n: int) -> int:
    """A number without its sign."""
    return abs(n)


@function("any(conditions: list of truth) -> truth", "any(n > 2 for n in 1..3)")
def any_true(conditions: Items) -> bool:
    """Whether at least one is true."""
    return any(conditions)


@function("all(conditions: list of truth) -> truth", "all(n > 0 for n in 1..3)")
def all_true(conditions: Items) -> bool:
    """Whether none is false."""
    return all(conditions)


@function("first(items: list of T) -> maybe T", "first(1..9 where it > 4) == 5")
def first(items: Items) -> Any:
    """The first item. In a zone, that is the bottom piece."""
    return items[0] if items else None


@function("first(items: list of T, n: number) -> list of T", "first(1..9, 2) == [1, 2]")
def first_few(items: Items, n: int) -> Items:
    """The first n items, or all if there are fewer."""
    return items[: max(n, 0)]


@function("last(items: list of T) -> maybe T", "last(1..9) == 9")
def last(items: Items) -> Any:
    """The last item. In a zone, that is the top piece."""
    return items[-1] if items else None


@function("last(items: list of T, n: number) -> list of T", "last(1..9, 2) == [8, 9]")
def last_few(items: Items, n: int) -> Items:
    """The last n items, or all if there are fewer."""
    return items[-n:] if n > 0 else ()


@function("position(item: T, items: list of T) -> maybe number", "position(7, [5, 7]) == 2")
def position(item: Any, items: Items) -> int | None:
    """Where an item first stands in a list, counting from 1."""
    return items.index(item) + 1 if item in items else None


@function("distinct(items: list of T) -> list of T", "distinct([2, 1, 2]) == [2, 1]")
def distinct(items: Items) -> Items:
    """The list without its repeats."""
    return tuple(dict.fromkeys(items))


@function("reversed(items: list of T) -> list of T", "reversed(1..3) == [3, 2, 1]")
def backwards(items: Items) -> Items:
    """The list from its last item to its first."""
    return items[::-1]


@function("flatten(lists: list of list of T) -> list of T", "flatten([[1, 2], [3]]) == [1, 2, 3]")
def flatten(lists: Items) -> Items:
    """The items of several lists, or the pieces of several zones, as one list."""
    found: list[Any] = []
    for items in lists:
        found += items
        if len(found) > limits.LIST_LENGTH:
            check_length(len(found))
    return tuple(found)


@function("ranked(items: list of T, by: T -> number) -> list of T", "ranked([3, -5, 4], abs(it)) == [-5, 4, 3]")
def ranked(items: Items, by: Callable[[Any], int]) -> Items:
    """The items from the highest to the lowest. Tied items keep their order."""
    return tuple(sorted(items, key=by, reverse=True))


@function("highest(items: list of T, by: T -> number) -> maybe T", "highest([3, -5, 5], abs(it)) == -5")
def highest(items: Items, by: Callable[[Any], int]) -> Any:
    """The item that ranks highest; on a tie, the earliest."""
    return max(items, key=by, default=None)


@function("lowest(items: list of T, by: T -> number) -> maybe T", "lowest([3, -5, 4], abs(it)) == 3")
def lowest(items: Items, by: Callable[[Any], int]) -> Any:
    """The item that ranks lowest; on a tie, the earliest."""
    return min(items, key=by, default=None)


@function("reach(start: T, via: T -> list of T) -> list of T", "reach(1, [it * 2 mod 7]) == [1, 2, 4]")
def reach(start: Any, via: Callable[[Any], Items]) -> Items:
    """The start and all that can be reached from it, nearest first. `via` gives what is one step from `it`."""
    found, known = [start], {start}
    for item in found:
        for next_item in via(item):
            if next_item not in known:
                known.add(next_item)
                found.append(next_item)
        if len(found) > limits.LIST_LENGTH:
            check_length(len(found))
    return tuple(found)


@function("reach(start: T, via: T -> list of T, steps: number) -> list of T", "reach(1, [it + 1], 2) == [1, 2, 3]")
def reach_within(start: Any, via: Callable[[Any], Items], steps: int) -> Items:
    """The same, in at most so many steps."""
    found, edge = {start: None}, [start]
    while edge and steps > 0:
        edge = list(dict.fromkeys([next_item for item in edge for next_item in via(item) if next_item not in found]))
        found.update(dict.fromkeys(edge))
        check_length(len(found))
        steps -= 1
    return tuple(found)
