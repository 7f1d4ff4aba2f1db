"""What a check reports. Its module gives the code and the severity."""

from typing import NamedTuple

from rulewright.diagnostics import Span


class Finding(NamedTuple):
    span: Span
    message: str
    hint: str | None = None
    related: tuple[tuple[str, Span], ...] = ()
