"""Sets a pack's strategies against each other, and against its best bot."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from rulewright.bots import best_bot, bots_of
from rulewright.bots.expert_files import nearest_expert
from rulewright.lab.aggregates import Tally
from rulewright.lab.plan import Plan
from rulewright.lab.statistics import wilson_interval


@dataclass
class Match:
    """Between two bots, which take the sides in turn; or in a solo or co-operative game, of one in every seat."""

    bots: tuple[str, ...]
    plan: Plan
    tests: int
    tally: Tally = field(default_factory=Tally)

    @property
    def rate(self) -> float:
        """The first bot's share of the wins, or its win rate if it has no opponent."""
        if len(self.bots) == 1:
            return self.tally.seat_rate(0)
        own, theirs = (sum(wins for (_, name), wins in self.tally.wins.items() if name == bot) for bot in self.bots)
        return own / (own + theirs) if own + theirs else 0.5

    @property
    def bounds(self) -> tuple[float, float]:
        return wilson_interval(self.rate, self.tally.finished, self.tests)

    @property
    def label(self) -> str:
        return " against ".join(self.bots)

    @property
    def scores(self) -> list[float]:
        return [self.tally.bot_score(bot) for bot in self.bots]

    @property
    def sentence(self) -> str:
        (low, high), rate, first, last = self.bounds, self.rate, self.bots[0], self.bots[-1]
        if len(self.bots) == 1:
            return f"{first} wins {rate:.0%} of games ({low:.0%} to {high:.0%}), and scores {self.scores[0]:,.1f}."
        if rate < 0.5:
            first, last, rate, low, high = last, first, 1 - rate, 1 - high, 1 - low
        verb = "beats" if low > 0.5 else "is not told apart from"
        return f"{first} {verb} {last}, with {rate:.0%} of the wins ({low:.0%} to {high:.0%})."

    def to_json(self) -> dict[str, object]:
        low, high = self.bounds
        found = {"bots": [*self.bots], "games": self.tally.finished, "mean_scores": self.scores}
        return {**found, "win_rate": self.rate, "low": low, "high": high}


def matches_of(plan: Plan) -> list[Match]:
    game = plan.rules[0].game
    strategies, best = [name for name in bots_of(game) if name in game.model.strategies], best_bot(game)
    pairings = [*combinations([*strategies, best], 1 if plan.is_one_side else 2)] if strategies else []
    experts = [nearest_expert(game) if best == "expert" else None]
    unwatched = replace(plan, watches=False, keeps_outcomes=False, experts=experts)
    return [Match(bots, replace(unwatched, seatings=_seatings(plan, bots)), len(pairings)) for bots in pairings]


def _seatings(plan: Plan, bots: Sequence[str]) -> list[tuple[str, ...]]:
    side_of = {seat: side for side, seats in enumerate(plan.sides) for seat in seats}
    seats = range(plan.players)
    return [tuple(bots[(side_of[seat] + turn) % len(bots)] for seat in seats) for turn in range(len(bots))]
