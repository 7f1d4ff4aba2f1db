"""What the engine promises, tested on every pack at every player count."""

import hashlib
import json
import os
import random
import subprocess
import sys
from functools import lru_cache

import pytest

import rulewright
from miniatures import FOLDER, sources_of
from packs import TABLES, finished_game, random_game
from rulewright.bots import RandomBot
from rulewright.engine import AnyTimeAction, Game, Policy

POSITIONS = 3

LARGEST_TABLES = list({table.rules: table for table in TABLES}.values())

every_table = pytest.mark.parametrize("table", TABLES, ids=str)
# The quick run takes each pack at its largest table, and leaves its others to the slow run.
main_tables = pytest.mark.parametrize("table", LARGEST_TABLES, ids=str)


def views(state):
    return [state.view(seat) for seat in range(len(state.scores))]


def options(state):
    return state.decision and (state.decision.player, state.decision.prompt, state.decision.options)


def played_on(state, seed, decisions):
    state, bot = state.clone(), RandomBot(seed)
    for _ in range(decisions):
        if not state.over:
            state.apply(bot.choose(state))
    return state


@lru_cache(maxsize=len(TABLES))
def sample(table, seed):
    """Random decisions of one game."""
    states = [state.clone() for state in random_game(table.game, seed) if not state.over]
    return random.Random(seed).sample(states, min(POSITIONS, len(states)))


def clone_is_independent(state):
    before, twin = views(state), state.clone()
    assert views(twin) == before
    twin.apply(twin.decision.options[0].id)
    assert views(state) == before
    twin = state.clone()
    state.apply(state.decision.options[-1].id)
    assert views(twin) == before


def a_held_decision_outlives_the_move(state):
    expected, held = options(state.clone()), state.decision
    state.apply(expected[2][0].id)
    assert (held.player, held.prompt, held.options) == expected


def undo_restores(state):
    before = views(state), options(state)
    option = state.decision.options[-1].id
    state.apply(option)
    after = views(state)
    state.undo()
    assert (views(state), options(state)) == before
    state.apply(option)
    assert views(state) == after


def undo_retraces_a_playout(state):
    before, steps = (views(state), options(state)), state.length
    state.playout(2)
    while state.length > steps:
        state.undo()
    assert (views(state), options(state)) == before


def resample_keeps_what_the_seat_knows(state):
    before = views(state)
    for seat, view in enumerate(before):
        twin = state.resample(seat, 3)
        assert twin.view(seat) == view
        if seat == state.decision.player:
            assert options(twin) == options(state)
        with pytest.raises(rulewright.IllegalMove):
            twin.undo()
    assert views(state) == before


def resample_depends_only_on_what_the_seat_knows(state):
    for seat in range(len(state.scores)):
        direct, by_another_deal = state.resample(seat, 5), state.resample(seat, 4).resample(seat, 5)
        assert views(direct) == views(by_another_deal)
        assert views(played_on(direct, 5, 10)) == views(played_on(by_another_deal, 5, 10))


def views_are_json(state):
    for seat, view in enumerate(views(state)):
        assert json.loads(json.dumps(view, allow_nan=False)) == view
        assert ("options" in view["decision"]) == (seat == state.decision.player)


def an_illegal_move_changes_nothing(state):
    before, decision = views(state), state.decision
    assert all(decision.why_not(option.id) is None for option in decision.options)
    for refused in ("no such option", "", *decision.missing()):
        assert decision.why_not(refused)
        with pytest.raises(rulewright.IllegalMove):
            state.apply(refused)
    for not_an_id in (None, 0, decision.options[0], ["x"]):
        with pytest.raises(rulewright.IllegalMove):
            state.apply(not_an_id)
    assert views(state.clone()) == before


PROMISES = [
    clone_is_independent,
    a_held_decision_outlives_the_move,
    undo_restores,
    resample_keeps_what_the_seat_knows,
    resample_depends_only_on_what_the_seat_knows,
    views_are_json,
    an_illegal_move_changes_nothing,
]


def a_resampled_game_can_be_finished(state):
    before, twin = views(state), state.resample(0, 3)
    twin.playout(3)
    assert twin.over
    assert views(state) == before


def check_positions(table, seed):
    for state in sample(table, seed):
        for promise in PROMISES:
            promise(state.clone())
    # These play to the end, so they get one position each.
    undo_retraces_a_playout(sample(table, seed)[0].clone())
    a_resampled_game_can_be_finished(sample(table, seed)[-1])


def check_save(table, seed, path):
    state = sample(table, seed)[0].clone()
    if seed % 2:
        state.playout(seed)
    state.save(path)
    resumed = rulewright.resume(path)
    assert (views(resumed), options(resumed)) == (views(state), options(state))
    assert views(played_on(resumed, seed, 40)) == views(played_on(state, seed, 40))
    text = path.read_text(encoding="utf-8")
    resumed.save(path)
    assert path.read_text(encoding="utf-8") == text
    if any(answered.was_asked is not False for answered in state.answers()):
        state.undo()
        resumed.undo()
        assert views(resumed) == views(state)


