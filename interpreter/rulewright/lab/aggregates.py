"""Running totals of the games played. `record` adds a batch of games, and `merge` the totals of another.

They are integers, so the result does not depend on how the games were split among workers.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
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
                        mine[key].merge(part)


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

    def record(self, *values: int) -> None:
        self.counts.update([value >> self.shift for value in values])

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


@dataclass
class Peers(Totals):
    """The players of one stratum who had the same share of the win."""

    count: int = 0
    takers: Counter[str] = field(default_factory=Counter)
    """Those of them who took each card."""


def _by_seat(rows: Iterable[Sequence[int]]) -> Iterable[int]:
    return map(sum, zip(*rows, strict=True))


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
    peers: defaultdict[tuple[Stratum, int], Peers] = field(default_factory=lambda: defaultdict(Peers))
    """By stratum and share of the win."""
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

    def record(self, outcomes: Sequence[GameResult], model: Model) -> None:
        """A column of many games is far quicker to add up than each game is."""
        self.games += len(outcomes)
        alike = defaultdict[tuple[tuple[str, ...], int], list[GameResult]](list)
        for outcome in outcomes:
            if outcome.fault:
                self.errors += 1
                self._keep(outcome)
            else:
                alike[outcome.bots, outcome.first].append(outcome)
        for games in alike.values():
            self._record_results(games)
        self._record_stats([(game, game.stats) for game in outcomes if game.stats], model)

    def _record_results(self, games: Sequence[GameResult]) -> None:
        """They have the same bots at the same seats, and the same first player."""
        bots, place_of = games[0].bots, games[0].place_of
        self.seatings[bots] += len(games)
        for game in games:
            self.shared_wins += game.level_sides > 1
            for seat in game.winners:
                self.wins[seat, bots[seat]] += (share := game.share(seat))
                self.wins_by_place[place_of(seat)] += share
            for name, rival in game.rivals.items():
                self.rivals_wins[name] += rival.share
                self.rivals_scores[name] += rival.score
        for seat, total in enumerate(_by_seat([game.scores for game in games])):
            self.scores[seat] += total
            self.bots_scores[bots[seat]] += total
            self.scores_by_place[place_of(seat)] += total
        for line in games[0].lines:
            rows = [game.lines[line] for game in games]
            self.scored[line] += sum(map(any, rows))
            self.points.update({(line, seat): total for seat, total in enumerate(_by_seat(rows))})

    def _record_stats(self, games: Sequence[tuple[GameResult, GameStats]], model: Model) -> None:
        if not games:
            return
        columns = {
            "turns": [stats.turns for _, stats in games],
            "choices": [stats.choices for _, stats in games],
            "margin": [game.margin for game, _ in games],
            "winners": [game.scores[seat] for game, _ in games for seat in game.winners],
            "others": [
                score for game, _ in games for seat, score in enumerate(game.scores) if seat not in game.winners
            ],
        }
        for name, values in columns.items():
            self.histograms[name].record(*values)
        wins = [(game.lines, seat, game.share(seat)) for game, _ in games for seat in game.winners]
        for line in games[0][0].lines:
            self.winners_points[line] += sum([lines[line][seat] * share for lines, seat, share in wins])
        self.used.update(chain.from_iterable(stats.used for _, stats in games))
        self._record_takers(games, model)
        for game, stats in games:
            if stats.is_detailed:
                self._record_details(game, stats)

    def _record_details(self, outcome: GameResult, stats: GameStats) -> None:
        self.detailed += 1
        self.detailed_wins += sum(map(outcome.share, outcome.winners))
        self.histograms["lead_changes"].record(stats.lead_changes)
        self.cards.update((card, "offered") for _, card in stats.offers)
        for (_, card), count in stats.offers.items():
            self.cards[card, "offers"] += count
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

    def _record_takers(self, games: Sequence[tuple[GameResult, GameStats]], model: Model) -> None:
        alike = defaultdict[tuple[int, str, int], list[dict[str, dict[str, int]]]](list)
        for game, stats in games:
            for seat, hand in enumerate(stats.hands):
                alike[game.place_of(seat), game.bots[seat], game.share(seat)].append(hand)
        # With one card in the kind, its count would only split takers from others: use all other cards.
        lone_kinds = {name for name, kind in model.kinds.items() if len(kind.components) == 1}
        for (place, bot, share), hands in alike.items():
            totals = [sum(map(len, hand.values())) for hand in hands] if lone_kinds else []
            for kind in lone_kinds.union(*hands):
                by_count = defaultdict[int, list[Collection[str]]](list)
                if kind in lone_kinds:
                    for hand, total in zip(hands, totals, strict=True):
                        by_count[total - (kind in hand)].append(hand.get(kind, ()))
                else:
                    for cards in [hand[kind] for hand in hands if kind in hand]:
                        by_count[len(cards)].append(cards)
                for count, held in by_count.items():
                    peers = self.peers[(kind, place, bot, count), share]
                    peers.count += len(held)
                    peers.takers.update(chain.from_iterable(held))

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
