"""Prints the log and the result."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulewright.engine import LogLine, State, events
from rulewright.presentation.teams import scorers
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
        seen = state.observe(0)
        columns = [(side.name, [row[side.seats[0]] for row in breakdown.values()]) for side in scorers(seen)]
        columns += [(seen.seat_name(seat), points) for seat, points in state.automaton_breakdown.items()]
        for name, _ in columns:
            table.add_column(plain(name), justify="right")
        for row, name in enumerate(breakdown):
            table.add_row(plain(state.rules.model.scoring.label_of(name)), *(str(points[row]) for _, points in columns))
        table.add_row("Total", *(str(sum(points)) for _, points in columns), style="bold")
        console.print(table)
    if state.over:
        console.print(plain(verdict(state), "bold green"))
