"""Temporal-difference learning, TD(λ), of the network that `core/network.py` describes.

After each of a seat's moves the network foretells the points that are still to come in each scoring line, those of the
opponents, and the chance of winning. It is nudged towards what it foretold after the later moves, and at last towards
the result. Telling the lines apart draws more from each game than its one result would give.
"""

from collections import deque
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from rulewright.bots.expert import BIASES
from rulewright.bots.weights import OPPONENTS, UNITS, WIN, Expert, Floats
from rulewright.training.positions import Positions
from rulewright.training.self_play import Episode, Experience
from rulewright.training.whitening import Whitening

_LAMBDA = 0.7
_REMEMBERED_EPISODES = 1500
_EPISODES_A_STEP = 16
_STEPS_AN_EPISODE = 1.0
_RATE, _RATE_OF_HEADS = 0.1, 0.02
_DECAY = 0.0001
_RIDGE = 0.1
_EPISODES_FOR_WHITENING, _STEPS_BETWEEN_FITS = 200, 300
_AVERAGING = 0.05
_LARGEST_ERROR = 3
"""In spreads. A freak result counts as no more."""
_IMPORTANCE = {OPPONENTS: 0.3, WIN: 0.5}
"""Of the errors of these heads, against those of a scoring line."""
_SPREAD_MEMORY = 0.95


class _Parameters:
    """An array that is being learnt. What is played with and stored is its running mean, which is steadier."""

    def __init__(self, values: Floats) -> None:
        self.values, self.average, self._steps = values.copy(), values.copy(), 0

    def add_rows(self, rows: Floats) -> None:
        self.values, self.average = np.vstack([self.values, rows]), np.vstack([self.average, rows])

    def move(self, step: Floats, decay: float = 0) -> None:
        self._steps += 1
        self.values *= 1 - decay
        self.values += step
        self.average += (self.values - self.average) * max(_AVERAGING, 4 / (self._steps + 3))


class Learner:
    def __init__(self, start: Expert, seed: int) -> None:
        self._start, self._random = start, np.random.default_rng(seed)
        self._rows, self._weights = dict(start.row_of), _Parameters(start.weights)
        self._head_names: list[str] = []
        self._heads = _Parameters(np.zeros((0, UNITS), np.float32))
        self._whitening, self._steps, self._next_fit = Whitening(), 0, 0
        self._episodes: deque[Episode] = deque(maxlen=_REMEMBERED_EPISODES)
        self._spread, self._games, self._steps_due = start.spread, start.games, 0.0

    @property
    def expert(self) -> Expert:
        in_points = self._heads.average * self._scales(self._spread)[:, None]
        heads = dict(zip(self._head_names, in_points, strict=True)) or self._start.heads
        weights = self._weights.average.copy()
        return replace(
            self._start, factors=tuple(self._rows), weights=weights, heads=heads, spread=self._spread, games=self._games
        )

    def learn(self, experience: Experience, pace: float) -> None:
        """`pace` scales the learning rate."""
        self._games += experience.games
        if not experience.episodes:
            return
        rows = np.array([self._rows.setdefault(name, len(self._rows)) for name in experience.factors], np.int32)
        self._weights.add_rows(np.zeros((len(self._rows) - len(self._weights.values), 2 * UNITS), np.float32))
        for changes, standings in experience.episodes:
            renumbered = csr_array((changes.data, rows[changes.indices], changes.indptr), (changes.shape[0], 2**30))
            self._episodes.append(Episode(renumbered, standings))
        self._measure_spread(experience)
        if not self._head_names:
            self._make_heads([*experience.heads])
        self._steps_due += _STEPS_AN_EPISODE * len(experience.episodes)
        while self._steps_due >= 1:
            self._steps_due -= 1
            if self._steps >= self._next_fit:
                sample = Positions(self._drawn(_EPISODES_FOR_WHITENING), len(self._rows))
                self._whitening.fit(sample, len(self._rows), self._random)
                self._next_fit += min(self._steps + 10, _STEPS_BETWEEN_FITS)
            self._step(self._drawn(_EPISODES_A_STEP), pace)
            self._steps += 1

    def _drawn(self, count: int) -> list[Episode]:
        return [self._episodes[at] for at in self._random.integers(len(self._episodes), size=count)]

    def _measure_spread(self, experience: Experience) -> None:
        """Of the final scores, or of the points that are still to come if that is more."""
        scores = np.array([one.score for one in experience.episodes])
        to_come = np.concatenate([one.points[-1] - one.points for one in experience.episodes])
        spread = max(float(scores.std()), float(to_come.std()), 0.5)
        memory = _SPREAD_MEMORY if self._head_names or self._start.heads else 0
        self._spread = memory * self._spread + (1 - memory) * spread

    def _make_heads(self, names: list[str]) -> None:
        """They count in spreads. Random ones make the units differ; one for a new line of a learnt game is small."""
        self._head_names, known, size = names, self._start.heads, max(len(names), UNITS)
        heads = np.linalg.qr(self._random.normal(size=(size, size)))[0][: len(names), :UNITS] * (0.1 if known else 1)
        for row, (name, scale) in enumerate(zip(names, self._scales(self._start.spread), strict=True)):
            heads[row] = known[name] / scale if name in known else heads[row]
        self._heads.add_rows(heads.astype(np.float32))

    def _scales(self, spread: float) -> Floats:
        return np.array([1 if name == WIN else spread for name in self._head_names], np.float32)

    def _step(self, episodes: list[Episode], pace: float) -> None:
        weights, heads, scales = self._weights.values, self._heads.values, self._scales(self._spread)
        positions = Positions(episodes, len(weights))
        sums = positions.times(weights) + BIASES
        values, gates = sums[:, :UNITS], np.maximum(sums[:, UNITS:], 0)
        units = values * gates
        errors = np.vstack([*map(_errors, episodes, positions.by_episode(units @ heads.T * scales))]) / scales
        importance = np.array([_IMPORTANCE.get(name, 1) for name in self._head_names], np.float32)
        errors = np.clip(errors, -_LARGEST_ERROR, _LARGEST_ERROR) / len(positions)
        # Each step is divided by how much it could change the errors, as in the Gauss-Newton method.
        by_unit, leverage = errors * importance @ heads, np.linalg.norm(heads * np.sqrt(importance)[:, None], 2) ** 2
        by_sum = np.hstack([by_unit * gates, by_unit * values * (gates > 0)])
        reach = leverage * float(np.mean(gates**2 + values**2)) + 1e-6
        step = self._whitening(positions.transposed_times(by_sum)) * (_RATE * pace / reach)
        self._weights.move(step, _DECAY * pace)
        mixing = units.T @ units / len(positions)
        mixing += np.eye(UNITS) * _RIDGE * (np.trace(mixing) / UNITS + 1)
        self._heads.move(np.linalg.solve(mixing, units.T @ errors).T * (_RATE_OF_HEADS * pace))


def _errors(episode: Episode, foretold: Floats) -> Floats:
    """For each position, its λ-return less what was foretold."""
    totals = episode.standings.copy()
    totals[:-1] += foretold
    errors: Floats = _discounts(len(foretold)) @ np.diff(totals, axis=0)
    return errors


@cache
def _discounts(count: int) -> Floats:
    later = np.arange(count)[None, :] - np.arange(count)[:, None]
    discounts: Floats = np.triu(_LAMBDA ** np.maximum(later, 0)).astype(np.float32)
    return discounts
