"""The OpenSpiel game keeps that library's contract, and the example packs agree with its own games."""

import copy
import pickle
import random
import shutil
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import (
    cfr,
    expected_game_score,
    exploitability,
    generate_playthrough,
    tabular_qlearner,
)
from open_spiel.python.observation import make_observation

import rulewright
from adapting import BUNDLED, KUHN, SEALED_BIDS, after, every_state, miniature, random_states
from packs import EXAMPLES, GAMES
from rulewright.adapters.openspiel import load

Type = pyspiel.GameType


@pytest.mark.parametrize(
    ("pack", "players", "expansions"),
    [
        *(pytest.param(game.path, None, [], id=game.name) for game in GAMES if game.name not in BUNDLED[1:]),
        *(pytest.param(name, 3, [], marks=pytest.mark.slow) for name in BUNDLED),
        pytest.param("origins", 1, ["solo"], marks=pytest.mark.slow),
    ],
)
def test_openspiels_own_test_passes(pack, players, expansions):
    pyspiel.random_sim_test(load(pack, players, expansions), num_sims=1, serialize=True, verbose=False)


# ---- Against OpenSpiel's own games


def cells(width):
    return lambda word: sum((int(n) - 1) * size for n, size in zip(word[11:-1].split(","), (1, width), strict=True))


TWINS = {
    "tic-tac-toe": ("tic_tac_toe", cells(3)),
    "connect-four": ("connect_four", lambda word: int(word.removeprefix("column:grid[")[:-1]) - 1),
    "hex": ("hex", cells(11)),
    "kuhn-poker": ("kuhn_poker", lambda word: int(word in ("action:bet", "action:call"))),
}


def deal_alike(ours, theirs, dice):
    while ours.is_chance_node():
        ours.apply_action(dice.choice(ours.legal_actions()))
    for seat in range(2) if theirs.is_chance_node() else ():
        [card] = ours.game_state.view(seat)["players"][seat]["zones"]["hand"]
        theirs.apply_action(["jack", "queen", "king"].index(card["id"]))


@pytest.mark.parametrize("games", [10, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", TWINS)
def test_an_example_agrees_with_openspiels_own_game(name, games):
    our_game, their_game, translated = load(EXAMPLES / name), pyspiel.load_game(TWINS[name][0]), cache(TWINS[name][1])
    dice, endings, names = random.Random(1), set(), our_game.action_names
    for _ in range(games):
        ours, theirs = our_game.new_initial_state(), their_game.new_initial_state()
        deal_alike(ours, theirs, dice)
        while not theirs.is_terminal():
            assert ours.current_player() == theirs.current_player()
            moves = {translated(names[action]): action for action in ours.legal_actions()}
            assert (sorted(moves), len(ours.legal_actions())) == (theirs.legal_actions(), len(moves))
            move = dice.choice(theirs.legal_actions())
            ours.apply_action(moves[move])
            theirs.apply_action(move)
            while len(forced := theirs.legal_actions()) == 1:
                theirs.apply_action(*forced)
        assert ours.is_terminal()
        assert ours.returns() == theirs.returns()
        endings.add(tuple(ours.returns()))
    assert len(endings) > 1


@pytest.mark.parametrize("name", TWINS)
def test_an_example_has_the_type_and_the_utilities_of_openspiels_own(name):
    def traits(game):
        type_ = game.get_type()
        return type_.chance_mode, type_.information, type_.utility, game.min_utility(), game.max_utility()

    assert traits(load(EXAMPLES / name)) == traits(pyspiel.load_game(TWINS[name][0]))


def test_kuhn_poker_has_its_twelve_information_states_and_its_length():
    game = load(KUHN)
    asked = [state for state in every_state(game.new_initial_state()) if state.is_player_node()]
    assert list(Counter(state.information_state_string() for state in asked).values()) == [2] * 12
    assert (game.max_game_length(), game.max_chance_outcomes(), game.max_chance_nodes_in_history()) == (3, 3, 2)


@pytest.mark.slow
def test_cfr_finds_the_value_of_kuhn_poker():
    game = load(KUHN)
    solver = cfr.CFRSolver(game)
    for _ in range(150):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert value == pytest.approx([-1 / 18, 1 / 18], abs=1e-3)
    assert exploitability.exploitability(game, policy) < 0.01


# ---- Chance and recall


def odds_of_endings(state, odds=Fraction(1)):
    if not state.is_chance_node():
        return Counter({str(state): odds})
    branches = ((state.child(one), Fraction(p).limit_denominator(100)) for one, p in state.chance_outcomes())
    return sum((odds_of_endings(child, odds * p) for child, p in branches), Counter())


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("let a = roll(2)\n      let b = roll(2)\n      total = a + b", ["1/4", "1/2", "1/4"]),
        ("choose n in [1, 1, 2] at random\n      total = n", ["2/3", "1/3"]),
        ("shuffle deck", ["1/6"] * 6),
        ("draw 1 from spare to hand reshuffling deck", ["1/6"] * 6),
    ],
)
def test_chance_has_its_true_odds(tmp_path, effect, expected):
    rules = (
        "state: {total: 0}\nkinds: {card: {}}\ncomponents: {card: {ace: {}, two: {}, six: {}}}\n"
        "zones: {deck: {contains: card}, spare: {holds: card}, hand: {holds: card}}\n"
        f"phases:\n  game:\n    do: |\n      {effect}\n"
    )
    game = load(miniature(tmp_path, rules))
    assert game.get_type().chance_mode == Type.ChanceMode.EXPLICIT_STOCHASTIC
    assert list(map(str, odds_of_endings(game.new_initial_state()).values())) == expected


