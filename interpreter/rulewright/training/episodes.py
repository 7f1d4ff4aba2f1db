"""Turns games into what the learner needs of them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from rulewright.bots.expert import FULL_STRENGTH, LearntEvaluation, factor_table_of
from rulewright.engine import Game, Policy, State

Floats = NDArray[np.float32]

_LONGEST_EPISODE = 300


class Episode(NamedTuple):
    """One seat's game: the position after each of its moves."""

    changes: csr_array
    """By factor, how each position differs from the one before. That is far sparser than the positions are."""
    standings: Floats
    """A `standing` for each position, and then for the end."""
    progress: Floats
    """For each position, the share of the game that had been played."""

    @property
    def points(self) -> Floats:
        """The seat's own, in each row."""
        return self.standings[:, 0]

    @property
    def score(self) -> float:
        return float(self.points[-1])


class Recorder(Policy):
    """Notes each seat's features where its move ends, which is where its search judges positions."""

    def __init__(self, state: State, evaluation: LearntEvaluation) -> None:
        self._state, self._evaluation, seats = state, evaluation, range(state.rules.players)
        self._judges = [evaluation.judge(state, seat) for seat in seats]
        self.moving: dict[int, tuple[int, int]] = {}
        """For each seat in the middle of a move: the game's length when it last thought, and when it last answered."""
        self.positions: list[list[list[int]]] = [[] for _ in seats]
        self.standings: list[list[tuple[float, ...]]] = [[] for _ in seats]
        """Each with the game's length after it."""

    def stops(self) -> bool:
        for seat, (thought_at, answered_at) in [*self.moving.items()]:
            if self._state.has_move_ended(seat, answered_at):
                del self.moving[seat]
                self.positions[seat].append(self._judges[seat].features(thought_at))
                self.note_standing(seat)
        return False

    def forget(self, seat: int) -> None:
        """What follows a wild move says nothing about the positions before it."""
        self.positions[seat], self.standings[seat] = [], []

    def note_standing(self, seat: int) -> None:
        self.standings[seat].append((*self._evaluation.standing(self._state, seat), self._state.length))


def episodes_of(game: Game, recorders: Sequence[Recorder]) -> tuple[list[Episode], list[str]]:
    """With the names of their columns. Of a very long game, only the end is kept."""
    seats = [seat for one in recorders for seat in zip(one.positions, one.standings, strict=True) if seat[0]]
    if not seats:
        return [], []
    changes, factors = _changes_by_factor(game, [positions[-_LONGEST_EPISODE:] for positions, _ in seats])
    tables = [np.array(standings[-_LONGEST_EPISODE - 1 :], np.float32) for _, standings in seats]
    parts = zip(changes, tables, strict=True)
    return [Episode(one, table[:, :-1], table[:-1, -1] / table[-1, -1]) for one, table in parts], factors


def _factor_matrix(game: Game) -> tuple[csr_array, list[str]]:
    """How strongly each feature has each factor, and the names of those."""
    rows = factor_table_of(game).strengths()
    columns = {name: column for column, name in enumerate(dict.fromkeys(chain.from_iterable(rows)))}
    strengths = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float32) / FULL_STRENGTH
    indices = np.fromiter(map(columns.__getitem__, chain.from_iterable(rows)), np.int32)
    return csr_array((strengths, indices, np.cumsum([0, *map(len, rows)])), (len(rows), len(columns))), [*columns]


def _changes_by_factor(game: Game, games: list[list[list[int]]]) -> tuple[list[csr_array], list[str]]:
    """The factors come in the order of their names, so the result does not depend on what this process saw before."""
    factors, names = _factor_matrix(game)
    positions, starts = [*chain.from_iterable(games)], np.cumsum([0, *map(len, games)])
    numbers = np.fromiter(chain.from_iterable(positions), np.int32)
    parts = np.ones(len(numbers), np.float32), numbers, np.cumsum([0, *map(len, positions)])
    features = csr_array(parts, (len(positions), factors.shape[0]))
    features.sum_duplicates()
    has_one_before = np.ones((len(positions), 1), np.float32)
    has_one_before[starts[:-1]] = 0
    changes = (features - (features[np.arange(len(positions)) - 1] * has_one_before).tocsr()) @ factors
    used = sorted(np.unique(changes.indices), key=names.__getitem__)
    (changes := changes[:, used]).sort_indices()
    return [changes[start:stop] for start, stop in pairwise(starts)], [names[column] for column in used]
