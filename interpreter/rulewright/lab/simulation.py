"""Many games under one version of the rules."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from rulewright.lab.balance_findings import BalanceFinding, findings_of
from rulewright.lab.batches import CompiledPlan
from rulewright.lab.cards import CardStats, cards_of
from rulewright.lab.plan import Options, Plan, RuleVariant, players_asked, seated
from rulewright.lab.running import Controls, RunResult, run
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins


@dataclass(frozen=True)
class Simulation:
    run: RunResult

    @cached_property
    def cards(self) -> list[CardStats]:
        return cards_of(self.run.game.model, self.run.tally)

    @cached_property
    def findings(self) -> list[BalanceFinding]:
        return findings_of(self.run, self.cards) if self.run.plan.watches else []

    def to_json(self) -> dict[str, object]:
        plan, tally, model = self.run.plan, self.run.tally, self.run.game.model
        seats = [
            {
                "win_rate": tally.seat_rate(seat),
                "mean_score": tally.mean(tally.scores[seat]),
                "lines": {line: tally.mean(tally.points[line, seat]) for line in model.scoring.lines},
            }
            for seat in range(plan.players)
        ]
        content: dict[str, object] = {
            "games": tally.games,
            "errors": tally.errors,
            "seconds": round(self.run.seconds, 3),
            "seed": plan.seed,
            "seats": seats,
            "bots": {name: {"win_rate": tally.bot_rate(name)} for name in plan.bots},
            "shared_wins": tally.shared_wins,
            "stand_ins": len(stand_ins(model.pack)),
        }
        if plan.watches:
            content["findings"] = [finding.to_json() for finding in self.findings]
            content["cards"] = [card.to_json() for card in self.cards]
        return content

    def page(self) -> str:
        """The report, as one HTML page that needs nothing else."""
        from rulewright.lab.report import simulation_page  # slow to import

        return simulation_page(self)


def simulate(
    sources: RuleSources,
    options: Options,
    controls: Controls | None = None,
    *,
    watches: bool = True,
    rotates: bool = False,
) -> Simulation:
    """`watches` collects the statistics for cards, findings and the page, which makes a run several times slower."""
    rules, controls = RuleVariant(sources), controls or Controls()
    game = rules.compiled(players_asked(options))
    bots, keeps = seated(options.bots, game.players), controls.on_game is not None
    plan = Plan((rules,), options.games, options.seed, bots, rotates, options.checks, watches or keeps, None, keeps)
    return Simulation(run(CompiledPlan(plan, [game]), options, controls))
