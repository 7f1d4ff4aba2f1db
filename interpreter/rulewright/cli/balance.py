"""The lab's commands: their flags, the progress bar, and the files that they write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer
from rich.markup import escape
from rich.progress import TimeRemainingColumn

from rulewright import lab
from rulewright.cli.balance_text import print_run
from rulewright.cli.common import err, say
from rulewright.cli.flags import AsJson, Force, Jobs, PackName, Players, Scheduler, Set, With, bot_names, sources_of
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

Bots = Annotated[
    str | None, typer.Option(metavar="A,B,..", help="One for all seats, or one for each. By default, the pack's best.")
]
Adapt = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="Games in which the expert gets used to changed rules.")
]
Checks = Annotated[bool, typer.Option("--check", help="Test the invariants at every decision.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
ReportFile = Annotated[Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page with charts.")]
Rows = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game, as .csv or .jsonl.")]
SaveFolder = Annotated[Path, typer.Option(metavar="DIR", help="Where games that go wrong are saved.")]

_MATCH_GAMES = 100
_SAVES = Path("failed-games")
_REPORT = Signature("rulewright --report")


def simulate(
    pack: PackName,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    players: Players = None,
    bots: Bots = None,
    adapt: Adapt = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots round one seat with each game.")] = False,
    strategies: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Games for each pair of the pack's strategies.")
    ] = None,
    jobs: Jobs = 1,
    cluster: Scheduler = None,
    check: Checks = False,
    seed: Seed = 0,
    expansions: With = None,
    settings: Set = None,
    report: ReportFile = None,
    rows: Rows = None,
    saves: SaveFolder = _SAVES,
    force: Force = False,
    as_json: AsJson = False,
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


def compare(
    pack: PackName,
    expansions: With = None,
    settings: Set = None,
    given: Annotated[
        list[str] | None, typer.Option(metavar="EFFECT", help="Run this for p1 after the setup. Repeatable.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play of each version.")] = 200,
    players: Players = None,
    bots: Bots = None,
    adapt: Adapt = None,
    jobs: Jobs = 1,
    cluster: Scheduler = None,
    check: Checks = False,
    seed: Seed = 0,
    report: ReportFile = None,
    rows: Rows = None,
    saves: SaveFolder = _SAVES,
    save: Annotated[Path | None, typer.Option(metavar="FILE.yaml", help="Keep each --set in a new expansion.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play the base game and a changed one on the same seeds, and say what differs."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    base, changed = sources_of(pack, None, None), sources_of(pack, expansions, settings)
    if not (expansions or settings or given):
        if not base.expansions:
            raise typer.BadParameter("Name an expansion, or give --with, --set or --given.", param_hint="PACK")
        base = RuleSources(base.base)
    files = _RunFiles(changed, report, rows, force)
    if save:
        files.add_settings(save, changed)
    with _following(files.rows) as controls:
        comparison = lab.compare(base, changed, options, controls, given="\n".join(given or ()))
    print_run(comparison, saves, as_json)
    files.conclude(comparison)


def sweep(
    pack: PackName,
    vary: Annotated[list[str], typer.Option(metavar="PATH=a..b", help="Also a..b:STEP, or a,b,c. Once or twice.")],
    target: Annotated[str, typer.Option(metavar="METRIC=N", help="What the best value would give.")] = EQUAL_SEATS,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play at each value.")] = 200,
    players: Players = None,
    bots: Bots = None,
    adapt: Adapt = None,
    jobs: Jobs = 1,
    cluster: Scheduler = None,
    check: Checks = False,
    seed: Seed = 0,
    expansions: With = None,
    settings: Set = None,
    report: ReportFile = None,
    rows: Rows = None,
    saves: SaveFolder = _SAVES,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Try one or two values over a range, and name those nearest a target."""
    options = lab.Options(games, players, _names(bots), seed, check, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, rows, force)
    with _following(files.rows) as controls:
        answer = lab.sweep(sources, [*map(lab.Axis.typed, vary)], lab.Target.typed(target), options, controls)
    print_run(answer, saves, as_json)
    files.conclude(answer)


def tune(
    pack: PackName,
    vary: Annotated[list[str], typer.Option(metavar="PATH=a..b", help="Also a..b:STEP, or a,b,c. Repeatable.")],
    target: Annotated[
        list[str], typer.Option(metavar="METRIC=N", help=f"Also METRIC=LOW..HIGH, or {EQUAL_SEATS}. Repeatable.")
    ],
    games: Annotated[int, typer.Option(min=2, metavar="N", help="How many games to play in each trial.")] = 200,
    trials: Annotated[int, typer.Option(min=2, metavar="N", help="The most sets of values to try.")] = TRIALS,
    confirm: Annotated[
        int | None, typer.Option(min=2, metavar="N", help="Fresh games for the best. By default, three times --games.")
    ] = None,
    players: Players = None,
    bots: Bots = None,
    adapt: Adapt = None,
    jobs: Jobs = 1,
    cluster: Scheduler = None,
    check: Checks = False,
    seed: Seed = 0,
    expansions: With = None,
    settings: Set = None,
    report: ReportFile = None,
    saves: SaveFolder = _SAVES,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.yaml", help="The expansion to write. By default, ID-tuned.yaml.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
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


def worth(
    pack: PackName,
    kinds: Annotated[
        list[str] | None, typer.Option("--kind", metavar="KIND", help="Measure only this kind. Repeatable.")
    ] = None,
    cards: Annotated[
        list[str] | None, typer.Option("--card", metavar="ID", help="Measure only this component. Repeatable.")
    ] = None,
    by: Annotated[Measure | None, typer.Option(help="What to rank by. By default, points if they decide.")] = None,
    cost: Annotated[str, typer.Option(metavar="FIELD", help="The field to plot worth against.")] = "",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="The most pairs of games for one card.")] = 400,
    players: Players = None,
    bots: Bots = None,
    adapt: Adapt = None,
    jobs: Jobs = 1,
    cluster: Scheduler = None,
    seed: Seed = 0,
    expansions: With = None,
    settings: Set = None,
    report: ReportFile = None,
    saves: SaveFolder = _SAVES,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Rank the cards by what they are worth, from pairs of games with each card and without."""
    options = lab.Options(games, players, _names(bots), seed, False, jobs, cluster, adapt)
    sources = sources_of(pack, expansions, settings)
    files = _RunFiles(sources, report, None, force)
    with _following(None) as controls:
        appraisal = lab.worth(sources, options, controls, kinds=kinds or (), cards=cards or (), by=by, cost=cost)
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
            raise typer.BadParameter("There is no --set to keep.", param_hint="--save")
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
        raise typer.Exit(1 if run.errors or run.worker_error else 0)


def _check_target(output: Output | None, flag: str, *suffixes: str) -> None:
    if output is None:
        return
    path = output.path
    if path.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"Give a file name that ends in {listed(suffixes, 'or')}.", param_hint=flag)
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path) or not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        why = "it is a folder" if os.path.isdir(path) else "its folder is missing or read-only"
        raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", f"This file cannot be written: {why}.")
    output.check()


def _check_outside_packs(path: Path, flag: str, sources: RuleSources) -> None:
    """Refuses to write into a pack's folder, where a sheet or a YAML file would be read as rules."""
    if home := pack_that_reads(path, sources):
        message = f"There it would become part of the rules in `{shown(home)}`. Put it somewhere else."
        raise typer.BadParameter(printable(message), param_hint=flag)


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
        raise typer.BadParameter(str(error), param_hint=error.flag) from None
