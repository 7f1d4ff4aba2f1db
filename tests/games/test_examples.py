"""The example games against what is known of them, through the public API alone."""

import json
from collections import Counter
from itertools import permutations

import networkx as nx
import pytest

import rulewright
from packs import EXAMPLES


def start(example, seed=0, **params):
    return rulewright.load(EXAMPLES / example, params=params).start(seed)


def children(state):
    for option in state.decision.options:
        child = state.clone()
        child.apply(option.id)
        yield child


def owners(state):
    return {name: cell["pieces"][0]["owner"] for name, cell in state.view(0)["table"]["boards"]["grid"].items()}


def outcomes(state, depth, known=None):
    """How many move sequences end with each set of winners, or reach the depth (with no winners)."""
    if state.over or depth == 0:
        return Counter([tuple(state.winners)])
    if known is None:
        return sum((outcomes(child, depth - 1) for child in children(state)), Counter())
    position = frozenset(owners(state).items())
    if position not in known:
        known[position] = sum((outcomes(child, depth - 1, known) for child in children(state)), Counter())
    return known[position]


TIC_TAC_TOE = {(0,): 131_184, (1,): 77_904, (0, 1): 46_080}


def test_tic_tac_toe_has_its_known_games_by_position():
    assert outcomes(start("tic-tac-toe"), 9, known={}) == TIC_TAC_TOE


@pytest.mark.slow
def test_tic_tac_toe_has_its_known_games_one_by_one():
    found = outcomes(start("tic-tac-toe"), 9)
    assert found == TIC_TAC_TOE
    assert found.total() == 255_168


def test_connect_four_has_its_known_positions_and_sequences():
    known = {}
    assert outcomes(start("connect-four"), 5, known) == {(): 7**5}
    assert Counter(map(len, known)) == {0: 1, 1: 7, 2: 49, 3: 238, 4: 1120}


@pytest.mark.slow
def test_connect_four_has_its_known_sequences_of_six_moves():
    assert outcomes(start("connect-four"), 6) == {(): 117_649}


def joins_their_sides(stones, seat, size):
    own = {tuple(map(int, name.split(","))) for name, owner in stones.items() if owner == seat}
    graph = nx.empty_graph(own)
    graph.add_edges_from(((x, y), to) for x, y in own for to in ((x + 1, y), (x, y + 1), (x + 1, y - 1)) if to in own)
    return any({1, size} <= {cell[1 - seat] for cell in chain} for chain in nx.connected_components(graph))


def test_no_game_of_hex_on_the_smallest_boards_is_a_draw():
    for size in (2, 3):
        assert set(outcomes(start("hex", size=size), size * size, known={})) == {(0,), (1,)}


@pytest.mark.parametrize("size", [1, 4, 5, 11])
def test_hex_is_won_by_the_one_player_who_joins_their_sides(size):
    game = rulewright.load(EXAMPLES / "hex", params={"size": size})
    for seed in range(25):
        state = game.start(seed)
        state.playout(seed)
        assert len(state.winners) == 1
        assert state.winners == [seat for seat in (0, 1) if joins_their_sides(owners(state), seat, size)]


CARDS = ("jack", "queen", "king")


def card_of(state, holder, reader):
    return state.view(reader)["players"][holder]["zones"]["hand"][0]["id"]


@pytest.fixture(scope="module")
def deals():
    game = rulewright.load(EXAMPLES / "kuhn-poker")
    found = {(card_of(state, 0, 0), card_of(state, 1, 1)): state for state in map(game.start, range(60))}
    assert set(found) == set(permutations(CARDS, 2))
    return found


def after(state, *moves):
    state = state.clone()
    for move in moves:
        state.apply(move)
    return state


def payoffs(state, moves=()):
    if state.over:
        return {moves: state.scores}
    ids = [option.id for option in state.decision.options]
    return {line: paid for one in ids for line, paid in payoffs(after(state, one), (*moves, one)).items()}


def test_kuhn_poker_pays_as_in_the_textbook(deals):
    for (first, second), state in deals.items():
        higher = 1 if CARDS.index(first) > CARDS.index(second) else -1
        expected = {
            ("check", "check"): higher,
            ("check", "bet", "fold"): -1,
            ("check", "bet", "call"): 2 * higher,
            ("bet", "fold"): 1,
            ("bet", "call"): 2 * higher,
        }
        assert payoffs(state) == {moves: [chips, -chips] for moves, chips in expected.items()}


@pytest.mark.parametrize("moves", [(), ("check",), ("bet",), ("check", "bet"), ("bet", "fold")])
def test_a_view_of_kuhn_poker_depends_only_on_the_own_card(deals, moves):
    for seat in (0, 1):
        for own in CARDS:
            seen = {json.dumps(after(state, *moves).view(seat)) for deal, state in deals.items() if deal[seat] == own}
            assert len(seen) == 1
            assert [card for card in CARDS if card in next(iter(seen))] == [own]


def test_a_showdown_reveals_both_cards(deals):
    assert card_of(after(deals["jack", "king"], "bet", "call"), 1, reader=0) == "king"


def test_a_redeal_of_kuhn_poker_is_even_and_blind_to_the_true_card(deals):
    def redealt(state):
        return [card_of(state.resample(0, seed), 1, reader=1) for seed in range(400)]

    cards = redealt(deals["jack", "queen"])
    assert cards == redealt(deals["jack", "king"])
    assert set(cards) == {"queen", "king"}
    assert 160 < cards.count("king") < 240


def test_a_playout_is_uniform_over_the_legal_options():
    state = after(start("connect-four", width=4, height=2), "1", "1")
    first_moves = Counter()
    for seed in range(300):
        game = state.clone()
        game.playout(seed)
        while len(owners(game)) > 3:
            game.undo()
        first_moves.update(owners(game).keys() - owners(state).keys())
    assert set(first_moves) == {"2,2", "3,2", "4,2"}
    assert min(first_moves.values()) > 70
