"""What `train` has learnt, and the file that holds it. The file is only names and numbers."""

from __future__ import annotations

import base64
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulewright.diagnostics import RulesError, Span
from rulewright.packs.files import read_text, shown

Floats = NDArray[np.float32]

UNITS = 16
OPPONENTS, WIN = "(opponents)", "(win)"
_FORMAT = 1
_LARGEST_FILE = 50_000_000
_LARGEST_NUMBER = 2**30
_FINEST, _COARSEST = -12, -2
"""The exponents of two by which a stored row's bytes can be multiplied."""


@dataclass(frozen=True, eq=False)
class Expert:
    """A value network; `core/network.py` has its form. It foretells the points that are still to come."""

    factors: tuple[str, ...] = ()
    weights: Floats = field(default_factory=lambda: np.zeros((0, 2 * UNITS), np.float32))
    """A row for each factor."""
    heads: dict[str, Floats] = field(default_factory=dict)
    """The weight of each unit in each thing that it foretells: a scoring line, `OPPONENTS` and `WIN`."""
    spread: float = 1
    """How far scores lie apart, in points. A win is worth a multiple of it."""
    rules: str = ""
    """The fingerprint of those that it was last trained for."""
    players: tuple[int, ...] = ()
    games: int = 0

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.factors)}

    def as_text(self) -> str:
        """A row is an exponent and then a byte for each weight, in Base64."""
        largest = np.maximum(np.abs(self.weights).max(axis=1, initial=0), 2.0**_FINEST)
        exponents = np.clip(np.ceil(np.log2(largest / 127)), _FINEST, _COARSEST)[:, None]
        rows = np.hstack([exponents, np.clip(np.round(self.weights / 2**exponents), -127, 127)]).astype(np.int8)
        factors = {name: base64.b64encode(row.tobytes()).decode() for name, row in zip(self.factors, rows, strict=True)}
        data = {
            "rulewright_expert": _FORMAT,
            "rules": self.rules,
            "players": self.players,
            "games": self.games,
            "spread": round(self.spread, 3),
            "heads": {name: " ".join(f"{weight:.4f}" for weight in head) for name, head in self.heads.items()},
            "factors": dict(sorted(factors.items())),
        }
        return json.dumps(data, indent=0, ensure_ascii=False) + "\n"

    @classmethod
    def from_text(cls, text: str) -> Expert:
        """Raises `ValueError` if it is not what `as_text` gives."""
        try:
            return cls._from_data(json.loads(text))
        except (KeyError, TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError from error

    @classmethod
    def _from_data(cls, data: Any) -> Expert:
        packed = b"".join(base64.b64decode(row, validate=True) for row in data["factors"].values())
        rows = np.frombuffer(packed, np.int8).reshape(len(data["factors"]), 2 * UNITS + 1).astype(np.float32)
        heads = {name: np.array(head.split(), np.float64).reshape(UNITS) for name, head in data["heads"].items()}
        numbers = [spread := float(data["spread"]), *(weight for head in heads.values() for weight in head)]
        if data["rulewright_expert"] != _FORMAT or spread <= 0 or not all(abs(n) < _LARGEST_NUMBER for n in numbers):
            raise ValueError
        weights = np.ldexp(rows[:, 1:], np.clip(rows[:, :1], _FINEST, _COARSEST).astype(int))
        players, floats = (
            tuple(map(int, data["players"])),
            {name: one.astype(np.float32) for name, one in heads.items()},
        )
        return cls(tuple(data["factors"]), weights, floats, spread, str(data["rules"]), players, int(data["games"]))

    @classmethod
    def read(cls, path: Path) -> Expert:
        try:
            return cls.from_text(read_text(path, _LARGEST_FILE))
        except ValueError:
            message = "This is not an expert that this version of `rulewright train` wrote, or it is damaged."
            hint = "Move it out of the pack, or replace it by `rulewright train --afresh`."
            raise RulesError.at(Span.of_file(shown(path)), "unreadable-file", message, hint) from None
