"""A cache for functions of plain values."""

from collections.abc import Callable
from typing import Any

_MOST_RESULTS = 2048
_MOST_ITEMS = 400_000


class MemoTable(dict[Any, Any]):
    """A function of no state, as a table that fills itself: looking a result up costs less than any call."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function, self._items = function, 0

    def __missing__(self, key: Any) -> Any:
        result = self._function(key)
        if len(self) >= _MOST_RESULTS or self._items >= _MOST_ITEMS:
            self.clear()
            self._items = 0
        self[key] = result
        self._items += len(result) if isinstance(result, tuple) else 0
        return result
