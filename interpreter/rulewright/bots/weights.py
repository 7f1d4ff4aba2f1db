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
from rulewright.engine import NETWORK_POINT
from rulewright.packs.files import read_text, shown

Floats = NDArray[np.float32]

UNITS, UNIT_WEIGHT = 16, 0.25
_CLOCKS = ((2, -2), (2, -3), (2, -6), (3, -3.5), (0, 2), (-1, 3), (-4, 6), (-10, 12))
"""Most things are worth more at one stage of a game than at another. So the last few gates are taught to tell the time:
each is to be the first number, plus the second times the share of the game that has been played."""
CLOCK_SLOPES = np.array([slope for _, slope in _CLOCKS], np.float32)
BIASES = np.array([*[0] * UNITS, *[1] * (UNITS - len(_CLOCKS)), *(start for start, _ in _CLOCKS)], np.float32)
"""The other gates start open, so that the network starts as a linear one."""
_FORMAT = 1
_LARGEST_FILE = 50_000_000
_LARGEST_NUMBER = 2**41
_FINEST, _COARSEST = -NETWORK_POINT, -4
"""The exponents of two by which a stored row's bytes can be multiplied."""


@dataclass(frozen=True, eq=False)
class Expert:
    """A value network; `core/network.py` has its form. It foretells how much a standing will still rise."""

    factors: tuple[str, ...] = ()
    weights: Floats = field(default_factory=lambda: np.zeros((0, 2 * UNITS), np.float32))
    """A row for each factor."""
    spread: float = 1
    """How far scores lie apart, in points. The network counts in spreads, and a win is worth one."""
    moves: float = 1
    """How many a player makes in a game."""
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
            "moves": round(self.moves, 1),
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
        spread, moves, players = float(data["spread"]), float(data["moves"]), tuple(map(int, data["players"]))
        if data["rulewright_expert"] != _FORMAT or not all(0 < number < _LARGEST_NUMBER for number in (spread, moves)):
            raise ValueError
        weights = np.ldexp(rows[:, 1:], np.clip(rows[:, :1], _FINEST, _COARSEST).astype(int))
        return cls(tuple(data["factors"]), weights, spread, moves, str(data["rules"]), players, int(data["games"]))

    @classmethod
    def read(cls, path: Path) -> Expert:
        try:
            return cls.from_text(read_text(path, _LARGEST_FILE))
        except ValueError:
            message = "This is not an expert that this version of `rulewright train` wrote, or it is damaged."
            hint = "Move it out of the pack, or replace it by `rulewright train --afresh`."
            raise RulesError.at(Span.of_file(shown(path)), "unreadable-file", message, hint) from None
