"""Every code that `lint` can report, with its explanation and examples."""

from __future__ import annotations

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import yaml

from rulewright.diagnostics import Severity
from rulewright.lint import checks, misspelt, pairs, suppressions
from rulewright.lint.deep import KINDS


@dataclass(frozen=True)
class Entry:
    code: str
    severity: Severity
    explanation: str
    bad: str
    good: str
    """Parts of a `game.yaml`. A line such as `# RULES.md` starts another file. Both are empty if there is none."""

    @classmethod
    def of(cls, module: ModuleType) -> Entry:
        return cls(
            module.CODE, module.SEVERITY, (module.__doc__ or "").strip(), module.BAD.strip(), module.GOOD.strip()
        )

    @property
    def summary(self) -> str:
        return self.explanation.partition("\n")[0]

    @property
    def markdown(self) -> str:
        examples = (
            f"{title}:\n\n```yaml\n{text}\n```" for title, text in (("Bad", self.bad), ("Good", self.good)) if text
        )
        return "\n\n".join((self.explanation, *examples))


@cache
def design_checks() -> list[ModuleType]:
    return [import_module(f"{checks.__name__}.{module.name}") for module in pkgutil.iter_modules(checks.__path__)]


@cache
def sections() -> dict[str, list[Entry]]:
    errors = yaml.safe_load(Path(__file__).with_name("errors.yaml").read_text(encoding="utf-8"))
    return {
        "Errors": [
            Entry(code, "error", *(about.get(key, "").strip() for key in ("about", "bad", "good")))
            for code, about in errors.items()
        ],
        "Design": sorted(
            map(Entry.of, (*design_checks(), misspelt, pairs, suppressions)), key=lambda entry: entry.code
        ),
        "By playing": list(map(Entry.of, KINDS)),
    }


def entries() -> dict[str, Entry]:
    return {entry.code: entry for section in sections().values() for entry in section}


def explanation(code: str) -> str | None:
    return entries()[code].markdown if code in entries() else None
