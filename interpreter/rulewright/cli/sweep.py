"""`sweep`."""

from typing import Annotated

import typer
from rich import box
from rich.table import Table

from rulewright import lab
from rulewright.cli import balance
from rulewright.cli.common import Json, Pack, Players, Set, With, out, plain, print_json, sources_of
from rulewright.diagnostics import plural
from rulewright.engine.observation import seat_name
from rulewright.lab.sweeping import EQUAL_SEATS

_BAR = 16


def sweep(
    pack: Pack,
    vary: Annotated[list[str], typer.Option(metavar="PATH=a..b", help="Also a..b:STEP, or a,b,c. Once or twice.")],
    target: Annotated[str, typer.Option(metavar="METRIC=N", help="What the best value would give.")] = EQUAL_SEATS,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play at each value.")] = 200,
    players: Players = None,
    bots: balance.Bots = "random",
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
    """Try one or two values over a range, and name those nearest a target."""
    options = balance.options_of(games, players, bots, seed, check, jobs, cluster)
    sources = sources_of(pack, expansions, settings)
    with balance.following(sources, report, rows) as controls:
        answer = lab.sweep(sources, [*map(lab.Axis.typed, vary)], lab.Target.typed(target), options, controls)
    balance.tell_mishaps(answer.run, saves)
    if as_json:
        print_json(answer.to_json())
    else:
        _print_summary(answer)
    raise balance.conclude(answer, report)


def _print_summary(answer: lab.Sweep) -> None:
    balance.print_heading(answer.run, f"{plural(answer.run.games, 'game')} at each value")
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    measures = [answer.target.metric] if answer.target.metric else map(seat_name, range(answer.run.plan.players))
    for heading in (*(axis.label for axis in answer.axes), *measures):
        table.add_column(plain(heading), justify="right")
    table.add_column("Off target")
    farthest, nearest = max((point.distance for point in answer.points), default=0) or 1, answer.nearest
    for point in answer.points:
        results = (point.results[name] for name in answer.aimed_at)
        bar = "#" * round(_BAR * point.distance / farthest) + " nearest" * (point is nearest)
        cells = (*point.values, *(result.value(result.changed) for result in results), bar.strip())
        table.add_row(*map(plain, cells), style="bold" if point is nearest else "")
    if answer.points:
        out.print(table)
    for sentence in answer.summary:
        out.print(plain(sentence, "bold"))
    balance.print_footing(answer.run)
