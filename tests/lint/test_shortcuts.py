"""What makes loading and linting quick must not change what they find."""

import gc
import subprocess
import sys

import pytest

import rulewright
from rulewright.lint.check import lint
from rulewright.packs.finder import find_sources

CARDS = """\
format: 2
game: {id: cards, title: Cards, players: 1}
enums: {colour: [red], team: [red]}
resources: {wood: {}}
kinds: {card: {fields: {cost: bundle, vp: number, colour: colour}}}
phases: {game: {do: gain 1 wood}}
components:
  card:
"""


def mistakes_in(tmp_path, *cards):
    (tmp_path / "game.yaml").write_text(CARDS + "".join(f"    {card}\n" for card in cards))
    return [(found.line - CARDS.count("\n"), found.span.text) for found in lint(find_sources(tmp_path))]


def test_a_repeated_mistake_is_reported_at_each_place(tmp_path):
    cards = [f"{name}: {{cost: 1 wod, vp: 1, colour: red}}" for name in ("axe", "lantern")]
    assert mistakes_in(tmp_path, *cards) == [(1, "wod"), (2, "wod")]


def test_a_text_that_suits_one_field_is_checked_anew_in_another(tmp_path):
    cards = ["axe: {cost: 1 wood, vp: 1, colour: red}", "saw: {cost: 1 wood, vp: 1 wood, colour: red}"]
    assert mistakes_in(tmp_path, *cards) == [(2, "1 wood")]


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import rulewright; rulewright.load('helios')", ["loky", "networkx"]),
        ("import rulewright.cli.lint_command, rulewright.lint.check", ["matplotlib", "networkx"]),
    ],
)
def test_what_is_slow_to_import_waits_until_it_is_needed(code, unwanted):
    check = f"{code}; import sys; assert not sys.modules.keys() & {unwanted}"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_loading_leaves_the_collector_as_it_was():
    before = gc.get_threshold()
    rulewright.load("helios")
    with pytest.raises(rulewright.RulesError):
        rulewright.load("helios", players=9)
    assert gc.get_threshold() == before
