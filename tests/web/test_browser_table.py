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
    const flaws = [];
    const box = (one) => one.getBoundingClientRect();
    const shared = (a, b) => [Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
    const meet = (a, b) => shared(a, b).every((length) => length > 1);
    const frame = (one) => box(one.closest(innerWidth > 700 ? ".pane, .felt" : ".felt"));
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    for (const cell of all(".shared .cell:has(.pointer)")) {
        const [pawns, printed] = [".pointer", ".tile, .printed, .cover"].map((one) => all(one, cell).map(box));
        if (pawns.some((pawn) => printed.some((one) => meet(pawn, one)))) flaws.push(`covered: ${cell.innerText}`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const [words, holder] = [texts.currentNode.data.trim(), texts.currentNode.parentElement];
        if (!words || !holder.checkVisibility({ contentVisibilityAuto: true })) continue;
        const scale = holder.getScreenCTM?.().d ?? holder.currentCSSZoom;
        if (parseFloat(getComputedStyle(holder).fontSize) * scale < 11.99) flaws.push(`small: ${words}`);
    }
    const lit = all(".felt .lit");
    const beside = all(".any-time kbd").map((one) => one.textContent);
    if (lit.some((one) => !beside.includes(one.querySelector(".tag")?.textContent))
        && !lit.some((one) => meet(box(one), frame(one)))) flaws.push("no option in sight");
    if (innerWidth > 700) {
        const [main, own] = [all(".shared .area")[0], all(".mat-pane")[0]];
        const [across, down] = shared(box(main), frame(main));
        const isPanned = all(".shared-pane")[0].scrollTop > 0;
        if (!isPanned && (across < box(main).width - 2 || down < box(main).height - 2)) flaws.push("main board cut");
        if (box(own).bottom > innerHeight + 1 || box(own).height < Math.min(own.scrollHeight - 1, 140)) {
            flaws.push("own area out of sight");
        }
    }
    const labels = all(".option .label").map((one) => one.textContent);
    flaws.push(...labels.filter((one) => /[(]-?[0-9]+,-?[0-9]+[)]/.test(one)));
    if (document.documentElement.scrollWidth > innerWidth) flaws.push("too wide");
    return flaws;
}"""
"""Text that is covered or under 12 pixels, boards and options that are out of sight, and coordinates in options."""


@pytest.fixture
def page():
    with chromium_page() as page:
        yield page


def start(page, address, *seats):
    page.goto(address)
    page.locator("[name=players]").select_option(str(len(seats)))
    expect(page.locator("[name=seat]")).to_have_count(len(seats))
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
            lit = page.locator(".felt .lit:not(:has(.lit))")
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


def test_a_heavy_game_is_read_by_pointer_by_keyboard_and_on_a_phone(page, tmp_path):
    with serving(tmp_path, RULES / "origins") as address:
        start(page, address, "human", "random")
        while not page.locator('[data-option="visit_site"]').count():
            moved(page, page.locator(".panel .option").first.click)
        expect(page.locator(".move.new").first).to_be_visible()
        expect(page.locator('[data-option="visit_site"] .possible')).to_contain_text("maybe")

        page.locator('[data-area="market"] .piece').first.hover()
        expect(page.locator(".glass img")).to_be_in_viewport(ratio=1)
        page.locator(".seat").click()
        expect(page.locator(".rivals .seat-bar")).to_be_in_viewport()
        before = page.locator('[data-area="sites"] .piece').first.bounding_box()["width"]
        for key in "++":
            page.keyboard.press(key)
        assert page.locator('[data-area="sites"] .piece').first.bounding_box()["width"] > 1.2 * before
        for key in "--":
            page.keyboard.press(key)

        moved(page, page.locator('[data-option="visit_site"]').click)
        while not page.locator('[data-area="sites"] .lit').count():
            moved(page, lambda: page.keyboard.press("1"))
        assert not page.evaluate(FLAWS)
        page.keyboard.press("t")
        expect(page.locator('[data-area="sites"] .lit').first).to_be_focused()
        moved(page, lambda: page.keyboard.press("Enter"))
        expect(page.locator('[data-option="upper"] .outlook')).to_contain_text("+3 stone")

        page.set_viewport_size({"width": 390, "height": 780})
        expect(page.locator('[data-option="upper"]')).to_be_in_viewport()
        expect(page.locator(".own-bar")).to_be_in_viewport()
        assert not page.evaluate(FLAWS)
        moved(page, page.locator('[data-option="upper"]').click)
        move = page.locator(".move", has_text="Gain 3 Stone").last
        expect(move.locator("summary")).to_contain_text("Visit a site")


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
    faces = page.locator(".felt .card:not(.back)")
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
        page.locator(".own-bar .counter").click()
        expect(page.locator(".bubble li")).to_contain_text(f"gains 1 {MARKUP}")
        expect(page.locator(".mat .card .rule")).to_have_text(MARKUP)
        expect(page.locator("img")).to_have_count(0)
        page.keyboard.press("Escape")
        page.locator(".mat .card").hover()
        expect(page.locator("img")).to_have_attribute("alt", f"{MARKUP}\n{MARKUP}")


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

    faces, take = page.locator(".felt .card:not(.back)"), page.locator(".hand-over button")
    with serving(tmp_path, EXAMPLES / "kuhn-poker") as address:
        start(page, address, "human", "human")
        double_click(take)
        expect(page.locator(".panel h2")).to_have_accessible_name("Player 1 What do you do?")
        double_click(page.locator('[data-option="check"]'))
        expect(take).to_be_enabled()
        expect(take).to_contain_text("I am Player 2")
        expect(faces).to_have_count(0)
        moved(page, lambda: page.keyboard.press("u"))
        page.reload()
        expect(take).to_contain_text("I am Player 1")
        expect(faces).to_have_count(0)
        page.wait_for_selector("#ws-reloading", state="attached")  # the last script has come, so the server may stop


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
        has_turned = False
        while not (has_turned and page.locator(".edge.lit").count()):
            if page.locator(".turn").count():
                lay = page.locator(".ghost").get_attribute("aria-label")
                page.keyboard.press("r")
                expect(page.locator(".ghost")).not_to_have_attribute("aria-label", lay)
                lay, has_turned = page.locator(".ghost").get_attribute("aria-label"), True
                moved(page, page.locator(".in-mind polygon").click)
                expect(page.locator(f'.laid.piece[aria-label="{lay}"]').first).to_be_visible()
            else:
                assert not page.evaluate(FLAWS)
                cells = page.locator(".cell.lit polygon")
                moved(page, (cells if cells.count() else page.locator(".option")).last.click)
        moved(page, page.locator(".edge.lit").first.click)
        expect(page.locator(".spot .token")).to_have_count(1)
        page.locator(".move", has_text="edge of").first.locator("summary").click()
        expect(page.locator(".line", has_text="edge of").first).to_be_visible()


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
