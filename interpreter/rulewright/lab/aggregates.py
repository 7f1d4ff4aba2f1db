"""Running totals of the games played. `record` adds one game, and `merge` the totals of another batch.

They are integers, so the result does not depend on how the games were split among workers.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Self

from rulewright.lab.game_stats import BranchKey, GameStats
from rulewright.lab.metrics import Metric
from rulewright.lab.playing import WIN_UNITS, GameResult
from rulewright.model.declarations import Model

_MOST_FAULTS_KEPT = 3
_MOST_BINS = 2048


class Totals:
    """A dataclass whose fields are numbers, counters, or other totals, alone or in a `defaultdict`."""

    def merge(self, later: Self) -> None:
        for name, mine in vars(self).items():
            theirs = getattr(later, name)
            match mine:
                case int():
                    setattr(self, name, mine + theirs)
                case Counter():
                    mine.update(theirs)
                case Totals():
                    mine.merge(theirs)
                case defaultdict():
                    for key, part in theirs.items():
                        if not isinstance(part, dict):
                            mine[key].merge(part)
                        else:
                            for item, count in part.items():
                                mine[key][item] += count


@dataclass
class Moments(Totals):
    """The count, sum and sum of squares of some values, which give their mean and variance."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def record(self, value: int, times: int = 1) -> None:
        self.count += times
        self.total += times * value
        self.squares += times * value * value

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def variance(self) -> float:
        count = self.count
        return (count * self.squares - self.total**2) / (count * (count - 1)) if count > 1 else 0.0


@dataclass
class Histogram:
    """Exact, until the values span too many bins; then the bins double in width."""

    counts: Counter[int] = field(default_factory=Counter)
    shift: int = 0

    def record(self, value: int) -> None:
        self.counts[value >> self.shift] += 1

    def merge(self, other: Self) -> None:
        self._widen(max(other.shift - self.shift, 0))
        for start, count in other.counts.items():
            self.counts[start >> (self.shift - other.shift)] += count
        while self.counts and max(self.counts) - min(self.counts) >= _MOST_BINS:
            self._widen(1)

    def _widen(self, doublings: int) -> None:
        if doublings:
            narrow, self.counts, self.shift = self.counts, Counter(), self.shift + doublings
            for start, count in narrow.items():
                self.counts[start >> doublings] += count

    def items(self) -> list[tuple[int, int]]:
        return sorted((start << self.shift, count) for start, count in self.counts.items())

    def quantile(self, share: float) -> int:
        left = share * self.counts.total()
        for value, count in self.items():
            if (left := left - count) <= 0:
                return value
        return 0


@dataclass
class PairedMoments(Totals):
    """One metric over pairs of games."""

    base: Moments = field(default_factory=Moments)
    changed: Moments = field(default_factory=Moments)
    difference: Moments = field(default_factory=Moments)


Stratum = tuple[str, int, str, int]
"""The players who are compared with each other: alike in turn order, bot, and how many cards of one kind they took."""


def _counts() -> defaultdict[str, int]:
    """Quicker to make and to fill than a `Counter`."""
    return defaultdict(int)


@lru_cache(maxsize=8)
def _kinds_of(model: Model) -> tuple[dict[str, str], list[str]]:
    """That of each card, and those that have only one."""
    by_card = {name: card.kind.id for name, card in model.components.items()}
    return by_card, [name for name, kind in model.kinds.items() if len(kind.components) == 1]


