"""A pack far past a limit is refused at a line, within caps on memory and CPU time that only a runaway would meet."""

import re
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

HEAD = "format: 2\ngame: {id: huge, players: 2}\nresources: {wood: {}}\n"
PHASE = "phases: {game: {do: pass}}\n"
MEMORY, CPU_SECONDS = 1_500_000_000, 60


def lines(count, line):
    return "".join(line.replace("N", str(number)) + "\n" for number in range(count))


def doing(effect):
    return "phases:\n  game:\n    do: |\n" + "".join(f"      {line}\n" for line in effect.split("\n"))


HUGE = {
    "brackets": lambda: PHASE + "params: {a: " + "[" * 500_000,
    "parentheses": lambda: doing("gain " + "(" * 100_000 + "1" + ")" * 100_000 + " wood"),
    "a long sum": lambda: doing("gain " + "1 + " * 100_000 + "1 wood"),
    "indentation": lambda: doing("".join(" " * depth + "if true:\n" for depth in range(1000)) + " " * 1000 + "pass"),
    "errors": lambda: PHASE + "values:\n" + lines(20_000, "  value_N: valeu_N"),
    "unknown keys": lambda: PHASE + "zones:\n  deck:\n" + lines(50_000, "    key_N: 1"),
    "a drawing": lambda: (
        PHASE + "boards:\n  map:\n    shape: square\n    drawing: |\n" + lines(900, " " * 6 + "." * 2000)
    ),
    "boards": lambda: PHASE + "boards:\n" + lines(5000, "  map_N: {shape: square, width: 100, height: 100}"),
    "pieces": lambda: PHASE + "zones:\n" + lines(5000, "  bag_N: {per: player, contains: 9999 cube}"),
    "state": lambda: (
        PHASE + "kinds: {cube: {}}\nzones: {bag: {contains: 9999 cube}}\nstate:\n" + lines(5000, "  n_N: {per: cube}")
    ),
    "params": lambda: PHASE + "params:\n  p0: 2\n" + "".join(f"  p{n + 1}: p{n} * p{n}\n" for n in range(99)),
    "a chain of values": lambda: (
        PHASE + "values:\n" + "".join(f"  v{n}: v{n + 1} + 1\n" for n in range(5000)) + "  v5000: 1\n"
    ),
    "a list": lambda: doing("let all = [1]\nwhile true: all = all + all"),
    "a loop": lambda: doing("for a in 1..9999:\n  for b in 1..9999:\n    for c in 1..9999: wood = c"),
    "a tree of calls": lambda: (
        doing("p0")
        + "procedures:\n  p40: wood = 1\n"
        + "".join(f"  p{n}: |\n    p{n + 1}\n    p{n + 1}\n" for n in range(40))
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", HUGE)
def test_it_is_refused_at_a_line(tmp_path, name):
    (tmp_path / "game.yaml").write_text(HEAD + HUGE[name]())
    command = [sys.executable, "-m", "rulewright", "simulate", tmp_path, "--games", "1"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert done.returncode == 1, done.stderr[-500:]
    assert re.search(r"game.yaml:\d+:\d+: error: .*\[(limit|endless)\]", done.stderr), done.stderr[-500:]
