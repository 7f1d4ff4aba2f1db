"""The law of secrets, on every bundled game, expansion and example, and on every miniature pack that has a secret."""

import random

import pytest

from miniatures import ANNOUNCEMENT, FOLDER, sources_of
from packs import ALL_RULES, EXAMPLES, GAMES, finished_game, random_game
from rulewright import RulesError, load
from rulewright.core import Redeal
from rulewright.engine import Game, determinize
from secrecy import check_law, check_resample

SECRETS = FOLDER / "secrets"
MINIATURES = [
    path
    for path in sorted(FOLDER.glob("*/*.yaml"))
    if "seen_by" in (text := path.read_text(encoding="utf-8")) and "\nphases:" in text and not ANNOUNCEMENT.search(text)
]


def miniature(path, old="", new=""):
    text = path.read_text(encoding="utf-8")
    assert old in text
    return Game(sources_of(path, text.replace(old, new)), None)


def check(game, seeds, tmp_path, pairs=3, most_decisions=12, model=None):
    """Gives how many comparisons were made."""
    compared = 0
    for seed in seeds:
        compared += check_law(game, finished_game(game, seed), seed, pairs, most_decisions, model)
        dice, states = random.Random(seed), [state.clone() for state in random_game(game, seed) if not state.over]
        for state in dice.sample(states, min(len(states), 1)):
            check_resample(state, dice.randrange(game.players), seed, tmp_path / "guess.json")
    return compared


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_the_law_holds_in_each_game(rules, tmp_path):
    check(rules.tables()[-1].game, [0], tmp_path, pairs=2, most_decisions=5)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_law_holds_at_length(rules, tmp_path):
    for table in {rules.tables()[0], rules.tables()[-1]}:
        check(table.game, [1], tmp_path, pairs=4, most_decisions=40)


@pytest.mark.parametrize("path", MINIATURES, ids=lambda path: path.stem)
def test_the_law_holds_in_each_miniature(path, tmp_path):
    compared = check(miniature(path), range(6), tmp_path)
    assert compared or path.parent != SECRETS


@pytest.mark.parametrize(
    ("name", "old", "leaky", "symptom"),
    [
        ("a_subkind_shares_its_back", "trap: {parent: card", "trap: {own_back: true, parent: card", "the view"),
        ("lost_in_a_hand", "  hand: {", "  hand: {tracked: true, ", "the view"),
        ("a_reaction_from_a_hidden_hand", "optional: true", "optional: true, openly: true", "who is asked|the view"),
    ],
)
def test_the_law_notices_an_old_default(name, old, leaky, symptom, tmp_path):
    path = SECRETS / f"{name}.yaml"
    with pytest.raises(AssertionError, match=symptom):
        check(miniature(path, old, leaky), range(6), tmp_path, model=miniature(path).model)


def plays_nothing_again(monkeypatch):
    monkeypatch.setattr(determinize._Past, "_go_back", lambda past: None)


def keeps_whose_pieces_lie_where(monkeypatch):
    def by_first_owner(machine, groups, below):
        first_owners = machine.tables.initial[machine.tables.owner :]
        split = ([one for one in group if first_owners[one] == home] for group in groups for home in (None, 0, 1))
        return Redeal(machine, [group for group in split if group], below)

    monkeypatch.setattr(determinize, "Redeal", by_first_owner)


@pytest.mark.parametrize(
    ("name", "put_back", "symptom"),
    [
        ("a_paused_effect_has_read_a_card", plays_nothing_again, "the bot's input"),
        ("a_hidden_purse", plays_nothing_again, "the bot's input"),
        ("cubes_in_a_bag", keeps_whose_pieces_lie_where, "the bot's input"),
        ("bought_cards_in_a_deck", keeps_whose_pieces_lie_where, "the bot's input"),
    ],
)
def test_the_law_notices_a_leak_in_resampling(name, put_back, symptom, monkeypatch, tmp_path):
    put_back(monkeypatch)
    with pytest.raises(AssertionError, match=symptom):
        check(miniature(SECRETS / f"{name}.yaml"), range(6), tmp_path)


def test_the_law_notices_a_resample_that_cannot_play_on(monkeypatch, tmp_path):
    def with_empty_purses(session, seat, seed):
        twin = determinize.resampled(session, seat, seed)
        for slot, viewers in twin.machine.tables.secret_slots.items():
            twin.machine.slots[slot] *= viewers >> seat & 1
        return twin

    monkeypatch.setattr("rulewright.engine.state.resampled", with_empty_purses)
    with pytest.raises(RulesError, match=r"dead-end|damaged-save"):
        check(miniature(SECRETS / "a_hidden_purse.yaml"), range(20), tmp_path)


def test_a_resampled_purse_can_still_pay():
    game = miniature(SECRETS / "a_hidden_purse.yaml")
    purses = set()
    for seed in range(30):
        state = game.start(1)
        state.apply("travel")
        guess = state.resample(1, seed)
        purses.add(guess.view(0)["players"][0]["resources"]["coin"])
        guess.playout(seed)
    assert purses == {2, 3, 4}


def test_a_paused_effect_is_drawn_again_with_its_card():
    state, right = miniature(SECRETS / "a_paused_effect_has_read_a_card.yaml").start(1), set()
    for seed in range(30):
        guess = state.resample(0, seed)
        table = guess.observe(0)
        rank = ["one", "two", "three", "four"].index(table.piece_id(table.contents(table.places()[1])[-1])) + 1
        guess.apply(str(rank))
        right.add((rank, guess.view(0)["players"][0]["resources"]["gold"]))
    assert right == {(rank, 1) for rank in range(1, 5)}


def test_a_simultaneous_bid_is_drawn_again_late_in_a_game():
    state = load(EXAMPLES / "goofspiel").start(1)
    while len(state.decision.options) > 3 or state.decision.player == 0:
        state.apply(state.decision.options[-1].id)
    hands = set()
    for seed in range(20):
        guess = state.resample(1, seed)
        guess.apply("ace")
        hands.add(str(guess.view(1)["players"][0]["zones"]["hand"]))
    assert len(hands) == 3


@pytest.mark.parametrize("picks", [["axe", "no"], ["saw", "yes", "1"]])
def test_a_resample_forgets_which_way_simultaneous_choices_went(picks):
    state, plans = miniature(SECRETS / "simultaneous_picks_from_one_market.yaml").start(1), set()
    for option in picks:
        state.apply(option)
    for seed in range(40):
        guess = state.resample(1, seed)
        guess.apply("saw")
        guess.apply("no")
        first = guess.view(0)["players"][0]
        plans.add((first["zones"]["hand"][0]["id"], first["state"]["plot"]))
    assert plans == {(card, plot) for card in ("axe", "saw") for plot in range(3)}


def test_a_players_own_deck_keeps_its_cards():
    def decks(state):
        table = state.observe(0)
        return [sorted(table.piece_id(one) for one in table.pieces() if table.owner(one) == seat) for seat in (0, 1)]

    state = miniature(SECRETS / "bought_cards_in_a_deck.yaml").start(1)
    for option in ["buy", "rest"] * 4:
        state.apply(option)
    assert all(decks(state.resample(0, seed)) == decks(state) for seed in range(10))
