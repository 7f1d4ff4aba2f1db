"""Plays the games that an expert learns from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain, pairwise
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.sparse import csr_array

from rulewright.bots import Player
from rulewright.bots.evaluation import win_share
from rulewright.bots.expert import POINT, LearntEvaluation, factor_table_of
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.weights import OPPONENTS, WIN, Expert, Floats
from rulewright.chance import mix
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Game, Judge, Policy, State
from rulewright.packs.pack import RuleSources

Result = TypeVar("Result")
_WHIM = 0.015
"""How much a bot likes or dislikes one feature in one game, at most, as a share of the spread of the scores."""
_LONGEST_EPISODE = 300
_STEPS_A_PLAYER, _RANDOM_GAMES = 1200, 8
_FIRST_SEED = 2**60


class Episode(NamedTuple):
    """One seat's game: the position after each of its moves."""

    changes: csr_array
    """By factor, how each position differs from the one before. That is far sparser than the positions are."""
    standings: Floats
    """A column for each head, and a row for each position and then for the end."""

    @property
    def points(self) -> Floats:
        """The seat's own, in each row."""
        return np.asarray(self.standings[:, : -len((OPPONENTS, WIN))].sum(axis=1))

    @property
    def score(self) -> float:
        return float(self.points[-1])


@dataclass(frozen=True)
class Batch:
    expert: Expert
    players: int
    seeds: range
    against: str | None = None
    """For a match, the bot of the other sides. The expert's seat then goes round with the seed."""

    @staticmethod
    def seeds_after(games: int, count: int) -> range:
        """For training. They lie far from those that people and the lab pick."""
        return range(_FIRST_SEED + games, _FIRST_SEED + games + count)


@dataclass(frozen=True)
class Experience:
    games: int
    faults: list[Diagnostic]
    """One for each game in which the rules went wrong. Nothing is learnt from those."""
    episodes: Sequence[Episode] = ()
    factors: Sequence[str] = ()
    heads: Sequence[str] = ()
    win_shares: Sequence[float] = ()
    """The expert's, in a match."""


class _Explorer(GreedyBot):
    """It has whims that last a whole game, so it tries out ways to play and not just stray moves."""

    def __init__(self, seed: int, evaluation: LearntEvaluation) -> None:
        super().__init__(seed, evaluation)
        self._whims = mix(seed, 0) | 1, round(_WHIM * POINT * evaluation.expert.spread * self.dice.below(200) / 100)

    def judge(self, state: State, seat: int) -> Judge:
        (judge := super().judge(state, seat)).have_whims(*self._whims)
        return judge


class _Recorder(Policy):
    """Notes each seat's features where its move ends, which is where its search judges positions."""

    def __init__(self, state: State, evaluation: LearntEvaluation) -> None:
        self._state, self._evaluation, seats = state, evaluation, range(state.rules.players)
        self._judges = [evaluation.judge(state, seat) for seat in seats]
        self.moving: dict[int, tuple[int, int]] = {}
        """For each seat in the middle of a move: the game's length when it last thought, and when it last answered."""
        self.positions: list[list[list[int]]] = [[] for _ in seats]
        self.standings: list[list[list[float]]] = [[] for _ in seats]

    def stops(self) -> bool:
        for seat, (thought_at, answered_at) in [*self.moving.items()]:
            if self._state.has_move_ended(seat, answered_at):
                del self.moving[seat]
                self.positions[seat].append(self._judges[seat].features(thought_at))
                self.note_standing(seat)
        return False

    def note_standing(self, seat: int) -> None:
        self.standings[seat].append(self._evaluation.standing(self._state, seat))


def self_player(sources: RuleSources) -> Callable[[Batch], Experience]:
    return partial(_played, cache(partial(Game, sources)))


