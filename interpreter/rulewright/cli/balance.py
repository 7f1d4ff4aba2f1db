"""What `simulate`, `compare` and `sweep` share: their flags, the progress bar, and the files that they write."""

import os
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from rulewright import lab
from rulewright.cli.common import bot_names, err, out, plain, print_diagnostics
from rulewright.diagnostics import RulesError, Span, listed, plural, printable
from rulewright.lab import game_rows
from rulewright.lab.aggregates import FailedGame
from rulewright.lab.failures import save_failure
from rulewright.lab.running import RunResult
from rulewright.packs.files import shown, write_text
from rulewright.packs.pack import RuleSources
from rulewright.packs.stand_ins import stand_ins

Bots = Annotated[str, typer.Option(metavar="A,B,..", help="One bot for all seats, or one for each.")]
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to play in.")]
Cluster = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
Check = Annotated[bool, typer.Option("--check", help="Test the invariants at every decision.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
ReportFile = Annotated[Path | None, typer.Option("--report", metavar="FILE.html", help="Write a page with charts.")]
Rows = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each game, as .csv or .jsonl.")]
Saves = Annotated[Path, typer.Option(metavar="DIR", help="Where games that go wrong are saved.")]

SAVES = Path("failed-games")
_MOST_FAILURES_SHOWN = 3


def options_of(
    games: int, players: int | None, bots: str, seed: int, check: bool, jobs: int, cluster: str | None
) -> lab.Options:
    return lab.Options(games, players, tuple(bot_names(bots, "--bots")), seed, check, jobs, cluster)


def check_target(path: Path | None, flag: str, *suffixes: str) -> None:
    """Find out before a long run that its file cannot be written, or would replace one of another sort."""
    if path is None:
        return
    if path.suffix.lower() not in suffixes:
        raise typer.BadParameter(f"Give a file name that ends in {listed(suffixes, 'or')}.", param_hint=flag)
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path) or not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        why = "it is a folder" if os.path.isdir(path) else "its folder is missing or read-only"
        raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", f"This file cannot be written: {why}.")


def check_outside_packs(path: Path | None, flag: str, sources: RuleSources) -> None:
    """Refuses to write into a pack's folder, where a sheet or a YAML file would be read as rules."""
    if path is None or path.suffix.lower() == ".jsonl":
        return
    for pack in (sources.base, *sources.expansions):
        home, file = pack.location.resolve(), path.resolve()
        if file.is_relative_to(home) and "expansions" not in file.relative_to(home).parts[:-1]:
            message = f"There it would become part of the rules in `{shown(pack.location)}`. Put it somewhere else."
            raise typer.BadParameter(printable(message), param_hint=flag)


@contextmanager
def following(sources: RuleSources, report: Path | None, rows: Path | None) -> Iterator[lab.Controls]:
    check_target(report, "--report", ".html", ".htm")
    check_target(rows, "--rows", *game_rows.SUFFIXES)
    check_outside_packs(rows, "--rows", sources)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "left")
    bar = Progress(*columns, console=err, transient=True, auto_refresh=False, disable=not err.is_terminal)
    task, has_told_of_waiting = bar.add_task("Playing", total=None), False

    def show(progress: lab.Progress) -> None:
        nonlocal has_told_of_waiting
        if not progress.workers and not has_told_of_waiting:
            err.print("The scheduler has no workers yet. Start one with `dask worker ADDRESS`.")
            has_told_of_waiting = True
        words = f"Playing ({plural(progress.errors, 'error')})" if progress.errors else "Playing"
        bar.update(task, description=words, completed=progress.done, total=progress.total, refresh=True)

    try:
        with ExitStack() as stack:
            writer = stack.enter_context(game_rows.row_file(rows)) if rows else None
            stack.enter_context(bar)
            yield lab.Controls(show, on_game=writer)
    except lab.BadQuestion as error:
        raise typer.BadParameter(str(error), param_hint=error.flag) from None


def tell_mishaps(run: RunResult, saves: Path) -> None:
    if run.worker_error:
        print_diagnostics(run.worker_error.diagnostics, err)
    if run.was_stopped:
        err.print(f"Stopped after {plural(run.games, 'game')}.")
    failures: dict[str, tuple[int, FailedGame]] = {}
    for version, tally in reversed(list(enumerate(run.sums.tallies))):
        failures |= {place: (version, failure) for place, failure in tally.failures.items()}
    for version, failure in sorted(failures.values(), key=lambda found: found[1].number)[:_MOST_FAILURES_SHOWN]:
        name, again = run.plan.rules[version].name, f"--seed {failure.seed} --games 1"
        if failure.bots != run.plan.bots:
            again += f" --bots {','.join(failure.bots)}"
        how = f"under the rules `{name}`" if name else f"again with {again}"
        err.print(plain(f"The game with seed {failure.seed} went wrong ({how}):"), soft_wrap=True)
        print_diagnostics(failure.diagnostics, err)
        try:
            if path := save_failure(run.compiled, version, failure, saves):
                err.print(plain(f"To see it: rulewright replay {shlex.quote(shown(path))} --trace"), soft_wrap=True)
        except RulesError as error:
            print_diagnostics(error.diagnostics, err)


def print_heading(run: RunResult, games: str) -> None:
    names = run.plan.bots
    who = listed(names) if run.plan.has_mixed_bots else f"{len(names)} {names[0]} bots"
    rotated = ", seats rotated" if run.plan.rotates and run.plan.has_mixed_bots else ""
    out.print(plain(f"{run.game.title}: {games} between {who}{rotated}, seed {run.plan.seed}", "bold"))


def print_footing(run: RunResult) -> None:
    played = run.games * len(run.plan.rules)
    notes = [plural(run.errors, "error"), f"{run.seconds:.1f} s", f"{played / run.seconds:,.0f} games a second"]
    out.print(plain(", ".join(notes), "red" if run.errors else ""))
    if invented := stand_ins(run.compiled.games[-1].model.pack):
        words = f"These results rest on {plural(len(invented), 'stand-in')}, which `rulewright show` lists."
        out.print(plain(words, "dim"))


def conclude(answer: lab.Simulation | lab.Comparison | lab.Sweep, report: Path | None) -> typer.Exit:
    if report:
        write_text(report, answer.page())
        err.print(plain(f"Wrote {shown(report)}."), soft_wrap=True)
    return typer.Exit(1 if answer.run.errors or answer.run.worker_error else 0)
