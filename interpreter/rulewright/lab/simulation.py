"""Many games under one version of the rules."""

from dataclasses import replace
from functools import cached_property, partial

from rulewright.lab.aggregates import Tally
from rulewright.lab.balance_findings import BalanceFinding, findings_of, unplayed
from rulewright.lab.cards import CardStats, cards_of
from rulewright.lab.difficulty import Difficulty, difficulty_of
from rulewright.lab.plan import Options, Plan, RuleVariant
from rulewright.lab.running import Batch, Controls, Failure, LabRun, play_batch
from rulewright.lab.tournament import Match, matches_of
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins


class Simulation(LabRun):
    def __init__(self, plan: Plan, match_games: int) -> None:
        super().__init__(plan)
        self._matches, self._match_games = matches_of(plan) if match_games else [], match_games
        self.total += match_games * len(self._matches)

    def _work(self) -> None:
        super()._work()
        for match in self._matches:
            self.stage = f"Playing {match.label}"
            self._play_lot(partial(play_batch, match.plan), range(self._match_games), partial(_add, match.tally))

    @property
    def matches(self) -> list[Match]:
        return [match for match in self._matches if match.tally.games]

    @property
    def games_played(self) -> int:
        return self.done

    @property
    def errors(self) -> int:
        return super().errors + sum(match.tally.errors for match in self._matches)

    @property
    def failures(self) -> list[Failure]:
        later = (Failure(one.plan, 0, game) for one in self._matches for game in one.tally.failures.values())
        return [*super().failures, *later]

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
            "strategies": [match.to_json() for match in self.matches],
            "shared_wins": tally.shared_wins,
            "stand_ins": len(stand_ins(model.pack)),
        }
        if plan.watches:
            content["detailed_games"] = tally.detailed
            content["findings"] = [finding.to_json() for finding in self.findings]
            content["cards"] = [card.to_json() for card in self.cards]
        return content


def _add(tally: Tally, batch: Batch) -> int:
    tally.merge(batch.tallies[0])
    return batch.tallies[0].games


def simulate(
    sources: RuleSources,
    options: Options,
    controls: Controls | None = None,
    *,
    watches: bool = True,
    rotates: bool = False,
    match_games: int = 0,
) -> Simulation:
    """`watches` collects the statistics for cards, findings and the page, which takes a little longer. Beside bots
    that think it costs next to nothing, so then it is always done. `match_games` are for each pair of strategies."""
    plan = Plan([RuleVariant(sources, options.players_asked)], options, rotates)
    return Simulation(replace(plan, watches=watches or not plan.is_random), match_games).play(controls)
