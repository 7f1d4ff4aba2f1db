"""The two output streams, and what several commands print on them."""

import json
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from rulewright.diagnostics import Diagnostic
from rulewright.text_view.typesetting import new_console
from rulewright.text_view.typesetting import plain as plain

out, err = new_console(), new_console(stderr=True)
_SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}


def say(text: str, style: str = "", console: Console = out) -> None:
    """Print a line without wrapping it, so that a path or a command in it can be copied."""
    console.print(plain(text, style), soft_wrap=True)


def print_json(content: object) -> None:
    print(json.dumps(content, indent=2))


def print_diagnostics(diagnostics: Iterable[Diagnostic], console: Console) -> None:
    for diagnostic in diagnostics:
        text = Text(f"{diagnostic}\n")
        text.stylize("bold", 0, len(str(diagnostic.shown.span)))
        text.highlight_regex(rf"(?m)(?<=: ){diagnostic.severity}(?=:)|\^+$", _SEVERITY_STYLES[diagnostic.severity])
        text.highlight_regex(r"(?m)^  hint:", "bold cyan")
        console.print(text, soft_wrap=True)
