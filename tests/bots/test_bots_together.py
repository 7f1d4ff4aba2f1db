"""Bots in games with teams, automata that compete, simultaneous choices and any-time actions."""

import pytest
from test_bots import played

import rulewright
from packs import FAIR

BAILING = """
state: {bailed: 0}
phases:
  game:
    turns: {each: 3}
    turn: |
      choose buckets in 0..2
      bailed += buckets
scoring: {lines: {crew: bailed}, wins_if: bailed >= 10}
"""


@pytest.fixture
def game_of(tmp_path):
    def load(rules, header="players: 2"):
        (tmp_path / "game.yaml").write_text(f"format: 2\ngame: {{id: small, {header}}}\n{rules}")
        return rulewright.load(tmp_path)

    return load


@pytest.mark.parametrize("name", ["random", "greedy", "mcts:20"])
def test_a_bot_plays_a_game_with_every_mechanism(name):
    state, choices = played(rulewright.load(FAIR), [name] * 4, 1)
    assert "spin" in choices
    assert state.winners in ([0, 2], [1, 3], [0, 1, 2, 3])


@pytest.mark.parametrize("name", ["greedy", "mcts:200"])
class TestASearchingBot:
    @pytest.mark.parametrize("header", ["players: 2", "players: 2, teams: 1"])
    def test_works_for_a_common_goal(self, game_of, name, header):
        game = game_of(BAILING, header)
        assert [played(game, [name] * 2, seed)[0].winners for seed in range(3)] == [[0, 1]] * 3

    def test_helps_its_partner(self, game_of, name):
        rules = """
resources: {vp: {}}
actions:
  keep: gain 2 vp
  give_partner: "as next(next(me)): gain 3 vp"
  give_rival: "as next(me): gain 9 vp"
phases: {game: {turns: {each: 1}, actions: [keep, give_partner, give_rival]}}
scoring: {lines: {vp: vp}}
"""
        assert played(game_of(rules, "players: 4, teams: 2"), [name] * 4, 0)[1] == ["give_partner"] * 4

    @pytest.mark.parametrize(("competes", "choice"), [("true", "hinder"), ("false", "work")])
    def test_hinders_an_automaton_only_if_that_competes(self, game_of, name, competes, choice):
        rules = f"""
automata: {{rival: {{competes: {competes}}}}}
resources: {{vp: {{start: 20}}}}
actions: {{work: gain 1 vp, hinder: "as rival: lose 3 vp"}}
phases: {{game: {{turns: {{each: 5}}, actions: [work, hinder]}}}}
scoring: {{lines: {{vp: vp}}}}
"""
        assert played(game_of(rules, "players: 1"), [name], 0)[1] == [choice] * 5

    def test_takes_a_joint_win_before_a_draw_or_a_loss_for_all(self, game_of, name):
        rules = """
actions: {ruin: "win []", draw_level: end game, unite: win players}
phases: {game: {actions: [ruin, draw_level, unite]}}
"""
        assert {played(game_of(rules), [name] * 2, seed)[1][0] for seed in range(4)} == {"unite"}

    def test_judges_a_simultaneous_choice_by_what_follows(self, game_of, name):
        rules = """
resources: {vp: {}}
phases:
  game:
    repeat: {times: 4}
    do: |
      simultaneously:
        choose n in 1..5
        if n == 3: gain 9 vp
scoring: {lines: {vp: vp}}
"""
        assert played(game_of(rules, "players: 3"), [name] * 3, 0)[1] == ["3"] * 12

    def test_takes_an_any_time_action_only_if_that_helps(self, game_of, name):
        rules = """
resources: {vp: {start: 3}, ore: {start: 1}}
zones: {heap: {contains: 2 rock}, cart: {holds: rock}}
actions:
  smelt: {any_time: true, do: "pay 1 ore\\ngain 2 vp"}
  squander: {any_time: true, do: pay 1 vp}
phases:
  game:
    turns: {each: 1}
    turn: "may choose rock in heap: move rock to cart"
scoring: {lines: {vp: vp}}
"""
        assert played(game_of(rules), [name] * 2, 0)[0].scores == [5, 5]
