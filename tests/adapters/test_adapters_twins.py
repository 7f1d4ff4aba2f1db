"""Four examples against OpenSpiel's own games: the same legal moves at every decision, and the same results.

A move of theirs can be several of our decisions, so moves are compared by OpenSpiel's names for them. Lone options are
compared too.
"""

import random
from itertools import cycle

import pyspiel
import pytest

import rulewright
from packs import EXAMPLES
from rulewright.adapters import openspiel
from rulewright.engine import Policy

few_and_many = pytest.mark.parametrize("games", [10, pytest.param(500, marks=pytest.mark.slow)])


def legal_by_name(state, player):
    return {state.action_to_string(player, action): action for action in state.legal_actions(player)}


def deal(theirs, name):
    outcomes = {theirs.action_to_string(theirs.current_player(), one): one for one, _ in theirs.chance_outcomes()}
    theirs.apply_action(outcomes[name])


def pile(state, name):
    table = state.observe(0)
    [place] = (place for place in table.places() if table.place_id(place) == name)
    return [table.piece_id(piece) for piece in table.contents(place)]


class UpToAPlayer(Policy):
    def __init__(self, state):
        self.state = state

    def stops(self):
        return self.state.chooser is not None


def begun(game, seed):
    state = game.begin(seed)
    state.run_on(UpToAPlayer(state))
    return state


def moves_of(state, name_of, earlier=()):
    """Each whole move's name, with the state at its last decision and the answer to that."""
    for option, answer in state.decision.answers.items():
        if name := name_of(state, *earlier, option):
            yield name, (state, answer)
        else:
            child = state.clone()
            child.step(answer)
            yield from moves_of(child, name_of, (*earlier, option))


def after_one_move(ours, theirs, name_of, pick):
    """Plays the same move in both, and gives our state after it."""
    our_moves, their_moves = list(moves_of(ours, name_of)), legal_by_name(theirs, theirs.current_player())
    assert ours.chooser == theirs.current_player()
    assert sorted(name for name, _ in our_moves) == sorted(their_moves), str(theirs)
    name = pick(sorted(their_moves))
    theirs.apply_action(their_moves[name])
    ours, answer = dict(our_moves)[name]
    ours.play(answer, UpToAPlayer(ours))
    assert ours.over == theirs.is_terminal(), str(theirs)
    return ours


# ---- Goofspiel, through the adapter's simultaneous nodes

RANKS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"]


@few_and_many
def test_goofspiel_agrees(games):
    dice, endings = random.Random(1), set()
    tables = [
        (
            openspiel.load(EXAMPLES / "goofspiel", players, params={"cards": cards}),
            pyspiel.load_game("goofspiel", {"players": players, "num_cards": cards}),
        )
        for players, cards in ((2, 13), (3, 13), (4, 6), (2, 4))
    ]
    for _, (our_game, their_game) in zip(range(games), cycle(tables)):
        ours, theirs, seats = (
            our_game.new_initial_state(),
            their_game.new_initial_state(),
            range(our_game.num_players()),
        )
        while ours.is_chance_node():
            ours.apply_action(dice.choice(ours.legal_actions()))
        while not theirs.is_terminal():
            deal(theirs, f"Deal {RANKS.index(*pile(ours.game_state, 'on_offer')) + 1}")
            assert ours.current_player() == theirs.current_player() == pyspiel.PlayerId.SIMULTANEOUS
            hands = [{RANKS.index(word[6:]): one for word, one in legal_by_name(ours, n).items()} for n in seats]
            assert [sorted(hand) for hand in hands] == [theirs.legal_actions(seat) for seat in seats]
            bids = [dice.choice(sorted(hand)) for hand in hands]
            ours.apply_actions([hand[bid] for hand, bid in zip(hands, bids, strict=True)])
            theirs.apply_actions(bids)
        assert ours.is_terminal()
        assert ours.returns() == pytest.approx(theirs.returns())
        assert f"Points: {' '.join(map(str, ours.game_state.scores))} \n" in str(theirs)
        endings.add(tuple(ours.returns()))
    assert len(endings) > 3


# ---- Euchre, of which OpenSpiel plays one deal


def euchre_card(name):
    rank, _, suit = name.split("_")
    return (suit[0] + ("9" if rank == "nine" else rank[0])).upper()


def euchre_move(state, option):
    phase = state.observe(0).phases[-1]
    if "_of_" in option:
        return euchre_card(option)
    if phase == "round":
        return {"yes": "Alone", "no": "Partner"}[option]
    if option == "yes":
        return pile(state, "turned_up")[0].split("_")[-1].title()
    return "Pass" if option == "no" else option.title()


