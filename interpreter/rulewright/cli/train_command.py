"""`train`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from rulewright.cli import flags
from rulewright.cli.common import err, print_diagnostics, print_json, say
from rulewright.cli.flags import sources_of
from rulewright.cli.progress import progress_bar
from rulewright.diagnostics import listed, plural
from rulewright.packs.files import shown

if TYPE_CHECKING:
    from rulewright.training import Trained

_MOST_MINUTES = 7 * 24 * 60


@click.command()
@flags.pack
@click.option(
    "--players", type=click.IntRange(1), multiple=True, metavar="N", help="By default, every number. Repeatable."
)
@click.option("--minutes", type=float, default=5, metavar="M", help="How long to train.")
@flags.jobs
@flags.cluster
@click.option("--afresh", is_flag=True, help="Start from nothing, not from the pack's expert.")
@flags.force
@flags.expansions
@flags.settings
@flags.as_json
def train(
    pack: str,
    players: Sequence[int],
    minutes: float,
    jobs: int,
    cluster: str | None,
    afresh: bool,
    force: bool,
    expansions: Sequence[str],
    settings: Sequence[str],
    as_json: bool,
) -> None:
    """Let the `expert` bot learn a game by playing itself. Ctrl-C stops it, and the same command goes on."""
    from rulewright import training  # NumPy and SciPy are slow to import

    if not 0 < minutes <= _MOST_MINUTES:
        raise click.BadParameter(f"It must be more than 0, and at most {_MOST_MINUTES}.", param_hint="--minutes")
    sources, seconds = sources_of(pack, expansions, settings), round(60 * minutes)
    with progress_bar("Starting", "seconds") as show:

        def report(trained: "Trained") -> None:
            show(_doing(trained), round(trained.share_done * seconds), seconds)

        trained = training.train(sources, players, minutes, jobs, cluster, afresh, force, report)
    if trained.faults:
        say(f"The rules went wrong in {plural(len(trained.faults), 'game')}, first here:", "bold", err)
        print_diagnostics(trained.faults[:1], err)
    if as_json:
        print_json(_as_json(trained))
    else:
        _print_summary(trained)
    if trained.was_stopped:
        raise KeyboardInterrupt
    sys.exit(1 if trained.faults else 0)


def _doing(trained: "Trained") -> str:
    if trained.match:
        return "Playing greedy"
    return (
        f"{trained.games:,} games, mean score {trained.mean_score:.1f}"
        if trained.mean_score is not None
        else "Starting"
    )


def _as_json(trained: "Trained") -> dict[str, object]:
    return {
        "games": trained.games,
        "games_in_all": trained.earlier_games + trained.games,
        "players": [*trained.players],
        "mean_score": trained.mean_score,
        "win_rate_against_greedy": trained.win_rate_against_greedy,
        "games_against_greedy": len(trained.match),
        "errors": len(trained.faults),
        "file": shown(trained.path) if trained.games else None,
    }


def _print_summary(trained: "Trained") -> None:
    if not trained.games:
        say("Stopped before any game was finished, so nothing was stored.")
        return
    counts = f"{listed(map(str, trained.players))} player{'s' * (trained.players != [1])}"
    in_all = f", which makes {trained.earlier_games + trained.games:,} in all" if trained.earlier_games else ""
    say(f"The expert learnt from {plural(trained.games, 'game')} for {counts}{in_all}.", "bold")
    if trained.mean_score is not None:
        say(f"Its mean score in the latest of them was {trained.mean_score:.1f}.")
    if (rate := trained.win_rate_against_greedy) is not None:
        against = f" for {trained.players[0]} players against `greedy`" if trained.sides > 1 else ""
        say(f"It then won {rate:.0%} of {plural(len(trained.match), 'new game')}{against}.")
        if trained.sides > 1 and rate < 1 / trained.sides:
            say("That is less than an even share. Train it further, or give the lab `--bots greedy` meanwhile.", "bold")
    say(f"It is stored in {shown(trained.path)}. The same command trains it further.")
