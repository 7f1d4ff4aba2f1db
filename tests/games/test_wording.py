"""A person is asked in the game's own words."""

import random
import re

import pytest

import rulewright

NOT_WORDS = re.compile(r"-?\d+,-?\d+|[_{}@#~]|\bnone\b")
"""Coordinates, the marks of an id, and a value that is missing."""


@pytest.mark.parametrize(
    ("game", "expansions"),
    [("helios", []), ("solenia", []), ("solenia", ["improvements"]), ("origins", []), ("origins", ["solo"])],
)
def test_no_decision_shows_coordinates_or_ids_and_no_two_options_read_alike(game, expansions):
    state, dice = rulewright.load(game, expansions=expansions).start(1), random.Random(1)
    while decision := state.decision:
        labels = [option.label for option in decision.options]
        assert [text for text in (decision.prompt, *labels) if NOT_WORDS.search(text)] == []
        assert len(set(labels)) == len(labels)
        state.apply(dice.choice(decision.options).id)
