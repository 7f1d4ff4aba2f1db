"""The public API, which the package hands on."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine.decision import Decision, IllegalMove
from rulewright.engine.game import Game, resumed
from rulewright.engine.options import Option
from rulewright.engine.saves import read_save
from rulewright.engine.state import State
from rulewright.gc_tuning import fewer_collections
from rulewright.packs.finder import find_sources

__all__ = ["Decision", "Diagnostic", "Game", "IllegalMove", "Option", "RulesError", "State", "load", "resume"]


def load(
    pack: str | os.PathLike[str],
    players: int | None = None,
    expansions: Iterable[str | os.PathLike[str]] = (),
    params: Mapping[str, object] | None = None,
) -> Game:
    """Check and compile a bundled game, or the pack at a path. Raises `RulesError` with all that is wrong.

    `players` defaults to the fewest allowed. `params` sets params, or any value by its dotted path.
    """
    with fewer_collections():
        return Game(find_sources(pack, expansions, params), players).compiled()


def resume(path: str | os.PathLike[str]) -> State:
    """Open a saved game, under the rules with which it was saved."""
    return resumed(read_save(Path(path)))
