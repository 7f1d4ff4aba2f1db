"""The base game against a changed one, on the same seeds."""

from functools import cached_property

from rulewright.diagnostics import RulesError, plural
from rulewright.lab.balance_findings import abridged, unplayed
from rulewright.lab.metrics import Metric, metrics_of, number_shown
from rulewright.lab.plan import Options, Plan, RuleVariant
from rulewright.lab.running import Controls, LabRun
from rulewright.lab.verdicts import MetricResult, results_of
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins


class PairedRun(LabRun):
    """Plays each seed under the base rules and under at least one other version."""

    @cached_property
    def metrics(self) -> list[Metric]:
        return metrics_of(self.plan)

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"unplayed": [finding.to_json() for finding in unplayed(self)]}

    def untaken_cards(self) -> list[str]:
        """The changed cards that no player took under any version of the rules."""
        played = [tally for tally in self.tallies if tally.finished]
        used = {card for tally in played for peers in tally.peers.values() for card in peers.takers}
        # A card may have an effect when it is picked, without anyone owning it.
        if any(paired.difference.squares for tally in self.tallies for paired in tally.paired.values()):
            used |= {card for tally in played for card, measure in tally.cards if measure == "picks"}
        return [card for card in self.plan.followed or () if played and card not in used]

    def untaken_warning(self) -> list[str]:
        if not (cards := self.untaken_cards()):
            return []
        labels = {name: f"“{card.label}”" for one in self.plan.rules for name, card in one.model.components.items()}
        offers = sum(tally.cards[card, "offers"] for tally in self.tallies for card in cards)
        it = "it" if len(cards) == 1 else "them"
        why = f"though {plural(offers, 'choice')} offered {it}" if offers else f"and no choice offered {it}"
        return [
            f"The bots never took {abridged([labels[card] for card in cards])}, {why}. So these games cannot say "
            f"what having {it} does. `compare --given EFFECT` can hand a card to a player."
        ]


class Comparison(PairedRun):
    @cached_property
    def every_result(self) -> list[MetricResult]:
        return results_of(self.tallies[1], self.metrics, number_shown(self.metrics))

    @property
    def results(self) -> list[MetricResult]:
        return [result for result in self.every_result if not result.metric.is_repeat]

    @property
    def moved(self) -> list[MetricResult]:
        """Those with a verdict, but for a seat's score that moved as the mean did."""
        moved = {result.metric.name: result for result in self.results if result.verdict != "inconclusive"}
        mean = moved["score"].verdict if "score" in moved else None
        return [result for name, result in moved.items() if not name.startswith("score.") or result.verdict != mean]

    @property
    def _win_rates(self) -> list[MetricResult]:
        return [result for result in self.results if result.metric.name.startswith("win_rate")]

    @property
    def games_needed(self) -> int | None:
        """How many games it would take to reach a verdict on every win rate."""
        return max((result.games_needed for result in self._win_rates if result.games_needed), default=None)

    @cached_property
    def summary(self) -> list[str]:
        """The answer in plain words."""
        if not self.results:
            return ["Too few games finished under both versions of the rules to compare them."]
        untaken, pairs = self.untaken_warning(), self.tallies[1].pairs
        words = [*(result.sentence for result in self.moved), *untaken]
        if all(result.is_same for result in self.results):
            return words or [f"All {pairs:,} pairs of games came out the same: the change never made a difference."]
        if not words and all(result.is_negligible for result in self.results):
            return ["The change makes no difference that matters: these games rule one out for every metric."]
        words = words or ["No difference stands out from chance."]
        if self.games_needed:
            result = next(result for result in self._win_rates if result.games_needed == self.games_needed)
            words.append(f"Not every win rate is settled: {result.advice}.")
        elif all(result.is_negligible for result in self._win_rates):
            words.append("No win rate moves by as much as 5 points.")
        return words

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "pairs": self.tallies[1].pairs,
            **super().to_json(),
            "bots": [*self.plan.bots],
            "summary": self.summary,
            "metrics": [result.to_json() for result in self.every_result],
            "games_needed": self.games_needed,
            "never_taken": self.untaken_cards(),
            "stand_ins": len(stand_ins(self.plan.rules[1].model.pack)),
        }


def compare(
    base: RuleSources, changed: RuleSources, options: Options, controls: Controls | None = None, *, given: str = ""
) -> Comparison:
    """Raises `RulesError` if either version is at fault, and `BadQuestion` if the options do not fit the game."""
    players = options.players_for(base, changed)
    after = RuleVariant(changed, players, "changed", given)
    return Comparison(Plan([_base_rules(base, after), after], options)).play(controls)


def _base_rules(base: RuleSources, changed: RuleVariant) -> RuleVariant:
    """`--given` applies to them too, unless it is the only change or names something that they lack."""
    if changed.given and base != changed.sources:
        try:
            return RuleVariant(base, changed.game.players, "base", changed.given)
        except RulesError as error:
            if any(found.file != "--given" for found in error.diagnostics):
                raise
    return RuleVariant(base, changed.game.players, "base")
