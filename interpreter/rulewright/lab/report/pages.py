"""Fills the templates."""

from collections import Counter
from collections.abc import Callable
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rulewright.diagnostics import listed, plural, printable
from rulewright.lab.appraisal import Appraisal
from rulewright.lab.balance_findings import foremost, number_of_tests, unplayed
from rulewright.lab.cards import CardStats, cards_of
from rulewright.lab.comparison import Comparison
from rulewright.lab.report import charts, figures
from rulewright.lab.running import LabRun
from rulewright.lab.simulation import Simulation
from rulewright.lab.sweeping import Sweep
from rulewright.lab.tuning import Tuning
from rulewright.packs.stand_ins import stand_ins

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value,
)
_TEMPLATES.filters |= {
    "plural": plural,
    "listed": listed,
    "percent": lambda rate: "" if rate is None else "<1%" if 0 < rate < 0.005 else f"{rate:.0%}",
    "points": lambda rate: f"{100 * rate:+.1f}",
    "sentence": lambda text: text[:1].upper() + text[1:],
}


def _page(template: str, run: LabRun, **content: Any) -> str:
    plan = run.plan
    invented = {found.path: found for rules in plan.rules for found in stand_ins(rules.model.pack)}
    groups: dict[str, list[str]] = {}
    for path, found in invented.items():
        group, _, name = path.removeprefix("components.").rpartition(".")
        groups.setdefault(group, []).append(name + (f" ({', '.join(found.fields)})" if found.fields else ""))
    changes = plan.changes()
    touched = [path for path in invented if any(f"{change.path}.".startswith(f"{path}.") for change in changes)]
    bots = listed(bot if count == 1 else f"{count} {bot}" for bot, count in Counter(plan.bots).items())
    shared = {"run": run, "plan": plan, "game": run.game, "bots": bots, "versions": plan.rules, "changes": changes}
    shared |= {"stand_ins": groups, "stand_in_count": len(invented), "changed_stand_ins": touched}
    shared["unplayed"] = unplayed(run)
    return _TEMPLATES.get_template(template).render(shared | content, release=version("rulewright"), zip=zip)


def _strongest_first(card: CardStats) -> tuple[bool, float, int]:
    return card.edge is None, -card.edge.size if card.edge else 0, -card.takers


def _kind_order(cards: list[CardStats], ranked: list[str], named: set[str]) -> tuple[int, bool, int]:
    """A sort key: kinds in the order of their findings, then by how many of their cards could be tested."""
    ids = {card.component.id for card in cards}
    first = next((at for at, name in enumerate(ranked) if name in ids), len(ranked))
    return first, ids.isdisjoint(named), -sum(card.edge is not None for card in cards)


def _simulation_page(run: Simulation) -> str:
    cards, findings = run.cards, run.findings
    seats = run.tally.finished * run.plan.players
    strong, weak = ([f.subjects[0] for f in findings if f.kind == kind] for kind in ("strong-card", "weak-card"))
    parts = {"Seats and length": figures.seats_and_length, "Scores": figures.scores, "The lead": figures.lead}
    parts["Actions"] = figures.actions
    sections = {title: drawn for title, draw in parts.items() if seats and (drawn := list(draw(run)))}
    kinds = [(kind, sorted(group, key=_strongest_first)) for kind, group in groupby(cards, lambda c: c.component.kind)]
    named = {card for finding in findings if finding.kind.endswith("card") for card in finding.subjects}
    kinds.sort(key=lambda group: _kind_order(group[1], [*strong, *weak], named))
    edges = [abs(card.edge.size) for card in cards if card.edge]
    return _page(
        "simulation.html",
        run,
        foremost=foremost(findings),
        findings=findings,
        further=[finding for finding in findings if finding not in foremost(findings)],
        sections=sections,
        strategy_chart=charts.matches(run.matches) if run.matches else None,
        kinds=kinds,
        seats=seats,
        strong=strong,
        weak=weak,
        named=named,
        card_map=charts.card_map(cards, seats, strong, weak) if edges else None,
        unjudged=sum(card.edge is None and 0 < card.takers < seats for card in cards),
        widest=max([*edges, 0.1]),
        tests=number_of_tests(run, cards),
    )


def _comparison_page(run: Comparison) -> str:
    cards = [
        (card, rules.name, card.takers / tally.finished / run.plan.players)
        for rules, tally in zip(run.plan.rules, run.tallies, strict=True)
        for card in cards_of(rules.model, tally)
        if card.component.id in (run.plan.followed or ())
    ]
    cards.sort(key=lambda row: row[0].component.id)
    return _page("comparison.html", run, figures=list(figures.of_comparison(run)), cards=cards)


def _sweep_page(run: Sweep) -> str:
    return _page("sweep.html", run, figures=list(figures.of_sweep(run)))


def _tuning_page(run: Tuning) -> str:
    return _page("tuning.html", run, figures=list(figures.of_tuning(run)))


def _worth_page(run: Appraisal) -> str:
    rankings = [(ranking, list(figures.of_ranking(ranking))) for ranking in run.rankings]
    measured = {ranking.kind for ranking in run.rankings}
    others = dict.fromkeys(card.kind.label for card in run.unmeasured if card.kind not in measured)
    return _page("worth.html", run, rankings=rankings, unmeasured_kinds=[*others])


PAGES: dict[type, Callable[..., str]] = {
    Appraisal: _worth_page,
    Simulation: _simulation_page,
    Comparison: _comparison_page,
    Sweep: _sweep_page,
    Tuning: _tuning_page,
}
