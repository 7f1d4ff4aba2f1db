"""`compare`."""

from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from rulewright import lab
from rulewright.cli import balance
from rulewright.cli.common import Json, Pack, Players, Set, With, err, out, plain, print_json, sources_of
from rulewright.diagnostics import RulesError, Span, plural
from rulewright.lab.variants import save_settings
from rulewright.packs.files import shown
from rulewright.packs.pack import RuleSources

_STYLES = {"higher": "bold cyan", "lower": "bold yellow", "inconclusive": ""}


def compare(
    pack: Pack,
    expansions: With = None,
    settings: Set = None,
    given: Annotated[
        list[str] | None, typer.Option(metavar="EFFECT", help="Run this for p1 after the setup. Repeatable.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play of each version.")] = 200,
    players: Players = None,
    bots: balance.Bots = "random",
    jobs: balance.Jobs = 1,
    cluster: balance.Cluster = None,
    check: balance.Check = False,
    seed: balance.Seed = 0,
    report: balance.ReportFile = None,
    rows: balance.Rows = None,
    saves: balance.Saves = balance.SAVES,
    save: Annotated[Path | None, typer.Option(metavar="FILE.yaml", help="Keep each --set in a new expansion.")] = None,
    as_json: Json = False,
) -> None:
    """Play the base game and a changed one on the same seeds, and say what differs."""
    options = balance.options_of(games, players, bots, seed, check, jobs, cluster)
    base, changed = sources_of(pack, None, None), sources_of(pack, expansions, settings)
    if not (expansions or settings or given):
        if not base.expansions:
            raise typer.BadParameter("Name an expansion, or give --with, --set or --given.", param_hint="PACK")
        base = RuleSources(base.base)
    if save:
        _check_save(save, changed)
    with balance.following(changed, report, rows) as controls:
        comparison = lab.compare(base, changed, options, controls, given="\n".join(given or ()))
    balance.tell_mishaps(comparison.run, saves)
    if as_json:
        print_json(comparison.to_json())
    else:
        _print_summary(comparison)
    if save:
        save_settings(changed, save)
        err.print(plain(f"Wrote {shown(save)}, for use with --with."), soft_wrap=True)
    raise balance.conclude(comparison, report)


def _check_save(save: Path, changed: RuleSources) -> None:
    if not changed.settings:
        raise typer.BadParameter("There is no --set to keep.", param_hint="--save")
    balance.check_target(save, "--save", ".yaml", ".yml")
    balance.check_outside_packs(save, "--save", changed)
    if save.exists():
        raise RulesError.at(Span.of_file(shown(save)), "exists", "There is a file here already.", "Name a new one.")


def _print_summary(comparison: lab.Comparison) -> None:
    balance.print_heading(comparison.run, f"{plural(comparison.run.games, 'pair')} of games")
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in ("Base", "Changed", "Difference"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Games to settle", justify="right", max_width=9)
    for result in comparison.results:
        table.add_row(
            plain(result.metric.label),
            result.value(result.base),
            result.value(result.changed),
            "none" if result.is_same else f"{result.signed(result.low)} to {result.signed(result.high)}",
            result.verdict,
            f"{result.games_needed:,}" if result.games_needed else "",
            style=_STYLES[result.verdict],
        )
    if comparison.results:
        out.print(table)
    for sentence in comparison.summary:
        out.print(plain(sentence, "bold"))
    base, changed = comparison.run.plan.rules
    if changed.given:
        out.print(f"--given ran in {'both games' if base.given else 'the changed game only'}.")
    balance.print_footing(comparison.run)
