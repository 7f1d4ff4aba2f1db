"""Sheets as designers keep them, which mean the same in a pack's folder and through `import`."""

import datetime
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulewright
from rulewright import RulesError
from rulewright.cli.commands import application
from rulewright.packs.finder import find_sources
from rulewright.packs.pack import valid_pack
from rulewright.web.folder import Folder
from rulewright.web.workshop.file_watcher import FileWatcher
from workbooks import rewritten, write_workbook

GAME = """\
format: 2
game: {id: orchard, title: Orchard, players: 2}
params: {bonus: 4}
resources: {wood: {}, gold_coin: {}}
enums: {family: [fruit_tree, hedge]}
kinds:
  card:
    fields:
      points: {type: number, label: VP}
      family: maybe family
      cost: {type: bundle, default: 0}
      rare: {type: truth, default: false}
      likes: {type: list of family, default: []}
zones:
  deck: {contains: card}
  hand: {per: player, holds: card}
phases:
  game:
    turns: {each: 1}
    turn: |
      choose card in deck
      move card to hand
scoring:
  lines:
    cards: sum(card.points for card in hand)
"""
CARDS = [["Name", "Qty", "Points"], ["Paper Lantern", 3, 1], ["Ferry", None, 2]]
READ = {
    "paper_lantern": {"label": "Paper Lantern", "copies": "3", "points": "1"},
    "ferry": {"label": "Ferry", "points": "2"},
}
WORKBOOKS = ["book.xlsx", "book.ods"]


@pytest.fixture(autouse=True)
def orchard(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("orchard").mkdir()
    Path("orchard/game.yaml").write_text(GAME)


def more_rules(text):
    Path("orchard/more.yaml").write_text(text)


def command(*arguments):
    result = CliRunner().invoke(application(arguments[0]), [*arguments, "--json"], catch_exceptions=False)
    return json.loads(result.stdout)


def cards(pack="orchard"):
    return rulewright.load(pack).model.pack.tree.at("components", "card").plain()


def notes():
    return [one.shown.message for one in valid_pack(find_sources("orchard")).remarks]


def in_the_pack(write, name):
    write(Path("orchard", name))
    return cards(), notes()


def imported(write, name):
    write(Path(name))
    told = command("import", name, "--extends", "orchard", "--out", "mine.yaml")["notes"]
    return cards("mine.yaml"), told


@pytest.fixture(params=[in_the_pack, imported])
def read(request):
    """Gives the cards and the notes."""

    def read(content, name="card.csv"):
        if isinstance(content, str):
            return request.param(lambda path: path.write_text(content, encoding="utf-8"), name)
        return request.param(content if callable(content) else lambda path: write_workbook(path, content), name)

    return read


def error_of(read, *arguments):
    with pytest.raises(RulesError) as caught:
        read(*arguments)
    (found,) = caught.value.diagnostics
    return str(found)


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        ("Name,Qty,Points\nPaper Lantern,3,1\nFerry,,2\n", "cards.csv"),
        ("Cards, v2\n\nCard Title;@count;VP\nPaper Lantern;x3;+1\nFerry;-;2 pts\n", "Orchard - Cards.csv"),
        (
            "Title\tPoints\nPaper Lantern\t1\nFerry\t2\nPaper Lantern\t1\nTitle\tPoints\nPaper Lantern\t1.0\n",
            "Card.tsv",
        ),
    ],
)
def test_names_and_quantities(read, sheet, name):
    assert read(sheet, name) == (READ, [])


def test_any_name_gives_an_id(read):
    ids = {
        "Miller\u2019s Loft": "millers_loft",
        "7 of Cups": "card_7_of_cups",
        "May": "card_may",
        "+1 Luck": "plus_1_luck",
        "-1 Luck": "minus_1_luck",
        "Café": "café",
        "A♥": "a_black_heart_suit",
        "斧": "斧",
    }
    found, _ = read("Name,Points\n" + "".join(f"{name},1\n" for name in ids))
    assert {card["label"]: name for name, card in found.items()} == ids


