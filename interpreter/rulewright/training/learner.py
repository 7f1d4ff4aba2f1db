"""Temporal-difference learning, TD(λ), of the network that `core/network.py` describes.

After each of a seat's moves the network foretells how much its standing will still rise: its lead in points, and its
share of the win. It is nudged towards what it foretold after the later moves, and at last towards the result.
"""

import math
from array import array
from collections import deque
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from rulewright.bots.weights import BIASES, CLOCK_SLOPES, ROW_LENGTH, UNIT_WEIGHT, UNITS, Expert
from rulewright.training.episodes import Episode, Floats
from rulewright.training.positions import Positions
from rulewright.training.self_play import Experience
from rulewright.training.whitening import Whitening

_BIASES, _CLOCK_SLOPES = np.array(BIASES, np.float32), np.array(CLOCK_SLOPES, np.float32)
_LAMBDA = 0.7
_REMEMBERED_EPISODES, _EPISODES_A_STEP = 1500, 16
_RATE, _RATE_OF_CLOCKS, _DECAY = 0.15, 0.1, 0.0001
_EPISODES_FOR_WHITENING, _STEPS_BETWEEN_FITS = 200, 300
_LARGEST_ERROR = 3
"""In spreads. A freak result counts as no more."""
_AVERAGING = 0.05
"""How much the latest value counts in each running mean."""


class Learner:
    def __init__(self, start: Expert, seed: int) -> None:
        self._expert, self._random, self._rows = start, np.random.default_rng(seed), dict(start.row_of)
        self._weights: Floats = np.array(start.weights, np.float32).reshape(-1, ROW_LENGTH)
        self._mean_weights = self._weights.copy()
        self._episodes: deque[Episode] = deque(maxlen=_REMEMBERED_EPISODES)
        self._whitening, self._steps, self._next_fit = Whitening(), 0, 0
        self._noise = 0.3
        """The recent mean square of the errors."""

    @property
    def expert(self) -> Expert:
        """With the running mean of the weights, which is steadier."""
        return replace(self._expert, factors=tuple(self._rows), weights=array("f", self._mean_weights.tobytes()))

    def learn(self, experience: Experience, pace: float, steps_an_episode: int = 1) -> None:
        """`pace` scales the learning rate. Each step learns from some of the recent episodes, new or not.

        A solo game counts as two episodes, or else it would be learnt at half the speed.
        """
        self._take_in(experience)
        episodes = max(len(experience.episodes), 2 * experience.games) if experience.episodes else 0
        for _ in range(steps_an_episode * episodes):
            if self._steps >= self._next_fit:
                sample = Positions(self._drawn(_EPISODES_FOR_WHITENING), len(self._rows))
                self._whitening.fit(sample, len(self._rows), self._noise, self._random)
                self._next_fit += min(self._steps + 10, _STEPS_BETWEEN_FITS)
            self._weights *= 1 - _DECAY * pace
            self._weights += pace * self._step(self._drawn(_EPISODES_A_STEP))
            self._steps += 1
            self._mean_weights += (self._weights - self._mean_weights) * max(_AVERAGING, 4 / (self._steps + 3))

    def _take_in(self, experience: Experience) -> None:
        rows = np.array([self._rows.setdefault(name, len(self._rows)) for name in experience.factors], np.int32)
        more = (0, len(self._rows) - len(self._weights)), (0, 0)
        self._weights, self._mean_weights = np.pad(self._weights, more), np.pad(self._mean_weights, more)
        for episode in experience.episodes:
            changes = episode.changes
            renumbered = csr_array((changes.data, rows[changes.indices], changes.indptr), (changes.shape[0], 2**30))
            self._episodes.append(episode._replace(changes=renumbered))
        known = self._expert
        self._expert = replace(known, games=known.games + experience.games)
        if episodes := experience.episodes:
            to_come = np.concatenate([one.points[-1] - one.points for one in episodes])
            spread = max(float(np.std([one.score for one in episodes])), float(to_come.std()), 0.5)
            moves, share = (
                np.mean([len(one.progress) for one in episodes]),
                _AVERAGING if known.factors or self._steps else 1,
            )
            spread, moves = known.spread + share * (spread - known.spread), known.moves + share * (moves - known.moves)
            self._expert = replace(self._expert, spread=spread, moves=float(moves))

    def _drawn(self, count: int) -> list[Episode]:
        return [self._episodes[at] for at in self._random.integers(len(self._episodes), size=count)]

    def _step(self, episodes: list[Episode]) -> Floats:
        positions = Positions(episodes, len(self._weights))
        sums = positions.times(self._weights) + _BIASES
        values, gates = sums[:, :UNITS], np.maximum(sums[:, UNITS:], 0)
        foretold = positions.by_episode(UNIT_WEIGHT * (values * gates).sum(axis=1))
        errors = np.concatenate([*map(self._errors, episodes, foretold)]).clip(-_LARGEST_ERROR, _LARGEST_ERROR)
        self._noise += (float(np.mean(errors**2)) - self._noise) * _AVERAGING
        slopes = UNIT_WEIGHT * np.hstack([gates, values * (gates > 0)])
        # The step is divided by how much it could change the errors, as in the Gauss-Newton method.
        by_sum = slopes * errors[:, None] * (_RATE / max(float((slopes**2).sum(axis=1).mean()), 0.1))
        progress, clocks = np.concatenate([one.progress for one in episodes])[:, None], slice(-len(CLOCK_SLOPES), None)
        by_sum[:, clocks] += _RATE_OF_CLOCKS * (_CLOCK_SLOPES * progress + _BIASES[clocks] - sums[:, clocks])
        step = self._whitening(positions.transposed_times(by_sum / len(positions)))
        # When play changes, the whitening is out of date for a while. A step must not overshoot meanwhile.
        asked, made = float(np.vdot(by_sum, by_sum)), float(np.sum(positions.times(step) ** 2))
        return step * min(math.sqrt(asked / made), 1) if made else step

    def _errors(self, episode: Episode, foretold: Floats) -> Floats:
        """For each position, its λ-return less what was foretold."""
        points, opposing, win = episode.standings.T
        totals = (points - opposing) / self._expert.spread + win + np.append(foretold, np.float32(0))
        errors: Floats = _discounts(len(foretold)) @ np.diff(totals)
        return errors


@cache
def _discounts(count: int) -> Floats:
    later = np.arange(count)[None, :] - np.arange(count)[:, None]
    discounts: Floats = np.triu(_LAMBDA ** np.maximum(later, 0)).astype(np.float32)
    return discounts
