"""Evens out the directions in which positions differ.

Hundreds of factors rise together as a game goes on. A plain gradient step would overshoot along those few directions,
or else be too small to learn anything along the others, which are what tells one move from another.
"""

import numpy as np

from rulewright.training.episodes import Floats
from rulewright.training.positions import Positions

_DIRECTIONS = 32
_LEAST = 4
"""Times the noise. What could be learnt along a direction in which positions differ less is drowned in that."""
_ROUNDS = 2


class Whitening:
    def __init__(self) -> None:
        self._directions: Floats = np.zeros((0, 0), np.float32)
        self._cuts: Floats = np.zeros((0, 1), np.float32)
        self.least = 1.0
        """The mean square of the positions along the weakest of the directions. All are brought down to that."""

    def fit(self, positions: Positions, factors: int, noise: float, random: np.random.Generator) -> None:
        """Find the principal directions by subspace iteration, from the last ones."""
        count, last = max(min(_DIRECTIONS, factors // 2), 1), self._directions
        directions = random.normal(0, 0.01, (factors, count)).astype(np.float32)
        directions[: len(last), : last.shape[1]] += last
        for _ in range(_ROUNDS):
            directions = np.linalg.qr(positions.transposed_times(positions.times(directions)))[0]
        along = positions.times(directions).astype(np.float64)
        squares, turn = np.linalg.eigh(along.T @ along / len(positions))
        self.least = float(max(squares[0], squares[-1] * 1e-5, _LEAST * noise, 0.02))
        self._directions = (directions @ turn).astype(np.float32)
        self._cuts = (1 - self.least / np.maximum(squares, self.least))[:, None].astype(np.float32)

    def __call__(self, gradient: Floats) -> Floats:
        evened, known = gradient.copy(), len(self._directions)
        evened[:known] -= self._directions @ (self._cuts * (self._directions.T @ gradient[:known]))
        return evened / self.least
