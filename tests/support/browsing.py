"""A real `rulewright serve`, and a page of it in real Chromium."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def serving(folder, *arguments):
    """Gives the address that the server prints."""
    command = [sys.executable, "-m", "rulewright", "serve", *map(str, arguments), "--dir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:"), "the server did not start"
            yield address
        finally:
            server.terminate()


@contextmanager
def chromium_page(width=1366, height=768):
    """An error in one of the page's scripts, or a breach of its content security policy, fails the test."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("NEEDS_CHROMIUM") else pytest.skip)("Chromium is not on PATH.")
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        try:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: errors.append(error.stack or error.message))
            page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
            yield page
        finally:
            browser.close()
    assert not errors, errors


def settled(page, after=None):
    """Waits for a person's turn or the end, and gives the state and the version."""
    ready = """after => {
        const { state, version } = document.getElementById("table").dataset;
        return state && state !== "waiting" && version !== after && [state, version];
    }"""
    return page.wait_for_function(ready, arg=after).json_value()


def moved(page, action):
    _, version = settled(page)
    action()
    return settled(page, version)[0]


@pytest.fixture
def page():
    """Import it into a test module to use it."""
    with chromium_page() as page:
        yield page
