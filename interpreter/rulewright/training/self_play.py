"""Plays the games that an expert learns from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain, pairwise
from statistics import median_low
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.sparse import csr_array

from rulewright.bots import Player
from rulewright.bots.evaluation import win_share
from rulewright.bots.expert import POINT, LearntEvaluation, factor_table_of
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.weights import Expert, Floats
from rulewright.chance import Dice, mix
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Game, Judge, Policy, State
from rulewright.packs.pack import RuleSources

Result = TypeVar("Result")
_WHIM, _FEWEST_MOVES = 0.3, 20
"""How much a bot likes or dislikes a feature in one game, as a share of the spread of the scores for each move."""
_WILD_WHIM, _ONE_SEAT_WILD_IN, _MOST_WILD_MOVES = 1, 3, 4
"""Some seats play a few moves by their whims alone, and so come upon what pays only after a loss."""
_LONGEST_EPISODE = 300
_STEPS_A_PLAYER, _RANDOM_GAMES = 1200, 8
_WILD_STREAM = 7
_FIRST_SEED = 2**60


class Episode(NamedTuple):
    """One seat's game: the position after each of its moves."""

    changes: csr_array
    """By factor, how each position differs from the one before. That is far sparser than the positions are."""
    standings: Floats
    """A `standing` for each position, and then for the end."""
    progress: Floats
    """For each position, the share of the game that had been played."""

    @property
    def points(self) -> Floats:
        """The seat's own, in each row."""
        return self.standings[:, 0]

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
    win_shares: Sequence[float] = ()
    """The expert's, in a match."""


class _Explorer(GreedyBot):
    """It has whims that last a whole game, so it tries out ways to play and not just stray moves."""

    def __init__(self, seed: int, evaluation: LearntEvaluation) -> None:
        super().__init__(seed, evaluation)
        self._whim_key, self._spread = mix(seed, 0) | 1, POINT * evaluation.expert.spread
        self._whim = _WHIM / max(evaluation.expert.moves, _FEWEST_MOVES) * self.dice.below(200) / 100
        self.is_wild = False

    def judge(self, state: State, seat: int) -> Judge:
        judge = super().judge(state, seat)
        judge.have_whims(self._whim_key, round(self._spread * (_WILD_WHIM if self.is_wild else self._whim)))
        return judge


class _Recorder(Policy):
    """Notes each seat's features where its move ends, which is where its search judges positions."""

    def __init__(self, state: State, evaluation: LearntEvaluation) -> None:
        self._state, self._evaluation, seats = state, evaluation, range(state.rules.players)
        self._judges = [evaluation.judge(state, seat) for seat in seats]
        self.moving: dict[int, tuple[int, int]] = {}
        """For each seat in the middle of a move: the game's length when it last thought, and when it last answered."""
        self.positions: list[list[list[int]]] = [[] for _ in seats]
        self.standings: list[list[tuple[float, ...]]] = [[] for _ in seats]
        """Each with the game's length after it."""

    def stops(self) -> bool:
        for seat, (thought_at, answered_at) in [*self.moving.items()]:
            if self._state.has_move_ended(seat, answered_at):
                del self.moving[seat]
                self.positions[seat].append(self._judges[seat].features(thought_at))
                self.note_standing(seat)
        return False

    def forget(self, seat: int) -> None:
        """What follows a wild move says nothing about the positions before it."""
        self.positions[seat], self.standings[seat] = [], []

    def note_standing(self, seat: int) -> None:
        self.standings[seat].append((*self._evaluation.standing(self._state, seat), self._state.length))


def self_player(sources: RuleSources) -> Callable[[Batch], Experience]:
    return partial(_played, cache(partial(Game, sources)))


def _played(game_for: Callable[[int], Game], batch: Batch) -> Experience:
    game = game_for(batch.players)
    if batch.against:
        shares, faults = _each_game(game, batch.seeds, partial(_match_game, batch.expert, batch.against))
        return Experience(len(batch.seeds), faults, win_shares=shares)
    evaluation = LearntEvaluation(game, batch.expert)
    recorders, faults = _each_game(game, batch.seeds, partial(_recorded_game, evaluation))
    games = [game for one in recorders for game in zip(one.positions, one.standings, strict=True) if game[0]]
    games = [(positions[-_LONGEST_EPISODE:], standings[-_LONGEST_EPISODE - 1 :]) for positions, standings in games]
    if not games:
        return Experience(len(batch.seeds), faults)
    changes, factors = _changes_by_factor(game, [positions for positions, _ in games])
    tables = [np.array(standings, np.float32) for _, standings in games]
    episodes = [
        Episode(one, table[:, :-1], table[:-1, -1] / table[-1, -1]) for one, table in zip(changes, tables, strict=True)
    ]
    return Experience(len(batch.seeds), faults, episodes, factors)


@lru_cache(maxsize=8)
def _random_length(game: Game) -> int:
    """Of a typical game, in steps."""
    lengths = []
    for seed in range(_RANDOM_GAMES):
        with suppress(RulesError):
            (state := game.start(seed)).playout(seed)
            lengths.append(state.length)
    return median_low(lengths or [1])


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


def _recorded_game(evaluation: LearntEvaluation, state: State) -> _Recorder:
    """A game that the players drag out is broken off, and nobody wins it."""
    game, dice, recorder = evaluation.game, Dice(state.seed, _WILD_STREAM), _Recorder(state, evaluation)
    seats, usual = range(game.players), _random_length(game)
    games = game.model.campaign.games if game.model.campaign else 1
    longest = max(_STEPS_A_PLAYER * max(game.players, 2) * games, usual * 3 // 2)
    bots = [_Explorer(dice.below(2**32), evaluation) for _ in seats]
    players = [Player("expert", dice.below(2**32), maker=partial(_maker_of, bot)) for bot in bots]
    wild_moves = [0 if dice.below(_ONE_SEAT_WILD_IN) else 1 + dice.below(_MOST_WILD_MOVES) for _ in seats]
    wild_from = [min(dice.below(usual), dice.below(usual)) for _ in seats]
    while (seat := state.chooser) is not None and state.length < longest:
        if seat not in recorder.moving:
            bots[seat].is_wild = wild_moves[seat] > 0 and state.length >= wild_from[seat]
            if bots[seat].is_wild:
                wild_moves[seat] -= 1
                recorder.forget(seat)
        answer = players[seat].answer(state)
        recorder.moving[seat] = players[seat].thought_at, state.length
        state.step(answer)
        state.run_on(recorder)
    for seat in seats:
        recorder.note_standing(seat)
    return recorder


def _maker_of(bot: _Explorer, game: Game) -> Callable[[int], _Explorer]:
    return lambda seed: bot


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
