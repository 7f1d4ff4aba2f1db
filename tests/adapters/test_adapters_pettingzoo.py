"""The PettingZoo environment keeps that library's contract."""

import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import rulewright
from adapting import BUNDLED, KUHN, miniature
from packs import EXAMPLES, GAMES
from rulewright.adapters.pettingzoo import env, raw_env

NOUGHTS = EXAMPLES / "tic-tac-toe"


# An agent that is not asked has no legal action, and that goes for all of them at the end.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("pack", "players"),
    [
        *(pytest.param(game.path, None, id=game.name) for game in GAMES if game.name not in BUNDLED[1:]),
        *(pytest.param(name, 4, marks=pytest.mark.slow) for name in BUNDLED),
    ],
)
def test_pettingzoos_own_tests_pass(pack, players):
    api_test(env(pack, players=players), num_cycles=1000)
    seed_test(lambda: env(pack, players=players))


def test_pettingzoos_test_of_rendering_passes(capsys):
    render_test(lambda render_mode: env(KUHN, render_mode=render_mode))
    assert "Player 1" in capsys.readouterr().out


def rewards_after(game, *actions):
    game.reset(seed=1)
    for action in actions:
        game.step(action if isinstance(action, int) else game.action_names.index(action))
    rewards = {}
    for agent in game.agent_iter():
        rewards[agent] = game.last()[1]
        game.step(None)
    return [rewards[agent] for agent in game.possible_agents]


def test_a_win_a_draw_and_scores():
    assert rewards_after(env(NOUGHTS), 0, 3, 1, 4, 2) == [1, -1]
    assert rewards_after(env(NOUGHTS), 0, 1, 2, 4, 3, 5, 7, 6) == [0, 0]
    assert rewards_after(env(KUHN), "action:bet", "action:call") == [-1, 1]
    assert rewards_after(env(KUHN, rewards="scores"), "action:bet", "action:call") == [-2, 2]


@pytest.mark.parametrize(
    ("players", "scoring", "expected"),
    [
        (4, "{lines: {all: seat(me)}}", [-1 / 3, -1 / 3, -1 / 3, 1]),
        (4, "{lines: {all: seat(me) / 3}}", [-1 / 2, -1 / 2, 1 / 2, 1 / 2]),
        (2, "{lines: {all: 1}, wins_if: false}", [-1, -1]),
        (1, "{lines: {all: 1}, wins_if: true}", [1]),
        (1, "{lines: {all: 1}, wins_if: false}", [-1]),
    ],
)
def test_rewards_from_the_winners(tmp_path, players, scoring, expected):
    pack = miniature(tmp_path, f"phases: {{game: {{do: pass}}}}\nscoring: {scoring}", players)
    assert rewards_after(env(pack)) == expected


def test_an_illegal_action_loses_as_in_the_classic_games():
    assert rewards_after(env(NOUGHTS), 4, 4) == [0, -1]
    with pytest.raises(AssertionError, match="not in action space"):
        rewards_after(env(NOUGHTS), 99)


def test_without_wrappers_an_illegal_action_raises_and_changes_nothing():
    game = raw_env(NOUGHTS)
    game.reset()
    game.step(4)
    before = game.observe("player_1")
    with pytest.raises(rulewright.IllegalMove, match=r"0 \(place:grid\[1,1\]\)"):
        game.step(4)
    np.testing.assert_equal(game.observe("player_1"), before)
    assert before["action_mask"].nonzero()[0].tolist() == [0, 1, 2, 3, 5, 6, 7, 8]
    assert not game.observe("player_0")["action_mask"].any()


def test_a_seed_gives_the_games_own_deal_and_decides_the_next_ones():
    def deals(seed):
        game = env(KUHN)
        for number in range(12):
            game.reset(seed=None if number else seed)
            yield game.game_state.view(0)

    assert next(deals(5)) == rulewright.load(KUHN).start(5).view(0)
    assert list(deals(5)) == list(deals(5)) != list(deals(6))
    assert len(set(map(str, deals(5)))) == 3


def test_expansions_and_params_are_taken():
    assert env(EXAMPLES / "hex", params={"size": 3}).action_space("player_0").n == 10
    assert "piece:lighthouse" in env("helios", expansions=[EXAMPLES / "helios-eclipse"]).action_names


@pytest.mark.parametrize("wrong", [{"render_mode": "rgb_array"}, {"rewards": "chips"}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        env(KUHN, **wrong)


def test_rendering_shows_what_the_selected_agent_sees(capsys):
    game = env(KUHN, render_mode="ansi")
    game.reset(seed=1)
    assert cards_in(game.render()) == ["Jack"]
    assert not capsys.readouterr().out
    env(KUHN, render_mode="human").reset(seed=1)
    assert cards_in(capsys.readouterr().out) == ["Jack"]


def cards_in(text):
    return [card for card in ("Jack", "Queen", "King") if card in text]


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_alike(copied):
    game, dice = env("helios"), random.Random(1)
    game.reset(seed=1)
    games = [game]
    for step in range(40):
        games += [copied(game)] if step == 20 else []
        action = dice.choice(game.last()[0]["action_mask"].nonzero()[0])
        for one in games:
            one.step(action)
    np.testing.assert_equal(games[1].last(), game.last())
