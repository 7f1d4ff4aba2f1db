"""The money and the land of `deck-builder` against pyminion, whose basic cards have the same numbers."""

import random
from statistics import fmean

import pytest
from pyminion.bots.examples import BigMoney
from pyminion.expansions.base import base_set, province
from pyminion.game import Game
from scipy import stats

import rulewright
from packs import EXAMPLES

GAMES, TOP_CARDS = 600, 4
WANTED = ("castle", "ducat", "florin", "no")


def our_turns(game, seed):
    """The first seat buys the best money or a castle, and the second buys nothing."""
    state, turns, castles = game.start(seed), 0, 0
    while castles < TOP_CARDS:
        decision = state.decision
        offered = {option.id for option in decision.options}
        pick = next(card for card in WANTED if card in offered) if decision.player == 0 else "no"
        turns += decision.player == 0
        castles += pick == "castle"
        state.apply(pick)
    return turns


def their_turns(seed):
    random.seed(seed)
    bot = BigMoney()
    game = Game([bot], [base_set], log_stdout=False)
    game.start()
    while bot.get_card_count(province) < TOP_CARDS:
        bot.take_turn(game)
    return bot.turns


@pytest.mark.slow
def test_money_alone_takes_as_many_turns_to_four_top_cards_as_in_pyminion():
    game = rulewright.load(EXAMPLES / "deck-builder", params={"rounds": 100})
    ours, theirs = [our_turns(game, seed) for seed in range(GAMES)], [their_turns(seed) for seed in range(GAMES)]
    gap = stats.ttest_ind(ours, theirs, equal_var=False).confidence_interval(0.99)
    assert -0.8 < gap.low < 0 < gap.high < 0.8, (fmean(ours), fmean(theirs))
    assert stats.ks_2samp(ours, theirs).pvalue > 0.01
