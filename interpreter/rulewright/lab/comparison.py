"""The base game against a changed one, on the same seeds."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rulewright.diagnostics import plural
from rulewright.lab.balance_findings import abridged
from rulewright.lab.plan import Options, RuleVariant
from rulewright.lab.running import Controls, RunResult, run
from rulewright.lab.variants import changes_between, paired_plan, shared_player_count, with_given
from rulewright.lab.verdicts import MetricResult, results_of
from rulewright.packs.differences import TreeDifference
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins


def untaken_cards(run: RunResult) -> list[str]:
    """The changed cards that no player took under any version of the rules."""
    details = [tally.details for tally in run.sums.tallies if tally.finished]
    used = {card for found in details for card, _ in found.takers}
    # A card may have an effect when it is picked, without anyone owning it.
    if any(paired.difference.squares for pairs in run.sums.pairs for paired in pairs.metrics.values()):
        used |= {card for found in details for card, measure in found.cards if measure == "picks"}
    return [card for card in run.plan.followed or () if details and card not in used]


def untaken_warning(run: RunResult) -> list[str]:
    if not (cards := untaken_cards(run)):
        return []
    labels = {name: f"“{card.label}”" for game in run.compiled.games for name, card in game.model.components.items()}
    offers = sum(tally.details.cards[card, "offers"] for tally in run.sums.tallies for card in cards)
    it = "it" if len(cards) == 1 else "them"
    why = f"though {plural(offers, 'choice')} offered {it}" if offers else f"and no choice offered {it}"
    return [
        f"The bots never took {abridged([labels[card] for card in cards])}, {why}. So these games cannot say "
        f"what having {it} does. `compare --given EFFECT` can hand a card to a player."
    ]


@dataclass(frozen=True)
class Comparison:
    run: RunResult

    @cached_property
    def results(self) -> list[MetricResult]:
        metrics = self.run.compiled.metrics
        return results_of(self.run.sums.pairs[0], metrics, len(metrics))

    @cached_property
    def changes(self) -> list[TreeDifference]:
        return changes_between(*self.run.compiled.games)

    @property
    def games_needed(self) -> int | None:
        """How many games it would take to reach a verdict on every win rate."""
        rates = (result for result in self.results if result.metric.name.startswith("win_rate"))
        return max((result.games_needed for result in rates if result.games_needed), default=None)

    @cached_property
    def summary(self) -> list[str]:
        """The answer in plain words."""
        if not self.results:
            return ["Too few games finished under both versions of the rules to compare them."]
        untaken, pairs = untaken_warning(self.run), self.run.sums.pairs[0].count
        moved = {result.metric.name: result for result in self.results if result.verdict != "inconclusive"}
        if mean := moved.get("score"):  # Leave out a seat's score if it moved as the mean did.
            moved = {name: r for name, r in moved.items() if not name.startswith("score.") or r.verdict != mean.verdict}
        words = [*(result.sentence for result in moved.values()), *untaken]
        if all(result.is_same for result in self.results):
            return words or [f"All {pairs:,} pairs of games came out the same: the change never made a difference."]
        words = words or ["No difference stands out from chance."]
        if self.games_needed:
            open_rates = (result for result in self.results if result.games_needed == self.games_needed)
            result = next(result for result in open_rates if result.metric.name.startswith("win_rate"))
            words.append(f"Not every win rate is settled: {result.advice}.")
        elif all(r.verdict == "inconclusive" for r in self.results if r.metric.name.startswith("win_rate")):
            words.append("No win rate moves by as much as 5 points.")
        return words

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.run.games,
            "pairs": self.run.sums.pairs[0].count,
            "errors": self.run.errors,
            "seconds": round(self.run.seconds, 3),
            "seed": self.run.plan.seed,
            "bots": [*self.run.plan.bots],
            "summary": self.summary,
            "metrics": [result.to_json() for result in self.results],
            "games_needed": self.games_needed,
            "never_taken": untaken_cards(self.run),
            "stand_ins": len(stand_ins(self.run.compiled.games[1].model.pack)),
        }

    def page(self) -> str:
        """The report, as one HTML page that needs nothing else."""
        from rulewright.lab.report import comparison_page  # slow to import

        return comparison_page(self)


def compare(
    base: RuleSources, changed: RuleSources, options: Options, controls: Controls | None = None, *, given: str = ""
) -> Comparison:
    """Raises `RulesError` if either version is at fault, and `BadQuestion` if the options do not fit the game."""
    controls, players = controls or Controls(), shared_player_count([base, changed], options)
    after = RuleVariant(changed, given, "changed")
    changed_game = after.compiled(players)
    before, base_game = with_given(RuleVariant(base, name="base"), after, players)
    return Comparison(
        run(paired_plan([before, after], [base_game, changed_game], options, controls), options, controls)
    )
