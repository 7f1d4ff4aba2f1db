"""Loads and lints a generated pack at the size of the largest bundled game, and at ten times that.

python tests/benchmarks/scaling.py
"""

import tempfile
from pathlib import Path

from large_packs import provinces, write_pack
from loading import cost_of
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import find_sources

LOAD = "import sys, rulewright; rulewright.load(sys.argv[1], 4).start(0).playout(0)"


def main():
    largest = max(sum(len(text) for _, text in find_sources(name).base.rules) for name in bundled_packs())
    with tempfile.TemporaryDirectory() as top:
        for times in (1, 10):
            folder = write_pack(Path(top, str(times)), provinces, largest * times)
            load = cost_of(["-c", LOAD, folder], cache="off")
            lint = cost_of(["-m", "rulewright", "lint", folder, "--strict", "--jobs", 1], cache="off")
            print(f"{largest * times:9,} bytes of rules: load {load}, lint {lint}")


if __name__ == "__main__":
    main()
