"""The design checks, which run on a pack that loads. Each is one module, and is discovered automatically.

Its name is its code, and its docstring is its explanation. It has the examples `BAD` and `GOOD`, which the tests run,
and `check(index)`, whose findings are warnings unless it has a `SEVERITY`. A check with `CLAIMS_ABSENCE` says that
nothing in the pack does something, so an expansion inside the pack can prove it wrong.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.lint.model_index import ModelIndex

__all__ = ["Finding", "Findings", "ModelIndex"]


class Finding(NamedTuple):
    span: Span
    message: str
    hint: str | None = None
    related: tuple[tuple[str, Span], ...] = ()


Findings = Iterable[Finding]
