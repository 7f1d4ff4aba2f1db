"""`play` and `replay`."""

import os
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from rulewright.bots import strongest_bot
from rulewright.cli import flags
from rulewright.cli.common import err, out, plain, print_json
from rulewright.cli.flags import bot_names, pack_names, settings_of, sources_of
from rulewright.cli.terminal import Terminal
from rulewright.diagnostics import RulesError, plural, printable
from rulewright.engine import Game, State, events, resumed, staged_game
from rulewright.engine.observation import seat_name
from rulewright.engine.saves import Save, current_sources, make_room, read_save
from rulewright.gc_tuning import loading_for_good
from rulewright.packs.files import shown
from rulewright.packs.pack import valid_pack
from rulewright.presentation.seating import HUMAN, Seating, is_safe_name
from rulewright.scenarios.runner import ScenarioRun
from rulewright.text_view.log_text import print_log, print_result

_DEFAULT_BOT = "mcts"


@click.command()
@click.argument("pack", required=False, shell_complete=pack_names, help="A bundled game's id, or a path.")
@flags.players
@click.option("--seats", metavar="human,mcts,..", help="Who plays each seat. By default, you against bots.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal.")
@click.option("--save", type=flags.PATH, metavar="FILE", help="Save here after every move.")
@click.option("--resume", type=flags.PATH, metavar="FILE", help="Go on with a saved game.")
@click.option("--from", "scenario", metavar="SCENARIO", help="Start where this one's play ends.")
@flags.expansions
@flags.settings
@flags.force
def play(
    pack: str | None,
    players: int | None,
    seats: str | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    scenario: str | None,
    expansions: Sequence[str],
    settings: Sequence[str],
    force: bool,
) -> None:
    """Play in the terminal."""
    names = bot_names(seats, "--seats", HUMAN) if seats else []
    seed = secrets.randbelow(10**6) if seed is None else seed
    if resume:
        if expansions or settings or scenario:
            raise click.BadParameter("A saved game keeps the rules with which it was saved.", param_hint="--resume")
        saved = read_save(resume)
        if pack and valid_pack(sources_of(pack)).id != saved.game:
            raise click.BadParameter(f"That is a game of `{printable(saved.game)}`.", param_hint="--resume")
        state = resumed(saved)
        names = names or _saved_seats(saved, state)
    elif pack is None:
        raise click.BadParameter("Name a game, or a saved one with --resume.", param_hint="PACK")
    elif scenario:
        state = _from_scenario(staged_game(sources_of(pack, expansions, settings), scenario), scenario)
    else:
        with loading_for_good():
            game = Game(sources_of(pack, expansions, settings), players or len(names) or None).compiled()
        state = game.start(seed)
    count = state.rules.players
    if players not in (None, count):
        raise click.BadParameter(f"That game has {plural(count, 'player')}.", param_hint="--players")
    if len(names) not in (0, count):
        raise click.BadParameter(f"Name one for each of the {count} seats.", param_hint="--seats")
    if seats:
        bot_names(seats, "--seats", HUMAN, rules=state.rules)
    if notice := Seating(names, seed).notice(state.rules):
        err.print(plain(notice), soft_wrap=True)
    if save and not force and not (resume and os.path.exists(save) and save.samefile(resume)):
        if backup := make_room(save, state.save_text(save), "--force"):
            err.print(plain(f"The game that was in {shown(save)} is now in {shown(backup)}."), soft_wrap=True)
    sys.exit(Terminal(state, names or [HUMAN, *[strongest_bot(state.rules)] * (count - 1)], seed, save).run())


def _saved_seats(saved: Save, state: State) -> list[str]:
    """A save is untrusted, so a name in it never loads Python."""
    if len(saved.seats) != saved.players:
        return []
    for seat, name in enumerate(saved.seats):
        if not is_safe_name(name, state.rules):
            note = (
                f"{seat_name(seat)} was played by `{name}`, which only --seats can load. `{_DEFAULT_BOT}` takes over."
            )
            err.print(plain(note), soft_wrap=True)
    return [name if is_safe_name(name, state.rules) else _DEFAULT_BOT for name in saved.seats]


def _from_scenario(game: Game, name: str) -> State:
    scenario = game.opening(name).scenario
    assert scenario is not None
    state = ScenarioRun(game, scenario).play()
    if state.over:
        hint = "To play on from a position, give the scenario a `given`, and no `run`."
        raise RulesError.at(scenario.name_span, "scenario", "Nothing is left to play after this.", hint)
    return state


@click.command()
@click.argument("file", type=flags.PATH, help="A saved game.")
@click.option("--current", is_flag=True, help="Use today's rules, and name the first divergence.")
@click.option("--pack", metavar="PATH", help="Where today's rules are, if they have moved.")
@click.option("--trace", is_flag=True, help="Show every choice and change, secrets included.")
@flags.expansions
@flags.settings
@flags.as_json
def replay(
    file: Path,
    current: bool,
    pack: str | None,
    trace: bool,
    expansions: Sequence[str],
    settings: Sequence[str],
    as_json: bool,
) -> None:
    """Check a saved game, and show how it stands. --pack, --with and --set imply --current."""
    save = read_save(file)
    is_current = bool(current or pack or expansions or settings)
    state = resumed(save, current_sources(save, pack, expansions, settings_of(settings)) if is_current else None)
    lines = state.log() if trace else []
    if not as_json:
        print_log(out, lines)
    if save.scenario is None:  # a scenario may set up a position that no game reaches
        _check_invariants(state)
    if as_json:
        result = {"over": state.over, "scores": state.scores, "winners": state.winners, "moves": len(save.moves)}
        print_json(result | {"breakdown": state.breakdown} | ({"trace": list(map(str, lines))} if trace else {}))
        return
    rules = "today's rules" if is_current else "the rules saved with it"
    out.print(plain(f"{state.rules.title}: all {plural(len(save.moves), 'move')} are legal under {rules}.", "bold"))
    if decision := state.decision:
        asked = f"is asked: {decision.prompt}" if trace else "is to choose. `--trace` shows the scores and secrets."
        out.print(plain(f"The game is not over. {seat_name(decision.player)} {asked}"))
    if state.over or trace:
        print_result(out, state)


def _check_invariants(state: State) -> None:
    """Raises for the first invariant that was broken at any choice of the game, or is broken now."""
    for event, past in state.replay(1):
        if isinstance(event, events.Answered) and not event.is_chance:
            past.check_invariants()
    state.check_invariants()
