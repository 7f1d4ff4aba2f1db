"""Plants faults in a small game, and counts how often `worth` and `tune` find them. docs/balance.md gives the results.

Name the parts to run, or none for all. Every run is seeded, and has the commands' default sizes.
"""

import sys
import time
from pathlib import Path

from rulewright import lab
from rulewright.gc_tuning import collect_rarely
from rulewright.packs.finder import find_sources

BAZAAR = Path(__file__).parents[1] / "lab" / "bazaar.yaml"
WARES = {"salt": 2, "wool": 3, "tin": 4, "fur": 5, "silk": 6, "flax": 2, "wax": 3, "wine": 4, "dye": 5, "amber": 6}
RUNS, EXTRA_POINTS, PRICE_ERROR = 20, 4, 3


def appraised(settings, seed, bot, games=400):
    appraisal = lab.worth(find_sources(BAZAAR, (), settings), lab.Options(games, bots=(bot,), seed=seed))
    return appraisal.rankings[0].cards


def overpowered():
    """Each ware in turn scores a few points too many."""
    first = flagged = 0
    for run, (ware, price) in zip(range(RUNS), [*WARES.items()] * RUNS, strict=False):
        best = appraised({f"components.ware.{ware}.points": 2 * price + EXTRA_POINTS}, run, "greedy")[0]
        first += best.component.id == ware
        flagged += best.component.id == ware and best.verdict == "strong"
    print(f"A ware with {EXTRA_POINTS} points too many comes first in {first} of {RUNS}, as `strong` in {flagged}")


def wrong_price():
    """The target is how often the ware is taken at its true price, in other games."""
    errors, wares = [], [ware for ware, price in WARES.items() if price >= PRICE_ERROR][:5]
    for run, ware in enumerate(wares * 2):
        path, price = f"components.ware.{ware}.price", WARES[ware]
        true = lab.simulate(find_sources(BAZAAR), lab.Options(400, bots=("greedy",), seed=1000 + run))
        rate = next(card.takers for card in true.cards if card.component.id == ware) / 2 / true.games
        planted = find_sources(BAZAAR, (), {path: price + PRICE_ERROR * (-1) ** run})
        axes, targets = [lab.Axis(path, range(10))], [lab.Target(f"taken.{ware}", rate)]
        errors.append(lab.tune(planted, axes, targets, lab.Options(200, bots=("greedy",), seed=run)).best[path] - price)
    near = sum(abs(error) <= 1 for error in errors)
    print(f"A price that is {PRICE_ERROR} off comes back to within one in {near} of {len(errors)}: {errors}")


def false_alarms():
    for way, settings, bot, runs in (
        ("bought", {"alike": True}, "random", 100),
        ("bought", {"alike": True}, "greedy", 20),
        ("dealt", {"alike": True, "gifts": True}, "random", 20),
    ):
        alarms = sum(any(card.verdict for card in appraised(settings, seed, bot)) for seed in range(runs))
        print(f"With equal wares {way}, and {bot} bots, any is called strong or weak in {alarms} of {runs}")


if __name__ == "__main__":
    collect_rarely()
    parts = {part.__name__: part for part in (overpowered, wrong_price, false_alarms)}
    for name in sys.argv[1:] or parts:
        started = time.process_time()
        parts[name]()
        print(f"  in {time.process_time() - started:.0f} s of CPU")
