"""The lab's charts, drawn from games that people played. It is slow to import."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.engine import PlayCounts, State
from rulewright.engine.saves import read_save
from rulewright.lab import LabRun, Options
from rulewright.lab.aggregates import Histogram
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.playing import play
from rulewright.lab.report import charts, figures
from rulewright.web.json_routes import Refused
from rulewright.web.playtests.record import SAVE, Record

_TEMPLATES = Environment(
    loader=FileSystemLoader([Path(__file__).parent, Path(figures.__file__).with_name("templates")]),
    autoescape=True,
    undefined=StrictUndefined,
)


class _Replaying(RuleVariant):
    """Gives the lab a recorded game where it would start a new one, so that it only has to measure it."""

    record: Record

    def started_counting(self, seed: int, counts: PlayCounts, followed: Collection[str] | None) -> State:
        state = self.game.start_counting(self.record.header["seed"], None, counts, followed)
        for move in self.record.moves[state.length :]:
            if state.follow(move):
                break
        if not state.over:
            raise Refused(f"`{self.record.id}` cannot be played again from the setup of its rules.", 422)
        return state


def page(records: Sequence[Record]) -> str:
    """The games are finished, and were played from the setup with the same rules and number of players."""
    save = read_save(records[0].folder / SAVE)
    rules = _Replaying(save.sources, save.players)
    run = LabRun(Plan([rules], Options(games=len(records))))
    for number, rules.record in enumerate(records):
        outcome = play(run.plan, rules, number, None)
        run.tally.record([replace(outcome, bots=tuple(rules.record.header["seats"]))], rules.model)
    parts = {"Seats and length": figures.seats_and_length, "Scores": figures.scores, "The lead": figures.lead}
    parts["Actions"] = figures.actions
    sections = {"Time": _times(records)} | {title: list(draw(run)) for title, draw in parts.items()}
    bots = sorted({name for record in records for name in record.header["seats"]} - {"human"})
    return _TEMPLATES.get_template("report.html").render(run=run, sections=sections, bots=bots)


def _times(records: Sequence[Record]) -> list[figures.Figure]:
    decisions, games = Histogram(), Histogram()
    for record in records:
        games.record(ceil(sum(decision.seconds for decision in record.decisions) / 60))
        for decision in record.decisions:
            decisions.record(ceil(decision.seconds))
    if not decisions.counts:
        return []
    usual = f"Half took {decisions.quantile(0.5):,} s or less, and nine in ten {decisions.quantile(0.9):,} s or less."
    together = "The time over all decisions, of all the people together."
    return [
        figures.Figure("Time per decision", usual, charts.histogram([("", decisions)], "seconds, rounded up")),
        figures.Figure("Time per game", together, charts.histogram([("", games)], "minutes, rounded up")),
    ]
