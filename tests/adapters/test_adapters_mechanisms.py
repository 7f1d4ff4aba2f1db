"""Simultaneous choices, any-time actions, teams, tiles and offers, as the adapters give them."""

import pickle
from collections import defaultdict

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import cfr

import rulewright
from adapting import after, every_state, miniature, offered, seen
from packs import EXAMPLES
from rulewright.adapters import openspiel, pettingzoo

Type = pyspiel.GameType


def start(folder, text, players=2):
    return openspiel.load(miniature(folder, text, players)).new_initial_state()


def offers(state):
    seats = range(state.num_players())
    return [[state.action_to_string(seat, action) for action in state.legal_actions(seat)] for seat in seats]


def together(state, *words):
    names, child = state.get_game().action_names, state.clone()
    child.apply_actions([names.index(word) if word else 0 for word in words])
    return child


# ---- Simultaneous choices

DRAFT = """
    state: {plot: {per: player, start: 0, seen_by: owner}}
    phases:
      game:
        repeat: {times: 2}
        do: |
          simultaneously as reversed(players where seat(it) != 3):
            may "Plot?":
              choose n in 1..seat(me) + 1 "How deep?"
              plot += n
"""


def test_each_player_has_their_own_options_at_one_node(tmp_path):
    state = start(tmp_path, DRAFT, players=3)
    assert state.get_game().get_type().dynamics == Type.Dynamics.SIMULTANEOUS
    assert state.is_simultaneous_node()
    assert offers(state) == [["yes", "no"], ["yes", "no"], []]
    state = together(state, "yes", "yes", None)
    assert offers(state) == [["number:1", "number:2"], ["number:1", "number:2", "number:3"], []]
    assert "p1.plot" not in seen(state, 0)
    state = together(state, "number:2", "number:3", None)
    assert (seen(state, 0)["p1.plot"], seen(state, 1)["p2.plot"]) == (2, 3)


def test_two_blocks_are_two_nodes_even_if_nothing_happens_between_them(tmp_path):
    state = together(start(tmp_path, DRAFT), "no", "no")
    assert offers(state) == [["yes", "no"], ["yes", "no"]]
    assert together(state, "no", "no").is_terminal()


def test_a_seat_cannot_tell_what_another_picks_or_how_many_picks_it_takes(tmp_path):
    def knowledge(state, seat):
        return state.information_state_string(seat), state.information_state_tensor(seat), seen(state, seat)

    first = start(tmp_path, DRAFT)
    for seat, order in enumerate((list, reversed)):
        short, long = (together(first, *order(["yes", word])) for word in ("no", "yes"))
        assert offers(short)[1 - seat] == []
        for _ in range(2):
            assert knowledge(short, seat) == knowledge(long, seat)
            assert knowledge(short, 1 - seat) != knowledge(long, 1 - seat)
            short, long = (
                together(one, "number:1", "number:1") if one.move_number() == 1 else one for one in (short, long)
            )
        assert knowledge(short, seat) == knowledge(long, seat)


def test_recall_is_perfect_across_simultaneous_nodes(tmp_path):
    pasts = defaultdict(set)

    def walk(state, past):
        acting = {seat: state.information_state_string(seat) for seat in range(2) if state.legal_actions(seat)}
        for seat, text in acting.items():
            pasts[text].add(past[seat])
        for joint in state.legal_actions():
            words = state.action_to_string(joint).strip("[]").split(", ")
            walk(state.child(joint), [(*past[s], (acting[s], words[s])) if s in acting else past[s] for s in range(2)])

    walk(start(tmp_path, DRAFT), [(), ()])
    assert len(pasts) == 2 + 2 * 3 + 2 + 2 * 4
    assert all(len(found) == 1 for found in pasts.values())


def test_a_copy_made_halfway_through_a_block_goes_on_alike(tmp_path):
    state = together(start(tmp_path, DRAFT).child(3), "yes", "no")
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (str(twin), offers(twin)) == (str(state), [["number:1", "number:2"], []])
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert seen(together(twin, "number:2", None), 0)["p1.plot"] == 2
    assert not state.is_terminal()


def test_a_wrong_joint_action_raises_and_changes_nothing(tmp_path):
    state = start(tmp_path, DRAFT)
    yes, number = map(state.get_game().action_names.index, ("yes", "number:1"))
    before = str(state)
    for actions, message in (([yes, number], "not legal here"), ([yes], "one action for each of the 2")):
        with pytest.raises(rulewright.IllegalMove, match=message):
            state.apply_actions(actions)
    with pytest.raises(rulewright.IllegalMove, match="no joint action 4"):
        state.apply_action(4)
    assert (str(state), state.history()) == (before, [])


