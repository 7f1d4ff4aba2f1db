"""The lab's commands: their flags, the progress bar, and the files that they write."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import get_args

import click
from rich.markup import escape
from rich.progress import TimeRemainingColumn

from rulewright import lab
from rulewright.cli import flags
from rulewright.cli.balance_text import print_run
from rulewright.cli.common import err, say
from rulewright.cli.flags import bot_names, sources_of
from rulewright.cli.progress import progress_bar
from rulewright.diagnostics import RulesError, Span, listed, plural, printable
from rulewright.lab import game_rows
from rulewright.lab.appraisal import Measure
from rulewright.lab.keeping import pack_that_reads, settings_as_expansion
from rulewright.lab.questions import EQUAL_SEATS
from rulewright.lab.tuning import TRIALS
from rulewright.packs.files import shown
from rulewright.packs.overwriting import Output, Signature, holding
from rulewright.packs.pack import RuleSources

_MATCH_GAMES = 100
_SAVES = Path("failed-games")
_REPORT = Signature("rulewright --report")

_bots = click.option(
    "--bots", metavar="A,B,..", help="One for all seats, or one for each. By default, the pack's best."
)
_adapt = click.option(
    "--adapt", type=click.IntRange(0), metavar="N", help="Games in which the expert gets used to changed rules."
)
_check = click.option("--check", is_flag=True, help="Test the invariants at every decision.")
_seed = click.option("--seed", type=int, default=0, metavar="N", help="The same seed gives the same games.")
_report = click.option("--report", type=flags.PATH, metavar="FILE.html", help="Write a page with charts.")
_rows = click.option("--rows", type=flags.PATH, metavar="FILE", help="Write a row for each game, as .csv or .jsonl.")
_saves = click.option(
    "--saves", type=flags.PATH, default=_SAVES, metavar="DIR", help="Where games that go wrong are saved."
)


@click.command()
@flags.pack
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="How many games to play.")
@flags.players
@_bots
@_adapt
@click.option("--rotate", is_flag=True, help="Move the bots round one seat with each game.")
@click.option("--strategies", type=click.IntRange(0), metavar="N", help="Games for each pair of the pack's strategies.")
@flags.jobs
@flags.cluster
@_check
@_seed
@flags.expansions
@flags.settings
@_report
@_rows
@_saves
@flags.force
@flags.as_json
def simulate(
    pack: str,
    games: int,
    players: int | None,
    bots: str | None,
    adapt: int | None,
    rotate: bool,
    strategies: int | None,
    jobs: int,
    cluster: str | None,
    check: bool,
    seed: int,
    expansions: Sequence[str],
    settings: Sequence[str],
    report: Path | None,
    rows: Path | None,
    saves: Path,
    force: bool,
    as_json: bool,
) -> None:
    """Let bots play many games, and sum them up."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, rows, force)
    with _following(files.rows) as controls:
        if strategies is None:
            strategies = min(games, _MATCH_GAMES) if report and bots is None and not check else 0
        simulation = lab.simulate(
            sources, options, controls, watches=bool(report), rotates=rotate, match_games=strategies
        )
    print_run(simulation, saves, as_json)
    files.conclude(simulation)


