"""Faces, sides and shapes in sheets, and the card text of delays, offers and simultaneous choices."""

import csv
import shutil
from pathlib import Path

import pytest
from test_sheets import command, read_csv

import rulewright
from packs import FAIR
from rulewright.sheets.wording import Wording


@pytest.fixture(autouse=True)
def copied(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FAIR, "fair")


def type_in(kind, name, cells):
    rows = read_csv(path := Path("sheets", f"{kind}.csv"))
    rows = [[*row, *("" if at else column for column in cells if column not in rows[0])] for at, row in enumerate(rows)]
    if name not in (row[0] for row in rows):
        rows.append([name, *[""] * (len(rows[0]) - 1)])
    for column, text in cells.items():
        next(row for row in rows if row[0] == name)[rows[0].index(column)] = text
    with path.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(rows)


def described(component):
    faces = {name: (face.label, {f.id: v for f, v in face.printed.items()}) for name, face in component.faces.items()}
    return faces, component.poses, [(one.full_id, [zone.id for zone in one.own_zones]) for one in component.abilities]


@pytest.mark.parametrize(("out", "format_"), [("sheets", "csv"), ("book.xlsx", "xlsx")])
def test_an_export_comes_back_unchanged(out, format_):
    command("export", "fair", "--out", out, "--format", format_)
    assert command("import", out)["changes"] == []


def test_a_copy_of_a_row_is_the_same_component():
    command("export", "fair", "--out", "sheets", "--format", "csv")
    copies = {"plot": ["fork"], "stall": ["corner", "bench"], "beast": ["shepherd"]}
    for kind, names in copies.items():
        header, *rows = read_csv(Path("sheets", f"{kind}.csv"))
        for row in (row for row in rows if row[0] in names):
            type_in(kind, f"{row[0]}_2", dict(zip(header[1:], row[1:], strict=True)) | {"label": row[0]})
    command("import", "sheets", "--out", "more.yaml")
    components = rulewright.load("fair", expansions=["more.yaml"]).model.components
    for name in (name for names in copies.values() for name in names):
        assert described(components[f"{name}_2"])[:2] == described(components[name])[:2]
    assert described(components["shepherd_2"])[2] == [("shepherd_2.night", [])]


def test_faces_sides_and_shapes_can_be_edited():
    command("export", "fair", "--out", "sheets", "--format", "csv")
    type_in("plot", "bend", {"sides": "[lane, grass, lane, grass]", "joins": "[[1], [3]]"})
    type_in("stall", "bench", {"shape": "###\n.#."})
    type_in("beast", "shepherd", {"by_face.night.bite": "4", "by_face.day.label": "1-2"})
    ability = {"by_face.day.ability.after": "rest", "by_face.day.ability.do": "gain 1 wool"}
    type_in("beast", "owl", {"by_face.night.bite": "3", "ability.active_in": "[hand, den]", **ability})
    command("import", "sheets", "--out", "more.yaml")
    components = rulewright.load("fair", expansions=["more.yaml"]).model.components
    assert components["bend"].poses[0].parts == ((0,), (1, 3), (2,))
    assert len(components["bench"].poses[0].cells) == 4
    assert described(components["shepherd"])[0] == {"day": ("1-2", {"bite": 0}), "night": ("Wolf", {"bite": 4})}
    faces, _, abilities = described(components["owl"])
    assert [printed["bite"] for _, printed in faces.values()] == [1, 3]
    assert abilities == [("owl", ["hand", "den"]), ("owl.day", [])]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("at start of my next turn: gain 1 wood", "At the start of your next turn, gain 1 wood."),
        ("haste += 1 until end of turn", "Raise your haste by 1 until the end of the turn."),
        ("pledge = 2", "Set your team's pledge to 2."),
        ("take 1 wood from next(me)", "Take 1 wood from the player to the left of you."),
        ("flip self", "Flip this beast."),
        ("win []", "End the game with a loss for everyone."),
        ("win me.team", "End the game with a win for your team."),
        ("raid: lose 1 wood", "Raid: lose 1 wood."),
        (
            "if not fits(bench, pitch[1, 1]): rotate bench",
            "If it is not so that bench fits at your pitch (1,1), turn bench.",
        ),
        (
            "simultaneously:\n  choose n in 0..2\n  pay n wood",
            "Choosing in secret and at the same time, have every player [choose n from 0 to 2, then pay n wood].",
        ),
        (
            'choose rival in opponents\nbargain with rival up to 2 times:\n  propose "a gift"\n  give 1 wood to rival',
            "Choose a rival from your opponents. Bargain with the rival, with up to 2 offers: "
            "[offer these terms and wait for a yes, then give 1 wood to the rival].",
        ),
        (
            "circulate player.hand for player in players",
            "Pass round the contents of the hand of the player for each player in the players.",
        ),
        (
            "for edge in seams where it is closed: gain count(edge.tiles) fame",
            "For each edge in the seams where it is closed, gain 1 fame for each of the tiles of the edge.",
        ),
    ],
)
def test_the_wording_of_an_effect(effect, words):
    model = rulewright.load("fair", params={"components.beast.owl.feast": effect}).model
    owl = model.components["owl"]
    assert Wording(model, owl.kind).field(owl.kind.attributes["feast"], owl.source("feast")) == words


def test_the_wording_of_an_abilitys_keys():
    rules = "rules: {thrift: {after: rest, for: players, do: gain 1 wood}}\n"
    Path("fair/rules.yaml").write_text(rules)
    model = rulewright.load("fair").model
    words = {one.full_id: Wording(model, model.kinds["beast"]).ability(one) for one in model.abilities}
    assert words["owl"] == "At any time, while this beast is in your hand, remove this beast."
    assert words["thrift"] == "After “rest”, for the players only, gain 1 wood."
