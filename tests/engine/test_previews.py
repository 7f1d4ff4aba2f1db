"""What an option will cost and give, up to its player's horizon."""

import pytest

import rulewright
from rulewright.engine.previews import previews

MARKET = """
format: 2
game: {id: market, players: 2}
resources:
  wood: {start: 3}
  gold: {start: 4}
  fame: {}
kinds: {card: {}}
components:
  card: {ace: {}, king: {}}
zones:
  shop: {contains: card}
  hand: {per: player, holds: card}
actions:
  sell: |
    pay 2 wood
    gain 1 gold
  trade: |
    pay 1 gold
    choose one of:
      little: gain 1 fame
      much: gain 3 fame, 1 wood
  buy: |
    choose card in shop
    pay 2 gold
    move card to hand
  gamble: |
    pay 1 gold
    let luck = roll(6)
    gain luck fame
  share: |
    gain 1 fame
    as next(me):
      may "Take some too?": gain 1 fame
  borrow: |
    gain 2 gold
    pay 3 gold
  two_for_one: |
    choose one of:
      plain: pay 1 gold
      double: pay 2 wood
phases:
  game: {repeat: {times: 2}, turns: {}, actions: [sell, trade, buy, gamble, share, borrow, two_for_one]}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = tmp_path_factory.mktemp("market")
    (pack / "game.yaml").write_text(MARKET)
    return rulewright.load(pack)


def told(preview):
    amounts = {(one.name or one.asset.label): (one.is_gain, one.least, one.most) for one in preview.amounts}
    return amounts, set(preview.horizons)


@pytest.mark.parametrize(
    ("option", "amounts", "horizons"),
    [
        ("sell", {"wood": (False, 2, 2), "gold": (True, 1, 1)}, set()),
        ("trade", {"gold": (False, 1, 1), "fame": (True, 1, 3), "wood": (True, 0, 1)}, set()),
        ("buy", {"gold": (False, 2, 2), "card": (True, 1, 1)}, set()),
        ("gamble", {"gold": (False, 1, 1)}, {"chance"}),
        ("share", {"fame": (True, 1, 1)}, {"rival"}),
        ("borrow", {"gold": (False, 1, 1)}, set()),
        ("two_for_one", {"gold": (False, 0, 1), "wood": (False, 0, 2)}, set()),
    ],
)
def test_what_is_sure_and_what_is_possible(game, option, amounts, horizons):
    assert told(previews(game.start(1))[option]) == (amounts, horizons)


def test_a_piece_is_named_once_it_is_certain_and_the_game_is_left_as_it_was(game):
    state = game.start(1)
    state.apply("buy")
    before = state.position_key(), state.moves()
    assert told(previews(state)["ace"])[0] == {"gold": (False, 2, 2), "ace": (True, 1, 1)}
    assert (state.position_key(), state.moves()) == before
