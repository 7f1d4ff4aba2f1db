"""Saves the game that shows a fault, and tells how to see it."""

import shlex
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Diagnostic, RulesError, Span, plural
from rulewright.lint.deep.kinds import broken_invariant, endless_game, free_loop
from rulewright.lint.deep.loop_check import LAPS_SHOWN
from rulewright.lint.deep.shrink import Reproduction
from rulewright.lint.deep.table_setups import TableSetup
from rulewright.packs.bundled import data_folder
from rulewright.packs.files import shown
from rulewright.packs.overwriting import Output, holding


def with_save(reproduction: Reproduction, table: TableSetup, folder: Path) -> Diagnostic:
    """If the save cannot be written, the hint says so and the finding stands."""
    found = reproduction.diagnostic
    decisions = len(reproduction.play.moves_since(0))
    game = f"a game of {plural(decisions, 'decision')} for {table}"
    try:
        advice = _advice(reproduction, game, shlex.quote(shown(_saved(reproduction, folder))))
    except (RulesError, OSError) as error:
        why = error.diagnostics[0].message if isinstance(error, RulesError) else f"{error.strerror}."
        advice = f"It happens in {game}, which could not be saved in {shown(folder)}: {why}"
    return replace(found, hint=f"{found.hint} {advice}" if found.hint else advice)


def _advice(reproduction: Reproduction, game: str, file: str) -> str:
    code = reproduction.diagnostic.code
    if code == endless_game.CODE and reproduction.shows_in_play:
        bots = ",".join(["random"] * reproduction.play.state.rules.players)
        command = f"rulewright play --resume {file} --seats {bots}"
        return f"The point of no return is saved, in {game}. To have bots play on from it: `{command}`"
    if reproduction.shows_in_play:
        return f"To see it in {game}: `rulewright play --resume {file}`"
    if code == free_loop.CODE:
        return f"To see {game} that ends with {LAPS_SHOWN} times round: `rulewright replay {file} --trace`"
    if code == broken_invariant.CODE:
        return f"To see {game} that ends by breaking it: `rulewright replay {file} --trace`"
    return f"To see it in {game}: `rulewright replay {file}`"


def _saved(reproduction: Reproduction, folder: Path) -> Path:
    """No file is ever written over: the save takes the first name that is free, or that holds this very save."""
    if folder.resolve().is_relative_to(data_folder("rules").resolve()):
        raise RulesError.at(Span.of_file(shown(folder)), "unwritable-file", "That is among the bundled games.")
    state = reproduction.play.state
    stem = f"{state.rules.id}-{reproduction.diagnostic.code}"
    text = state.save_text(path := folder / f"{stem}-1.json")
    return Output(path, holding(text), stem=stem).write(text, make_folders=True)