def _played(game_for: Callable[[int], Game], batch: Batch) -> Experience:
    game = game_for(batch.players)
    if batch.against:
        shares, faults = _each_game(game, batch.seeds, partial(_match_game, batch.expert, batch.against))
        return Experience(len(batch.seeds), faults, win_shares=shares)
    evaluation = LearntEvaluation(game, batch.expert)
    recorders, faults = _each_game(game, batch.seeds, partial(_recorded_game, evaluation, _longest_game(game)))
    games = [game for one in recorders for game in zip(one.positions, one.standings, strict=True) if game[0]]
    games = [(positions[-_LONGEST_EPISODE:], standings[-_LONGEST_EPISODE - 1 :]) for positions, standings in games]
    if not games:
        return Experience(len(batch.seeds), faults)
    changes, factors = _changes_by_factor(game, [positions for positions, _ in games])
    episodes = [
        Episode(one, np.array(standings, np.float32)) for one, (_, standings) in zip(changes, games, strict=True)
    ]
    heads = [*(line.id for line in evaluation.lines), OPPONENTS, WIN]
    return Experience(len(batch.seeds), faults, episodes, factors, heads)


@lru_cache(maxsize=8)
def _longest_game(game: Game) -> int:
    """In steps: well beyond any game that is played to be finished."""
    lengths = [0]
    for seed in range(_RANDOM_GAMES):
        with suppress(RulesError):
            (state := game.start(seed)).playout(seed)
            lengths.append(state.length)
    games = game.model.campaign.games if game.model.campaign else 1
    return max(_STEPS_A_PLAYER * max(game.players, 2) * games, round(1.5 * median(lengths)))


def _each_game(game: Game, seeds: range, play: Callable[[State], Result]) -> tuple[list[Result], list[Diagnostic]]:
    results, faults = [], []
    for seed in seeds:
        try:
            results.append(play(game.start(seed)))
        except RulesError as error:
            faults.append(error.diagnostics[0])
    return results, faults


def _match_game(expert: Expert, other: str, state: State) -> float:
    sides, own = state.rules.model.allegiances[: state.rules.players], state.seed % state.rules.players
    players = [
        Player("expert" if side == sides[own] else other, mix(state.seed, seat), expert)
        for seat, side in enumerate(sides)
    ]
    while (seat := state.chooser) is not None:
        state.play(players[seat].answer(state))
    return win_share(state, own)


def _recorded_game(evaluation: LearntEvaluation, longest: int, state: State) -> _Recorder:
    """A game that the players drag out is broken off, and nobody wins it."""
    explorer = partial(_Explorer, evaluation=evaluation)
    seats, recorder = range(state.rules.players), _Recorder(state, evaluation)
    players = [Player("expert", mix(state.seed, seat), maker=lambda _: explorer) for seat in seats]
    while (seat := state.chooser) is not None and state.length < longest:
        answer = players[seat].answer(state)
        recorder.moving[seat] = players[seat].thought_at, state.length
        state.step(answer)
        state.run_on(recorder)
    for seat in seats:
        recorder.note_standing(seat)
    return recorder


def _changes_by_factor(game: Game, games: list[list[list[int]]]) -> tuple[list[csr_array], list[str]]:
    """The factors come in the order of their names, so the result does not depend on what this process saw before."""
    table, positions = factor_table_of(game), [*chain.from_iterable(games)]
    factors, starts = table.matrix(), np.cumsum([0, *map(len, games)])
    numbers = np.fromiter(chain.from_iterable(positions), np.int32)
    parts = np.ones(len(numbers), np.float32), numbers, np.cumsum([0, *map(len, positions)])
    features = csr_array(parts, (len(positions), factors.shape[0]))
    features.sum_duplicates()
    has_one_before = np.ones((len(positions), 1), np.float32)
    has_one_before[starts[:-1]] = 0
    changes = (features - (features[np.arange(len(positions)) - 1] * has_one_before).tocsr()) @ factors
    names = [*table.columns]
    used = sorted(np.unique(changes.indices), key=names.__getitem__)
    (changes := changes[:, used]).sort_indices()
    return [changes[start:stop] for start, stop in pairwise(starts)], [names[column] for column in used]
