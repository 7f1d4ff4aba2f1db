"""Secrets, faults and the log, on small packs made to stress them."""

import copy
from itertools import product

import pytest

import rulewright

HEADER = "format: 2\ngame: {id: small, players: 2}\n"

AUCTION = """
resources:
  coin: {start: 5, seen_by: owner}
  fame: {seen_by: owner, announced: true}
state:
  bid: {per: player, start: 0, seen_by: owner}
kinds:
  card:
    fields: {worth: number}
components:
  card:
    ant: {worth: 1}
    bee: {worth: 2}
    cat: {worth: 3}
    dog: {worth: 4}
    eel: {worth: 5}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  wager: {per: player, holds: card, seen_by: owner}
phases:
  setup:
    do: shuffle deck
    turn: draw 2 from deck to hand
  game:
    turn: |
      choose n in 0..2 "Bid how much?" secretly
      pay n coin
      bid = n
      choose card in hand "Wager which card?"
      move card to wager
      gain 2 fame
      choose one of "Keep the {top(hand)}, worth {top(hand).worth}?":
        keep "Keep a {top(hand).worth}": pass
        swap:
          move top(hand) to bottom of deck
          draw 1 from deck to hand
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "game.yaml").write_text(HEADER + text.lstrip("\n"))
        return rulewright.load(tmp_path)

    return load


def log(state, seats=0):
    return [str(line) for line in state.log(seats)]


def hand(state, seat):
    return tuple(card["id"] for card in state.view(seat)["players"][seat]["zones"]["hand"])


@pytest.mark.parametrize("last_move", ["keep", "swap"])
def test_what_a_seat_learns_does_not_depend_on_the_others_secrets(load, last_move):
    game = load(AUCTION)
    deals = [state for state in map(game.start, range(200)) if hand(state, 1) == ("ant", "bee")]
    assert len({hand(state, 0) for state in deals}) > 2
    learnt, secrets = [], set()
    for deal, bid, position in product(deals, "012", (0, 1)):
        state = deal.clone()
        state.apply(bid)
        state.apply(state.decision.options[position].id)
        state.apply(last_move)
        redealt = state.resample(1, 9)
        learnt.append((state.view(1), log(state, 0b10), redealt.view(0)))
        secrets.add(tuple(log(state, 0b01)))
    assert all(one == learnt[0] for one in learnt)
    assert len(secrets) > 6
    view, lines, redealt_view = learnt[0]
    assert "Player 1 chooses in secret" in lines
    assert "Player 1 gains 2 fame" in lines
    assert view["players"][0]["resources"] == {"coin": {"hidden": True}, "fame": {"hidden": True}}
    assert redealt_view["players"][0]["resources"] == {"coin": 5, "fame": 2}


def test_a_resampled_state_has_no_history_but_gains_one(load, tmp_path):
    state = load(AUCTION).start(1).resample(0, 1)
    before = state.view(0)
    state.apply("1")
    state.undo()
    assert state.view(0) == before
    state.apply("1")
    state.save(tmp_path / "save.json")
    resumed = rulewright.resume(tmp_path / "save.json")
    assert resumed.view(1) == state.view(1)
    resumed.undo()
    assert resumed.view(0) == before


@pytest.mark.parametrize("seat", [-1, 2, None, "0"])
def test_there_is_no_view_from_a_missing_seat(load, seat):
    with pytest.raises(ValueError, match="no seat"):
        load(AUCTION).start(1).view(seat)


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_a_copy_is_a_clone(load, copier):
    state = load(AUCTION).start(1)
    before = state.view(0)
    copier(state).playout(1)
    assert state.view(0) == before


FAULTY = """
resources: {coin: {}}
actions:
  wait: pass
  gamble: |
    gain 3 coin
    let face = roll(6)
    pay face + 100 coin
phases:
  game:
    turns: {each: 30}
    actions: [wait, gamble]
"""


@pytest.mark.parametrize("go_on", [lambda state: state.apply("gamble"), lambda state: state.playout(1)])
def test_a_fault_is_located_and_leaves_the_state_as_it_was(load, go_on):
    state = load(FAULTY).start(1)
    state.apply("wait")
    before = state.view(1), log(state)
    with pytest.raises(rulewright.RulesError) as raised:
        go_on(state)
    assert [(found.code, found.line) for found in raised.value.diagnostics] == [("dead-end", 9)]
    assert (state.view(1), log(state)) == before
    state.apply("wait")
    assert state.decision.player == 0


STORY = """
resources: {coin: {}}
state:
  tired: {per: player, start: false}
kinds:
  tile:
    fields: {use: effect, prize: {type: number, label: coin each}}
components:
  tile:
    plain: {use: work, prize: 1}
    lucky: {use: gain 2 coin, prize: 2}
zones:
  row: {contains: tile}
actions:
  work: gain 1 coin
phases:
  game: {steps: [night, day]}
  night: {do: pass}
  day: {steps: [morning]}
  morning:
    turn: |
      choose tile in row
      tile.use
      tired = true
"""


def test_the_log_credits_a_card_only_with_its_own_rule(load):
    state = load(STORY).start(1)
    assert [option.detail for option in state.decision.options] == ["1 coin each", "2 coin each"]
    state.apply("plain")
    state.apply("lucky")
    assert log(state) == [
        "Day > Morning",
        "Player 1's turn",
        "Player 1: Which tile? plain",
        "Player 1 gains 1 coin (now 1)",
        "Player 1: tired",
        "Player 2's turn",
        "Player 2: Which tile? lucky",
        "Player 2 gains 2 coin (now 2) [lucky]",
        "Player 2: tired",
    ]


def test_a_resample_does_not_keep_another_players_secret_pick(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 2\ngame: {id: guess, players: 2}\nresources: {vp: {}}\nscoring: {lines: {vp: vp}}\n"
        "phases:\n  game:\n    do: |\n      choose hidden in 1..4 secretly\n"
        "      as next(me):\n        choose guess in 1..4\n        gain 10 * hidden + guess vp\n"
    )
    game, endings = rulewright.load(tmp_path), []
    for hidden in "12":
        state = game.start(0)
        state.apply(hidden)
        guesses = [state.resample(1, seed) for seed in range(20)]
        for guess in guesses:
            guess.apply("1")
        endings.append([guess.scores[1] for guess in guesses])
    assert endings[0] == endings[1]
    assert set(endings[0]) == {11, 21, 31, 41}


def test_a_view_does_not_tell_whose_cards_lie_where_in_a_shuffled_deck(tmp_path):
    (tmp_path / "game.yaml").write_text(
        HEADER + "kinds: {card: {}}\n"
        "zones: {deck: {contains: 4 card, seen_by: nobody}, hand: {per: player, holds: card}, row: {holds: card}}\n"
        "phases:\n  game:\n    turn: |\n      draw 2 from deck to hand\n      draw 1 from hand to row\n"
        "      move hand to deck\n      shuffle deck\n      choose n in 1..2\n"
    )
    zones = rulewright.load(tmp_path).start(1).view(1)["table"]["zones"]
    assert [card["owner"] for card in zones["deck"]] == [None] * 3
    assert [card["owner"] for card in zones["row"]] == [0]
