"""`simulate`."""

from typing import Annotated

import typer
from rich import box
from rich.table import Table

from rulewright import lab
from rulewright.cli import balance
from rulewright.cli.common import Json, Pack, Players, Set, With, out, plain, print_json, sources_of
from rulewright.diagnostics import plural
from rulewright.engine.observation import seat_name
from rulewright.lab.balance_findings import foremost


def simulate(
    pack: Pack,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    players: Players = None,
    bots: balance.Bots = "random",
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots round one seat with each game.")] = False,
    jobs: balance.Jobs = 1,
    cluster: balance.Cluster = None,
    check: balance.Check = False,
    seed: balance.Seed = 0,
    expansions: With = None,
    settings: Set = None,
    report: balance.ReportFile = None,
    rows: balance.Rows = None,
    saves: balance.Saves = balance.SAVES,
    as_json: Json = False,
) -> None:
    """Let bots play many games, and sum them up."""
    options = balance.options_of(games, players, bots, seed, check, jobs, cluster)
    sources = sources_of(pack, expansions, settings)
    with balance.following(sources, report, rows) as controls:
        simulation = lab.simulate(sources, options, controls, watches=report is not None, rotates=rotate)
    balance.tell_mishaps(simulation.run, saves)
    if as_json:
        print_json(simulation.to_json())
    else:
        _print_summary(simulation)
    raise balance.conclude(simulation, report)


def _print_summary(simulation: lab.Simulation) -> None:
    run = simulation.run
    tally, seats, scoring = run.tally, range(run.plan.players), run.game.model.scoring
    balance.print_heading(run, plural(run.games, "game"))
    table = Table("", box=box.SIMPLE_HEAD)
    for seat in seats:
        table.add_column(seat_name(seat), justify="right")
    table.add_row("Wins", *(f"{tally.seat_rate(seat):.1%}" for seat in seats), style="bold")
    table.add_row("Mean score", *(f"{tally.mean(tally.scores[seat]):.1f}" for seat in seats), style="bold")
    for name in scoring.lines:
        label = plain(f"  {scoring.label_of(name)}")
        table.add_row(label, *(f"{tally.mean(tally.points[name, seat]):.1f}" for seat in seats))
    out.print(table)
    if run.plan.rotates and run.plan.has_mixed_bots:
        rates = (f"{bot} {tally.bot_rate(bot):.1%}" for bot in dict.fromkeys(run.plan.bots))
        out.print(plain(f"Wins by bot: {', '.join(rates)}."))
    if tally.shared_wins:
        out.print(f"{plural(tally.shared_wins, 'game')} ended level; such a win is split between its winners.")
    for finding in foremost(simulation.findings):
        out.print(plain(finding.headline, "bold") + plain(f" {finding.detail}"))
    balance.print_footing(run)