def can_be_finished(state, answer, seen):
    """By brute force, with none of the engine's search: really play the answer, and the player's later choices.

    It goes on to chance, another seat or a change of turn. That may be past the horizon, where sound rules never fail.
    """
    player, length = state.chooser, state.length
    try:
        state.step(answer)
    except rulewright.RulesError as error:
        if error.diagnostics[0].code != "dead-end":
            raise
        return False
    try:
        if state.over or state.last_change_of_turn(state.length):
            return True
        later = [option for option in state.candidates() if not state.question.is_free(option)]
        if state.chooser != player:
            return bool(later)
        if (position := (state.question, state.position_key())) in seen:
            return False
        seen.add(position)
        return any(can_be_finished(state, option, seen) for option in later)
    finally:
        state.rewind(length)


def legal_by_brute_force(state):
    question, twin = state.question, state.clone()
    finishable = [option for option in state.candidates() if can_be_finished(twin, option, set())]
    if question.form != "action":
        return finishable
    fallbacks = {offer.routine.id for offer in state.rules.model.offers if offer.is_fallback}
    without_fallbacks = [one for one in finishable if isinstance(one, AnyTimeAction) or one[0] not in fallbacks]
    return finishable if all(map(question.is_free, without_fallbacks)) else without_fallbacks


class CheckingOptions(Policy):
    """Checks every choice of a player, including those with a lone option."""

    def __init__(self, state):
        self.state = state

    def stops(self):
        if self.state.chooser is not None:
            assert list(self.state.legal()) == legal_by_brute_force(self.state), self.state.decision
        return False


def check_whole_game(table, seed):
    """The invariants hold, ids tell options apart, and the search's shortcuts change no option."""
    state, bot = table.game.begin(seed), RandomBot(seed)
    state.run_on(checking := CheckingOptions(state))
    while not state.over:
        state.check_invariants()
        offered = state.decision.options
        assert len({option.id for option in offered}) == len(offered) > 0
        assert all(option.label for option in offered)
        option = bot.choose(state)
        state.play(state.decision.answers[option], checking)
    state.check_invariants()
    assert state.decision is None
    assert set(state.winners) <= set(range(table.game.players))
    if state.breakdown:
        assert state.scores == [sum(points) for points in zip(*state.breakdown.values(), strict=True)]
    with pytest.raises(rulewright.IllegalMove):
        state.apply(option)


@pytest.mark.parametrize("table", [table for table in LARGEST_TABLES if not table.rules.expansions], ids=str)
def test_promises_hold_at_random_decisions(table):
    check_positions(table, 0)


@pytest.mark.parametrize(
    "name", ["actions/any_time", "phases/delays_until_a_start", "together/simultaneous_choices", "together/bargains"]
)
def test_promises_hold_at_every_decision_of_a_miniature(name, tmp_path):
    path = FOLDER / f"{name}.yaml"
    game = Game(sources_of(path, path.read_text(encoding="utf-8")))
    for seed in range(5):
        for state in random_game(game, seed):
            for promise in () if state.over else (*PROMISES, a_resampled_game_can_be_finished):
                promise(state.clone())
        state.save(save := tmp_path / f"{seed}.json")
        assert views(rulewright.resume(save)) == views(state)


@main_tables
def test_a_save_resumes_as_the_same_game(table, tmp_path):
    check_save(table, 0, tmp_path / "save.json")


@main_tables
def test_a_whole_game_is_sound(table):
    check_whole_game(table, 0)


@pytest.mark.slow
@every_table
def test_more_games(table, tmp_path):
    check_positions(table, 1)
    check_save(table, 1, tmp_path / "save.json")
    check_whole_game(table, 1)


def fingerprints():
    """Of a game and a playout of each pack, at its largest table."""
    found = {}
    for table in LARGEST_TABLES:
        state, playout = finished_game(table.game, 7), table.game.start(7)
        playout.playout(7)
        story = [list(map(str, state.log())), views(state), views(playout)]
        found[str(table)] = hashlib.sha256(json.dumps(story).encode()).hexdigest()
    return found


@pytest.mark.slow
def test_games_are_the_same_under_another_hash_seed():
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other, "PYTHONPATH": os.pathsep.join(sys.path)}
    there = subprocess.run([sys.executable, __file__], env=environment, capture_output=True, text=True)
    assert there.returncode == 0, there.stderr
    assert json.loads(there.stdout) == fingerprints()


if __name__ == "__main__":
    print(json.dumps(fingerprints()))
