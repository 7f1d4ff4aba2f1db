"""How often something may be asked."""

import time


class Allowance:
    """A bucket of tokens. It is used from the event loop alone."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._when = burst, time.monotonic()

    def take(self, cost: float = 1) -> float:
        """0 if there was enough, and else the seconds until there will be."""
        now = time.monotonic()
        self._left, self._when = min(self._burst, self._left + (now - self._when) * self._per_second), now
        if self._left < cost:
            return (cost - self._left) / self._per_second
        self._left -= cost
        return 0