def test_ids_that_are_no_names(read):
    found, _ = read("ID,Name,Points\n7,Oak,1\nBASE-02,,1\nAsh,,1\n,Red Elm,1\n")
    assert list(found) == ["card_7", "base_02", "Ash", "red_elm"]


def test_values_as_printed(read):
    sheet = "id,Points,Family,Cost,Rare,Likes\n"
    sheet += 'a,\u22122,Fruit Tree,2 Gold Coins & Wood,Yes,"Hedge, Fruit-tree"\nb,bonus,\u2014,Free,n,HEDGE\n'
    a = {"points": "-2", "family": "fruit_tree", "cost": "2 gold_coin, 1 wood", "rare": "true"}
    assert {key: value for key, value in read(sheet)[0]["a"].items() if key != "likes"} == a
    model = rulewright.load("mine.yaml" if Path("mine.yaml").exists() else "orchard").model
    first, second = ({field.id: value for field, value in one.printed.items()} for one in model.components.values())
    assert (first["likes"], second["likes"]) == (("hedge", "fruit_tree"), ("hedge",))
    assert (second["points"], second["rare"], second.get("family")) == (4, False, None)


def test_what_is_the_designers_own_is_passed_over_with_one_note_each(read):
    found, told = read("id,Points,Art,Level,Notes,\na,1,a.png,1,dull,x\nb,2,#REF!,2,,y\nTotal,3,,3,,\n")
    assert found == {"a": {"points": "1"}, "b": {"points": "2"}}
    assert len(told) == 4
    assert all(words in note for words, note in zip(("`Art`", "`Level`", "no title", "sums up"), told, strict=True))


def test_a_range_is_not_silently_a_subtraction(read):
    assert "`1-3` is worked out as a subtraction" in read("id,points\na,1-3\n")[1][0]


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Name,Points\nOak,1\nOak,2\n", "A3 (Name): `Oak` is given twice, in rows 2 and 3, which differ in `Points`"),
        ("Name,Pionts\nOak,1\nElm,2\n", "B1: `card` has no field named `pionts`"),
        ("Name,Points,Qty,Count\nOak,1,2,3\n", "D1: There are two columns for `copies`"),
        ("Name,Points\nOak,1\n,2\n", "A3 (Name): This row has no name"),
        ("Name,Points,Qty\nOak,1,some\n", "C2 (Qty): This cell needs a whole number, but has `some`"),
        ("Name,Points,Family\nOak,1,Fruit Tre\n", "C2 (Family): This cell needs a `family`"),
        ("Name,Points,Rare\nOak,1,often\n", "C2 (Rare): This cell needs `yes` or `no`"),
        ("Name,Points,Cost\nOak,1,2\n", "C2 (Cost): This cell needs amounts of resources"),
        ("\ufeff\xef\xbb\xbfid,points\na,1\n", "second byte order mark"),
        *(
            (f"id,points\na,{text}\n", f"B2 (points): This cell needs a whole number, but has `{text}`")
            for text in ("n/a", "1E3", "2.500", "2 500", "2.5", "50%", "2d6")
        ),
    ],
)
def test_one_problem_gives_one_message_at_its_cell(read, sheet, words):
    assert words in error_of(read, sheet)


def test_a_missing_column_is_one_problem():
    Path("orchard/card.csv").write_text("Name\nOak\nElm\nAsh\n")
    assert "no row of this sheet has it" in error_of(cards)


def test_a_field_goes_before_the_usual_meaning_of_its_title():
    Path("orchard/game.yaml").write_text(GAME.replace("rare:", "count: number\n      name: text\n      rare:"))
    Path("orchard/card.csv").write_text("id,name,count,points\noak,Old Oak,5,1\n")
    assert cards() == {"oak": {"name": "Old Oak", "count": "5", "points": "1"}}


