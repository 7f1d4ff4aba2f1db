"""Saves of format 1, each stopped in mid-effect. They must open in every release, so never rewrite them."""

import json
from pathlib import Path

import pytest

import rulewright
from packs import RULES

FOLDER = Path(__file__).parents[1] / "saves"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def test_each_bundled_game_has_one():
    games = {json.loads((FOLDER / name).read_text(encoding="utf-8"))["game"] for name in EXPECTED}
    assert games >= {path.parent.name for path in RULES.glob("*/game.yaml")}


@pytest.mark.parametrize("name", EXPECTED)
def test_it_opens_where_it_stopped_and_plays_on_the_same(name):
    state, expected = rulewright.resume(FOLDER / name), EXPECTED[name]
    decision = state.decision
    assert [decision.player, [option.id for option in decision.options]] == expected["decision"]
    assert state.scores == expected["scores"]
    for option_id in expected["next_moves"].split(" | "):
        state.apply(option_id)
    assert state.scores == expected["later_scores"]
