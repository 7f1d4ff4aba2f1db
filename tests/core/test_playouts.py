"""A playout takes short cuts through the search. Each legal option must still be as likely as any other."""

from collections import Counter
from textwrap import indent

import pytest

import rulewright
from rulewright.engine import Playout

HEAD = """\
format: 2
game: {id: small, players: 1}
resources: {vp: {}, gold: {}}
scoring: {lines: {vp: vp}}
values:
  is_prime: {takes: {n: number}, is: "all(n mod m != 0 for m in 2..n - 1)"}
"""
SECRET = """\
kinds: {card: {fields: {rank: number}}}
components: {card: {three: {rank: 3}}}
zones: {deck: {contains: card, seen_by: nobody}}
"""
BESIDE = """\
actions:
  tip: {any_time: true, limit: 1 per turn, do: gain 100 vp}
  bribe: {any_time: true, do: pay 1 gold}
"""


def small_game(folder, turn, more=""):
    (folder / "game.yaml").write_text(f"{HEAD}{more}phases:\n  game:\n    turn: |\n{indent(turn, ' ' * 6)}\n")
    return rulewright.load(folder)


def shares(game, games=3000):
    scores = Counter()
    for seed in range(games):
        state = game.start(0)
        state.playout(seed)
        scores[state.scores[0]] += 1 / games
    return scores


def exact_shares(state, share=1):
    if state.over:
        return Counter({state.scores[0]: share})
    found = Counter()
    for option in state.decision.options:
        (twin := state.clone()).apply(option.id)
        found += exact_shares(twin, share / len(state.decision.options))
    return found


@pytest.mark.parametrize(
    ("turn", "more"),
    [
        ("choose a in [8, 2, 6]\nchoose b in a..a + 2 where is_prime(b)\ngain 10 * a + b vp", ""),
        ("choose a in [8, 2, 5]\nchoose b in a..a + 2 where is_prime(b)\nrequire b != 7\ngain 10 * a + b vp", ""),
        ("choose a in 1..2\nchoose b in 1..4 where is_prime(b + top(deck).rank)\ngain 10 * a + b vp", SECRET),
        ("choose a in 1..3\nchoose b in 1..3\nrequire a < b or vp > 0\ngain 10 * a + b vp", BESIDE),
        ("choose a in 1..3\nchoose b in 1..a\nchoose c in 1..2\nrequire b + c > 2\ngain 10 * b + c vp", BESIDE),
    ],
    ids=["a costly where", "and a dead end", "and a secret", "any-time actions", "beside a lone option"],
)
def test_a_playout_ends_as_often_in_each_way_as_stepping_at_random(tmp_path, turn, more):
    game = small_game(tmp_path, turn, more)
    assert shares(game) == pytest.approx(exact_shares(game.start(0)), abs=0.025)


@pytest.mark.parametrize("ending", ["vp = 1 / gold", "while true: gold = 0"])
def test_a_fault_after_the_last_dead_end_is_met_in_play_and_a_save_repeats_it(tmp_path, ending):
    state = small_game(tmp_path, f"choose a in 1..2\nchoose b in 1..2\nrequire a == b\n{ending}").start(0)
    with pytest.raises(rulewright.RulesError, match=r"game\.yaml:13") as in_play:
        state.run_on(Playout(0))
    state.save(tmp_path / "game.json")
    with pytest.raises(rulewright.RulesError) as in_the_save:
        rulewright.resume(tmp_path / "game.json")
    assert in_the_save.value.diagnostics[0].message == in_play.value.diagnostics[0].message
