"""Writes the reference of built-ins from their table: `make docs`."""

import sys
from itertools import groupby

from rulewright.runtime.builtins import FUNCTIONS, VERBS

_TOPICS = ("verbs", "lists", "people", "zones", "boards")
_INTRODUCTION = """# Built-ins

<!-- Written by `make docs` from the table in interpreter/rulewright/runtime/builtins. -->

`f(x)` can also be written `x.f`, and `f(x, y)` as `x.f(y)`. `T` is any type, `P` a kind of piece and `C` a cell. An
argument of type `T -> U` is a formula that is worked out for each item, which it calls `it`. `roll(sides)`, `possible`,
`during`, `every`, `act` and `window` are in [Effects](effects.md). The examples use the game of [Packs](packs.md), and
each function's is true.
"""


def builtins_page() -> str:
    builtins = [form for table in (VERBS, FUNCTIONS) for forms in table.values() for form in forms]
    parts = [_INTRODUCTION]
    for topic, forms in groupby(sorted(builtins, key=lambda form: _TOPICS.index(form.topic)), lambda form: form.topic):
        title = sys.modules[f"rulewright.runtime.builtins.{topic}"].__doc__
        rows = "".join(f"| `{form.signature}` | {form.help} | `{form.example}` |\n" for form in forms)
        parts.append(f"## {title}\n\n| Form | Meaning | Example |\n|---|---|---|\n{rows}")
    return "\n".join(parts)


if __name__ == "__main__":
    print(builtins_page(), end="")
