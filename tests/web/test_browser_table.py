"""The table in real Chromium."""

import random

import pytest
from playwright.sync_api import expect

from browsing import chromium_page, moved, serving, settled
from packs import EXAMPLES, GAMES, RULES

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)

MARKUP = "<img src=x onerror=alert(1)>"
MARKED_UP = f"""
format: 2
game: {{id: marked-up, title: "{MARKUP}", players: 1}}
resources:
  ore: {{label: "{MARKUP}"}}
components:
  card:
    sly: {{label: "{MARKUP}", text: "{MARKUP}"}}
kinds: {{card: {{}}}}
zones:
  hand: {{per: player, contains: sly}}
actions:
  dig: {{label: "{MARKUP}", do: gain 1 ore}}
  smelt: pay 9 ore
  idle: gain 0 ore
phases:
  game: {{repeat: {{times: 3}}, turns: {{}}, actions: [dig, smelt, idle]}}
"""

FLAWS = """() => {
    const [felt, flaws] = [document.querySelector(".felt"), []];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const boxes = (root, selector) => [...root.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    for (const cell of felt.querySelectorAll(".cell:has(.pointer)")) {
        const printed = boxes(cell, ".tile, .printed, .cover");
        if (boxes(cell, ".pointer").some((pawn) => printed.some((one) => meet(pawn, one)))) flaws.push(cell.innerText);
    }
    for (const text of felt.querySelectorAll(":is(.card, .tile, .chip) > :is(header, .facts, .rule)")) {
        if (parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom < 9.8) flaws.push(text.innerText);
    }
    const lit = boxes(felt, ".lit");
    if (lit.length && !lit.some((one) => meet(one, felt.getBoundingClientRect()))) flaws.push("no option in sight");
    if (felt.scrollWidth > felt.clientWidth) flaws.push("too wide");
    return flaws;
}"""
"""Text that a pawn covers or that is too small to read, and options that are out of sight."""


@pytest.fixture
def page():
    with chromium_page() as page:
        yield page


def start(page, address, *seats):
    page.goto(address)
    page.locator("[name=players]").select_option(str(len(seats)))
    for number, seat in enumerate(seats):
        page.locator("[name=seat]").nth(number).select_option(seat)
    page.fill("[name=seed]", "4")
    page.get_by_role("button", name="Start").click()


SHORTENED = {"origins": ("--set", "phases.round.repeat.until=round == 14")}
"""Played at random, it would take over a thousand clicks."""


@pytest.mark.parametrize("rules", [rules for rules in GAMES if rules.path.parent == RULES], ids=str)
def test_a_game_is_played_to_its_end_by_clicking(page, tmp_path, rules):
    dice, on_the_board = random.Random(1), 0
    with serving(tmp_path, rules, *SHORTENED.get(str(rules), ())) as address:
        start(page, address, "human", "random")
        state, version = settled(page)
        while state != "over":
            assert int(version) % 5 or not page.evaluate(FLAWS)
            lit = page.locator(".surface .lit:not(:has(.lit))")
            targets = lit if (count := lit.count()) and dice.random() < 0.8 else page.locator(".panel .option")
            on_the_board += targets is lit
            targets.nth(dice.randrange(count if targets is lit else targets.count())).click()
            if (menu := page.locator(".bubble:popover-open .option")).count():
                menu.first.click()
            state, version = settled(page, version)
        expect(page.locator(".panel h2")).to_contain_text("win")
        expect(page.locator(".panel .scores tfoot td")).to_have_count(2)
        expect(page.locator(".toast")).to_have_count(0)
    assert on_the_board > 5


def test_a_table_too_large_for_the_window_has_pages_that_follow_the_options(page, tmp_path):
    shared, mat = page.locator(".shared"), page.locator(".mat")
    with serving(tmp_path, RULES / "origins") as address:
        page.set_viewport_size({"width": 1366, "height": 600})
        start(page, address, "human", "random")
        settled(page)
        expect(shared.locator(".lit").first).to_be_in_viewport()
        page.keyboard.press("t")
        expect(shared).to_have_count(0)
        expect(page.get_by_role("button", name="Shared")).to_contain_text("options")
        moved(page, page.locator(".panel .option").first.click)
        while not page.locator(".surface :is(.lit, mark)").count():
            moved(page, page.locator(".panel .option").first.click)
        expect(page.locator(".surface .lit").first).to_be_in_viewport()
        page.set_viewport_size({"width": 1920, "height": 1080})
        expect(page.get_by_role("button", name="Shared")).to_have_count(0)
        expect(mat).to_be_in_viewport()


def test_a_studio_that_has_stopped_is_said_to_have_stopped(page, tmp_path):
    with serving(tmp_path, EXAMPLES / "connect-four") as address:
        start(page, address, "human", "random")
        settled(page)
    with page.expect_event("requestfailed", lambda request: "table/picture" in request.url):
        page.keyboard.press("4")
    expect(page.locator(".toast", has_text="The studio has stopped")).to_have_count(1)


