"""How long loading takes, with an empty cache and with a full one: `python tests/benchmarks/loading.py [PART..]`.

The parts are `games`, which runs the first release too, and `large`.
Times are the CPU time of a whole process, and the memory is its peak.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, median_low
from typing import NamedTuple

from large_packs import SHAPES, write_pack
from release import RELEASE, unpacked_release
from rulewright.packs.bundled import bundled_packs

SEEDS = range(9)
SIZES = (160_000, 640_000)
LOAD = "import sys, rulewright; rulewright.load(sys.argv[1]).start(0)"
CHECK = """
import sys
from rulewright import Game, gc_tuning
from release import RELEASE, unpacked_release
from rulewright.packs.finder import find_sources
with gc_tuning.fewer_collections():
    Game(find_sources(sys.argv[1]))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:5.2f} s {self.megabytes:3.0f} MB"


def cost_of(arguments, cache, **variables):
    """With nothing to read, `play` leaves at its first prompt."""
    command, environment = [sys.executable, *map(str, arguments)], os.environ | variables
    environment["RULEWRIGHT_CACHE"] = str(cache)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=environment) as process:
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return Cost(used.ru_utime + used.ru_stime, used.ru_maxrss / 1000)


def cold_and_warm(*arguments):
    with tempfile.TemporaryDirectory() as cache:
        return cost_of(arguments, cache), cost_of(arguments, cache)


def games():
    """The contestants take turns, and the ratio is the median of those of the turns."""
    print(f"\nTo the first prompt of `play`, with any moves of bots before it: the median of {len(SEEDS)} seeds")
    with unpacked_release() as release:
        cost_of(["-m", "rulewright", "play", "helios"], "off", **release)  # writes its bytecode
        for name in bundled_packs():
            plays = [("-m", "rulewright", "play", name, "--seed", seed) for seed in SEEDS]
            turns = [(*cold_and_warm(*play), cost_of(play, "off", **release)) for play in plays]
            cold, warm, old = map(median_low, zip(*turns, strict=True))
            ratio = median(ours.seconds / theirs.seconds for _, ours, theirs in turns)
            print(f"  {name:14} cold {cold}   warm {warm}   {RELEASE} {old}   warm to {RELEASE} {ratio:.2f}x")


def large():
    print("Generated packs: read and checked, and then also compiled")
    for shape in SHAPES:
        for size in SIZES:
            with tempfile.TemporaryDirectory() as folder:
                pack = write_pack(Path(folder), shape, size)
                checked, compiled = (cold_and_warm("-c", code, pack) for code in (CHECK, LOAD))
            print(
                "{:12} {:7,} bytes   cold {}, warm {}   cold {}, warm {}".format(
                    shape.__name__, size, *checked, *compiled
                )
            )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (games, large)}
    for name in sys.argv[1:] or parts:
        parts[name]()
