"""`lint`."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path

import click
from rich.progress import TimeElapsedColumn

from rulewright.cli import flags
from rulewright.cli.common import err, out, plain, print_diagnostics, print_json, say
from rulewright.cli.flags import require_flag, sources_of
from rulewright.cli.progress import progress_bar
from rulewright.diagnostics import Diagnostic, Report, did_you_mean, listed, plural, printable
from rulewright.lint import formats
from rulewright.lint.check import lint_everything
from rulewright.lint.codes import entries
from rulewright.lint.suppressions import unsuppressed
from rulewright.packs.sources import locate


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


def _explain(context: click.Context, _: click.Parameter, code: str | None) -> None:
    if code is None or context.resilient_parsing:
        return
    if (entry := entries().get(code)) is None:
        hint = did_you_mean(code, entries()) or "A finding ends with its code in square brackets."
        raise click.BadParameter(f"There is no code `{printable(code)}`. {hint}")
    out.print(plain(f"{entry.code} ({entry.severity})", "bold"))
    for paragraph in entry.explanation.split("\n\n"):
        out.print(plain("\n" + " ".join(paragraph.split())))
    for title, style, example in (("Bad", "red", entry.bad), ("Good", "green", entry.good)) if entry.bad else ():
        out.print(plain(f"\n{title}:", f"bold {style}"))
        say("\n".join(f"    {line}" for line in example.split("\n")))
    context.exit()


@click.command()
@flags.pack
@flags.expansions
@flags.settings
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--format",
    "output",
    type=click.Choice(LintFormat, case_sensitive=False),
    default="text",
    help="How to print the findings.",
)
@click.option("--watch", is_flag=True, help="Lint again whenever a file changes.")
@click.option("--deep", is_flag=True, help="Also play games, to find what only shows in play.")
@click.option(
    "--games", type=click.IntRange(1), metavar="N", help="With --deep: games for each player count and expansion."
)
@click.option("--players", type=click.IntRange(1), metavar="N", help="With --deep: only this many.")
@click.option("--seed", type=int, metavar="N", help="With --deep: play other games.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes to use. By default, one for each core."
)
@click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="With --deep: where saves go. By default, lint-saves.",
)
@click.option(
    "--explain", expose_value=False, metavar="CODE", callback=_explain, is_eager=True, help="Explain a finding's code."
)
@flags.as_json
def lint(
    pack: str,
    expansions: Sequence[str],
    settings: Sequence[str],
    strict: bool,
    output: LintFormat,
    watch: bool,
    deep: bool,
    games: int | None,
    players: int | None,
    seed: int | None,
    jobs: int | None,
    saves: Path | None,
    as_json: bool,
) -> None:
    """Find mistakes in a pack, its scenarios and the expansions inside it."""
    require_flag("--deep", deep, {"--games": games, "--players": players, "--seed": seed, "--saves": saves})
    processes = jobs or os.cpu_count() or 1
    if not deep and not watch:
        gc.set_threshold(2_000_000)  # so that even the largest packs are linted without a collection

    def run() -> list[Diagnostic]:
        report = Report()
        with report.recovering():
            sources = sources_of(pack, expansions, settings)
            report.add(*lint_everything(sources, processes))
        if deep and all(found.severity != "error" for found in report.diagnostics):
            from rulewright.lint.deep.run import SAVES, lint_by_playing  # slow to import

            with progress_bar("", TimeElapsedColumn()) as show:
                played = lint_by_playing(sources, games, seed or 0, processes, saves or SAVES, show, players)
                report.add(*unsuppressed(played))
        _print(report.diagnostics, LintFormat.JSON if as_json else output)
        return report.diagnostics

    if watch:
        _watch(pack, expansions, run)
    else:
        failing = ("error", "warning") if strict else ("error",)
        sys.exit(int(any(found.severity in failing for found in run())))


def _print(found: list[Diagnostic], output: LintFormat) -> None:
    if output is LintFormat.JSON:
        print_json({"diagnostics": [diagnostic.to_json() for diagnostic in found]})
    elif output is LintFormat.SARIF:
        print_json(formats.sarif(found))
    elif output is LintFormat.GITHUB:
        for annotation in formats.github_annotations(found):
            print(annotation)
    else:
        print_diagnostics(found, out)
        counts = {severity: sum(one.severity == severity for one in found) for severity in ("error", "warning", "note")}
        said = [plural(count, severity) for severity, count in counts.items() if count]
        style = "red" if counts["error"] else "yellow" if said else "green"
        out.print(plain(f"Found {listed(said)}." if said else "No mistakes found.", style))
        if found and not counts["error"]:
            out.print(plain(f"To learn more: rulewright lint --explain {found[0].code}", "dim"))


def _watch(pack: str, expansions: Sequence[str], run: Callable[[], object]) -> None:
    from watchfiles import watch

    places = {locate(pack), *(Path(name) for name in expansions if os.path.exists(name))}
    with Report().recovering():
        places.add(sources_of(pack, expansions).base.location)
    # An editor may save by replacing a file, so its folder is watched.
    folders = {place if place.is_dir() else place.parent for place in places}
    changes = watch(
        *folders, watch_filter=_is_of_a_pack, yield_on_timeout=True, rust_timeout=100, raise_interrupt=False
    )
    # The first run starts only once the watcher is up, so that no later change is missed.
    for step, changed in enumerate(changes):
        if changed or not step:
            out.clear()
            run()
            sys.stdout.flush()
            err.print(plain("Watching for changes. Ctrl-C stops.", "dim"))


def _is_of_a_pack(_: object, path: str) -> bool:
    return path.lower().endswith((".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", "rules.md"))
