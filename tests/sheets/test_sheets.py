"""`export` and `import`, run as commands."""

import csv
import datetime
import json
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
import yaml
from click.testing import CliRunner

import rulewright
from packs import ALL_RULES, ROOT
from rulewright.cli.commands import application
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.spreadsheets import tabs
from rulewright.packs.stand_ins import stand_ins
from rulewright.sheets.reference_page import page
from rulewright.sheets.wording import Wording
from running import run
from workbooks import rewritten

GAME = """\
format: 2
game: {id: fair, title: Fair, players: 2..3}
resources: {wood: {start: 2}, coin: {start: 0}}
enums: {colour: [red, blue]}
kinds:
  card:
    fields:
      vp: number
      cost: {type: bundle, default: 0}
      rare: {type: truth, default: false}
      hues: {type: list of colour, default: []}
      play: effect
      rumour: {type: text, default: "", secret: true}
    active_in: [hand]
components:
  card:
    axe: {vp: 1, cost: 1 wood, play: gain 2 coin, stand_in: true}
    saw: {vp: 2, cost: 2 wood, hues: [red], rare: true, rumour: It is cursed., stand_in: [vp, cost]}
    mill:
      vp: 3
      ability: {after: work, optional: true, do: gain 1 wood}
    well: {vp: 0, text: Gain 2 coins.}
zones:
  hand: {per: player, contains: card}
boards:
  yard: {shape: hex, radius: 1, fields: {toll: {type: number, default: 0}}, cells: {"0,0": {toll: 4}}, stand_in: true}
actions:
  work: gain well.vp coin
phases:
  game: {turns: {each: 1}, actions: [work]}
"""
AWKWARD = [
    "=1+1",
    "+2",
    "@x",
    "1-2",
    "007",
    "3,4",
    "2.0",
    "-x",
    "'=1",
    "'tis",
    "TRUE",
    "1e5",
    "Mar 3",
    "#N/A",
    "Łódź 東",
]
AWKWARD += ["12345678901234567", 'a "b", c; d', "two\nlines", "42"]


@pytest.fixture(autouse=True)
def fair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fair").mkdir()
    Path("fair/game.yaml").write_text(GAME)


@pytest.fixture(params=["sheets", pytest.param("book.xlsx", marks=pytest.mark.slow)])
def exported(request):
    command("export", "fair", "--out", request.param, "--format", "xlsx" if "." in request.param else "csv")
    return request.param


@pytest.fixture
def book():
    command("export", "fair", "--out", "book.xlsx")
    return openpyxl.load_workbook("book.xlsx")


def command(*arguments):
    result = CliRunner().invoke(
        application(str(arguments[0])), [*map(str, arguments), "--json"], catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def changes(*arguments):
    return {
        f"{one['operation']} {one['path'].removeprefix('components.card.')}": one["value"]
        for one in command("import", *arguments)["changes"]
    }


def refusal(*arguments):
    with pytest.raises(rulewright.RulesError) as caught:
        command(*arguments)
    return str(caught.value)


def edit(target, cells):
    """Keys are `ID COLUMN`. An unknown id or column is added."""
    workbook = openpyxl.load_workbook(target) if target.endswith(".xlsx") else None
    rows = [list(row) for row in workbook["card"].values] if workbook else read_csv(Path(target, "card.csv"))
    for key, value in cells.items():
        name, column = key.split()
        if column not in rows[0]:
            rows = [[*row, None if number else column] for number, row in enumerate(rows)]
        if name not in (row[0] for row in rows):
            rows.append([name, *[None] * (len(rows[0]) - 1)])
        row, position = [row[0] for row in rows].index(name), rows[0].index(column)
        rows[row][position] = value
        for at, text in ((row, 0), name), ((0, position), column), ((row, position), value):
            if workbook:
                workbook["card"].cell(at[0] + 1, at[1] + 1).value = text
    if workbook:
        workbook.save(target)
    else:
        with Path(target, "card.csv").open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream).writerows(rows)


def read_csv(path):
    with path.open(newline="", encoding="utf-8-sig") as stream:
        return list(csv.reader(stream))


def with_awkward_labels():
    cards = {f"c{number}": {"vp": "1", "label": text} for number, text in enumerate(AWKWARD)}
    Path("fair/more.yaml").write_text(yaml.safe_dump({"components": {"card": cards}}, default_style='"'))


def without_record(target):
    """So that the cells are compared with the game itself, and not with their checksums."""
    if target.endswith(".xlsx"):
        workbook = openpyxl.load_workbook(target)
        del workbook["Rulewright record"]
        workbook.save(target)
    else:
        Path(target, ".rulewright-export.json").unlink()


