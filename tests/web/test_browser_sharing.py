"""Two browsers in one game, at a real `serve --share` on 127.0.0.1."""

import re
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Error, expect

from browsing import chromium_page
from guests import menagerie, secrets_in
from rulewright.engine import resumed
from rulewright.engine.saves import read_save

pytestmark = pytest.mark.slow
expect.set_options(timeout=60_000)
MARKUP = "<img src=x onerror=alert(1)>"


@contextmanager
def sharing(folder):
    """Gives the studio's address, and then the links that the command prints."""
    command = [sys.executable, "-m", "rulewright", "serve", folder, "--share", "127.0.0.1", "--dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = []
            for line in server.stdout:
                found += re.findall(r"http://127\.0\.0\.1:\S+", line)
                if "To watch" in line:
                    break
            yield found
        finally:
            server.terminate()


class Browser:
    """It shares no storage with the others, and keeps every response that it gets."""

    def __init__(self, designer, link, errors, width=1366, height=768):
        self.page, self.heard = designer.context.browser.new_page(viewport={"width": width, "height": height}), []
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: errors.append(error.message))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        self.page.on("requestfinished", self._keep)
        self.page.goto(link)

    def _keep(self, request):
        with suppress(Error):  # it ended just as the page was closed
            response = request.response()
            self.heard.append(f"{response.headers} {response.text()}")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, option):
        self.page.locator(f'.option[data-option="{option}"]').click()

    def bury_a_card(self):
        expect(self.page.locator(".panel")).to_contain_text("Bury which?")
        self.page.locator(".panel .option").first.click()

    def sees(self, words):
        expect(self.page.locator("body")).to_contain_text(words)


def test_two_browsers_play_a_game_and_neither_hears_the_others_secrets(tmp_path):
    errors = []
    with chromium_page() as designer:
        with sharing(menagerie(tmp_path)) as (_, *links):
            first, second = Browser(designer, links[0], errors), Browser(designer, links[1], errors, 390, 780)
            watcher = Browser(designer, links[2], errors)
            first.sees("You are Player 1")
            second.sees("Waiting for Player 1")
            for guest in (first, second, watcher):
                expect(guest.page.get_by_role("button", name=re.compile("^(Save|Load|New game)$"))).to_have_count(0)

            first.choose("rest")
            second.sees("Not possible now")
            first.click("Undo")
            second.click("Refuse")
            first.sees("Player 2 says no")
            first.click("Undo")
            second.click("Agree")
            first.choose("sell")

            second.page.locator(".missing").first.click()
            second.sees("Why not")
            second.page.keyboard.press("Escape")
            second.click("Note")
            second.page.get_by_role("textbox", name="Note").fill(MARKUP)
            second.click("Leave the note")
            second.sees("Your note is kept")
            second.choose("sell")

            second.bury_a_card()  # out of turn, since both choose at once
            second.choose("cheer")
            second.sees("How loudly?")
            second.page.reload()
            second.sees("How loudly?")
        first.sees("The connection is lost")
        versions = {guest: guest.page.locator("#table").get_attribute("data-version") for guest in (first, second)}

        with sharing(tmp_path) as (studio, *same_links):
            assert same_links == links
            for guest, version in versions.items():
                expect(guest.page.locator("#table")).not_to_have_attribute("data-version", version)
                expect(guest.page.locator(".toast.error")).to_have_count(0)
            first.bury_a_card()
            first.choose("sigh")
            watcher.sees("Waiting for Player 2")
            second.choose("2")
            first.choose("rest")
            second.choose("rest")
            for guest in (first, second, watcher):
                expect(guest.page.locator("#table")).to_have_attribute("data-state", "over")
                guest.click("Replay")
                guest.sees("Replay: before choice 1")

            designer.goto(f"{studio}#playtests")
            expect(designer.locator(".pt-notes p")).to_have_text(MARKUP)
            expect(designer.locator(".pt-times")).to_contain_text("Bury which?")
            designer.locator("iframe").scroll_into_view_if_needed()
            expect(designer.frame_locator("iframe").locator("body")).to_contain_text("Where the points come from")
            with designer.expect_popup() as opening:
                designer.get_by_role("link", name="Open at its position").click()
            expect(opening.value.locator("#strip")).to_contain_text(f"Player 2, after choice 1 (day): {MARKUP}")
            expect(opening.value.locator('.option[data-option="sell"]')).to_be_visible()

            designer.get_by_role("button", name="Withdraw", exact=True).first.click()
            first.sees("has been withdrawn")
            designer.get_by_role("button", name="New shared table").click()
            designer.get_by_label("Player 1's name").fill(MARKUP)
            designer.get_by_role("button", name="Open the table").click()
            expect(designer.locator(".pt-links b").first).to_have_text(f"Player 1 ({MARKUP})")

            designer.get_by_role("tab", name="Table").click()
            designer.get_by_role("button", name="Start", exact=True).click()
            expect(designer.locator("#table")).to_have_attribute("data-state", "asking")
            designer.keyboard.press("n")
            designer.get_by_role("textbox", name="Note").fill("At my own table")
            designer.keyboard.press("Control+Enter")
            expect(designer.locator("dialog")).to_have_count(0)
            designer.get_by_role("tab", name="Playtests").click()
            designer.locator(".pt-game", has_text="At your table").click()
            expect(designer.locator(".pt-notes p")).to_have_text("At my own table")

    assert not errors
    state = resumed(read_save(tmp_path / "playtests" / "menagerie-1" / "game.json"))
    for guest, seats in ((first, 0b01), (second, 0b10), (watcher, 0b11)):
        table = state.observe(seats)
        known = {table.piece_id(piece) for piece in table.pieces() if table.component(piece)}
        assert len(known) == (0 if guest is watcher else 2)
        assert secrets_in(guest.heard) == known
        assert str(state.seed) not in " ".join(guest.heard)
