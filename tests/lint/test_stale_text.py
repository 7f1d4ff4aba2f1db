"""A `text` is compared with its rule."""

import pytest

from card_packs import load_pack
from rulewright.lint.checks import stale_text
from rulewright.lint.model_index import ModelIndex


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("text: Gain 2 wood., when_played: gain 3 wood", "The text says 2 wood, but the rule has 3."),
        ("text: Gain two coins., when_played: gain 3 coin, points: 2", "The text says 2 coin, but the rule has 3."),
        (
            "text: Draw 1 card., when_played: draw 2 from deck to hand",
            "The text says 1, but the rule has no such number.",
        ),
        ("text: Gain 4 wood., when_played: gain rounds wood", "The text says 4 wood, but the rule has 3."),
        ("text: Worth 4 points., points: 5", "The text says 4 points, but the rule has 5."),
        (
            "text: Felling gives 2 coins., ability: {after: fell, do: gain 4 coin}",
            "The text says 2 coin, but the rule has 4.",
        ),
        ("text: Gain 3 wood., when_played: gain rounds wood", None),
        ("text: Gain 2 wood., points: 2, when_played: gain self.points wood", None),
        ("text: Gain 1 wood for each 2 cards., when_played: gain count(played) / 2 wood", None),
        ("text: Fell with a 4-sided die., when_played: fell", None),
        ("text: Built in 1850 and 7 feet high.", None),
        ("text: Other cards score +1 point., points: 5", None),
        ("text: Discard a card that is worth 4 points., points: 5", None),
    ],
)
def test_a_number_in_a_text_must_be_in_the_rule(tmp_path, card, message):
    findings = stale_text.check(ModelIndex([load_pack(tmp_path, f"axe: {{{card}}}").model]))
    assert [(one.span.line, one.message) for one in findings] == [(3, message)] * bool(message)
