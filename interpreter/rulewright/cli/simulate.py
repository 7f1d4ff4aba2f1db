"""`simulate`."""

import time
from typing import Annotated

import typer
from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from rulewright.cli.common import (
    Json,
    Pack,
    Players,
    Set,
    With,
    bot_names,
    err,
    out,
    plain,
    print_diagnostics,
    print_json,
    recipe_of,
)
from rulewright.diagnostics import listed, plural
from rulewright.engine.game import Game
from rulewright.engine.sight import seat_name
from rulewright.lab import simulate as lab
from rulewright.packs.stand_ins import stand_ins


def simulate(
    pack: Pack,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    players: Players = None,
    bots: Annotated[str, typer.Option(metavar="A,B,..", help="One bot for all seats, or one for each.")] = "random",
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to play in.")] = 1,
    check: Annotated[bool, typer.Option("--check", help="Test the invariants at every decision.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 0,
    expansions: With = None,
    settings: Set = None,
    as_json: Json = False,
) -> None:
    """Let bots play many games, and sum them up."""
    names = bot_names(bots, "--bots")
    recipe = recipe_of(pack, expansions, settings)
    game = Game(recipe, players or (len(names) if len(names) > 1 else None))._compiled()
    if len(names) not in (1, game.players):
        raise typer.BadParameter(f"Name one bot, or one for each of the {game.players} seats.", param_hint="--bots")
    names *= game.players // len(names)

    tally, started = lab.Tally(), time.perf_counter()
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    try:
        with Progress("Playing", *columns, console=err, transient=True, disable=not err.is_terminal) as progress:
            task = progress.add_task("", total=games)
            for batch in lab.simulate(game, lab.Plan(recipe, game.players, games, seed, check, tuple(names)), jobs):
                tally.add(batch)
                progress.advance(task, batch.games)
    except KeyboardInterrupt:
        err.print(f"Stopped after {plural(tally.games, 'game')}.")
    seconds = time.perf_counter() - started

    for game_seed, diagnostics in tally.faults.values():
        err.print(f"The game with seed {game_seed} went wrong (again with --seed {game_seed} --games 1):")
        print_diagnostics(diagnostics, err)
    if as_json:
        print_json(_as_json(game, names, tally, seconds, seed))
    else:
        _print_summary(game, names, tally, seconds, seed)
    raise typer.Exit(1 if tally.errors else 0)


def _win_rate(bot: str, names: list[str], tally: lab.Tally) -> float:
    """The mean over the seats that it plays."""
    return tally.mean(sum(tally.wins.get(seat, 0) for seat, name in enumerate(names) if name == bot)) / names.count(bot)


def _as_json(game: Game, names: list[str], tally: lab.Tally, seconds: float, seed: int) -> dict[str, object]:
    lines = game._model.scoring.lines
    seats = [
        {
            "win_rate": tally.mean(tally.wins.get(seat, 0)),
            "mean_score": tally.mean(tally.scores[seat]),
            "lines": {line: tally.mean(tally.points[line, seat]) for line in lines},
        }
        for seat in range(game.players)
    ]
    return {
        "games": tally.games,
        "errors": tally.errors,
        "seconds": round(seconds, 3),
        "seed": seed,
        "seats": seats,
        "bots": {name: {"win_rate": _win_rate(name, names, tally)} for name in names},
        "shared_wins": tally.shared_wins,
        "stand_ins": len(stand_ins(game._model.pack)),
    }


def _print_summary(game: Game, names: list[str], tally: lab.Tally, seconds: float, seed: int) -> None:
    seats, model = range(game.players), game._model
    who = f"{game.players} {names[0]} bots" if len(set(names)) == 1 else listed(names)
    out.print(plain(f"{game.title}: {plural(tally.games, 'game')} between {who}, seed {seed}", "bold"))
    table = Table("", box=box.SIMPLE_HEAD)
    for seat in seats:
        table.add_column(seat_name(seat), justify="right")
    table.add_row("Wins", *(f"{tally.mean(tally.wins.get(seat, 0)):.1%}" for seat in seats), style="bold")
    table.add_row("Mean score", *(f"{tally.mean(tally.scores[seat]):.1f}" for seat in seats), style="bold")
    for name in model.scoring.lines:
        label = plain(f"  {model.scoring.label_of(name)}")
        table.add_row(label, *(f"{tally.mean(tally.points[name, seat]):.1f}" for seat in seats))
    out.print(table)
    notes = [plural(tally.errors, "error"), f"{seconds:.1f} s", f"{tally.games / seconds:,.0f} games a second"]
    out.print(plain(", ".join(notes), "red" if tally.errors else ""))
    if tally.shared_wins:
        out.print(f"{plural(tally.shared_wins, 'game')} ended level; such a win is split between its winners.")
    if invented := stand_ins(model.pack):
        out.print(
            plain(f"These results rest on {plural(len(invented), 'stand-in')}, which `rulewright show` lists.", "dim")
        )
