"""Writes the references of the built-ins and of the checks, from their declarations: `make docs`."""

from itertools import groupby
from pathlib import Path

from rulewright.builtins import FUNCTIONS, TOPICS, VERBS
from rulewright.lint.codes import sections
from rulewright.packs.files import write_text

_INTRODUCTION = """# Built-ins

<!-- Written by `make docs` from the declarations in interpreter/rulewright/builtins. -->

`f(x)` can also be written `x.f`, and `f(x, y)` as `x.f(y)`. `T` is any type, `P` a kind of piece and `C` a cell. An
argument of type `T -> U` is a formula that is worked out for each item, which it calls `it`. `roll(sides)`, `possible`,
`during`, `every`, `act` and `window` are in [Effects](effects.md). The examples use the game of [Packs](packs.md), and
each function's is true.
"""
_ABOUT_CHECKS = """# Checks

<!-- Written by `make docs` from the checks in interpreter/rulewright/lint. -->

All that [`lint`](lint.md) reports. `rulewright lint --explain CODE` prints one of these. An example shows the part
of `game.yaml` that matters, and a line such as `# RULES.md` starts another file of the pack.
"""


def builtins_page() -> str:
    builtins = [form for table in (VERBS, FUNCTIONS) for forms in table.values() for form in forms]
    parts = [_INTRODUCTION]
    for title, topics in groupby(TOPICS, lambda topic: topic.__doc__):
        forms = [form for topic in topics for form in builtins if form.implementation.__module__ == topic.__name__]
        rows = "".join(f"| `{form.signature}` | {form.help} | `{form.example}` |\n" for form in forms)
        parts.append(f"## {title}\n\n| Form | Meaning | Example |\n|---|---|---|\n{rows}")
    return "\n".join(parts)


def lint_page() -> str:
    parts = [_ABOUT_CHECKS]
    for title, section in sections().items():
        rows = "".join(f"| [`{one.code}`](#{one.code}) | {one.severity} | {one.summary} |\n" for one in section)
        parts.append(f"## {title}\n\n| Code | Severity | Finds |\n|---|---|---|\n{rows}")
        parts += [f"### {entry.code}\n\n{entry.markdown}\n" for entry in section]
    return "\n".join(parts)


if __name__ == "__main__":
    write_text(Path("docs/builtins.md"), builtins_page())
    write_text(Path("docs/checks.md"), lint_page())
