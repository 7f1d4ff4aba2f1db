"""Now or Never and Inventions word their options, and the prices in them are those that are paid."""

import random
import re
from itertools import pairwise

import pytest

import rulewright

MODES = [
    ("now-or-never", []),
    ("now-or-never", ["solo"]),
    ("now-or-never", ["story", "reroll", "underground"]),
    ("inventions", []),
    ("inventions", ["solo"]),
    ("inventions", ["chronos"]),
]
RAW = re.compile(r"^\d+$|\d,\d|_|\bnone\b| space \d+$(?<!, space \d)")
PRICED = re.compile(r"(which specialist|which plot|which equipment)\b.*, for (\d+) coin$")


def random_moves(state, seed):
    """Each decision, and the option to take. Passing is put off, so that there is something to read."""
    chance = random.Random(seed)
    while not state.over:
        options = state.decision.options
        yield state.decision, chance.choices(options, [0.05 if one.id == "pass_turn" else 1 for one in options])[0]


@pytest.mark.parametrize(("game", "expansions"), MODES, ids=str)
def test_no_prompt_or_label_is_a_bare_number_a_coordinate_or_an_id(game, expansions):
    state, words = rulewright.load(game, expansions=expansions).start(1), set()
    for decision, pick in random_moves(state, 1):
        words |= {decision.prompt, *(option.label for option in decision.options)}
        state.apply(pick.id)
    assert len(words) > 50
    assert [text for text in words if RAW.search(text)] == []


def test_a_price_in_a_label_is_the_first_payment():
    state = rulewright.load("now-or-never", players=4).start(1)
    for _, pick in random_moves(state, 1):
        state.apply(pick.id)
    priced = [(found[2], after) for line, after in pairwise(map(str, state.log())) if (found := PRICED.search(line))]
    assert len(priced) > 20
    assert [after for price, after in priced if f"gives up {price} coin" not in after] == []