@dataclass
class Tally(Totals):
    """The totals for one version of the rules."""

    games: int = 0
    errors: int = 0
    shared_wins: int = 0
    wins: Counter[tuple[int, str]] = field(default_factory=Counter)
    """By seat and bot."""
    seatings: Counter[tuple[str, ...]] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    bots_scores: Counter[str] = field(default_factory=Counter)
    wins_by_place: Counter[int] = field(default_factory=Counter)
    scores_by_place: Counter[int] = field(default_factory=Counter)
    """Both by the place in the turn order."""
    rivals_wins: Counter[str] = field(default_factory=Counter)
    rivals_scores: Counter[str] = field(default_factory=Counter)
    points: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By scoring line and seat."""
    scored: Counter[str] = field(default_factory=Counter)
    """By scoring line, the games in which it gave any player points, or took some."""
    failures: dict[str, GameResult] = field(default_factory=dict)
    """By the source position of an error, the first game that raised it."""

    # The rest is kept only if the plan `watches` its games.
    winners_points: Counter[str] = field(default_factory=Counter)
    """By scoring line, weighted by the share of the win."""
    histograms: defaultdict[str, Histogram] = field(default_factory=lambda: defaultdict(Histogram))
    peers: Counter[tuple[Stratum, int]] = field(default_factory=Counter)
    takers: defaultdict[tuple[Stratum, int], defaultdict[str, int]] = field(
        default_factory=lambda: defaultdict(_counts)
    )
    """`peers` counts the players of each stratum by their share of the win; this, those of them who took each card."""
    used: Counter[str] = field(default_factory=Counter)
    """By card, the games in which anyone picked or took it."""

    # These come only from the games that are `detailed`.
    detailed: int = 0
    detailed_wins: int = 0
    cards: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By card and measure. See `CardStats`, but `when` is in hundredths, and summed over the `timed` takers."""
    actions: Counter[str | BranchKey] = field(default_factory=Counter)
    winners_actions: Counter[str | BranchKey] = field(default_factory=Counter)
    """Weighted by the share of the win."""
    menus: Counter[str] = field(default_factory=Counter)
    leaders: defaultdict[int, Moments] = field(default_factory=lambda: defaultdict(Moments))
    """By stage, the wins of whoever led alone."""
    standings: defaultdict[tuple[int, bool], Moments] = field(default_factory=lambda: defaultdict(Moments))
    """By stage, the scores of those who went on to win, and of the others."""
    pairs: int = 0
    """The seeds whose games finished under both these rules and the base rules."""
    paired: defaultdict[str, PairedMoments] = field(default_factory=lambda: defaultdict(PairedMoments))
    """By metric, over those seeds."""

    @property
    def finished(self) -> int:
        return self.games - self.errors

    def mean(self, total: float) -> float:
        return total / self.finished if self.finished else 0.0

    def seat_rate(self, seat: int) -> float:
        return self.mean(sum(wins for (at, _), wins in self.wins.items() if at == seat) / WIN_UNITS)

    def place_rate(self, place: int) -> float:
        return self.mean(self.wins_by_place[place] / WIN_UNITS)

    def rival_rate(self, automaton: str) -> float:
        return self.mean(self.rivals_wins[automaton] / WIN_UNITS)

    def bot_rate(self, bot: str) -> float:
        """The mean over the seats that it plays."""
        seats = sum(bots.count(bot) * games for bots, games in self.seatings.items())
        return sum(wins for (_, name), wins in self.wins.items() if name == bot) / WIN_UNITS / (seats or 1)

    def bot_score(self, bot: str) -> float:
        return self.bots_scores[bot] / (sum(bots.count(bot) * games for bots, games in self.seatings.items()) or 1)

    def record(self, outcome: GameResult, model: Model) -> None:
        self.games += 1
        if outcome.fault:
            self.errors += 1
            self._keep(outcome)
            return
        self.seatings[outcome.bots] += 1
        self.shared_wins += outcome.level_sides > 1
        for seat in outcome.winners:
            self.wins[seat, outcome.bots[seat]] += outcome.share(seat)
        for seat, score in enumerate(outcome.scores):
            self.scores[seat] += score
            self.bots_scores[outcome.bots[seat]] += score
            self.scores_by_place[outcome.place_of(seat)] += score
            self.wins_by_place[outcome.place_of(seat)] += outcome.share(seat)
        for name, rival in outcome.rivals.items():
            self.rivals_wins[name] += rival.share
            self.rivals_scores[name] += rival.score
        for line, by_seat in outcome.lines.items():
            self.scored[line] += any(by_seat)
            for seat, points in enumerate(by_seat):
                self.points[line, seat] += points
        if outcome.stats:
            self._record_stats(outcome, outcome.stats, model)

    def _record_stats(self, outcome: GameResult, stats: GameStats, model: Model) -> None:
        for name, value in (("turns", stats.turns), ("choices", stats.choices), ("margin", outcome.margin)):
            self.histograms[name].record(value)
        for seat, score in enumerate(outcome.scores):
            self.histograms["winners" if seat in outcome.winners else "others"].record(score)
        for seat in outcome.winners:
            share = outcome.share(seat)
            for line, by_seat in outcome.lines.items():
                self.winners_points[line] += by_seat[seat] * share
        self._record_takers(outcome, stats, model)
        if stats.is_detailed:
            self._record_details(outcome, stats)

    def _record_details(self, outcome: GameResult, stats: GameStats) -> None:
        self.detailed += 1
        self.detailed_wins += sum(map(outcome.share, outcome.winners))
        self.histograms["lead_changes"].record(stats.lead_changes)
        self.cards.update((card, "offered") for _, card in stats.offered)
        self.cards.update({(card, "offers"): count for card, count in stats.offers.items()})
        self.cards.update((card, "timed") for _, card in stats.taken)
        for (seat, card), count in stats.picks.items():
            self.cards[card, "picks"] += count
            self.cards[card, "winners_picks"] += count * outcome.share(seat)
        for (_, card), when in stats.taken.items():
            self.cards[card, "when"] += 100 * when // max(stats.choices, 1)
        self.menus.update(stats.menu)
        for (seat, action), count in stats.actions.items():
            self.actions[action] += count
            self.winners_actions[action] += count * outcome.share(seat)
        for stage, (scores, leader) in enumerate(zip(stats.standings, stats.leaders, strict=True)):
            if leader is not None:
                self.leaders[stage].record(outcome.share(leader))
            for seat, score in enumerate(scores or ()):
                self.standings[stage, seat in outcome.winners].record(score)

    def _record_takers(self, outcome: GameResult, stats: GameStats, model: Model) -> None:
        kind_of, lone_kinds = _kinds_of(model)
        self.used.update({card for _, card in chain(stats.picks, stats.taken)})
        hands: list[dict[str, list[str]]] = [defaultdict(list, {kind: [] for kind in lone_kinds}) for _ in outcome.bots]
        for seat, card in stats.taken:
            hands[seat][kind_of[card]].append(card)
        for seat, hand in enumerate(hands):
            share, place, bot = outcome.share(seat), outcome.place_of(seat), outcome.bots[seat]
            everything = sum(map(len, hand.values()))
            for kind, cards in hand.items():
                # With one card in the kind, its count would only split takers from others: use all other cards.
                key = (kind, place, bot, everything - len(cards) if kind in lone_kinds else len(cards)), share
                self.peers[key] += 1
                takers = self.takers[key]
                for card in cards:
                    takers[card] += 1

    def record_pair(self, base: GameResult, changed: GameResult, metrics: Sequence[Metric]) -> None:
        if base.stats and changed.stats:
            self.pairs += 1
            for metric in metrics:
                before, after = metric.of(base, base.stats), metric.of(changed, changed.stats)
                paired = self.paired[metric.name]
                paired.base.record(before)
                paired.changed.record(after)
                paired.difference.record(after - before)

    def _keep(self, failure: GameResult) -> None:
        if len(self.failures) < _MOST_FAULTS_KEPT:
            self.failures.setdefault(str(failure.fault[0].span), failure)

    def merge(self, later: Self) -> None:
        super().merge(later)
        for failure in later.failures.values():
            self._keep(failure)
