"""One row for each game, as CSV or JSON Lines. Rows go to disk as they come, and the file appears when it is whole."""

import csv
import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from rulewright.diagnostics import RulesError, printable
from rulewright.engine.observation import seat_id
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.playing import WIN_UNITS, GameResult
from rulewright.packs.files import read_text, write_text
from rulewright.packs.overwriting import Output

SUFFIXES = (".csv", ".jsonl")


@contextmanager
def row_file(output: Output) -> Iterator[Callable[[Plan, list[GameResult]], None]]:
    """Gives a function that writes the games of one seed."""
    with output.draft() as draft:
        with draft.open("w", encoding="utf-8", newline="") as stream:
            yield partial(_write_csv if draft.suffix.lower() == ".csv" else _write_json, stream)
        checksum = _checksum(draft)
    with suppress(RulesError):  # without its record, the file is merely not replaced next time
        write_text(_record_of(output.path), checksum)


def is_untouched(path: Path) -> bool:
    return read_text(_record_of(path)) == _checksum(path)


def _record_of(path: Path) -> Path:
    """A signature among the rows would trip up the programs that read them, so it is kept in a hidden file."""
    return path.with_name(f".{path.name}.rulewright")


def _checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _write_json(stream: TextIO, plan: Plan, outcomes: list[GameResult]) -> None:
    stream.writelines(json.dumps(_row(*game)) + "\n" for game in zip(plan.rules, outcomes, strict=True))


def _write_csv(stream: TextIO, plan: Plan, outcomes: list[GameResult]) -> None:
    table = csv.DictWriter(stream, _columns(plan))
    if outcomes[0].number == 0:
        table.writeheader()
    table.writerows(_cells(*game) for game in zip(plan.rules, outcomes, strict=True))


def _row(rules: RuleVariant, outcome: GameResult) -> dict[str, Any]:
    row: dict[str, Any] = {"game": outcome.number + 1, "seed": outcome.seed}
    if rules.name:
        row["rules"] = rules.name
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
    rivals = {name: {"win": one.share / WIN_UNITS, "score": one.score} for name, one in outcome.rivals.items()}
    return row | {"error": None, "first": seat_id(outcome.first), **lengths, "seats": seats, "automata": rivals}


def _columns(plan: Plan) -> list[str]:
    lines = dict.fromkeys(f"line_{line}" for rules in plan.rules for line in rules.model.scoring.lines)
    own = ["bot", "win", "score", *lines, "cards"]
    shared = ["game", "seed", *["rules"] * (len(plan.rules) > 1), "error", "first", "turns", "choices", "lead_changes"]
    rivals = dict.fromkeys(one.id for rules in plan.rules for one in rules.model.automata if one.competes)
    seats = [f"{seat_id(seat)}_{name}" for seat in range(plan.players) for name in own]
    return shared + seats + [f"{rival}_{name}" for rival in rivals for name in ("win", "score")]


def _cells(rules: RuleVariant, outcome: GameResult) -> dict[str, Any]:
    row, components = _row(rules, outcome), rules.model.components
    for number, seat in enumerate(row.pop("seats")):
        seat |= {f"line_{line}": points for line, points in seat.pop("lines", {}).items()}
        seat["cards"] = " | ".join(components[card].label for card in seat.get("cards", ()))
        row |= {f"{seat_id(number)}_{name}": value for name, value in seat.items()}
    for rival, result in row.pop("automata", {}).items():
        row |= {f"{rival}_{name}": value for name, value in result.items()}
    return {name: _escaped_for_spreadsheets(value) if isinstance(value, str) else value for name, value in row.items()}


def _escaped_for_spreadsheets(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = " ".join(printable(text).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
