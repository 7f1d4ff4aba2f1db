"""Garbage is collected wherever rules can make much of it, and nothing that is still needed goes with it."""

import hashlib
import json
import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent, indent

import pytest

import rulewright
from packs import EXAMPLES
from rulewright.diagnostics import limits
from rulewright.runtime.economy import Economy

HEAD = """\
format: 2
game: {id: small, players: 1}
resources: {vp: {}}
state: {kept: {type: list of number}}
scoring: {lines: {vp: vp}}
values:
  total_of: {takes: {n: number}, is: "sum(kept + first(kept, n))"}
procedures:
  ask: choose unused in [1]
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Each of these games makes far more garbage than it is allowed memory."""
    monkeypatch.setattr(limits, "MEMORY_BYTES", 40_000_000)

    def load(turn):
        (tmp_path / "game.yaml").write_text(f"{HEAD}phases:\n  game:\n    turn: |\n{indent(dedent(turn), ' ' * 6)}")
        return rulewright.load(tmp_path)

    return load


@pytest.mark.parametrize(
    ("turn", "score"),
    [
        ("let xs = [0]\nfor n in 1..5000: xs += [n]\nvp = sum(xs)", 5000 * 5001 // 2),
        ("let xs = [0]\nwhile count(xs) <= 5000: xs += [count(xs)]\nvp = sum(xs)", 5000 * 5001 // 2),
        ("kept = 1..3000\nfor n in 1..3000: vp += total_of(1) - sum(kept)", 3000),
        ("kept = 1..3000\nvp = sum(total_of(n) - total_of(0) for n in 1..3000)", 3000 * 3001 * 3002 // 6),
        ("let xs = [0]\nfor n in 1..5000:\n  xs += [n]\n  if n == 4000: ask\nvp = sum(xs)", 5000 * 5001 // 2),
        ("kept = 1..4000\nrepeat 2000 times:\n  choose n in 1..2\n  vp += count(kept + [n]) - 4000", 2000),
        ("kept = 1..3000\nvp = highest(1..3000, total_of(it) mod 2 + it)", 3000),
    ],
    ids=["for", "while", "calls", "query", "paused loop", "steps", "thunks"],
)
def test_garbage_is_collected(load, turn, score):
    state = load(turn).start(0)
    state.playout(0)
    assert state.scores == [score]


def test_garbage_is_collected_inside_a_trial_and_the_state_comes_back_whole(load):
    turn = """\
        kept = 1..50
        choose most in [4000, 5000, 6000]
        let xs = kept
        for n in 51..most: xs += [n]
        kept = xs
        require sum(kept) != 5000 * 5001 / 2
        vp = count(kept)"""
    state = load(turn).start(0)
    assert list(state.decision.answers) == ["4000", "6000"]
    state.apply("6000")
    assert state.scores == [6000]
    state.undo()
    assert state.view(0)["table"]["state"]["kept"] == list(range(1, 51))


def test_rules_that_keep_too_much_get_an_error_at_their_line(load):
    with pytest.raises(rulewright.RulesError, match=r"(?s)game.yaml:14:.*more than 40 MB"):
        load("kept = 1..9000\nrepeat 9000 times: kept = rotated(kept, 1)").start(0)


def test_a_clone_outlives_its_original_and_shares_nothing_with_it():
    game = rulewright.load("solenia")
    state, untouched = game.start(1), game.start(1)
    twin = state.clone()
    state.playout(2)
    del state
    for one in (twin, untouched):
        one.playout(3)
    assert twin.moves() == untouched.moves()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs an interval timer")
def test_a_signal_stops_a_run_inside_the_core_and_leaves_the_state_as_it_was(load):
    game = load("choose a in 1..2\nrepeat 90000 times:\n  choose n in 1..2\n  for m in 1..9000: vp += m mod 2")
    state, before = game.start(0), signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05, 0.5)  # a garbage collector's callback can swallow one
        with pytest.raises(KeyboardInterrupt):
            state.playout(0)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert (state.length, state.scores, list(state.decision.answers)) == (0, [0], ["1", "2"])


@pytest.mark.parametrize("name", ["kuhn-poker", "goofspiel"])
def test_a_forged_position_cannot_crash_the_process(tmp_path, name):
    """Its checksum is easily made again. Whatever it holds, play ends in a result or in an exception."""
    path, chance = tmp_path / "guess.json", random.Random(1)
    rulewright.load(EXAMPLES / name).start(1).resample(0, 1).save(path)
    saved, outcomes = path.read_text(), set()
    forgeries = [None, True, -1, 10**6, limits.LEAST_INTEGER, 2**70, 0.5, "wood", [], [None], [[10**6]], {"a": []}]
    for _ in range(40):
        save = json.loads(saved)
        slots, frames = save["position"]["slots"], save["position"]["frames"]
        slots[chance.randrange(len(slots))] = chance.choice(forgeries)
        save["position"]["checksum"] = hashlib.sha256(json.dumps([slots, frames]).encode()).hexdigest()
        path.write_text(json.dumps(save))
        try:
            rulewright.resume(path).playout(1)
            outcomes.add("played")
        except rulewright.RulesError as error:
            outcomes.add(error.diagnostics[0].code)
        except (LookupError, TypeError):
            outcomes.add("checked in play")
    assert {"played", "damaged-save"} <= outcomes


def test_a_second_thread_is_refused_while_the_rules_are_running(load, monkeypatch):
    ways, refusals = Economy.ways, []

    def interrupted(*arguments):
        with ThreadPoolExecutor() as other_thread:
            refusals.append(other_thread.submit(lambda: state.scores).exception())
        return ways(*arguments)

    monkeypatch.setattr(Economy, "ways", interrupted)
    state = load("choose n in 4..5\ngain n vp\nlose 1 vp or 9 vp").start(0)
    state.apply("5")
    state.playout(0)
    assert {str(refusal).partition(".")[0] for refusal in refusals} == {"Two threads are using one state"}
    assert state.scores in ([4], [0])
