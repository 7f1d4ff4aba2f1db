"""What each card is worth, by experiment. This decides which cards get more games, and ranks them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from statistics import median
from typing import Literal

from rulewright.diagnostics import did_you_mean, listed, plural, printable
from rulewright.lab.balance_findings import abridged, unplayed
from rulewright.lab.experiments import WAYS, Evidence, Experiment, Gains, Way, experiment
from rulewright.lab.plan import BadQuestion, Options, Plan, RuleVariant
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.running import Controls, LabRun
from rulewright.lab.statistics import critical_value, standard_error
from rulewright.model.declarations import Component, Field, Kind, Model
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins

Measure = Literal["points", "wins"]
MEASURES: tuple[Measure, ...] = ("points", "wins")
_ROUNDS = (4, 2, 1)
"""Each ends after this fraction of the seeds: a quarter, a half, and all."""
_LEAST_PAIRS = 10
_LEAST_PEERS = 2
_HOPE = 1.2
"""A card goes on if an effect this many standard errors larger than seen so far would show by the end."""
_MOST_UPSETS = 0.02
"""If more games than this are won without the best score, points are not what the game is about."""
_OFTEN = 0.2
_MOST_SENTENCES = 3
_COST_WORDS = ("cost", "price")


@dataclass(frozen=True)
class Estimate:
    """Of a card's gain in one measure."""

    measure: Measure
    value: float
    error: float
    critical: float
    """How many standard errors make an interval."""
    typical: float = 0
    typical_error: float = 0
    """The median of the other cards of its kind, if there are enough, and its standard error."""

    @classmethod
    def of(cls, measure: Measure, gains: Gains, tests: int) -> Estimate:
        pairs, copies = gains.points if measure == "points" else gains.wins, gains.copies_a_pair
        value, error = pairs.mean / WIN_UNITS / copies, standard_error(pairs) / copies
        return cls(measure, value, error, critical_value(tests, pairs.count - 1))

    def among(self, others: Sequence[Estimate]) -> Estimate:
        if len(others) < _LEAST_PEERS:
            return self
        # Up to half of the others' variance is the luck of the games that they share. It does not average out, and
        # this card shares it only as far as it had the same seeds.
        theirs = median(other.error**2 for other in others)
        error = math.sqrt(math.pi / 2 * theirs / len(others) + max(theirs - self.error**2, 0) / 2)
        return replace(self, typical=median(other.value for other in others), typical_error=error)

    @property
    def low(self) -> float:
        return max(self.value - self.critical * self.error, -1 if self.measure == "wins" else -math.inf)

    @property
    def high(self) -> float:
        return min(self.value + self.critical * self.error, 1 if self.measure == "wins" else math.inf)

    @property
    def lead(self) -> float:
        """Over the typical card, in standard errors."""
        return (self.value - self.typical) / math.hypot(self.error, self.typical_error)

    @property
    def verdict(self) -> Literal["strong", "weak", ""]:
        return "strong" if self.lead > self.critical and self.low > 0 else "weak" if self.lead < -self.critical else ""

    def signed(self, number: float) -> str:
        text = f"{100 * number:+.0f}" if self.measure == "wins" else f"{number:+,.1f}"
        return text if text.strip("+-0.") else "0"

    @property
    def interval(self) -> str:
        return f"{self.signed(self.low)} to {self.signed(self.high)}"

    @property
    def unit(self) -> str:
        return "points" if self.measure == "points" else "points of win rate"


@dataclass(frozen=True)
class CardWorth:
    component: Component
    way: Way
    gains: Gains
    estimates: Sequence[Estimate]
    """The first is the one by which cards are ranked."""
    cost: int | None

    @property
    def pairs(self) -> int:
        return self.gains.wins.count

    @property
    def worth(self) -> Estimate:
        return self.estimates[0]

    @property
    def telling(self) -> Estimate:
        """The estimate in which it stands out, if there is one."""
        return next((estimate for estimate in self.estimates if estimate.verdict), self.worth)

    @property
    def verdict(self) -> str:
        return self.telling.verdict

    @property
    def sentence(self) -> str:
        one, name = self.telling, f"“{self.component.label}” ({self.component.kind.label})"
        having = "taking it" if self.way == "chosen" else "being dealt it"
        having = "each copy" if self.gains.copies_a_pair > 1 else having
        typical = f", against {one.signed(one.typical)} for a typical one" if one.typical_error else ""
        return (
            f"{name} is {self.verdict}: {having} is worth {one.signed(one.value)} {one.unit} ({one.interval}){typical}."
        )

    def to_json(self) -> dict[str, object]:
        gains = {str(one.measure): {"value": one.value, "low": one.low, "high": one.high} for one in self.estimates}
        return {
            "id": self.component.id,
            "worth": self.worth.value,
            "low": self.worth.low,
            "high": self.worth.high,
            "verdict": self.verdict or None,
            "cost": self.cost,
            "way": self.way,
            "pairs": self.pairs,
            "copies": self.gains.copies_a_pair,
            "wanted": self.gains.wanted,
            "forced": self.gains.forced,
            **gains,
            "stand_in": self.component.has_stand_ins,
        }