def test_two_players_who_pick_the_same_card_get_a_copy_each_and_cannot_tell(tmp_path):
    state = start(
        tmp_path,
        """
        kinds: {card: {}}
        components: {card: {axe: {copies: 2}, saw: {copies: 2}}}
        zones: {market: {contains: card}, hand: {per: player, holds: card}}
        phases:
          game:
            do: |
              simultaneously:
                choose card in market
                move card to hand
        """,
    )
    assert offers(state) == [["piece:axe", "piece:saw"]] * 2
    for first in ("axe", "saw"):
        end = together(state, f"piece:{first}", "piece:saw")
        assert {f"p1.hand.count={first}": 1, "p2.hand.count=saw": 1}.items() <= seen(end, 0).items()
        assert "(answered): piece:saw\n" in end.information_state_string(1)


def test_an_automaton_draws_among_the_players_choices(tmp_path):
    state = start(
        tmp_path,
        """
        automata: {ghost: {picks: random}}
        state: {total: 0}
        phases:
          game:
            do: |
              simultaneously as [me, ghost, next(me)]:
                choose n in 1..2
                total = 10 * total + n
        """,
    )
    state = together(state, "number:1", "number:2")
    assert [seen(state.child(outcome), 0)["total"] for outcome, _ in state.chance_outcomes()] == [112, 122]


def test_choices_that_collide_are_a_fault_only_if_they_are_really_made(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {wood: {per: table, start: 3}}
        phases:
          game:
            do: |
              repeat 41 times: wait "Go on."  # in a shorter game, loading would find the fault
              simultaneously:
                choose bid in [2, 1]
                pay bid wood
        """,
    )
    state = after(state, *["done"] * 41)
    assert together(state, "number:1", "number:2").is_terminal()
    with pytest.raises(rulewright.RulesError):
        together(state, "number:2", "number:2")


def test_a_player_with_nothing_to_choose_is_a_fault_of_the_rules(tmp_path):
    rules = "phases:\n  game:\n    do: |\n      simultaneously:\n        choose n in seat(me) * 3 - 2..3\n        pass"
    with pytest.raises(rulewright.RulesError, match="Player 2 must choose"):
        start(tmp_path, rules)


def test_cfr_finds_the_mixed_strategy_of_a_game_in_its_turn_based_form(tmp_path):
    rules = """
        state: {shown: {per: player, start: 0}}
        values: {prize: shown if shown == next(me).shown else 0}
        phases:
          game:
            do: |
              simultaneously:
                choose n in [1, 3]
                shown = n
        scoring: {lines: {chips: prize if seat(me) == 1 else -prize}}
        """
    game = pyspiel.convert_to_turn_based(start(tmp_path, rules).get_game())
    solver = cfr.CFRPlusSolver(game)
    for _ in range(40):
        solver.evaluate_and_update_policy()
    odds = solver.average_policy().action_probabilities(game.new_initial_state())
    assert list(odds.values()) == pytest.approx([0.75, 0.25], abs=0.02)


def test_openspiels_learning_environment_plays_simultaneous_nodes():
    environment = rl_environment.Environment(openspiel.load(EXAMPLES / "goofspiel", params={"cards": 3}))
    step = environment.reset()
    while not step.last():
        step = environment.step([legal[0] for legal in step.observations["legal_actions"]])
    assert step.rewards == [0, 0]


def test_in_pettingzoo_the_second_bidder_sees_nothing_of_the_first_bid():
    def second_view(card):
        env = pettingzoo.env(EXAMPLES / "goofspiel")
        env.reset(seed=1)
        env.step(env.action_names.index(card))
        return env.agent_selection, env.last()[0]["observation"].tolist()

    assert second_view("piece:ace") == second_view("piece:king")
    assert second_view("piece:ace")[0] == "player_1"


# ---- Any-time actions and offers


def test_an_any_time_action_stands_beside_numbers(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {wood: {start: 1}}
        actions: {burn: {any_time: true, do: pay 1 wood}}
        phases: {game: {do: choose n in 1..2}}
        """,
    )
    assert (offered(state), seen(state, 0)["p1.wood"]) == (["action:burn", "number:1", "number:2"], 1)
    state = after(state, "action:burn")
    assert offered(state) == ["number:1", "number:2"]
    assert "(answered): action:burn" in state.information_state_string(0)


