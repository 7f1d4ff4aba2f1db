"""What `train` has learnt, and the file that holds it. The file is only names and numbers."""

from __future__ import annotations

import base64
import json
import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rulewright.diagnostics import RulesError, Span
from rulewright.engine import NETWORK_POINT
from rulewright.packs.files import read_text, shown

UNITS, UNIT_WEIGHT = 16, 0.25
ROW_LENGTH = 2 * UNITS
_CLOCKS = ((2, -2), (2, -3), (2, -6), (3, -3.5), (0, 2), (-1, 3), (-4, 6), (-10, 12))
"""Most things are worth more at one stage of a game than at another. So the last few gates are taught to tell the time:
each is to be the first number, plus the second times the share of the game that has been played."""
CLOCK_SLOPES = tuple(slope for _, slope in _CLOCKS)
BIASES = (*[0] * UNITS, *[1] * (UNITS - len(_CLOCKS)), *(start for start, _ in _CLOCKS))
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
    weights: array[float] = field(default_factory=lambda: array("f"))
    """A row for each factor, one after another."""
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

    def weights_of(self, factor: str) -> Sequence[float]:
        """A factor that was never learnt has none."""
        row = self.row_of.get(factor)
        return () if row is None else self.weights[row * ROW_LENGTH : (row + 1) * ROW_LENGTH]

    def as_text(self) -> str:
        data = {
            "rulewright_expert": _FORMAT,
            "rules": self.rules,
            "players": self.players,
            "games": self.games,
            "spread": round(self.spread, 3),
            "moves": round(self.moves, 1),
            "factors": {name: _packed(self.weights_of(name)) for name in sorted(self.factors)},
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
        spread, moves, players = float(data["spread"]), float(data["moves"]), tuple(map(int, data["players"]))
        if data["rulewright_expert"] != _FORMAT or not all(0 < number < _LARGEST_NUMBER for number in (spread, moves)):
            raise ValueError
        weights = array("f")
        for row in data["factors"].values():
            weights.fromlist(_unpacked(row))
        return cls(tuple(data["factors"]), weights, spread, moves, str(data["rules"]), players, int(data["games"]))

    @classmethod
    def read(cls, path: Path) -> Expert:
        try:
            return cls.from_text(read_text(path, _LARGEST_FILE))
        except ValueError:
            message = "This is not an expert that this version of `rulewright train` wrote, or it is damaged."
            hint = "Move it out of the pack, or replace it by `rulewright train --afresh`."
            raise RulesError.at(Span.of_file(shown(path)), "unreadable-file", message, hint) from None


def _packed(row: Sequence[float]) -> str:
    """An exponent and then a byte for each weight, in Base64."""
    largest = max(*map(abs, row), 2.0**_FINEST)
    exponent = min(max(math.ceil(math.log2(largest / 127)), _FINEST), _COARSEST)
    numbers = [min(max(round(math.ldexp(weight, -exponent)), -127), 127) for weight in row]
    return base64.b64encode(array("b", [exponent, *numbers])).decode()


def _unpacked(text: str) -> list[float]:
    numbers = array("b", base64.b64decode(text, validate=True))
    if len(numbers) != 1 + ROW_LENGTH:
        raise ValueError
    scale = 2.0 ** min(max(numbers[0], _FINEST), _COARSEST)
    return [scale * number for number in numbers[1:]]