# ---- Round trips


@pytest.mark.parametrize("target", ["sheets", "book.xlsx"])
@pytest.mark.parametrize("game", bundled_packs())
def test_an_unedited_export_changes_nothing(game, target):
    assert command("export", game, "--out", target)["components"] > 20
    assert command("import", target) == {"game": game, "file": None, "changes": [], "notes": []}


@pytest.mark.slow
@pytest.mark.parametrize("target", ["sheets", "book.xlsx"])
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_pack_comes_back_the_same_without_its_record(rules, target):
    extras = [word for name in rules.expansions for word in ("--with", name)]
    if command("export", rules.path, *extras, "--out", target, "--secrets")["components"]:
        without_record(target)
        assert changes(target, "--extends", rules.path, *extras) == {}


@pytest.mark.parametrize("target", ["sheets", "book.xlsx"])
def test_awkward_texts_stay_text_and_come_back(target):
    with_awkward_labels()
    command("export", "fair", "--out", target)
    if target == "sheets":
        assert Path("sheets/card.csv").read_bytes().startswith(b"\xef\xbb\xbf")
        labels = [row[1] for row in read_csv(Path("sheets/card.csv"))[5:]]
        assert [label for label in labels if label[0] != "'"] == ["Łódź 東", 'a "b", c; d', "two\nlines", "42"]
    else:
        cells = openpyxl.load_workbook(target)["card"]["B"][5:]
        assert {(cell.value, cell.data_type, cell.number_format) for cell in cells} == {(t, "s", "@") for t in AWKWARD}
    without_record(target)
    assert changes(target, "--extends", "fair") == {}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_workbook_saved_by_libreoffice(tmp_path):
    with_awkward_labels()
    command("export", "fair", "--out", "book.xlsx")
    workbook = openpyxl.load_workbook("book.xlsx")
    workbook["card"]["C4"] = "=C2+C3*2"
    workbook.save("book.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", "book.xlsx"], check=True
    )
    assert changes("saved/book.xlsx") == {"patch mill.vp": "5"}


# ---- Edits

EDITS = [
    ({"mill vp": 5}, {"patch mill.vp": "5"}),
    ({"mill vp": "3.0", "saw rare": "TRUE", "saw cost": " 2 wood\u00a0"}, {}),
    ({"mill cost": "1 wood, 2 coin"}, {"patch mill.cost": "1 wood, 2 coin"}),
    ({"saw hues": "[blue, red]"}, {"patch saw.hues": ["blue", "red"]}),
    ({"saw rare": None}, {"remove saw.rare": None}),
    ({"well text": "Note: #1, 'é'"}, {"patch well.text": "Note: #1, 'é'"}),
    ({"mill play": "if wood > 0:\n  pay 1 wood"}, {"patch mill.play": "if wood > 0:\n  pay 1 wood\n"}),
    ({"mill ability.do": "gain 2 wood"}, {"patch mill.ability.do": "gain 2 wood"}),
    ({"mill ability.limit": "1 per turn"}, {"add mill.ability.limit": "1 per turn"}),
    ({f"mill ability.{key}": None for key in ("after", "optional", "do")}, {"remove mill.ability": None}),
    ({"well ability.after": "work", "well ability.do": "pass"}, {"add well.ability": {"after": "work", "do": "pass"}}),
    ({"hut vp": 4, "hut copies": 2}, {"add hut": {"vp": "4", "copies": "2"}}),
    ({"hut vp": 4, "hut stand_in": "vp"}, {"add hut": {"vp": "4", "stand_in": ["vp"]}}),
    ({"mill remove_row": "Yes"}, {"remove mill": None}),
    ({"axe vp": 7}, {"patch axe.vp": "7", "patch axe.stand_in": ["cost", "play"]}),
    (
        {"saw vp": 7, "saw cost": "1 coin"},
        {"patch saw.vp": "7", "patch saw.cost": "1 coin", "remove saw.stand_in": None},
    ),
    ({"saw stand_in": "cost"}, {"patch saw.stand_in": ["cost"]}),
    ({"axe stand_in": None}, {"remove axe.stand_in": None}),
    ({"mill vp": 5, "mill stand_in": "vp"}, {"patch mill.vp": "5", "patch mill.stand_in": ["vp"]}),
]


