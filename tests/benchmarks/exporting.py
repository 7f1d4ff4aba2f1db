"""Times `rulewright export` of a pack of 1,000 different cards, as a kit and as a table.

python tests/benchmarks/exporting.py [CARDS]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from large_packs import CARD, GAME, TOWN

PICTURES = "display: {faces: {card: {picture: 'art/{id}.jpg'}}}\n"


def write_pack(folder, cards, has_pictures):
    """No card has a `text`, so each is worded from its effect and its ability."""
    (folder / "art").mkdir(parents=True)
    components = "".join(CARD.replace("N", str(number)) for number in range(cards))
    (folder / "game.yaml").write_text(f"{GAME}{TOWN}{PICTURES * has_pictures}components:\n  card:\n{components}")
    grain = Image.effect_noise((1200, 900), 12)
    for number in range(cards * has_pictures):
        tint = Image.new("L", grain.size, number % 256)
        Image.merge("RGB", (grain, tint, grain.point(lambda value, by=number // 256: value + 9 * by))).save(
            folder / "art" / f"card_{number}.jpg"
        )


def measure(name, pack, *flags):
    out, before, start = pack.with_name(f"{pack.name}-{flags[1]}"), os.times(), time.perf_counter()
    command = [sys.executable, "-m", "rulewright", "export", pack, *flags, "--out", out]
    subprocess.run(
        command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"RULEWRIGHT_CACHE": f"{out}-cache"}
    )
    cpu, size = sum(os.times()[2:4]) - sum(before[2:4]), sum(file.stat().st_size for file in out.rglob("*.*"))
    print(f"{name:22}{cpu:8.1f} s of CPU{time.perf_counter() - start:8.1f} s in all{size / 1e6:8.1f} MB", flush=True)


def main(cards=1000):
    with tempfile.TemporaryDirectory() as folder:
        for name, has_pictures in ("plain", False), ("pictures", True):
            write_pack(pack := Path(folder, name), cards, has_pictures)
            for form in "pdf", "tabletop":
                measure(f"{form}, {name}", pack, "--format", form)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