@click.command()
@flags.pack
@flags.expansions
@flags.settings
@click.option("--given", multiple=True, metavar="EFFECT", help="Run this for p1 after the setup. Repeatable.")
@click.option(
    "--games", type=click.IntRange(1), default=200, metavar="N", help="How many games to play of each version."
)
@flags.players
@_bots
@_adapt
@flags.jobs
@flags.cluster
@_check
@_seed
@_report
@_rows
@_saves
@click.option("--save", type=flags.PATH, metavar="FILE.yaml", help="Keep each --set in a new expansion.")
@flags.force
@flags.as_json
def compare(
    pack: str,
    expansions: Sequence[str],
    settings: Sequence[str],
    given: Sequence[str],
    games: int,
    players: int | None,
    bots: str | None,
    adapt: int | None,
    jobs: int,
    cluster: str | None,
    check: bool,
    seed: int,
    report: Path | None,
    rows: Path | None,
    saves: Path,
    save: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Play the base game and a changed one on the same seeds, and say what differs."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    base, changed = sources_of(pack), sources_of(pack, expansions, settings)
    if not (expansions or settings or given):
        if not base.expansions:
            raise click.BadParameter("Name an expansion, or give --with, --set or --given.", param_hint="PACK")
        base = RuleSources(base.base)
    files = _RunFiles(changed, report, rows, force)
    if save:
        files.add_settings(save, changed)
    with _following(files.rows) as controls:
        comparison = lab.compare(base, changed, options, controls, given="\n".join(given))
    print_run(comparison, saves, as_json)
    files.conclude(comparison)


@click.command()
@flags.pack
@click.option(
    "--vary", multiple=True, required=True, metavar="PATH=a..b", help="Also a..b:STEP, or a,b,c. Once or twice."
)
@click.option("--target", default=EQUAL_SEATS, metavar="METRIC=N", help="What the best value would give.")
@click.option("--games", type=click.IntRange(1), default=200, metavar="N", help="How many games to play at each value.")
@flags.players
@_bots
@_adapt
@flags.jobs
@flags.cluster
@_check
@_seed
@flags.expansions
@flags.settings
@_report
@_rows
@_saves
@flags.force
@flags.as_json
def sweep(
    pack: str,
    vary: Sequence[str],
    target: str,
    games: int,
    players: int | None,
    bots: str | None,
    adapt: int | None,
    jobs: int,
    cluster: str | None,
    check: bool,
    seed: int,
    expansions: Sequence[str],
    settings: Sequence[str],
    report: Path | None,
    rows: Path | None,
    saves: Path,
    force: bool,
    as_json: bool,
) -> None:
    """Try one or two values over a range, and name those nearest a target."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, rows, force)
    with _following(files.rows) as controls:
        answer = lab.sweep(sources, [*map(lab.Axis.typed, vary)], lab.Target.typed(target), options, controls)
    print_run(answer, saves, as_json)
    files.conclude(answer)


@click.command()
@flags.pack
@click.option("--vary", multiple=True, required=True, metavar="PATH=a..b", help="Also a..b:STEP, or a,b,c. Repeatable.")
@click.option(
    "--target",
    multiple=True,
    required=True,
    metavar="METRIC=N",
    help=f"Also METRIC=LOW..HIGH, or {EQUAL_SEATS}. Repeatable.",
)
@click.option("--games", type=click.IntRange(2), default=200, metavar="N", help="How many games to play in each trial.")
@click.option("--trials", type=click.IntRange(2), default=TRIALS, metavar="N", help="The most sets of values to try.")
@click.option(
    "--confirm", type=click.IntRange(2), metavar="N", help="Fresh games for the best. By default, three times --games."
)
@flags.players
@_bots
@_adapt
@flags.jobs
@flags.cluster
@_check
@_seed
@flags.expansions
@flags.settings
@_report
@_saves
@click.option("--save", type=flags.PATH, metavar="FILE.yaml", help="The expansion to write. By default, ID-tuned.yaml.")
@flags.force
@flags.as_json
def tune(
    pack: str,
    vary: Sequence[str],
    target: Sequence[str],
    games: int,
    trials: int,
    confirm: int | None,
    players: int | None,
    bots: str | None,
    adapt: int | None,
    jobs: int,
    cluster: str | None,
    check: bool,
    seed: int,
    expansions: Sequence[str],
    settings: Sequence[str],
    report: Path | None,
    saves: Path,
    save: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Find the values that meet some targets, confirm them on fresh games, and save them as an expansion."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, None, force)
    if save:
        _check_outside_packs(save, "--save", sources)
        _check_target(Output(save, holding(None), force), "--save", ".yaml", ".yml")
    with _following(None) as controls:
        axes, targets = [*map(lab.Axis.typed, vary)], [*map(lab.Target.typed, target)]
        tuning = lab.tune(sources, axes, targets, options, controls, trials=trials, confirm=confirm)
    print_run(tuning, saves, as_json)
    if save and tuning.best:
        say(f"Wrote {shown(tuning.save(save, force))}, for use with --with.", console=err)
    elif tuning.is_confirmed and tuning.verdict != "missed" and not tuning.changes_nothing:
        path = Path(f"{tuning.game.id}-tuned.yaml")
        if home := pack_that_reads(path, sources):
            path = home / "expansions" / path
        say(f"Wrote {shown(tuning.save(path))}, for use with --with.", console=err)
    files.conclude(tuning)


@click.command()
@flags.pack
@click.option("--kind", "kinds", multiple=True, metavar="KIND", help="Measure only this kind. Repeatable.")
@click.option("--card", "cards", multiple=True, metavar="ID", help="Measure only this component. Repeatable.")
@click.option("--by", type=click.Choice(get_args(Measure)), help="What to rank by. By default, points if they decide.")
@click.option("--cost", default="", show_default=False, metavar="FIELD", help="The field to plot worth against.")
@click.option("--games", type=click.IntRange(1), default=400, metavar="N", help="The most pairs of games for one card.")
@flags.players
@_bots
@_adapt
@flags.jobs
@flags.cluster
@_seed
@flags.expansions
@flags.settings
@_report
@_saves
@flags.force
@flags.as_json
def worth(
    pack: str,
    kinds: Sequence[str],
    cards: Sequence[str],
    by: Measure | None,
    cost: str,
    games: int,
    players: int | None,
    bots: str | None,
    adapt: int | None,
    jobs: int,
    cluster: str | None,
    seed: int,
    expansions: Sequence[str],
    settings: Sequence[str],
    report: Path | None,
    saves: Path,
    force: bool,
    as_json: bool,
) -> None:
    """Rank the cards by what they are worth, from pairs of games with each card and without."""
    options = lab.Options(games, players, _names(bots), seed, False, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, None, force)
    with _following(None) as controls:
        appraisal = lab.worth(sources, options, controls, kinds=kinds, cards=cards, by=by, cost=cost)
    print_run(appraisal, saves, as_json)
    files.conclude(appraisal)


def _names(bots: str | None) -> tuple[str, ...]:
    return () if bots is None else tuple(bot_names(bots, "--bots"))


class _RunFiles:
    """The files that a run is to write. Whatever stands in their way is found before it starts."""

    def __init__(self, sources: RuleSources, report: Path | None, rows: Path | None, force: bool) -> None:
        self.force = force
        self.report = Output(report, _REPORT.is_intact, force) if report else None
        self.rows = Output(rows, game_rows.is_untouched, force) if rows else None
        self.settings: tuple[Output, str] | None = None
        if rows and rows.suffix.lower() == ".csv":
            _check_outside_packs(rows, "--rows", sources)
        _check_target(self.report, "--report", ".html", ".htm")
        _check_target(self.rows, "--rows", *game_rows.SUFFIXES)

    def add_settings(self, path: Path, sources: RuleSources) -> None:
        """The settings, as an expansion that comes after the other expansions."""
        if not sources.settings:
            raise click.BadParameter("There is no --set to keep.", param_hint="--save")
        _check_outside_packs(path, "--save", sources)
        text = settings_as_expansion(sources, path)
        self.settings = Output(path, holding(text), self.force), text
        _check_target(self.settings[0], "--save", ".yaml", ".yml")

    def conclude(self, run: lab.LabRun) -> None:
        """A file that has been edited during the run is left alone, so each message says where ours went."""
        if self.rows:
            say(f"Wrote {shown(self.rows.path)}.", console=err)
        if self.settings:
            output, text = self.settings
            say(f"Wrote {shown(output.write(text))}, for use with --with.", console=err)
        if self.report:
            say(f"Wrote {shown(self.report.write(_REPORT.added_to(run.page())))}.", console=err)
        sys.exit(1 if run.errors or run.worker_error else 0)


def _check_target(output: Output | None, flag: str, *suffixes: str) -> None:
    if output is None:
        return
    path = output.path
    if path.suffix.lower() not in suffixes:
        raise click.BadParameter(f"Give a file name that ends in {listed(suffixes, 'or')}.", param_hint=flag)
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path) or not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        why = "it is a folder" if os.path.isdir(path) else "its folder is missing or read-only"
        raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", f"This file cannot be written: {why}.")
    output.check()


def _check_outside_packs(path: Path, flag: str, sources: RuleSources) -> None:
    """Refuses to write into a pack's folder, where a sheet or a YAML file would be read as rules."""
    if home := pack_that_reads(path, sources):
        message = f"There it would become part of the rules in `{shown(home)}`. Put it somewhere else."
        raise click.BadParameter(printable(message), param_hint=flag)


@contextmanager
def _following(rows: Output | None) -> Iterator[lab.Controls]:
    has_told_of_waiting = False

    def show(run: lab.LabRun) -> None:
        nonlocal has_told_of_waiting
        if not run.workers and not has_told_of_waiting:
            err.print("The scheduler has no workers yet. Start one with `dask worker ADDRESS`.")
            has_told_of_waiting = True
        words = f"{run.stage} ({plural(run.errors, 'error')})" if run.errors else run.stage
        update_bar(escape(words), run.done, run.total)

    try:
        row_file = game_rows.row_file(rows) if rows else nullcontext()
        with row_file as writer, progress_bar("Playing", TimeRemainingColumn(), "left") as update_bar:
            yield lab.Controls(show, on_game=writer)
    except lab.BadQuestion as error:
        raise click.BadParameter(str(error), param_hint=error.flag) from None