@pytest.mark.parametrize(("cells", "expected"), EDITS, ids=lambda part: ",".join(part))
def test_an_edit_gives_exactly_its_change_and_loads(exported, cells, expected):
    edit(exported, cells)
    assert changes(exported, "--out", "mine.yaml") == expected
    assert rulewright.load("mine.yaml").start(1).view(0)
    assert len(command("diff", "mine.yaml")["changes"]) == len(expected)


def test_edits_can_be_kept_as_stand_ins(exported):
    edit(exported, {"axe vp": 7})
    assert changes(exported, "--keep-stand-ins") == {"patch axe.vp": "7"}


def test_an_export_of_stand_ins_removes_nothing():
    assert command("export", "fair", "--stand-ins", "--out", "part")["components"] == 2
    edit("part", {"axe stand_in": "", "saw stand_in": ""})
    result = command("import", "part")
    pack = rulewright.load(result["file"]).model.pack
    assert (result["notes"], [one.path for one in stand_ins(pack)]) == ([], ["boards.yard"])
    assert len(pack.section("components")["card"].entries) == 4


def test_a_deleted_row_stays_with_a_note(book):
    book["card"].delete_rows(2)
    book.save("book.xlsx")
    result = command("import", "book.xlsx")
    assert (result["changes"], result["notes"]) == ([], ["Sheet `card` has no row for `axe`, which the game keeps."])


def test_what_the_game_changed_since_is_not_undone(exported):
    Path("fair/game.yaml").write_text(re.sub("    saw.*\n", "", GAME.replace("vp: 3", "vp: 9")))
    edit(exported, {"well vp": 1})
    assert changes(exported) == {"patch well.vp": "1"}


def test_expansions_are_required_and_settings_come_back():
    Path("more.yaml").write_text("format: 2\nexpansion: {id: more, extends: fair}\ncomponents: {card: {hut: {vp: 1}}}")
    command("export", "fair", "--with", "more.yaml", "--set", "components.card.mill.vp=8", "--out", "sheets")
    edit("sheets", {"hut vp": 2})
    assert changes("sheets", "--out", "box") == {"patch hut.vp": "2", "patch mill.vp": "8"}
    assert [one.id for one in rulewright.load("box").model.pack.expansions] == ["more", "box"]
    assert "name a new file" in refusal("import", "sheets", "--out", "more.yaml", "--force")


def test_a_sheet_of_ones_own_finds_its_game_and_kind():
    Path("Sheet 1.csv").write_bytes("Meine Häuser\r\nVP;ID\r\n2,0;observatory\r\n".encode("utf-16"))
    assert changes("Sheet 1.csv") == {"patch components.building.observatory.vp": "2"}
    Path("card.csv").write_text("id,vp\nhut,1\n")
    assert "--extends" in refusal("import", "card.csv")
    assert changes("card.csv", "--extends", "fair") == {"add hut": {"vp": "1"}}


def test_a_sheet_in_windows_1252_is_refused_with_the_cause_and_the_fix():
    sheet = "id;label\r\nobservatory;Größe\r\n"
    Path("building.csv").write_bytes(sheet.encode("cp1252"))
    message = " ".join(refusal("import", "building.csv").split())
    assert all(words in message for words in ("building.csv:2:15", "Windows-1252", "`CSV UTF-8`"))
    Path("building.csv").write_bytes(sheet.encode("utf-8-sig"))
    assert changes("building.csv") == {"patch components.building.observatory.label": "Größe"}


# ---- Faults

FAULTS = [
    ({"mill vp": "many"}, "C4 (vp)", "needs a whole number, but has `many`"),
    ({"mill vp": "1 wood"}, "C4 (vp)", "number"),
    ({"mill vp": 2.5}, "C4 (vp)", ""),
    ({"mill vp": None}, "C4 (vp)", "needs `vp`"),
    ({"mill vp": "(3)"}, "C4 (vp)", "negative"),
    ({"mill vp": datetime.date(2024, 1, 2)}, "C4 (vp)", "date"),
    ({"saw hues": "[red, green]"}, "F3 (hues)", "`green`"),
    ({"axe play": "gain 1 coin\ngain 1 wod"}, "G2 (play)", "`wood`"),
    ({"mill ability.after": "wrok"}, "K4 (ability.after)", "`work`"),
    ({"mill ability.optional": "maybe"}, "L4 (ability.optional)", "`true` or `false`"),
    ({"mill copies": "4 if player_count == 2 else -1"}, "I4 (copies)", "from 0"),
    ({"hut cost": "1 wood"}, "C6 (vp)", "needs `vp`"),
    ({"Total vp": 7}, "A6 (id)", "sum up"),
    ({"saw id": "axe"}, "A3 (id)", "twice"),
    ({"saw id": None}, "A3 (id)", "no id"),
    ({"saw stand_in": "cots"}, "N3 (stand_in)", "`cost`"),
    ({"saw remove_row": "perhaps"}, "O3 (remove_row)", "`yes`"),
    ({"well remove_row": "yes", "mill vp": 1}, "O5 (remove_row)", "in the game: fair/game.yaml"),
]


