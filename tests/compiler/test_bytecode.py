"""Rules that come close to what the back end shortens or shares, each with the result that it must have."""

from textwrap import dedent, indent

import pytest

import rulewright

HEAD = """\
format: 2
game: {id: small, players: 1}
resources: {vp: {}, gold: {start: 3}}
scoring: {lines: {vp: vp}}
values:
  double: {takes: {n: number}, is: 2 * n}
  digits: {takes: {a: number, b: number}, is: 10 * double(a) + double(b)}
  below: {takes: {n: number}, is: "m in 1..9 where m < n"}
  triangle: {takes: {n: number}, returns: number, is: "0 if n == 0 else n + sum(triangle(m) for m in [n - 1])"}
  affordable: {takes: {n: number}, is: "count(m in 1..n where possible(spend(m)))"}
  sometimes: {takes: {n: number}, is: "if n > 1: return n"}
procedures:
  spend: {takes: {n: number}, do: "choose more in below(3)\\npay n + more gold"}
"""

CASES = {
    "a flag that stays set": (
        "let seen = false\nfor n in 1..4:\n  if n == 2: seen = true\n  if seen: vp += n",
        9,
    ),
    "a flag that stays set across questions": (
        "let seen = false\nfor n in 1..4:\n  if n == 2: seen = true\n  if seen:\n    vp += n\n  choose m in [1]",
        9,
    ),
    "a value that stays set": (
        "let last = 0\nfor n in 1..4:\n  if n == 2: last = gold\n  if last == 3: vp += n",
        9,
    ),
    "a query in each round": ("for n in 1..4:\n  if any(m == n for m in [2, 3]): vp += n", 5),
    "one value as both arguments of another": ("vp = digits(double(1), digits(0, 1))", 44),
    "a query that calls a query": ("vp = sum(count(below(n)) for n in below(5))", 6),
    "a value that calls itself from a query": ("vp = triangle(4) + triangle(3)", 16),
    "a trial in the middle of a query": ("vp = sum(10 * n + affordable(n) for n in 1..3)", 65),
    "a function that a primitive calls": ("vp = double(highest(1..4, double(it) mod 6)) + double(5)", 14),
    "a value that is sometimes none": ("vp = (sometimes(gold) or 50) + (sometimes(gold - 2) or 70)", 73),
    "the first of items that may be none": ("vp = first(sometimes(n) for n in 1..gold) or 8", 8),
}


def small_game(folder, turn):
    (folder / "game.yaml").write_text(f"{HEAD}phases:\n  game:\n    turn: |\n{indent(dedent(turn), ' ' * 6)}\n")
    return rulewright.load(folder)


@pytest.mark.parametrize("case", CASES)
def test_the_result_is_as_written(tmp_path, case):
    turn, score = CASES[case]
    state = small_game(tmp_path, turn).start(0)
    state.playout(0)
    assert state.scores == [score]


def test_a_value_that_turns_out_none_is_still_a_fault_at_its_line(tmp_path):
    with pytest.raises(rulewright.RulesError, match=r"(?s)game.yaml:17:.*sometimes"):
        small_game(tmp_path, "vp = double(sometimes(gold - 2))").start(0)
