"""The one table of operators, with the other primitives on plain values.

The checker names an operator as it is named here. Constants, the simplifier and play all run the same code.
`and`, `or` and `if` are not among them, since they work out only the operands that they need: see `Select`.
"""

from collections.abc import Mapping, Sequence

from rulewright.diagnostics import limits
from rulewright.ir.primitives import T, in_core, primitive
from rulewright.values import bundles
from rulewright.values.faults import Fault, check_length
from rulewright.values.text import Message

# ---- Numbers


@primitive("+", is_total=True)
@in_core
def add(a: int, b: int) -> int: ...


@primitive("-", is_total=True)
@in_core
def subtract(a: int, b: int) -> int: ...


@primitive("*")
@in_core
def multiply(a: int, b: int) -> int: ...


@primitive("/")
@in_core
def divide(a: int, b: int) -> int: ...


@primitive("mod")
@in_core
def modulo(a: int, b: int) -> int: ...


# ---- Comparisons and logic


@primitive("<", is_total=True)
@in_core
def is_less(a: int, b: int) -> bool: ...


@primitive("<=", is_total=True)
@in_core
def is_at_most(a: int, b: int) -> bool: ...


@primitive(">", is_total=True)
@in_core
def is_more(a: int, b: int) -> bool: ...


@primitive(">=", is_total=True)
@in_core
def is_at_least(a: int, b: int) -> bool: ...


@primitive("==", is_total=True)
@in_core
def is_equal(a: T, b: T) -> bool: ...


@primitive("!=", is_total=True)
@in_core
def is_unequal(a: T, b: T) -> bool: ...


@primitive("not", is_total=True)
@in_core
def is_false(condition: bool | None) -> bool: ...


@primitive("true", is_total=True)
@in_core
def is_true(condition: bool | None) -> bool: ...


# ---- None


@primitive("some", is_total=True)
@in_core
def is_some(value: T | None) -> bool: ...


@primitive()
@in_core
def present(value: T | None, written: str) -> T:
    """`written` is the author's text for the value, if there is one."""


@primitive()
@in_core
def all_present(items: Sequence[T | None]) -> Sequence[T]: ...


# ---- Lists, sets and maps


@primitive("in", is_total=True)
@in_core
def is_in(item: T, items: Sequence[T]) -> bool: ...


@primitive("empty", is_total=True)
@in_core
def is_empty(items: Sequence[T] | None) -> bool: ...


@primitive(is_total=True)
@in_core
def length(items: Sequence[T]) -> int: ...


@primitive("..")
def numbers(low: int, high: int) -> Sequence[int]:
    check_length(high - low + 1)
    return tuple(range(low, high + 1))


@primitive("list +")
@in_core
def joined(first: tuple[T, ...], second: tuple[T, ...]) -> Sequence[T]: ...


@primitive("list -")
@in_core
def without(items: Sequence[T], unwanted: Sequence[T]) -> Sequence[T]: ...


@primitive("list []", is_total=True)
@in_core
def item_at(items: Sequence[T], position: int) -> T | None: ...


@primitive(is_total=True)
@in_core
def concatenated(first: tuple[T, ...], second: tuple[T, ...]) -> Sequence[T]:
    """With no limit of length, for the compiler's own lists."""


@primitive()
@in_core
def at(items: Sequence[T], position: int) -> T:
    """Counting from 0. The compiler uses it only where the item is sure to be there. Likewise the next three."""


@primitive()
@in_core
def without_position(items: tuple[T, ...], position: int) -> Sequence[T]: ...


@primitive(is_total=True)
@in_core
def by_number(table: Mapping[int, T], key: int) -> T: ...


@primitive(is_total=True)
@in_core
def by_name(table: Mapping[str, T], key: str) -> T: ...


@primitive()
@in_core
def without_one(items: tuple[T, ...], item: T) -> Sequence[T]: ...


@primitive(is_total=True)
@in_core
def occurrences(items: Sequence[T], item: T) -> int: ...


@primitive(is_total=True)
@in_core
def in_set(number: int | None, members: frozenset[int]) -> bool: ...


@primitive()
def append(buffer: list[T], item: T) -> None:
    """Buffers lie on a stack, so one that was made later must have been frozen. Both are instructions."""


@primitive()
def frozen(buffer: list[T]) -> Sequence[T]:
    raise NotImplementedError


# ---- Bundles and texts


@primitive()
def quantity(count: int, resource: str) -> bundles.Bundle:
    return bundles.of([(resource, count)])


primitive("bundle +")(bundles.plus)
primitive("bundle -")(bundles.minus)
primitive("bundle *")(bundles.times)
primitive("bundle or")(bundles.either)
primitive("bundle []")(bundles.count_of)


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
