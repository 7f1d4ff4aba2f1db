"""`new --from` makes a game that works, round whatever sheet it is given."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulewright
from packs import ROOT
from rulewright import RulesError
from rulewright.cli.commands import application
from rulewright.lint.check import lint_everything
from rulewright.packs.finder import find_sources
from rulewright.scenarios.suite import Suite
from workbooks import write_workbook

SHEET = """\
My game,,,,,,,,,

Qty,Card Name,Type,Cost,VP,Range,Rare?,Effect,Art,Designer Notes
Creatures,,,,,,,,,
3,Night Ferry,Boat,2,1,1,Yes,"Draw 1, then discard.",ferry.png,dull
2,Punt,Boat,3,1,X,No,,punt.png,
1,Miller's Loft,Old Mill,4,+5,2,,Score again.,loft.png,
,Windmill,Old Mill,-,-1,2,,,,
6,Total,,,,,,,,
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(sheet, *more, folder="mine"):
    result = CliRunner().invoke(application("new"), ["new", folder, "--from", sheet, *more], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def working_game(folder="mine"):
    sources = find_sources(folder)
    suite, game = Suite(sources), rulewright.load(folder, players=4)
    assert list(map(str, lint_everything(sources))) == []
    assert [str(found) for one in suite.scenarios for found in suite.run(one).failures] == []
    state = game.start(0)
    state.playout(0)
    assert state.over
    return game.model


def test_it_guesses_the_columns_and_says_so():
    Path("cards v3.csv").write_text(SHEET)
    said = new("cards v3.csv")
    model = working_game()
    assert {name: one.copies for name, one in model.components.items()} == {
        "night_ferry": 3,
        "punt": 2,
        "millers_loft": 1,
        "windmill": 1,
    }
    loft = model.components["millers_loft"]
    printed = {field.id: value for field, value in loft.printed.items()}
    assert printed == {"type": "old_mill", "cost": 4, "vp": 5, "range": ("2",), "rare": False}
    assert (loft.label, loft.text) == ("Miller's Loft", "Score again.")
    for words in ("4 different, 7 in all", "a text, since F6 has `X`", "Art not read", "to be paid", "rows 4 and 9"):
        assert words in said
    assert Path("mine/cards v3.csv").read_text() == SHEET == Path("cards v3.csv").read_text()


def test_the_sheet_stays_the_source_where_it_lies():
    Path("mine").mkdir()
    Path("mine/cards.csv").write_text("Name,Points\nOak,1\n")
    Path("mine/results.csv").write_text("day,winner\n1,Ann\n")
    new("mine/cards.csv")
    Path("mine/cards.csv").write_text("Name,Points\nOak,1\nElm,2\n")
    assert list(working_game().components) == ["oak", "elm"]
    with pytest.raises(RulesError, match="something here already"):
        new("mine/cards.csv")


@pytest.mark.parametrize("name", ["game.xlsx", pytest.param("game.ods", marks=pytest.mark.slow)])
def test_a_kind_for_each_tab(name):
    tabs = {
        "Allies": [["Name", "Cost"], ["Guard", "2 Gems, 1 Wood"], ["Fire", "Free"]],
        "Spells": [["Incantation", "Price", "Power"], ["Fire", 1, 2], ["Ice", -1, 3]],
        "Playtest log": [["Name", "Score"], ["Ann", 5]],
    }
    write_workbook(Path(name), tabs)
    assert "`Playtest log` is not read" in new(name)
    kinds = {name: [one.id for one in kind.components] for name, kind in working_game().kinds.items()}
    assert kinds == {"ally": ["guard", "fire"], "spell": ["spell_fire", "spell_ice"]}


def test_beside_ids_no_other_column_is_taken_for_names():
    Path("cards.csv").write_text("cost,motto,id\n2 wood,Stand tall,oak\n1 stone,Bend,elm\n")
    new("cards.csv")
    assert [one.label for one in rulewright.load("mine").model.components.values()] == ["oak", "elm"]


def test_the_manuals_section_sheets():
    manual = (ROOT / "docs/sheets.md").read_text(encoding="utf-8")
    write_workbook(Path("game.xlsx"), {"Cards": [["Name", "Points"], ["Oak", 1]]})
    new("game.xlsx")
    deck = [["Recipe", "Worth", "Sketch"], ["Soups"], ["Broth", 2, "pot"]]
    write_workbook(Path("mine/game.xlsx"), {"Deck v3": deck, "Spares": [["Name"], ["Stew"]]})
    Path("mine/results.csv").write_text("day\n1\n")
    section, game = re.search(r"(?s)```yaml\n(.*?)```", manual)[1], Path("mine/game.yaml")
    game.write_text(re.sub(r"(?ms)^sheets:.*?\n\n", section, game.read_text()))
    assert list(working_game().components) == ["broth", "stew"]


@pytest.mark.parametrize(
    ("sheet", "ids"),
    [
        ("level;colour;points\n1;red;0\n1;red;0\n2;red;3\n", ["card_1", "card_2"]),
        ("2,Oak,Grows slowly and well\n1,Elm,Grows\n", ["oak", "elm"]),
        ("Name,Level\nGuard,1\nGuard,2\n", ["guard", "guard_2"]),
        ("Name\nOak\n", ["oak"]),
        (
            "Name,Cost,Owner,Ability,Text,Label,#,1,Cost,a: b\n"
            + "".join(f"{name},1,Coin,x,y,,2,3,4,Deck\n" for name in ("Card", "Score", "Deck", "Coin", "First", "P1")),
            ["card", "score", "deck", "coin", "first", "p1"],
        ),
    ],
    ids=["no names", "no titles", "one name", "one card", "words of the rules"],
)
def test_awkward_sheets(sheet, ids):
    Path("deck.csv").write_text(sheet)
    new("deck.csv")
    assert list(working_game().components) == ids


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("cards.csv", "", "no rows"),
        ("cards.csv", "Name,Cost\n", "no rows"),
        ("cards.csv", "Name,Cost\nOak,1\nElm, the tall,2\n", "cards.csv:3:15: error: Cell C3"),
        ("cards.xls", "old", "save it as xlsx"),
        ("cards.xlsx", "broken", "damaged"),
    ],
)
def test_a_sheet_that_cannot_be_read_leaves_nothing_behind(name, content, words):
    Path(name).write_text(content)
    with pytest.raises(RulesError) as caught:
        new(name)
    assert words in str(caught.value)
    assert not Path("mine").exists()
