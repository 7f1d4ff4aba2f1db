"""How a built-in is declared: once, with its signature, help, example and implementation.

In a signature, `T` stands for any type, `P` for a kind of piece and `C` for a cell. An argument of type `T -> U` is a
formula that the built-in works out again for each item, which the formula calls `it`.

An implementation asks for what it needs by the names of its first parameters: `world` for the fixed tables, `machine`
for the state, `parent` if it can pause, and `me` for the player.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

Implementation = TypeVar("Implementation", bound=Callable[..., Any])
_IMPLICIT = ("world", "machine", "parent", "me")


@dataclass(frozen=True, eq=False)
class Builtin:
    signature: str
    name: str
    parameters: tuple[tuple[str, str], ...]
    """Each name and type. A verb's parameters after the first are named for their phrase: `to`, `from`."""
    result: str | None
    help: str
    example: str
    topic: str
    implementation: Callable[..., Any]
    needs: tuple[str, ...]
    table: str | None = None
    """The implementation only looks its argument up in this table or column of the world, which compiles inline."""
    can_fail: bool = False


FUNCTIONS: dict[str, list[Builtin]] = {}
VERBS: dict[str, list[Builtin]] = {}


@cache
def needs_of(implementation: Callable[..., Any]) -> tuple[str, ...]:
    return tuple(word for word in inspect.signature(implementation).parameters if word in _IMPLICIT)


def function(signature: str, example: str, table: str | None = None) -> Callable[[Implementation], Implementation]:
    """Declare a function, or one more form of it. The example is a condition that holds in the reference's game."""
    match = re.fullmatch(r"(\w+)(?:\((.*)\))? -> (.+)", signature)
    assert match, signature
    parameters = re.findall(r"(\w+): ([^,]+)", match[2] or "")
    return _declarer(FUNCTIONS, signature, match[1], parameters, match[3], example, table=table)


def verb(signature: str, example: str, can_fail: bool = False) -> Callable[[Implementation], Implementation]:
    """Declare a verb, or one more form of it, as in `move <piece> to <zone>`."""
    name, _, rest = signature.partition(" ")
    parameters = [(phrase.strip(), type_) for phrase, type_ in re.findall(r"([a-z ]*)<(.+?)>", rest)]
    return _declarer(VERBS, signature, name, parameters, None, example, can_fail=can_fail)


def _declarer(
    into: dict[str, list[Builtin]],
    signature: str,
    name: str,
    parameters: list[tuple[str, str]],
    result: str | None,
    example: str,
    **traits: Any,
) -> Callable[[Implementation], Implementation]:
    def declare(implementation: Implementation) -> Implementation:
        needs = needs_of(implementation)
        help_text = " ".join((implementation.__doc__ or "").split())
        topic = implementation.__module__.rpartition(".")[2]
        into.setdefault(name, []).append(
            Builtin(
                signature, name, tuple(parameters), result, help_text, example, topic, implementation, needs, **traits
            )
        )
        return implementation

    return declare
