"""What makes play fast changes no game."""

import copy
import pickle
import random
from collections import Counter

import pytest

import rulewright
from packs import EXAMPLES, GAMES
from rulewright.bots import Player
from rulewright.compiler import program
from rulewright.compiler.backend import listing
from rulewright.engine import Game
from rulewright.model.checked_rules import Staging
from rulewright.packs.finder import find_sources


def played(rules):
    game = rulewright.load(rules.path)
    states = [game.start(seed) for seed in range(3)]
    for seed, state in enumerate(states):
        state.playout(seed)
    return [(state.breakdown, [str(line) for line in state.log()]) for state in states]


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_plain_compilation_plays_the_same(rules, monkeypatch):
    fast = played(rules)
    monkeypatch.setattr(program, "inline", lambda roots, calls: list(calls))
    monkeypatch.setattr(program, "drop_idle_causes", lambda *_: None)
    monkeypatch.setattr(listing, "shorten", lambda instructions: None)
    monkeypatch.setattr(program, "mark_memos", lambda functions: None)
    assert played(rules) == fast


def test_an_option_is_worded_as_it_was_when_the_game_has_moved_on():
    game, chance = rulewright.load("helios"), random.Random(1)
    state, twin, unread, read = game.start(1), game.start(1), [], []
    for _ in range(60):
        unread += state.decision.options
        read += [rulewright.Option(one.id, one.label, one.detail, one.cell) for one in twin.decision.options]
        picked = chance.choice(state.decision.options).id
        state.apply(picked)
        twin.apply(picked)
    state.playout(1)
    assert pickle.loads(pickle.dumps(unread[0])) == copy.deepcopy(unread[0]) == read[0]
    assert unread == read


def test_a_decision_tells_of_its_own_position_after_moves_an_undo_and_a_playout():
    game = rulewright.load("solenia")
    state, twin = game.start(1), game.start(1)
    for one in (state, twin):
        one.apply(one.decision.options[0].id)
    held, fresh = state.decision, twin.decision
    missing = next(iter(fresh.missing()))
    state.apply(held.options[0].id)
    state.undo()
    again = state.decision
    state.playout(1)
    for late in (held, again):
        assert (late.prompt, late.options, late.why_not(missing)) == (
            fresh.prompt,
            fresh.options,
            fresh.why_not(missing),
        )


def small_game(folder, turn, more=""):
    effect = "".join(f"      {line}\n" for line in turn.splitlines())
    head = "format: 2\ngame: {id: small, players: 1}\nresources: {vp: {}}\n"
    (folder / "game.yaml").write_text(f"{head}phases:\n  game:\n    turn: |\n{effect}{more}")
    return rulewright.load(folder)


def test_a_dead_end_that_a_playout_meets_past_the_horizon_has_its_line_and_reason(tmp_path):
    game = small_game(
        tmp_path, "choose a in 1..2\nchoose b in 1..2\nchoose n in 3..4 at random\nchoose c in 1..2\npay n vp"
    )
    with pytest.raises(rulewright.RulesError, match=r"It takes [34] vp, and you have 0"):
        game.start(0).playout(0)


@pytest.mark.parametrize("size", [3, 10_000])
def test_an_endless_loop_is_stopped_however_long_the_list_inside_it(tmp_path, size):
    with pytest.raises(rulewright.RulesError, match="seems never to end"):
        small_game(tmp_path, f"while true:\n  vp = count(n in 1..{size} where n > vp)").start(0)


def test_procedures_that_ask_and_call_each_other_for_ever_are_stopped(tmp_path):
    procedures = "procedures:\n  ping: |\n    choose a in 1..2\n    pong\n  pong: |\n    gain 1 vp\n    ping\n"
    with pytest.raises(rulewright.RulesError, match="calls itself more than 50 times"):
        small_game(tmp_path, "ping", procedures).start(0).playout(0)


def test_a_query_over_cells_compiles_in_a_game_with_no_board(tmp_path):
    values = (
        "values:\n  near: {takes: {at: maybe cell}, is: count(at.neighbours where it is empty)}\n"
        "  ring: {takes: {at: list of cell}, is: count(border(at) where it is empty)}\nscoring: {lines: {vp: vp}}\n"
    )
    assert small_game(tmp_path, "gain 1 + near(none) + ring([]) vp", values).start(0).scores == [1]


def test_games_that_start_alike_go_on_by_their_own_seeds(tmp_path):
    def ending(game, seed):
        state = game.start(seed)
        state.apply("1")
        state.save(tmp_path / "game.json")
        assert rulewright.resume(tmp_path / "game.json").view(0) == state.view(0)
        return state.view(0)

    turn = "choose a in 1..2\nchoose n in 1..1000 at random\ngain n vp"
    shared = small_game(tmp_path, turn)
    endings = [ending(shared, seed) for seed in range(3)]
    assert endings == [ending(small_game(tmp_path, turn), seed) for seed in range(3)]
    assert endings[0] != endings[1] != endings[2]


def test_a_playout_is_uniform_where_options_are_dead_ends(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 2\ngame: {id: pairs, players: 1}\nresources: {vp: {}}\nscoring: {lines: {vp: vp}}\n"
        "phases:\n  game:\n    turn: |\n      choose a in 1..3\n      choose b in 1..3\n"
        "      require a < b\n      gain 10 * a + b vp\n"
    )
    game, scores = rulewright.load(tmp_path), Counter()
    for seed in range(2000):
        state = game.start(0)
        state.playout(seed)
        scores[state.scores[0]] += 1
    assert scores == pytest.approx({12: 500, 13: 500, 23: 1000}, abs=70)


def test_a_clone_of_a_playout_has_its_history():
    state = rulewright.load(EXAMPLES / "connect-four").start(1)
    state.playout(1)
    twin, end = state.clone(), state.view(0)
    twin.undo()
    assert not twin.over
    assert state.view(0) == end
    assert [str(line) for line in state.log()][:4] == [str(line) for line in twin.log()][:4]


def test_a_playout_does_not_dodge_a_dead_end_by_a_card_just_drawn(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 2\ngame: {id: luck, players: 2}\nkinds: {card: {fields: {rank: number}}}\n"
        "components: {card: {low: {rank: 1}}}\n"
        "zones: {deck: {contains: card, seen_by: nobody}, hand: {per: player, holds: card, seen_by: owner}}\n"
        "actions:\n  rest: pass\n  gamble: |\n    draw 1 from deck to hand\n    require top(hand).rank == 2\n"
        "phases: {game: {actions: [rest, gamble]}}\n"
    )
    game, faults = rulewright.load(tmp_path), 0
    for seed in range(20):
        try:
            game.start(0).playout(seed)
        except rulewright.RulesError as error:
            faults += "This cannot be done" in str(error)
    assert 10 <= faults < 20


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_rules_that_are_compiled_to_count_abilities_play_the_same_game(bot):
    def moves(staging):
        state = Game(find_sources("inventions"), 2, staging).start(3)
        players = [Player(bot, 3), Player("random", 4)]
        while (seat := state.chooser) is not None:
            state.play(players[seat].answer(state))
        return state.moves()

    assert moves(Staging(counts_abilities=True)) == moves(Staging())
