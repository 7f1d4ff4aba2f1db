"""How `expert` judges a position: by a network in place of hints. It searches as `greedy` does."""

import sys
import zlib
from array import array
from functools import cache, lru_cache, partial

from rulewright.bots.evaluation import Evaluation, Ranked, opponents_of, scoring_lines, win_share
from rulewright.bots.weights import BIASES, UNIT_WEIGHT, Expert
from rulewright.engine import NETWORK_POINT, Criteria, Game, Network, State, Term

POINT = 1000
"""What one point is worth to a judge."""
FULL_STRENGTH = 256
_SURE_WIN = 9
_ONE = 2**NETWORK_POINT


class FactorTable:
    """The factors of each feature that has come up in one game."""

    def __init__(self, game: Game) -> None:
        self._space, self._lines = game.features, [line.id for line in scoring_lines(game.model)]
        self.spelling_of = cache(self._spelling_of)

    def _spelling_of(self, feature: int) -> tuple[int, dict[str, int]]:
        """A number for it that is the same in every process, and the strength of each of its factors."""
        factors = self._space.factors(feature, self._lines)
        strengths = {sys.intern(name): round(strength * FULL_STRENGTH) for name, strength in factors.items()}
        return zlib.crc32("".join(factors).encode(errors="replace")) >> 1, strengths

    def strengths(self) -> list[dict[str, int]]:
        """For each feature."""
        return [self.spelling_of(feature)[1] for feature in range(len(self._space))]


factor_table_of = lru_cache(maxsize=8)(FactorTable)


def _whole_weights(expert: Expert, factor: str) -> bytes:
    return array("q", [round(weight * _ONE) for weight in expert.weights_of(factor)]).tobytes()


class LearntEvaluation(Evaluation):
    """The points as they stand, and those that the network sees coming."""

    tries = 16, 4

    def __init__(self, game: Game, expert: Expert) -> None:
        super().__init__(game)
        self.advice = []
        self.expert, self.lines = expert, scoring_lines(game.model)
        spelling_of, weights_of = factor_table_of(game).spelling_of, cache(partial(_whole_weights, expert))
        biases, unit_weight = [round(one * _ONE) for one in BIASES], round(UNIT_WEIGHT * POINT * expert.spread)
        self._network = Network(game.features.vocabulary, spelling_of, weights_of, biases, unit_weight)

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