def test_keys_undo_hint_replay_save_load_and_reload(page, tmp_path):
    discs = page.locator(".cell .piece")
    with serving(tmp_path, EXAMPLES / "connect-four") as address:
        start(page, address, "human", "random")
        moved(page, lambda: page.keyboard.press("4"))
        expect(page.locator('[data-cell="4,6"] .piece')).to_have_text("X")
        moved(page, lambda: page.keyboard.press("u"))
        expect(discs).to_have_count(0)
        page.keyboard.press("ArrowDown")
        moved(page, lambda: page.keyboard.press("Enter"))
        expect(page.locator('[data-cell="1,6"] .piece')).to_have_text("X")

        page.get_by_role("button", name="Save").click()
        page.keyboard.press("Enter")
        expect(page.locator(".toast")).to_have_text("Saved as saves/connect-four.json.")
        page.get_by_role("button", name="Hint").click()
        moved(page, page.locator(".option.hinted").click)
        page.reload()
        expect(discs).to_have_count(4)

        page.get_by_role("button", name="Replay").click()
        expect(discs).to_have_count(0)
        page.get_by_role("button", name="Forward").click()
        expect(discs).to_have_count(1)
        page.get_by_role("button", name="Done").click()
        expect(discs).to_have_count(4)

        page.get_by_role("button", name="Load").click()
        page.locator('.saved[value="connect-four"]').click()
        expect(discs).to_have_count(2)


def test_a_hand_is_shown_only_after_the_hand_over(page, tmp_path):
    faces = page.locator(".surface .card:not(.back)")
    with serving(tmp_path, EXAMPLES / "kuhn-poker") as address:
        start(page, address, "human", "human")
        for seat in (1, 2):
            expect(page.locator(".panel h2")).to_contain_text(f"Hand the screen to Player {seat}")
            expect(faces).to_have_count(0)
            moved(page, page.locator(".hand-over button").click)
            expect(faces).to_have_count(1)
            moved(page, page.locator('[data-option="check"]').click)


def test_why_is_a_click_away_and_a_packs_text_stays_text(page, tmp_path):
    (tmp_path / "game.yaml").write_text(MARKED_UP)
    with serving(tmp_path, tmp_path) as address:
        start(page, address, "human")
        moved(page, page.locator('[data-option="dig"]').click)
        page.locator(".missing").click()
        expect(page.locator(".bubble pre")).to_have_text("smelt: pay 9 ore")
        page.keyboard.press("Escape")
        page.locator(".mat .counter").click()
        expect(page.locator(".bubble li")).to_contain_text(f"gains 1 {MARKUP}")
        expect(page.locator(".mat .card .rule")).to_have_text(MARKUP)
        expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize("gap", [0, 150, 400])
def test_no_double_click_crosses_a_hand_over(page, tmp_path, gap):
    def double_click(button):
        button.click(trial=True)
        box = button.bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            page.wait_for_timeout(gap)

    faces, take = page.locator(".surface .card:not(.back)"), page.locator(".hand-over button")
    with serving(tmp_path, EXAMPLES / "kuhn-poker") as address:
        start(page, address, "human", "human")
        double_click(take)
        expect(page.locator(".panel h2")).to_contain_text("Player 1What do you do?")
        double_click(page.locator('[data-option="check"]'))
        expect(take).to_be_enabled()
        expect(take).to_contain_text("I am Player 2")
        expect(faces).to_have_count(0)
        moved(page, lambda: page.keyboard.press("u"))
        page.reload()
        expect(take).to_contain_text("I am Player 1")
        expect(faces).to_have_count(0)


def test_keys_that_run_on_do_not_take_the_screen(page, tmp_path):
    take = page.locator(".hand-over button")
    with serving(tmp_path, EXAMPLES / "kuhn-poker") as address:
        page.clock.install()
        start(page, address, "human", "human")
        moved(page, take.click)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        page.keyboard.press("1")
        expect(take).to_be_disabled()
        for key in ("1", "ArrowDown", "Enter") * 2:
            page.keyboard.press(key)
            page.clock.run_for(300)
        expect(take).to_be_disabled()
        page.clock.resume()
        expect(take).to_be_enabled()
        assert moved(page, lambda: page.keyboard.press("Enter")) == "asking"


def test_new_game_says_where_the_game_in_progress_went(page, tmp_path):
    with serving(tmp_path, EXAMPLES / "connect-four") as address:
        start(page, address, "human", "human")
        moved(page, lambda: page.keyboard.press("4"))
        page.get_by_role("button", name="New game").click()
        moved(page, page.get_by_role("button", name="Start").click)
        expect(page.locator(".toast")).to_contain_text("connect-four.earlier")
        page.get_by_role("button", name="Load").click()
        page.locator('.saved[value="connect-four.earlier"]').click()
        expect(page.locator(".cell .piece")).to_have_count(1)


def test_a_tile_is_laid_and_a_settler_put_on_an_edge_by_clicking(page, tmp_path):
    with serving(tmp_path, EXAMPLES / "tile-layer") as address:
        start(page, address, "human", "human")
        settled(page)
        page.locator(".cell.lit polygon").first.hover()
        expect(page.locator(".ghost")).to_have_count(1)
        while not page.locator(".edge.lit").count():
            targets = page.locator(".cell.lit polygon, .option:has(> .picture)")
            moved(page, targets.first.click)
        moved(page, page.locator(".edge.lit").first.click)
        expect(page.locator(".spot .token")).to_have_count(1)
        expect(page.locator(".log")).to_contain_text("edge of")


def test_a_wall_is_built_by_clicking_a_corner(page, tmp_path):
    with serving(tmp_path, EXAMPLES / "quoridor") as address:
        start(page, address, "human", "human")
        for option in ("build_wall", "down"):
            moved(page, page.locator(f"[data-option={option}]").click)
        moved(page, page.locator(".corner.lit").first.click)
        upper, lower = (page.locator(".edge.wall").nth(number).bounding_box() for number in (0, 1))
        assert abs(upper["x"] - lower["x"]) < 1
        assert upper["y"] < lower["y"]
        assert upper["height"] > 3 * upper["width"]
