"""Loads and lints a generated pack at the size of the largest bundled game, and at ten times that.

python tests/benchmarks/scaling.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import find_sources

CARDS = 12
GAME = """\
format: 2
game: {id: sprawl, players: 2..4}
phases:
  game: {turns: {each: 5}, actions: [main]}
"""
PROVINCE = """\
params: {price_N: 2 if player_count == 2 else 3}
enums: {sort_N: [low_N, high_N]}
resources: {coin_N: {start: 3, max: 20}}
state: {built_N: {per: player, start: 0}}
kinds:
  card_N:
    fields: {cost: bundle, points: number, sort: sort_N, when_built: effect}
    active_in: [town_N]
zones:
  market_N: {contains: card_N}
  town_N: {per: player, holds: card_N}
values:
  income_N: 1 + count(town_N where it.sort is high_N) + built_N / 2
procedures:
  collect_N: |
    [income] gain income_N coin_N
    if coin_N > 10:
      may "Spend some?":
        pay price_N coin_N
        built_N += 1
actions:
  work_N: {group: main, do: collect_N}
  build_N:
    group: main
    do: |
      choose card in market_N where it.points > built_N - 5 "Build which?"
      [cost] pay card.cost
      move card to town_N
      card.when_built
scoring:
  lines: {town_N: sum(card.points for card in town_N)}
components:
  card_N:
"""
CARD = """\
    card_N_C:
      cost: C coin_N
      points: C
      sort: high_N
      when_built: gain min(C, count(town_N)) coin_N
      ability: {after: collect_N, when: coin_N < C, do: gain 1 coin_N}
"""
SCENARIO = "- {name: working pays in N, run: work_N, expect: coin_N == 4}\n"
LOAD = "import sys, rulewright; rulewright.load(sys.argv[1], 4).start(0).playout(0)"


def write_pack(folder, size):
    (folder / "scenarios").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME)
    province = PROVINCE + "".join(CARD.replace("C", str(card + 1)) for card in range(CARDS))
    numbers = [str(number) for number in range(size // len(province))]
    for number in numbers:
        (folder / f"province_{number}.yaml").write_text(province.replace("N", number))
    (folder / "scenarios" / "all.yaml").write_text("".join(SCENARIO.replace("N", number) for number in numbers))


def cost_of(*arguments):
    """CPU seconds and megabytes."""
    with subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return f"{used.ru_utime + used.ru_stime:6.1f} s {used.ru_maxrss / 1000:5.0f} MB"


def main():
    largest = max(sum(len(text) for _, text in find_sources(name).base.rules) for name in bundled_packs())
    with tempfile.TemporaryDirectory() as top:
        for times in (1, 10):
            write_pack(folder := Path(top, str(times)), largest * times)
            load, lint = (
                cost_of("-c", LOAD, folder),
                cost_of("-m", "rulewright", "lint", folder, "--strict", "--jobs", 1),
            )
            print(f"{largest * times:9,} bytes of rules: load {load}, lint {lint}")


if __name__ == "__main__":
    main()
