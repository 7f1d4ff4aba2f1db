"""Prints the log and the result."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulewright.engine import LogLine, State, events
from rulewright.engine.observation import seat_name
from rulewright.presentation.verdict import verdict
from rulewright.text_view.typesetting import indented, plain, print_lines, wrapped

_TONES = {"phase": (0, "bold"), "turn": (0, "underline"), "choice": (2, ""), "change": (4, "dim")}


def print_log(console: Console, lines: Iterable[LogLine]) -> None:
    for line in lines:
        indent, style = _TONES[line.tone]
        text = plain(f"== {line.text} ==" if line.tone == "phase" else line.text, style)
        if isinstance(line.event, events.Told):
            indent, text = _TONES["choice"][0], plain(f"» {line.text}", "bold italic")
        text = Text.assemble(text, plain(f" [{line.cause}]" if line.cause else "", "cyan"))
        print_lines(console, indented(wrapped(text, console.width - indent), indent))


def print_result(console: Console, state: State) -> None:
    if breakdown := state.breakdown:
        table = Table("Score" if state.over else "Score so far", box=box.SIMPLE_HEAD)
        for seat in range(state.rules.players):
            table.add_column(seat_name(seat), justify="right")
        for name, points in breakdown.items():
            table.add_row(plain(state.rules.model.scoring.label_of(name)), *map(str, points))
        table.add_row("Total", *map(str, state.scores), style="bold")
        console.print(table)
    if state.over:
        console.print(plain(verdict(state), "bold green"))
