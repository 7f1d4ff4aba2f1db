"""The C types and Cython's directives, as the type checker is to see them. The compiler reads `c.pxi` instead."""

from collections.abc import Callable
from typing import Any, Protocol, Self, TypeAlias, TypeVar, overload

T = TypeVar("T")

Word: TypeAlias = int
"""64 bits with a sign: a value of the rules as `words` describes it, or any count or index."""
Bits: TypeAlias = int
"""64 bits without a sign, whose arithmetic wraps round."""
Real: TypeAlias = float
Truth: TypeAlias = bool


class Words(Protocol):
    """A pointer to words."""

    def __getitem__(self, index: int, /) -> Word: ...
    def __setitem__(self, index: int, word: Word, /) -> None: ...
    def __add__(self, count: int, /) -> Self: ...
    @overload
    def __sub__(self, count: int, /) -> Self: ...
    @overload
    def __sub__(self, other: Self, /) -> int: ...


class Code(Protocol):
    """A pointer to 32-bit instructions and their operands."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...
    def __add__(self, count: int, /) -> Self: ...
    def __sub__(self, other: Self, /) -> int: ...


Arguments: TypeAlias = Words
"""An array of four words."""


class _Decorator(Protocol):
    def __call__(self, definition: T, /) -> T: ...


class _Cast(Protocol):
    @overload
    def __call__(self, type_: type[Word], value: object, /) -> Word: ...
    @overload
    def __call__(self, type_: object, value: object, /) -> Any: ...


NULL: Any
cast: _Cast
declare: Callable[..., Any]
cclass: _Decorator
cfunc: _Decorator
ccall: _Decorator
final: _Decorator
inline: _Decorator
no_gc: _Decorator
freelist: Callable[[int], _Decorator]
exceptval: Callable[..., _Decorator]
"""With `check=False`, a promise that the function never raises, so that its callers need not look."""
native: _Decorator
"""Marks a C function as the implementation of the primitive of the same name. `natives` calls it by number."""

realloc: Callable[[object, int], object]
free: Callable[[object], None]
memmove: Callable[[object, object, int], None]
memset: Callable[[object, int, int], None]
sqrt: Callable[[float], float]
check_signals: Callable[[], None]
"""Raises `KeyboardInterrupt` after Ctrl-C."""
