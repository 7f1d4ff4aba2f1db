"""Many games under one version of the rules."""

from functools import cached_property

from rulewright.lab.balance_findings import BalanceFinding, findings_of, unplayed
from rulewright.lab.cards import CardStats, cards_of
from rulewright.lab.difficulty import Difficulty, difficulty_of
from rulewright.lab.plan import Options, Plan, RuleVariant
from rulewright.lab.running import Controls, LabRun
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins


class Simulation(LabRun):
    @cached_property
    def cards(self) -> list[CardStats]:
        return cards_of(self.game.model, self.tally)

    @cached_property
    def findings(self) -> list[BalanceFinding]:
        return findings_of(self, self.cards) if self.plan.watches else unplayed(self)

    @cached_property
    def difficulty(self) -> Difficulty | None:
        return difficulty_of(self)

    def to_json(self) -> dict[str, object]:
        plan, tally, model = self.plan, self.tally, self.game.model
        seats = [
            {
                "win_rate": tally.seat_rate(seat),
                "mean_score": tally.mean(tally.scores[seat]),
                "lines": {line: tally.mean(tally.points[line, seat]) for line in model.scoring.lines},
            }
            for seat in range(plan.players)
        ]
        content = super().to_json() | {
            "seats": seats,
            "turn_order": [
                {"win_rate": tally.place_rate(place), "mean_score": tally.mean(tally.scores_by_place[place])}
                for place in range(plan.players)
            ],
            "automata": {
                one.id: {"win_rate": tally.rival_rate(one.id), "mean_score": tally.mean(tally.rivals_scores[one.id])}
                for one in plan.rivals
            },
            "bots": {name: {"win_rate": tally.bot_rate(name)} for name in plan.bots},
            "difficulty": self.difficulty and self.difficulty.to_json(),
            "unplayed": [finding.to_json() for finding in unplayed(self)],
            "shared_wins": tally.shared_wins,
            "stand_ins": len(stand_ins(model.pack)),
        }
        if plan.watches:
            content["detailed_games"] = tally.detailed
            content["findings"] = [finding.to_json() for finding in self.findings]
            content["cards"] = [card.to_json() for card in self.cards]
        return content


def simulate(
    sources: RuleSources,
    options: Options,
    controls: Controls | None = None,
    *,
    watches: bool = True,
    rotates: bool = False,
) -> Simulation:
    """`watches` collects the statistics for cards, findings and the page, which takes a little longer."""
    return Simulation(Plan([RuleVariant(sources, options.players_asked)], options, rotates, watches)).play(controls)