@pytest.mark.parametrize(("cells", "place", "words"), FAULTS, ids=lambda part: part if isinstance(part, str) else "")
def test_a_fault_names_its_cell_and_nothing_is_written(exported, cells, place, words):
    edit(exported, cells)
    message = refusal("import", exported, "--out", "mine.yaml")
    assert f"Sheet `card`, cell {place}: " in message
    assert words in message
    assert not Path("mine.yaml").exists()


def test_a_misspelt_column_is_not_passed_over():
    Path("card.csv").write_text("id,cots\naxe,1 coin\n")
    assert "cell B1: `card` has no field named `cots`" in refusal("import", "card.csv", "--extends", "fair")


def test_the_wrong_game_is_refused(exported):
    assert "exported from `fair`" in refusal("import", exported, "--extends", "helios")


# ---- Workbooks as people save them


def test_the_workbook_marks_stand_ins_without_colour(book):
    sheet = book["card"]
    marked = [cell.coordinate for row in sheet for cell in row if cell.font.italic and cell.border.top.style]
    assert (marked, sheet.freeze_panes, sheet["C2"].value) == (["C2", "D2", "G2", "C3", "D3"], "B2", 1)


def test_a_rearranged_workbook():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title, sheet.sheet_state = "Card", "hidden"
    for row in (
        ["My cards"],
        [],
        ["Rare", "Thoughts", "VP", " Id "],
        [True, "=A1", 6.0, "mill"],
        [],
        [None, None, None, "well"],
    ):
        sheet.append(row)
    sheet.merge_cells("A1:D1")
    sheet.merge_cells("C4:C6")
    workbook.active = workbook.create_sheet("Sums")
    workbook["Sums"]["A1"] = "=1/0"
    workbook.save("own.xlsx")
    assert changes("own.xlsx", "--extends", "fair") == {
        "patch mill.vp": "6",
        "patch mill.rare": "true",
        "patch well.vp": "6",
    }