def test_an_information_state_tells_all_the_seats_earlier_ones_and_its_actions(tmp_path):
    game, pasts = load(miniature(tmp_path, SEALED_BIDS)), defaultdict(set)

    def walk(state, past):
        for seat in range(2):
            pasts[state.information_state_string(seat)].add(past[seat])
        for action in state.legal_actions():
            own = (state.information_state_string(), action)
            walk(state.child(action), [(*past[s], own) if s == state.current_player() else past[s] for s in range(2)])

    walk(game.new_initial_state(), [(), ()])
    assert game.get_type().information == Type.Information.IMPERFECT_INFORMATION
    assert len(pasts) > 40
    assert all(len(found) == 1 for found in pasts.values())


def test_an_information_state_does_not_depend_on_when_it_was_last_read():
    for number, state in enumerate(random_states(load("helios"), 1)):
        text = state.information_state_string(1)
        if number % 60 == 0 or state.is_terminal():
            assert pickle.loads(pickle.dumps(state)).information_state_string(1) == text


# ---- Copies and arguments


def serialised(state):
    return pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))[1]


@pytest.mark.parametrize(
    "copied", [lambda one: one.clone(), copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one)), serialised]
)
def test_a_copy_is_alike_and_independent(copied, tmp_path):
    folder = shutil.copytree(KUHN, tmp_path / "odd (name), a=b;c")
    state = load(folder, params={"wager": "max(2, 3)"}).new_initial_state().child(1).child(0)
    before, twin = str(state), copied(state)
    assert (str(twin), twin.history(), str(twin.get_game())) == (before, [1, 0], str(state.get_game()))
    for word in ("action:bet", "action:call"):
        twin.apply_action(twin.string_to_action(word))
    assert sorted(twin.returns()) == [-4, 4]
    assert str(state) == before


def test_a_game_is_loaded_by_its_string_and_from_a_pickle():
    game = load("helios", players=3, expansions=[EXAMPLES / "helios-eclipse"], returns="scores")
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert (twin.num_players(), twin.action_names) == (3, game.action_names)
        assert twin.get_type().utility == Type.Utility.GENERAL_SUM
    assert pyspiel.load_game("rulewright(pack=helios,players=3)").get_type().utility == Type.Utility.ZERO_SUM
    *_, end = random_states(game, 1)
    assert end.returns() == end.game_state.scores


def test_a_game_is_cut_off_at_its_length():
    game = load(EXAMPLES / "hex", max_length=5)
    *_, end = random_states(game, 1)
    assert (game.max_game_length(), len(end.history()), end.returns()) == (5, 5, [0, 0])


def test_kuhn_poker_can_be_played_for_the_win():
    state = load(KUHN, returns="winners").new_initial_state().child(0).child(0)
    assert sorted(after(state, "action:bet", "action:call").returns()) == [-1, 1]


def test_an_illegal_action_raises_and_changes_nothing():
    state = load(KUHN).new_initial_state()
    for wrong in (3, 2, 3):
        before = str(state), state.history()
        with pytest.raises(rulewright.IllegalMove):
            state.apply_action(wrong)
        assert (str(state), state.history()) == before
        state.apply_action(0)


