"""What the expert scores against itself, and in what share of the games some player has points in each scoring line.

python tests/benchmarks/self_play.py --games 100 [PACK..]
"""

import argparse
from collections import Counter
from statistics import mean

import rulewright
from bot_strength import PACKS
from rulewright.bots import Player
from rulewright.chance import mix


def played(game, seed):
    state, players = game.start(seed), [Player("expert", mix(seed, seat)) for seat in range(game.players)]
    while (seat := state.chooser) is not None:
        state.play(players[seat].answer(state))
    return state


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packs", nargs="*", default=PACKS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, help="by default, the fewest")
    arguments = parser.parse_args()
    for pack in arguments.packs:
        game, scores, wins, used = rulewright.load(pack, arguments.players), [], 0, Counter()
        for seed in range(arguments.games):
            state = played(game, seed)
            scores, wins = scores + state.scores, wins + bool(state.winners)
            used.update({line: int(any(points)) for line, points in state.breakdown.items()})
        lines = ", ".join(f"{line} {count / arguments.games:.0%}" for line, count in used.items())
        print(f"{pack}: mean {mean(scores):.1f}, best {max(scores)}, won by a player {wins}; {lines}", flush=True)


if __name__ == "__main__":
    main()