def test_the_pack_says_how_to_read_a_sheet(read):
    options = "kind: card, numbered: true, prefixed: true, skip_loose_rows: true"
    more_rules(f"sheets: {{trees v2: {{{options}, columns: {{Tree: label, Worth: points, Art: none}}}}}}")
    Path("orchard/trees v2.csv").write_text("Tree,Worth\n")
    found, told = read("Tree,Worth,Art\nTall ones,,\nOak,1,a\nOak,2,b\nOak,1,c\n,,d\n", "trees v2.csv")
    expected = {"label": "Oak", "points": "1", "copies": "2"}, {"label": "Oak", "points": "2"}
    assert (found, told) == (dict(zip(("card_oak", "card_oak_2"), expected, strict=True)), [])


def test_a_listed_sheet_must_be_there():
    more_rules("sheets: {Trees: card}")
    assert "no sheet named `Trees`" in error_of(cards)


def test_import_knows_a_component_by_its_printed_name():
    more_rules("components: {card: {boat: {label: Night Ferry, points: 1}, lantern: {points: 1}}}")
    Path("cards.csv").write_text("Name,Points\nnight ferry,5\nLantern,1\n")
    (change,) = command("import", "cards.csv", "--extends", "orchard")["changes"]
    assert change == {"operation": "patch", "path": "components.card.boat.points", "value": "5"}


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_an_expansions_sheet_is_read_in_the_terms_of_its_game(name):
    Path("extra").mkdir()
    Path("extra/expansion.yaml").write_text(
        "format: 2\nexpansion: {id: extra, extends: orchard}\nadd: {enums.family.old_vine: {}}"
    )
    if name.endswith(".csv"):
        Path("extra", name).write_text("Name,VP,Family\nGrape,1,Old Vine\n")
    else:
        write_workbook(Path("extra", name), {"Sheet1": [["Name", "VP", "Family"], ["Grape", 1, "Old Vine"]]})
    assert cards("extra") == {"grape": {"label": "Grape", "points": "1", "family": "old_vine"}}


# ---- Workbooks


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_workbook(read, name):
    found, (note,) = read({"Sums": [[1, 2]], "Cards": [[None], ["My cards"], *CARDS]}, name)
    assert found == READ
    assert "`Sums`" in note


@pytest.mark.parametrize("name", WORKBOOKS)
@pytest.mark.parametrize(("value", "words"), [(2.5, "needs a whole number"), (datetime.date(2024, 1, 2), "a date")])
def test_a_message_names_the_row_and_column_of_a_workbook(read, name, value, words):
    rows = [["Name", "Text", "Points"], ["Oak", "Two\nlines", 1], ["Elm", None, value]]
    message = error_of(read, {"Cards": rows}, name)
    assert f"{name}:3:3: error: Sheet `Cards`, cell C3 (Points): " in message
    assert words in message


def test_a_formula_that_was_saved_as_0_without_being_worked_out(read):
    def write(path):
        write_workbook(path, {"card": [["id", "points"], ["a", 1], ["b", "=B2+1"]]})
        rewritten(path, rb"</f><v ?/>|</f><v></v>", b"</f><v>0</v>")

    assert "cell B3 (points): This cell has a formula, but no result" in error_of(read, write, "book.xlsx")


def test_an_escaped_line_break(read):
    found, _ = read({"card": [["id", "points", "text"], ["a", 1, "One._x000D__x000A_Two._x000A_Three."]]}, "book.xlsx")
    assert found["a"]["text"] == "One.\nTwo.\nThree."


