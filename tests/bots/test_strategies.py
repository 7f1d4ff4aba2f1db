"""Strategies that a pack declares."""

import re

import pytest
from test_bots import played

import rulewright
from packs import EXAMPLES, ROOT
from rulewright.bots import Player, UnknownBot, bots_of, is_built_in
from running import run

RULES = """\
format: 2
game: {id: small, players: 1}
resources: {vp: {}, ore: {}, wood: {}}
actions:
  score: gain 3 vp
  chop: gain 1 wood, 1 vp
  dig: |
    choose pit in 1..3 "Where?"
    gain 1 ore, pit vp
  blast: |
    choose amount in 1..2 "How much?"
    gain amount ore
phases:
  game: {turns: {each: 3}, actions: [score, chop, dig, blast]}
scoring: {lines: {points: vp}}
strategies:
"""


@pytest.fixture
def game_with(tmp_path):
    def load(strategy):
        (tmp_path / "game.yaml").write_text(f"{RULES}  {strategy}\n")
        return rulewright.load(tmp_path)

    return load


@pytest.mark.parametrize(
    ("preferences", "choices"),
    [
        ("{more: ore}", "blast 2 blast 2 blast 2"),
        ("{less: vp}, {less: ore}", "blast 1 blast 1 blast 1"),
        ("{keep: ore <= 3}, {more: ore}, {more: wood}", "blast 2 dig 3 chop"),
        ("{more: wood, when: wood < 2}, {keep: ore == 0}", "chop chop score"),
    ],
)
def test_the_first_preference_that_tells_moves_apart_decides_and_then_the_bot(game_with, preferences, choices):
    game = game_with(f"my-way: {{prefer: [{preferences}]}}")
    assert {" ".join(played(game, ["my-way"], seed)[1]) for seed in range(4)} == {choices}


def test_what_is_left_open_can_be_left_to_chance(game_with):
    game = game_with("any: {bot: random, prefer: [{less: ore}]}")
    assert {choice for seed in range(8) for choice in played(game, ["any"], seed)[1]} == {"score", "chop"}


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        ("greedy: {prefer: [{more: ore}]}", "already says who plays"),
        ("a: {prefer: [{more: ore, less: vp}]}", "exactly one of"),
        ("a: {prefer: [{when: ore > 1}]}", "exactly one of"),
        ("a: {prefer: [{more: oar}]}", "nothing named `oar`"),
        ("a: {prefer: [{keep: ore}]}", "condition"),
        ("a: {prefer: [{more: 6 / ore}]}", "divides by 0"),
        ("a: {bot: mcts, prefer: [{more: ore}]}", "greedy"),
    ],
)
def test_a_mistake_is_shown_at_its_line(game_with, strategy, message):
    with pytest.raises(rulewright.RulesError, match=message) as raised:
        played(game_with(strategy), ["a"], 0)
    assert raised.value.diagnostics[0].line == RULES.count("\n") + 1


def test_a_strategy_is_a_bot_only_of_its_own_pack(game_with):
    game = game_with("rush-ore: {prefer: [{more: ore}]}")
    assert bots_of(game) == ["random", "greedy", "mcts", "rush-ore"]
    assert (is_built_in("rush-ore", game), is_built_in("rush-ore")) == (True, False)
    with pytest.raises(UnknownBot, match="Did you mean `rush-ore`"):
        Player("rush_ore", 0).choose(game.start(0))


def test_big_money_buys_only_money_and_points():
    game = rulewright.load(EXAMPLES / "deck-builder")
    state, choices = played(game, ["big-money"] * 2, 0)
    assert {"florin", "ducat", "castle"} <= set(choices) <= {"florin", "ducat", "castle", "farm", "cottage", "no"}
    assert min(state.scores) > 15


@pytest.mark.slow
def test_the_strategy_in_the_docs_plays_from_the_command_line(tmp_path):
    (text,) = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs/bots.md").read_text())
    (file := tmp_path / "mine.yaml").write_text(f"format: 2\nexpansion: {{id: mine, extends: deck-builder}}\n{text}")
    result = run(
        "simulate", EXAMPLES / "deck-builder", "--with", file, "--bots", "thrifty,random", "--games", 6, "--json"
    )
    assert result.json["bots"]["thrifty"]["win_rate"] == 1
    assert "Did you mean `big-money`" in run("play", EXAMPLES / "deck-builder", "--seats", "human,big-mony").err
