"""Prints the log and the result."""

from __future__ import annotations

from collections.abc import Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from rulewright.cli.common import out, plain
from rulewright.cli.table.flow import indented, print_lines, wrapped
from rulewright.diagnostics import listed
from rulewright.engine.log import LogLine
from rulewright.engine.observation import seat_name
from rulewright.engine.state import State as Position

_TONES = {"phase": (0, "bold"), "turn": (0, "underline"), "choice": (2, ""), "change": (4, "dim")}


def print_log(lines: Iterable[LogLine]) -> None:
    for line in lines:
        indent, style = _TONES[line.tone]
        text = plain(f"== {line.text} ==" if line.tone == "phase" else line.text, style)
        if line.is_narration:
            indent, text = _TONES["choice"][0], plain(f"» {line.text}", "bold italic")
        text = Text.assemble(text, plain(f" [{line.cause}]" if line.cause else "", "cyan"))
        print_lines(indented(wrapped(text, out.width - indent), indent))


def print_result(position: Position) -> None:
    game, scores = position._session.game, position.scores
    if breakdown := position.breakdown:
        table = Table("Score" if position.over else "Score so far", box=box.SIMPLE_HEAD)
        for seat in range(game.players):
            table.add_column(seat_name(seat), justify="right")
        for name, points in breakdown.items():
            table.add_row(plain(game.model.scoring.label_of(name)), *map(str, points))
        table.add_row("Total", *map(str, scores), style="bold")
        out.print(table)
    if position.over:
        winners = [seat_name(seat) for seat in position.winners]
        verdict = (
            f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}." if winners else "Nobody wins."
        )
        is_by_tie_break = breakdown and len(winners) < scores.count(max(scores)) and winners
        verdict = "The game is a draw." if len(winners) == game.players > 1 else verdict
        out.print(plain(verdict + (" A tie-break decided it." if is_by_tie_break else ""), "bold green"))