def test_an_ods_sheets_repeats_merges_and_links(read):
    text = '<text:p><text:a xlink:href="x">Go</text:a><text:s text:c="2"/>on</text:p><text:p>home</text:p>'
    rows = f"""<table:table-row table:number-rows-repeated="2">
        <table:table-cell><text:p>a</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="3"/>
      </table:table-row><table:table-row><table:table-cell><text:p>b</text:p></table:table-cell>
        <table:table-cell table:number-rows-spanned="2" office:value-type="float" office:value="5"/><table:table-cell/>
        <table:table-cell><office:annotation><text:p>Hm</text:p></office:annotation>{text}</table:table-cell>
      </table:table-row><table:table-row><table:table-cell><text:p>c</text:p></table:table-cell>
        <table:covered-table-cell/>
      </table:table-row><table:table-row table:number-rows-repeated="1048000">
        <table:table-cell table:number-columns-repeated="16384"/>
      </table:table-row></table:table>"""

    def write(path):
        rewritten(
            write_workbook(path, {"card": [["id", "points", "copies", "text"]]}), b"</table:table>", rows.encode()
        )

    expected = {"a": {"points": "3", "copies": "6"}, "b": {"points": "5", "text": "Go  on\nhome"}, "c": {"points": "5"}}
    assert read(write, "book.ods")[0] == expected


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_save_holds_the_cards_of_a_workbook_and_no_other_tab(name):
    book = write_workbook(Path("orchard", name), {"Cards": CARDS, "Budget": [["Name", "Fee"], ["Artist", 900]]})
    state = rulewright.load("orchard").start(1)
    state.playout(1)
    state.save("save.json")
    book.unlink()
    assert rulewright.resume("save.json").scores == state.scores != [0, 0]
    assert "Artist" not in Path("save.json").read_text()


def test_the_studio_sees_a_saved_workbook_and_no_lock_file():
    write_workbook(Path("orchard/cards.xlsx"), {"Sheet1": CARDS})
    watcher = FileWatcher(Folder(Path.cwd()))
    sources = watcher.follow(find_sources("orchard"))
    for lock in ("~$cards.xlsx", ".~lock.cards.xlsx#"):
        Path("orchard", lock).write_text("someone")
    assert watcher.changed_files() == []
    write_workbook(Path("orchard/cards.xlsx"), {"Sheet1": [*CARDS, ["Mill", 1, 9]]})
    assert watcher.changed_files() == ["cards.xlsx#Sheet1"]
    assert valid_pack(watcher.sources(sources)).tree.at("components", "card", "mill", "points").text == "9"


def test_a_copy_of_a_workbook_is_one_error():
    for name in ("cards.xlsx", "cards (copy).xlsx"):
        write_workbook(Path("orchard", name), {"Cards": CARDS})
    assert "If this is a copy" in error_of(cards)


def test_a_workbook_that_is_there_to_be_imported_is_not_read():
    more_rules("components: {card: {oak: {points: 1}}}")
    write_workbook(Path("orchard/edits.xlsx"), {"Cards": [["id", "points"], ["oak", 5]]})
    command("export", "orchard", "--out", "orchard/export.xlsx")
    assert (cards(), len(notes())) == ({"oak": {"points": "1"}}, 1)
    assert command("import", "orchard/edits.xlsx")["changes"][0]["value"] == "5"


def test_format_1_leaves_its_workbooks_unread_and_so_does_its_upgrade():
    Path("orchard/game.yaml").write_text(GAME.replace("format: 2", "format: 1"))
    write_workbook(Path("orchard/new cards.xlsx"), {"Cards": CARDS})
    assert cards() == READ  # it has no others
    more_rules("components: {card: {oak: {points: 1}}}")
    Path("orchard/broken.ods").write_text("no workbook")
    assert list(cards()) == ["oak"]
    assert len(command("import", "orchard/new cards.xlsx")["changes"]) == 2
    assert command("upgrade", "orchard")["changed"] == [str(Path("orchard/game.yaml"))]
    assert (list(cards()), notes()) == (["oak"], [])


def test_a_damaged_workbook_is_an_error_unless_it_is_left_out():
    Path("orchard/cards.xlsx").write_text("no workbook")
    assert "sheets: {cards.xlsx: none}" in error_of(cards)
    more_rules("sheets: {cards.xlsx: none}\ncomponents: {card: {oak: {points: 1}}}")
    assert list(cards()) == ["oak"]
