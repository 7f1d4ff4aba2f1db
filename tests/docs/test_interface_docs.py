"""The pages on the commands and the Python API say what the program does."""

import json
import re

import pytest

import rulewright
from packs import EXAMPLES, ROOT
from rulewright.cli.commands import application
from rulewright.cli.terminal import Terminal
from rulewright.diagnostics import limits

COMMANDS, PYTHON = ((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("commands.md", "python.md"))
CLI = application()


def block(language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", PYTHON)[1]


def test_every_limit_is_listed_with_its_value():
    listed = dict(re.findall(r"(?m)^\| `([A-Z_]+)` \| (-?[\d,]+) \|", COMMANDS))
    assert listed == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize("name", CLI.commands)
def test_every_command_is_described_with_its_flags(name):
    sections = dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", COMMANDS))
    own = [text for heading, text in sections.items() if name in heading.split()]
    flags = {flag for parameter in CLI.commands[name].params for flag in parameter.opts if flag.startswith("--")}
    assert own
    assert flags <= set(re.findall(r"--[A-Za-z-]+", own[0] + sections["Shared flags"]))


def test_every_command_of_the_terminal_is_described():
    terminal = Terminal(rulewright.load(EXAMPLES / "kuhn-poker").start(1), ["human", "human"], 1, None)
    assert {*terminal.commands, "undo"} - {"?", "exit"} <= set(re.findall(r"`(\w+)", COMMANDS))


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for names in ({}, {}):
        exec(block("python"), names)
        assert names["state"].over
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_the_example_view_is_a_real_one():
    assert json.loads(block("json")) == rulewright.load(EXAMPLES / "kuhn-poker").start(1).view(0)


def test_every_public_name_is_described():
    members = (name for part in (rulewright.State, rulewright.Decision) for name in vars(part) if name[0] != "_")
    for_tools = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").partition("## The boundary")[2]
    assert set(rulewright.__all__) <= set(re.findall(r"\w+", PYTHON))
    assert set(members) <= set(re.findall(r"[`.](\w+)", PYTHON + for_tools))
