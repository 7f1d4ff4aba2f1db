"""One row for each game, as CSV or JSON Lines. Rows go to disk as they come, and the file appears when it is whole."""

from __future__ import annotations

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from rulewright.diagnostics import printable
from rulewright.engine.observation import seat_id
from rulewright.lab.batches import CompiledPlan
from rulewright.lab.playing import WIN_UNITS, GameResult
from rulewright.packs.files import atomic_write

SUFFIXES = (".csv", ".jsonl")


class RowWriter:
    def __init__(self, stream: TextIO, is_csv: bool) -> None:
        self.stream, self.is_csv = stream, is_csv
        self.table: csv.DictWriter[str] | None = None

    def __call__(self, compiled: CompiledPlan, outcomes: list[GameResult]) -> None:
        for version, outcome in enumerate(outcomes):
            row = _row(compiled, version, outcome)
            if not self.is_csv:
                self.stream.write(json.dumps(row) + "\n")
                continue
            cells = _cells(row, compiled, version)
            if self.table is None:
                self.table = csv.DictWriter(self.stream, _columns(compiled))
                self.table.writeheader()
            self.table.writerow(cells)


@contextmanager
def row_file(path: Path) -> Iterator[RowWriter]:
    with atomic_write(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        yield RowWriter(stream, is_csv=path.suffix.lower() == ".csv")


def _row(compiled: CompiledPlan, version: int, outcome: GameResult) -> dict[str, Any]:
    row: dict[str, Any] = {"game": outcome.number + 1, "seed": outcome.seed}
    if len(compiled.games) > 1:
        row["rules"] = compiled.plan.rules[version].name
    if (stats := outcome.stats) is None:
        fault = outcome.fault[0]
        return row | {"error": f"{fault.span}: {fault.message}", "seats": [{"bot": bot} for bot in outcome.bots]}
    in_order = sorted(stats.taken, key=lambda taken: (stats.taken[taken], taken))
    seats = [
        {
            "bot": bot,
            "win": outcome.share(seat) / WIN_UNITS,
            "score": outcome.scores[seat],
            "lines": {line: points[seat] for line, points in outcome.lines.items()},
            "cards": [card for taker, card in in_order if taker == seat],
        }
        for seat, bot in enumerate(outcome.bots)
    ]
    lengths = {"turns": stats.turns, "choices": stats.choices, "lead_changes": stats.lead_changes}
    return row | {"error": None, **lengths, "seats": seats}


def _columns(compiled: CompiledPlan) -> list[str]:
    lines = dict.fromkeys(f"line_{line}" for game in compiled.games for line in game.model.scoring.lines)
    own = ["bot", "win", "score", *lines, "cards"]
    shared = ["game", "seed", *["rules"] * (len(compiled.games) > 1), "error", "turns", "choices", "lead_changes"]
    return shared + [f"{seat_id(seat)}_{name}" for seat in range(compiled.plan.players) for name in own]


def _cells(row: dict[str, Any], compiled: CompiledPlan, version: int) -> dict[str, Any]:
    components = compiled.games[version].model.components
    for number, seat in enumerate(row.pop("seats")):
        seat |= {f"line_{line}": points for line, points in seat.pop("lines", {}).items()}
        seat["cards"] = " | ".join(components[card].label for card in seat.get("cards", ()))
        row |= {f"{seat_id(number)}_{name}": value for name, value in seat.items()}
    return {name: _escaped_for_spreadsheets(value) if isinstance(value, str) else value for name, value in row.items()}


def _escaped_for_spreadsheets(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = " ".join(printable(text).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
