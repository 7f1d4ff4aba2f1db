"""The workshop in real Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

import rulewright
from browsing import chromium_page, moved, serving, settled
from packs import FAIR, RULES
from running import run
from test_web_workshop import GAME, files_in, write_game

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)


@pytest.fixture
def pack(tmp_path):
    return write_game(tmp_path / "market")


@pytest.fixture
def page(pack):
    """At the first turn of a game against a bot."""
    with serving(pack.parent, pack) as address, chromium_page() as page:
        page.goto(address)
        page.locator("[name=seat]").nth(1).select_option("random")
        page.fill("[name=seed]", "4")
        page.get_by_role("button", name="Start").click()
        choose(page, "0")
        expect(option(page, "work")).to_be_visible()
        yield page


def option(page, name):
    return page.locator(f"#table .option[data-option='{name}']")


def choose(page, name):
    moved(page, option(page, name).click)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def visit(page, name):
    page.get_by_role("tab", name="Workshop").click()
    page.locator(f"[data-page='{name}']").click()


def field(page, path):
    return page.locator(f".ws-field[data-path='{path}']")


def type_in(page, path, text):
    field(page, path).locator("input, textarea").fill(text)


def answer(page, name):
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")


def tweak_helios(page):
    visit(page, "components.building")
    page.get_by_role("row", name="Observatory").get_by_role("cell", name="1 black", exact=True).click()
    page.keyboard.type("2 blakc")
    cost = field(page, "components.building.observatory.cost")
    expect(cost).to_contain_text("Mistake: There is no resource named blakc")
    expect(button(page, "Save as an expansion")).to_be_disabled()
    button(page, "Change it to black").click()
    expect(cost.locator(".ws-finding")).to_have_count(0)

    button(page, "+ New building").click()
    answer(page, "Old Barn")
    expect(field(page, "components.building.old_barn.vp")).to_contain_text("To fill in")
    button(page, "+ Add an ability").click()
    for key, text in {"cost": "3 brown", "vp": "4", "ability.after": "build", "ability.do": "gain 1 vp"}.items():
        type_in(page, f"components.building.old_barn.{key}", text)

    visit(page, "actions")
    button(page, "+ New action").click()
    answer(page, "Idle")
    button(page, "Discard").click()
    button(page, "Take tile").click()
    # With no tile to take, the game is over in a few clicks.
    type_in(page, "actions.take_tile.do", "if vp == 0:")
    page.keyboard.press("Enter")
    page.keyboard.type("gain 600 vp")
    expect(button(page, "✎ 3 unsaved edits")).to_be_visible()


def test_tweak_lint_save_as_an_expansion_and_play(tmp_path):
    before = files_in(RULES / "helios")
    with serving(tmp_path, RULES / "helios") as address, chromium_page() as page:
        page.goto(address)
        page.locator("[name=seat]").nth(1).select_option("random")
        page.fill("[name=seed]", "4")
        button(page, "Start").click()
        settled(page)
        tweak_helios(page)

        button(page, "Save as an expansion").click()
        answer(page, "../out")
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("letters")
        answer(page, "Old barns")
        button(page, "Go to the table").click()
        button(page, "New game").click()
        page.get_by_role("dialog").locator("[name=seed]").fill("4")
        with page.expect_response("**/api/table/start") as started:
            page.get_by_role("dialog").get_by_role("button", name="Start").click()
        # The old game offers the same options, so only the version tells that the new one is drawn.
        drawn = "version => Number(document.getElementById('table').dataset.version) >= version"
        page.wait_for_function(drawn, arg=started.value.json()["version"])
        expect(page.locator("#title")).to_have_text("Helios + old-barns")
        expect(page.get_by_role("region", name="Your area").locator("[data-area=plans]")).to_contain_text("Old Barn")
        while settled(page)[0] != "over":
            moved(page, page.locator(".panel .option").first.click)
        expect(page.locator("#table .result")).to_contain_text("600")

    assert files_in(RULES / "helios") == before
    saved = rulewright.load(tmp_path / "expansions" / "old-barns").model.components
    assert saved["observatory"].node.text_at("cost") == "2 black"
    assert saved["old_barn"].node.plain() == {
        "label": "Old Barn",
        "cost": "3 brown",
        "vp": "4",
        "ability": {"after": "build", "do": "gain 1 vp"},
    }


def test_tables_sort_filter_and_keep_text_as_text_and_edits_are_tried_and_reverted(page):
    visit(page, "components.card")
    names = page.locator(".ws-sheet tbody th button")
    expect(names).to_have_text(["Hut", "<b>Mill</b>"])
    expect(page.locator(".ws-invented")).to_have_text("≈ 2")
    button(page, "Worth").click()
    button(page, "Worth").click()
    expect(names).to_have_text(["<b>Mill</b>", "Hut"])
    page.get_by_label("Filter").fill("hut")
    expect(names).to_have_text(["Hut"])
    page.get_by_label("Filter").fill("")
    page.get_by_label("Show", exact=True).select_option("standIns")
    names.click()
    button(page, "Mark as real").click()
    expect(names).to_have_count(0)
    assert page.locator("#workshop b").count() == 0

    visit(page, "actions")
    button(page, "Gamble").click()
    type_in(page, "actions.gamble.when", "coin > 19")
    button(page, "Try at the table").click()
    expect(option(page, "work")).to_be_visible()
    expect(option(page, "gamble")).to_have_count(0)

    visit(page, "edits")
    page.reload()
    expect(names).to_have_text(["Gamble \u203a only if", "<b>Mill</b> \u203a stand in"])
    button(page, "Revert").first.click()
    expect(names).to_have_count(1)
    button(page, "Revert all").click()
    button(page, "Revert them").click()
    page.get_by_role("tab", name="Table").click()
    expect(option(page, "gamble")).to_be_visible()


def test_scenarios_compare_and_changes_on_disk(page, pack):
    choose(page, "gamble")
    expect(option(page, "work")).to_be_visible()
    visit(page, "scenarios")
    button(page, "Save the table's position as a scenario").click()
    answer(page, "after a gamble")
    expect(page.get_by_role("dialog", name="Saved")).to_contain_text("after-a-gamble.yaml")
    page.keyboard.press("Escape")
    assert run("test", pack, "--json").json["passed"] == 3

    visit(page, "params")
    button(page, "Wage").click()
    type_in(page, "params.wage.value", "9")
    visit(page, "scenarios")
    button(page, "Run the scenarios").click()
    expect(page.locator(".ws-failure", has_text="Work pays the wage")).to_contain_text("coin == 2")

    expect(page.locator(".ws-failure").first).to_contain_text("rulewright test")
    outdated = page.get_by_text("Out of date")
    expect(outdated).to_be_hidden()
    visit(page, "params")
    button(page, "Wage").click()
    type_in(page, "params.wage.value", "8")
    visit(page, "scenarios")
    expect(outdated).to_be_visible()

    visit(page, "compare")
    page.get_by_label("Games").fill("10")
    page.locator(".ws-options").get_by_role("button", name="Compare").click()
    expect(page.frame_locator("iframe[sandbox='']").locator("body")).to_contain_text("params.wage")

    expect(outdated).to_be_hidden()
    page.get_by_role("tab", name="Table").click()
    banner = page.locator("#ws-reloading")
    (pack / "game.yaml").write_text(GAME.replace("roll(6)", "rool(6)"))
    expect(banner).to_contain_text("The last good rules keep running")
    expect(banner).to_contain_text("rool")
    expect(option(page, "gamble")).to_be_visible()
    (pack / "game.yaml").write_text(GAME.replace("let face", "pay 9 coin\n    let face"))
    expect(banner).to_contain_text("diverges at move")
    visit(page, "compare")
    expect(outdated).to_be_visible()


def test_a_face_and_a_shape_are_edited_in_their_forms(tmp_path):
    pack = shutil.copytree(FAIR, tmp_path / "fair")
    with serving(tmp_path, pack) as address, chromium_page() as page:
        page.goto(address)
        visit(page, "components.stall")
        page.get_by_role("row", name="Bench").get_by_role("cell", name="##", exact=True).click()
        type_in(page, "components.stall.bench.shape", "##\n#.")
        visit(page, "components.beast")
        page.get_by_role("row", name="Shepherd").get_by_role("cell", name="day: 0 night: 2").click()
        night = "components.beast.shepherd.by_face.night"
        type_in(page, f"{night}.ability.do", "gain 1 wod")
        expect(field(page, f"{night}.ability.do")).to_contain_text("There is no resource named wod")
        button(page, "Change it to wood").click()
        type_in(page, f"{night}.bite", "4")
        expect(page.get_by_role("row", name="Shepherd")).to_contain_text("night: 4")
        button(page, "Save as an expansion").click()
        answer(page, "wolves")
        expect(button(page, "Go to the table")).to_be_visible()
        with serving(tmp_path, pack) as restarted:
            page.goto(restarted)
            expect(page.locator("#ws-reloading")).to_contain_text("switched off: wolves")
            button(page, "Switch it on").click()
            visit(page, "components.beast")
            expect(page.get_by_role("row", name="Shepherd")).to_contain_text("night: 4")
    components = rulewright.load(pack, expansions=[next(tmp_path.rglob("wolves"))]).model.components
    assert [[*face.printed.values()] for face in components["shepherd"].faces.values()] == [[0], [4]]
    assert len(components["bench"].poses[0].cells) == 3
