"""The public API, which the package hands on."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine.decision import Decision, IllegalMove
from rulewright.engine.game import Game, resumed
from rulewright.engine.options import Option
from rulewright.engine.saves import read_save
from rulewright.engine.state import State
from rulewright.gc_tuning import fewer_collections
from rulewright.packs.finder import find_sources

if TYPE_CHECKING:
    from rulewright.lab import LabRun, Tuning

__all__ = ["Decision", "Diagnostic", "Game", "IllegalMove", "Option", "RulesError", "State", "load", "resume", "tune"]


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


def tune(
    pack: str | os.PathLike[str],
    vary: Mapping[str, Sequence[int | str]],
    targets: Iterable[str],
    *,
    players: int | None = None,
    expansions: Iterable[str | os.PathLike[str]] = (),
    params: Mapping[str, object] | None = None,
    games: int = 200,
    trials: int = 30,
    confirm: int | None = None,
    bots: Sequence[str] = (),
    adapt: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    cluster: str | None = None,
    on_progress: Callable[[LabRun], None] | None = None,
    cancel: threading.Event | None = None,
) -> Tuning:
    """Find the values that come nearest to the targets, as the command `tune` does. It writes no file.

    `vary` has a range or a list for each path, and each target is written as for `--target`. Raises `RulesError` if
    the pack is at fault, and `ValueError` if the question does not fit it.
    """
    from rulewright import lab  # most users of the API need none of it

    axes = [
        lab.Axis.typed(f"{p}={values}") if isinstance(values, str) else lab.Axis(p, values)
        for p, values in vary.items()
    ]
    aims = [*map(lab.Target.typed, [targets] if isinstance(targets, str) else targets)]
    options = lab.Options(
        games, players, (bots,) if isinstance(bots, str) else tuple(bots), seed, False, jobs, cluster, adapt
    )
    sources, controls = find_sources(pack, expansions, params), lab.Controls(on_progress, cancel)
    return lab.tune(sources, axes, aims, options, controls, trials=trials, confirm=confirm)