@pytest.mark.parametrize("wrong", [{"returns": "chips"}, {"max_length": -1}])
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        load(KUHN, **wrong)


def test_an_observer_has_the_sections_and_refuses_what_it_cannot_give():
    game = load(KUHN)
    observer, state = make_observation(game), game.new_initial_state().child(0).child(0)
    observer.set_from(state, 1)
    assert list(observer.dict) == ["game", "state", "places", "question"]
    assert observer.tensor.tolist() == state.observation_tensor(1)
    assert make_observation(game, pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)) is None


def test_openspiel_writes_a_playthrough_of_a_game_with_secrets():
    lines = generate_playthrough.playthrough_lines(str(load(KUHN)), seed=1)
    assert any(line.startswith("InformationStateTensor(0)") for line in lines)


# ---- The information-state tensor

FORGETFUL = """
    phases:
      game:
        do: |
          choose n in 1..2 at random
          tell "It is {n}." to me
          repeat 20 times: wait "Go on."
"""


@pytest.mark.parametrize("rules", [None, SEALED_BIDS, FORGETFUL], ids=["kuhn", "sealed bids", "a long past"])
def test_tensors_are_equal_exactly_where_information_state_strings_are(tmp_path, rules):
    game = load(miniature(tmp_path, rules) if rules else KUHN)
    pairs = {
        (state.information_state_string(seat), tuple(state.information_state_tensor(seat)))
        for state in every_state(game.new_initial_state())
        for seat in range(2)
    }
    assert len(pairs) == len({text for text, _ in pairs}) == len({tensor for _, tensor in pairs}) > 20
    assert {len(tensor) for _, tensor in pairs} == {game.information_state_tensor_size()}


def test_kuhn_pokers_tensors_part_its_states_as_openspiels_own_do_even_without_the_digest():
    our_game, their_game, pairs = load(KUHN), pyspiel.load_game("kuhn_poker"), set()

    def walk(ours, theirs):
        for seat in range(2):
            pairs.add((tuple(ours.information_state_tensor(seat)[:-4]), tuple(theirs.information_state_tensor(seat))))
        for action in ours.legal_actions():
            walk(ours.child(action), theirs.child(TWINS["kuhn-poker"][1](our_game.action_names[action])))

    for seed in range(40):
        deal_alike(ours := our_game.new_initial_state(), theirs := their_game.new_initial_state(), random.Random(seed))
        walk(ours, theirs)
    in_play = {pair for pair in pairs if not pair[0][our_game.observation_names.index("over")]}
    assert len(in_play) == len({ours for ours, _ in in_play}) == len({theirs for _, theirs in in_play}) == 24


def test_openspiels_learning_environment_takes_the_information_state():
    game = load(KUHN)
    environment = rl_environment.Environment(game, observation_type=rl_environment.ObservationType.INFORMATION_STATE)
    seen = environment.reset().observations["info_state"]
    assert seen == [environment.get_state.information_state_tensor(seat) for seat in range(2)]
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    assert list(observer.dict)[-4:] == ["latest", "answers", "log", "digest"]


REMEMBERING = """
    state: {right: 0}
    phases:
      game:
        do: |
          choose n in 1..2 at random
          tell "It is {n}."
          wait "Go on."
          choose guess in 1..2
          if guess == n: right = 1
    scoring: {lines: {right: right}}
"""


@pytest.mark.parametrize(("sort", "can_learn"), [("INFORMATION_STATE", True), ("OBSERVATION", False)])
def test_q_learning_masters_a_game_of_memory_by_the_information_state_alone(tmp_path, sort, can_learn):
    game = load(miniature(tmp_path, REMEMBERING, players=1), returns="scores")
    environment = rl_environment.Environment(game, observation_type=rl_environment.ObservationType[sort])
    environment.seed(1)
    np.random.seed(1)
    agent = tabular_qlearner.QLearner(0, game.num_distinct_actions())

    def play(is_evaluation):
        step = environment.reset()
        while not step.last():
            step = environment.step([agent.step(step, is_evaluation).action])
        agent.step(step, is_evaluation)
        return step.rewards[0]

    for _ in range(150):
        play(is_evaluation=False)
    assert all(play(is_evaluation=True) for _ in range(20)) == can_learn
