"""The ways in which running rules stop short, beside a `Fault`."""

from rulewright.values.text import Message


class DeadEnd(Exception):  # noqa: N818 - not an error: it is how an option turns out to be illegal
    """The move cannot be finished this way."""

    @property
    def reason(self) -> Message:
        """Its argument, if it was given one. Without an `__init__` of its own, it is raised twice as fast."""
        return self.args[0] if self.args else ()


class Horizon(Exception):  # noqa: N818
    """A trial has come as far as its player can foresee."""
