"""How `expert` judges a position: by a network in place of hints. It searches as `greedy` does."""

import threading
import zlib
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from rulewright.bots.evaluation import Evaluation, Ranked, opponents_of, scoring_lines, win_share
from rulewright.bots.weights import BIASES, UNIT_WEIGHT, UNITS, Expert
from rulewright.engine import NETWORK_POINT, Criteria, Game, Network, State, Term

POINT = 1000
"""What one point is worth to a judge."""
_SURE_WIN = 9
_STRENGTH_POINT = 8
_ONE = 2**NETWORK_POINT


class FactorTable:
    """The factors of each feature that has come up in one game, as a sparse matrix."""

    def __init__(self, game: Game) -> None:
        self._space, self._lines = game.features, [line.id for line in scoring_lines(game.model)]
        self.columns: dict[str, int] = {}
        self._starts, self._indices, self._strengths = [0], list[int](), list[int]()
        self.marks: list[int] = []
        """For each feature, a number that is the same in every process."""
        self._lock = threading.Lock()

    def rows(self, start: int, stop: int) -> csr_array:
        """The strengths are whole numbers of 256ths."""
        with self._lock:
            for number in range(len(self.marks), stop):
                factors = self._space.factors(number, self._lines)
                self._indices += [self.columns.setdefault(name, len(self.columns)) for name in factors]
                self._strengths += [round(strength * 2**_STRENGTH_POINT) for strength in factors.values()]
                self._starts.append(len(self._indices))
                self.marks.append(zlib.crc32("".join(factors).encode(errors="replace")) >> 1)
            first, last = self._starts[start], self._starts[stop]
            parts = (
                self._strengths[first:last],
                self._indices[first:last],
                np.array(self._starts[start : stop + 1]) - first,
            )
            return csr_array(parts, (stop - start, len(self.columns)), np.float64)

    def matrix(self) -> csr_array:
        """With the real strengths."""
        return csr_array(self.rows(0, len(self._space)) / 2**_STRENGTH_POINT, dtype=np.float32)


factor_table_of = lru_cache(maxsize=8)(FactorTable)


class LearntEvaluation(Evaluation):
    """The points as they stand, and those that the network sees coming."""

    tries = 16, 4

    def __init__(self, game: Game, expert: Expert) -> None:
        super().__init__(game)
        self.advice = []
        self.expert, self.lines, self._table = expert, scoring_lines(game.model), factor_table_of(game)
        self._weights = np.vstack([np.round(expert.weights.astype(np.float64) * _ONE), np.zeros(2 * UNITS)])
        self._weight_rows = np.zeros(0, int)
        biases, unit_weight = [round(float(one) * _ONE) for one in BIASES], round(UNIT_WEIGHT * POINT * expert.spread)
        self._network = Network(game.features.vocabulary, self._rows, biases, unit_weight)

    def _rows(self, start: int, stop: int) -> bytes:
        """All the numbers are whole, so the sums are exact. A factor that was never learnt has no weight."""
        factors, known = self._table.rows(start, stop), self._weight_rows
        if len(known) < factors.shape[1]:
            new = [self.expert.row_of.get(name, -1) for name in [*self._table.columns][len(known) :]]
            known = self._weight_rows = np.append(known, new)
        by_weight = csr_array(
            (factors.data, known[factors.indices] % len(self._weights), factors.indptr),
            (stop - start, len(self._weights)),
        )
        rows = (by_weight @ self._weights).astype(np.int64) >> _STRENGTH_POINT
        return np.column_stack([rows, self._table.marks[start:stop]]).astype(np.int32).tobytes()

    def criteria(self, seat: int, ranked: Ranked) -> Criteria:
        model, opponents = self.game.model, opponents_of(self.game.model, seat)
        terms = [Term(line, seat, POINT) for line in self.lines]
        for other in opponents:
            theirs = self.lines if other < model.players else model.scoring.lines.values()
            terms += [Term(line, other, -POINT) for line in theirs]
        return self.game.criteria(seat, terms, len(opponents), ranked, self._network)

    def standing(self, state: State, seat: int) -> tuple[int, float, float]:
        """The seat's points, its opponents' mean, and its share of the win."""
        values, count = self.judge(state, seat).term_values(), len(self.lines)
        opposing = sum(values[count:]) / max(len(opponents_of(self.game.model, seat)), 1)
        return sum(values[:count]), opposing, win_share(state, seat) if state.over else 0

    def final_worth(self, state: State, seat: int) -> int:
        """Where winning is all, a win that is sure must beat whatever the network may hope for."""
        own, opposing, share = self.standing(state, seat)
        share += _SURE_WIN * (share == 1 and not self.lines)
        return round(POINT * (own - opposing + self.expert.spread * share))


learnt_evaluation = lru_cache(maxsize=8)(LearntEvaluation)