def test_a_formula_needs_its_saved_result(book):
    book["card"]["C4"] = "=C2+4"
    book.save("book.xlsx")
    assert "cell C4 (vp): This cell has a formula" in refusal("import", "book.xlsx")
    rewritten("book.xlsx", rb"</f><v ?/>|</f><v></v>", b"</f><v>5.0000000000000001</v>")
    assert changes("book.xlsx") == {"patch mill.vp": "5"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (rb"</styleSheet>", b" " * 21_000_000 + b"</styleSheet>", "bytes unpacked"),
        (rb"</sheetData>", b'<row r="99999999999"/></sheetData>', "cells"),
        (rb"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>', "cells"),
        (
            rb"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="C2:D2"/></mergeCells>',
            "D2 (cost): This cell is merged",
        ),
        (rb"<worksheet ", b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet ', "damaged"),
        (rb"</sheetData>", b"", "damaged"),
        (rb'"cells":', b'"sells":', "record"),
    ],
    ids=["bomb", "far row", "vast merge", "merge across", "entities", "broken XML", "broken record"],
)
def test_a_bad_workbook_is_refused(book, monkeypatch, old, new, words):
    monkeypatch.setattr(tabs, "MOST_CELLS", 10_000)
    rewritten("book.xlsx", old, new)
    assert words in refusal("import", "book.xlsx")


@pytest.mark.parametrize("content", [b"", b"id,vp\n", b"PK\x03\x04 cut off"])
def test_a_file_that_is_no_workbook(content):
    Path("book.xlsx").write_bytes(content)
    assert "not an xlsx workbook" in refusal("import", "book.xlsx")


# ---- What is replaced


@pytest.mark.parametrize("target", ["book.xlsx", "page.html", "sheets/card.csv"])
def test_export_replaces_only_its_own_untouched_work(target):
    arguments = ("export", "fair", "--out", target.partition("/")[0])
    assert command(*arguments) == command(*arguments)
    if target == "book.xlsx":
        edit(target, {"axe vp": 5})
    else:
        Path(target).write_text(Path(target).read_text().replace("axe", "adze"))
    mine = Path(target).read_bytes()
    assert "--force" in refusal(*arguments)
    assert Path(target).read_bytes() == mine
    command(*arguments, "--force")
    assert Path(target).read_bytes() != mine


def test_import_replaces_only_its_own_untouched_work(exported):
    edit(exported, {"mill vp": 5})
    file = Path(command("import", exported)["file"])
    edit(exported, {"mill vp": 3})
    command("import", exported)
    assert "patch" not in file.read_text()
    file.write_text(f"{file.read_text()}# mine\n")
    assert "--force" in refusal("import", exported)


def test_nothing_is_written_where_the_pack_would_read_it(monkeypatch):
    monkeypatch.chdir("fair")
    command("export", ".")
    edit("../fair-sheets", {"mill vp": 5})
    assert rulewright.load(command("import", "../fair-sheets")["file"]).id == "fair"
    assert "inside the pack" in refusal("export", ".", "--out", "sheets")
    assert [path.name for path in Path().iterdir()] == ["game.yaml"]


# ---- The reference


def test_the_reference_words_rules_marks_stand_ins_and_keeps_secrets():
    model = rulewright.load("fair").model
    html = page(model, only_stand_ins=False, secrets=False)
    assert "Gain 2 coins." in html.partition("saw")[0]
    assert "After “work”, you may gain 1 wood." in html
    assert all(mark in html for mark in ("† Stand-in: all of it", "† Stand-in: vp, cost", "† Stand-in</span>"))
    assert "cursed" not in html
    assert "cursed" in page(model, only_stand_ins=False, secrets=True)
    assert "mill" not in page(model, only_stand_ins=True, secrets=False)
    board = ElementTree.fromstring(re.search(r"(?s)<svg.*</svg>", html)[0])
    assert (len(board.findall("polygon")), "toll 4" in "".join(board.itertext())) == (7, True)


def test_a_packs_text_stays_text_in_the_reference():
    trap = "<script>{{ 7 * 7 }}</script>"
    Path("fair/game.yaml").write_text(GAME.replace("Gain 2 coins.", f'"{trap}"').replace("Fair", f'"{trap}"'))
    Path("fair/RULES.md").write_text(f"# Rules\n- FAI-001 {trap} ![a](pic.png) [b](other.html)\n")
    html = page(rulewright.load("fair").model, only_stand_ins=False, secrets=False)
    assert html.count("&lt;script&gt;{{ 7 * 7 }}") == 4
    assert "<b>FAI-001</b>" in html
    assert not re.search(r'<script|<img|href="[^#]', html)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("gain 1 wood + 2 coin, 1 wood", "Gain 1 wood, 2 coins and 1 wood."),
        ("gain 2 * count(hand where it.vp > 1) coin", "Gain 2 coins for each of your hand whose vp is more than 1."),
        ("if not wood >= 2: pass\nelse: win", "If your wood is less than 2, pass; otherwise win the game."),
        ("may:\n  pay 1 wood\n  gain 1 coin", "You may [pay 1 wood, then gain 1 coin]."),
        (
            "choose one of:\n  a: lose 1 wood\n  b if wood == 0: end turn",
            "Choose 1 of: lose 1 wood; end the turn (if your wood is 0).",
        ),
        ("choose card in hand\nremove card", "Choose a card from your hand. Remove the card."),
        (
            "require possible(pay 3 coin)\nwood += 1",
            "This can only be done if you can pay 3 coins. Raise your wood by 1.",
        ),
    ],
)
def test_wording(effect, words):
    model = rulewright.load("fair", params={"components.card.axe.play": effect}).model
    axe = model.components["axe"]
    assert Wording(model, axe.kind).field(axe.kind.attributes["play"], axe.source("play")) == words


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_rule_can_be_worded(rules):
    model = rules.tables()[0].game.model
    for kind in model.kinds.values():
        wording = Wording(model, kind)
        words = [wording.ability(ability) for ability in model.abilities]
        words += [
            wording.field(f, one.source(f.id) or f.source("default")) for one in kind.components for f in one.routines
        ]
        assert not [text for text in words if not text or re.search(r"_|==|>=|<=", text)]


@pytest.mark.slow
def test_the_commands_of_the_manual():
    manual = (ROOT / "docs/sheets.md").read_text(encoding="utf-8")
    for line in re.findall(r"(?m)^rulewright (.*)", manual):
        assert command(*line.split())
    Path("building.csv").write_text("id,cost,vp\npalace,1 green,two\n")
    result = run("import", "building.csv")
    assert (result.status, result.err.splitlines()[0] in manual) == (1, True), result.err
    assert all(f"{limit:,}" in manual for limit in (tabs.MOST_BYTES, tabs.MOST_CELLS))
