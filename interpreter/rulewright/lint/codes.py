"""Every code that `lint` can report, with its explanation and examples."""

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Self

import yaml

from rulewright.diagnostics import Severity
from rulewright.lint import misspelt, pairs, suppressions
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
    def of(cls, module: ModuleType, code: str, severity: Severity) -> Self:
        return cls(code, severity, (module.__doc__ or "").strip(), module.BAD.strip(), module.GOOD.strip())

    @property
    def summary(self) -> str:
        return self.explanation.partition("\n")[0]

    @property
    def markdown(self) -> str:
        examples = (("Bad", self.bad), ("Good", self.good))
        sections = (f"{title}:\n\n```yaml\n{text}\n```" for title, text in examples if text)
        return "\n\n".join((self.explanation, *sections))


@cache
def design_checks() -> dict[str, ModuleType]:
    """By code. They are slow to import, and not needed by a process that checks scenarios or by a pack with errors."""
    checks = import_module("rulewright.lint.checks")
    names = (module.name for module in pkgutil.iter_modules(checks.__path__))
    return {name.replace("_", "-"): import_module(f"{checks.__name__}.{name}") for name in names}


def severity_of(check: ModuleType) -> Severity:
    return getattr(check, "SEVERITY", "warning")


def absence_codes() -> set[str]:
    """The codes of findings such as "nothing uses this", which an expansion can prove wrong."""
    return {code for code, check in design_checks().items() if getattr(check, "CLAIMS_ABSENCE", False)}


@cache
def sections() -> dict[str, list[Entry]]:
    design = [Entry.of(check, code, severity_of(check)) for code, check in design_checks().items()]
    design += [Entry.of(module, module.CODE, module.SEVERITY) for module in (misspelt, pairs, suppressions)]
    errors = yaml.safe_load(Path(__file__).with_name("errors.yaml").read_text(encoding="utf-8"))
    return {
        "Errors": [
            Entry(code, "error", *(about.get(key, "").strip() for key in ("about", "bad", "good")))
            for code, about in errors.items()
        ],
        "Design": sorted(design, key=lambda entry: entry.code),
        "By playing": [Entry.of(kind, kind.CODE, kind.SEVERITY) for kind in KINDS],
    }


def entries() -> dict[str, Entry]:
    return {entry.code: entry for section in sections().values() for entry in section}


def explanation(code: str) -> str | None:
    return entries()[code].markdown if code in entries() else None
