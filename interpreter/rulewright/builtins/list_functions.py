"""Numbers and lists"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from rulewright.builtins.declaration import function
from rulewright.diagnostics import limits
from rulewright.ir.primitives import T, in_core
from rulewright.values import bundles
from rulewright.values.faults import check_length


@function(
    "count(items: list of T) -> number",
    "count(n in 1..5 where n > 3) == 2",
    english="the number of {0}",
    is_never_negative=True,
    is_total=True,
)
def count(items: Sequence[T]) -> int:
    """How many items there are. A zone counts its pieces, and a board its cells."""
    return len(items)


@function(
    "count(amount: bundle) -> number",
    "count((2 wood, 1 stone)) == 3",
    english="the number of {0}",
    is_never_negative=True,
)
def count_units(amount: bundles.Bundle) -> int:
    """How many resources a bundle holds in all."""
    return bundles.size(amount)


@function(
    "assortments(goods: list of resource, most: number) -> list of bundle",
    "assortments([wood, stone], 2) == [1 wood, 1 stone, 2 wood, (1 wood, 1 stone), 2 stone]",
    english="the amounts of up to {1} of {0}",
    is_distinct=True,
)
def assortments(goods: Sequence[str], most: int) -> Sequence[bundles.Bundle]:
    """Every amount of these resources from one unit up to so many, for a player to choose one as a whole."""
    found: list[bundles.Bundle] = []
    for size in range(1, most + 1) if goods else ():
        for units in combinations_with_replacement(dict.fromkeys(goods), size):
            found.append(bundles.of(Counter(units).items()))
            check_length(len(found))
    return tuple(found)


@function("sum(numbers: list of number) -> number", "sum(n * n for n in 1..3) == 14", english="the total of {0}")
@in_core
def total(numbers: Sequence[int]) -> int:
    """The total; 0 for an empty list."""


@function("sum(amounts: list of bundle) -> bundle", "sum([2 wood, 1 wood]) == 3 wood", english="the total of {0}")
def total_bundle(amounts: Sequence[bundles.Bundle]) -> bundles.Bundle:
    """All the bundles together."""
    result = bundles.NOTHING
    for amount in amounts:
        result = bundles.plus(result, amount)
    return result


@function("min(a: number, b: number) -> number", "min(7, 6) == 6", english="the smaller of {0} and {1}", is_total=True)
@in_core
def smaller(a: int, b: int) -> int:
    """The smaller of two numbers."""


@function(
    "min(numbers: list of number) -> maybe number", "min([4, 2, 9]) == 2", english="the least of {0}", opposite="max"
)
@in_core
def smallest(numbers: Sequence[int]) -> int | None:
    """The smallest number of a list."""


@function("max(a: number, b: number) -> number", "max(-2, 0) == 0", english="the larger of {0} and {1}", is_total=True)
@in_core
def larger(a: int, b: int) -> int:
    """The larger of two numbers."""


@function("max(numbers: list of number) -> maybe number", "max([4, 2, 9]) == 9", english="the greatest of {0}")
@in_core
def largest(numbers: Sequence[int]) -> int | None:
    """The largest number of a list."""


@function("abs(n: number) -> number", "abs(2 - 5) == 3", english="{0} without its sign", is_never_negative=True)
@in_core
def absolute(n: int) -> int:
    """A number without its sign."""


@function("any(conditions: list of truth) -> truth", "any(n > 2 for n in 1..3)", settled_by="true", opposite="all")
@in_core
def any_true(conditions: Sequence[bool | None]) -> bool:
    """Whether at least one is true."""


@function("all(conditions: list of truth) -> truth", "all(n > 0 for n in 1..3)", settled_by="false")
@in_core
def all_true(conditions: Sequence[bool | None]) -> bool:
    """Whether none is false."""


@function(
    "first(items: list of T) -> maybe T",
    "first(1..9 where it > 4) == 5",
    english="the first of {0}",
    opposite="last",
    settled_by="first",
    is_total=True,
)
@in_core
def first(items: Sequence[T]) -> T | None:
    """The first item. In a zone, that is the bottom piece."""


@function("first(items: list of T, n: number) -> list of T", "first(1..9, 2) == [1, 2]", english="the first {1} of {0}")
@in_core
def first_few(items: Sequence[T], n: int) -> Sequence[T]:
    """The first n items, or all if there are fewer."""


@function(
    "last(items: list of T) -> maybe T", "last(1..9) == 9", english="the last of {0}", settled_by="last", is_total=True
)
@in_core
def last(items: Sequence[T]) -> T | None:
    """The last item. In a zone, that is the top piece."""


@function("last(items: list of T, n: number) -> list of T", "last(1..9, 2) == [8, 9]", english="the last {1} of {0}")
@in_core
def last_few(items: Sequence[T], n: int) -> Sequence[T]:
    """The last n items, or all if there are fewer."""


@function(
    "position(item: T, items: list of T) -> maybe number",
    "position(7, [5, 7]) == 2",
    english="the position of {0} among {1}",
)
@in_core
def position(item: T, items: Sequence[T]) -> int | None:
    """Where an item first stands in a list, counting from 1."""


@function(
    "distinct(items: list of T) -> list of T",
    "distinct([2, 1, 2]) == [2, 1]",
    english="the different values of {0}",
    is_distinct=True,
)
@in_core
def distinct(items: Sequence[T]) -> Sequence[T]:
    """The list without its repeats."""


@function("reversed(items: list of T) -> list of T", "reversed(1..3) == [3, 2, 1]")
@in_core
def backwards(items: Sequence[T]) -> Sequence[T]:
    """The list from its last item to its first."""


@function(
    "flatten(lists: list of list of T) -> list of T",
    "flatten([[1, 2], [3]]) == [1, 2, 3]",
    english="the contents of {0}",
)
@in_core
def flatten(lists: Sequence[Sequence[T]]) -> Sequence[T]:
    """The items of several lists, or the pieces of several zones, as one list."""


@function("ranked(items: list of T, by: T -> number) -> list of T", "ranked([3, -5, 4], abs(it)) == [-5, 4, 3]")
@in_core
def ranked(items: Sequence[T], by: Callable[[T], int]) -> Sequence[T]:
    """The items from the highest to the lowest. Tied items keep their order."""


@function(
    "highest(items: list of T, by: T -> number) -> maybe T",
    "highest([3, -5, 5], abs(it)) == -5",
    english="whichever of {0} is highest in {1}",
    opposite="lowest",
)
@in_core
def highest(items: Sequence[T], by: Callable[[T], int]) -> T | None:
    """The item that ranks highest; on a tie, the earliest."""


@function(
    "lowest(items: list of T, by: T -> number) -> maybe T",
    "lowest([3, -5, 4], abs(it)) == 3",
    english="whichever of {0} is lowest in {1}",
)
@in_core
def lowest(items: Sequence[T], by: Callable[[T], int]) -> T | None:
    """The item that ranks lowest; on a tie, the earliest."""


@function(
    "reach(start: T, via: T -> list of T) -> list of T", "reach(1, [it * 2 mod 7]) == [1, 2, 4]", is_distinct=True
)
@in_core
def reach(start: T, via: Callable[[T], Sequence[T]]) -> Sequence[T]:
    """The start and all that can be reached from it, nearest first. `via` gives what is one step from `it`."""


@function(
    "reach(start: T, via: T -> list of T, steps: number) -> list of T",
    "reach(1, [it + 1], 2) == [1, 2, 3]",
    is_distinct=True,
)
@in_core
def reach_within(start: T, via: Callable[[T], Sequence[T]], steps: int) -> Sequence[T]:
    """The same, in at most so many steps."""


@function(
    "removed(items: list of T, position: number) -> list of T",
    "removed([4, 5, 6], 2) == [4, 6]",
    english="{0} without item {1}",
)
@in_core
def removed(items: Sequence[T], position: int) -> Sequence[T]:
    """The list without the item at a position. To take items out by what they are, write `items - [item]`."""


@function(
    "inserted(items: list of T, position: number, item: T) -> list of T",
    "inserted([4, 6], 2, 5) == [4, 5, 6]",
    english="{0} with {2} put in at position {1}",
)
@in_core
def inserted(items: Sequence[T], position: int, item: T) -> Sequence[T]:
    """The list with one more item, which then stands at that position."""


@function(
    "rotated(items: list of T, steps: number) -> list of T",
    "rotated([4, 5, 6], 1) == [5, 6, 4]",
    english="{0}, moved round by {1}",
)
@in_core
def rotated(items: Sequence[T], steps: int) -> Sequence[T]:
    """The list after its first item has gone to the end so many times. A negative number turns it the other way."""


@function(
    "lookup(table: list of T, position: number) -> T",
    "lookup([1, 3, 6], 2) == 3 and lookup([1, 3, 6], 9) == 6",
    english="entry {1} of the table {0}",
)
@in_core
def lookup(table: Sequence[T], position: int) -> T:
    """An entry of a table whose last entry stands for "or more". The first is at 1, and there is none before it."""


@function("unlimited -> number", "min(unlimited, 7) == 7", english="any number", is_never_negative=True)
def unlimited() -> int:
    """More than any game can reach, for a `max`, a `capacity`, a `limit` or a param that is to set no bound."""
    return limits.UNLIMITED