def test_an_offer_is_spelled_as_a_bundle_and_shown_to_the_partner(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {wood: {start: 2}, stone: {start: 1}}
        phases:
          game:
            do: |
              let partner = next(me)
              bargain with partner:
                choose given in assortments([wood, stone], 2)
                propose "{given}"
                give given to partner
        """,
    )
    state = after(state, "name:wood", "number:2")
    assert (state.current_player(), offered(state)) == (1, ["branch:accept", "branch:counter", "branch:refuse"])
    assert {"about=name:wood", "about=number:2"} <= set(seen(state, 1))
    assert seen(after(state, "branch:accept"), 1)["p2.wood"] == 4


# ---- Teams


def test_a_team_has_its_own_state_zones_and_secrets(tmp_path):
    state = start(
        tmp_path,
        """
        resources: {clues: {per: table, start: 2}}
        state: {plan: {per: team, start: 7, seen_by: team}}
        zones: {chest: {per: team, contains: 1 coin}}
        phases:
          game:
            do: |
              choose box_of_theirs in [chest, next(me).chest]
              remove box_of_theirs
              win
        """,
        players="4, teams: 2",
    )
    assert {"clues": 2, "team1.plan": 7, "team2.plan.hidden": 1, "team2.chest.count": 1}.items() <= seen(
        state, 2
    ).items()
    assert offered(state) == ["team:team1", "team:team2"]
    end = after(state, "team:team2")
    assert "team2.chest.count" not in seen(end, 0)
    assert (end.returns(), end.get_game().get_type().utility) == ([0.5, -0.5, 0.5, -0.5], Type.Utility.ZERO_SUM)


@pytest.mark.parametrize(
    ("players", "rules", "returns", "utility"),
    [
        ("2, teams: 1", "phases: {game: {do: win}}", [1, 1], "IDENTICAL"),
        ("2, teams: 1", "phases: {game: {do: pass}}\nscoring: {lines: {a: 1}, wins_if: false}", [-1, -1], "IDENTICAL"),
        ("2", "phases: {game: {do: 'win []'}}", [-1, -1], "GENERAL_SUM"),
        (
            "1",
            "automata: {rival: {competes: true}}\nphases: {game: {do: pass}}\nscoring: {lines: {a: 1}}",
            [0],
            "GENERAL_SUM",
        ),
    ],
)
def test_what_all_players_win_lose_or_draw_together(tmp_path, players, rules, returns, utility):
    state = start(tmp_path, rules, players)
    assert (state.returns(), state.get_game().get_type().utility.name) == (returns, utility)


# ---- Tiles and faces


def test_a_growing_board_is_spelled_by_coordinates_and_observed_by_its_pieces(tmp_path):
    state = start(
        tmp_path,
        """
        enums: {ground: [field, road]}
        kinds: {tile: {sides: ground}, worker: {}}
        components: {tile: {bend: {sides: [field, road, road, field], copies: 30}}}
        zones: {stack: {contains: tile}, camp: {contains: 1 worker}}
        boards:
          land: {shape: square, grows: true, holds: tile}
          seams: {shape: edges, of: land, holds: worker}
        phases:
          game:
            do: |
              move top(stack) to land[0, 0]
              choose cell in land where it is empty
              rotate top(stack)
              move top(stack) to cell
              choose edge in cell.edges
              move top(camp) to edge
        """,
    )
    game = state.get_game()
    assert len(game.action_names) < 120
    assert len(game.observation_names) < 600
    assert offered(state) == ["minus", "number:0", "number:1"]
    state = after(state, "minus")
    assert offered(state) == ["number:0", "number:1", "number:2", "number:3"]
    state = after(state, "number:3")
    assert {"land.count": 2, "bend#29.x": -1, "bend#29.rotation": 3}.items() <= seen(state, 1).items()
    ends = [one for one in every_state(state) if one.is_terminal()]
    assert len({str(seen(end, 0)) for end in ends}) == len({end.observation_string(0) for end in ends}) == 4


def test_a_shape_fills_its_cells_and_has_one_row(tmp_path):
    state = start(
        tmp_path,
        """
        enums: {side: [plain, gilt]}
        kinds: {patch: {shaped: true, flips: true}, coin: {faces: side}}
        components: {patch: {ell: {shape: "#./#./##"}}, coin: {penny: {}}}
        zones: {supply: {contains: patch}, purse: {contains: coin}}
        boards: {quilt: {shape: square, width: 3, height: 3, holds: patch}}
        phases:
          game:
            do: |
              flip penny
              rotate ell
              choose cell in quilt where fits(ell, it)
              move ell to cell
        """,
    )
    assert offered(state) == ["yes", "no"]
    end = seen(after(state, "yes", "number:1", "place:quilt[1,2]"), 1)
    assert {"ell#1.mirrored": 1, "ell#1.rotation": 1, "ell#1.y": 2, "penny#1.face=gilt": 1}.items() <= end.items()
    assert sum(name.endswith("count=ell") for name in end) == 4
    assert sum(name.endswith(".place") for name in end) == 2
