"""Plays very many random games of each bundled game in one process, and shows its memory as they go by.

python tests/benchmarks/endurance.py --games 100000 [GAME..]
"""

import argparse
import time

import psutil

import rulewright
from rulewright.packs.bundled import bundled_packs

READINGS = 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", default=list(bundled_packs()))
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    for name in options.packs:
        game, started, sizes = rulewright.load(name, players=4), time.process_time(), []
        for seed in range(options.games):
            state = game.start(seed)
            state.playout(seed)
            assert state.winners, f"nobody won {name} from seed {seed}"
            if (seed + 1) % (options.games // READINGS) == 0:
                sizes.append(psutil.Process().memory_info().rss // 10**6)
        speed = options.games / (time.process_time() - started)
        print(f"{name}: {options.games:,} games, {speed:,.0f} a second; MB after each fifth: {sizes}", flush=True)


if __name__ == "__main__":
    main()
