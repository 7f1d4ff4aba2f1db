"""Starting from a designer's sheet in the workshop, and saving edits back into it."""

from base64 import b64encode

import pytest

import rulewright
import test_web_workshop
from test_web_workshop import files_in
from workbooks import write_workbook

folder, serve = test_web_workshop.folder, test_web_workshop.serve

SHEET = """\
Name;Cost;Points;Notes
Old Mill;+2; 3 ;"keep; this"
Hut;1;1;
Hut;1;1;
Tower;4;6;tall
"""


def started(page, name, content, status=200):
    return page.post("new_game", status, title="Town", sheet=name, content=b64encode(content).decode())


@pytest.fixture
def page(serve):
    page = serve()
    assert any("to be scored" in line for line in started(page, "../cards.csv", SHEET.encode())["notes"])
    return page


def saved(page, folder):
    page.post("save_own")
    return (folder / "town" / "cards.csv").read_text()


def test_an_edit_goes_into_its_cell_and_into_each_row_that_repeats_it(page, folder):
    page.edit("components.card.old_mill", points="5")
    page.edit("components.card.hut", cost="2")
    assert saved(page, folder) == SHEET.replace("; 3 ;", ";5;").replace("Hut;1", "Hut;2")


def test_cards_come_and_go_as_rows(page, folder):
    page.edit("components.card.great_hall", label="Great Hall", cost="5", points="7")
    page.post("edit", path="components.card.hut", remove=True)
    assert saved(page, folder) == SHEET.replace("Hut;1;1;\n", "") + "Great Hall;5;7;\n"


def test_what_has_no_column_gets_one_and_a_new_name_keeps_the_id(page, folder):
    page.edit("components.card.hut", copies="5")
    page.edit("components.card.tower", label="Keep", ability={"after": "gather", "do": "gain 1 coin\ngain 1 coin"})
    assert saved(page, folder).split("\n", 1)[0] == "Name;Cost;Points;Notes;ability.after;ability.do;id;copies"
    components = rulewright.load(folder / "town").model.components
    assert (components["tower"].label, components["hut"].node.text_at("copies")) == ("Keep", "5")


@pytest.mark.slow
def test_a_workbook_becomes_sheets_that_take_edits(serve, folder, tmp_path):
    rows = [line.split(";") for line in SHEET.replace('"keep; this"', "keep").splitlines()]
    write_workbook(tmp_path / "town.xlsx", {"Cards": rows})
    started(page := serve(), "town.xlsx", (tmp_path / "town.xlsx").read_bytes())
    page.edit("components.card.tower", points="9")
    assert page.post("save_own")["files"] == ["Cards.csv"]


@pytest.mark.slow
def test_a_workbook_in_a_game_is_never_written(serve, page, folder):
    (folder / "town" / "cards.csv").unlink()
    write_workbook(folder / "town" / "cards.xlsx", {"Cards": [["Name", "Cost", "Points"], ["Hut", 1, 1]]})
    (main := folder / "town" / "game.yaml").write_text(main.read_text().replace("cards.csv", "Cards"))
    before, page = files_in(folder / "town"), serve(folder / "town")
    page.edit("components.card.hut", points="9")
    assert "row 2 of `Cards` in `cards.xlsx`" in page.post("save_own", 409)["error"]
    assert files_in(folder / "town") == before
    page.post("revert")
    page.edit("components.card.barn", points="2")
    assert page.post("save_own")["files"] == ["game.yaml"]


@pytest.mark.parametrize(
    ("name", "content", "status"), [("a.pdf", b"%PDF", 400), ("a.csv", b"", 422), ("a.xlsx", b"Name,Cost", 422)]
)
def test_a_file_that_is_no_sheet_makes_nothing(serve, folder, name, content, status):
    assert "/" not in started(serve(), name, content, status)["error"]
    assert files_in(folder) == {}
