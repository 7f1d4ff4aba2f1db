"""Saves the game that shows a fault, and tells how to see it."""

import shlex
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path

from rulewright.diagnostics import Diagnostic, RulesError, Span, plural
from rulewright.lint.deep.kinds import broken_invariant, endless_game, free_loop
from rulewright.lint.deep.loop_check import LAPS_SHOWN
from rulewright.lint.deep.shrink import Reproduction
from rulewright.lint.deep.table_setups import TableSetup
from rulewright.packs.bundled import data_folder
from rulewright.packs.files import shown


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
    folder.mkdir(parents=True, exist_ok=True)
    # A save names its rules by their path from its own folder, so the draft has to lie in the same one.
    with tempfile.NamedTemporaryFile(dir=folder, prefix=".rulewright-", delete=False) as reserved:
        draft = Path(reserved.name)
    try:
        reproduction.play.state.save(draft)
        stem = f"{reproduction.play.state.rules.id}-{reproduction.diagnostic.code}"
        paths = (folder / f"{stem}-{number}.json" for number in count(1))
        return draft.replace(next(path for path in paths if _can_take(path, draft)))
    finally:
        draft.unlink(missing_ok=True)


def _can_take(path: Path, draft: Path) -> bool:
    if path.is_symlink():
        return False
    is_same_size = path.is_file() and path.stat().st_size == draft.stat().st_size
    return not path.exists() or (is_same_size and path.read_bytes() == draft.read_bytes())