@dataclass(frozen=True)
class Ranking:
    kind: Kind
    cards: Sequence[CardWorth]
    """The most valuable first."""
    unmeasured: Sequence[Component]
    cost: Field | None


class Appraisal(LabRun):
    def __init__(self, plan: Plan, cards: Sequence[Component], by: Measure | None, cost: str, is_even: bool) -> None:
        super().__init__(plan)
        self.cards, self._by, self._cost, self._is_even = cards, by, cost, is_even
        self.evidence = Evidence(self.tally)
        self._ways: dict[str, Way] = {}

    def _work(self) -> None:
        def add(batch: Evidence) -> int:
            self.evidence.merge(batch)
            self.evidence.fault = self.evidence.fault or batch.fault
            return batch.tally.games

        wanted = {(card.id, way) for card in self.cards for way in WAYS}
        for fraction in _ROUNDS:
            numbers = range(self.done, self.total // fraction)
            self._play_lot(partial(experiment, self.plan, wanted), numbers, add)
            rankings = self._ranked()
            self._ways = {card.component.id: card.way for ranking in rankings for card in ranking.cards}
            going_on = {card.component.id for ranking in rankings for card in self._undecided(ranking)}
            wanted = {one for one in wanted if one[0] not in self._ways or (one[0] in going_on and self._is_used(one))}
            if self._ways and not any(one in self.evidence.gains for one in wanted):
                self.total = self.done
                return

    def _is_used(self, one: Experiment) -> bool:
        return self._way_of(one[0]) == one[1]

    def _way_of(self, card: str) -> Way:
        """A card that is dealt and then drafted is measured by the choice. Once it has a way, it keeps it."""
        chosen, dealt = (self.evidence.gains.get((card, way), Gains()).wins.count for way in WAYS)
        return self._ways.get(card, "chosen" if 2 * chosen >= dealt else "dealt")

    def _undecided(self, ranking: Ranking) -> list[CardWorth]:
        """The cards on which more games would tell: those that may yet stand out, and any that vie for first place."""
        if self._is_even or not ranking.cards:
            return [*ranking.cards]
        first, shrinking = ranking.cards[0].worth, math.sqrt(self.done / self.total)
        hopeful = [
            card
            for card in ranking.cards
            if not card.verdict and abs(card.worth.lead) + _HOPE >= card.worth.critical * shrinking
        ]
        vying = [
            card
            for card in ranking.cards
            if first.value - card.worth.value < 2 * math.hypot(first.error, card.worth.error)
        ]
        return hopeful + (vying if len(vying) > 1 and any(card.verdict == "strong" for card in vying) else [])

    # ---- The answer

    @property
    def errors(self) -> int:
        return super().errors + self.evidence.errors

    @property
    def games_played(self) -> int:
        return self.games + self.evidence.branches

    @property
    def measures(self) -> list[Measure]:
        """The one by which cards are ranked, and then any other."""
        if not self.game.model.scoring.lines:
            return ["wins"]
        by = self._by or ("wins" if self.evidence.upsets > _MOST_UPSETS * self.games_played else "points")
        return sorted(MEASURES, key=lambda measure: measure != by)

    @cached_property
    def rankings(self) -> list[Ranking]:
        """Of the kinds of which any card could be measured, those with the strongest findings first."""

        def prominence(ranking: Ranking) -> tuple[float, int]:
            strong = (card.telling.lead for card in ranking.cards if card.verdict == "strong")
            return -max(strong, default=0), -len(ranking.cards)

        return sorted((ranking for ranking in self._ranked() if ranking.cards), key=prominence)

    def _ranked(self) -> list[Ranking]:
        every = {card: self.evidence.gains.get((card.id, self._way_of(card.id)), Gains()) for card in self.cards}
        gains = {card: found for card, found in every.items() if found.wins.count >= _LEAST_PAIRS}
        # Each round is another look at the same question, and so counts as a test.
        tests = len(gains) * len(self.measures) * len(_ROUNDS)
        plain = {
            card: [Estimate.of(measure, found, tests) for measure in self.measures] for card, found in gains.items()
        }

        def ranking(kind: Kind) -> Ranking:
            family, cost = [card for card in plain if card.kind is kind], _cost_field(kind, self._cost)
            cards = []
            for card in family:
                peers = [plain[other] for other in family if other is not card and not self._is_even]
                estimates = [one.among([peer[at] for peer in peers]) for at, one in enumerate(plain[card])]
                cards.append(CardWorth(card, self._way_of(card.id), gains[card], estimates, _cost_of(card, cost)))
            cards.sort(key=lambda card: [-estimate.value for estimate in card.estimates])
            return Ranking(kind, cards, [card for card in self.cards if card.kind is kind and card not in gains], cost)

        return [*map(ranking, dict.fromkeys(card.kind for card in self.cards))]

    @property
    def unmeasured(self) -> list[Component]:
        measured = {card.component for ranking in self.rankings for card in ranking.cards}
        return [card for card in self.cards if card not in measured]

    @property
    def meaning(self) -> list[str]:
        """What the numbers are."""
        ways = {card.way for ranking in self.rankings for card in ranking.cards}
        words = {
            "chosen": "A chosen card's worth is net of its cost: it is what a player gains by taking it at the first "
            "chance, over taking the next best option and never this card. If the player goes on to take more copies, "
            "it is the gain for each.",
            "dealt": "A dealt card's worth is what a player gains by being dealt it in place of another from its deck.",
        }
        is_unopposed = self.plan.is_one_side and not self.plan.rivals
        points = "Points are the score." if is_unopposed else "Points are the score less the best opponent's."
        return [*(words[way] for way in WAYS if way in ways), *[points] * (bool(ways) and "points" in self.measures)]

    @cached_property
    def summary(self) -> list[str]:
        cards = [card for ranking in self.rankings for card in ranking.cards]
        words = []
        for verdict in ("strong", "weak"):
            found = [card for card in cards if card.verdict == verdict]
            found.sort(key=lambda card: (card.telling is not card.worth, -abs(card.telling.value)))
            words += [card.sentence for card in found[:_MOST_SENTENCES]]
            if rest := found[_MOST_SENTENCES:]:
                words.append(f"Also {verdict}: {abridged([f'“{card.component.label}”' for card in rest])}.")
        if not cards:
            words.append(
                f"No card was offered or dealt to a player in as many as {_LEAST_PAIRS} of these games. "
                "Play more, or hand one over with `compare --given EFFECT`."
            )
        words = words or ["No card stands out from chance."]
        if forced := [f"“{card.component.label}”" for card in cards if card.gains.forced > _OFTEN * card.pairs]:
            words.append(f"A player often cannot do without {abridged(forced)}: the worth is then of taking it sooner.")
        if self.evidence.fault:
            fault, count = self.evidence.fault[0], plural(self.evidence.errors, "pair")
            words.append(f"The rules went wrong in {count}, which are left out: {fault.span}: {fault.message}")
        return words

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "branches": self.evidence.branches,
            "bots": [*self.plan.bots],
            "by": self.measures[0],
            "summary": self.summary,
            "kinds": [
                {"id": one.kind.id, "cost": one.cost and one.cost.id, "cards": [card.to_json() for card in one.cards]}
                for one in self.rankings
            ],
            "unplayed": [finding.to_json() for finding in unplayed(self)],
            "unmeasured": [card.id for card in self.unmeasured],
            "stand_ins": len(stand_ins(self.game.model.pack)),
        }


