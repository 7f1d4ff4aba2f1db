"""A game is made from nothing in real Chromium, with no file opened."""

import pytest
from playwright.sync_api import expect

import rulewright
from browsing import chromium_page, moved, serving, settled
from running import run
from test_browser_workshop import answer, button, field, type_in, visit

pytestmark = pytest.mark.slow

PLANT = 'choose tree in hand "Plant which tree?"\nchoose cell in orchard "Where?"\npay tree.co'


def add(page, words, name, start=None):
    button(page, words).click()
    if start:
        page.get_by_label("Start from").select_option(start)
    answer(page, name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def make_the_deck(page):
    visit(page, "kinds")
    add(page, "+ New kind", "tree")
    add(page, "+ Add a field", "Cost")
    field(page, "kinds.tree.fields.cost.type").locator("input").click()
    page.get_by_role("option", name="Amounts of resources").click()
    add(page, "+ Add a field", "Fruit")
    visit(page, "components.tree")
    for name, cost, fruit in (("apple", "1 coins", "1"), ("cherry", "3 coins", "4")):
        add(page, "+ New tree", name.title())
        for key, text in {"cost": cost, "fruit": fruit, "copies": "12"}.items():
            type_in(page, f"components.tree.{name}.{key}", text)
    visit(page, "zones")
    add(page, "+ New zone", "Deck", "A deck, face down")
    type_in(page, "zones.deck.contains", "tree")
    add(page, "+ New zone", "Hand", "A secret hand for each player")
    type_in(page, "zones.hand.holds", "tree")


def draw_the_board(page):
    visit(page, "boards")
    add(page, "+ New board", "Orchard")
    button(page, "Cell 1,1").click()
    button(page, "Add cell 5,2").click()
    expect(button(page, "Cell 5,2")).to_be_visible()
    type_in(page, "boards.orchard.holds", "tree")
    type_in(page, "boards.orchard.capacity", "1")
    add(page, "+ Add a field", "Sun")
    button(page, "Print sun").click()
    page.get_by_label("Value").fill("2")
    button(page, "Cell 2,2").click()
    expect(button(page, "Cell 2,2")).to_contain_text("sun 2")


def write_the_rules(page):
    visit(page, "actions")
    add(page, "+ New action", "Plant")
    page.keyboard.insert_text(PLANT)
    expect(page.get_by_role("option", selected=True).filter(has_text="tree.cost")).to_be_visible()
    page.keyboard.press("Enter")
    page.keyboard.insert_text("\nmove tree to cell\ngain cell.sun pv\ndraw 1 from deck to hand\n")
    expect(field(page, "actions.plant.do")).to_contain_text("There is no resource named pv")
    effect = field(page, "actions.plant.do").locator("textarea")
    effect.fill(effect.input_value().replace("pv", "vp"))
    button(page, "Trade").click()
    button(page, "Remove from the game").click()
    visit(page, "phases")
    button(page, "Setup").click()
    type_in(page, "phases.setup.do", "shuffle deck")
    type_in(page, "phases.setup.turn", "draw 3 from deck to hand")
    button(page, "Game").click()
    type_in(page, "phases.game.turns.each", "2")
    visit(page, "scoring")
    add(page, "+ Add a part of the score", "Fruit")
    page.keyboard.insert_text("sum(tree.fruit for tree in mine(orchard.pieces))")


def test_a_game_with_a_deck_a_board_and_scoring_is_made_played_and_compared(tmp_path):
    with serving(tmp_path) as address, chromium_page() as page:
        page.goto(address)
        page.get_by_role("link", name="Make a game of your own").click()
        page.locator(".ws-start").get_by_label("Name").fill("Orchard <Walk>")
        button(page, "Make the game").click()
        make_the_deck(page)
        draw_the_board(page)
        write_the_rules(page)
        button(page, "Save").click()
        expect(page.get_by_text("No unsaved edits")).to_be_visible()

        button(page, "Try at the table").click()
        expect(page.locator("#table [name=game] option:checked")).to_contain_text("Orchard <Walk>")
        page.locator("[name=seat]").nth(1).select_option("random")
        button(page, "Start").click()
        while settled(page)[0] != "over":
            moved(page, page.locator("#table .option").last.click)
        expect(page.locator("#table .result")).to_be_visible()

        visit(page, "components.tree")
        button(page, "Cherry").click()
        type_in(page, "components.tree.cherry.fruit", "9")
        visit(page, "compare")
        page.get_by_label("Games").fill("20")
        page.locator(".ws-options").get_by_role("button", name="Compare").click()
        expect(page.frame_locator("iframe[sandbox='']").locator("body")).to_contain_text("Score from Fruit")

    assert run("lint", tmp_path / "orchard-walk", "--strict", "--jobs", 1).out.strip() == "No mistakes found."
    (board,) = rulewright.load(tmp_path / "orchard-walk").model.boards
    sun = {name: [*printed.values()] for name, printed in zip(board.geometry.names, board.printed, strict=True)}
    assert (len(sun), "1,1" in sun, sun["5,2"], sun["2,2"]) == (16, False, [0], [2])


def test_a_game_starts_from_a_sheet_and_gets_a_map(tmp_path):
    sheet = {"name": "cards.csv", "mimeType": "text/csv", "buffer": b"Name,Cost,Points\nHut,1,1\n<b>Keep,4,6\n"}
    with serving(tmp_path) as address, chromium_page() as page:
        page.goto(f"{address}#workshop")
        page.locator(".ws-start").get_by_label("Name").fill("Town")
        page.get_by_label("Start from").select_option("A spreadsheet")
        page.get_by_label("Your sheet").set_input_files(sheet)
        button(page, "Make the game").click()
        expect(page.get_by_role("dialog")).to_contain_text("to be scored")
        page.keyboard.press("Escape")
        page.get_by_role("row", name="<b>Keep").get_by_role("cell", name="6").click()
        page.keyboard.type("8")

        visit(page, "boards")
        add(page, "+ New board", "Roads", "A map of linked places")
        expect(button(page, "Cell centre")).to_be_visible()
        page.locator(".ws-canvas svg").click(position={"x": 400, "y": 200})
        answer(page, "Old Ford")
        expect(button(page, "Cell old_ford")).to_be_visible()
        button(page, "Links").click()
        for place in ("centre", "old_ford"):
            button(page, f"Cell {place}").click()
        expect(page.locator(".ws-canvas line")).to_have_count(1)
        button(page, "Save").click()
        expect(page.get_by_text("No unsaved edits")).to_be_visible()

    assert "<b>Keep,4,8\n" in (tmp_path / "town" / "cards.csv").read_text()
    (board,) = rulewright.load(tmp_path / "town").model.boards
    assert (board.geometry.names, board.geometry.neighbours(0)) == (["centre", "old_ford"], (1,))
