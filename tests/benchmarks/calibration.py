"""Measures how often the balance lab is wrong. docs/balance.md gives the results.

Name the parts to run, or none for all. Everything is seeded, and the same on every machine.
"""

import sys
from functools import partial
from pathlib import Path
from statistics import median

from rulewright import lab
from rulewright.packs.finder import find_sources

PACKS = Path(__file__).parents[1] / "lab"
ORCHARD = PACKS / "orchard.yaml"
PILOT = 200
PLANTED = {"helios": ("golden-dome.yaml", 300), "origins": ("treasury.yaml", 500)}
at_random = partial(lab.Options, bots=("random",))


def compared(settings, games, seed):
    return lab.compare(find_sources(ORCHARD), find_sources(ORCHARD, (), settings), at_random(games, seed=seed))


def false_verdicts(runs):
    """The runs in which a change that only uses up a draw gets any verdict."""
    comparisons = (compared({"wasted_draws": 1}, PILOT, seed) for seed in range(runs))
    return sum(any(result.verdict != "inconclusive" for result in found.results) for found in comparisons)


def advantage_found(param, runs):
    """For each run, the games that a pilot suggests, and whether so many fresh ones find the first seat's 5 points.

    A pilot that finds it already suggests nothing, and is left out.
    """
    seed, outcomes = 1000, []
    while len(outcomes) < runs:
        seed += 2
        if games := compared({param: True}, PILOT, seed).results[0].games_needed:
            outcomes.append((games, compared({param: True}, games, seed + 1).results[0].verdict == "higher"))
    return outcomes


def false_findings(runs, players, games=300):
    """The reports on the fair game that have any finding."""
    options = (at_random(games, players, seed=seed) for seed in range(runs))
    return sum(bool(lab.simulate(find_sources(ORCHARD), one).findings) for one in options)


def planted_findings(game, seed):
    expansion, games = PLANTED[game]
    return lab.simulate(find_sources(game, [PACKS / expansion]), at_random(games, 4, seed=seed)).findings


def null():
    print(f"A wasted draw gets a verdict in {false_verdicts(200)} of 200 runs of {PILOT} games")


def power():
    for param in ("windfall_after", "windfall_before"):
        games, found = zip(*advantage_found(param, 100), strict=True)
        print(
            f"{param}: found in {sum(found)} of 100 runs, at {min(games)} to {max(games)} games, median {median(games)}"
        )


def fair():
    for players in (2, 4):
        print(f"The fair game for {players} gets a finding in {false_findings(200, players)} of 200 reports")


def planted():
    for game in PLANTED:
        for seed in (1, 2):
            first, *others = planted_findings(game, seed)
            print(f"{game}, seed {seed}: {first.headline} {first.detail} Then {[found.headline for found in others]}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (null, power, fair, planted)}
    for name in sys.argv[1:] or parts:
        parts[name]()