@few_and_many
def test_euchre_agrees(games):
    our_game, their_game = rulewright.load(EXAMPLES / "euchre", params={"target": 1}), pyspiel.load_game("euchre")
    dice, margins = random.Random(1), set()

    def pick(names):
        """Every other table is shy, so that the bidding also goes round twice."""
        return "Pass" if "Pass" in names and seed % 2 and dice.random() < 0.8 else dice.choice(names)

    for seed in range(games):
        ours, theirs = begun(our_game, seed), their_game.new_initial_state()
        theirs.apply_action(dealer := ours.view(0)["table"]["state"]["dealer"])
        hands = [pile(ours, f"p{(dealer + n) % 4 + 1}.hand") for n in range(4)]
        for card in [*(card for cards in zip(*hands, strict=True) for card in cards), *pile(ours, "turned_up")]:
            deal(theirs, euchre_card(card))
        while not ours.over:
            ours = after_one_move(ours, theirs, euchre_move, pick)
        scores = ours.scores
        assert [scores[seat] - scores[seat - 1] for seat in range(4)] == theirs.returns()
        assert ours.winners == [seat for seat in range(4) if theirs.returns()[seat] > 0]
        margins.add(max(scores))
    assert margins >= ({1, 2, 4} if games > 100 else {1, 2})


# ---- Quoridor


def quoridor_move(_, *options):
    if "," not in options[-1]:
        return None
    x, y = options[-1].removesuffix(":se").split(",")
    return chr(ord("a") + int(x) - 1) + y + {"across": "h", "down": "v", "move_pawn": ""}[options[-2]]


@pytest.mark.parametrize(
    ("size", "games"),
    [(3, 10), (5, 10), *(pytest.param(*case, marks=pytest.mark.slow) for case in ((4, 100), (5, 500), (9, 10)))],
)
def test_quoridor_agrees(size, games):
    our_game = rulewright.load(EXAMPLES / "quoridor", params={"size": size})
    their_game, dice, endings = pyspiel.load_game("quoridor", {"board_size": size}), random.Random(1), set()

    def pick(names):
        """Every other table saves its walls for a while, so that they are also built round pawns that have met."""
        steps = [name for name in names if name[-1].isdigit()]
        return dice.choice(steps if seed % 2 and size < 9 and dice.random() < 0.7 else names)

    for seed in range(games):
        ours, theirs = begun(our_game, seed), their_game.new_initial_state()
        while not ours.over:
            ours = after_one_move(ours, theirs, quoridor_move, pick)
        assert ours.winners == [seat for seat in range(2) if theirs.returns()[seat] >= 0]
        endings.add(tuple(ours.winners))
    assert len(endings) > 1


# ---- Fireworks


def fireworks_move(state, *options):
    match options:
        case "launch" | "discard" as action, card:
            return f"({'Play' if action == 'launch' else 'Discard'} {int(card.partition('#')[2]) - 1})"
        case "give_clue", friend, sort, named:
            offset = (int(friend[1:]) - 1 - state.chooser) % state.rules.players
            return f"(Reveal player +{offset} {'color' if sort == 'a_colour' else 'rank'} {named[0].upper()})"
    return None


def by_peeking(state, names):
    """The moves of a player who looks at their own cards. Blind play hardly ever gets to the end of the deck."""
    cards = [card.split("_") for card in pile(state, f"p{state.chooser + 1}.hand")]
    gaps = [int(height) - len(pile(state, f"firework[{colour}]")) for colour, height in cards]
    launches = [f"(Play {n})" for n, gap in enumerate(gaps) if gap == 1]
    spare = [name for n, gap in enumerate(gaps) if gap < 1 and (name := f"(Discard {n})") in names]
    return launches or spare or [name for name in names if "Play" not in name]


@few_and_many
def test_fireworks_agrees(games):
    tables = [
        (rulewright.load(EXAMPLES / "fireworks", players), pyspiel.load_game("hanabi", {"players": players}))
        for players in (2, 3, 4, 5)
    ]
    dice, scores = random.Random(1), set()

    def pick(names):
        return dice.choice(by_peeking(ours, names) if dice.random() < (0, 0.8, 1)[seed % 3] else names)

    for seed, (our_game, their_game) in zip(range(games), cycle(tables)):
        ours, theirs = begun(our_game, seed), their_game.new_initial_state()
        hands = (card for seat in range(our_game.players) for card in pile(ours, f"p{seat + 1}.hand"))
        cards = iter([*hands, *reversed(pile(ours, "deck"))])
        while not ours.over:
            while theirs.is_chance_node():
                card = next(cards)
                deal(theirs, f"(Deal {card[0].upper()}{card[-1]})")
            ours = after_one_move(ours, theirs, fireworks_move, pick)
            assert ours.scores == theirs.returns()
        assert bool(ours.winners) == (theirs.returns()[0] == 25)
        scores.add(ours.scores[0])
    assert scores > ({0, 25} if games > 100 else {0})
