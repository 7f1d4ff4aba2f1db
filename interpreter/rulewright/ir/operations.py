"""The one table of operators, with the other primitives on plain values.

The checker names an operator as it is named here. Constants, the simplifier and the back end all run these functions.
`and`, `or` and `if` are not among them, since they work out only the operands that they need: see `Select`.
"""

from collections.abc import Mapping, Sequence
from itertools import filterfalse
from typing import NoReturn

from rulewright.diagnostics import limits
from rulewright.ir.primitives import T, primitive
from rulewright.values import bundles
from rulewright.values.faults import Fault, bounded, check_length, raise_missing
from rulewright.values.text import Message

# ---- Numbers. A sum is bounded only where it is stored, since nowhere else can it grow again and again.

primitive()(bounded)


@primitive("+", is_total=True)
def add(a: int, b: int) -> int:
    return a + b


@primitive("-", is_total=True)
def subtract(a: int, b: int) -> int:
    return a - b


@primitive("*")
def multiply(a: int, b: int) -> int:
    return bounded(a * b)


@primitive("/")
def divide(a: int, b: int) -> int:
    return a // (b or _raise_division_by_zero())


@primitive("mod")
def modulo(a: int, b: int) -> int:
    return a % (b or _raise_division_by_zero())


def _raise_division_by_zero() -> NoReturn:
    raise Fault("This divides by 0.")


# ---- Comparisons and logic


@primitive("<", is_total=True)
def is_less(a: int, b: int) -> bool:
    return a < b


@primitive("<=", is_total=True)
def is_at_most(a: int, b: int) -> bool:
    return a <= b


@primitive(">", is_total=True)
def is_more(a: int, b: int) -> bool:
    return a > b


@primitive(">=", is_total=True)
def is_at_least(a: int, b: int) -> bool:
    return a >= b


@primitive("==", is_total=True)
def is_equal(a: T, b: T) -> bool:
    return a == b


@primitive("!=", is_total=True)
def is_unequal(a: T, b: T) -> bool:
    return a != b


@primitive("not", is_total=True)
def is_false(condition: bool | None) -> bool:
    return not condition


@primitive("true", is_total=True)
def is_true(condition: bool | None) -> bool:
    return condition is True


# ---- None


@primitive("some", is_total=True)
def is_some(value: T | None) -> bool:
    return value is not None


@primitive()
def present(value: T | None, written: str) -> T:
    """`written` is the author's text for the value, if there is one."""
    return value if value is not None else raise_missing(written)


@primitive()
def all_present(items: Sequence[T | None]) -> Sequence[T]:
    return items if None not in items else raise_missing("")  # type: ignore[return-value]


# ---- Lists, sets and maps


@primitive("in", is_total=True)
def is_in(item: T, items: Sequence[T]) -> bool:
    return item in items


@primitive("empty", is_total=True)
def is_empty(items: Sequence[T] | None) -> bool:
    return not items


@primitive(is_total=True)
def length(items: Sequence[T]) -> int:
    return len(items)


@primitive("..", is_memoised=True)
def numbers(low: int, high: int) -> Sequence[int]:
    check_length(high - low + 1)
    return tuple(range(low, high + 1))


@primitive("list +")
def joined(first: tuple[T, ...], second: tuple[T, ...]) -> Sequence[T]:
    check_length(len(first) + len(second))
    return first + second


@primitive("list -")
def without(items: Sequence[T], unwanted: Sequence[T]) -> Sequence[T]:
    return tuple(filterfalse(set(unwanted).__contains__, items)) if unwanted else items


@primitive("list []", is_total=True)
def item_at(items: Sequence[T], position: int) -> T | None:
    return items[position - 1] if len(items) >= position > 0 else None


@primitive(is_total=True)
def concatenated(first: tuple[T, ...], second: tuple[T, ...]) -> Sequence[T]:
    """With no limit of length, for the compiler's own lists."""
    return first + second


@primitive()
def at(items: Sequence[T], position: int) -> T:
    """Counting from 0. The compiler uses it only where the item is sure to be there. Likewise the next three."""
    return items[position]


@primitive()
def without_position(items: tuple[T, ...], position: int) -> Sequence[T]:
    return items[:position] + items[position + 1 :]


@primitive(is_total=True)
def by_number(table: Mapping[int, T], key: int) -> T:
    return table[key]


@primitive(is_total=True)
def by_name(table: Mapping[str, T], key: str) -> T:
    return table[key]


@primitive()
def without_one(items: tuple[T, ...], item: T) -> Sequence[T]:
    return without_position(items, items.index(item))


@primitive(is_total=True)
def occurrences(items: Sequence[T], item: T) -> int:
    return items.count(item)


@primitive(is_total=True)
def in_set(number: int | None, members: frozenset[int]) -> bool:
    return number in members


@primitive()
def append(buffer: list[T], item: T) -> None:
    buffer.append(item)


@primitive()
def frozen(buffer: list[T]) -> Sequence[T]:
    return tuple(buffer)


# ---- Bundles and texts

primitive("quantity")(bundles.quantity)
primitive("bundle +", is_memoised=True)(bundles.plus)
primitive("bundle -", is_memoised=True)(bundles.minus)
primitive("bundle *", is_memoised=True)(bundles.times)
primitive("bundle or", is_memoised=True)(bundles.either)
primitive("bundle []", is_memoised=True)(bundles.count_of)


@primitive()
def bounded_text(text: Message) -> Message:
    """A text can show other texts, so one that is put into itself again and again would grow without end."""
    level: list[tuple[object, ...]] = [text]
    parts = 0
    for _ in range(2 * limits.NESTING):
        parts += sum(map(len, level))
        if parts > limits.LIST_LENGTH:
            break
        level = [part for whole in level for part in whole if isinstance(part, tuple)]
        if not level:
            return text
    raise Fault("This text has grown too long, from other texts being put into it.", code="limit")
