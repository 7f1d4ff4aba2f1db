"""Lets an expert get used to changed rules."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from rulewright.bots.expert_files import cached_path, nearest_expert, rules_of
from rulewright.bots.weights import Expert
from rulewright.diagnostics import RulesError
from rulewright.engine import Game
from rulewright.packs.files import atomic_write
from rulewright.training.learner import Learner
from rulewright.training.school import School
from rulewright.training.self_play import Batch

ADAPTING_GAMES = 320
_GAMES_A_BATCH, _BATCHES_AHEAD = 8, 3
"""These are fixed, so that the result does not depend on the number of workers."""
_STEPS_AN_EPISODE = 3
_LAST_PACE = 0.2


def adapted(
    game: Game,
    start: Expert | None = None,
    games: int = ADAPTING_GAMES,
    jobs: int = 1,
    cluster: str | None = None,
    progress: Callable[[int], None] = lambda played: None,
) -> Expert:
    """An expert after so many more games of self-play under these rules. Give it to `Player`; no pack is changed.

    `start` is by default the pack's own. To compare two versions of the rules, let both adapt from the same start,
    even one that it already fits. The result is the same for any `jobs`, and is cached. `progress` may raise to stop.
    """
    start = start or nearest_expert(game) or Expert()
    path = cached_path(game, game.players, games, sha256(start.as_text().encode()).hexdigest())
    if path and path.is_file():
        with suppress(RulesError):
            return Expert.read(path)
    learner, seeds = Learner(start, 0), Batch.seeds_after(start.games, games)
    parts = (seeds[at : at + _GAMES_A_BATCH] for at in range(0, games, _GAMES_A_BATCH))
    with School(game.sources, jobs, cluster) as school:
        batches = (Batch(learner.expert, game.players, part) for part in parts)
        for experience in school.played(batches, _BATCHES_AHEAD, lambda: progress(school.games)):
            learner.learn(experience, max(1 - school.games / games, _LAST_PACE), _STEPS_AN_EPISODE)
    text = replace(learner.expert, rules=rules_of(game), players=(game.players,)).as_text()
    if path:
        with suppress(RulesError), atomic_write(path, make_folders=True) as draft:
            draft.write_text(text, "utf-8")
    return Expert.from_text(text)
