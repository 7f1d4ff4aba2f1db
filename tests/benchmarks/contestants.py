"""What `speed.py` measures of Rulewright. Each measure gives, again and again, how much it did and in what CPU time.

It uses only what the first release has too. Run as a script, it answers each line `MEASURE PACK` with the next result.
"""

import json
import random
import sys
import time
from functools import cache, partial
from itertools import count, islice
from statistics import mean

import rulewright
from rulewright.bots import Player

PLAYERS = 4
BOTS = ("greedy", "mcts:300")
COPIES = 200
SAMPLE = 40


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return result, time.process_time() - start


def stepping(game):
    def play(seed):
        state, chance, decisions = game.start(seed), random.Random(seed), 0
        while not state.over:
            state.apply(chance.choice(state.decision.options).id)
            decisions += 1
        return decisions

    return (timed(play, seed) for seed in count())


@cache
def decisions_in(game):
    """Of a random game, on average. A playout does not find out at which questions a player would have been asked."""
    return mean(decisions for decisions, _ in islice(stepping(game), SAMPLE))


def playouts(game):
    decisions = decisions_in(game)
    return ((decisions, timed(lambda seed: game.start(seed).playout(seed), seed)[1]) for seed in count())


def copying(copy):
    def copy_often():
        for _ in range(COPIES):
            copy()
        return COPIES

    return (timed(copy_often) for _ in count())


def halfway(game):
    state, chance = game.start(0), random.Random(0)
    for _ in range(int(decisions_in(game)) // 2):
        if not state.over:
            state.apply(chance.choice(state.decision.options).id)
    return state


def bots(game, name):
    def play(seed):
        state, players, decisions = game.start(seed), [Player(name, seed * PLAYERS + at) for at in range(PLAYERS)], 0
        while not state.over:
            state.apply(players[state.decision.player].choose(state))
            decisions += 1
        return decisions

    return (timed(play, seed) for seed in count())


MEASURES = {
    "playouts": playouts,
    "stepping": stepping,
    "clone": lambda game: copying(halfway(game).clone),
    **{name: partial(bots, name=name) for name in BOTS},
}


@cache
def game_of(pack):
    return rulewright.load(pack, PLAYERS)


@cache
def runs_of(measure, pack):
    return MEASURES[measure](game_of(pack))


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(next(runs_of(*line.split()))), flush=True)
