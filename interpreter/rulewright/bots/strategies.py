"""A bot that follows one of the pack's strategies."""

from collections.abc import Sequence

from rulewright.bots.evaluation import Evaluation, Ranked
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.lookahead import Intent
from rulewright.engine import Answer, Criteria, Judge, State
from rulewright.model.declarations import Routine, Strategy


class NoEvaluation(Evaluation):
    """All positions are worth the same, so what the preferences leave open is settled at random."""

    tries = 24, 8

    def criteria(self, seat: int, ranked: Ranked) -> Criteria:
        return self.game.criteria(seat, (), 0, ranked)

    def final_worth(self, state: State, seat: int) -> int:
        return 0


class StrategyBot(GreedyBot):
    """Of two moves it takes the better by the first preference that tells them apart, and else by the evaluation."""

    def __init__(self, seed: int, evaluation: Evaluation, strategy: Strategy) -> None:
        super().__init__(seed, evaluation)
        self._strategy = strategy
        self._ranked: Ranked = ()

    def intend(self, state: State, among: Sequence[Answer] = ()) -> list[Intent]:
        seat, preferences = state.chooser or 0, self._strategy.preferences
        counting = (one for one in preferences if one.condition is None or state.evaluate(one.condition)[seat])
        self._ranked = [(one.measure, one.sign) for one in counting]
        return super().intend(state, among)

    def judge(self, state: State, seat: int) -> Judge:
        return self.evaluation.judge(state, seat, self._ranked)

    def advice(self) -> Sequence[Routine]:
        return [*(formula for formula, _ in self._ranked), *self.evaluation.advice]
