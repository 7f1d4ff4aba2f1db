"""Functions of no state, as tables that fill themselves."""

from collections.abc import Callable
from typing import Any

_MOST_KEPT = 2048
_LONGEST_KEPT = 200


class Answers(dict[Any, Any]):
    """Looking an answer up costs less than any call."""

    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        """A key gives the arguments that are `...`: itself if there is one, and otherwise as a tuple."""
        self._function, self._arguments = function, arguments

    def __missing__(self, key: Any) -> Any:
        given = iter([key] if sum(fixed is ... for fixed in self._arguments) == 1 else key)
        answer = self._function(*[next(given) if fixed is ... else fixed for fixed in self._arguments])
        if len(self) >= _MOST_KEPT:
            self.clear()
        if not isinstance(answer, tuple) or len(answer) <= _LONGEST_KEPT:
            self[key] = answer
        return answer
