"""Trains a pack's expert for a while, stores it, and lets it play `greedy`."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from pathlib import Path
from statistics import fmean

from rulewright.bots.expert_files import cached_path, expert_path, nearest_expert, rules_of
from rulewright.bots.weights import Expert
from rulewright.diagnostics import Diagnostic, RulesError, Span
from rulewright.engine import Game
from rulewright.packs.finder import with_dependencies
from rulewright.packs.overwriting import Output
from rulewright.packs.pack import RuleSources
from rulewright.training.learner import Learner
from rulewright.training.school import School
from rulewright.training.self_play import Batch

MINUTES = 5.0
_SECONDS_A_BATCH = 1
_MOST_IN_A_BATCH = 48
_SECONDS_BETWEEN_SAVES = 30
_SHARE_OF_THE_MATCH = 0.08
_MATCH_GAMES, _MATCH_GAMES_A_BATCH = 200, 4
_LAST_PACE, _PACE_OF_A_RESUMPTION = 0.1, 0.5
_RECENT_GAMES = 200


@dataclass
class Trained:
    """How far a training has got."""

    path: Path
    players: Sequence[int]
    earlier_games: int
    share_done: float = 0
    games: int = 0
    scores: list[float] = field(default_factory=list)
    """The players' in the latest games of self-play."""
    match: list[float] = field(default_factory=list)
    """The expert's share of the win in each game against `greedy`, at the first of the player counts."""
    sides: int = 1
    faults: Sequence[Diagnostic] = ()
    was_stopped: bool = False

    @property
    def mean_score(self) -> float | None:
        return fmean(self.scores) if self.scores else None

    @property
    def win_rate_against_greedy(self) -> float | None:
        return fmean(self.match) if self.match else None


def train(
    sources: RuleSources,
    players: Sequence[int] = (),
    minutes: float = MINUTES,
    jobs: int = 1,
    cluster: str | None = None,
    afresh: bool = False,
    force: bool = False,
    progress: Callable[[Trained], None] = lambda trained: None,
    in_cache: bool = False,
) -> Trained:
    """By default for every number of players, and on from the expert that the pack has.

    What has been learnt is stored every half minute, and when Ctrl-C or an exception from `progress` stops the work.
    With `in_cache`, it is never stored beside the pack.
    """
    game = Game(sources, next(iter(players), None)).compiled()
    players = sorted({*players}) or [*game.model.pack.player_counts]
    start, output = None if afresh else nearest_expert(game), Output(_path_for(game, in_cache), _is_an_expert, force)
    if afresh:
        replace(output, loses_nothing=lambda _: False).check("An expert is here already.", "`--force` replaces it.")
    output.check()
    trained = Trained(output.path, players, start.games if start else 0)
    trained.sides = len(set(game.model.allegiances[: game.players]))
    with School(sources, jobs, cluster) as school:
        course = _Course(game, start or Expert(), trained, output, 60 * minutes, progress)
        try:
            course.learn(school)
            course.play_greedy(school)
        except KeyboardInterrupt:
            trained.was_stopped = True
        trained.faults = school.faults
    return trained


def _path_for(game: Game, in_cache: bool) -> Path:
    """Beside the game, or beside its one expansion, not counting those that are required. Else in the cache."""
    sources, named = game.sources, game.sources.expansions[:1]
    own = expert_path((*named, sources.base)[0])
    is_one = sources.expansions == named or sources.expansions == with_dependencies(
        [named[0].location], sources.base.location
    )
    if not in_cache and not sources.settings and is_one and os.access(own.parent, os.W_OK):
        return own
    if path := cached_path(game):
        return path
    message = "These rules have no folder of their own for an expert, and the cache is switched off."
    raise RulesError.at(Span.of_file("train"), "unwritable-file", message, "Put the changes in one expansion.")


def _is_an_expert(path: Path) -> bool:
    return bool(Expert.read(path))


class _Course:
    def __init__(
        self,
        game: Game,
        start: Expert,
        trained: Trained,
        output: Output,
        seconds: float,
        progress: Callable[[Trained], None],
    ) -> None:
        self._start, self._trained, self._output, self._progress = start, trained, output, progress
        self._learner, self._rules = Learner(start, start.games), rules_of(game)
        self._began, self._seconds = time.monotonic(), seconds
        self._learning_seconds = seconds * (1 - _SHARE_OF_THE_MATCH)

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._began

    def _report(self) -> None:
        self._trained.share_done = min(self._elapsed / self._seconds, 1)
        self._progress(self._trained)

    def learn(self, school: School) -> None:
        trained, saved_at = self._trained, 0.0
        top_pace = _PACE_OF_A_RESUMPTION if self._start.rules == self._rules else 1
        try:
            for experience in school.played(self._batches(school), None, self._report):
                self._learner.learn(
                    experience, max(top_pace * (1 - self._elapsed / self._learning_seconds), _LAST_PACE)
                )
                trained.games += experience.games - len(experience.faults)
                trained.scores = [*trained.scores, *(one.score for one in experience.episodes)][-_RECENT_GAMES:]
                if self._elapsed - saved_at > _SECONDS_BETWEEN_SAVES:
                    saved_at = self._elapsed
                    self._store()
        finally:
            self._store()
        if school.faults and not trained.games:
            raise RulesError(school.faults[:1])

    def _batches(self, school: School) -> Iterator[Batch]:
        """Every other one is for the fewest players, whose games are the quickest. Each count gets at least one."""
        first, *others = self._trained.players
        counts, made = cycle([count for other in others for count in (first, other)] or [first]), 0
        for number, players in enumerate(counts):
            if self._elapsed >= self._learning_seconds and number >= 2 * len(others) + (not others):
                return
            by_time = _SECONDS_A_BATCH * school.games / school.size / max(self._elapsed, _SECONDS_A_BATCH)
            size = min(int(by_time) + 2, _MOST_IN_A_BATCH)
            yield Batch(self._learner.expert, players, Batch.seeds_after(self._start.games + made, size))
            made += size

    def _store(self) -> None:
        if self._trained.games:
            earlier = self._start.players if self._start.rules == self._rules else ()
            players = tuple(sorted({*earlier, *self._trained.players}))
            text = replace(self._learner.expert, rules=self._rules, players=players).as_text()
            self._trained.path = self._output.write(text, make_folders=True)

    def play_greedy(self, school: School) -> None:
        """With the stored expert, on seeds that no training uses."""
        expert, trained, ends_at = (
            Expert.read(self._trained.path),
            self._trained,
            self._elapsed + _SHARE_OF_THE_MATCH * self._seconds,
        )
        starts = (at for at in range(0, _MATCH_GAMES, _MATCH_GAMES_A_BATCH) if not at or self._elapsed < ends_at)
        batches = (Batch(expert, trained.players[0], range(at, at + _MATCH_GAMES_A_BATCH), "greedy") for at in starts)
        for experience in school.played(batches, None, self._report):
            trained.match += experience.win_shares
