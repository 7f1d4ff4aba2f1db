"""The positions of some episodes, as a matrix with a column for each factor."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from rulewright.training.episodes import Episode, Floats


class Positions:
    """Only the changes from move to move are stored, so a product with it is a running sum of products with those."""

    def __init__(self, episodes: Sequence[Episode], factors: int) -> None:
        parts = [one.changes for one in episodes]
        lengths = np.concatenate([[0], *(np.diff(part.indptr) for part in parts)])
        arrays = np.concatenate([part.data for part in parts]), np.concatenate([part.indices for part in parts])
        self._changes = csr_array((*arrays, lengths.cumsum()), (len(lengths) - 1, factors))
        self._stops = np.cumsum([part.shape[0] for part in parts])[:-1]

    def __len__(self) -> int:
        return int(self._changes.shape[0])

    def by_episode(self, by_position: Floats) -> list[Floats]:
        return np.split(by_position, self._stops)

    def times(self, by_factor: Floats) -> Floats:
        return np.vstack([part.cumsum(axis=0) for part in self.by_episode(self._changes @ by_factor)])

    def transposed_times(self, by_position: Floats) -> Floats:
        from_here_on = np.vstack([part[::-1].cumsum(axis=0)[::-1] for part in self.by_episode(by_position)])
        return np.asarray(self._changes.T @ from_here_on)
