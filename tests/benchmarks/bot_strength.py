"""How often one bot beats another at two players, in each bundled game, and how quickly they play.

    python tests/benchmarks/bot_strength.py greedy random --games 100
    python tests/benchmarks/bot_strength.py mcts:200 greedy --games 20

Each deal is played twice, with the seats swapped. A shared win counts as half. Times are CPU seconds, without loading.
"""

import argparse
import gc
import math
import time
from collections import Counter

import rulewright
from rulewright.bots import Player
from rulewright.chance import mix

PACKS = ("helios", "solenia", "origins", "now-or-never", "inventions")


def wilson(wins, games, z=1.96):
    """The 95% interval of a rate."""
    rate, spread = wins / games, z * z / games
    half_width = z * math.sqrt(rate * (1 - rate) / games + spread / games / 4)
    return (rate + spread / 2 - half_width) / (1 + spread), (rate + spread / 2 + half_width) / (1 + spread)


def play(game, names, seed, first_bots_seat):
    started, state = time.process_time(), game.start(seed)
    players = [Player(names[seat != first_bots_seat], mix(seed, seat)) for seat in range(2)]
    while not state.over:
        state.apply(players[state.decision.player].choose(state))
    return {
        "games": 1,
        "wins": (first_bots_seat in state.winners) / len(state.winners),
        "score": state.scores[first_bots_seat],
        "other_score": state.scores[1 - first_bots_seat],
        "seconds": time.process_time() - started,
    }


def report(title, totals):
    wins, games = totals["wins"], totals["games"]
    low, high = wilson(wins, games)
    print(
        f"{title:14} {wins:5g} of {games:<4} {wins / games:4.0%} ({low:.1%} to {high:.1%})"
        f"   scores {totals['score'] / games:.1f} to {totals['other_score'] / games:.1f}"
        f"   {games / totals['seconds']:.2f} games a second",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--games", type=int, default=100, help="for each pack")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--packs", nargs="+", default=PACKS)
    arguments, pooled = parser.parse_args(), Counter()
    gc.set_threshold(100_000, 20, 100)  # as the command does
    for pack in arguments.packs:
        game, totals = rulewright.load(pack, players=2), Counter()
        for number in range(arguments.games):
            totals.update(play(game, arguments.bots, arguments.seed + number // 2, number % 2))
        report(pack, totals)
        pooled.update(totals)
    report("pooled", pooled)


if __name__ == "__main__":
    main()