def _amounts(kind: Kind) -> dict[str, Field]:
    """The printed fields that could be a cost."""
    fields = (field for card in kind.components for field in card.printed)
    return {field.id: field for field in fields if field.type.kind in ("number", "bundle")}


def _cost_field(kind: Kind, name: str) -> Field | None:
    fields = _amounts(kind)
    likely = sorted((one for one in fields if set(one.split("_")) & set(_COST_WORDS)), key=len)
    return fields.get(name) or (fields[likely[0]] if likely else None)


def _cost_of(card: Component, field: Field | None) -> int | None:
    """For a bundle, the number of resources in its smallest alternative."""
    if field is None or (value := card.printed.get(field)) is None:
        return None
    if field.type.kind == "bundle":
        return min((sum(count for _, count in amounts) for amounts in value), default=None)
    return int(value)


def _check_names(names: Sequence[str], known: Sequence[str], noun: str, flag: str) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or (f"There are {abridged(known)}." if known else "")
            raise BadQuestion(printable(f"There is no {noun} `{name}`. {hint}".strip()), flag)


def _cards_asked(model: Model, kinds: Sequence[str], cards: Sequence[str]) -> list[Component]:
    _check_names(kinds, [*model.kinds], "kind", "--kind")
    _check_names(cards, [*model.components], "component", "--card")
    found = [
        card
        for card in model.components.values()
        if not (kinds or cards) or card.id in cards or any(kind.id in kinds for kind in card.kind.lineage)
    ]
    if not found:
        whose = f"There are no components of {listed(kinds, 'or')}" if kinds else "This game has no components"
        raise BadQuestion(f"{whose}, so there is nothing to measure.", "--kind" if kinds else "PACK")
    return found


def worth(
    sources: RuleSources,
    options: Options,
    controls: Controls | None = None,
    *,
    kinds: Sequence[str] = (),
    cards: Sequence[str] = (),
    by: Measure | None = None,
    cost: str = "",
) -> Appraisal:
    """Of those kinds and cards, or else of all. Cards that are named alone get every seed, and are set against 0."""
    rules = RuleVariant(sources, options.players_asked)
    asked = _cards_asked(rules.model, kinds, cards)
    fields = dict.fromkeys(name for card in asked for name in _amounts(card.kind))
    _check_names([cost] if cost else [], [*fields], "printed number or bundle", "--cost")
    if by == "points" and not rules.model.scoring.lines:
        raise BadQuestion("This game has no scoring lines, so only wins can be counted.", "--by")
    plan = Plan([rules], options, rotates=False, watches=False)
    return Appraisal(plan, asked, by, cost, bool(cards) and not kinds).play(controls)
