"""Plays the games that an expert learns from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from statistics import median_low
from typing import TypeVar

from rulewright.bots import Player
from rulewright.bots.evaluation import win_share
from rulewright.bots.expert import POINT, LearntEvaluation
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.weights import Expert
from rulewright.chance import Dice, mix
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import Game, Judge, State
from rulewright.packs.pack import RuleSources
from rulewright.training.episodes import Episode, Recorder, episodes_of

Result = TypeVar("Result")
_WHIM, _FEWEST_MOVES = 0.3, 20
"""How much a bot likes or dislikes a feature in one game, as a share of the spread of the scores for each move."""
_WILD_WHIM, _ONE_SEAT_WILD_IN, _MOST_WILD_MOVES = 1, 3, 4
"""Some seats play a few moves by their whims alone, and so come upon what pays only after a loss."""
_STEPS_A_PLAYER, _RANDOM_GAMES = 1200, 8
_WILD_STREAM = 7
_FIRST_SEED = 2**60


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


def self_player(sources: RuleSources) -> Callable[[Batch], Experience]:
    return partial(_played, cache(partial(Game, sources)))


def _played(game_for: Callable[[int], Game], batch: Batch) -> Experience:
    game = game_for(batch.players)
    if batch.against:
        shares, faults = _each_game(game, batch.seeds, partial(_match_game, batch.expert, batch.against))
        return Experience(len(batch.seeds), faults, win_shares=shares)
    evaluation = LearntEvaluation(game, batch.expert)
    recorders, faults = _each_game(game, batch.seeds, partial(_recorded_game, evaluation))
    return Experience(len(batch.seeds), faults, *episodes_of(game, recorders))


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


def _recorded_game(evaluation: LearntEvaluation, state: State) -> Recorder:
    """A game that the players drag out is broken off, and nobody wins it."""
    game, dice, recorder = evaluation.game, Dice(state.seed, _WILD_STREAM), Recorder(state, evaluation)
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
