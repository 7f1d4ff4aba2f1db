"""What stands out in a simulation, in plain words. A fair game gets a false finding in about 5% of runs."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulewright.diagnostics import listed, plural
from rulewright.engine.observation import holder_id, seat_id, seat_name
from rulewright.lab.cards import CardStats
from rulewright.lab.playing import place_name
from rulewright.lab.running import LabRun
from rulewright.lab.statistics import ALPHA, binomial_cdf, wilson_interval
from rulewright.model.declarations import Model, spoken

_MOST_NAMED = 8
_MOST_OF_A_KIND = 3
_RARE_SHARE = 0.1
"""A card is rare if it is taken less than this share as often as the others of its kind."""
_RARE_LINE = 0.1
"""A scoring line is unplayed if it counts in less than this share of the games."""
_LEAST_GAMES_UNUSED = 60
"""With this many games, something used in 5% of games is missed with a probability below 5%."""


@dataclass(frozen=True)
class BalanceFinding:
    kind: str
    subjects: tuple[str, ...]
    headline: str
    detail: str
    weight: float = 0
    """The difference in win rate."""
    rests_on_stand_ins: bool = False

    def to_json(self) -> dict[str, object]:
        text = f"{self.headline} {self.detail}"
        return {"kind": self.kind, "subjects": [*self.subjects], "text": text, "stand_in": self.rests_on_stand_ins}


def number_of_tests(run: LabRun, cards: Sequence[CardStats]) -> int:
    """Each seat and place in the turn order is tested, and each card for its use and perhaps for its wins."""
    return run.plan.players * (1 + run.plan.has_turn_order) + len(cards) + sum(card.edge is not None for card in cards)


def can_judge_seats(run: LabRun) -> bool:
    return not run.plan.is_one_side and (run.plan.rotates or not run.plan.has_mixed_bots)


def findings_of(run: LabRun, cards: Sequence[CardStats]) -> list[BalanceFinding]:
    tests = number_of_tests(run, cards)
    tested = [*_seats(run, tests), *_card_edges(cards, tests)]
    ranked = sorted(tested, key=lambda found: (found.kind == "weak-card", -found.weight))
    has_enough = run.tally.finished >= _LEAST_GAMES_UNUSED
    return [*ranked, *unplayed(run), *(_unused_cards(run, cards, tests) if has_enough else ())]


def unplayed(run: LabRun) -> list[BalanceFinding]:
    """The scoring lines and actions that the bots leave alone, under every version of the rules that has them."""
    return [*_unused_lines(run), *_unused_actions(run)]


def foremost(findings: Sequence[BalanceFinding]) -> list[BalanceFinding]:
    """The first few of each kind, so that many small ones of one kind do not hide the others."""
    seen: Counter[str] = Counter()
    kept = []
    for finding in findings:
        seen[finding.kind] += 1
        if seen[finding.kind] <= _MOST_OF_A_KIND:
            kept.append(finding)
    return kept


def abridged(labels: Sequence[str]) -> str:
    more = len(labels) - _MOST_NAMED
    return listed([*labels[:_MOST_NAMED], f"{more} more"] if more > 1 else labels)


def action_labels(model: Model) -> dict[str, str]:
    return {
        offer.routine.id: offer.label + (f" ({card.label})" if (card := offer.ability.component) else "")
        for offer in model.offers
    }


def _seats(run: LabRun, tests: int) -> Iterator[BalanceFinding]:
    if not can_judge_seats(run):
        return
    tally, seats = run.tally, range(len(run.plan.sides))  # seats join the teams in turn
    names = [(seat_id(seat), f"{seat_name(seat)}'s seat") for seat in seats]
    if len(seats) < run.plan.players:
        names = [(holder_id("team", seat), f"Team {seat + 1}") for seat in seats]
    rates = {name: tally.seat_rate(seat) for seat, name in enumerate(names)}
    yield from _unequal("seat", rates, tally.finished, tests)
    if run.plan.has_turn_order:
        rates = {(place_name(at), f"Playing {place_name(at)}"): tally.place_rate(at) for at in seats}
        yield from _unequal("order", rates, tally.finished, tests)


def _unequal(sort: str, rates: dict[tuple[str, str], float], games: int, tests: int) -> Iterator[BalanceFinding]:
    """Each rate is under its id and its name."""
    fair = sum(rates.values()) / len(rates)
    for (subject, name), rate in rates.items():
        low, high = wilson_interval(rate, games, tests)
        detail = f"It wins {rate:.1%} of games, where an equal share is {fair:.1%}."
        if low > fair and not math.isclose(rate, fair):
            yield BalanceFinding(f"favoured-{sort}", (subject,), f"{name} is favoured.", detail, rate - fair)
        elif high < fair and len(rates) > 2 and not math.isclose(rate, fair):
            yield BalanceFinding(f"weak-{sort}", (subject,), f"{name} is at a disadvantage.", detail, fair - rate)


def _card_edges(cards: Sequence[CardStats], tests: int) -> Iterator[BalanceFinding]:
    for card in cards:
        if card.edge is None:
            continue
        (low, high), component = card.edge.bounds(tests), card.component
        if low > 0:
            kind, verdict = "strong-card", "dominates" if low > 0.1 else "goes with winning"
        elif high < 0:
            kind, verdict = "weak-card", "goes with losing"
        else:
            continue
        headline = f"{component.label} ({component.kind.label}) {verdict}."
        won = f"won {card.win_rate:.0%}, against {card.expected:.0%} expected"
        detail = f"The {card.takers:,} players who took it {won}."
        yield BalanceFinding(kind, (component.id,), headline, detail, abs(card.edge.size), component.has_stand_ins)


def _unused_cards(run: LabRun, cards: Sequence[CardStats], tests: int) -> Iterator[BalanceFinding]:
    games = run.tally.finished
    for kind, group in groupby(cards, lambda card: card.component.kind):
        family = list(group)
        rare = [card for card in family if _is_rare(card, family, games, tests)]
        cases = {
            "was never offered or taken": [card for card in rare if not card.games and not card.offers],
            "was offered, and never taken": [card for card in rare if not card.games and card.offers],
            "was taken less than a tenth as often as others of its kind": [card for card in rare if card.games],
        }
        for words, found in cases.items():
            if found:
                who = "Hardly anyone" if found[0].games else "Nobody"
                names = abridged([f"“{card.component.label}”" for card in found])
                yield BalanceFinding(
                    "unused-card",
                    tuple(card.component.id for card in found),
                    f"{who} takes {names} ({kind.label}).",
                    f"In {plural(games, 'game')}, {'each' if len(found) > 1 else 'it'} {words}.",
                    rests_on_stand_ins=any(card.component.has_stand_ins for card in found),
                )


def _is_rare(card: CardStats, family: Sequence[CardStats], games: int, tests: int) -> bool:
    if not any(other.games for other in family):
        return card.offers >= _LEAST_GAMES_UNUSED
    by_copy = sum(other.games for other in family) / max(sum(map(_copies, family)), 1)
    usual = min(by_copy * _copies(card), max(other.games for other in family))
    return card.games <= _RARE_SHARE * usual and binomial_cdf(card.games, games, usual / games) < ALPHA / tests


def _copies(card: CardStats) -> int:
    return sum(count for _, _, count in card.component.placements) + card.component.in_box


def _unused_lines(run: LabRun) -> Iterator[BalanceFinding]:
    games, scored, labels = Counter[str](), Counter[str](), dict[str, str]()
    for rules, tally in zip(run.plan.rules, run.tallies, strict=True):
        for line in rules.model.scoring.lines:
            games[line], scored[line] = games[line] + tally.finished, scored[line] + tally.scored[line]
            labels[line] = f"“{rules.model.scoring.label_of(line)}”"
    rare = (line for line in games if scored[line] < _RARE_LINE * games[line])
    for line in (line for line in rare if binomial_cdf(scored[line], games[line], _RARE_LINE) < ALPHA):
        count = f"It counted in {f'only {scored[line]:,}' if scored[line] else 'none'} of {plural(games[line], 'game')}"
        detail = f"{count}, so these results say little about it, or about what leads to it."
        yield BalanceFinding(
            "unused-line", (line,), f"The bots leave the scoring line {labels[line]} unplayed.", detail
        )


def _unused_actions(run: LabRun) -> Iterator[BalanceFinding]:
    models, menus = [rules.model for rules in run.plan.rules], sum((one.menus for one in run.tallies), Counter[str]())
    # A fallback action is meant to be rare, so it is not reported.
    wanted = {offer.routine.id for model in models for offer in model.offers if not offer.is_fallback}
    listed_often = (name for name, games in sorted(menus.items()) if games >= _LEAST_GAMES_UNUSED and name in wanted)
    if unused := [name for name in listed_often if not any(tally.actions[name] for tally in run.tallies)]:
        labels = {name: label for model in models for name, label in action_labels(model).items()}
        names = abridged([f"“{labels.get(name, spoken(name))}”" for name in unused])
        games, it = plural(max(menus[name] for name in unused), "game"), "them" if unused[1:] else "it"
        detail = f"In {games}, no bot could or would, so these results say nothing about {it}."
        yield BalanceFinding("unused-action", tuple(unused), f"Nobody chooses {names}.", detail)
